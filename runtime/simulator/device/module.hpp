// What a compiled file tells the library about its device code. compiler/module_table.cpp writes these
// layouts.
#pragma once

#include <cstddef>
#include <cstdint>

namespace crosswarp::simulator {

template <class Row>
struct Table {
  const Row* rows;
  std::size_t size;

  [[nodiscard]] const Row* begin() const { return rows; }
  [[nodiscard]] const Row* end() const { return rows + size; }
};

struct Region {
  char* address;
  std::size_t size;
};

struct Kernel {
  const char* name;
  void (*entry)(void** arguments);
  Table<std::size_t> argument_sizes;
  Table<Region> shared;
  std::uint64_t calls_unknown;  ///< Whether it may also reach the shared memory of any module's functions.
  std::uint64_t max_block_size;

  [[nodiscard]] std::size_t shared_bytes() const {
    std::size_t bytes = 0;
    for (const Region& region : shared) bytes += region.size;
    return bytes;
  }
};

struct Variable {
  const char* name;
  Region storage;
};

struct Module {
  const char* key;
  Table<Kernel> kernels;
  Table<Variable> variables;
  Table<Region> shared_in_functions;
};

}  // namespace crosswarp::simulator
