#include "ptx/forms.hpp"

#include <array>
#include <map>

namespace crosswarp::ptx {
namespace {

using enum Effect;

constexpr std::string_view inexact_sums =
    "adds its products in order, so sums may differ from a tensor core's in their last bits";

constexpr auto forms = std::to_array<Form>({
    // Integers
    {"add|sub|div|rem|min|max", "$INT", "T = T T"},
    {"add|sub", "sat s32", "T = T T"},
    {"min|max", "relu s32", "T = T T"},
    {"abs|neg", "s16|s32|s64", "T = T"},
    {"mul", "lo|hi $INT", "T = T T"},
    {"mul", "wide u16|s16|u32|s32", "W = T T"},
    {"mad", "lo|hi $INT", "T = T T T"},
    {"mad", "wide u16|s16|u32|s32", "W = T T W"},
    {"mad|mad24", "hi sat s32", "T = T T T"},
    {"mul24", "lo|hi u32|s32", "T = T T"},
    {"mad24", "lo|hi u32|s32", "T = T T T"},
    {"sad", "$INT", "T = T T T"},
    {"dp4a", "u32|s32 u32|s32", "b32 = T U b32"},
    {"dp2a", "lo|hi u32|s32 u32|s32", "b32 = T U b32"},

    // Carry chains
    {"add|sub", "cc $WORD", "T = T T"},
    {"addc|subc", "[cc] $WORD", "T = T T"},
    {"mad", "lo|hi cc $WORD", "T = T T T"},
    {"madc", "lo|hi [cc] $WORD", "T = T T T"},

    // Video
    {"vadd|vsub|vabsdiff|vmin|vmax", "+u32|s32 +u32|s32 +u32|s32 [+sat]", "T = U.part V.part"},
    // After a result that can overflow, what .min and .max do on the hardware is not what PTX describes.
    {"vadd|vsub", "+u32|s32 +u32|s32 +u32|s32 [+sat] +add", "T = U.part V.part T"},
    {"vabsdiff|vmin|vmax", "+u32|s32 +u32|s32 +u32|s32 [+sat] +add|min|max", "T = U.part V.part T"},
    {"vshl|vshr", "+u32|s32 +u32|s32 +u32 [+sat] +clamp|wrap", "T = U.part V.part"},
    {"vshl|vshr", "+u32|s32 +u32|s32 +u32 [+sat] +clamp|wrap +add", "T = U.part V.part T"},
    {"vadd2|vsub2|vavrg2|vabsdiff2|vmin2|vmax2|vadd4|vsub4|vavrg4|vabsdiff4|vmin4|vmax4",
     "+u32|s32 +u32|s32 +u32|s32 [+sat|add]", "T = U V T"},
    {"vset2|vset4", "+u32|s32 +u32|s32 +$ORDERED [+add]", "u32 = T U u32"},

    // Bits
    {"and|or|xor", "$BITS|pred", "T = T T"},
    {"not", "$BITS|pred", "T = T"},
    {"cnot", "$BITS", "T = T"},
    {"shl", "$BITS", "T = T u32"},
    {"shr", "$BITS|$INT", "T = T u32"},
    {"shf", "l|r clamp|wrap b32", "T = T T u32"},
    {"lop3", "b32", "T = T T T T"},
    {"prmt", "b32 [f4e|b4e|rc8|ecl|ecr|rc16]", "T = T T T"},
    {"bfe", "$WORD", "T = T u32 u32"},
    {"bfi", "b32|b64", "T = T T u32 u32"},
    {"bfind", "[shiftamt] $WORD", "u32 = T"},
    {"brev", "b32|b64", "T = T"},
    {"popc|clz", "b32|b64", "u32 = T"},
    {"fns", "b32", "T = T u32 s32"},
    {"bmsk", "clamp|wrap b32", "T = u32 u32"},
    {"szext", "clamp|wrap u32|s32", "T = T u32"},

    // Comparison, selection and moves
    {"setp", "+$ORDERED|$UNSIGNED $BITS|$INT", "pred|pred = T T"},
    {"setp", "+$ORDERED|$UNSIGNED +and|or|xor $BITS|$INT", "pred|pred = T T pred"},
    {"setp", "+$ORDERED|$UNORDERED [+ftz] $FLOAT", "pred|pred = T T"},
    {"setp", "+$ORDERED|$UNORDERED +and|or|xor [+ftz] $FLOAT", "pred|pred = T T pred"},
    {"set", "+$ORDERED|$UNSIGNED|$UNORDERED [+ftz] u32|s32|f32 $BITS|$INT|$FLOAT", "T = U U"},
    {"set", "+$ORDERED|$UNSIGNED|$UNORDERED +and|or|xor [+ftz] u32|s32|f32 $BITS|$INT|$FLOAT",
     "T = U U pred"},
    {"selp", "$BITS|$INT|f32|f64", "T = T T pred"},
    {"slct", "[+ftz] ~$BITS|$INT|f32|f64 s32|f32", "T = T T U"},
    {"testp", "finite|infinite|number|notanumber|normal|subnormal f32|f64", "pred = T"},
    {"mov", "$BITS|$INT|f32|f64|pred", "T = T"},
    {"mov", "b16", "T = {b8*2}", none, "pack2"},
    {"mov", "b32", "T = {b16*2}", none, "pack2"},
    {"mov", "b64", "T = {b32*2}", none, "pack2"},
    {"mov", "b32", "T = {b8*4}", none, "pack4"},
    {"mov", "b64", "T = {b16*4}", none, "pack4"},
    {"mov", "b16", "{b8*2} = T", none, "unpack2"},
    {"mov", "b32", "{b16*2} = T", none, "unpack2"},
    {"mov", "b64", "{b32*2} = T", none, "unpack2"},
    {"mov", "b32", "{b8*4} = T", none, "unpack4"},
    {"mov", "b64", "{b16*4} = T", none, "unpack4"},

    // Conversions
    {"cvt", "[+sat] $ANY_INT $ANY_INT", "T = U"},
    {"cvt", "+$TO_INTEGER [+ftz] [~sat] $ANY_INT $FLOAT", "T = U"},
    {"cvt", "+$ROUND [+ftz] [+sat] $FLOAT $ANY_INT", "T = U"},
    {"cvt", "[+$ROUND|$TO_INTEGER] [+ftz] [+sat] $FLOAT $FLOAT", "T = U"},
    {"cvt", "+rn|rz [+relu] [+satfinite] f16|bf16 f32", "T = U"},
    {"cvt", "+rn|rz [+relu] [+satfinite] f16x2|bf16x2 f32", "T = U U"},
    {"cvt", "+rn|rz|rna [+relu] [+satfinite] tf32 f32", "T = U"},
    {"cvt", "+rn [+relu] +satfinite e4m3x2|e5m2x2 f32", "T = U U"},
    {"cvt", "+rn [+relu] +satfinite e4m3x2|e5m2x2 f16x2", "T = U"},
    {"cvt", "+rn [+relu] f16x2 e4m3x2|e5m2x2", "T = U"},
    {"cvt", "pack ~sat u16|s16 ~s32", "b32 = U U"},
    {"cvt", "pack ~sat u8|s8 ~s32 ~b32", "b32 = U U V"},

    // Floating point
    {"add|sub|mul", "[+$ROUND] [+ftz] [+sat] $FLOAT|$PAIR", "T = T T"},
    {"fma", "+$ROUND [+ftz] [+sat|relu] $FLOAT|$PAIR", "T = T T T"},
    {"mad", "+$ROUND [+ftz] [+sat] f32|f64", "T = T T T", none, "fma"},
    {"div", "+$ROUND [+ftz] f32|f64", "T = T T"},
    {"rcp|sqrt", "+$ROUND [+ftz] f32|f64", "T = T"},
    {"abs|neg", "[+ftz] $FLOAT|$PAIR", "T = T"},
    {"min|max", "[+ftz] [+NaN] $FLOAT|$PAIR", "T = T T"},
    {"copysign", "f32|f64", "T = T T"},
    {"div", "approx [+ftz] f32", "T = T T"},
    {"div", "~full [+ftz] f32", "T = T T"},
    {"rcp|sqrt", "~approx [+ftz] f32|f64", "T = T"},
    {"rsqrt", "approx [+ftz] f32|f64", "T = T"},
    {"lg2|sin|cos", "approx [+ftz] f32", "T = T"},
    {"ex2|tanh", "approx [+ftz] f32|f16|bf16|$PAIR", "T = T"},

    // Memory
    {"ld", "[~weak] [@$SPACE] [~nc] [?ca|cs|lu] [?$L1] [?$L2] [?$PREFETCH] [v2|v4] $DATA", "{T} = []",
     reads_memory},
    {"ld", "[~weak] [@$SPACE] [~nc] +cg|cv [?$PREFETCH] [v2|v4] $DATA", "{T} = []", orders_memory},
    {"ld", "+volatile|relaxed|acquire [+$SCOPE] [@$SPACE] [?$L1] [?$L2] [?$PREFETCH] [v2|v4] $DATA",
     "{T} = []", orders_memory},
    {"ldu", "[@global] [v2|v4] $DATA", "{T} = []", reads_memory, "ld"},
    {"st", "[~weak] [@$SPACE] [?wb|cs] [+cg|wt] [?$L1] [?$L2] [v2|v4] $DATA", "= [] {T}", orders_memory},
    {"st", "+volatile|relaxed|release [+$SCOPE] [@$SPACE] [?$L1] [?$L2] [v2|v4] $DATA", "= [] {T}",
     orders_memory},
    {"atom", "[+$ORDER] [+$SCOPE] [@$SPACE] and|or|xor|exch b32|b64", "T = [] T", orders_memory},
    {"atom", "[+$ORDER] [+$SCOPE] [@$SPACE] add|min|max $WORD", "T = [] T", orders_memory},
    {"atom", "[+$ORDER] [+$SCOPE] [@$SPACE] inc|dec u32", "T = [] T", orders_memory},
    {"atom", "[+$ORDER] [+$SCOPE] [@$SPACE] add [~noftz] $FLOAT|$PAIR", "T = [] T", orders_memory},
    {"atom", "[+$ORDER] [+$SCOPE] [@$SPACE] cas $BITS", "T = [] T T", orders_memory},
    {"red", "[+$ORDER] [+$SCOPE] [@$SPACE] and|or|xor b32|b64", "= [] T", orders_memory, "atom"},
    {"red", "[+$ORDER] [+$SCOPE] [@$SPACE] add|min|max $WORD", "= [] T", orders_memory, "atom"},
    {"red", "[+$ORDER] [+$SCOPE] [@$SPACE] inc|dec u32", "= [] T", orders_memory, "atom"},
    {"red", "[+$ORDER] [+$SCOPE] [@$SPACE] add [~noftz] $FLOAT|$PAIR", "= [] T", orders_memory, "atom"},
    {"prefetch|prefetchu", "[@global|local] ~L1|L2|$L2", "= []", none, "prefetch",
     "does nothing in the port"},
    {"cvta", "~to ~$SHARED ~u32|u64", "T = T", none, "cvta_to_shared"},
    {"cvta", "~$SHARED ~u64", "T = T", none, "cvta_shared"},
    {"cvta", "[~to] ~global|const|local u64", "T = T", none, "mov"},
    {"isspacep", "global|local", "pred = u64"},
    {"isspacep", "~$SHARED", "pred = u64", none, "isspacep_shared"},
    {"cp", "async ~ca|cg @$SHARED @global [?$PREFETCH]", "= [] [] u32", orders_memory},
    {"cp", "async ~ca|cg @$SHARED @global [?$PREFETCH]", "= [] [] u32 u32", orders_memory},
    {"cp", "~async ~ca|cg @$SHARED @global [?$PREFETCH]", "= [] [] u32 pred", orders_memory,
     "cp_async_unless"},
    {"cp", "async commit_group|wait_all", "=", orders_memory},
    {"cp", "async wait_group", "= u32", orders_memory},

    // Synchronisation. Without a thread count, every barrier is the whole block's, whatever its number.
    {"membar", "+cta|gl|sys", "=", orders_memory, "fence"},
    {"fence", "[~sc|acq_rel|acquire|release] +$SCOPE", "=", orders_memory},
    {"bar|barrier", "[~cta] sync [~aligned]", "= u32", orders_memory, "bar"},
    {"bar|barrier", "[~cta] red popc [~aligned] ~u32", "T = u32 pred", orders_memory, "bar"},
    {"bar|barrier", "[~cta] red and|or [~aligned] ~pred", "T = u32 pred", orders_memory, "bar"},
    {"bar", "warp sync", "= b32", orders_memory},
    {"nanosleep", "~u32", "= T", orders_memory},
    {"griddepcontrol", "~wait|launch_dependents", "=", orders_memory,
     "compiler_barrier"},  // No grids overlap.
    {"trap", "", "=", orders_memory},

    // Warps
    {"activemask", "~b32", "T ="},
    {"vote", "sync all|any|uni ~pred", "T = pred b32"},
    {"vote", "sync ballot ~b32", "T = pred b32"},
    {"vote", "all|any|uni ~pred", "T = pred"},
    {"vote", "ballot ~b32", "T = pred"},
    {"shfl", "sync up|down|bfly|idx ~b32", "T|pred = T u32 b32 b32"},
    {"shfl", "up|down|bfly|idx ~b32", "T|pred = T u32 b32"},
    {"match", "any sync b32|b64", "b32 = T b32"},
    {"match", "all sync b32|b64", "b32|pred = T b32"},
    {"redux", "sync add|min|max u32|s32", "T = T b32"},
    {"redux", "sync and|or|xor b32", "T = T b32"},

    // Matrices
    {"ldmatrix", "~sync ~aligned ~m8n8 x1 [+trans] [@$SHARED] ~b16", "{b32*1} = []", orders_memory},
    {"ldmatrix", "~sync ~aligned ~m8n8 x2 [+trans] [@$SHARED] ~b16", "{b32*2} = []", orders_memory},
    {"ldmatrix", "~sync ~aligned ~m8n8 x4 [+trans] [@$SHARED] ~b16", "{b32*4} = []", orders_memory},
    {"movmatrix", "~sync ~aligned ~m8n8 trans ~b16", "b32 = b32"},
    {"mma",
     "~sync ~aligned ~row ~col m16n8k8 f32 f16|bf16 ~f16|bf16 ~f32",
     "{T*4} = {b32*2} {b32*1} {T*4}",
     none,
     {},
     inexact_sums},
    {"mma",
     "~sync ~aligned ~row ~col m16n8k16 f32 f16|bf16 ~f16|bf16 ~f32",
     "{T*4} = {b32*4} {b32*2} {T*4}",
     none,
     {},
     inexact_sums},
    {"mma",
     "~sync ~aligned ~row ~col m16n8k8 f16 f16 ~f16 ~f16",
     "{b32*2} = {b32*2} {b32*1} {b32*2}",
     none,
     {},
     inexact_sums},
    {"mma",
     "~sync ~aligned ~row ~col m16n8k16 f16 f16 ~f16 ~f16",
     "{b32*2} = {b32*4} {b32*2} {b32*2}",
     none,
     {},
     inexact_sums},
    {"mma",
     "~sync ~aligned ~row ~col m16n8k4 f32 tf32 ~tf32 ~f32",
     "{T*4} = {b32*2} {b32*1} {T*4}",
     none,
     {},
     inexact_sums},
    {"mma",
     "~sync ~aligned ~row ~col m16n8k8 f32 tf32 ~tf32 ~f32",
     "{T*4} = {b32*4} {b32*2} {T*4}",
     none,
     {},
     inexact_sums},
    {"mma", "~sync ~aligned ~row ~col m16n8k16 ~s32 u8|s8 u8|s8 ~s32", "{T*4} = {b32*2} {b32*1} {T*4}"},
    {"mma", "~sync ~aligned ~row ~col m16n8k32 ~s32 u8|s8 u8|s8 ~s32", "{T*4} = {b32*4} {b32*2} {T*4}"},
});

constexpr auto registers = std::to_array<SpecialRegister>({
    {"laneid|lanemask_eq|lanemask_le|lanemask_lt|lanemask_ge|lanemask_gt"},
    {"tid_x|tid_y|tid_z|ntid_x|ntid_y|ntid_z|ctaid_x|ctaid_y|ctaid_z|nctaid_x|nctaid_y|nctaid_z"},
    {"warpid|nwarpid", "counts the warps of the block, not those of the multiprocessor"},
    {"smid|nsmid", "does not number the multiprocessors from 0 to multiProcessorCount"},
    {"clock|clock_hi|clock64", "counts the cycles of another processor"},
    {"globaltimer|globaltimer_lo|globaltimer_hi", "is estimated from a counter whose rate is assumed"},
});

}  // namespace

std::span<const Form> instruction_forms() { return forms; }

std::string_view modifier_group(std::string_view name) {
  static const std::map<std::string_view, std::string_view> groups = {
      {"$BITS", "b16|b32|b64"},
      {"$WORD", "u32|s32|u64|s64"},
      {"$INT", "u16|s16|$WORD"},
      {"$ANY_INT", "u8|s8|$INT"},
      {"$FLOAT", "f16|bf16|f32|f64"},
      {"$PAIR", "f16x2|bf16x2"},
      {"$DATA", "b8|$BITS|$ANY_INT|f32|f64"},
      {"$ROUND", "rn|rz|rm|rp"},
      {"$TO_INTEGER", "rni|rzi|rmi|rpi"},
      {"$ORDERED", "eq|ne|lt|le|gt|ge"},
      {"$UNSIGNED", "lo|ls|hi|hs"},
      {"$UNORDERED", "equ|neu|ltu|leu|gtu|geu|num|nan"},
      {"$SHARED", "shared|shared::cta"},
      {"$SPACE", "global|const|local|$SHARED"},
      {"$ORDER", "relaxed|acquire|release|acq_rel"},
      {"$SCOPE", "cta|cluster|gpu|sys"},
      {"$L1", "L1::evict_normal|L1::evict_unchanged|L1::evict_first|L1::evict_last|L1::no_allocate"},
      {"$L2", "L2::evict_normal|L2::evict_first|L2::evict_last"},
      {"$PREFETCH", "L2::64B|L2::128B|L2::256B"},
  };
  return groups.at(name);
}

std::span<const SpecialRegister> special_registers() { return registers; }

}  // namespace crosswarp::ptx
