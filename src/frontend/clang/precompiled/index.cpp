#include "frontend/clang/precompiled/index.hpp"

#include <llvm/Support/xxhash.h>

#include <algorithm>

namespace crosswarp::frontend::precompiled {
namespace {

void for_each_member(auto& index, auto visit) {
  visit(index.paths);
  visit(index.states);
  visit(index.names);
  visit(index.path_of);
  visit(index.brings);
  visit(index.places);
  visit(index.mentions);
  visit(index.host_only);
}

template <typename List>
void put(const List& list, std::string& bytes) {
  const std::uint64_t count = list.size();
  bytes.append(reinterpret_cast<const char*>(&count), sizeof count);
  if constexpr (std::is_trivially_copyable_v<typename List::value_type>) {
    bytes.append(reinterpret_cast<const char*>(list.data()), std::span(list).size_bytes());
  } else {
    for (const auto& element : list) put(element, bytes);
  }
}

template <typename List>
void take(List& list, std::string_view& bytes) {
  const auto copy = [&](void* to, size_t size) {
    bytes.remove_prefix(bytes.copy(static_cast<char*>(to), size));
  };
  std::uint64_t count = 0;
  copy(&count, sizeof count);
  list.resize(count);
  if constexpr (std::is_trivially_copyable_v<typename List::value_type>) {
    copy(list.data(), std::span(list).size_bytes());
  } else {
    for (auto& element : list) take(element, bytes);
  }
}

// By value, since a reference cannot be bound to a packed member.
std::uint64_t key_of(const Index::Pair& pair) { return pair.key; }

std::span<const Index::Pair> pairs_with(const std::vector<Index::Pair>& pairs, std::uint64_t key) {
  return {std::ranges::lower_bound(pairs, key, {}, key_of), std::ranges::upper_bound(pairs, key, {}, key_of)};
}

}  // namespace

std::span<const Index::Pair> Index::brought_by(Inclusion inclusion) const {
  return pairs_with(brings, inclusion);
}

std::span<const Index::Pair> Index::mentions_of(std::string_view identifier) const {
  return pairs_with(mentions, hash_of(identifier));
}

Inclusion Index::inclusion_at(std::uint32_t offset) const {
  const auto next = std::ranges::upper_bound(places, offset, {}, key_of);
  return next == places.begin() ? implied : next[-1].inclusion;
}

std::uint64_t hash_of(std::string_view identifier) { return llvm::xxh3_64bits(llvm::StringRef(identifier)); }

std::string to_bytes(const Index& index) {
  std::string bytes;
  for_each_member(index, [&](const auto& list) { put(list, bytes); });
  return bytes;
}

Index index_from(std::string_view bytes) {
  Index index;
  for_each_member(index, [&](auto& list) { take(list, bytes); });
  return index;
}

}  // namespace crosswarp::frontend::precompiled
