// What nvcc accepts, or NVIDIA's GPUs do, beyond standard C++.
#include <cuda_fp16.h>
#include <stdio.h>

unsigned texture = 4;  // free for programs since CUDA 12

struct Counter {
    int count;
    __host__ __device__ Counter();
    __device__ int next();
};
Counter::Counter() : count(10) {}
int Counter::next() { return ++count; }

__device__ int doubled(int value);
int doubled(int value) { return 2 * value; }
int tripled(int value);
__device__ int tripled(int value) { return 3 * value; }

template <typename T> struct Scale {
    template <int N> __device__ static T by(T a, T b) { return N * (a + b); }
};

__managed__ unsigned results[6][32];

template <typename T, int N> __global__ void kernel(int width)
{
    __shared__ alignas(16) unsigned char bytes[16];
    __shared__ Counter counters[32], spare;
    const int lane = threadIdx.x & 31;
    counters[lane].count = lane;
    spare.count = 100;
    __syncthreads();

    Counter own;
    results[0][lane] = counters[31 - lane].next() + spare.count + own.next() + (size_t(bytes) & 15);
    results[1][lane] = doubled(lane) + tripled(lane) + Scale<T>::by<N>(lane, 1);
#pragma unroll -1
    for (int i = 0; i < N; ++i) results[1][lane] += i;

    // Masks whose shift count reaches 32.
    results[2][lane] = 0xffffffffu >> (32 - lane);
    results[3][lane] = ((1u << (lane + 1)) - 1) & ((1u << width) - 1);

    const uint3 index = threadIdx, extent = blockDim;
    const dim3 shape = index;
    results[4][lane] = shape.x * 100 + extent.x;
    half2 pair;
    pair = {__int2half_rn(lane), __int2half_rn(7)};
    results[5][lane] = __half2int_rn(pair.x) * 10 + __half2int_rn(pair.y);
}

int main()
{
    kernel<int, 3><<<1, 32>>>(32);
    if (cudaDeviceSynchronize() != cudaSuccess) return 1;
    const char *names[] = {"shared objects", "redeclared", "lanes below", "lanes up to", "dim3 and uint3", "half2 from a list"};
    for (int row = 0; row < 6; ++row)
        printf("%-18s %x %x %x\n", names[row], results[row][0], results[row][texture], results[row][31]);
    return 0;
}
