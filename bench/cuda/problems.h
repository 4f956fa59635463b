// Each benchmark's input, and a check of its output on the host.
#pragma once

#include <cmath>
#include <cstdint>
#include <numeric>
#include <vector>

#include "harness.h"

inline std::vector<uint32_t> random_words(size_t count, uint64_t seed) {
  std::vector<uint32_t> words(count);
  for (uint32_t& word : words) {
    seed = seed * 6364136223846793005u + 1442695040888963407u;
    word = static_cast<uint32_t>(seed >> 32);
  }
  return words;
}

// From 0 to 1.
inline std::vector<float> random_floats(size_t count, uint64_t seed) {
  const std::vector<uint32_t> words = random_words(count, seed);
  std::vector<float> values(count);
  for (size_t i = 0; i < count; ++i) values[i] = static_cast<float>(words[i] >> 8) / (1 << 24);
  return values;
}

inline bool is_near(double value, double expected, double tolerance = 1e-4) {
  return std::fabs(value - expected) <= tolerance * std::fabs(expected);
}

struct Saxpy {
  explicit Saxpy(Size size) : n(size == Size::gpu ? 1 << 25 : 1 << 22) {}

  bool check(const std::vector<float>& result) const {
    for (int i = 0; i < n; ++i) {
      if (!is_near(result[i], a * x[i] + y[i])) return false;
    }
    return true;
  }

  int n;
  float a = 1.5f;
  std::vector<float> x = random_floats(n, 1);
  std::vector<float> y = random_floats(n, 2);
};

struct Reduction {
  explicit Reduction(Size size) : n(size == Size::gpu ? 1 << 26 : 1 << 22) {}

  bool check(float sum) const { return is_near(sum, std::accumulate(values.begin(), values.end(), 0.0)); }

  int n;
  std::vector<float> values = random_floats(n, 3);
};

struct Sgemm {
  explicit Sgemm(Size size) : n(size == Size::gpu ? 2048 : 256) {}

  // Two elements of each row, and so of each column.
  bool check(const std::vector<float>& product) const {
    for (int i = 0; i < 2 * n; ++i) {
      const int row = i / 2;
      const int column = i * 37 % n;
      double sum = 0;
      for (int k = 0; k < n; ++k) sum += static_cast<double>(a[row * n + k]) * b[k * n + column];
      if (!is_near(product[row * n + column], sum)) return false;
    }
    return true;
  }

  int n;
  std::vector<float> a = random_floats(n * n, 4);
  std::vector<float> b = random_floats(n * n, 5);
};

// One step of heat diffusion in a cube whose faces keep their temperature.
struct Stencil {
  explicit Stencil(Size size) : n(size == Size::gpu ? 320 : 128) {}

  bool check(const std::vector<float>& next) const {
    const auto is_face = [&](int at) { return at == 0 || at == n - 1; };
    for (int i = 0; i < n * n * n; ++i) {
      float expected = heat[i];
      if (!is_face(i % n) && !is_face(i / n % n) && !is_face(i / n / n)) {
        const float around =
            heat[i - 1] + heat[i + 1] + heat[i - n] + heat[i + n] + heat[i - n * n] + heat[i + n * n];
        expected += rate * (around - 6 * heat[i]);
      }
      if (!is_near(next[i], expected)) return false;
    }
    return true;
  }

  int n;
  float rate = 0.1f;
  std::vector<float> heat = random_floats(n * n * n, 6);
};

// Of the bytes in the words.
struct Histogram {
  explicit Histogram(Size size) : n(size == Size::gpu ? 1 << 25 : 1 << 19) {}

  bool check(const std::vector<uint32_t>& bins) const {
    std::vector<uint32_t> expected(256);
    for (const uint32_t word : words) {
      for (int shift = 0; shift < 32; shift += 8) ++expected[word >> shift & 255];
    }
    return bins == expected;
  }

  int n;
  std::vector<uint32_t> words = random_words(n, 7);
};

// Inclusive, modulo 2^32.
struct Scan {
  explicit Scan(Size size) : n(size == Size::gpu ? 1 << 25 : 1 << 20) {}

  bool check(const std::vector<uint32_t>& sums) const {
    std::vector<uint32_t> expected(n);
    std::partial_sum(values.begin(), values.end(), expected.begin());
    return sums == expected;
  }

  int n;
  std::vector<uint32_t> values = random_words(n, 8);
};

struct Softmax {
  explicit Softmax(Size size) : rows(size == Size::gpu ? 8192 : 256) {}

  // Every seventh row.
  bool check(const std::vector<float>& result) const {
    for (int start = 0; start < rows * columns; start += 7 * columns) {
      double sum = 0;
      for (int i = start; i < start + columns; ++i) sum += std::exp(logits[i]);
      for (int i = start; i < start + columns; ++i) {
        if (!is_near(result[i], std::exp(logits[i]) / sum)) return false;
      }
    }
    return true;
  }

  int rows;
  int columns = 4000;
  std::vector<float> logits = random_floats(rows * columns, 9);
};

// A body is its x, y, z and mass; an acceleration is x, y, z and a zero.
struct Nbody {
  explicit Nbody(Size size) : n(size == Size::gpu ? 65536 : 2048) {}

  // About a hundred bodies.
  bool check(const std::vector<float>& accelerations) const {
    for (int i = 0; i < n; i += n / 100) {
      double sum[3] = {};
      for (int j = 0; j < n; ++j) {
        double distance[3];
        double square = softening;
        for (int axis = 0; axis < 3; ++axis) {
          distance[axis] = bodies[4 * j + axis] - bodies[4 * i + axis];
          square += distance[axis] * distance[axis];
        }
        const double pull = bodies[4 * j + 3] / (square * std::sqrt(square));
        for (int axis = 0; axis < 3; ++axis) sum[axis] += distance[axis] * pull;
      }
      // The pulls may cancel out, so the error is measured against their total size.
      for (int axis = 0; axis < 3; ++axis) {
        if (!(std::fabs(accelerations[4 * i + axis] - sum[axis]) < 1e-4 * n)) return false;
      }
    }
    return true;
  }

  int n;
  float softening = 0.01f;
  std::vector<float> bodies = random_floats(4 * n, 10);
};
