// CUDA's vector types are plain structs with no operators. The operators here mean what HIP's do not.
#include <stddef.h>
#include <stdio.h>

#define BOTH inline __host__ __device__

BOTH float2 operator+(float2 z, float real) { return make_float2(z.x + real, z.y); }  // complex plus real
BOTH float2 operator*(float2 a, float2 b) { return make_float2(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x); }
BOTH float2 &operator*=(float2 &a, const float2 &b) { return a = a * b; }
BOTH float2 operator-(const float2 &z) { return make_float2(z.x, -z.y); }  // conjugate
BOTH void operator+=(float4 &a, float4 b) { a.x += b.w; }
BOTH bool operator==(int2 a, int2 b) { return a.x == b.x; }
template <typename V> BOTH V operator/(V a, V b) { return a.x > b.x ? a : b; }

#define SHIFTS(type) BOTH void operator<<=(type &v, int bits) { v.x <<= bits; }
SHIFTS(int2)
SHIFTS(uint2)

struct Body {
    char tag;
    double4 position;
    struct float4 colour;
};

template <typename T> __host__ __device__ T zero()
{
    T value = {0};
    return value;
}
template <typename T> __host__ __device__ T plus_one(T value) { return value + 1; }

__constant__ float4 table[2] = {1, 2, 3, 4, 5, 6};

__host__ __device__ void show(const char *label, float4 v) { printf("%-12s %g %g %g %g\n", label, v.x, v.y, v.z, v.w); }
__host__ __device__ void show(const char *label, float2 a, float2 b) { show(label, make_float4(a.x, a.y, b.x, b.y)); }

__host__ __device__ void exercise()
{
    float2 z = {3, 4}, w = {1, 2};
    show("real added", z + 2, z + 0.5);
    show("in template", plus_one(z), make_float2(plus_one(1.5f), zero<float>()));
    w *= z;
    show("product", w, -z);
    show("generic", z / w, w / z);

    float4 one = {1}, two{1, 2}, named = {.y = 5, .w = 7};
    show("one value", one);
    show("two values", two);
    show("designated", named);
    show("zero", zero<float4>());
    one += named;
    show("own +=", one);

    int2 cell = {1, 2};
    cell <<= 3;
    printf("cell %d %d, equal %d\n", cell.x, cell.y, cell == make_int2(8, 99));
    printf("body %d, position at %d\n", int(sizeof(Body)), int(offsetof(Body, position)));
}

__global__ void kernel()
{
    exercise();
    show("elided 0", table[0]);
    show("elided 1", table[1]);
}

int main()
{
    exercise();
    fflush(stdout);
    kernel<<<1, 1>>>();
    return cudaDeviceSynchronize() != cudaSuccess;
}
