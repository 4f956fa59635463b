// Habits that hold only where a warp has 32 lanes.
#include <stdio.h>

#include <initializer_list>

#define WORD 32  // bits in a word, and lanes in a warp

__managed__ unsigned results[6][128];

__global__ void habits()
{
    const int t = threadIdx.x, lane = t % WORD;
    const unsigned present = blockDim.x - t / WORD * WORD >= WORD ? ~0u : (1u << blockDim.x % WORD) - 1;

    int votes = __ballot_sync(present, t % 3 == 0 || lane == 31);
    results[0][t] = votes < 0 ? -votes : votes;
    results[1][t] = __shfl_down_sync(present, t, 12) * (lane + 12 >= WORD || (present >> (lane + 12) & 1));
    results[2][t] = __shfl_sync(present, t, 37) + 1000 * __shfl_up_sync(present, t, 4);

    __shared__ unsigned bitmap[4];
    const unsigned word = __ballot_sync(present, t * t % 7 < 3);
    if (lane == 0) bitmap[t / WORD] = word;
    __syncthreads();
    const int mirror = blockDim.x - 1 - t;
    results[3][t] = bitmap[mirror / WORD] >> mirror % WORD & 1;
    results[4][t] = __activemask() == present;
    results[5][t] = t / warpSize * 100 + __reduce_add_sync(present, 1);
}

int main()
{
    const char *names[] = {"ballot in an int", "down past lane 31", "index past lane 31", "bitmap", "active", "warp id"};
    for (int threads : {48, 64, 112}) {
        habits<<<1, threads>>>();
        if (cudaDeviceSynchronize() != cudaSuccess) return 1;
        for (int row = 0; row < 6; ++row) {
            unsigned hash = 0;
            for (int t = 0; t < threads; ++t) hash = hash * 131 + results[row][t];
            printf("%3d threads, %-18s %u %u hash %08x\n", threads, names[row], results[row][30], results[row][33], hash);
        }
    }
    return 0;
}
