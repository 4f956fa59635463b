// Stream capture.
#include <map>

#include "graph.hpp"

namespace crosswarp::simulator {
namespace {

struct Capture {
  hipGraph_t graph = nullptr;
  const ihipStream_t* origin = nullptr;
  bool is_spoiled = false;
};

using Captures = std::map<unsigned long long, Capture>;

Capture& capture_of(const CapturePoint& point) {
  require(is_capturing(point), hipErrorIllegalState);
  return global<Captures>().at(point.capture);
}

void add_last_nodes(CapturePoint& point, const Nodes& nodes) {
  for (hipGraphNode_t node : nodes) {
    if (!holds(point.last_nodes, node)) point.last_nodes.push_back(node);
  }
}

/// Whether all captured work leads to the origin stream.
bool is_joined(const Capture& capture) {
  std::set<hipGraphNode_t> followed(capture.origin->point.last_nodes.begin(),
                                    capture.origin->point.last_nodes.end());
  for (hipGraphNode_t node : capture.graph->nodes)
    followed.insert(node->dependencies.begin(), node->dependencies.end());
  return followed.size() == capture.graph->nodes.size();
}

}  // namespace

bool is_capturing(const CapturePoint& point) {
  return point.capture != 0 && global<Captures>().contains(point.capture);
}

void capture_work(CapturePoint& stream, const Work& work) {
  require(!capture_of(stream).is_spoiled, hipErrorStreamCaptureInvalidated);
  stream.last_nodes = {add_node(capture_of(stream).graph, stream.last_nodes, work)};
}

void capture_wait(CapturePoint& stream, const CapturePoint& event) {
  if (!is_capturing(event)) return;
  if (!is_capturing(stream)) stream = {event.capture, {}};
  require(stream.capture == event.capture, hipErrorStreamCaptureMerge);
  add_last_nodes(stream, event.last_nodes);
}

void forbid_capture(const CapturePoint& stream) {
  if (!is_capturing(stream)) return;
  capture_of(stream).is_spoiled = true;
  fail(hipErrorStreamCaptureUnsupported);
}

}  // namespace crosswarp::simulator

hipError_t hipStreamBeginCapture(hipStream_t handle, hipStreamCaptureMode /*mode*/) {
  return api([&] {
    static unsigned long long last_id = 0;
    ihipStream_t& stream = stream_of(handle);
    require(&stream != &stream_of(nullptr), hipErrorStreamCaptureUnsupported);
    require(!is_capturing(handle), hipErrorIllegalState);
    stream.point = {++last_id, {}};
    global<Captures>()[last_id] = {Graphs::create(), &stream};
  });
}

hipError_t hipStreamEndCapture(hipStream_t handle, hipGraph_t* graph) {
  return api([&] {
    const ihipStream_t& stream = stream_of(handle);
    const Capture capture = capture_of(stream.point);
    required(graph) = nullptr;
    require(capture.origin == &stream, hipErrorStreamCaptureUnmatched);
    global<Captures>().erase(stream.point.capture);
    if (capture.is_spoiled || !is_joined(capture)) {
      destroy_graph(capture.graph);
      fail(capture.is_spoiled ? hipErrorStreamCaptureInvalidated : hipErrorStreamCaptureUnjoined);
    }
    *graph = capture.graph;
  });
}

hipError_t hipStreamGetCaptureInfo_v2(hipStream_t stream, hipStreamCaptureStatus* status,
                                      unsigned long long* id, hipGraph_t* graph,
                                      const hipGraphNode_t** last_nodes, size_t* count) {
  return api([&] {
    required(status) = hipStreamCaptureStatusNone;
    if (!is_capturing(stream)) return;
    const CapturePoint& point = stream_of(stream).point;
    *status = capture_of(point).is_spoiled ? hipStreamCaptureStatusInvalidated : hipStreamCaptureStatusActive;
    if (id != nullptr) *id = point.capture;
    if (graph != nullptr) *graph = capture_of(point).graph;
    if (last_nodes != nullptr) *last_nodes = point.last_nodes.data();
    if (count != nullptr) *count = point.last_nodes.size();
  });
}

hipError_t hipStreamGetCaptureInfo(hipStream_t stream, hipStreamCaptureStatus* status,
                                   unsigned long long* id) {
  return hipStreamGetCaptureInfo_v2(stream, status, id);
}

hipError_t hipStreamIsCapturing(hipStream_t stream, hipStreamCaptureStatus* status) {
  return hipStreamGetCaptureInfo_v2(stream, status);
}

hipError_t hipStreamUpdateCaptureDependencies(hipStream_t stream, hipGraphNode_t* nodes, size_t count,
                                              unsigned flags) {
  return api([&] {
    require(is_capturing(stream), hipErrorIllegalState);
    require(count == 0 || nodes != nullptr);
    const Nodes given(nodes, nodes + count);
    if (flags == hipStreamSetCaptureDependencies) stream_of(stream).point.last_nodes.clear();
    add_last_nodes(stream_of(stream).point, given);
  });
}

hipError_t hipThreadExchangeStreamCaptureMode(hipStreamCaptureMode* mode) {
  thread_local hipStreamCaptureMode current = hipStreamCaptureModeGlobal;
  return api([&] { std::swap(required(mode), current); });
}
