// The user's own names beside CUDA's and HIP's. No CUDA header is included: nvcc implies it.
#include <stdio.h>

typedef unsigned short uchar;  // HIP has a type of this name
struct Config {
    int warpSize;
    int doubled() const { return 2 * warpSize; }
};
enum cudaColour { cudaRed = 3, cudaBlue };
static int cudaCheckCount = 0;

static void cudaCheck(cudaError_t status) { cudaCheckCount += status == cudaSuccess; }
static cudaError_t cudaMalloc(Config *config) { return config->warpSize = 5, cudaSuccess; }

namespace cuda {
int cudaFree(int amount) { return amount + 1; }
}  // namespace cuda

// CUDA has none of these, HIP has them all, and each does something that HIP's does not.
__device__ float atomicMax(float *address, float value) { return *address = value + 0.5f; }
__device__ double atomicMin(double *address, double value) { return *address = -value; }
template <typename T> __device__ T powi(T base, int exponent) { return base + exponent; }
__device__ unsigned __lane_id() { return 77; }

__host__ __device__ float4 min(float4 a, float4 b) { return a.x < b.x ? a : b; }
__host__ __device__ short min(short a, short b) { return a + b; }
__device__ int2 __shfl_down_sync(unsigned mask, int2 v, int delta)
{
    return make_int2(__shfl_down_sync(mask, v.x, delta), __shfl_down_sync(mask, v.y, delta));
}

__managed__ float highest;
__managed__ double lowest;
__managed__ int values[8];

__global__ void kernel(Config config)
{
    const int2 moved = __shfl_down_sync(~0u, make_int2(threadIdx.x, -threadIdx.x), 16);
    if (threadIdx.x != 20) return;
    atomicMax(&highest, 2.0f);
    atomicMin(&lowest, 3.0);
    // Keywords of other GPU languages.
    int local = config.warpSize, global = warpSize, match = moved.x, fn = moved.y;
    {
        const int warpSize = 7;
        values[0] = warpSize * 10000 + global * 100 + local;
    }
    values[1] = match - fn;
    values[2] = int(powi(2.0, 5));
    values[3] = __lane_id();
    values[4] = min(short(3), short(4)) * 10 + min(3, 4);
    values[5] = int(min(make_float4(2, 9, 0, 0), make_float4(3, 1, 0, 0)).y);
    values[6] = sizeof(uchar);
}

int main()
{
    Config config;
    cudaCheck(cudaMalloc(&config));
    int *device;
    cudaCheck(cudaMalloc(&device, 4));
    cudaCheck(cudaFree(device));
    kernel<<<1, 64>>>(config);
    cudaCheck(cudaDeviceSynchronize());
    printf("checks %d, colour %d, own free %d, doubled %d\n", cudaCheckCount, cudaBlue, cuda::cudaFree(1), config.doubled());
    printf("own atomics %.1f %.1f, host min %.2f\n", highest, lowest, min(0.25f, 0.75f));
    for (int i = 0; i < 7; ++i) printf("value %d: %d\n", i, values[i]);
    return 0;
}
