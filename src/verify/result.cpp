#include "verify/result.hpp"

#include <algorithm>

namespace crosswarp::verify {

bool ProgramResult::has_passed() const {
  const auto has_failed = [](const PortResult& port) {
    return port.translated == Step::no || port.built == Step::no ||
           (port.run && port.verdict != Verdict::same);
  };
  return !reference.lacks_recording && std::ranges::count(ports, Verdict::same, &PortResult::verdict) > 0 &&
         std::ranges::none_of(ports, has_failed);
}

bool Result::has_passed() const {
  return !programs.empty() && std::ranges::all_of(programs, &ProgramResult::has_passed);
}

}  // namespace crosswarp::verify
