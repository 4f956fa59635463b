#include "fiber.hpp"

#include <sys/mman.h>

#include <boost/context/detail/fcontext.hpp>
#include <new>

#include "grid.hpp"

namespace crosswarp::simulator {

// Boost's fiber class unwinds a stack that is given up, which device code, having no unwind tables, cannot
// bear.
namespace context = boost::context::detail;

/// Lies just above its stack.
struct Fiber {
  context::fcontext_t context;
  std::uint64_t positions[max_path_depth];
};

Lane* current_lane = nullptr;

namespace {

constexpr std::size_t guard_bytes = std::size_t{64} << 10;

struct FiberPool {
  std::vector<Fiber*> all;
  std::vector<Fiber*> idle;
};

/// Never destroyed, since a program's own static destructors may launch kernels.
FiberPool& pool = *new FiberPool;
context::fcontext_t scheduler_context = nullptr;

void run_lanes(context::transfer_t from);

void make_idle(Fiber& fiber) {
  fiber.context = context::make_fcontext(&fiber, lane_stack_bytes, run_lanes);
  pool.idle.push_back(&fiber);
}

void add_fiber() {
  // Stacks that all began at one offset in a page would compete for the same few lines of the cache.
  const std::size_t top = guard_bytes + lane_stack_bytes + 1024 + pool.all.size() * 5 % 48 * 64;
  void* memory = mmap(nullptr, top + sizeof(Fiber), PROT_READ | PROT_WRITE,
                      MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (memory == MAP_FAILED || mprotect(memory, guard_bytes, PROT_NONE) != 0)
    fatal("there is no memory for a lane's stack");
  pool.all.push_back(new (static_cast<char*>(memory) + top) Fiber);
  make_idle(*pool.all.back());
}

void assign(Lane& lane, Fiber& fiber) {
  lane.fiber = &fiber;
  lane.positions = fiber.positions;
}

[[gnu::noinline]] void assign_idle_fiber(Lane& lane) {
  if (pool.idle.empty()) add_fiber();
  assign(lane, *pool.idle.back());
  pool.idle.pop_back();
}

/// Whoever is switched to stores where the switcher left off.
void store_origin(context::transfer_t from) { *static_cast<context::fcontext_t*>(from.data) = from.fctx; }

/// Goes to the lane, or to the scheduler if there is none.
[[gnu::always_inline]] inline void switch_to(Lane* lane, context::fcontext_t& origin) {
  if (lane != nullptr && lane->fiber == nullptr) assign_idle_fiber(*lane);
  current_lane = lane;
  store_origin(context::jump_fcontext(lane != nullptr ? lane->fiber->context : scheduler_context,
                                      static_cast<void*>(&origin)));
}

void run_lanes(context::transfer_t from) {
  store_origin(from);
  Fiber& self = *current_lane->fiber;
  for (;;) {
    current_launch().kernel->entry(current_launch().arguments);
    Wavefront& wave = *current_lane->wave;
    wave.live &= ~bit(current_lane->index);
    wave.joined &= wave.live;
    note_progress();
    Lane* next = wave.next();
    if (next != nullptr && next->fiber == nullptr) {
      assign(*next, self);
      current_lane = next;
    } else {
      pool.idle.push_back(&self);
      switch_to(next, self.context);
    }
  }
}

}  // namespace

void run_turn(Wavefront& wave) {
  wave.ready |= wave.yielded;
  wave.yielded = 0;
  if (Lane* lane = wave.next()) switch_to(lane, scheduler_context);
}

void suspend() {
  Lane& lane = *current_lane;
  Lane* next = lane.wave->next();
  if (next != &lane) switch_to(next, lane.fiber->context);
}

void abandon_turn() {
  switch_to(nullptr, current_lane->fiber->context);
  __builtin_unreachable();
}

void reset_fibers() {
  pool.idle.clear();
  for (Fiber* fiber : pool.all) make_idle(*fiber);
}

bool is_on_lane_stack(const void* address) {
  return reinterpret_cast<std::uintptr_t>(current_lane->fiber) - reinterpret_cast<std::uintptr_t>(address) <=
         lane_stack_bytes;
}

}  // namespace crosswarp::simulator
