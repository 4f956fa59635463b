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
  atomic<unsigned, Scope> producers, users;
};

template <thread_scope Scope>
class pipeline {
 public:
  template <std::uint8_t Stages>
  __device__ explicit pipeline(pipeline_shared_state<Scope, Stages>* state)
      : stages_(state->stages), users_(&state->users), count_(Stages) {}

  __device__ void producer_acquire() { stage(committed_).consumed.wait_parity(!parity(committed_)); }
  __device__ void producer_commit() { stage(committed_++).produced.arrive(); }
  __device__ void consumer_wait() { stage(released_).produced.wait_parity(parity(released_)); }
  __device__ void consumer_release() { stage(released_++).consumed.arrive(); }

  // Tells whether this thread was the last to quit, which frees the shared state for other uses.
  __device__ bool quit() { return --*users_ == 0; }

 private:
  __device__ PipelineStage<Scope>& stage(unsigned batch) { return stages_[batch % count_]; }
  __device__ bool parity(unsigned batch) const { return batch / count_ % 2; }

  PipelineStage<Scope>* stages_;
  atomic<unsigned, Scope>* users_;
  unsigned count_, committed_ = 0, released_ = 0;
};

// A single thread has nothing to wait for, as its copies are complete when their calls return.
template <>
class pipeline<thread_scope_thread> {
 public:
  __device__ void producer_acquire() {}
  __device__ void producer_commit() {}
  __device__ void consumer_wait() {}
  __device__ void consumer_release() {}
  __device__ bool quit() { return true; }
};

template <std::uint8_t Prior>
__device__ void pipeline_consumer_wait_prior(pipeline<thread_scope_thread>&) {}

template <thread_scope Scope>
__device__ void pipeline_producer_commit(pipeline<thread_scope_thread>&, barrier<Scope>&) {}

template <class Group, thread_scope Scope, std::uint8_t Stages>
__device__ pipeline<Scope> start_pipeline(const Group& group, pipeline_shared_state<Scope, Stages>* state,
                                          unsigned producers, unsigned consumers) {
  for (unsigned i = group.thread_rank(); i < Stages; i += group.size()) {
    init(&state->stages[i].produced, producers);
    init(&state->stages[i].consumed, consumers);
  }
  if (group.thread_rank() == 0) state->users = group.size();
  group.sync();
  return pipeline<Scope>(state);
}

__device__ inline pipeline<thread_scope_thread> make_pipeline() { return {}; }

template <class Group, thread_scope Scope, std::uint8_t Stages>
__device__ pipeline<Scope> make_pipeline(const Group& group, pipeline_shared_state<Scope, Stages>* state) {
  return cxx::start_pipeline(group, state, group.size(), group.size());
}

template <class Group, thread_scope Scope, std::uint8_t Stages>
__device__ pipeline<Scope> make_pipeline(const Group& group, pipeline_shared_state<Scope, Stages>* state,
                                         std::size_t producers) {
  return cxx::start_pipeline(group, state, producers, group.size() - producers);
}

template <class Group, thread_scope Scope, std::uint8_t Stages>
__device__ pipeline<Scope> make_pipeline(const Group& group, pipeline_shared_state<Scope, Stages>* state,
                                         pipeline_role role) {
  if (group.thread_rank() == 0) state->producers = 0;
  group.sync();
  if (role == pipeline_role::producer) ++state->producers;
  group.sync();
  return cxx::start_pipeline(group, state, state->producers, group.size() - state->producers);
}

}  // namespace cxx
}  // namespace crosswarp
