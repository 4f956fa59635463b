// Refuses what a SYCL kernel cannot do, if one would.
#include "rewrite/sycl/rules.hpp"

namespace crosswarp::rewrite::sycl {
namespace {

using frontend::sycl::Obstacle;

struct Explanation {
  const char* message;
  const char* help;
};

Explanation explain(Obstacle::Kind kind) {
  using enum Obstacle::Kind;
  switch (kind) {
    case recursion:
      return {"a SYCL kernel cannot call a recursive function", "use a loop and an explicit stack"};
    case indirect_call:
      return {"a SYCL kernel cannot call through a function pointer",
              "pass a function object, or choose the function in a switch"};
    case virtual_call:
      return {"a SYCL kernel cannot call a virtual function",
              "use a template, or choose the function in a switch"};
    case allocation:
      return {"a SYCL kernel cannot allocate or free memory",
              "allocate it on the host, and pass it to the kernel"};
    case clock:
      return {"a SYCL kernel has no clock, so the port's only counts how often it is read",
              "time the kernel with events"};
    case grid_barrier:
      return {"a SYCL kernel has no barrier for its whole grid", "end the kernel here, and launch another"};
    case wide_type:
      return {"a SYCL kernel has no type wider than 64 bits",
              "use double, or two 64-bit halves and __umul64hi"};
    case computed_format:
      return {"the format of a SYCL kernel's printf must be a string literal",
              "write the format in the call"};
    case starred_format:
      return {"a SYCL kernel's printf cannot take a width or precision from '*'",
              "write the number in the format"};
    case jump_past_shared:
      return {"a jump passes this __shared__ declaration, which becomes a reference",
              "move the declaration to the start of the function"};
    case host_only_copy:
      return {
          "a parameter of this kernel has a copy constructor or destructor that runs only on the host",
          "pass a plain struct, or launch the kernel by name and without templates, overloads or defaults"};
    case overloaded_reference:
      return {"an argument is passed by reference to a kernel that overloading or deduction chooses",
              "pass a pointer, or give all the template arguments"};
  }
  return {};
}

}  // namespace

void report_obstacles(FileRewrite& file, const Summary& summary) {
  std::set<std::pair<unsigned, Obstacle::Kind>> reported;
  for (const Obstacle& obstacle : file.source.facts.sycl.obstacles) {
    if (!obstacle.function.empty() && !summary.reached.contains(obstacle.function)) continue;
    if (!reported.emplace(file.tokens.line_start(obstacle.offset), obstacle.kind).second) continue;
    const auto [message, help] = explain(obstacle.kind);
    const size_t token = file.tokens.index_at(obstacle.offset);
    if (obstacle.kind == Obstacle::Kind::clock) {
      file.warn(token, Code::approximate_api, message, help);
    } else {
      file.refuse(token, Code::unsupported_construct, message, help);
    }
  }
}

}  // namespace crosswarp::rewrite::sycl
