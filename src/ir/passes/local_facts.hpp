#pragma once

#include <array>
#include <cstdint>
#include <memory>

#include "ir/module.hpp"

namespace crosswarp::ir {

/// A fact about each local, at one point of a function. `Join` gives the least fact that covers two, and one
/// that was never set is `Fact()`, the least of all.
///
/// An analysis copies them at each branch and joins them after it. So copies share a tree, which branches on
/// the bits of a variable's address: a copy is free, and a join visits only what differs.
template <typename Fact, typename Join>
class LocalFacts {
 public:
  [[nodiscard]] Fact of(const Variable& variable) const {
    const Node* node = root_.get();
    for (unsigned depth = 0; node != nullptr && node->variable == nullptr; ++depth)
      node = node->halves[side_of(&variable, depth)].get();
    return node != nullptr && node->variable == &variable ? node->fact : Fact();
  }

  void set(const Variable& variable, const Fact& fact) {
    if (of(variable) == fact) return;
    root_ =
        merge(root_, leaf(&variable, fact), 0, [](const Tree& /*old*/, const Tree& next) { return next; });
  }

  /// Makes each fact cover the other's. False if all did already.
  bool widen(const LocalFacts& other) {
    bool has_grown = false;
    root_ = merge(root_, other.root_, 0, [&](const Tree& own, const Tree& added) {
      if (own == nullptr) {
        has_grown = has_grown || says_anything(added);
        return added;
      }
      const Fact joined = Join()(own->fact, added->fact);
      has_grown = has_grown || joined != own->fact;
      if (joined == added->fact) return added;
      return joined == own->fact ? own : leaf(own->variable, joined);
    });
    return has_grown;
  }

 private:
  struct Node;
  using Tree = std::shared_ptr<const Node>;
  struct Node {
    const Variable* variable = nullptr;  ///< Null unless it is a leaf.
    Fact fact{};
    std::array<Tree, 2> halves;
  };

  static Tree leaf(const Variable* variable, const Fact& fact) {
    return std::make_shared<const Node>(Node{variable, fact, {}});
  }

  static size_t side_of(const Variable* variable, unsigned depth) {
    return (reinterpret_cast<std::uintptr_t>(variable) / alignof(Variable) >> depth) & 1;
  }

  static Tree half_of(const Tree& tree, unsigned depth, size_t side) {
    if (tree->variable == nullptr) return tree->halves[side];
    return side_of(tree->variable, depth) == side ? tree : nullptr;
  }

  static bool says_anything(const Tree& tree) {
    return tree != nullptr &&
           (tree->fact != Fact() || says_anything(tree->halves[0]) || says_anything(tree->halves[1]));
  }

  /// `choose` gets two leaves of one variable, or null and a tree that only `other` has.
  static Tree merge(const Tree& own, const Tree& other, unsigned depth, const auto& choose) {
    if (other == nullptr || other == own) return own;
    if (own == nullptr || (own->variable != nullptr && own->variable == other->variable))
      return choose(own, other);
    Node merged;
    for (const size_t side : {0U, 1U})
      merged.halves[side] = merge(half_of(own, depth, side), half_of(other, depth, side), depth + 1, choose);
    if (merged.halves == other->halves) return other;
    return merged.halves == own->halves ? own : std::make_shared<const Node>(std::move(merged));
  }

  Tree root_;
};

}  // namespace crosswarp::ir
