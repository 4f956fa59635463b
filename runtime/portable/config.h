// The marks on the library's functions. The library is plain C++14, except where crosswarp parses it as CUDA
// (CW_LOWERING) and where HIP compiles it.
#pragma once

#if defined(CW_LOWERING)
#define CW_DEVICE __attribute__((device)) inline
#define CW_HOST_DEVICE __attribute__((host, device)) inline
#elif defined(__HIP__)
#define CW_DEVICE __attribute__((device, always_inline)) inline
#define CW_HOST_DEVICE __attribute__((host, device, always_inline)) inline
#elif defined(__cplusplus)
#define CW_DEVICE inline
#define CW_HOST_DEVICE inline
#else
#define CW_HOST_DEVICE static inline
#endif

// For a function that has one of CUDA's names and is no template there.
#if defined(CW_LOWERING) || !defined(__cplusplus)
#define CW_API_OVERLOAD
#elif defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)
// Wins over HIP's function of the same signature.
#define CW_API_OVERLOAD __attribute__((enable_if(true, "")))
#else
// As a template, it yields to a function of the same signature in the program or in the C library.
#define CW_API_OVERLOAD template <class = void>
#endif
#define CW_DEVICE_API CW_API_OVERLOAD CW_DEVICE
#define CW_HOST_DEVICE_API CW_API_OVERLOAD CW_HOST_DEVICE

// For one that the C library declares too, for the host alone. In SYCL no side is marked, so ours must win.
#ifdef SYCL_LANGUAGE_VERSION
#define CW_OVER_LIBC __attribute__((enable_if(true, "")))
#else
#define CW_OVER_LIBC CW_API_OVERLOAD
#endif

// A default argument that CUDA's declaration already has, where there is one.
#ifdef CW_LOWERING
#define CW_OR(value)
#else
#define CW_OR(value) = value
#endif

#ifdef __clang__
#define CW_UNROLL _Pragma("unroll")
#else
#define CW_UNROLL
#endif

// Marks a shuffle's argument, which only the lanes being read need to have set.
#if __has_attribute(maybe_undef)
#define CW_MAYBE_UNSET __attribute__((maybe_undef))
#else
#define CW_MAYBE_UNSET
#endif
