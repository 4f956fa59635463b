// libcu++'s pipeline: a ring of stages that producers fill and consumers empty.
#pragma once

#include "barrier.h"

namespace crosswarp {
namespace cxx {

enum class pipeline_role { producer, consumer };

template <thread_scope Scope>
struct PipelineStage {
  barrier<Scope> produced, consumed;
};

template <thread_scope Scope, std::uint8_t Stages>
struct pipeline_shared_state {
  PipelineStage<Scope> stages[Stages];
  atomic<unsigned, Scope> producers;
};

template <thread_scope Scope>
class pipeline {
 public:
  __device__ pipeline(PipelineStage<Scope>* stages, unsigned count, bool produces, bool consumes)
      : stages_(stages), count_(count), produces_(produces), consumes_(consumes) {}

  __device__ pipeline(pipeline&& other)
      : pipeline(other.stages_, other.count_, other.produces_, other.consumes_) {
    committed_ = other.committed_;
    released_ = other.released_;
    other.produces_ = other.consumes_ = false;
  }

  __device__ ~pipeline() { quit(); }

  __device__ void producer_acquire() { stage(committed_).consumed.wait_parity(!parity(committed_)); }
  __device__ void producer_commit() { stage(committed_++).produced.arrive(); }
  __device__ void consumer_wait() { stage(released_).produced.wait_parity(parity(released_)); }
  __device__ void consumer_release() { stage(released_++).consumed.arrive(); }

  __device__ void quit() {
    for (unsigned i = 0; i < count_; ++i) {
      if (produces_) stages_[i].produced.arrive_and_drop();
      if (consumes_) stages_[i].consumed.arrive_and_drop();
    }
    produces_ = consumes_ = false;
  }

 private:
  __device__ PipelineStage<Scope>& stage(unsigned batch) { return stages_[batch % count_]; }
  __device__ bool parity(unsigned batch) const { return batch / count_ % 2; }

  PipelineStage<Scope>* stages_;
  unsigned count_, committed_ = 0, released_ = 0;
  bool produces_, consumes_;
};

// A single thread has nothing to wait for, as its copies are complete when their calls return.
template <>
class pipeline<thread_scope_thread> {
 public:
  __device__ void producer_acquire() {}
  __device__ void producer_commit() {}
  __device__ void consumer_wait() {}
  __device__ void consumer_release() {}
  __device__ void quit() {}
};

template <std::uint8_t Prior>
__device__ void pipeline_consumer_wait_prior(pipeline<thread_scope_thread>&) {}

template <thread_scope Scope>
__device__ void pipeline_producer_commit(pipeline<thread_scope_thread>&, barrier<Scope>&) {}

template <class Group, thread_scope Scope, std::uint8_t Stages>
__device__ void set_up_stages(const Group& group, pipeline_shared_state<Scope, Stages>* state,
                              unsigned producers, unsigned consumers) {
  for (unsigned i = group.thread_rank(); i < Stages; i += group.size()) {
    init(&state->stages[i].produced, producers);
    init(&state->stages[i].consumed, consumers);
  }
  group.sync();
}

__device__ inline pipeline<thread_scope_thread> make_pipeline() { return {}; }

template <class Group, thread_scope Scope, std::uint8_t Stages>
__device__ pipeline<Scope> make_pipeline(const Group& group, pipeline_shared_state<Scope, Stages>* state) {
  cxx::set_up_stages(group, state, group.size(), group.size());
  return {state->stages, Stages, true, true};
}

template <class Group, thread_scope Scope, std::uint8_t Stages>
__device__ pipeline<Scope> make_pipeline(const Group& group, pipeline_shared_state<Scope, Stages>* state,
                                         std::size_t producers) {
  cxx::set_up_stages(group, state, producers, group.size() - producers);
  const bool produces = group.thread_rank() < producers;
  return {state->stages, Stages, produces, !produces};
}

template <class Group, thread_scope Scope, std::uint8_t Stages>
__device__ pipeline<Scope> make_pipeline(const Group& group, pipeline_shared_state<Scope, Stages>* state,
                                         pipeline_role role) {
  const bool produces = role == pipeline_role::producer;
  if (group.thread_rank() == 0) state->producers = 0;
  group.sync();
  if (produces) ++state->producers;
  group.sync();
  cxx::set_up_stages(group, state, state->producers, group.size() - state->producers);
  return {state->stages, Stages, produces, !produces};
}

}  // namespace cxx
}  // namespace crosswarp
