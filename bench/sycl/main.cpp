// Three of the benchmarks as one would write them in SYCL, with the same algorithms and work-group shapes.
#include <sycl/sycl.hpp>

#include "../cuda/problems.h"

namespace {

sycl::queue& queue() {
  static sycl::queue in_order(sycl::property::queue::in_order{});
  return in_order;
}

class DeviceArray {
 public:
  explicit DeviceArray(size_t count) : count_(count), data_(sycl::malloc_device<float>(count, queue())) {}
  explicit DeviceArray(const std::vector<float>& values) : DeviceArray(values.size()) {
    queue().copy(values.data(), data_, count_).wait();
  }
  DeviceArray(const DeviceArray&) = delete;
  DeviceArray& operator=(const DeviceArray&) = delete;
  ~DeviceArray() { sycl::free(data_, queue()); }

  float* data() const { return data_; }

  std::vector<float> to_host() const {
    std::vector<float> values(count_);
    queue().copy(data_, values.data(), count_).wait();
    return values;
  }

 private:
  size_t count_;
  float* data_;
};

template <class Call>
void measure(const char* name, Call call) {
  report(name, best_time(call, [] { queue().wait_and_throw(); }));
}

size_t round_up(size_t count, size_t multiple) { return (count + multiple - 1) / multiple * multiple; }

void saxpy(size_t n, float a, const float* x, float* y) {
  queue().parallel_for(sycl::nd_range<1>(round_up(n, 256), 256), [=](sycl::nd_item<1> item) {
    const size_t i = item.get_global_id(0);
    if (i < n) y[i] = a * x[i] + y[i];
  });
}

void sgemm(const float* a, const float* b, float* c, int n) {
  constexpr int threads = 16;
  constexpr int per_thread = 4;
  constexpr int tile = threads * per_thread;
  const size_t side = n / per_thread;
  queue().submit([&](sycl::handler& handler) {
    const sycl::local_accessor<float[tile][threads + 1], 0> a_memory(handler);
    const sycl::local_accessor<float[threads][tile], 0> b_memory(handler);
    handler.parallel_for(sycl::nd_range<2>({side, side}, {threads, threads}), [=](sycl::nd_item<2> item) {
      float(&a_tile)[tile][threads + 1] = a_memory;
      float(&b_tile)[threads][tile] = b_memory;
      const int x = item.get_local_id(1), y = item.get_local_id(0);
      const int top = item.get_group(0) * tile, left = item.get_group(1) * tile;

      float sums[per_thread][per_thread] = {};
      for (int start = 0; start < n; start += threads) {
#pragma unroll
        for (int i = 0; i < tile; i += threads) {
          a_tile[y + i][x] = a[(top + y + i) * n + start + x];
          b_tile[y][x + i] = b[(start + y) * n + left + x + i];
        }
        sycl::group_barrier(item.get_group());
#pragma unroll
        for (int k = 0; k < threads; ++k) {
          for (int i = 0; i < per_thread; ++i) {
            for (int j = 0; j < per_thread; ++j)
              sums[i][j] += a_tile[y + i * threads][k] * b_tile[k][x + j * threads];
          }
        }
        sycl::group_barrier(item.get_group());
      }
      for (int i = 0; i < per_thread; ++i) {
        for (int j = 0; j < per_thread; ++j)
          c[(top + y + i * threads) * n + left + x + j * threads] = sums[i][j];
      }
    });
  });
}

// Indices of type size_t let the CPU's vectoriser see that neighbouring work-items read neighbouring floats.
void diffuse(const float* heat, float* next, size_t n, float rate) {
  const sycl::range<3> group(2, 4, 32);
  const sycl::range<3> all(round_up(n, group[0]), round_up(n, group[1]), round_up(n, group[2]));
  queue().parallel_for(sycl::nd_range<3>(all, group), [=](sycl::nd_item<3> item) {
    const size_t x = item.get_global_id(2), y = item.get_global_id(1), z = item.get_global_id(0);
    if (x >= n || y >= n || z >= n) return;

    const size_t i = (z * n + y) * n + x;
    float value = heat[i];
    if (x > 0 && x < n - 1 && y > 0 && y < n - 1 && z > 0 && z < n - 1) {
      const float around =
          heat[i - 1] + heat[i + 1] + heat[i - n] + heat[i + n] + heat[i - n * n] + heat[i + n * n];
      value += rate * (around - 6 * value);
    }
    next[i] = value;
  });
}

bool run_saxpy(Size size) {
  const Saxpy problem(size);
  const DeviceArray x(problem.x), y(problem.y);
  const auto launch = [&] { saxpy(problem.n, problem.a, x.data(), y.data()); };
  launch();
  const bool is_right = problem.check(y.to_host());
  measure("saxpy", launch);
  return is_right;
}

bool run_sgemm(Size size) {
  const Sgemm problem(size);
  const DeviceArray a(problem.a), b(problem.b), c(problem.a.size());
  measure("sgemm", [&] { sgemm(a.data(), b.data(), c.data(), problem.n); });
  return problem.check(c.to_host());
}

bool run_stencil(Size size) {
  const Stencil problem(size);
  const DeviceArray heat(problem.heat), next(problem.heat.size());
  measure("stencil", [&] { diffuse(heat.data(), next.data(), problem.n, problem.rate); });
  return problem.check(next.to_host());
}

}  // namespace

int main(int argc, char** argv) {
  return run_benchmarks({{"saxpy", run_saxpy}, {"sgemm", run_sgemm}, {"stencil", run_stencil}}, argc, argv);
}
