// The marks on the library's functions. The library is plain C++14, except where crosswarp parses it as CUDA
// (CW_LOWERING) and where HIP compiles it.
#pragma once

#if defined(CW_LOWERING) || defined(__HIP__)
#define CW_DEVICE __attribute__((device)) inline
#define CW_HOST_DEVICE __attribute__((host, device)) inline
#elif defined(__cplusplus)
#define CW_DEVICE inline
#define CW_HOST_DEVICE inline
#else
#define CW_HOST_DEVICE static inline
#endif

// For a function that has one of CUDA's names and is no template there.
#if defined(CW_LOWERING) || !defined(__cplusplus)
#define CW_DEVICE_API CW_DEVICE
#define CW_HOST_DEVICE_API CW_HOST_DEVICE
#elif defined(__HIP__)
// Wins over HIP's function of the same signature.
#define CW_DEVICE_API __attribute__((enable_if(true, ""))) CW_DEVICE
#define CW_HOST_DEVICE_API __attribute__((enable_if(true, ""))) CW_HOST_DEVICE
#else
// As a template, it yields to a function of the same signature in the program or in the C library.
#define CW_DEVICE_API     \
  template <class = void> \
  inline
#define CW_HOST_DEVICE_API CW_DEVICE_API
#endif

// A default argument that CUDA's declaration already has, where there is one.
#ifdef CW_LOWERING
#define CW_OR(value)
#else
#define CW_OR(value) = value
#endif
