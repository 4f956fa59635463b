// Which devices a program uses.
#include <algorithm>
#include <cctype>
#include <cstdlib>

#include "state.h"

namespace cw::host {
namespace {

using backend::Candidate;

std::string lower_case(std::string text) {
  for (char& letter : text) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  return text;
}

std::string title_of(const Candidate& candidate) { return candidate.name + " (" + candidate.platform + ")"; }

/// A wish is "gpu", "cpu", a position in the list, or part of a device's or its platform's name.
bool is_wished(const Candidate& candidate, size_t position, const std::string& wish) {
  if (wish == "gpu" || wish == "cpu") return candidate.is_gpu == (wish == "gpu");
  if (!wish.empty() && wish.find_first_not_of("0123456789") == std::string::npos) {
    return wish == std::to_string(position);
  }
  return lower_case(title_of(candidate)).find(wish) != std::string::npos;
}

/// The first fit device that the wish names, and its like: those of the same kind and platform.
std::vector<const Candidate*> grant(const std::vector<Candidate>& candidates, const std::string& wish) {
  std::vector<const Candidate*> granted;
  bool is_named = false;
  for (size_t position = 0; position < candidates.size(); ++position) {
    const Candidate& candidate = candidates[position];
    if (!is_wished(candidate, position, wish)) continue;
    is_named = true;
    if (!granted.empty() &&
        (candidate.platform != granted[0]->platform || candidate.is_gpu != granted[0]->is_gpu))
      continue;
    const std::string objection = candidate.objection();
    if (objection.empty()) {
      granted.push_back(&candidate);
    } else {
      warn(title_of(candidate) + " cannot run this program: " + objection);
    }
  }
  if (!is_named) {
    std::string message = "CROSSWARP_DEVICE asks for '" + wish + "', and the devices are:";
    for (size_t position = 0; position < candidates.size(); ++position) {
      message += "\n  " + std::to_string(position) + ": " + title_of(candidates[position]);
    }
    warn(message);
  }
  return granted;
}

}  // namespace

std::vector<std::unique_ptr<backend::Device>> choose_devices() {
  std::vector<Candidate> candidates;
  const std::vector<Candidate> found = backend::candidates();
  for (const bool is_gpu : {true, false}) {
    std::copy_if(found.begin(), found.end(), std::back_inserter(candidates),
                 [&](const Candidate& candidate) { return candidate.is_gpu == is_gpu; });
  }
  if (candidates.empty()) {
    warn(std::string("found no ") + backend::name() +
         " device: install a GPU's driver, or Intel's OpenCL runtime for CPUs");
    return {};
  }

  const char* variable = std::getenv("CROSSWARP_DEVICE");
  const std::string wishes = lower_case(variable == nullptr ? "" : variable);
  std::vector<std::unique_ptr<backend::Device>> devices;
  for (size_t start = 0; start <= wishes.size();) {
    const size_t end = std::min(wishes.find(',', start), wishes.size());
    const std::vector<const Candidate*> granted = grant(candidates, wishes.substr(start, end - start));
    if (granted.empty()) return {};
    for (const Candidate* candidate : granted) devices.push_back(candidate->create());
    start = end + 1;
  }
  return devices;
}

}  // namespace cw::host
