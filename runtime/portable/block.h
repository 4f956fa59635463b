// Barriers and fences, clocks, and the functions that pause or stop a thread.
#pragma once

#include "primitives.h"

// In CUDA's own syntax this is built into Clang.
#ifndef CW_LOWERING
CW_DEVICE_API void __syncthreads() { cw::barrier(); }
#endif

CW_DEVICE_API int __syncthreads_count(int predicate) { return cw::barrier_count(predicate); }
CW_DEVICE_API int __syncthreads_and(int predicate) { return cw::barrier_count(!predicate) == 0; }
CW_DEVICE_API int __syncthreads_or(int predicate) { return cw::barrier_count(predicate) != 0; }

CW_DEVICE_API void __threadfence_block() { return cw::fence_block(); }
CW_DEVICE_API void __threadfence() { return cw::fence_device(); }
CW_DEVICE_API void __threadfence_system() { return cw::fence_system(); }

CW_DEVICE_API long long clock64() { return cw::clock(); }

// CUDA lets a sleep be as short as nothing. A loop that sleeps while it waits must see memory change.
CW_DEVICE_API void __nanosleep(unsigned /*nanoseconds*/) { return cw::fence_block(); }

// A kernel starts only when the one before it in the stream has ended, so there is nothing to wait for.
CW_DEVICE_API void cudaGridDependencySynchronize() {}
CW_DEVICE_API void cudaTriggerProgrammaticLaunchCompletion() {}

CW_DEVICE_API void __trap() { cw::trap(); }
CW_DEVICE_API void __brkpt() { return cw::trap(); }
