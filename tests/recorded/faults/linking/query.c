#include <cuda_runtime_api.h>

int warp_size_from_c(void)
{
    struct cudaDeviceProp properties;
    return cudaGetDeviceProperties(&properties, 0) == cudaSuccess ? properties.warpSize : -1;
}
