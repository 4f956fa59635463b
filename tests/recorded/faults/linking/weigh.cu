__device__ int offset = 1000;

__device__ int weigh(int value) { return value + __shfl_sync(~0u, value, 1); }
