#include "builder/warps.hpp"

#include <array>

#include "ir/make.hpp"

namespace crosswarp::builder {
namespace {

/// One that `native_warp.h` defines for HIP and for OpenCL C.
Term native_primitive(std::string_view name, std::vector<std::string> parameters, const Terms& arguments,
                      const std::function<Term(const Terms&)>& with_32_lanes) {
  return Recorder::current().call({.name = "cw_native_" + std::string(name),
                                   .parameters = std::move(parameters),
                                   .depends_on_width = true},
                                  arguments, with_32_lanes);
}

const Warps narrow(detail::WarpWidth::lanes_32);

/// Partial sums and products may overflow where the whole does not, so they wrap.
Term combined(Operation operation, const Term& left, const Term& right) {
  const Kind kind = left.kind;
  if (!is_signed(kind) || kind.bits < 32 || operation > Operation::multiply)
    return operate(operation, {left, right});
  return cast(operate(operation, {cast(left, unsigned_of(kind)), cast(right, unsigned_of(kind))}), kind);
}

long double identity_of(Operation operation, Kind kind) {
  if (operation == Operation::min) return highest_of(kind);
  if (operation == Operation::max) return lowest_of(kind);
  return operation == Operation::multiply ? 1 : 0;
}

void add_if(const Term& condition, const detail::Steps& steps) {
  Recorder& recorder = Recorder::current();
  recorder.add({ir::If{condition.expression, recorder.nested(steps)}});
}

}  // namespace

std::string Warps::named(std::string_view name) const {
  return (is_native_ ? "native_warp_" : "warp_") + std::string(name);
}

Term Warps::size() const {
  return is_native_ ? native_primitive("warp_size", {}, {}, [](const Terms&) { return narrow.size(); })
                    : word(32);
}

Term Warps::lane() const {
  if (!is_native_) return intrinsic(ir::Intrinsic::lane_index, u32_kind);
  return native_primitive("lane_index", {}, {}, [](const Terms&) { return narrow.lane(); });
}

Term Warps::barrier(const Term& lanes) const {
  if (!is_native_) return intrinsic(ir::Intrinsic::warp_barrier, {}, {lanes});
  return native_primitive("warp_barrier", {"lanes"}, {lanes},
                          [](const Terms& given) { return narrow.barrier(given[0]); });
}

Term Warps::ballot(const Term& lanes, const Term& predicate) const {
  if (!is_native_) return intrinsic(ir::Intrinsic::ballot, u32_kind, {lanes, predicate});
  return native_primitive("ballot", {"lanes", "predicate"}, {lanes, predicate}, [](const Terms& given) {
    return cast(narrow.ballot(given[0], given[1]), u64_kind);
  });
}

Term Warps::lowest(const Term& count) const {
  const Term one = constant(mask_kind(), 1);
  return (one << count) - one;
}

Term Warps::first_lane(const Term& lanes) const {
  return cast(math(ir::Intrinsic::popcount, {~lanes & (lanes - constant(mask_kind(), 1))}), u32_kind);
}

Term Warps::last_lane(const Term& lanes) const {
  return word(mask_kind().bits - 1) - cast(math(ir::Intrinsic::leading_zeros, {lanes}), u32_kind);
}

Term Warps::vote(detail::Vote how, const Term& lanes, const Term& predicate) const {
  Term votes = ballot(lanes, predicate);
  if (how == detail::Vote::all) return votes == lanes;
  if (how == detail::Vote::any) return is_set(votes);
  if (!is_native_) return votes;
  return Recorder::current().call(
      {.name = named("words"), .parameters = {"votes"}}, {votes}, [](const Terms& given) {
        return compose({cast(given[0], u32_kind), cast(given[0] >> word(32), u32_kind), word(0), word(0)});
      });
}

Term Warps::read(const Term& lanes, const Term& value, const Term& source) const {
  const Kind kind = value.kind;
  if (is_vector(kind) || kind.bits == 64) return read_in_parts(lanes, value, source);
  if (kind == half_kind) return bit_cast(read(lanes, bit_cast(value, u16_kind), source), kind);
  if (kind.bits < 32) return cast(read(lanes, cast(value, u32_kind), source), kind);
  if (!is_native_) return intrinsic(ir::Intrinsic::shuffle, kind, {lanes, value, source, size()});
  const Term found =
      native_primitive("shuffle", {"lanes", "word", "source"}, {lanes, bit_cast(value, u32_kind), source},
                       [](const Terms& given) { return narrow.read(given[0], given[1], given[2]); });
  return bit_cast(found, kind);
}

Term Warps::read_in_parts(const Term& lanes, const Term& value, const Term& source) const {
  Recorder& recorder = Recorder::current();
  const Helper helper{.name = helper_name(named("read"), {value}),
                      .parameters = {"lanes", "value", "source"}};
  return recorder.call(helper, {lanes, value, source}, [&](const Terms& given) {
    const auto part = [&](std::string name, const Term& own) {
      return recorder.let(std::move(name), read(given[0], own, given[2]));
    };
    if (is_vector(value.kind)) {
      Terms components;
      for (unsigned i = 0; i < value.kind.count; ++i)
        components.push_back(part({"xyzw"[i]}, component(given[1], i)));
      return compose(components);
    }
    const Term bits = bit_cast(given[1], u64_kind);
    const Term low = part("low", cast(bits, u32_kind));
    const Term high = part("high", cast(bits >> word(32), u32_kind));
    return bit_cast(cast(high, u64_kind) << word(32) | cast(low, u64_kind), value.kind);
  });
}

Term Warps::shuffle(detail::Shuffle how, const Term& lanes, const Term& value, const Term& operand) const {
  constexpr std::array names = {"shuffle", "shuffle_xor", "shuffle_up", "shuffle_down"};
  constexpr std::array operands = {"index", "bits", "distance", "distance"};
  Recorder& recorder = Recorder::current();
  const Helper helper{.name = helper_name(named(names.at(static_cast<size_t>(how))), {value}),
                      .comment = "A lane whose source is not among `lanes` keeps its own value.",
                      .parameters = {"lanes", "value", operands.at(static_cast<size_t>(how))}};
  return recorder.call(helper, {lanes, value, cast(operand, u32_kind)}, [&](const Terms& given) {
    const Term self = recorder.let("lane", lane());
    const Term distance = operate(Operation::min, {given[2], size()});
    const Term source = recorder.let("source", how == detail::Shuffle::index    ? given[2] % size()
                                               : how == detail::Shuffle::by_xor ? self ^ given[2]
                                               : how == detail::Shuffle::up     ? self - distance
                                                                                : self + distance);
    const Term is_named = is_set(given[0] >> source & constant(mask_kind(), 1));
    const Term is_there = how == detail::Shuffle::index ? is_named : (source < size()) & is_named;
    return read(given[0], given[1], select(recorder.let("is_there", is_there), source, self));
  });
}

void Warps::for_each_distance(const std::function<void(const Term&)>& step) const {
  Recorder& recorder = Recorder::current();
  ir::Variable& counter = recorder.module().add_local("distance", ir::u32());
  const Term distance{ir::make::use(counter), u32_kind};
  recorder.add(
      {ir::Loop{.setup = {ir::make::declare(counter, word(1).expression)},
                .condition = (distance < size()).expression,
                .step = ir::make::compound_assign(ir::Op::multiply, distance.expression, word(2).expression),
                .body = recorder.nested([&] { step(distance); }),
                .unroll = is_native_ ? std::nullopt : std::optional(ir::Loop::unroll_fully)}});
}

// Before each step, the last lane that takes part in each group of `distance` holds the total of that group.
// Then groups pair up. In a reduction both gain the other's total, and in a scan only the upper one does.
Term Warps::accumulate(bool is_scan, Operation operation, const Term& lanes, const Term& value) const {
  Recorder& recorder = Recorder::current();
  const Term total = recorder.variable("total", value);
  const Term self = recorder.let("lane", lane());
  const auto gain = [&](const Term& other) { recorder.assign(total, combined(operation, other, total)); };

  const Term whole_warp = is_native_ ? every_lane() >> (word(64) - size()) : every_lane();
  add_if(lanes == whole_warp, [&] {
    for_each_distance([&](const Term& distance) {
      const Term source = is_scan ? (self ^ distance) | (distance - word(1)) : self ^ distance;
      const Term other = recorder.let("other", read(whole_warp, total, source));
      is_scan ? add_if(is_set(self & distance), [&] { gain(other); }) : gain(other);
    });
    recorder.add({ir::Return{total.expression}});
  });
  for_each_distance([&](const Term& distance) {
    const Term start = recorder.let("start", (self ^ distance) & ~(distance - word(1)));
    const Term partners = recorder.let("partners", lanes & lowest(distance) << start);
    const Term source = recorder.let("source", select(is_set(partners), last_lane(partners), self));
    const Term other = recorder.let("other", read(lanes, total, source));
    add_if(is_scan ? source < self : source != self, [&] { gain(other); });
  });
  return total;
}

Term Warps::shift_scan(Operation operation, const Term& lanes, const Term& value) const {
  Recorder& recorder = Recorder::current();
  const Term total =
      recorder.let("total", combine(detail::Collective::inclusive_scan, operation, lanes, value));
  const Term below = recorder.let("below", lanes & lowest(lane()));
  const Term previous =
      recorder.let("previous", read(lanes, total, select(is_set(below), last_lane(below), lane())));
  return select(is_set(below), previous, constant(value.kind, identity_of(operation, value.kind)));
}

Term Warps::combine(detail::Collective collective, Operation operation, const Term& lanes,
                    const Term& value) const {
  // Floats round less often, and are quicker than halves where a device lacks those.
  if (component_of(value.kind) == half_kind) {
    const Kind floats{value.kind.family, 32, value.kind.count};
    return cast(combine(collective, operation, lanes, cast(value, floats)), value.kind);
  }
  constexpr std::array prefixes = {"", "inclusive_", "exclusive_"};
  constexpr std::array extents = {"all of `lanes`", "`lanes` up to this one", "`lanes` below this one"};
  const std::string result(operation == Operation::add        ? "sum"
                           : operation == Operation::multiply ? "product"
                                                              : name_of(operation));
  const Helper helper{
      .name = helper_name(named(prefixes.at(static_cast<size_t>(collective)) + result), {value}),
      .comment = "The " + result + " over " + extents.at(static_cast<size_t>(collective)) + '.',
      .parameters = {"lanes", "value"}};
  return Recorder::current().call(helper, {lanes, value}, [&](const Terms& given) {
    if (collective == detail::Collective::exclusive_scan) return shift_scan(operation, given[0], given[1]);
    return accumulate(collective == detail::Collective::inclusive_scan, operation, given[0], given[1]);
  });
}

}  // namespace crosswarp::builder
