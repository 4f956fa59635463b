// Blocks run one after another. Only when a block waits, for the grid or on memory, does another start beside
// it, up to the number that the device holds.
#include "grid.hpp"

#include <cstdlib>
#include <cstring>
#include <ctime>
#include <list>

#include "fiber.hpp"

extern "C" {
// Twice the limit, since a GPU forgives accesses past the end.
alignas(1024) char __cw_sim_dynamic_shared[2 * crosswarp::simulator::max_shared_bytes];

void __cw_sim_add_module(const crosswarp::simulator::Module* module) {
  crosswarp::simulator::loaded_modules().push_back(module);
}
}

namespace crosswarp::simulator {

GridState* current_grid = nullptr;

namespace {

std::vector<Region> shared_regions(const Launch& launch) {
  std::vector<Region> regions(launch.kernel->shared.begin(), launch.kernel->shared.end());
  regions.push_back({__cw_sim_dynamic_shared, launch.dynamic_shared_bytes});
  if (launch.kernel->calls_unknown == 0) return regions;
  for (const Module* module : loaded_modules()) {
    for (const Region& region : module->shared_in_functions) regions.push_back(region);
  }
  return regions;
}

double thread_seconds() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) * 1e-9;
}

/// Ends the program when lanes have done nothing but poll unchanging memory for too long.
class Watchdog {
 public:
  void check(GridState& state) {
    if (state.has_progressed) {
      state.has_progressed = false;
      stalled_since_ = 0;
      return;
    }
    if (stalled_since_ == 0) stalled_since_ = thread_seconds();
    const char* setting = std::getenv("CROSSWARP_DEADLOCK_SECONDS");
    if (thread_seconds() - stalled_since_ < (setting != nullptr ? std::atof(setting) : 10)) return;
    fatal("deadlock in " + describe_place() +
          ": its threads keep reading memory that nothing changes. As on an AMD GPU, a lane cannot wait for "
          "a lane "
          "that is later in its own wavefront's code, nor for a block that is not resident. The simulator "
          "also runs "
          "one kernel at a time. CROSSWARP_DEADLOCK_SECONDS sets how long it waits.");
  }

 private:
  double stalled_since_ = 0;
};

class Scheduler {
 public:
  explicit Scheduler(GridState& state)
      : state_(state),
        launch_(state.launch),
        threads_(launch_.block[0] * launch_.block[1] * launch_.block[2]),
        blocks_(std::uint64_t{launch_.grid[0]} * launch_.grid[1] * launch_.grid[2]),
        capacity_(std::size_t{compute_units} *
                  blocks_per_unit(threads_, launch_.kernel->shared_bytes() + launch_.dynamic_shared_bytes)) {}

  void run() {
    while (started_ < blocks_ || !resident_.empty()) {
      if (started_ < blocks_ && resident_.size() < capacity_) {
        start_block();
      } else {
        resume_block();
      }
      Block& block = resident_.front();
      const bool has_ended = run_block(block);
      if (state_.outcome != Outcome::finished) return;
      if (has_ended) {
        spare_.splice(spare_.begin(), resident_, resident_.begin());
      } else {
        save_shared(block);
        resident_.splice(resident_.end(), resident_, resident_.begin());
      }
    }
  }

 private:
  void add_spare_block() {
    Block& block = spare_.emplace_front();
    block.lanes.resize(threads_);
    block.waves.resize((threads_ + __cw_sim_lanes - 1) / __cw_sim_lanes);
    for (unsigned thread = 0; thread < threads_; ++thread) {
      Lane& lane = block.lanes[thread];
      lane.wave = &block.waves[thread / __cw_sim_lanes];
      lane.index = thread % __cw_sim_lanes;
      lane.id[0] = thread % launch_.block[0];
      lane.id[1] = thread / launch_.block[0] % launch_.block[1];
      lane.id[2] = thread / launch_.block[0] / launch_.block[1];
      lane.wave->block = &block;
      lane.wave->lanes = &lane - lane.index;
    }
  }

  void start_block() {
    if (spare_.empty()) add_spare_block();
    resident_.splice(resident_.begin(), spare_, spare_.begin());
    Block& block = resident_.front();
    block.id[0] = started_ % launch_.grid[0];
    block.id[1] = started_ / launch_.grid[0] % launch_.grid[1];
    block.id[2] = started_ / launch_.grid[0] / launch_.grid[1];
    ++started_;
    for (Lane& lane : block.lanes) {
      lane.fiber = nullptr;
      lane.wave->ready = lane.wave->live |= bit(lane.index);
    }
    for (const Region& region : state_.shared) std::memset(region.address, 0, region.size);
  }

  /// Brings the next block that can run to the front.
  void resume_block() {
    std::size_t waiting = 0;
    for (; waiting < resident_.size() && resident_.front().at_grid_barrier; ++waiting) {
      resident_.splice(resident_.end(), resident_, resident_.begin());
    }
    if (waiting == resident_.size()) {
      for (Block& block : resident_) release_barrier(block);
    }
    const char* saved = resident_.front().saved_shared.data();
    for (const Region& region : state_.shared) {
      if (region.size != 0) std::memcpy(region.address, saved, region.size);
      saved += region.size;
    }
  }

  void save_shared(Block& block) const {
    block.saved_shared.clear();
    for (const Region& region : state_.shared) {
      block.saved_shared.insert(block.saved_shared.end(), region.address, region.address + region.size);
    }
  }

  /// Returns whether the block has ended, rather than stopped to wait.
  bool run_block(Block& block) {
    constexpr int polling_rounds_per_visit = 2;
    for (int polling_rounds = 0; polling_rounds < polling_rounds_per_visit;) {
      bool is_polling = false;
      bool is_alive = false;
      for (Wavefront& wave : block.waves) {
        run_turn(wave);
        if (state_.outcome != Outcome::finished) return true;
        is_polling = is_polling || wave.yielded != 0;
        is_alive = is_alive || wave.live != 0;
      }
      if (!is_alive) return true;
      if (is_polling) {
        ++polling_rounds;
      } else if (waits_for_grid(block)) {
        block.at_grid_barrier = true;
        return false;
      } else {
        release_barrier(block);
      }
    }
    watchdog_.check(state_);
    return false;
  }

  static bool waits_for_grid(const Block& block) {
    bool found = false;
    for (const Wavefront& wave : block.waves) {
      found = found ||
              (wave.at_barrier != 0 && wave.lanes[lowest(wave.at_barrier)].meeting == Meeting::grid_barrier);
    }
    return found;
  }

  static void release_barrier(Block& block) {
    unsigned sum = 0;
    unsigned all_bits = ~0U;
    unsigned any_bits = 0;
    for (Wavefront& wave : block.waves) {
      for (Mask rest = wave.at_barrier; rest != 0; rest &= rest - 1) {
        const auto operand = static_cast<unsigned>(wave.lanes[lowest(rest)].operand);
        sum += operand;
        all_bits &= operand;
        any_bits |= operand;
      }
      wave.ready = wave.at_barrier;
      wave.at_barrier = 0;
    }
    block.sum = sum;
    block.all_bits = all_bits;
    block.any_bits = any_bits;
    block.at_grid_barrier = false;
  }

  GridState& state_;
  const Launch& launch_;
  const unsigned threads_;
  const std::uint64_t blocks_;
  const std::size_t capacity_;
  std::uint64_t started_ = 0;
  std::list<Block> resident_;  ///< The first is the one that runs.
  std::list<Block> spare_;
  Watchdog watchdog_;
};

}  // namespace

Outcome run_grid(const Launch& launch) {
  report_memory_faults();
  GridState state{launch, shared_regions(launch)};
  current_grid = &state;
  Scheduler(state).run();
  if (state.outcome != Outcome::finished) reset_fibers();
  current_grid = nullptr;
  return state.outcome;
}

unsigned blocks_per_unit(std::size_t threads, std::size_t shared_bytes) {
  const std::size_t lanes = (threads + __cw_sim_lanes - 1) / __cw_sim_lanes * __cw_sim_lanes;
  std::size_t blocks = max_threads_per_unit / lanes;
  if (shared_bytes * blocks > max_shared_bytes) blocks = max_shared_bytes / shared_bytes;
  return blocks < max_blocks_per_unit ? blocks : max_blocks_per_unit;
}

std::vector<const Module*>& loaded_modules() {
  static auto& modules = *new std::vector<const Module*>;
  return modules;
}

}  // namespace crosswarp::simulator
