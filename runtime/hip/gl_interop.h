// Stands for cuda_gl_interop.h.
#pragma once

#if __has_include(<GL/gl.h>)
#include <GL/gl.h>
#endif

#include "runtime.h"

// This needs HIP's runtime to be declared first.
#include <hip/hip_gl_interop.h>
