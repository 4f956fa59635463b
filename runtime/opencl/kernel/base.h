// What the OpenCL C headers share. They define, as cw_name, the operations that OpenCL lacks or does
// differently from CUDA. Names that start with cw__ are their own.
#ifndef CROSSWARP_KERNEL_BASE_H
#define CROSSWARP_KERNEL_BASE_H

// NVIDIA's OpenCL has no sub-groups, but it shares nvcc's back end, so PTX reaches all of the hardware.
#ifdef __NV_CL_C_VERSION
#define CW_NVIDIA 1
#else
#define CW_NVIDIA 0
#endif

#if defined(cl_khr_fp64) || defined(__opencl_c_fp64)
#define CW_HAS_DOUBLE 1
#else
#define CW_HAS_DOUBLE 0
#endif

// OpenCL's own cannot be the initial values of a table, and its NaN has other bits than C's.
#undef INFINITY
#define INFINITY __builtin_inff()
#undef NAN
#define NAN __builtin_nanf("")

#define CW_INLINE inline __attribute__((always_inline))
#define CW_NOINLINE __attribute__((noinline))
#define CW_FUNCTION static inline __attribute__((always_inline, overloadable))

#define CW_BLOCK_MEMORY (CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE)

#endif
