#pragma once

#include <compare>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace crosswarp::frontend::precompiled {

/// One pass of the preprocessor through a header. A header with no guard has several.
using Inclusion = std::uint32_t;
/// Clang's own macros and the headers that every unit has.
constexpr Inclusion implied = 0;

/// What must be known of a precompiled header to tell which part of it a unit has a right to.
struct Index {
  struct [[gnu::packed]] Pair {
    std::uint64_t key = 0;
    Inclusion inclusion = 0;

    auto operator<=>(const Pair&) const = default;
  };

  std::vector<std::string> paths;      ///< The files that were read, and the folders that were searched.
  std::vector<std::uint64_t> states;   ///< `state_of` each path.
  std::vector<std::string> names;      ///< Those that were searched for, sorted.
  std::vector<std::uint32_t> path_of;  ///< For each inclusion, an index into `paths`.
  std::vector<Pair> brings;            ///< The key is an inclusion that comes with the other.
  std::vector<Pair> places;            ///< The key is the first of a run of Clang's source offsets.
  std::vector<Pair> mentions;          ///< The key is the hash of an identifier.
  std::vector<std::uint32_t>
      host_only;  ///< The offsets of functions that are errors once the device calls them.

  [[nodiscard]] std::span<const Pair> brought_by(Inclusion inclusion) const;
  [[nodiscard]] std::span<const Pair> mentions_of(std::string_view identifier) const;
  [[nodiscard]] Inclusion inclusion_at(std::uint32_t offset) const;
};

std::uint64_t hash_of(std::string_view identifier);

std::string to_bytes(const Index& index);
/// The bytes are those of `to_bytes`; the caller has seen that they are whole.
Index index_from(std::string_view bytes);

}  // namespace crosswarp::frontend::precompiled
