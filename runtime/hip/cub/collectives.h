// CUB's reductions and scans within a warp. They combine values in CUB's order, so results are rounded alike.
#pragma once

#include "../cxx/functional.h"
#include "lanes.h"

namespace crosswarp {

template <int Lanes>
class LogicalWarp {
  static_assert(Lanes > 0 && Lanes <= 32, "a logical warp has 1 to 32 lanes");

 public:
  struct TempStorage {};

  __device__ __forceinline__ explicit LogicalWarp(TempStorage&) {}

 protected:
  static constexpr int width = segment_width(Lanes);

  __device__ __forceinline__ static int rank() { return lanes::self() % width; }
  __device__ __forceinline__ static unsigned mask() { return WarpMask<Lanes>(lanes::self() / width); }
};

template <class Value, int Lanes = 32, int Architecture = 0>
class WarpReduce : public LogicalWarp<Lanes> {
  using Warp = LogicalWarp<Lanes>;

 public:
  using Warp::Warp;

  template <class Operation>
  __device__ __forceinline__ Value Reduce(CW_MAYBE_UNSET Value value, Operation combine, int valid = Lanes) {
    const int end = valid < Lanes ? valid : Lanes;
#pragma unroll
    for (int distance = 1; distance < Lanes; distance *= 2) {
      const Value later = lanes::shuffle(Warp::mask(), value, lanes::down(distance, Warp::width));
      if (Warp::rank() + distance < end) value = combine(value, later);
    }
    return value;
  }

  template <int Items, class Operation>
  __device__ __forceinline__ Value Reduce(const Value (&values)[Items], Operation combine) {
    Value own = values[0];
#pragma unroll
    for (int i = 1; i < Items; ++i) own = combine(own, values[i]);
    return Reduce(own, combine);
  }

  template <class Flag, class Operation>
  __device__ __forceinline__ Value HeadSegmentedReduce(Value value, Flag is_head, Operation combine) {
    return Reduce(value, combine, segment_end(lanes::vote(Warp::mask(), is_head) >> 1));
  }

  template <class Flag, class Operation>
  __device__ __forceinline__ Value TailSegmentedReduce(Value value, Flag is_tail, Operation combine) {
    return Reduce(value, combine, segment_end(lanes::vote(Warp::mask(), is_tail)));
  }

  template <class Flag>
  __device__ __forceinline__ Value HeadSegmentedSum(Value value, Flag is_head) {
    return HeadSegmentedReduce(value, is_head, std::plus<>());
  }

  template <class Flag>
  __device__ __forceinline__ Value TailSegmentedSum(Value value, Flag is_tail) {
    return TailSegmentedReduce(value, is_tail, std::plus<>());
  }

#define CW_DEFINE_REDUCTION(name, Operation)                                             \
  __device__ __forceinline__ Value name(CW_MAYBE_UNSET Value value, int valid = Lanes) { \
    return Reduce(value, Operation(), valid);                                            \
  }                                                                                      \
  template <int Items>                                                                   \
  __device__ __forceinline__ Value name(const Value(&values)[Items]) {                   \
    return Reduce(values, Operation());                                                  \
  }

  CW_DEFINE_REDUCTION(Sum, std::plus<>)
  CW_DEFINE_REDUCTION(Max, cxx::maximum<Value>)
  CW_DEFINE_REDUCTION(Min, cxx::minimum<Value>)

#undef CW_DEFINE_REDUCTION

 private:
  // The rank after the last one of this lane's segment, given the lanes that end a segment.
  __device__ __forceinline__ static int segment_end(unsigned tails) {
    const unsigned ahead = tails >> lanes::self();
    return ahead == 0 ? Lanes : Warp::rank() + lanes::lowest(ahead) + 1;
  }
};

template <class Value, int Lanes = 32, int Architecture = 0>
class WarpScan : public LogicalWarp<Lanes> {
  using Warp = LogicalWarp<Lanes>;

 public:
  using Warp::Warp;

  __device__ __forceinline__ Value Broadcast(CW_MAYBE_UNSET Value value, unsigned rank) {
    return lanes::shuffle(Warp::mask(), value, lanes::indexed(rank, Warp::width));
  }

  template <class Operation>
  __device__ __forceinline__ void InclusiveScan(Value value, Value& inclusive, Operation combine) {
#pragma unroll
    for (int distance = 1; distance < Lanes; distance *= 2) {
      const Value earlier = from_below(value, distance);
      if (Warp::rank() >= distance) value = combine(earlier, value);
    }
    inclusive = value;
  }

  template <class Operation>
  __device__ __forceinline__ void InclusiveScan(Value value, Value& inclusive, Operation combine,
                                                Value& total) {
    InclusiveScan(value, inclusive, combine);
    total = Broadcast(inclusive, Lanes - 1);
  }

  template <class Operation>
  __device__ __forceinline__ void InclusiveScan(Value value, Value& inclusive, Value initial,
                                                Operation combine) {
    InclusiveScan(value, inclusive, combine);
    inclusive = combine(initial, inclusive);
  }

  template <class Operation>
  __device__ __forceinline__ void InclusiveScan(Value value, Value& inclusive, Value initial,
                                                Operation combine, Value& total) {
    InclusiveScan(value, inclusive, combine, total);
    inclusive = combine(initial, inclusive);
  }

  template <class Operation>
  __device__ __forceinline__ void ExclusiveScan(Value value, Value& exclusive, Operation combine) {
    Scan(value, value, exclusive, combine);
  }

  template <class Operation>
  __device__ __forceinline__ void ExclusiveScan(Value value, Value& exclusive, Operation combine,
                                                Value& total) {
    InclusiveScan(value, value, combine, total);
    exclusive = from_below(value, 1);
  }

  template <class Operation>
  __device__ __forceinline__ void ExclusiveScan(Value value, Value& exclusive, Value initial,
                                                Operation combine) {
    Scan(value, value, exclusive, initial, combine);
  }

  template <class Operation>
  __device__ __forceinline__ void ExclusiveScan(Value value, Value& exclusive, Value initial,
                                                Operation combine, Value& total) {
    InclusiveScan(value, value, initial, combine, total);
    exclusive = shifted(value, initial);
  }

  template <class Operation>
  __device__ __forceinline__ void Scan(Value value, Value& inclusive, Value& exclusive, Operation combine) {
    InclusiveScan(value, inclusive, combine);
    exclusive = from_below(inclusive, 1);
  }

  template <class Operation>
  __device__ __forceinline__ void Scan(Value value, Value& inclusive, Value& exclusive, Value initial,
                                       Operation combine) {
    InclusiveScan(value, inclusive, initial, combine);
    exclusive = shifted(inclusive, initial);
  }

  template <class... Total>
  __device__ __forceinline__ void InclusiveSum(Value value, Value& inclusive, Total&... total) {
    InclusiveScan(value, inclusive, std::plus<>(), total...);
  }

  template <class... Total>
  __device__ __forceinline__ void ExclusiveSum(Value value, Value& exclusive, Total&... total) {
    ExclusiveScan(value, exclusive, Value{}, std::plus<>(), total...);
  }

 private:
  __device__ __forceinline__ static Value from_below(Value value, int distance) {
    return lanes::shuffle(Warp::mask(), value, lanes::up(distance, Warp::width));
  }

  __device__ __forceinline__ static Value shifted(Value inclusive, Value initial) {
    const Value previous = from_below(inclusive, 1);
    return Warp::rank() == 0 ? initial : previous;
  }
};

}  // namespace crosswarp
