// cuRAND's device generators, number for number.
#include <curand_kernel.h>

#include "../report.h"

constexpr int threads = 8;
constexpr int draws = 5;  // Odd, so that a spare normal is left over for the next distribution.

template <class State>
__global__ void seed(State* states) {
  curand_init(0x123456789abcdefULL + threadIdx.x / 4, threadIdx.x * 1000003ULL, threadIdx.x * 7,
              &states[threadIdx.x]);
}

template <class State, class Draw>
__global__ void draw_all(double* out, State* states, Draw draw) {
  State state = states[threadIdx.x];
  for (int i = 0; i < draws; ++i) out[i * threads + threadIdx.x] = draw(&state);
  states[threadIdx.x] = state;
}

// Declares a function object, since only those can be a kernel's argument without an nvcc flag.
#define DRAW(Name, expression)                     \
  struct Name {                                    \
    template <class State>                         \
    __device__ double operator()(State* s) const { \
      return expression;                           \
    }                                              \
  }
DRAW(Bits, curand(s));
DRAW(Skipped, (skipahead(1234567, s), skipahead_sequence(3, s), curand(s)));
DRAW(Uniform, curand_uniform(s));
DRAW(UniformDouble, curand_uniform_double(s));
DRAW(Normal, curand_normal(s));
DRAW(NormalDouble, curand_normal_double(s));
DRAW(LogNormal, curand_log_normal(s, 0.5F, 0.25F));
DRAW(LogNormalDouble, curand_log_normal_double(s, 0.5, 0.25));
DRAW(Normal2, curand_normal2(s).y);
DRAW(Bits4, curand4(s).z);
DRAW(Uniform4, curand_uniform4(s).w);
DRAW(Uniform4Double, curand_uniform4_double(s).z);
DRAW(Normal4, curand_normal4(s).z);

template <class State>
class Generator {
 public:
  explicit Generator(const char* name) {
    std::printf("%s\n", name);
    CHECK(cudaMalloc(&states_, threads * sizeof(State)));
    CHECK(cudaMallocManaged(&out_, threads * draws * sizeof(double)));
    seed<<<1, threads>>>(states_);
  }

  template <class Draw>
  void exact(const char* label) {
    draw_all<<<1, threads>>>(out_, states_, Draw());
    report_words(label, out_, threads * draws * 2);
  }

  // Sines and logarithms differ in their last bits, so these are summed and rounded.
  template <class Draw>
  void approximate(const char* label) {
    draw_all<<<1, threads>>>(out_, states_, Draw());
    CHECK(cudaDeviceSynchronize());
    double sum = 0;
    for (int i = 0; i < threads * draws; ++i) sum += out_[i] * (i % 3 + 1);
    std::printf("%s: %.2f %.2f\n", label, out_[0], sum);
  }

  void common() {
    exact<Bits>("curand");
    exact<Skipped>("skipahead");
    exact<Uniform>("curand_uniform");
    exact<UniformDouble>("curand_uniform_double");
    approximate<Normal>("curand_normal");
    approximate<NormalDouble>("curand_normal_double");
    approximate<LogNormal>("curand_log_normal");
    approximate<LogNormalDouble>("curand_log_normal_double");
    approximate<Normal2>("curand_normal2");
  }

 private:
  State* states_;
  double* out_;
};

int main() {
  Generator<curandState>("XORWOW").common();
  Generator<curandStatePhilox4_32_10_t> philox("Philox");
  philox.common();
  philox.exact<Bits4>("curand4");
  philox.exact<Uniform4>("curand_uniform4");
  philox.exact<Uniform4Double>("curand_uniform4_double");
  philox.approximate<Normal4>("curand_normal4");
}
