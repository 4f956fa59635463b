#include "transfer.hpp"

#include <cstring>

#include "array.hpp"
#include "memory.hpp"

namespace crosswarp::simulator {
namespace {

bool is_empty(const hipExtent& size) { return size.width == 0 || size.height == 0 || size.depth == 0; }

void require_rows(const Rows& rows, const hipExtent& size, bool on_device) {
  require(size.width <= rows.pitch || size.height * size.depth == 1, hipErrorInvalidPitchValue);
  require_range(rows.start, (size.height - 1) * rows.pitch + (size.depth - 1) * rows.slice_pitch + size.width,
                on_device);
}

Rows rows_at(const hipPitchedPtr& memory, const hipPos& position) {
  Rows rows(memory.ptr, memory.pitch, memory.ysize);
  require(memory.ptr != nullptr);
  rows.start = rows.row(position.y, position.z) + position.x;
  return rows;
}

hipPitchedPtr pitched(const Rows& rows, const hipExtent& size) {
  if (rows.pitch == 0) return {rows.start, size.width, size.width, 1};
  return {rows.start, rows.pitch, size.width, std::max(size.height, rows.slice_pitch / rows.pitch)};
}

Work fill_elements(void* to, unsigned value, std::size_t value_size, std::size_t count) {
  return fill_work({to, 0}, {count * value_size, 1, 1}, value, value_size);
}

void require_direction(hipMemcpyKind kind, hipMemcpyKind usual) {
  require(kind == usual || kind == hipMemcpyDeviceToDevice || kind == hipMemcpyDefault,
          hipErrorInvalidMemcpyDirection);
}

Work copy_to_symbol(const void* symbol, const void* from, std::size_t size, std::size_t offset,
                    hipMemcpyKind kind) {
  require_direction(kind, hipMemcpyHostToDevice);
  return copy_work(symbol_range(symbol, offset, size), from, size, kind);
}

Work copy_from_symbol(void* to, const void* symbol, std::size_t size, std::size_t offset,
                      hipMemcpyKind kind) {
  require_direction(kind, hipMemcpyDeviceToHost);
  return copy_work(to, symbol_range(symbol, offset, size), size, kind);
}

}  // namespace

Work copy_work(const Rows& to, const Rows& from, hipExtent size, hipMemcpyKind kind) {
  require(kind <= hipMemcpyDefault || kind == hipMemcpyDeviceToDeviceNoCU, hipErrorInvalidMemcpyDirection);
  if (is_empty(size)) return {hipGraphNodeTypeMemcpy};
  // As in HIP, the pointers decide the direction.
  require_rows(to, size, false);
  require_rows(from, size, false);
  const auto move = [=] {
    for (std::size_t z = 0; z < size.depth; ++z) {
      for (std::size_t y = 0; y < size.height; ++y) std::memmove(to.row(y, z), from.row(y, z), size.width);
    }
  };
  hipMemcpy3DParms copy{};
  copy.dstPtr = pitched(to, size);
  copy.srcPtr = pitched(from, size);
  copy.extent = size;
  copy.kind = kind;
  return Work{hipGraphNodeTypeMemcpy, move}.described_by(copy);
}

Work copy_work(void* to, const void* from, std::size_t size, hipMemcpyKind kind) {
  return copy_work({to, 0}, {from, 0}, {size, 1, 1}, kind);
}

Work copy_work(const hipMemcpy3DParms& copy) {
  require((copy.srcArray == nullptr) != (copy.srcPtr.ptr == nullptr) &&
          (copy.dstArray == nullptr) != (copy.dstPtr.ptr == nullptr));
  // Where there is an array, the width and the array's own position count its elements.
  hipArray_t array = copy.srcArray != nullptr ? copy.srcArray : copy.dstArray;
  const std::size_t unit = array != nullptr ? Arrays::get(array).image.texel_bytes() : 1;
  const hipExtent size{copy.extent.width * unit, copy.extent.height, copy.extent.depth};
  const auto end = [&](hipArray_t end_array, const hipPitchedPtr& memory, const hipPos& at) {
    return end_array != nullptr ? array_rows(end_array, {at.x * unit, at.y, at.z}, size)
                                : rows_at(memory, at);
  };
  return copy_work(end(copy.dstArray, copy.dstPtr, copy.dstPos), end(copy.srcArray, copy.srcPtr, copy.srcPos),
                   size, copy.kind)
      .described_by(copy);
}

Work fill_work(const Rows& to, hipExtent size, unsigned value, std::size_t value_size) {
  if (is_empty(size)) return {hipGraphNodeTypeMemset};
  require_rows(to, size, true);
  const auto fill = [=] {
    for (std::size_t row = 0; row < size.height * size.depth; ++row) {
      char* start = to.row(row % size.height, row / size.height);
      std::memcpy(start, &value, value_size);
      for (std::size_t done = value_size; done < size.width; done *= 2) {
        std::memcpy(start + done, start, std::min(done, size.width - done));
      }
    }
  };
  return Work{hipGraphNodeTypeMemset, fill}.described_by(hipMemsetParams{
      to.start, static_cast<unsigned>(value_size), size.height, to.pitch, value, size.width / value_size});
}

char* symbol_range(const void* symbol, std::size_t offset, std::size_t size) {
  const Region storage = symbol_storage(symbol);
  require(offset <= storage.size && size <= storage.size - offset);
  return storage.address + offset;
}

}  // namespace crosswarp::simulator

using HostSource = std::conditional_t<(HIP_VERSION_MAJOR < 7), void*, const void*>;

CW_DEFINE_TRANSFER(hipMemcpy, copy_work(to, from, size, kind), void* to, const void* from, size_t size,
                   hipMemcpyKind kind)
CW_DEFINE_TRANSFER(hipMemcpyHtoD, copy_work(to, from, size, hipMemcpyHostToDevice), hipDeviceptr_t to,
                   HostSource from, size_t size)
CW_DEFINE_TRANSFER(hipMemcpyDtoH, copy_work(to, from, size, hipMemcpyDeviceToHost), void* to,
                   hipDeviceptr_t from, size_t size)
CW_DEFINE_TRANSFER(hipMemcpyDtoD, copy_work(to, from, size, hipMemcpyDeviceToDevice), hipDeviceptr_t to,
                   hipDeviceptr_t from, size_t size)
CW_DEFINE_TRANSFER(hipMemcpyPeer,
                   (require_device(to_device), require_device(from_device),
                    copy_work(to, from, size, hipMemcpyDefault)),
                   void* to, int to_device, const void* from, int from_device, size_t size)
CW_DEFINE_TRANSFER(hipMemcpyToSymbol, copy_to_symbol(symbol, from, size, offset, kind), const void* symbol,
                   const void* from, size_t size, size_t offset, hipMemcpyKind kind)
CW_DEFINE_TRANSFER(hipMemcpyFromSymbol, copy_from_symbol(to, symbol, size, offset, kind), void* to,
                   const void* symbol, size_t size, size_t offset, hipMemcpyKind kind)
CW_DEFINE_TRANSFER(hipMemcpy2D, copy_work({to, to_pitch}, {from, from_pitch}, {width, height, 1}, kind),
                   void* to, size_t to_pitch, const void* from, size_t from_pitch, size_t width,
                   size_t height, hipMemcpyKind kind)
CW_DEFINE_TRANSFER(hipMemcpy3D, copy_work(required(copy)), const hipMemcpy3DParms* copy)

CW_DEFINE_TRANSFER(hipMemset, fill_elements(to, value, 1, size), void* to, int value, size_t size)
CW_DEFINE_TRANSFER(hipMemsetD8, fill_elements(to, value, 1, count), hipDeviceptr_t to, unsigned char value,
                   size_t count)
CW_DEFINE_TRANSFER(hipMemsetD16, fill_elements(to, value, 2, count), hipDeviceptr_t to, unsigned short value,
                   size_t count)
CW_DEFINE_TRANSFER(hipMemsetD32, fill_elements(to, value, 4, count), hipDeviceptr_t to, int value,
                   size_t count)
CW_DEFINE_TRANSFER(hipMemset2D, fill_work({to, pitch}, {width, height, 1}, value), void* to, size_t pitch,
                   int value, size_t width, size_t height)
CW_DEFINE_TRANSFER(hipMemset3D, fill_work(rows_at(to, {}), size, value), hipPitchedPtr to, int value,
                   hipExtent size)

hipError_t hipMemcpyWithStream(void* to, const void* from, size_t size, hipMemcpyKind kind,
                               hipStream_t stream) {
  const hipError_t error = hipStreamSynchronize(stream);
  return error != hipSuccess ? error : hipMemcpy(to, from, size, kind);
}
