// Device code and device variables that are used from another file, and a C file that calls the runtime.
#include <stdio.h>

extern __device__ int offset;
__device__ int weigh(int value);
extern "C" int warp_size_from_c(void);

static __device__ int calls, unused;

__global__ void kernel(int *out)
{
    out[threadIdx.x] = weigh(threadIdx.x) + offset;
    atomicAdd(&calls, 1);
}

int main()
{
    int *out;
    cudaMallocManaged(&out, 64 * sizeof(int));
    kernel<<<1, 64>>>(out);
    if (cudaDeviceSynchronize() != cudaSuccess) return 1;
    printf("%d %d, warp size %d\n", out[3], out[40], warp_size_from_c());
    int count;
    cudaMemcpyFromSymbol(&count, calls, sizeof(count));
    printf("%d calls\n", count);
    return 0;
}
