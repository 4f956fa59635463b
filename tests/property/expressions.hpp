#pragma once

#include <cstdint>
#include <random>
#include <string>
#include <vector>

namespace crosswarp::property {

/// The same numbers with every standard library.
class Dice {
 public:
  explicit Dice(std::uint64_t seed) : engine_(seed) {}

  std::uint64_t bits() { return engine_(); }
  int below(size_t limit) { return static_cast<int>(engine_() % limit); }
  bool one_in(size_t count) { return below(count) == 0; }
  const auto& pick(const auto& items) { return items[below(std::size(items))]; }

 private:
  std::mt19937_64 engine_;
};

struct Integer {
  int bits = 32;  ///< 1 for bool.
  bool is_signed = true;

  [[nodiscard]] std::string name() const;
};

struct Value {
  std::string text;
  Integer type;
};

struct Place {
  std::string text;  ///< Each `#` stands for an index below 4, and each `@` for one below 2.
  Integer type;
  bool is_bit_field = false;
  bool is_writable = true;
};

struct Callee {
  std::string name;
  Integer result;
  int values = 0;
  bool takes_hash = false;  ///< First, by reference. One that does not has no effects.
};

/// What is in scope.
struct Scope {
  std::vector<Place> places;
  std::vector<Callee> callees;
  bool has_hash = false;
};

/// Writes integer expressions. They have side effects only where C++17 orders them.
class Expressions {
 public:
  Expressions(Dice& dice, const Scope& scope) : dice_(dice), scope_(scope) {}

  Integer any_type();
  Value any(int depth, bool may_act);
  Value pure(int depth) { return any(depth, false); }
  /// An assignment, an increment or a call that acts.
  Value action(int depth);
  /// One that can be written, and has an address unless `may_be_bit_field`.
  Value place(int depth, bool may_act, bool may_be_bit_field = false);

 private:
  Value literal();
  Value read(int depth, bool may_act);
  Value arithmetic(int depth);
  Value shift(int depth, bool may_act);
  Value through_floating(int depth, bool may_act);
  Value call(int depth, bool may_act);
  Value update(int depth);
  std::string with_indices(const Place& place, int depth, bool may_act);

  Dice& dice_;
  const Scope& scope_;
};

}  // namespace crosswarp::property
