// The running launch, as device code sees it.
#pragma once

#include "device.hpp"
#include "wavefront.hpp"

namespace crosswarp::simulator {

struct Block {
  unsigned id[3] = {};
  std::vector<Lane> lanes;
  std::vector<Wavefront> waves;
  std::vector<char> saved_shared;  ///< Its shared memory, while another block has the variables.
  bool at_grid_barrier = false;

  // Of the operands at its last barrier.
  unsigned sum = 0;
  unsigned all_bits = 0;
  unsigned any_bits = 0;
};

struct GridState {
  Launch launch;
  std::vector<Region> shared;  ///< The variables that the kernel can reach, and its dynamic shared memory.
  Outcome outcome = Outcome::finished;
  bool has_progressed = false;
};

extern __attribute__((visibility("hidden"))) GridState* current_grid;

inline const Launch& current_launch() { return current_grid->launch; }

/// Something has happened that lanes which are polling might be waiting for.
inline void note_progress() { current_grid->has_progressed = true; }

/// The running kernel's name as in its source.
std::string describe_kernel();

/// The kernel, and the running thread if there is one.
std::string describe_place();
void warn_once(bool& has_warned, const char* message);

/// Makes a bad address in device code name the kernel and thread before it ends the program.
void report_memory_faults();

}  // namespace crosswarp::simulator
