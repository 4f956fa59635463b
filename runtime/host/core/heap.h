#pragma once

#include <map>
#include <set>
#include <utility>

#include "../backend.h"

namespace cw::host {

/// One kind of one device's memory. It cuts allocations out of larger blocks and keeps the blocks that fall
/// empty, since a block can take milliseconds to get: NVIDIA's OpenCL pins as much of the host's memory.
class Heap {
 public:
  /// That of CUDA's allocations.
  static constexpr size_t alignment = 512;

  Heap(backend::Device& device, backend::Memory kind) : device_(device), kind_(kind) {}

  struct Piece {
    char* start;    ///< Null if there is no room.
    bool is_fresh;  ///< It comes straight from the back end.
  };

  Piece allocate(size_t bytes);
  void release(char* start, size_t bytes);
  /// Gives empty blocks back until they hold no more than this.
  void trim(size_t bytes_to_keep);
  size_t bytes_in_use() const { return bytes_in_use_; }

 private:
  struct Block {
    void* allocation;
    size_t size;
  };

  bool grow(size_t bytes);
  void add_gap(char* start, size_t size);
  size_t remove_gap(char* start);

  backend::Device& device_;
  backend::Memory kind_;
  std::map<char*, Block> blocks_;
  std::map<char*, size_t> gaps_;
  std::set<std::pair<size_t, char*>> gaps_by_size_;
  size_t bytes_in_use_ = 0;
};

}  // namespace cw::host
