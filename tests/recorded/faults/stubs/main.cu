// Every way of declaring a kernel, a device variable or a lambda that the host then names.
#include <algorithm>
#include <cstdio>
#include <type_traits>

#include "shapes.cuh"

using namespace std;

static int *out;

static void show(const char *label)
{
    const int status = cudaGetLastError() | cudaDeviceSynchronize();
    printf("%-26s %d (status %d)\n", label, *out, status);
    *out = -1;
}

// Kernels

namespace {
__global__ void hidden(int *out) { *out = biased(1); }
}
namespace outer { inline namespace v1 { namespace {
enum class Mode { low = 3, high = 9 };
template <Mode M, bool B, char C, long long L> __global__ void values(int *out) { *out = int(M) + B + C + int(L >> 33); }
} } }

extern "C" __global__ void __launch_bounds__(64) plain_c(int *__restrict__ out, const int value) { *out = value; }
__global__ void unnamed(int *out, float, int (*)[2], int = 4) { *out = 12; }
__global__ void program(int *out, int program) { *out = program; }
__global__ void fill(int *out, int value) { *out = value; }
__global__ void by_reference(int &out, int value) { out = value; }

template <typename, int, typename T, typename = enable_if_t<is_integral<T>::value>>
__global__ void anonymous(int *out, T value) { *out = value; }

template <typename... Values> __global__ void packed(int *out, Values... values) { *out = (0 + ... + int(values)); }
template <int... N> __global__ void counted(int *out) { *out = (0 + ... + N); }

template <typename T> __global__ void special(int *out, T) { *out = 1; }
template <> __global__ void special<float>(int *out, float) { *out = 2; }
template <> __global__ void special(int *out, char) { *out = 3; }
template <typename T> __global__ void special(int *out, T *, int extra) { *out = extra; }

template <typename T> struct Box { T value; };
template <template <typename> class Holder, typename T> __global__ void held(int *out, Holder<T> holder) { *out = holder.value; }

typedef struct { char tag; double weight; short sizes[3]; } Record;
__global__ void by_value(int *out, Record record, bool flag) { *out = record.tag + int(record.weight) + record.sizes[2] + flag; }

class Secret {
    int value_ = 77;
    friend __global__ void befriended(int *out, Secret secret);
};
__global__ void befriended(int *out, Secret secret) { *out = secret.value_; }

#define DEFINE_KERNEL(name, amount) \
    __global__ void name##_kernel(int *out, int factor) \
    { \
        *out = amount * factor; \
    }
DEFINE_KERNEL(five, 5)
DEFINE_KERNEL(six, 6)
#define KERNEL(name) __global__ void name(int *out, int value)
KERNEL(headed) { *out = -value; }
#define WITH_BODY(name, ...) __global__ void name(int *out) __VA_ARGS__
WITH_BODY(bodied, { int a = 4, b = 5; *out = a * b; })

__global__ void defines(int *out)
{
#define DEFINED_INSIDE 31
#ifdef NEVER_DEFINED
    *out = 0;
#else
    *out = DEFINED_INSIDE;
#endif
}

// Device functions that the host names, or that share a class with host code

__device__ int doubled(int value) { return 2 * value + threadIdx.x; }
__device__ int negated(int value) { return -value; }
template <int (*F)(int)> __global__ void applied(int *out, int value) { *out = F(value); }

using Function = int (*)(int);
__device__ Function chosen = negated;
__global__ void pointed(int *out, Function function) { *out = function(8); }

struct Scaler {
    int factor;
    Scaler(int factor) : factor(factor) {}
    __device__ Scaler() : factor(1) {}
    __device__ short operator()(int value) const { return value * factor; }
    __device__ int unused() const;
};
__device__ int Scaler::unused() const { return __popc(factor); }
template <typename F> __global__ void call(int *out, F function) { *out = function(7); }

BOTH int where()
{
#ifdef __CUDA_ARCH__
    return negated(__popc(7));
#else
    return 3;
#endif
}
__global__ void ask(int *out) { *out = where(); }

// Variables

namespace tables {
__constant__ short steps[] = {1, 2, 3}, last = 4;
}
__device__ Box<long long> boxed = {1ll << 40};
template <typename T> __device__ T typed = T(6);
__managed__ int counter = 5, history[3] = {1, 4, 9};
static __device__ __managed__ Box<float> weight;
__global__ void variables(int *out)
{
    *out = tables::steps[2] + tables::last + int(boxed.value >> 38) + typed<int> + counter++ + history[2] + int(weight.value);
}

// Lambdas

#define GPU_LAMBDA [=] __device__
#define RUN(...) call<<<1, 1>>>(out, __VA_ARGS__)
#define FOR_SEVEN(i, body) call<<<1, 1>>>(out, [=] __device__(int i) { body; })

template <typename F> void wrapped(F inner, int extra) { call<<<1, 1>>>(out, [=] __device__(int i) { return inner(i) + extra; }); }
template <typename T, int N> void in_template(T value) { call<<<1, 1>>>(out, [value] __device__(int i) { return int(value * N) + i; }); }

template <typename T> struct Owner {
    T amount;
    void run() { call<<<1, 1>>>(out, [*this] __device__(int i) { return int(amount) * i; }); }
};

static void lambdas()
{
    const char small = *out + 3;
    double real = 2.5;
    int list[3] = {10, 20, 30};
    constexpr int fixed = 100;

    call<<<1, 1>>>(out, [] __device__(int i) { return i; });                                  show("no captures");
    call<<<1, 1>>>(out, [=] __device__(int i) { return small + int(real * i) + list[1] + fixed; });  show("implicit captures");
    call<<<1, 1>>>(out, [sum = small + 5, real] __device__(int i) { return sum * i + int(real); }); show("capture with a value");
    auto first = [] __device__(int) { return 1; }; auto second = [] __device__(int) { return 2; };
    call<<<1, 1>>>(out, second);                                                              show("second on its line");
    call<<<1, 1>>>(out, first);                                                               show("first on its line");
    RUN(GPU_LAMBDA(int i) { return i + small + list[0]; });                                   show("in a macro's argument");
    FOR_SEVEN(k, return k + small);                                                           show("made by a macro");
    FOR_SEVEN(k, return k * list[2] + int(real));                                             show("made by it again");
    wrapped(GPU_LAMBDA(int i) { return i * small; }, 1000);                                   show("captured by another");
    in_template<float, 2>(1.5f);                                                              show("in a template");
    in_template<float, 4>(1.5f);                                                              show("in another instance");
    Owner<short>{6}.run();                                                                    show("copy of this");
    auto both = [=] __host__ __device__(int i) { return small * i + int(real); };
    call<<<1, 1>>>(out, both);                                                                show("on both sides");
    *out = both(1);                                                                           show("and on the host");
}

int main()
{
    cudaMallocManaged(&out, sizeof *out);
    const int value = 100;
    cudaMemcpyToSymbol(bias, &value, sizeof value);

    from_other_unit(out);                                                      show("other unit's own");
    hidden<<<1, 1>>>(out);                                                     show("anonymous namespace");
    store<<<1, 1>>>(out, 7);                                                   show("in a header");
    multiple<3><<<1, 1>>>(out);                                                show("explicit instantiation");
    outer::values<outer::Mode::high, true, 'a', -(8ll << 33)><<<1, 1>>>(out);  show("values as arguments");
    plain_c<<<1, 1>>>(out, 8);                                                 show("extern C");
    unnamed<<<1, 1>>>(out, 1, nullptr);                                        show("unnamed parameters");
    program<<<1, 1>>>(out, 13);                                                show("hidden by a parameter");
    fill<<<1, 1>>>(out, 14);                                                   show("named as in std");
    by_reference<<<1, 1>>>(*out, 15);                                          show("reference");
    anonymous<void, 2><<<1, 1>>>(out, 16u);                                    show("unnamed in a template");
    packed<<<1, 1>>>(out);                                                     show("empty pack");
    packed<<<1, 1>>>(out, 'a', 2.5, 3ll);                                      show("pack");
    counted<1, 2, 3><<<1, 1>>>(out);                                           show("pack of values");
    special<<<1, 1>>>(out, 0);                                                 show("primary");
    special<<<1, 1>>>(out, 0.f);                                               show("specialisation");
    special<<<1, 1>>>(out, 'c');                                               show("deduced specialisation");
    special<<<1, 1>>>(out, out, 4);                                            show("overloaded template");
    held<<<1, 1>>>(out, Box<short>{17});                                       show("template as argument");
    by_value<<<1, 1>>>(out, Record{1, 20.0, {0, 0, 300}}, true);               show("struct by value");
    befriended<<<1, 1>>>(out, Secret());                                       show("friend");
    five_kernel<<<1, 1>>>(out, 2);                                             show("made by a macro");
    six_kernel<<<1, 1>>>(out, 2);                                              show("made by it again");
    headed<<<1, 1>>>(out, 18);                                                 show("head from a macro");
    bodied<<<1, 1>>>(out);                                                     show("body given to a macro");
    defines<<<1, 1>>>(out);                                                    show("directives inside");
    *out = DEFINED_INSIDE;                                                     show("and after");

    applied<doubled><<<1, 1>>>(out, 10);                                       show("function as argument");
    Function function;
    cudaMemcpyFromSymbol(&function, chosen, sizeof function);
    pointed<<<1, 1>>>(out, function);                                          show("function pointer");
    call<<<1, 1>>>(out, Scaler(3));                                            show("functor");
    ask<<<1, 1>>>(out);                                                        show("device's arm");
    *out = where();                                                            show("host's arm");

    const short step = 30;
    cudaMemcpyToSymbol(tables::steps, &step, sizeof step, 2 * sizeof step);
    weight.value = 1000;
    variables<<<1, 1>>>(out);                                                  show("variables");
    *out = counter + int(sizeof history);                                      show("managed");

    lambdas();
    return 0;
}
