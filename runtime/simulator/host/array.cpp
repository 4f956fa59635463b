#include "array.hpp"

#include "memory.hpp"

namespace crosswarp::simulator {
namespace {

constexpr std::size_t max_array_size = 16384;

/// The older calls treat an array as one run of bytes.
char* array_bytes(hipArray_const_t array, std::size_t x, std::size_t y) {
  return array_rows(array, {x, y, 0}, {0, 1, 1}).start;
}

Rows array_area(hipArray_const_t array, std::size_t x, std::size_t y, std::size_t width, std::size_t height) {
  return array_rows(array, {x, y, 0}, {width, height, 1});
}

}  // namespace

Image image_with_format(const hipChannelFormatDesc& format) {
  Image image;
  for (const int bits : {format.x, format.y, format.z, format.w}) {
    require(bits == 0 || bits == format.x);
    image.channels += bits != 0 ? 1 : 0;
  }
  const bool is_real = format.f == hipChannelFormatKindFloat;
  require(image.channels != 3 && format.f != hipChannelFormatKindNone &&
          (format.x == 32 || format.x == 16 || (format.x == 8 && !is_real)));
  image.channel_bytes = format.x / 8;
  if (!is_real)
    image.kind =
        format.f == hipChannelFormatKindSigned ? ChannelKind::signed_integer : ChannelKind::unsigned_integer;
  return image;
}

Rows array_rows(hipArray_const_t array, hipPos corner, hipExtent size) {
  const Image& image = Arrays::get(array).image;
  const std::size_t height = image.size[1];
  const std::size_t depth = image.size[2];
  require(corner.x + size.width <= image.pitch && corner.y + size.height <= height &&
          corner.z + size.depth <= depth);
  Rows rows(image.data, image.pitch, height);
  rows.start = rows.row(corner.y, corner.z) + corner.x;
  return rows;
}

}  // namespace crosswarp::simulator

hipChannelFormatDesc hipCreateChannelDesc(int x, int y, int z, int w, hipChannelFormatKind kind) {
  return {x, y, z, w, kind};
}

hipError_t hipMalloc3DArray(hipArray_t* array, const hipChannelFormatDesc* format, hipExtent extent,
                            unsigned flags) {
  return api([&] {
    require(array != nullptr && extent.width != 0);
    Image image = image_with_format(required(format));
    const std::size_t sizes[] = {extent.width, extent.height, extent.depth};
    for (int axis = 0; axis < 3; ++axis) {
      require(sizes[axis] <= max_array_size);
      image.size[axis] = std::max(static_cast<int>(sizes[axis]), 1);
    }
    image.pitch = extent.width * image.texel_bytes();
    image.data = static_cast<char*>(allocate(image.pitch * image.size[1] * image.size[2], Storage::device));
    *(*array = Arrays::create()) = {image, *format, extent, flags};
  });
}

hipError_t hipMallocArray(hipArray_t* array, const hipChannelFormatDesc* format, size_t width, size_t height,
                          unsigned flags) {
  return hipMalloc3DArray(array, format, {width, height, 0}, flags);
}

hipError_t hipFreeArray(hipArray_t array) {
  return api([&] {
    release(Arrays::get(array).image.data);
    Arrays::destroy(array);
  });
}

hipError_t hipArrayGetInfo(hipChannelFormatDesc* format, hipExtent* extent, unsigned* flags,
                           hipArray_t handle) {
  return api([&] {
    const hipArray& array = Arrays::get(handle);
    if (format != nullptr) *format = array.format;
    if (extent != nullptr) *extent = array.extent;
    if (flags != nullptr) *flags = array.flags;
  });
}

hipError_t hipGetChannelDesc(hipChannelFormatDesc* format, hipArray_const_t array) {
  return api([&] { required(format) = Arrays::get(array).format; });
}

CW_DEFINE_TRANSFER(hipMemcpy2DToArray,
                   copy_work(array_area(to, x, y, width, height), {from, pitch}, {width, height, 1}, kind),
                   hipArray_t to, size_t x, size_t y, const void* from, size_t pitch, size_t width,
                   size_t height, hipMemcpyKind kind)
CW_DEFINE_TRANSFER(hipMemcpy2DFromArray,
                   copy_work({to, pitch}, array_area(from, x, y, width, height), {width, height, 1}, kind),
                   void* to, size_t pitch, hipArray_const_t from, size_t x, size_t y, size_t width,
                   size_t height, hipMemcpyKind kind)

hipError_t hipMemcpy2DArrayToArray(hipArray_t to, size_t to_x, size_t to_y, hipArray_const_t from,
                                   size_t from_x, size_t from_y, size_t width, size_t height,
                                   hipMemcpyKind kind) {
  return api([&] {
    submit_and_wait(copy_work(array_area(to, to_x, to_y, width, height),
                              array_area(from, from_x, from_y, width, height), {width, height, 1}, kind));
  });
}

hipError_t hipMemcpyToArray(hipArray_t to, size_t x, size_t y, const void* from, size_t size,
                            hipMemcpyKind kind) {
  return api([&] { submit_and_wait(copy_work(array_bytes(to, x, y), from, size, kind)); });
}

hipError_t hipMemcpyFromArray(void* to, hipArray_const_t from, size_t x, size_t y, size_t size,
                              hipMemcpyKind kind) {
  return api([&] { submit_and_wait(copy_work(to, array_bytes(from, x, y), size, kind)); });
}
