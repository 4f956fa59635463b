// Reads and writes of surface objects in device code. The x coordinate counts bytes.
#pragma once

#include "../driver_types.h"

#define CW_SURFACE(shape, ...)                                                       \
  template <class T>                                                                 \
  __device__ T surf##shape##read(cudaSurfaceObject_t, __VA_ARGS__,                   \
                                 cudaSurfaceBoundaryMode = cudaBoundaryModeTrap);    \
  template <class T>                                                                 \
  __device__ void surf##shape##read(T*, cudaSurfaceObject_t, __VA_ARGS__,            \
                                    cudaSurfaceBoundaryMode = cudaBoundaryModeTrap); \
  template <class T>                                                                 \
  __device__ void surf##shape##write(T, cudaSurfaceObject_t, __VA_ARGS__,            \
                                     cudaSurfaceBoundaryMode = cudaBoundaryModeTrap)

CW_SURFACE(1D, int);
CW_SURFACE(2D, int, int);
CW_SURFACE(3D, int, int, int);
CW_SURFACE(1DLayered, int, int);
CW_SURFACE(2DLayered, int, int, int);
CW_SURFACE(Cubemap, int, int, int);
CW_SURFACE(CubemapLayered, int, int, int);

#undef CW_SURFACE
