// What every benchmark shares, whatever language its kernels are in.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstring>
#include <vector>

enum class Size { gpu, cpu };

struct Benchmark {
  const char* name;
  bool (*run)(Size size);  // Reports its times, and returns whether its results were right.
};

// The time of one call, in microseconds, by the host's clock. Calls are timed in batches long enough to hide
// the cost of waiting for the device. The best batch counts, as other work on the machine only adds time.
template <class Call, class Wait>
double best_time(Call call, Wait wait) {
  const auto time_batch = [&](int calls) {
    const auto start = std::chrono::steady_clock::now();
    for (int i = 0; i < calls; ++i) call();
    wait();
    return std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count();
  };
  const double batch_microseconds = 5000;
  int calls = 1;
  time_batch(calls);
  while (time_batch(calls) < batch_microseconds) calls *= 2;

  double best = time_batch(calls);
  for (int batch = 1; batch < 10; ++batch) best = std::min(best, time_batch(calls));
  return best / calls;
}

inline void report(const char* name, double microseconds) { std::printf("%s %.3f\n", name, microseconds); }

// Usage: PROGRAM [--cpu] NAME...
inline int run_benchmarks(const std::vector<Benchmark>& all, int argc, char** argv) {
  Size size = Size::gpu;
  for (int i = 1; i < argc; ++i) {
    if (std::strcmp(argv[i], "--cpu") == 0) {
      size = Size::cpu;
      continue;
    }
    const auto is_named = [&](const Benchmark& benchmark) {
      return std::strcmp(benchmark.name, argv[i]) == 0;
    };
    const auto found = std::find_if(all.begin(), all.end(), is_named);
    if (found == all.end()) {
      std::fprintf(stderr, "there is no benchmark '%s'\n", argv[i]);
      return 2;
    }
    if (!found->run(size)) {
      std::fprintf(stderr, "%s gave wrong results\n", found->name);
      return 1;
    }
  }
  return 0;
}
