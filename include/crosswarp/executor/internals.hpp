// What the public classes hold. Those lie in an inline namespace, apart from the translator's own names.
#pragma once

namespace crosswarp::executor {
class Allocation;
class CompiledKernel;
class Hardware;
class Launcher;
class ProgramState;
class Queue;
}  // namespace crosswarp::executor
