// Streams, and their order with the default stream.
#include <algorithm>

#include "state.h"

namespace cw::host {
namespace {

thread_local unsigned calls_in_thread_stream = 0;

bool is_idle(const Stream& stream) { return stream.finished == stream.submitted; }

/// Every stream but the default one, those that were destroyed with work left among them.
std::vector<std::shared_ptr<Stream>> other_streams(Context& context) {
  std::vector<std::shared_ptr<Stream>> streams = context.destroyed_streams;
  for (const auto& [handle, stream] : context.streams) streams.push_back(stream);
  return streams;
}

/// The default stream's next operation follows all blocking streams' work, and theirs follows its work.
/// Returns whether the stream has something new to wait for.
bool order_with_default(Stream& stream) {
  Stream& default_stream = *stream.context->default_stream;
  bool waits = false;
  const auto follow = [&](Stream& earlier, unsigned long long& followed) {
    if (followed == earlier.submitted || is_idle(earlier)) return;
    stream.queue->wait_for(*end_of(earlier));
    followed = earlier.submitted;
    waits = true;
  };
  if (&stream == &default_stream) {
    for (const auto& other : other_streams(*stream.context)) {
      if (other->flags != cwStreamNonBlocking) follow(*other, other->followed_by_default);
    }
  } else if (stream.flags != cwStreamNonBlocking) {
    follow(default_stream, stream.follows_default);
  }
  return waits;
}

/// To ask about the default stream is to ask about the blocking streams too.
std::shared_ptr<Stream> stream_to_observe(cwStream_t handle) {
  std::shared_ptr<Stream> stream = stream_of(handle);
  if (stream == stream->context->default_stream && order_with_default(*stream)) ++stream->submitted;
  return stream;
}

bool has_finished(Stream& stream) {
  if (is_idle(stream)) return true;
  const unsigned long long operations = stream.submitted;
  bool is_reached = false;
  wait_unlocked(*stream.context, [&, end = end_of(stream)] { is_reached = end->is_reached(); });
  if (is_reached) note_finished(stream, operations);
  return is_reached;
}

void forget_finished_streams(Context& context) {
  auto& streams = context.destroyed_streams;
  streams.erase(
      std::remove_if(streams.begin(), streams.end(), [](const auto& stream) { return is_idle(*stream); }),
      streams.end());
}

std::shared_ptr<Stream> add_stream(Context& context, unsigned flags, int priority) {
  std::shared_ptr<Stream> stream = make_stream(context, flags, priority);
  return context.streams[stream.get()] = stream;
}

std::shared_ptr<Stream> stream_of_thread(Context& context) {
  thread_local std::map<int, std::weak_ptr<Stream>> by_device;
  std::shared_ptr<Stream> stream = by_device[context.index].lock();
  if (!stream) by_device[context.index] = stream = add_stream(context, cwStreamDefault, 0);
  return stream;
}

int greatest_priority(const Context& context) { return context.info().has_priorities ? -1 : 0; }

void call_in_turn(cwStream_t handle, std::function<void()> function) {
  next_operation(*stream_of(handle)).call([function = std::move(function)] { run_callback(function); });
}

}  // namespace

std::shared_ptr<Stream> make_stream(Context& context, unsigned flags, int priority) {
  return std::make_shared<Stream>(
      Stream{&context, context.device->create_queue(priority), flags, priority, ++state().streams_made});
}

std::shared_ptr<Stream> stream_of(cwStream_t handle) {
  if (handle == nullptr && calls_in_thread_stream > 0) handle = cwStreamPerThread;
  if (handle == nullptr || handle == cwStreamLegacy) return current_context().default_stream;
  if (handle == cwStreamPerThread) return stream_of_thread(current_context());
  for (const auto& context : contexts()) {
    const auto found = context->streams.find(handle);
    if (found == context->streams.end()) continue;
    started(*context);
    return found->second;
  }
  throw Error{cwErrorInvalidResourceHandle};
}

backend::Queue& next_operation(Stream& stream) {
  order_with_default(stream);
  ++stream.submitted;
  return *stream.queue;
}

std::shared_ptr<backend::Marker> end_of(Stream& stream) {
  if (!stream.latest || stream.marked != stream.submitted) {
    stream.latest = stream.queue->mark(false);
    stream.marked = stream.submitted;
  }
  return stream.latest;
}

void note_finished(Stream& stream, unsigned long long operations) {
  stream.finished = std::max(stream.finished, operations);
  while (!stream.snapshots.empty() && stream.snapshots.front().operation <= operations) {
    stream.snapshot_bytes -= stream.snapshots.front().size;
    stream.snapshots.pop_front();
  }
}

void finish(Stream& stream) {
  if (is_idle(stream)) return;
  const unsigned long long operations = stream.submitted;
  wait_unlocked(*stream.context, [&] { stream.queue->finish(); });
  note_finished(stream, operations);
}

void finish_with_predecessors(Stream& stream) {
  if (order_with_default(stream)) ++stream.submitted;
  finish(stream);
}

void finish(Context& context) {
  // Even after a failure, nothing may be left running.
  cwError_t failure = cwSuccess;
  std::vector<std::shared_ptr<Stream>> streams = other_streams(context);
  streams.push_back(context.default_stream);
  for (const auto& stream : streams) {
    try {
      finish(*stream);
    } catch (const Error& error) {
      failure = error.code;
    }
  }
  require(failure == cwSuccess, failure);
  forget_finished_streams(context);
  collect_deferred_releases(context);
}

}  // namespace cw::host

using namespace cw::host;

void cwEnterThreadStream() { ++calls_in_thread_stream; }

cwError_t cwLeaveThreadStream(cwError_t result) {
  --calls_in_thread_stream;
  return result;
}

cwError_t cwStreamCreate(cwStream_t* stream) { return cwStreamCreateWithFlags(stream, cwStreamDefault); }

cwError_t cwStreamCreateWithFlags(cwStream_t* stream, unsigned flags) {
  return cwStreamCreateWithPriority(stream, flags, 0);
}

cwError_t cwStreamCreateWithPriority(cwStream_t* stream, unsigned flags, int priority) {
  return api_call([&] {
    require(stream != nullptr && (flags == cwStreamDefault || flags == cwStreamNonBlocking));
    Context& context = current_context();
    *stream = add_stream(context, flags, std::clamp(priority, greatest_priority(context), 0)).get();
  });
}

cwError_t cwStreamDestroy(cwStream_t handle) {
  return forgive_exit(api_call([&] {
    const std::shared_ptr<Stream> stream = stream_of(handle);
    Context& context = *stream->context;
    require(context.streams.erase(handle) != 0, cwErrorInvalidResourceHandle);
    context.destroyed_streams.push_back(stream);
    for (const auto& destroyed : std::vector(context.destroyed_streams)) has_finished(*destroyed);
    forget_finished_streams(context);
  }));
}

cwError_t cwStreamSynchronize(cwStream_t stream) {
  return api_call([&] { finish(*stream_to_observe(stream)); });
}

cwError_t cwStreamQuery(cwStream_t stream) {
  bool is_ready = true;
  const cwError_t error = api_call([&] { is_ready = has_finished(*stream_to_observe(stream)); });
  return is_ready ? error : cwErrorNotReady;
}

cwError_t cwStreamAddCallback(cwStream_t stream, cwStreamCallback_t callback, void* data, unsigned flags) {
  return api_call([&] {
    require(callback != nullptr && flags == 0);
    call_in_turn(stream, [=] { callback(stream, cwSuccess, data); });
  });
}

cwError_t cwLaunchHostFunc(cwStream_t stream, cwHostFn_t function, void* data) {
  return api_call([&] {
    require(function != nullptr);
    call_in_turn(stream, [=] { function(data); });
  });
}

cwError_t cwStreamGetFlags(cwStream_t stream, unsigned* flags) {
  return api_call([&] { out(flags) = stream_of(stream)->flags; });
}

cwError_t cwStreamGetPriority(cwStream_t stream, int* priority) {
  return api_call([&] { out(priority) = stream_of(stream)->priority; });
}

cwError_t cwStreamGetId(cwStream_t stream, unsigned long long* id) {
  return api_call([&] { out(id) = stream_of(stream)->id; });
}

cwError_t cwStreamGetDevice(cwStream_t stream, int* device) {
  return api_call([&] { out(device) = stream_of(stream)->context->index; });
}

// No port can begin a capture.
cwError_t cwStreamIsCapturing(cwStream_t stream, cwStreamCaptureStatus* status) {
  return api_call([&] {
    stream_of(stream);
    out(status) = cwStreamCaptureStatusNone;
  });
}

cwError_t cwStreamSetAttribute(cwStream_t stream, cwLaunchAttributeID attribute,
                               const cwLaunchAttributeValue* value) {
  return api_call([&] { stream_of(stream)->hints[attribute] = out(value); });
}

cwError_t cwStreamGetAttribute(cwStream_t stream, cwLaunchAttributeID attribute,
                               cwLaunchAttributeValue* value) {
  return api_call([&] { out(value) = stream_of(stream)->hints[attribute]; });
}

cwError_t cwStreamCopyAttributes(cwStream_t to, cwStream_t from) {
  return api_call([&] { stream_of(to)->hints = stream_of(from)->hints; });
}

cwError_t cwDeviceGetStreamPriorityRange(int* least, int* greatest) {
  return api_call([&] {
    const Context& context = current_context();
    if (least != nullptr) *least = 0;
    if (greatest != nullptr) *greatest = greatest_priority(context);
  });
}
