// The simulated GPU, as the host API sees it. One thread at a time may use it.
#pragma once

#include <string>
#include <vector>

#include "module.hpp"

/// The lanes in a wavefront. The build defines it in a file of its own, so the rest is the same for both
/// widths.
extern "C" const unsigned __cw_sim_lanes;

namespace crosswarp::simulator {

constexpr unsigned compute_units = 4;
constexpr unsigned max_threads_per_block = 1024;
constexpr unsigned max_threads_per_unit = 2048;
constexpr unsigned max_blocks_per_unit = 32;
constexpr std::size_t max_shared_bytes = std::size_t{64} << 10;
constexpr std::size_t lane_stack_bytes = std::size_t{512} << 10;
constexpr unsigned clock_khz = 1000000;
constexpr unsigned wall_clock_khz = 100000;

struct Launch {
  const Kernel* kernel = nullptr;
  unsigned grid[3] = {};
  unsigned block[3] = {};
  std::size_t dynamic_shared_bytes = 0;
  void** arguments = nullptr;
  bool is_cooperative = false;
};

enum class Outcome : std::uint8_t { finished, trapped, assertion_failed };

/// Runs a valid launch to its end.
Outcome run_grid(const Launch& launch);

/// How many such blocks a compute unit holds at once.
unsigned blocks_per_unit(std::size_t threads, std::size_t shared_bytes);

std::vector<const Module*>& loaded_modules();

/// Writes out what device code has printed.
void flush_device_output();

/// The bytes that device code's malloc may hand out.
std::size_t& device_heap_limit();

std::uint64_t nanoseconds();

/// Ends the program, for what the simulator cannot go on from.
[[noreturn]] void fatal(const std::string& message);

}  // namespace crosswarp::simulator
