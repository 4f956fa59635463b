// Events.
#include "state.h"

namespace cw::host {
namespace {

Event& event_of(cwEvent_t handle) {
  const auto found = state().events.find(handle);
  require(found != state().events.end(), cwErrorInvalidResourceHandle);
  return *found->second;
}

bool is_timed(const Event& event) { return (event.flags & cwEventDisableTiming) == 0; }

// These take a copy of the event, which another thread may record again or destroy meanwhile.

bool has_happened(Event event) {
  bool is_reached = true;
  if (event.marker) wait_unlocked(*event.context, [&] { is_reached = event.marker->is_reached(); });
  return is_reached;
}

void wait_until(Event event) {
  if (event.marker) wait_unlocked(*event.context, [&] { event.marker->wait(); });
}

}  // namespace
}  // namespace cw::host

using namespace cw::host;

cwError_t cwEventCreate(cwEvent_t* event) { return cwEventCreateWithFlags(event, cwEventDefault); }

cwError_t cwEventCreateWithFlags(cwEvent_t* handle, unsigned flags) {
  return api_call([&] {
    require((flags & ~unsigned{cwEventBlockingSync | cwEventDisableTiming}) == 0);
    auto event = std::make_unique<Event>(Event{&current_context(), flags});
    out(handle) = event.get();
    state().events[*handle] = std::move(event);
  });
}

cwError_t cwEventDestroy(cwEvent_t event) {
  return forgive_exit(api_call([&] { state().events.erase(&event_of(event)); }));
}

cwError_t cwEventRecord(cwEvent_t event, cwStream_t stream) {
  return cwEventRecordWithFlags(event, stream, cwEventRecordDefault);
}

cwError_t cwEventRecordWithFlags(cwEvent_t event_handle, cwStream_t stream_handle, unsigned flags) {
  return api_call([&] {
    require(flags <= cwEventRecordExternal);
    const std::shared_ptr<Stream> stream = stream_of(stream_handle);
    Event& event = event_of(event_handle);
    require(event.context == stream->context, cwErrorInvalidResourceHandle);
    event.marker = stream->latest = next_operation(*stream).mark(is_timed(event));
    stream->marked = stream->submitted;
  });
}

cwError_t cwEventQuery(cwEvent_t event) {
  bool is_ready = true;
  const cwError_t error = api_call([&] { is_ready = has_happened(event_of(event)); });
  return is_ready ? error : cwErrorNotReady;
}

cwError_t cwEventSynchronize(cwEvent_t event) {
  return api_call([&] { wait_until(event_of(event)); });
}

cwError_t cwEventElapsedTime(float* milliseconds, cwEvent_t start, cwEvent_t end) {
  bool is_ready = true;
  const cwError_t error = api_call([&] {
    const Event first = event_of(start);
    const Event last = event_of(end);
    require(milliseconds != nullptr);
    require(first.marker && last.marker && is_timed(first) && is_timed(last) && first.context == last.context,
            cwErrorInvalidResourceHandle);
    is_ready = has_happened(first) && has_happened(last);
    if (!is_ready) return;
    const auto nanoseconds = static_cast<long long>(last.marker->nanoseconds() - first.marker->nanoseconds());
    *milliseconds = static_cast<float>(static_cast<double>(nanoseconds) / 1e6);
  });
  return is_ready ? error : cwErrorNotReady;
}

cwError_t cwStreamWaitEvent(cwStream_t stream_handle, cwEvent_t event_handle, unsigned flags) {
  return api_call([&] {
    require(flags <= cwEventWaitExternal);
    const std::shared_ptr<Stream> stream = stream_of(stream_handle);
    const Event& event = event_of(event_handle);
    if (!event.marker) return;
    if (event.context == stream->context) {
      next_operation(*stream).wait_for(*event.marker);
      return;
    }
    next_operation(*stream).call([marker = event.marker] {
      try {
        marker->wait();
      } catch (...) {  // NOLINT(bugprone-empty-catch): the other device reports its own failure.
      }
    });
  });
}
