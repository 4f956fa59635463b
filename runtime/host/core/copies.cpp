// Copies and fills. As in CUDA, the pointers say where the memory is, and a call is done with pageable memory
// by the time it returns.
#include <algorithm>
#include <cstring>

#include "state.h"

namespace cw::host {
namespace {

using backend::Memory;
using backend::Rows;

/// Up to this size a copy goes through a buffer of the runtime's, which is faster or saves a wait.
constexpr size_t most_staged_bytes = size_t{1} << 20;
constexpr size_t most_snapshot_bytes = size_t{4} << 20;

/// One side of a copy.
struct Side {
  Context* device;  ///< Null if it is the host's memory.
  bool is_pageable;
};

Side side_at(const void* start, size_t pitch, size_t width, size_t height) {
  require(start != nullptr);
  const Allocation* allocation = allocation_at(start);
  if (allocation == nullptr) return {nullptr, true};
  const size_t room = allocation->size - (static_cast<const char*>(start) - allocation->start);
  const bool fits = width <= room && (height == 1 || height - 1 <= (room - width) / pitch);
  if (allocation->is_registered) return {nullptr, !fits};
  require(fits);
  return {allocation->kind == Memory::device ? allocation->context : nullptr, false};
}

void enqueue(Stream& stream, const Rows& rows) {
  if (rows.height == 1) {
    next_operation(stream).copy(rows.to, rows.from, rows.width);
  } else {
    next_operation(stream).copy(rows);
  }
}

void copy_and_wait(Stream& stream, const Rows& rows) {
  if (rows.height != 1) {
    enqueue(stream, rows);
    finish(stream);
    return;
  }
  backend::Queue& queue = next_operation(stream);
  const unsigned long long operations = stream.submitted;
  wait_unlocked(*stream.context, [&] { queue.copy_now(rows.to, rows.from, rows.width); });
  note_finished(stream, operations);
}

/// The two halves of a copy that goes through a buffer with no gaps between its rows.
Rows into(char* buffer, const Rows& rows) {
  return {buffer, rows.width, rows.from, rows.from_pitch, rows.width, rows.height};
}
Rows out_of(const char* buffer, const Rows& rows) {
  return {rows.to, rows.to_pitch, buffer, rows.width, rows.width, rows.height};
}

void upload_snapshot(Stream& stream, const Rows& rows) {
  // Each counts as at least a page, which bounds their number too.
  const size_t size = std::max<size_t>(rows.width * rows.height, 4096);
  if (stream.snapshot_bytes + size > most_snapshot_bytes) finish(stream);
  std::unique_ptr<char[]> bytes(new char[size]);
  copy_on_host(into(bytes.get(), rows));
  enqueue(stream, out_of(bytes.get(), rows));
  stream.snapshots.push_back({stream.submitted, std::move(bytes), size});
  stream.snapshot_bytes += size;
}

void download_through_pinned(Stream& stream, const Rows& rows) {
  Context& context = *stream.context;
  if (context.staging_buffers.empty()) add_staging_buffer(context);
  char* buffer = context.staging_buffers.back();
  context.staging_buffers.pop_back();
  copy_and_wait(stream, into(buffer, rows));
  copy_on_host(out_of(buffer, rows));
  context.staging_buffers.push_back(buffer);
}

/// Runs on the calling thread, in the stream's turn.
void do_on_host(Stream& stream, const std::function<void()>& work) {
  finish_with_predecessors(stream);
  wait_unlocked(*stream.context, work);
}

/// No queue can reach another device's memory, so the copy goes through the host's.
void copy_abroad(Stream& stream, const Rows& rows, Side to, Side from) {
  finish_with_predecessors(stream);
  std::vector<char> buffer(rows.width * rows.height);
  for (const auto& [side, half] :
       {std::pair(from, into(buffer.data(), rows)), std::pair(to, out_of(buffer.data(), rows))}) {
    if (side.device == nullptr) {
      copy_on_host(half);
    } else {
      const std::shared_ptr<Stream> own = make_stream(started(*side.device), cwStreamNonBlocking, 0);
      copy_and_wait(*own, half);
    }
  }
}

void copy(Rows rows, cwMemcpyKind kind, cwStream_t handle, Timing timing) {
  const std::shared_ptr<Stream> stream = stream_of(handle);
  require(static_cast<unsigned>(kind) <= cwMemcpyDefault, cwErrorInvalidMemcpyDirection);
  if (rows.width == 0 || rows.height == 0) return;
  require(rows.width <= rows.to_pitch && rows.width <= rows.from_pitch, cwErrorInvalidPitchValue);
  const Side to = side_at(rows.to, rows.to_pitch, rows.width, rows.height);
  const Side from = side_at(rows.from, rows.from_pitch, rows.width, rows.height);
  require(!to.is_pageable || (kind != cwMemcpyHostToDevice && kind != cwMemcpyDeviceToDevice));
  require(!from.is_pageable || (kind != cwMemcpyDeviceToHost && kind != cwMemcpyDeviceToDevice));
  const size_t bytes = rows.width * rows.height;
  if (rows.width == rows.to_pitch && rows.width == rows.from_pitch)
    rows = {rows.to, bytes, rows.from, bytes, bytes, 1};
  if (rows.to == rows.from && rows.to_pitch == rows.from_pitch) return;

  Context& context = *stream->context;
  const auto is_abroad = [&](Side side) { return side.device != nullptr && side.device != &context; };
  const bool is_on_device = to.device != nullptr && from.device != nullptr;
  const bool may_return_early = timing == Timing::asynchronous || is_on_device;
  if (is_abroad(to) || is_abroad(from)) {
    for (const Side side : {to, from}) {
      if (is_abroad(side) && timing == Timing::synchronous)
        finish_with_predecessors(*side.device->default_stream);
    }
    copy_abroad(*stream, rows, to, from);
  } else if (to.device == nullptr && from.device == nullptr) {
    if (may_return_early && !to.is_pageable && !from.is_pageable) {
      next_operation(*stream).call([rows] { copy_on_host(rows); });
    } else {
      do_on_host(*stream, [&] { copy_on_host(rows); });
    }
  } else if (may_return_early && !to.is_pageable && !from.is_pageable) {
    enqueue(*stream, rows);
  } else if (may_return_early && from.is_pageable && bytes <= most_staged_bytes) {
    upload_snapshot(*stream, rows);
  } else if (context.info().is_host) {
    do_on_host(*stream, [&] { copy_on_host(rows); });
  } else if (to.is_pageable && bytes <= most_staged_bytes) {
    download_through_pinned(*stream, rows);
  } else {
    copy_and_wait(*stream, rows);
  }
}

char* slice_of(const cwPitchedPtr& pointer, cwPos position, size_t slice) {
  return static_cast<char*>(pointer.ptr) +
         ((position.z + slice) * pointer.ysize + position.y) * pointer.pitch + position.x;
}

template <class Parameters>
void copy_box(const Parameters& box, cwMemcpyKind kind, cwStream_t stream, Timing timing) {
  require(box.srcArray == nullptr && box.dstArray == nullptr);
  cwExtent extent = box.extent;
  if (extent.width == 0 || extent.height == 0 || extent.depth == 0) return;
  require(box.srcPtr.ptr != nullptr && box.dstPtr.ptr != nullptr);
  if (extent.height == box.srcPtr.ysize && extent.height == box.dstPtr.ysize) {
    extent = {extent.width, extent.height * extent.depth, 1};
  }
  for (size_t slice = 0; slice < extent.depth; ++slice) {
    copy({slice_of(box.dstPtr, box.dstPos, slice), box.dstPtr.pitch, slice_of(box.srcPtr, box.srcPos, slice),
          box.srcPtr.pitch, extent.width, extent.height},
         kind, stream, timing);
  }
}

void fill(void* start, size_t pitch, int byte, size_t width, size_t height, cwStream_t handle,
          Timing timing) {
  const std::shared_ptr<Stream> stream = stream_of(handle);
  if (width == 0 || height == 0) return;
  require(width <= pitch);
  const Side side = side_at(start, pitch, width, height);
  require(!side.is_pageable);
  char* first = static_cast<char*>(start);
  if (side.device == nullptr) {
    const auto work = [=] {
      for (size_t row = 0; row < height; ++row) std::memset(first + row * pitch, byte, width);
    };
    timing == Timing::asynchronous ? next_operation(*stream).call(work) : do_on_host(*stream, work);
    return;
  }

  const bool is_abroad = side.device != stream->context;
  if (is_abroad) finish_with_predecessors(*stream);
  Stream& worker = is_abroad ? *side.device->default_stream : *stream;
  const size_t rows_filled = width == pitch ? height : 1;
  next_operation(worker).fill(first, static_cast<unsigned char>(byte), width * rows_filled);
  // Each copy doubles the rows that are done.
  for (size_t done = rows_filled; done < height; done *= 2) {
    enqueue(worker, {first + done * pitch, pitch, first, pitch, width, std::min(done, height - done)});
  }
  if (is_abroad) finish(worker);
}

void fill_box(cwPitchedPtr to, int byte, cwExtent extent, cwStream_t stream, Timing timing) {
  if (extent.height == to.ysize) extent = {extent.width, extent.height * extent.depth, 1};
  for (size_t slice = 0; slice < extent.depth; ++slice) {
    fill(slice_of(to, {}, slice), to.pitch, byte, extent.width, extent.height, stream, timing);
  }
}

Rows rows_of(void* to, size_t to_pitch, const void* from, size_t from_pitch, size_t width, size_t height) {
  return {static_cast<char*>(to), to_pitch, static_cast<const char*>(from), from_pitch, width, height};
}

void check_peers(int first, int second) {
  context_at(first);
  context_at(second);
}

}  // namespace

void add_staging_buffer(Context& context) {
  Allocation& buffer = allocate(context, Memory::pinned, most_staged_bytes, Contents::any);
  buffer.is_permanent = true;
  context.staging_buffers.push_back(buffer.start);
}

void copy(void* to, const void* from, size_t bytes, cwMemcpyKind kind, cwStream_t stream, Timing timing) {
  copy(rows_of(to, bytes, from, bytes, bytes, 1), kind, stream, timing);
}

}  // namespace cw::host

using namespace cw::host;

void cw::backend::copy_on_host(const Rows& rows) {
  for (size_t row = 0; row < rows.height; ++row) {
    std::memmove(rows.to + row * rows.to_pitch, rows.from + row * rows.from_pitch, rows.width);
  }
}

cwError_t cwMemcpy(void* to, const void* from, size_t bytes, cwMemcpyKind kind) {
  return api_call([&] { copy(to, from, bytes, kind, nullptr, Timing::synchronous); });
}

cwError_t cwMemcpyAsync(void* to, const void* from, size_t bytes, cwMemcpyKind kind, cwStream_t stream) {
  return api_call([&] { copy(to, from, bytes, kind, stream, Timing::asynchronous); });
}

cwError_t cwMemcpy2D(void* to, size_t to_pitch, const void* from, size_t from_pitch, size_t width,
                     size_t height, cwMemcpyKind kind) {
  return api_call([&] {
    copy(rows_of(to, to_pitch, from, from_pitch, width, height), kind, nullptr, Timing::synchronous);
  });
}

cwError_t cwMemcpy2DAsync(void* to, size_t to_pitch, const void* from, size_t from_pitch, size_t width,
                          size_t height, cwMemcpyKind kind, cwStream_t stream) {
  return api_call([&] {
    copy(rows_of(to, to_pitch, from, from_pitch, width, height), kind, stream, Timing::asynchronous);
  });
}

cwError_t cwMemcpy3D(const cwMemcpy3DParms* box) {
  return api_call([&] { copy_box(out(box), out(box).kind, nullptr, Timing::synchronous); });
}

cwError_t cwMemcpy3DAsync(const cwMemcpy3DParms* box, cwStream_t stream) {
  return api_call([&] { copy_box(out(box), out(box).kind, stream, Timing::asynchronous); });
}

cwError_t cwMemcpyPeer(void* to, int to_device, const void* from, int from_device, size_t bytes) {
  return api_call([&] {
    check_peers(to_device, from_device);
    copy(to, from, bytes, cwMemcpyDeviceToDevice, nullptr, Timing::synchronous);
  });
}

cwError_t cwMemcpyPeerAsync(void* to, int to_device, const void* from, int from_device, size_t bytes,
                            cwStream_t stream) {
  return api_call([&] {
    check_peers(to_device, from_device);
    copy(to, from, bytes, cwMemcpyDeviceToDevice, stream, Timing::asynchronous);
  });
}

cwError_t cwMemcpy3DPeer(const cwMemcpy3DPeerParms* box) {
  return api_call([&] {
    check_peers(out(box).dstDevice, out(box).srcDevice);
    copy_box(*box, cwMemcpyDeviceToDevice, nullptr, Timing::synchronous);
  });
}

cwError_t cwMemcpy3DPeerAsync(const cwMemcpy3DPeerParms* box, cwStream_t stream) {
  return api_call([&] {
    check_peers(out(box).dstDevice, out(box).srcDevice);
    copy_box(*box, cwMemcpyDeviceToDevice, stream, Timing::asynchronous);
  });
}

cwError_t cwMemset(void* to, int byte, size_t bytes) { return cwMemset2D(to, bytes, byte, bytes, 1); }

cwError_t cwMemsetAsync(void* to, int byte, size_t bytes, cwStream_t stream) {
  return cwMemset2DAsync(to, bytes, byte, bytes, 1, stream);
}

cwError_t cwMemset2D(void* to, size_t pitch, int byte, size_t width, size_t height) {
  return api_call([&] { fill(to, pitch, byte, width, height, nullptr, Timing::synchronous); });
}

cwError_t cwMemset2DAsync(void* to, size_t pitch, int byte, size_t width, size_t height, cwStream_t stream) {
  return api_call([&] { fill(to, pitch, byte, width, height, stream, Timing::asynchronous); });
}

cwError_t cwMemset3D(cwPitchedPtr to, int byte, cwExtent extent) {
  return api_call([&] { fill_box(to, byte, extent, nullptr, Timing::synchronous); });
}

cwError_t cwMemset3DAsync(cwPitchedPtr to, int byte, cwExtent extent, cwStream_t stream) {
  return api_call([&] { fill_box(to, byte, extent, stream, Timing::asynchronous); });
}
