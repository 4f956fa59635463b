#include "stream.hpp"

#include "memory.hpp"

namespace crosswarp::simulator {
namespace {

using Streams = Handles<ihipStream_t, hipErrorInvalidHandle>;

constexpr int least_priority = 1;
constexpr int greatest_priority = -1;

template <class Word>
hipError_t write_value(hipStream_t stream, void* address, Word value) {
  return api([&] {
    require_range(address, sizeof value, true);
    submit(stream, {hipGraphNodeTypeMemset, [=] { *static_cast<Word*>(address) = value; }});
  });
}

void wait_for_event(hipEvent_t event) {
  require(!is_capturing(Events::get(event).point), hipErrorCapturedEvent);
  synchronize();
}

}  // namespace

ihipStream_t& stream_of(hipStream_t handle) {
  thread_local ihipStream_t per_thread;
  if (handle == hipStreamPerThread) return per_thread;
  return handle == nullptr || handle == hipStreamLegacy ? global<ihipStream_t>() : Streams::get(handle);
}

void submit(hipStream_t stream, const Work& work) {
  if (is_capturing(stream)) {
    capture_work(stream_of(stream).point, work);
  } else if (!has_failed()) {
    work.run();
  }
}

void submit_and_wait(const Work& work) {
  synchronize();
  work.run();
}

Work host_work(hipHostFn_t function, void* data) {
  require(function != nullptr);
  const auto call = [=] {
    flush_device_output();
    function(data);
  };
  return Work{hipGraphNodeTypeHost, call}.described_by(hipHostNodeParams{function, data});
}

Work record_work(hipEvent_t event) {
  Events::get(event);
  const auto record = [=] {
    Events::get(event).recorded_at = nanoseconds();
    event->point = {};
  };
  return Work{hipGraphNodeTypeEventRecord, record}.described_by(event);
}

}  // namespace crosswarp::simulator

hipError_t hipStreamCreateWithPriority(hipStream_t* stream, unsigned flags, int priority) {
  return api([&] {
    require(stream != nullptr && (flags == hipStreamDefault || flags == hipStreamNonBlocking));
    *stream = Streams::create();
    (*stream)->flags = flags;
    (*stream)->priority = std::max(greatest_priority, std::min(priority, least_priority));
  });
}

hipError_t hipStreamCreateWithFlags(hipStream_t* stream, unsigned flags) {
  return hipStreamCreateWithPriority(stream, flags, 0);
}
hipError_t hipStreamCreate(hipStream_t* stream) { return hipStreamCreateWithFlags(stream, hipStreamDefault); }

hipError_t hipStreamDestroy(hipStream_t stream) {
  return api([&] { Streams::destroy(stream); });
}

hipError_t hipDeviceGetStreamPriorityRange(int* least, int* greatest) {
  return api([&] {
    if (least != nullptr) *least = least_priority;
    if (greatest != nullptr) *greatest = greatest_priority;
  });
}

hipError_t hipStreamGetFlags(hipStream_t stream, unsigned* flags) {
  return api([&] { required(flags) = stream_of(stream).flags; });
}

hipError_t hipStreamGetPriority(hipStream_t stream, int* priority) {
  return api([&] { required(priority) = stream_of(stream).priority; });
}

hipError_t hipStreamGetDevice(hipStream_t stream, hipDevice_t* device) {
  return api([&] {
    stream_of(stream);
    required(device) = 0;
  });
}

int hipGetStreamDeviceId(hipStream_t stream) {
  int device = -1;
  return hipStreamGetDevice(stream, &device) == hipSuccess ? device : -1;
}

hipError_t hipStreamSynchronize(hipStream_t stream) {
  return api([&] {
    forbid_capture(stream_of(stream).point);
    synchronize();
  });
}

hipError_t hipStreamQuery(hipStream_t stream) { return hipStreamSynchronize(stream); }

hipError_t hipStreamWaitEvent(hipStream_t stream, hipEvent_t event, unsigned /*flags*/) {
  return api([&] { capture_wait(stream_of(stream).point, Events::get(event).point); });
}

hipError_t hipLaunchHostFunc(hipStream_t stream, hipHostFn_t function, void* data) {
  return api([&] { submit(stream, host_work(function, data)); });
}

hipError_t hipStreamAddCallback(hipStream_t stream, hipStreamCallback_t callback, void* data,
                                unsigned flags) {
  return api([&] {
    require(callback != nullptr && flags == 0);
    forbid_capture(stream_of(stream).point);
    flush_device_output();
    callback(stream, has_failed() ? hipErrorLaunchFailure : hipSuccess, data);
  });
}

hipError_t hipStreamWriteValue32(hipStream_t stream, void* address, uint32_t value, unsigned /*flags*/) {
  return write_value(stream, address, value);
}

hipError_t hipStreamWriteValue64(hipStream_t stream, void* address, uint64_t value, unsigned /*flags*/) {
  return write_value(stream, address, value);
}

hipError_t hipEventCreateWithFlags(hipEvent_t* event, unsigned flags) {
  return api([&] {
    constexpr unsigned known = hipEventBlockingSync | hipEventDisableTiming | hipEventInterprocess |
                               hipEventDisableSystemFence | hipEventReleaseToDevice | hipEventReleaseToSystem;
    require(event != nullptr && (flags & ~known) == 0);
    *event = Events::create();
    (*event)->flags = flags;
  });
}

hipError_t hipEventCreate(hipEvent_t* event) { return hipEventCreateWithFlags(event, hipEventDefault); }

hipError_t hipEventDestroy(hipEvent_t event) {
  return api([&] { Events::destroy(event); });
}

hipError_t hipEventRecordWithFlags(hipEvent_t event, hipStream_t stream, unsigned flags) {
  return api([&] {
    if (is_capturing(stream) && flags == hipEventRecordDefault) {
      Events::get(event).point = stream_of(stream).point;
    } else {
      submit(stream, record_work(event));
    }
  });
}

hipError_t hipEventRecord(hipEvent_t event, hipStream_t stream) {
  return hipEventRecordWithFlags(event, stream, hipEventRecordDefault);
}

hipError_t hipEventSynchronize(hipEvent_t event) {
  return api([&] { wait_for_event(event); });
}

hipError_t hipEventQuery(hipEvent_t event) { return hipEventSynchronize(event); }

hipError_t hipEventElapsedTime(float* milliseconds, hipEvent_t start, hipEvent_t stop) {
  return api([&] {
    require(milliseconds != nullptr);
    for (hipEvent_t event : {start, stop}) {
      require(Events::get(event).recorded_at != 0 && (event->flags & hipEventDisableTiming) == 0,
              hipErrorInvalidHandle);
    }
    *milliseconds =
        static_cast<float>(static_cast<std::int64_t>(stop->recorded_at - start->recorded_at)) * 1e-6F;
  });
}
