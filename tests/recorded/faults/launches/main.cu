// Every way of writing a launch. Each one adds its own amount to a counter, which is printed after it.
#include <cstdio>
#include <utility>

__managed__ int total;

template <int A, int B> __global__ void pair_kernel(int scale) { atomicAdd(&total, (A * 10 + B) * scale); }
template <typename T> __global__ void sized() { atomicAdd(&total, int(sizeof(T))); }
template <int A, int B> constexpr int product() { return A * B; }
__global__ void bare() { atomicAdd(&total, 1); }
__global__ void add(int amount) { atomicAdd(&total, amount); }
__global__ void twice(int amount) { atomicAdd(&total, 2 * amount); }
__global__ void overloaded(int amount) { atomicAdd(&total, amount); }
__global__ void overloaded(float amount) { atomicAdd(&total, int(amount * 100)); }
__global__ void defaulted(int a, int b = 40) { atomicAdd(&total, a + b); }
__global__ void converted(const void *nothing, long long wide, float real, bool flag)
{
    atomicAdd(&total, (nothing == nullptr) + int(wide) + int(real * 2) + flag);
}
__global__ void scratch()
{
    extern __shared__ int cells[];
    cells[threadIdx.x] = threadIdx.x;
    __syncthreads();
    atomicAdd(&total, cells[blockDim.x - 1 - threadIdx.x]);
}

struct Holder {
    void (*kernel)(int);
};

static void (*choose(bool first))(int) { return first ? add : twice; }
static int larger(int a, int b) { return a > b ? a : b; }
static void returned() { return add<<<1, 1>>>(9); }
template <typename Kernel, typename... Arguments> void forwarded(Kernel kernel, Arguments... arguments)
{
    kernel<<<1, 2>>>(arguments...);
}

static void show(const char *label)
{
    const int status = cudaGetLastError() | cudaDeviceSynchronize();
    printf("%-22s %d (status %d)\n", label, total, status);
    total = 0;
}

#define LAUNCH(kernel, ...) kernel<<<2, 2>>>(__VA_ARGS__)
#define PASTED(suffix) tw##suffix<<<1, 1>>>(21)
#define SHOWN(label, ...) do { __VA_ARGS__; show(label); } while (0)
#define AS_EXPRESSION(call) (void)(call)
#define SHAPE 3, 2
#define BRACED_GRID dim3{2, 3}
#define PAIR_KERNEL pair_kernel<7, 8>

int main()
{
    cudaStream_t stream;
    cudaStreamCreate(&stream);

    pair_kernel<1, 2><<<1, 1>>>(1);                                show("template commas");
    sized<std::pair<int, double>><<<1, 1>>>();                     show("nested template");
    bare<<<product<2, 3>(), product<1, 2>()>>>();                  show("commas in config");
    bare<<<larger(1, larger(2, 3)), dim3(2, 2, 2)>>>();            show("calls in config");
    bare<<<dim3{2, 2}, {3, 1, 1}>>>();                             show("braces in config");
    bare<<<1 < 2 ? 3 : 4, (16 >> 2)>>>();                          show("operators in config");
    bare << <2, 3 >> > ();                                         show("spaced chevrons");
    scratch<<<1, 8, 8 * sizeof(int)>>>();                          show("shared memory");
    scratch<<<2, 4, 4 * sizeof(int), stream>>>();                  show("stream");
    add
        <<<1,  // one block
           3>>>
        (5);                                                       show("several lines");

    LAUNCH(add, 3);                                                show("in a macro");
    LAUNCH(bare);                                                  show("macro, no arguments");
    LAUNCH(PAIR_KERNEL, 1);                                        show("macro names kernel");
    PASTED(ice);                                                   show("pasted name");
    SHOWN("macro's argument", pair_kernel<3, 4><<<1, 2>>>(2));
    AS_EXPRESSION((add<<<1, 1>>>(6), 0));                          show("expression");
    add<<<SHAPE>>>(1);                                             show("macro is config");
    add<<<BRACED_GRID, 1>>>(1);                                    show("macro hides comma");

    void (*table[])(int) = {add, twice};
    Holder holder = {twice};
    table[1]<<<1, 1>>>(4);                                         show("pointer in array");
    (*table[0])<<<1, 1>>>(4);                                      show("dereferenced");
    holder.kernel<<<1, 1>>>(5);                                    show("pointer in struct");
    choose(false)<<<1, 1>>>(6);                                    show("returned pointer");
    forwarded(defaulted, 1, 2);                                    show("through a template");

    overloaded<<<1, 1>>>(3);                                       show("overload int");
    overloaded<<<1, 1>>>(0.5f);                                    show("overload float");
    defaulted<<<1, 1>>>(2);                                        show("default argument");
    converted<<<1, 1>>>(0, 'a', 3, 2.5);                           show("conversions");
    returned();                                                    show("returned");
    if (total) add<<<1, 1>>>(1); else ::twice<<<1, 1>>>(50);       show("if and else");
    for (int i = 0; i < 3; ++i, add<<<1, 1>>>(i)) {}               show("loop increment");
    return 0;
}
