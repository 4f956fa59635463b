#pragma once

#include <gtest/gtest.h>

#include <random>

#include "cases.hpp"

/// For kernels in which each thread has one row of the buffer.
namespace crosswarp::builder_cases {

/// The rows of one warp's threads, by lane. The block's last warp may have fewer than `width`.
using Rows = std::vector<std::span<std::uint64_t>>;

inline ir::Value<unsigned> row_start(unsigned row_size) {
  using namespace ir;
  const auto thread = (thread_index(2) * block_size(1) + thread_index(1)) * block_size(0) + thread_index(0);
  return let("row", (block_index() * block_size(0) * block_size(1) * block_size(2) + thread) * row_size);
}

struct LaneCheck {
  std::string kernel;
  std::vector<std::string> columns;
  bool is_native = false;
  /// Writes a warp's inputs. The block's number chooses a pattern.
  std::function<void(const Rows&, unsigned block, std::mt19937_64&)> fill;
  /// The scalar reference: writes what the kernel should.
  std::function<void(const Rows&, unsigned width)> compute;

  void operator()(const Target& target) const {
    constexpr unsigned blocks = 4;
    for (const Shape& shape :
         {Shape{{32, 1, 1}, blocks}, Shape{{48, 1, 1}, blocks}, Shape{{64, 1, 1}, blocks},
          Shape{{256, 1, 1}, blocks}, Shape{{5, 7, 3}, blocks}})
      check(target, shape);
  }

 private:
  void for_each_warp(Words& data, const Shape& shape, unsigned width, const auto& visit) const {
    const unsigned threads = shape.block_threads();
    for (unsigned block = 0; block < shape.blocks; ++block) {
      for (unsigned first = 0; first < threads; first += width) {
        Rows rows;
        for (unsigned thread = first; thread < std::min(first + width, threads); ++thread)
          rows.emplace_back(&data[(block * threads + thread) * columns.size()], columns.size());
        visit(rows, block);
      }
    }
  }

  void check(const Target& target, const Shape& shape) const {
    constexpr std::uint64_t unwritten = 0xdead0000dead;
    const unsigned width = is_native ? target.native_width : 32;
    std::mt19937_64 random(shape.block_threads());
    Words expected(columns.size() * shape.blocks * shape.block_threads(), unwritten);
    for_each_warp(expected, shape, width,
                  [&](const Rows& rows, unsigned block) { fill(rows, block, random); });
    const Words found = target.run(kernel, shape, expected);
    for_each_warp(expected, shape, width, [&](const Rows& rows, unsigned) { compute(rows, width); });

    ASSERT_EQ(found.size(), expected.size());
    for (size_t i = 0; i < found.size(); ++i) {
      const size_t thread = i / columns.size();
      ASSERT_EQ(found[i], expected[i])
          << kernel << ", " << columns[i % columns.size()] << ": thread " << thread % shape.block_threads()
          << " of " << shape.block_threads() << " in block " << thread / shape.block_threads();
    }
  }
};

}  // namespace crosswarp::builder_cases
