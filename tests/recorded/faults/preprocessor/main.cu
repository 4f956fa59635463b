// The port must take the arms that nvcc takes, and translate those that it does not.
#include <stdio.h>
#ifdef _WIN32
#include <windows.h>
#endif
#include "checks.h"

#define FETCH(host, device) (cudaDeviceSynchronize(), cudaMemcpy(host, device, sizeof(host), cudaMemcpyDeviceToHost))
#define CALL(name) cuda##name
#define DIRECTION(from, to) cudaMemcpy##from##To##to

#ifdef WIDE
typedef double real;
__device__ real scale(real x) { return x * 1000; }
#else
typedef float real;
__device__ real scale(real x) { return x * 10; }
#endif

#if defined(__HIPCC__) || defined(__HIP_PLATFORM_AMD__)
#define LANES 64
#else
#define LANES 32
#endif

EVERYWHERE int generation()
{
#if !defined(__CUDA_ARCH__)
    return 0;
#elif __CUDA_ARCH__ >= 700
    return 7;
#else
    return 3;
#endif
}

// The first arm has a PTX instruction that only NVIDIA has.
__device__ unsigned one()
{
#if __CUDA_ARCH__ >= 700
    unsigned value;
    asm volatile("pmevent 1; mov.u32 %0, 1;" : "=r"(value));
    return value;
#else
    return 1;
#endif
}

__global__ void report(int *out)
{
    out[0] = int(scale(1.5f));
    out[1] = generation();
    out[2] = one();
#if CUDART_VERSION >= 9000
    out[3] = __popc(__ballot_sync(1u, 1));
#else
    out[3] = -1;
#endif
}

int main()
{
    int host[4] = {0}, *device;
    cudaDeviceProp properties;
    CALL(Malloc)(&device, sizeof(host));
    CALL(GetDeviceProperties)(&properties, 0);
    CALL(Memcpy)(device, host, sizeof(host), DIRECTION(Host, Device));
#ifdef WIDE
    report<<<1, 2>>>(device);
#else
    report<<<1, 1>>>(device);
#endif
    printf("fetched %d\n", succeeded(FETCH(host, device)));
    printf("scale %d, device generation %d, host generation %d\n", host[0], host[1], generation());
    printf("portable arm %d, modern arm %d\n", host[2], host[3]);
    printf("has device %d, lanes %d, warp size %d\n", device_count() > 0, LANES, properties.warpSize);
#if defined(__NVCC__) && __CUDACC_VER_MAJOR__ >= 11
    puts("a recent nvcc");
#endif
    return 0;
}
