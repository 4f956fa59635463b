// Operations between the lanes of a wavefront, as AMD's instruction set manuals define them.
#include <bit>
#include <optional>

#include "fiber.hpp"
#include "grid.hpp"

namespace crosswarp::simulator {
namespace {

bool is_active(const Wavefront& wave, unsigned lane) { return (wave.active & bit(lane)) != 0; }

/// A lane that does not take part gives zero.
unsigned read_active(unsigned value, unsigned source) {
  const Wavefront& wave = meet(Meeting::exchange, value);
  return is_active(wave, source) ? wave.operands[source] : 0;
}

/// The instruction reads the register even of a lane that does not take part. That is modelled by what the
/// lane last brought to an exchange.
template <class Value>
Value read_lane(Value value, std::optional<unsigned> source) {
  std::uint64_t bits = 0;
  __builtin_memcpy(&bits, &value, sizeof value);
  const Wavefront& wave = meet(Meeting::exchange, bits);
  __builtin_memcpy(&value, &wave.operands[source.value_or(lowest(wave.active)) % __cw_sim_lanes],
                   sizeof value);
  return value;
}

/// The lane that a data-parallel-primitive control makes `lane` read; none if that lies outside its row or
/// wavefront.
std::optional<unsigned> dpp_source(unsigned control, unsigned lane) {
  const unsigned row = lane & ~15U;
  const unsigned column = lane & 15;
  const unsigned amount = control & 15;
  const auto when = [](bool is_valid, unsigned source) {
    return is_valid ? std::optional(source) : std::nullopt;
  };
  if (control < 0x100) return (lane & ~3U) | (control >> 2 * (lane & 3) & 3);
  switch (control & ~15U) {
    case 0x100:
      return when(column + amount < 16, lane + amount);  // row_shl
    case 0x110:
      return when(column >= amount, lane - amount);  // row_shr
    case 0x120:
      return row | ((column - amount) & 15);  // row_ror
    case 0x150:
      return row | amount;  // row_share
    case 0x160:
      return lane ^ amount;  // row_xmask
    default:
      break;
  }
  switch (control) {
    case 0x130:
      return when(lane < 63, lane + 1);  // wave_shl
    case 0x134:
      return (lane + 1) & 63;  // wave_rol
    case 0x138:
      return when(lane > 0, lane - 1);  // wave_shr
    case 0x13c:
      return (lane - 1) & 63;  // wave_ror
    case 0x140:
      return lane ^ 15;  // row_mirror
    case 0x141:
      return lane ^ 7;  // row_half_mirror
    case 0x142:
      return when(lane >= 16, row - 1);  // row_bcast:15
    case 0x143:
      return when(lane >= 32, 31);  // row_bcast:31
    default:
      fatal("DPP control " + std::to_string(control) + " is not modelled: " + describe_place());
  }
}

unsigned permute_row(unsigned old, unsigned value, unsigned row, std::uint64_t selectors, bool reads_inactive,
                     bool zero_fill) {
  const Wavefront& wave = meet(Meeting::exchange, value);
  const unsigned source = row | (selectors >> 4 * (current_lane->index & 15) & 15);
  if (reads_inactive || is_active(wave, source)) return wave.operands[source];
  return zero_fill ? 0 : old;
}

}  // namespace

extern "C" {

Mask __cw_amdgcn_ballot_i64(bool vote) { return meet(Meeting::vote, vote).votes; }
unsigned __cw_amdgcn_ballot_i32(bool vote) { return __cw_amdgcn_ballot_i64(vote); }

Mask __cw_amdgcn_icmp_i64_i32(int a, int b, unsigned predicate) {
  constexpr unsigned first_predicate = 32;  // LLVM's ICMP_EQ
  const auto x = static_cast<unsigned>(a);
  const auto y = static_cast<unsigned>(b);
  const bool results[] = {a == b, a != b, x > y, x >= y, (x < y), x <= y, (a > b), a >= b, a < b, a <= b};
  return __cw_amdgcn_ballot_i64(results[(predicate - first_predicate) % sizeof results]);
}

// HIP's headers declare these two as returning bool, and Clang's as returning int.
int __ockl_wfany_i32(int vote) { return __cw_amdgcn_ballot_i64(vote != 0) != 0 ? 1 : 0; }
int __ockl_wfall_i32(int vote) { return __cw_amdgcn_ballot_i64(vote == 0) == 0 ? 1 : 0; }
unsigned __ockl_activelane_u32() {
  return std::popcount(meet(Meeting::vote).active & (bit(current_lane->index) - 1));
}

unsigned __cw_amdgcn_ds_bpermute(unsigned byte_address, unsigned value) {
  return read_active(value, byte_address / 4 & (__cw_sim_lanes - 1));
}

/// Each lane sends its value; of several sent to one lane, the highest sender's stays.
unsigned __cw_amdgcn_ds_permute(unsigned byte_address, unsigned value) {
  const Wavefront& wave =
      meet(Meeting::exchange, std::uint64_t{byte_address / 4 % __cw_sim_lanes} << 32 | value);
  unsigned received = 0;
  for (Mask rest = wave.active; rest != 0; rest &= rest - 1) {
    if (wave.operands[lowest(rest)] >> 32 == current_lane->index) received = wave.operands[lowest(rest)];
  }
  return received;
}

unsigned __cw_amdgcn_ds_swizzle(unsigned value, unsigned pattern) {
  const unsigned lane = current_lane->index;
  if (pattern >= 0xc000) fatal("ds_swizzle's rotate and FFT modes are not modelled: " + describe_place());
  if (pattern >= 0x8000) return read_active(value, *dpp_source(pattern & 0xff, lane));
  return read_active(value, (lane & 32) | ((((lane & pattern) | pattern >> 5) ^ pattern >> 10) & 31));
}

unsigned __cw_amdgcn_update_dpp_i32(unsigned old, unsigned value, unsigned control, unsigned rows,
                                    unsigned banks, bool zero_fill) {
  const Wavefront& wave = meet(Meeting::exchange, value);
  const unsigned lane = current_lane->index;
  if ((rows >> lane / 16 & 1) == 0 || (banks >> lane / 4 % 4 & 1) == 0) return old;
  const std::optional<unsigned> source = dpp_source(control, lane);
  if (source && is_active(wave, *source)) return wave.operands[*source];
  return zero_fill ? 0 : old;
}

unsigned __cw_amdgcn_mov_dpp_i32(unsigned value, unsigned control, unsigned rows, unsigned banks,
                                 bool zero_fill) {
  return __cw_amdgcn_update_dpp_i32(0, value, control, rows, banks, zero_fill);
}

unsigned __cw_amdgcn_permlane16_i32(unsigned old, unsigned value, unsigned low, unsigned high,
                                    bool reads_inactive, bool zero_fill) {
  return permute_row(old, value, current_lane->index & ~15U, std::uint64_t{high} << 32 | low, reads_inactive,
                     zero_fill);
}

unsigned __cw_amdgcn_permlanex16_i32(unsigned old, unsigned value, unsigned low, unsigned high,
                                     bool reads_inactive, bool zero_fill) {
  return permute_row(old, value, (current_lane->index & ~15U) ^ 16, std::uint64_t{high} << 32 | low,
                     reads_inactive, zero_fill);
}

int __cw_amdgcn_readlane_i32(int value, unsigned lane) { return read_lane(value, lane); }
float __cw_amdgcn_readlane_f32(float value, unsigned lane) { return read_lane(value, lane); }
std::int64_t __cw_amdgcn_readlane_i64(std::int64_t value, unsigned lane) { return read_lane(value, lane); }
int __cw_amdgcn_readfirstlane_i32(int value) { return read_lane(value, std::nullopt); }
float __cw_amdgcn_readfirstlane_f32(float value) { return read_lane(value, std::nullopt); }
std::int64_t __cw_amdgcn_readfirstlane_i64(std::int64_t value) { return read_lane(value, std::nullopt); }

// Before LLVM 19 their names had no type.
int __cw_amdgcn_readlane(int value, unsigned lane) { return read_lane(value, lane); }
int __cw_amdgcn_readfirstlane(int value) { return read_lane(value, std::nullopt); }

}  // extern "C"

}  // namespace crosswarp::simulator
