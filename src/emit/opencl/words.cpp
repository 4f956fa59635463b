#include "emit/opencl/words.hpp"

#include <algorithm>
#include <cfloat>
#include <climits>
#include <map>
#include <numbers>
#include <set>

#include "ir/make.hpp"
#include "support/text.hpp"

namespace crosswarp::emit::opencl {
namespace {

constexpr std::string_view keywords = R"(
  asm auto bool break case const constant continue default do else enum extern false for generic global goto if
  inline kernel local main pipe private read_only read_write register restrict return signed sizeof static struct
  switch true typedef typeof uniform union unsigned vec_step void volatile while write_only complex imaginary
  event_t intptr_t ndrange_t ptrdiff_t queue_t reserve_id_t sampler_t size_t uintptr_t memory_order memory_scope
  kernel_enqueue_flags_t kernel_exec atomic_int atomic_uint atomic_long atomic_ulong atomic_float atomic_double
  atomic_half atomic_flag atomic_intptr_t atomic_uintptr_t atomic_size_t atomic_ptrdiff_t linux unix
  NULL NAN INFINITY MAXFLOAT HUGE_VAL HUGE_VALF MAX_WORK_DIM CHAR_BIT CHAR_MAX CHAR_MIN SCHAR_MAX SCHAR_MIN
  UCHAR_MAX SHRT_MAX SHRT_MIN USHRT_MAX INT_MAX INT_MIN UINT_MAX LONG_MAX LONG_MIN ULONG_MAX FP_ILOGB0
  FP_ILOGBNAN FP_FAST_FMA FP_FAST_FMAF ATOMIC_FLAG_INIT ATOMIC_VAR_INIT M_E M_LOG2E M_LOG10E M_LN2 M_LN10 M_PI
  M_PI_2 M_PI_4 M_1_PI M_2_PI M_2_SQRTPI M_SQRT2 M_SQRT1_2
  barrier clz mul_hi printf get_global_id get_global_size get_group_id get_local_id get_local_size get_num_groups
  to_global to_local to_private cw_status cw_retire_thread cw_padding
)";

constexpr std::string_view keyword_prefixes =
    "cl_ clk_ CL_ CLK_ CW_ cw__ cw_aliased_ FLT_ DBL_ HALF_ memory_order_ memory_scope_ image1d_ image2d_ "
    "image3d_";

constexpr std::string_view vector_elements =
    "bool char uchar short ushort int uint long ulong half float double quad";

// With these go the intrinsics that have their OpenCL names.
constexpr std::string_view functions = R"(
  abs_diff acospi add_sat all any asinpi atan2pi atanpi bitselect clamp cross ctz degrees distance dot
  dot_acc_sat fast_distance fast_length fast_normalize fract hadd isequal isgreater isgreaterequal isless
  islessequal islessgreater isnotequal isordered isunordered length lgamma_r mad mad24 mad_hi mad_sat maxmag
  mem_fence minmag mix mul24 nan normalize pown powr prefetch radians read_mem_fence rhadd rootn rotate select
  shuffle2 sign sincos smoothstep step sub_sat tanpi upsample wait_group_events write_mem_fence bit_reverse
  bitfield_insert bitfield_extract_signed bitfield_extract_unsigned capture_event_profiling_info
  commit_read_pipe commit_write_pipe create_user_event enqueue_kernel enqueue_marker is_valid_event
  is_valid_reserve_id ndrange_1D ndrange_2D ndrange_3D read_pipe release_event reserve_read_pipe
  reserve_write_pipe retain_event set_user_event_status write_pipe get_default_queue get_enqueued_local_size
  get_enqueued_num_sub_groups get_fence get_global_linear_id get_global_offset get_local_linear_id
  get_max_sub_group_size get_num_sub_groups get_work_dim half_cos half_divide half_exp half_exp2 half_exp10
  half_log half_log2 half_log10 half_powr half_recip half_rsqrt half_sin half_sqrt half_tan
  malloc free memcpy memmove memset memcmp strlen
)";

constexpr std::string_view function_prefixes =
    "async_work_group_ atom_ atomic_ get_image_ get_kernel_ get_pipe_ get_sub_group_ intel_ native_ "
    "read_image sub_group_ vload vstore work_group_ write_image";

bool is_among(std::string_view name, const std::vector<std::string_view>& words) {
  return std::ranges::find(words, name) != words.end();
}

bool has_prefix(std::string_view name, const std::vector<std::string_view>& prefixes) {
  return std::ranges::any_of(prefixes, [&](std::string_view prefix) { return name.starts_with(prefix); });
}

/// `float4`, and `convert_float4_rte` or `as_float4` too.
bool names_number_type(std::string_view name) {
  static const std::vector<std::string_view> elements = split_words(vector_elements);
  static const std::vector<std::string_view> widths = {"", "2", "3", "4", "8", "16"};
  if (name.starts_with("as_") || name.starts_with("convert_")) name = split(name, '_')[1];
  const size_t digits = std::min(name.find_first_of("0123456789"), name.size());
  return is_among(name.substr(0, digits), elements) && is_among(name.substr(digits), widths);
}

}  // namespace

std::string number_name(const ir::Type& type) {
  if (type.is_floating()) return type.bits() == 32 ? "float" : "double";
  const char* name = type.bits() == 8    ? "char"
                     : type.bits() == 16 ? "short"
                     : type.bits() == 32 ? "int"
                                         : "long";
  return (type.is_signed() ? "" : "u") + std::string(name);
}

bool is_keyword(std::string_view name) {
  static const std::vector<std::string_view> words = split_words(keywords);
  static const std::vector<std::string_view> prefixes = split_words(keyword_prefixes);
  if (name.starts_with("M_") && (name.ends_with("_F") || name.ends_with("_H"))) name.remove_suffix(2);
  return is_among(name, words) || has_prefix(name, prefixes) || names_number_type(name) ||
         (name.starts_with("cw_") && ir::find_intrinsic(name.substr(3)));
}

bool is_built_in_function(std::string_view name) {
  static const std::vector<std::string_view> words = split_words(functions);
  static const std::vector<std::string_view> prefixes = split_words(function_prefixes);
  const std::optional<ir::Intrinsic> intrinsic = ir::find_intrinsic(name);
  return is_among(name, words) || has_prefix(name, prefixes) || name == "shuffle" ||
         (intrinsic && spelling_of(*intrinsic).name == name);
}

bool is_predefined_constant(const ir::Expr& literal) {
  using ir::make::floating;
  using ir::make::integer;
  static const std::map<std::string, ir::Expr> constants = {
      {"INT_MAX", integer(ir::i32(), INT_MAX)},
      {"INT_MIN", integer(ir::i32(), INT_MIN)},
      {"UINT_MAX", integer(ir::u32(), UINT_MAX)},
      {"LONG_MAX", integer(ir::i64(), INT64_MAX)},
      {"ULONG_MAX", integer(ir::u64(), UINT64_MAX)},
      {"FLT_MAX", floating(ir::f32(), FLT_MAX)},
      {"FLT_MIN", floating(ir::f32(), FLT_MIN)},
      {"FLT_EPSILON", floating(ir::f32(), FLT_EPSILON)},
      {"DBL_MAX", floating(ir::f64(), DBL_MAX)},
      {"DBL_MIN", floating(ir::f64(), DBL_MIN)},
      {"DBL_EPSILON", floating(ir::f64(), DBL_EPSILON)},
      {"INFINITY", floating(ir::f32(), std::numeric_limits<double>::infinity())},
      {"M_E", floating(ir::f64(), std::numbers::e)},
      {"M_PI", floating(ir::f64(), std::numbers::pi)},
      {"M_SQRT2", floating(ir::f64(), std::numbers::sqrt2)},
  };
  const auto found = constants.find(literal.text);
  return found != constants.end() && found->second.type == literal.type && found->second.bits == literal.bits;
}

}  // namespace crosswarp::emit::opencl
