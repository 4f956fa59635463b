// Work runs as soon as it is issued. That is one of the orders that streams and events allow.
#pragma once

#include <functional>
#include <memory>

#include "api.hpp"

namespace crosswarp::simulator {

/// Something that a stream does, or that a graph's node holds.
struct Work {
  hipGraphNodeType type = hipGraphNodeTypeEmpty;
  std::function<void()> run = [] {};
  std::shared_ptr<const void> details = nullptr;  ///< What a node's "get" function gives back, by type.

  template <class Details>
  Work& described_by(const Details& given) {
    details = std::make_shared<Details>(given);
    return *this;
  }
};

using Nodes = std::vector<hipGraphNode_t>;

/// A stream's or an event's part in a capture.
struct CapturePoint {
  unsigned long long capture = 0;  ///< Its id; zero, or that of one that has ended, for none.
  Nodes last_nodes;
};

}  // namespace crosswarp::simulator

struct ihipStream_t {
  unsigned flags = 0;
  int priority = 0;
  CapturePoint point;
};

struct ihipEvent_t {
  unsigned flags = 0;
  std::uint64_t recorded_at = 0;
  CapturePoint point;
};

namespace crosswarp::simulator {

using Events = Handles<ihipEvent_t, hipErrorInvalidHandle>;

ihipStream_t& stream_of(hipStream_t handle);

/// Runs the work, or adds it to the graph that the stream is being captured into.
void submit(hipStream_t stream, const Work& work);

/// Runs the work and waits for it, as the calls without a stream do.
void submit_and_wait(const Work& work);

Work host_work(hipHostFn_t function, void* data);
Work record_work(hipEvent_t event);

// Capture

bool is_capturing(const CapturePoint& point);
inline bool is_capturing(hipStream_t stream) { return is_capturing(stream_of(stream).point); }
void capture_work(CapturePoint& stream, const Work& work);
void capture_wait(CapturePoint& stream, const CapturePoint& event);

/// Fails, and spoils the capture, if the stream is being captured.
void forbid_capture(const CapturePoint& stream);

}  // namespace crosswarp::simulator
