// What the writer and the reader of recordings agree on. crosswarp's docs/recordings.md describes the format.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ && sizeof(void*) == 8,
              "Recordings hold the memory of 64-bit little-endian machines");

namespace cw::recorder {

constexpr uint32_t format_version = 1;

/// Memory is stored in pieces of this size, each of them once.
constexpr size_t piece_size = size_t{64} << 10;

struct FileHeader {
  char magic[12] = {'\x89', 'c', 'r', 'o', 's', 's', 'w', 'a', 'r', 'p', '\r', '\n'};
  uint32_t version = format_version;
};

enum class Kind : uint8_t { program = 1, device, piece, contents, launch, result, limit, output, exit };

struct RecordHeader {
  uint32_t kind;
  uint32_t size;
  uint64_t checksum;
};

/// An entry of a `contents` record.
struct Piece {
  uint64_t position;
  uint64_t checksum;
};

enum class Outcome : uint8_t { finished, refused, failed };

inline uint64_t mix(uint64_t state, uint64_t word) {
  state = (state ^ word) * 0x9e3779b97f4a7c15;
  state = (state ^ (state >> 32)) * 0xd6e8feb86659fd93;
  return state ^ (state >> 29);
}

/// Four lanes, so that the processor works on four words at a time.
inline uint64_t checksum(uint32_t kind, const char* bytes, size_t size) {
  uint64_t lanes[4] = {1, 2, 3, 4};
  const auto take = [&](const char* block, size_t length) {
    uint64_t words[4] = {};
    std::memcpy(words, block, length);
    for (int i = 0; i < 4; ++i) lanes[i] = mix(lanes[i], words[i]);
  };
  size_t done = 0;
  for (; size - done >= sizeof lanes; done += sizeof lanes) take(bytes + done, sizeof lanes);
  if (done < size) take(bytes + done, size - done);
  uint64_t sum = mix(mix(0, kind), size);
  for (const uint64_t lane : lanes) sum = mix(sum, lane);
  return sum;
}

}  // namespace cw::recorder
