#include "shapes.cuh"

template <int N> __global__ void multiple(int *out) { *out = N * 11; }
template __global__ void multiple<3>(int *);

namespace {
__global__ void hidden(int *out) { *out = biased(2); }
}

int from_other_unit(int *out)
{
    const int value = 500;
    cudaMemcpyToSymbol(bias, &value, sizeof value);
    hidden<<<1, 1>>>(out);
    return cudaDeviceSynchronize();
}
