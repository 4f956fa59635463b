// Surface reads and writes with CUDA's meaning: they move bytes, whatever the array's format. HIP's convert
// by format, take no boundary mode, and read a layer number as a mipmap level.
#pragma once

#include "texture.h"

#ifdef __HIP__

extern "C" {
__device__ int __ockl_image_width_3D(crosswarp::Descriptor image);
__device__ int __ockl_image_height_3D(crosswarp::Descriptor image);
__device__ int __ockl_image_depth_3D(crosswarp::Descriptor image);
}

namespace crosswarp {

using Int2 = int __attribute__((ext_vector_type(2)));
using Int4 = int __attribute__((ext_vector_type(4)));

enum class Shape { line, plane, volume, line_layers, plane_layers, cube, cube_layers };

// One row of a surface. Its descriptor keeps the size and format in the same place for every shape.
template <Shape shape>
class SurfaceRow {
 public:
  // The layer of a layered line is its y; that of other shapes, or their face, is z.
  __device__ SurfaceRow(hipSurfaceObject_t surface, hipSurfaceBoundaryMode mode, int y = 0, int z = 0)
      : image_(image_of(surface)), clamps_(mode == hipBoundaryModeClamp), y_(y), z_(z) {
    if (shape != Shape::line && shape != Shape::line_layers && clamps_)
      y_ = clamped(y, __ockl_image_height_3D(image_));
    if (shape == Shape::volume && clamps_) z_ = clamped(z, __ockl_image_depth_3D(image_));
    // HSA's numbers for channel types and orders.
    const int type = __ockl_image_channel_data_type_2D(image_);
    const int order = __ockl_image_channel_order_2D(image_);
    is_half_ = type == 14;
    is_signed_ = type >= 8 && type <= 10;
    channel_bytes_ = type == 8 || type == 11 ? 1 : type == 9 || type == 12 || is_half_ ? 2 : 4;
    texel_bytes_ = channel_bytes_ * (order <= 2 ? 1 : order <= 5 ? 2 : 4);
  }

  template <class T>
  __device__ T read(int x) const {
    T value;
    const int first = place(x, sizeof(T));
    for (int done = 0; done < int(sizeof(T)); done += texel_bytes_) {
      const int at = first + done;
      const Bytes texel = pack(load(texel_at(at))) >> 8 * (at & (texel_bytes_ - 1));
      for (int i = 0; i < texel_bytes_ && done + i < int(sizeof(T)); ++i) {
        reinterpret_cast<unsigned char*>(&value)[done + i] = texel >> 8 * i;
      }
    }
    return value;
  }

  template <class T>
  __device__ void write(T value, int x) const {
    // The hardware stores whole texels, so threads that each wrote part of one would lose data.
    if (int(sizeof(T)) < texel_bytes_) __builtin_trap();
    Bytes bytes = 0;
    __builtin_memcpy(&bytes, &value, sizeof(T));
    const int first = place(x, sizeof(T));
    for (int done = 0; done < int(sizeof(T)); done += texel_bytes_)
      store(texel_at(first + done), unpack(bytes >> 8 * done));
  }

 private:
  using Bytes = unsigned __int128;

  static __device__ int clamped(int index, int size) {
    return index < 0 ? 0 : index < size ? index : size - 1;
  }

  // Outside the surface the hardware reads zeros and drops writes, which also serves for the mode that traps.
  __device__ int place(int x, int size) const {
    return clamps_ ? clamped(x, __ockl_image_width_3D(image_) * texel_bytes_ - size + 1) : x;
  }

  __device__ int texel_at(int byte) const { return byte >> __builtin_ctz(texel_bytes_); }

  __device__ Bytes pack(Float4 channels) const {
    Bytes bytes = 0;
    for (int i = 0; i * channel_bytes_ < texel_bytes_; ++i) {
      const float channel = channels[i];
      const unsigned bits =
          is_half_ ? __builtin_bit_cast(unsigned short, _Float16(channel)) : __float_as_uint(channel);
      bytes |= Bytes(bits & ~0U >> (32 - 8 * channel_bytes_)) << 8 * channel_bytes_ * i;
    }
    return bytes;
  }

  __device__ Float4 unpack(Bytes bytes) const {
    Float4 channels = {};
    const int unused = 32 - 8 * channel_bytes_;
    for (int i = 0; i * channel_bytes_ < texel_bytes_; ++i) {
      const unsigned high = unsigned(bytes >> 8 * channel_bytes_ * i) << unused;
      const unsigned bits = is_signed_ ? unsigned(int(high) >> unused) : high >> unused;
      channels[i] =
          is_half_ ? float(__builtin_bit_cast(_Float16, (unsigned short)bits)) : __uint_as_float(bits);
    }
    return channels;
  }

  __device__ Float4 load(int x) const {
    switch (shape) {
      case Shape::line:
        return __ockl_image_load_1D(image_, x);
      case Shape::plane:
        return __ockl_image_load_2D(image_, Int2{x, y_});
      case Shape::volume:
        return __ockl_image_load_3D(image_, Int4{x, y_, z_, 0});
      case Shape::line_layers:
        return __ockl_image_load_1Da(image_, Int2{x, y_});
      case Shape::plane_layers:
        return __ockl_image_load_2Da(image_, Int4{x, y_, z_, 0});
      case Shape::cube:
        return __ockl_image_load_CM(image_, Int2{x, y_}, z_);
      case Shape::cube_layers:
        return __ockl_image_load_CMa(image_, Int4{x, y_, z_ / 6, 0}, z_ % 6);
    }
  }

  __device__ void store(int x, Float4 texel) const {
    switch (shape) {
      case Shape::line:
        return __ockl_image_store_1D(image_, x, texel);
      case Shape::plane:
        return __ockl_image_store_2D(image_, Int2{x, y_}, texel);
      case Shape::volume:
        return __ockl_image_store_3D(image_, Int4{x, y_, z_, 0}, texel);
      case Shape::line_layers:
        return __ockl_image_store_1Da(image_, Int2{x, y_}, texel);
      case Shape::plane_layers:
        return __ockl_image_store_2Da(image_, Int4{x, y_, z_, 0}, texel);
      case Shape::cube:
        return __ockl_image_store_CM(image_, Int2{x, y_}, z_, texel);
      case Shape::cube_layers:
        return __ockl_image_store_CMa(image_, Int4{x, y_, z_ / 6, 0}, z_ % 6, texel);
    }
  }

  Descriptor image_;
  bool clamps_, is_half_, is_signed_;
  int y_, z_, channel_bytes_, texel_bytes_;
};

}  // namespace crosswarp

// `parameters` and `arguments` are the coordinates after x, in parentheses, each after a comma.
#define CW_UNWRAP(...) __VA_ARGS__
#define CW_DEFINE_SURFACE(name, shape, parameters, arguments)                                            \
  template <class T>                                                                                     \
  __device__ __hip_img_chk__ T surf##name##read(hipSurfaceObject_t surface, int x CW_UNWRAP parameters,  \
                                                hipSurfaceBoundaryMode mode = hipBoundaryModeTrap) {     \
    return crosswarp::SurfaceRow<crosswarp::Shape::shape>(surface, mode CW_UNWRAP arguments).read<T>(x); \
  }                                                                                                      \
  template <class T>                                                                                     \
  CW_PREFER __device__ __hip_img_chk__ void surf##name##read(                                            \
      T* value, hipSurfaceObject_t surface, int x CW_UNWRAP parameters,                                  \
      hipSurfaceBoundaryMode mode = hipBoundaryModeTrap) {                                               \
    *value = surf##name##read<T>(surface, x CW_UNWRAP arguments, mode);                                  \
  }                                                                                                      \
  template <class T>                                                                                     \
  CW_PREFER __device__ __hip_img_chk__ void surf##name##write(                                           \
      T value, hipSurfaceObject_t surface, int x CW_UNWRAP parameters,                                   \
      hipSurfaceBoundaryMode mode = hipBoundaryModeTrap) {                                               \
    crosswarp::SurfaceRow<crosswarp::Shape::shape>(surface, mode CW_UNWRAP arguments).write(value, x);   \
  }

CW_DEFINE_SURFACE(1D, line, (), ())
CW_DEFINE_SURFACE(2D, plane, (, int y), (, y))
CW_DEFINE_SURFACE(3D, volume, (, int y, int z), (, y, z))
CW_DEFINE_SURFACE(1DLayered, line_layers, (, int layer), (, layer))
CW_DEFINE_SURFACE(2DLayered, plane_layers, (, int y, int layer), (, y, layer))
CW_DEFINE_SURFACE(Cubemap, cube, (, int y, int face), (, y, face))
CW_DEFINE_SURFACE(CubemapLayered, cube_layers, (, int y, int layer_face), (, y, layer_face))

#undef CW_DEFINE_SURFACE
#undef CW_UNWRAP

#endif
