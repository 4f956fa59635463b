// What nvcc predefines, under names that HIP's own headers do not react to.
#pragma once

// The CUDA release whose API the port follows: 13.0.
#define CW_CUDA_RELEASE 13000

#ifdef __HIPCC__
#define CW_CUDACC_VER_MAJOR 13
#define CW_CUDACC_VER_MINOR 0
#define CW_CUDACC_VER_BUILD 88
#endif

// Stands for __CUDA_ARCH__: defined in device code only. The build sets the value where CUDA's build did.
#ifndef CW_CUDA_ARCH_LIST
#define CW_CUDA_ARCH_LIST 800
#endif
#ifdef __HIP_DEVICE_COMPILE__
#define CW_CUDA_ARCH CW_CUDA_ARCH_LIST
#endif

// Makes a function win over one of HIP's that fits a call equally well, even one with the same signature.
// Every declaration of the function needs it.
#define CW_PREFER __attribute__((enable_if(true, "")))

// Gives a vector member CUDA's alignment. HIP aligns double4 to 32 bytes, not 16, and in C any vector as its
// components.
#define CW_ALIGN(bytes) __attribute__((packed, aligned(bytes)))

// A __shared__ variable of the type name_type, whose constructor does not run.
#define CW_SHARED(name)                                                            \
  alignas(name##_type) __shared__ unsigned char name##_bytes[sizeof(name##_type)]; \
  name##_type& name = reinterpret_cast<name##_type&>(name##_bytes)

// With relocatable device code, Clang 19 loses a static device variable that a kernel uses before the host
// does.
#define CW_USED_BY_HOST(name) \
  __attribute__((used)) static const void* name##_on_host() { return (const void*)&name; }
