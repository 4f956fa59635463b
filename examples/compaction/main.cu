// Keeps the primes of a list, in order. Each warp votes, and a lane finds its place by counting the votes below it.
#include <cstdio>
#include <vector>

__host__ __device__ bool is_prime(int n)
{
    for (int d = 2; d * d <= n; ++d)
        if (n % d == 0) return false;
    return n > 1;
}

__global__ void keep_primes(int *primes, int *count)
{
    __shared__ int warp_totals[32];
    const int n = threadIdx.x, lane = n % warpSize, warp = n / warpSize;

    const unsigned votes = __ballot_sync(0xffffffff, is_prime(n));
    if (lane == 0) warp_totals[warp] = __popc(votes);
    __syncthreads();

    int place = __popc(votes & ((1u << lane) - 1));
    for (int w = 0; w < warp; ++w) place += warp_totals[w];
    if (is_prime(n)) primes[place] = n;
    if (n == blockDim.x - 1) *count = place + is_prime(n);
}

int main()
{
    const int limit = 256;
    int *primes, *count;
    cudaMallocManaged(&primes, limit * sizeof(int));
    cudaMallocManaged(&count, sizeof(int));
    keep_primes<<<1, limit>>>(primes, count);
    if (cudaDeviceSynchronize() != cudaSuccess) return 1;

    std::vector<int> expected;
    for (int n = 0; n < limit; ++n)
        if (is_prime(n)) expected.push_back(n);
    const bool same = expected == std::vector<int>(primes, primes + *count);
    std::printf("%d primes below %d, the last is %d: %s\n", *count, limit, primes[*count - 1],
                same ? "same as the host's" : "WRONG");
    return same ? 0 : 1;
}
