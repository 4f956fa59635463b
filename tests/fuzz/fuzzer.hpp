#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace crosswarp::fuzz {

/// Each fuzzer defines this. It may throw nothing.
void try_input(std::string_view input);

inline void require(bool holds, const char* what) {
  if (holds) return;
  std::fprintf(stderr, "it does not hold that %s\n", what);
  std::abort();
}

/// Takes the first line off the input.
inline std::string_view take_line(std::string_view& input) {
  const std::string_view line = input.substr(0, input.find('\n'));
  input.remove_prefix(std::min(line.size() + 1, input.size()));
  return line;
}

}  // namespace crosswarp::fuzz

// NOLINTBEGIN(misc-definitions-in-headers): a fuzzer is one source file
extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  // An endless build file would use up the whole budget, which takes seconds.
  setenv("CROSSWARP_LIMIT_SCALE", "0.005", 0);
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, size_t size) {
  crosswarp::fuzz::try_input({reinterpret_cast<const char*>(data), size});
  return 0;
}
// NOLINTEND(misc-definitions-in-headers)
