#pragma once

/// Marks what crosswarp's shared libraries export.
#define CROSSWARP_API __attribute__((visibility("default")))

// The public names lie in an inline namespace, which keeps them apart from the translator's own.
namespace crosswarp::executor {
class Hardware;
class Queue;
struct Allocation;
class CompiledKernel;
class Launcher;
class ProgramState;
}  // namespace crosswarp::executor
