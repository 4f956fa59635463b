#include "emit/cuda/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <map>
#include <set>
#include <stdexcept>

#include "support/text.hpp"

namespace crosswarp::emit::cuda {
namespace {

constexpr std::string_view cxx_words = R"(
  alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t char32_t class
  co_await co_return co_yield compl concept const const_cast consteval constexpr constinit continue decltype
  default delete do double dynamic_cast else enum explicit export extern false float for friend goto if inline int
  long main mutable namespace new noexcept not not_eq nullptr operator or or_eq private protected public register
  reinterpret_cast requires return short signed sizeof static static_assert static_cast struct switch template this
  thread_local throw true try typedef typeid typename typeof union unsigned using virtual void volatile wchar_t
  while xor xor_eq std size_t ptrdiff_t dim3 uchar ushort uint ulong ullong threadIdx blockIdx blockDim gridDim
  warpSize linux unix errno stdin stdout stderr NULL EOF BUFSIZ NAN INFINITY MAXFLOAT HUGE_VAL HUGE_VALF CHAR_BIT
  llabs min max abs atomicAdd atomicExch atomicMin atomicMax atomicAnd atomicOr atomicXor atomicCAS
)";

constexpr std::string_view macro_prefixes =
    "CUDA CU_ HIP M_ FLT_ DBL_ FP_ INT_ UINT_ LONG_ ULONG_ LLONG_ ULLONG_ SHRT_ USHRT_ CHAR_ SCHAR_ UCHAR_ "
    "INT8_ INT16_ INT32_ INT64_ UINT8_ UINT16_ UINT32_ UINT64_ SIZE_MAX RAND_MAX EXIT_ SEEK_ WARP_SZ";

constexpr std::string_view vector_components =
    "char uchar short ushort int uint long ulong longlong ulonglong float double";

// Those with a version for floats are listed without its `f`.
constexpr std::string_view library_functions = R"(
  abort access alarm alloca assert atof atoi bcopy bsearch bzero calloc clock clock64 clone close connect div drem
  erfcinv erfcx erfinv exit fdivide ffs finite fork free gamma getc index j0 j1 jn kill labs link llmax llmin
  llrint llround lrint lround malloc memcmp memcpy memmove memset nan nearbyint nice norm norm3d norm4d normcdf
  normcdfinv open pause pipe poll printf putc puts qsort raise rand random rcbrt read realloc recv remove rename
  rewind rhypot rindex rnorm saturate scalb scalbn scanf select send signal significand sincos sincospi sleep
  srand stat strcat strcmp strcpy strlen swab sync system time times truncate ullmax ullmin umax umin wait write y0
  y1 yn
)";

std::set<std::string_view> set_of(std::string_view text) {
  const std::vector<std::string_view> words = split_words(text);
  return {words.begin(), words.end()};
}

bool is_math(ir::Intrinsic which) { return which >= ir::Intrinsic::rsqrt; }

bool names_math(std::string_view name) {
  const std::optional<ir::Intrinsic> which = ir::find_intrinsic(name);
  return which && is_math(*which);
}

/// `float4`, and `make_float4` too.
bool names_vector(std::string_view name) {
  static const std::set<std::string_view> components = set_of(vector_components);
  if (name.starts_with("make_")) name = name.substr(name.find('_') + 1);
  return !name.empty() && name.back() >= '1' && name.back() <= '4' &&
         components.contains(name.substr(0, name.size() - 1));
}

/// `cudaMalloc`, `hipMalloc`.
bool names_runtime(std::string_view name) {
  const size_t length = name.starts_with("cuda") ? 4 : name.starts_with("hip") ? 3 : name.size();
  return length < name.size() && std::isupper(static_cast<unsigned char>(name[length])) != 0;
}

}  // namespace

std::string number_name(const ir::Type& type) {
  if (type.is_floating()) return type.bits() == 32 ? "float" : "double";
  if (type.bits() == 32) return type.is_signed() ? "int" : "unsigned";
  const char* sign = !type.is_signed() ? "unsigned " : type.bits() == 8 ? "signed " : "";
  return std::string(sign) + (type.bits() == 8 ? "char" : type.bits() == 16 ? "short" : "long long");
}

std::string spelling_of(const ir::Expr& call) {
  using enum ir::Intrinsic;
  static const std::map<ir::Intrinsic, std::string> names = {{barrier, "__syncthreads"},
                                                             {fence_block, "__threadfence_block"},
                                                             {fence_device, "__threadfence"},
                                                             {warp_barrier, "__syncwarp"},
                                                             {ballot, "__ballot_sync"},
                                                             {shuffle, "__shfl_sync"},
                                                             {atomic_add, "atomicAdd"},
                                                             {atomic_exchange, "atomicExch"},
                                                             {atomic_min, "atomicMin"},
                                                             {atomic_max, "atomicMax"},
                                                             {atomic_and, "atomicAnd"},
                                                             {atomic_or, "atomicOr"},
                                                             {atomic_xor, "atomicXor"},
                                                             {atomic_compare_exchange, "atomicCAS"},
                                                             {min, "min"},
                                                             {max, "max"}};
  if (const auto found = names.find(call.intrinsic); found != names.end()) return found->second;
  const std::string name(to_string(call.intrinsic));
  if (is_math(call.intrinsic)) return call.type == ir::f32() ? name + 'f' : name;

  const bool is_wide = !call.operands.empty() && call.operands[0].type.bits() == 64;
  const std::string suffix = is_wide ? "ll" : "";
  if (call.is(abs)) return suffix + "abs";
  if (call.is(popcount)) return "__popc" + suffix;
  if (call.is(leading_zeros)) return "__clz" + suffix;
  if (call.is(reverse_bits)) return "__brev" + suffix;
  if (call.is(multiply_high))
    return fmt::format("__{}mul{}hi", call.type.is_signed() ? "" : "u", is_wide ? "64" : "");
  throw std::invalid_argument(fmt::format("'{}' is not printed as CUDA or HIP", name));
}

bool is_keyword(std::string_view name) {
  static const std::set<std::string_view> words = set_of(cxx_words);
  static const std::set<std::string_view> prefixes = set_of(macro_prefixes);
  return words.contains(name) || names_vector(name) || names_runtime(name) || names_math(name) ||
         (name.ends_with('f') && names_math(name.substr(0, name.size() - 1))) ||
         std::ranges::any_of(prefixes, [&](std::string_view prefix) { return name.starts_with(prefix); });
}

bool is_library_function(std::string_view name) {
  static const std::set<std::string_view> words = set_of(library_functions);
  return words.contains(name) || (name.ends_with('f') && words.contains(name.substr(0, name.size() - 1)));
}

}  // namespace crosswarp::emit::cuda
