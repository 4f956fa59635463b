#pragma once

#include <stdint.h>

namespace cw {

/// 63 bits of FNV-1a.
constexpr uint64_t hash_of(const char* text) {
  uint64_t hash = 0xcbf29ce484222325;
  for (; *text != '\0'; ++text) hash = (hash ^ static_cast<unsigned char>(*text)) * 0x100000001b3;
  return hash >> 1;  // DPC++ prints it with no suffix
}

}  // namespace cw
