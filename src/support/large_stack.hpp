#pragma once

#include <cstddef>
#include <functional>

namespace crosswarp {

inline constexpr size_t large_stack_size = size_t{64} << 20;

/// Runs `work` on this thread with a stack of `large_stack_size`, and another for signal handlers, whatever
/// the thread was made with. Exceptions pass through. Calls may nest, and then share the stack.
void on_large_stack(const std::function<void()>& work);

/// Whether a fault at the address means that this thread ran out of that stack. Safe in a signal handler.
bool is_past_large_stack(const void* address);

/// Adds a little to the end of the stack, until `trim_large_stack`. Safe in a signal handler.
void extend_large_stack();

/// Gives back the memory that a deep recursion took.
void trim_large_stack();

}  // namespace crosswarp
