// A program in the style of C throughout, so that its host code can be translated too: printf's conversions,
// statics, layouts, loops that are not quite ranges, and names that other languages keep for themselves.
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define ROWS 4
#define SQUARE(x) ((x) * (x))

enum Shape { Some, None, Result = 7 };

#pragma pack(push, 2)
typedef struct {
    char tag;
    double weight;
    short pair[2];
} Packed;
#pragma pack(pop)

typedef struct {
    char type;
    alignas(8) int match;
    float rest[7];
    const char* name;
} Spaced;

typedef struct alignas(32) {
    double lanes[4];
} Wide;

typedef union {
    unsigned char low;
    unsigned long long whole;
} Overlay;

static int primes[12] = {2, 3, 5};
static int* third = &primes[2];
static const char* const labels[] = {"one", "caf\xe9", "{}"};
static const double weights[2][2] = {{0.5, 1e-7}, {-0.0}};
char banner[16] = "it's \"here\"";

__shared__ int tally;
__constant__ Spaced settings = {'s', 3, {1.5f}};
__device__ int entries;

static __host__ __device__ int cascade(int x) {
    int total = 0;
    switch (x) {
        case 'a': total += 1;
        case 1: total += 2;
        default: total *= 3;
        case 2: if (total == 0) break;
                total += 8;
        case -3: total += 16;
        case 4: for (int i = 0; i < 9; ++i) { if (i == x) break; if (i & 1) continue; total += i; }
        case 5: return total + 64;
        case 6: total = -1;
    }
    return total;
}

static __host__ __device__ long long loops(int n, unsigned limit) {
    long long sum = 0;
    int i, j = 0, end = n;
    for (i = 0; i < end; ++i) if (i == 2) --end; else sum += i;
    sum += 100 * i;
    for (i = n; i >= 0; i--) sum = sum * 3 + i;
    for (i = n; i > 0; --i) sum ^= i << 4;
    for (i = 1; i <= n; i += 3) sum += i;
    for (i = 0; i < limit; ++i) { if (i > n) break; sum += 7; }
    for (int k = INT_MAX - 2; k <= INT_MAX; ++k) { sum += k & 7; if (k == INT_MAX) break; }
    for (unsigned u = n; u-- > 0;) sum += u;
    for (unsigned char c = 250; c != 3; ++c) sum += c;
    while ((i = j++ * 2) < n) sum += i;
    return sum + j;
}

__global__ void warp(int* out, Packed packed, Overlay mod, bool fn) {
    __shared__ int table[ROWS][8];
    int self[2][3] = {{1, 2}, {4}}, thread_idx = threadIdx.x, ref;
    if (thread_idx == 0) tally = 0;
    table[0][thread_idx] = cascade(thread_idx - 4);
    __syncthreads();
    atomicAdd(&tally, table[thread_idx / 8][thread_idx % 8]);
    __syncthreads();
    if (fn) ref = packed.pair[1] + (int)packed.weight; else ref = mod.low;
    out[thread_idx] = tally + ref + self[thread_idx & 1][thread_idx % 3] + settings.match + loops(thread_idx % 9, ~0u) % 1000;
}

__global__ void count_warps(char unused, Wide step) {
    if (threadIdx.x % 32 != 0) return;
    atomicAdd(&entries, step.lanes[3]);
}

static int next_ticket(void) {
    static unsigned state = 4000000000u;
    state += 500000000u;
    return state >> 24;
}

static void print_conversions(double zero) {
    const double nan = fabs(zero / zero), infinity = 1 / zero;
    signed char small = -5;
    printf("[%d|%5d|%-5d|%05d|%+d|%+06d|%u|%i]\n", -7, 42, 42, -42, 3, 3, -1, 3000000000u);
    printf("[%x|%08X|%o|%x|%lld|%llu|%zu|%lx]\n", 255, 48879u, 8, small, LLONG_MIN, ULLONG_MAX, sizeof(Spaced), -2L);
    printf("[%f|%.0f|%.0f|%.2f|%9.3f|%-9.1f|%+.1f|%.f|%lf]\n", 0.1f, 0.5, 2.5, 2.675, -1e-4, 1.25, 0.0, 3.5, 1e20);
    printf("[%f|%6.1f|%-6f|%+f|%f|%7f|%+f|%.1f]\n", nan, -nan, nan, nan, infinity, -infinity, infinity, weights[1][0]);
    printf("[%s|%6s|%-6s|%s|%s] {100%%}", labels[0], labels[0], "two", labels[2], zero == 0 ? "yes" : "no");
    printf(" %g %e %c %08.2f %.2s %#x % d %.3d|", weights[0][1], 1.5, 'c', infinity, "abc", 255, 4, 5);
    printf("%d", printf("%s", banner));
    putchar('\n');
    char text[32];
    snprintf(text, sizeof text, "%6s", labels[1]);
    fprintf(stdout, "%d %d\n", (int)strlen(text), text[5]);
}

int main(int argc, char**) {
    print_conversions(argc - 1);
    int first = next_ticket(), second = next_ticket();
    printf("tickets %d %d, third %d %d\n", first, second, *third, (int)(third - primes) + primes[11]);

    Spaced spaced = {'t', Result};
    Packed packed = {'p', 20.75, {1, -3}};
    Overlay overlay;
    overlay.whole = 0x1234;
    spaced.rest[6] += SQUARE(packed.weight);
    int values[5], *cursor = values, count = 0;
    while (cursor < values + 5) *cursor++ = count++ * None + Some;
    values[values[1]] = values[0] = 3;
    printf("%d %.2f %d, sizes %d %d, values %d %d\n", spaced.match, spaced.rest[6], spaced.name == NULL, (int)sizeof packed,
           (int)((char*)&spaced.match - &spaced.type), values[0] + values[1], cursor[-1]);
    for (int x = -3; x < 8; ++x) printf("%d ", cascade(x));
    printf("%d %lld %lld\n", cascade('a'), loops(0, 0), loops(7, UINT_MAX));

    int *device, results[32];
    cudaMalloc(&device, sizeof results);
    for (int pass = 0; pass < 2; ++pass) {
        warp<<<1, ROWS * 8>>>(device, packed, overlay, pass == 0);
        cudaMemcpy(results, device, sizeof results, cudaMemcpyDeviceToHost);
        for (int i = 0; i < 32; i += 5) printf("%d%s", results[i], i == 30 ? "\n" : " ");
    }
    const Wide step = {{0, 0, 0, 3}};
    count_warps<<<40, 256>>>(0, step);
    cudaMemcpyFromSymbol(&count, entries, sizeof count);
    printf("entries %d, error %d\n", count, (int)cudaFree(device));
}
