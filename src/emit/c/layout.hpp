#pragma once

#include <cstdint>
#include <vector>

#include "ir/type.hpp"

namespace crosswarp::emit::c {

/// What a C definition needs to give a record its offsets, size and alignment.
struct Layout {
  struct Member {
    std::uint64_t padding = 0;    ///< Bytes to declare before it.
    std::uint64_t alignment = 0;  ///< To ask for, if not 0.
  };
  std::vector<Member> members;
  std::uint64_t final_padding = 0;
  std::uint64_t alignment = 0;  ///< To ask for, if not 0.
  bool is_packed = false;
};

Layout layout_of(const ir::Record& record);

}  // namespace crosswarp::emit::c
