#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace crosswarp::ir {

struct Record;

/// A type with CUDA's size and alignment. A cheap value.
class Type {
 public:
  enum class Kind : std::uint8_t { none, boolean, integer, floating, pointer, array, record };

  /// `void`.
  Type() = default;
  static Type boolean();
  static Type integer(unsigned bits, bool is_signed);
  static Type floating(unsigned bits);
  /// 64 bits wide, and good for every kind of memory.
  static Type pointer_to(Type element);
  static Type array_of(Type element, std::uint64_t count);
  static Type of(const Record& record);

  [[nodiscard]] Kind kind() const { return kind_; }
  [[nodiscard]] bool is_void() const { return kind_ == Kind::none; }
  [[nodiscard]] bool is_boolean() const { return kind_ == Kind::boolean; }
  [[nodiscard]] bool is_integer() const { return kind_ == Kind::integer; }
  [[nodiscard]] bool is_floating() const { return kind_ == Kind::floating; }
  [[nodiscard]] bool is_pointer() const { return kind_ == Kind::pointer; }
  [[nodiscard]] bool is_array() const { return kind_ == Kind::array; }
  [[nodiscard]] bool is_record() const { return kind_ == Kind::record; }
  [[nodiscard]] bool is_number() const { return is_integer() || is_floating(); }
  [[nodiscard]] bool is_scalar() const { return is_boolean() || is_number() || is_pointer(); }

  [[nodiscard]] unsigned bits() const { return bits_; }
  [[nodiscard]] bool is_signed() const { return is_signed_; }
  /// Of a pointer or an array.
  [[nodiscard]] const Type& element() const { return *element_; }
  /// Of an array; 0 if it is not known.
  [[nodiscard]] std::uint64_t count() const { return count_; }
  [[nodiscard]] const Record& record() const { return *record_; }

  [[nodiscard]] std::uint64_t size() const;
  [[nodiscard]] std::uint64_t alignment() const;
  [[nodiscard]] Type unqualified() const;

  /// Qualifiers do not count, at any depth.
  bool operator==(const Type& other) const;

  // An array has no qualifiers; its elements do.
  bool is_const = false;     ///< Only for readers: the program may cast it away, and write.
  bool is_volatile = false;  ///< Every access to a place of this type happens, in order.
  bool is_restrict = false;  ///< C's promise, on a pointer.
  bool may_alias = false;    ///< Set by `mark_aliasing`, on what a pointer points to.

 private:
  Kind kind_ = Kind::none;
  bool is_signed_ = false;
  unsigned bits_ = 0;
  std::uint64_t count_ = 0;
  std::shared_ptr<const Type> element_;
  const Record* record_ = nullptr;
};

inline Type i32() { return Type::integer(32, true); }
inline Type i64() { return Type::integer(64, true); }
inline Type u8() { return Type::integer(8, false); }
inline Type u16() { return Type::integer(16, false); }
inline Type u32() { return Type::integer(32, false); }
inline Type u64() { return Type::integer(64, false); }
inline Type f32() { return Type::floating(32); }
inline Type f64() { return Type::floating(64); }

struct Field {
  std::string name;
  Type type;
  std::uint64_t offset = 0;  ///< In bytes. In a packed record, it need not suit the type.
};

/// A struct or a union. Its layout is given, not computed: a printer adds the padding that it takes.
struct Record {
  std::string name;
  std::string comment;
  std::vector<Field> fields;  ///< By offset. An empty class has none.
  std::uint64_t size = 0;     ///< 0 if the record is only declared.
  std::uint64_t alignment = 1;
  bool is_union = false;
  bool is_vector = false;  ///< One of CUDA's, such as float4, under CUDA's name.
};

/// The least multiple of `unit` that is not below the value.
inline std::uint64_t round_up(std::uint64_t value, std::uint64_t unit) {
  return (value + unit - 1) / unit * unit;
}

/// The type in which C computes with a number or a bool of this one.
inline Type promoted(const Type& type) { return type.bits() < 32 ? i32() : type; }

/// Whether it is a pointer, or has one among its elements or fields.
bool holds_pointer(const Type& type);

/// As the IR's text has it: `i32`, `*const f32`, `[4]u8`.
std::string to_string(const Type& type);

}  // namespace crosswarp::ir
