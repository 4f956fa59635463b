// Texture fetches in device code, from texture objects and from texture references.
#pragma once

#include "runtime_templates.h"

namespace __crosswarp {

// What a fetch from a texture reference returns.
template <class T, cudaTextureReadMode Mode, class = void>
struct Texel {
  using type = T;
};
template <class T>
struct Texel<T, cudaReadModeNormalizedFloat> {
  static float1 of(char1), of(uchar1), of(short1), of(ushort1);
  static float2 of(char2), of(uchar2), of(short2), of(ushort2);
  static float4 of(char4), of(uchar4), of(short4), of(ushort4);
  static float of(int);
  using type = decltype(of(T()));
};

}  // namespace __crosswarp

#define CW_OBJECT_FETCH(name, ...)                     \
  template <class T>                                   \
  __device__ T name(cudaTextureObject_t, __VA_ARGS__); \
  template <class T>                                   \
  __device__ void name(T*, cudaTextureObject_t, __VA_ARGS__)
#define CW_FETCH(name, ...)                               \
  CW_OBJECT_FETCH(name, __VA_ARGS__);                     \
  template <class T, int Shape, cudaTextureReadMode Mode> \
  __device__ typename __crosswarp::Texel<T, Mode>::type name(__cwtex<T, Shape, Mode>, __VA_ARGS__)

CW_FETCH(tex1Dfetch, int);
CW_FETCH(tex1D, float);
CW_FETCH(tex2D, float, float);
CW_FETCH(tex3D, float, float, float);
CW_FETCH(tex1DLayered, float, int);
CW_FETCH(tex2DLayered, float, float, int);
CW_FETCH(texCubemap, float, float, float);
CW_FETCH(texCubemapLayered, float, float, float, int);
CW_FETCH(tex1DLod, float, float);
CW_FETCH(tex2DLod, float, float, float);
CW_FETCH(tex3DLod, float, float, float, float);
CW_FETCH(tex1DLayeredLod, float, int, float);
CW_FETCH(tex2DLayeredLod, float, float, int, float);
CW_FETCH(texCubemapLod, float, float, float, float);
CW_FETCH(texCubemapLayeredLod, float, float, float, int, float);
CW_FETCH(tex1DGrad, float, float, float);
CW_FETCH(tex2DGrad, float, float, float2, float2);
CW_FETCH(tex3DGrad, float, float, float, float4, float4);
CW_FETCH(tex1DLayeredGrad, float, int, float, float);
CW_FETCH(tex2DLayeredGrad, float, float, int, float2, float2);
CW_FETCH(texCubemapGrad, float, float, float, float4, float4);
CW_FETCH(texCubemapLayeredGrad, float, float, float, int, float4, float4);
CW_OBJECT_FETCH(tex2Dgather, float, float, int = 0);

#undef CW_FETCH
#undef CW_OBJECT_FETCH
