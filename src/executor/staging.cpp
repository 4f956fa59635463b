#include "executor/staging.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <limits>
#include <map>
#include <mutex>
#include <utility>

namespace crosswarp::executor {
namespace {

constexpr size_t staging_alignment = 256;

/// Allocating costs more than a small launch, so each device keeps one block between launches.
class SpareBlocks {
 public:
  static SpareBlocks& instance() {
    static SpareBlocks& blocks = *new SpareBlocks;  // The drivers may be gone by the time of destructors.
    return blocks;
  }

  std::unique_ptr<Allocation> take(Hardware& hardware, size_t size) {
    std::unique_ptr<Allocation> block = exchange(hardware, nullptr);
    if (block && block->size() >= size) return block;
    block.reset();
    return std::make_unique<Allocation>(hardware, size);
  }

  void keep(std::unique_ptr<Allocation> block) {
    constexpr size_t largest = size_t{32} << 20;
    Hardware& hardware = block->hardware();
    if (block->size() <= largest) exchange(hardware, std::move(block));
  }

 private:
  std::unique_ptr<Allocation> exchange(Hardware& hardware, std::unique_ptr<Allocation> block) {
    const std::lock_guard lock(mutex_);
    return std::exchange(blocks_[&hardware], std::move(block));
  }

  std::mutex mutex_;
  std::map<Hardware*, std::unique_ptr<Allocation>> blocks_;
};

uintptr_t number_of(const void* address) { return reinterpret_cast<uintptr_t>(address); }

}  // namespace

Staging::Staging(Hardware& hardware, std::span<const ProgramArg> arguments) {
  for (size_t i = 0; i < arguments.size(); ++i) {
    const ProgramArg& argument = arguments[i];
    if (argument.role() != ProgramArg::Role::host_buffer || argument.size() == 0) continue;
    if (argument.data() == nullptr || argument.size() > std::numeric_limits<ptrdiff_t>::max() / 2) {
      throw ArgumentError(fmt::format("argument {} is no buffer: it has the address {} and the size {}",
                                      i + 1, argument.data(), static_cast<ptrdiff_t>(argument.size())));
    }
    // Only a buffer that was given as writable is downloaded.
    auto* data = static_cast<std::byte*>(const_cast<void*>(argument.data()));
    parts_.push_back({i, data, argument.size(), argument.is_uploaded(), argument.is_downloaded()});
  }
  if (parts_.empty()) return;

  std::ranges::sort(parts_, {}, &Part::on_host);
  size_t size = 0;
  for (auto first = parts_.begin(); first != parts_.end();) {
    const uintptr_t start = number_of(first->on_host);
    uintptr_t end = start + first->size;
    auto last = first + 1;
    for (; last != parts_.end() && number_of(last->on_host) < end; ++last) {
      end = std::max(end, number_of(last->on_host) + last->size);
    }
    size += -size % staging_alignment;
    // Buffers that start at different places cannot all be aligned, so each keeps the alignment that it has.
    if ((last - 1)->on_host != first->on_host) size += start % staging_alignment;
    for (; first != last; ++first) first->offset = size + (number_of(first->on_host) - start);
    size += end - start;
  }
  block_ = SpareBlocks::instance().take(hardware, size);
}

Staging::~Staging() {
  if (block_) SpareBlocks::instance().keep(std::move(block_));
}

void* Staging::address_of(size_t argument) const {
  const auto part = std::ranges::find(parts_, argument, &Part::argument);
  return part == parts_.end() ? nullptr : block_->address() + part->offset;
}

size_t Staging::upload_bytes() const {
  size_t bytes = 0;
  for (const Part& part : parts_) bytes += part.is_uploaded ? part.size : 0;
  return bytes;
}

size_t Staging::download_bytes() const {
  size_t bytes = 0;
  for (const Part& part : parts_) bytes += part.is_downloaded ? part.size : 0;
  return bytes;
}

void Staging::upload(Queue& queue) const {
  for (const Part& part : parts_) {
    if (!part.is_uploaded) queue.fill(block_->address() + part.offset, 0, part.size);
  }
  for (const Part& part : parts_) {
    if (part.is_uploaded) queue.upload(block_->address() + part.offset, part.on_host, part.size);
  }
}

void Staging::download(Queue& queue, std::byte* elsewhere) const {
  for (const Part& part : parts_) {
    if (!part.is_downloaded) continue;
    queue.download(elsewhere != nullptr ? elsewhere : part.on_host, block_->address() + part.offset,
                   part.size);
    if (elsewhere != nullptr) elsewhere += part.size;
  }
}

}  // namespace crosswarp::executor
