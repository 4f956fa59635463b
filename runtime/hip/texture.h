// The texture fetches that HIP computes differently.
#pragma once

#include "base.h"

#ifdef __HIP__

namespace crosswarp {

// The operands of the device library's image functions.
using Float2 = float __attribute__((ext_vector_type(2)));
using Float4 = float __attribute__((ext_vector_type(4)));
using Descriptor = unsigned __attribute__((address_space(4)))*;

__device__ inline Descriptor image_of(const void* object) { return (Descriptor)object; }
__device__ inline Descriptor sampler_of(const void* object) {
  return image_of(object) + HIP_SAMPLER_OBJECT_OFFSET_DWORD;
}

}  // namespace crosswarp

// HIP numbers the components from 1, so that CUDA's default of 0 would gather alpha.
template <class T>
CW_PREFER __device__ __hip_img_chk__ T tex2Dgather(hipTextureObject_t object, float x, float y,
                                                   int component = 0) {
  const crosswarp::Descriptor image = crosswarp::image_of(object);
  const crosswarp::Descriptor sampler = crosswarp::sampler_of(object);
  const crosswarp::Float2 at = {x, y};
  return __hipMapFrom<T>(component == 0   ? __ockl_image_gather4r_2D(image, sampler, at)
                         : component == 1 ? __ockl_image_gather4g_2D(image, sampler, at)
                         : component == 2 ? __ockl_image_gather4b_2D(image, sampler, at)
                                          : __ockl_image_gather4a_2D(image, sampler, at));
}

// HIP ignores the level of detail of a layered texture.

template <class T>
CW_PREFER __device__ __hip_img_chk__ T tex1DLayeredLod(hipTextureObject_t object, float x, int layer,
                                                       float level) {
  return __hipMapFrom<T>(__ockl_image_sample_lod_1Da(
      crosswarp::image_of(object), crosswarp::sampler_of(object), crosswarp::Float2{x, float(layer)}, level));
}

template <class T>
CW_PREFER __device__ __hip_img_chk__ T tex2DLayeredLod(hipTextureObject_t object, float x, float y, int layer,
                                                       float level) {
  return __hipMapFrom<T>(__ockl_image_sample_lod_2Da(crosswarp::image_of(object),
                                                     crosswarp::sampler_of(object),
                                                     crosswarp::Float4{x, y, float(layer), 0}, level));
}

template <class T, hipTextureReadMode Mode>
CW_PREFER __device__ __hip_img_chk__ auto tex1DLayeredLod(texture<T, hipTextureType1DLayered, Mode> reference,
                                                          float x, int layer, float level) {
  return tex1DLayeredLod<__hip_tex_ret_t<T, Mode>>(reference.textureObject, x, layer, level);
}

template <class T, hipTextureReadMode Mode>
CW_PREFER __device__ __hip_img_chk__ auto tex2DLayeredLod(texture<T, hipTextureType2DLayered, Mode> reference,
                                                          float x, float y, int layer, float level) {
  return tex2DLayeredLod<__hip_tex_ret_t<T, Mode>>(reference.textureObject, x, y, layer, level);
}

// The forms that return through a pointer. HIP's call one of the above, or the wrong function altogether.

template <class T>
CW_PREFER __device__ __hip_img_chk__ void tex2Dgather(T* texel, hipTextureObject_t object, float x, float y,
                                                      int component = 0) {
  *texel = tex2Dgather<T>(object, x, y, component);
}

template <class T>
CW_PREFER __device__ __hip_img_chk__ void tex2DLayered(T* texel, hipTextureObject_t object, float x, float y,
                                                       int layer) {
  *texel = tex2DLayered<T>(object, x, y, layer);
}

template <class T>
CW_PREFER __device__ __hip_img_chk__ void tex1DLayeredLod(T* texel, hipTextureObject_t object, float x,
                                                          int layer, float level) {
  *texel = tex1DLayeredLod<T>(object, x, layer, level);
}

template <class T>
CW_PREFER __device__ __hip_img_chk__ void tex2DLayeredLod(T* texel, hipTextureObject_t object, float x,
                                                          float y, int layer, float level) {
  *texel = tex2DLayeredLod<T>(object, x, y, layer, level);
}

#endif
