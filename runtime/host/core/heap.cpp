#include "heap.h"

#include <algorithm>
#include <cstdint>

namespace cw::host {
namespace {

constexpr size_t block_step = size_t{2} << 20;
constexpr size_t least_block = size_t{8} << 20;

constexpr size_t rounded(size_t value, size_t step) { return (value + step - 1) / step * step; }

}  // namespace

Heap::Piece Heap::allocate(size_t bytes) {
  if (bytes > SIZE_MAX / 2) return {nullptr, false};
  bytes = rounded(bytes, alignment);
  const bool is_fresh = gaps_by_size_.lower_bound({bytes, nullptr}) == gaps_by_size_.end();
  if (is_fresh && !grow(bytes)) {
    trim(0);
    if (!grow(bytes)) return {nullptr, false};
  }
  char* start = gaps_by_size_.lower_bound({bytes, nullptr})->second;
  const size_t size = remove_gap(start);
  if (size > bytes) add_gap(start + bytes, size - bytes);
  bytes_in_use_ += bytes;
  return {start, is_fresh};
}

void Heap::release(char* start, size_t bytes) {
  bytes = rounded(bytes, alignment);
  bytes_in_use_ -= bytes;
  // No two blocks touch, so neighbouring gaps are always in the same one.
  const auto after = gaps_.lower_bound(start);
  const auto before = after == gaps_.begin() ? gaps_.end() : std::prev(after);
  if (after != gaps_.end() && after->first == start + bytes) bytes += remove_gap(after->first);
  if (before != gaps_.end() && before->first + before->second == start) {
    start = before->first;
    bytes += remove_gap(start);
  }
  add_gap(start, bytes);
  const auto block = blocks_.find(start);
  if (block != blocks_.end() && block->second.size == bytes) trim(device_.info().memory_bytes / 16);
}

void Heap::trim(size_t bytes_to_keep) {
  for (auto block = blocks_.begin(); block != blocks_.end();) {
    const auto gap = gaps_.find(block->first);
    const bool is_empty = gap != gaps_.end() && gap->second == block->second.size;
    if (is_empty && block->second.size > bytes_to_keep) {
      remove_gap(block->first);
      device_.release(kind_, block->second.allocation);
      block = blocks_.erase(block);
      continue;
    }
    if (is_empty) bytes_to_keep -= block->second.size;
    ++block;
  }
}

// A block has a margin at each end, so that a pointer just outside an allocation still points into its block.
bool Heap::grow(size_t bytes) {
  constexpr size_t margin = 4096;
  const size_t total = std::max(rounded(bytes + 3 * margin, block_step), least_block);
  void* allocation = device_.allocate(kind_, total);
  if (allocation == nullptr) return false;
  const auto address = reinterpret_cast<uintptr_t>(allocation);
  char* start = static_cast<char*>(allocation) + (rounded(address, margin) - address) + margin;
  blocks_[start] = {allocation, total - 3 * margin};
  add_gap(start, total - 3 * margin);
  return true;
}

void Heap::add_gap(char* start, size_t size) {
  gaps_[start] = size;
  gaps_by_size_.insert({size, start});
}

size_t Heap::remove_gap(char* start) {
  const auto gap = gaps_.find(start);
  const size_t size = gap->second;
  gaps_by_size_.erase({size, start});
  gaps_.erase(gap);
  return size;
}

}  // namespace cw::host
