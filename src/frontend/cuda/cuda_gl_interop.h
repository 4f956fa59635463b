// Shares OpenGL's buffers and images with kernels.
#pragma once

#if __has_include(<GL/gl.h>)
#include <GL/gl.h>
#endif

#include "cuda_runtime_api.h"

enum cudaGLDeviceList { cudaGLDeviceListAll = 1, cudaGLDeviceListCurrentFrame, cudaGLDeviceListNextFrame };

CW_BEGIN_C

cudaError_t cudaGLGetDevices(unsigned*, int*, unsigned, enum cudaGLDeviceList);
cudaError_t cudaGLSetGLDevice(int);
cudaError_t cudaGraphicsGLRegisterBuffer(struct cudaGraphicsResource**, unsigned, unsigned);
cudaError_t cudaGraphicsGLRegisterImage(struct cudaGraphicsResource**, unsigned, unsigned, unsigned);
cudaError_t cudaGLRegisterBufferObject(unsigned);
cudaError_t cudaGLUnregisterBufferObject(unsigned);
cudaError_t cudaGLMapBufferObject(void**, unsigned);
cudaError_t cudaGLUnmapBufferObject(unsigned);

CW_END_C
