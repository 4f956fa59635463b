#include "recording/alignment.hpp"

#include <algorithm>
#include <set>

#include "recording/names.hpp"

namespace crosswarp::recording {
namespace {

bool is_compared(const Launch& launch) {
  return launch.outcome != Outcome::refused && !is_library_kernel(parse_name(launch.kernel));
}

/// A checksum of each argument; for a pointer, of the start of its buffer, since addresses mean nothing.
std::vector<std::uint64_t> fingerprints(const Recording& recording, const Launch& launch) {
  std::vector<std::uint64_t> checksums;
  for (const std::string& bytes : launch.arguments) {
    Contents argument(bytes);
    const std::uint64_t address = bytes.size() == sizeof address ? argument.bits(0, sizeof address) : 0;
    const auto target = std::ranges::find_if(launch.buffers, [&](const Buffer& buffer) {
      return address - buffer.address < buffer.size && buffer.before != 0;
    });
    checksums.push_back(target == launch.buffers.end() ? argument.checksum(0)
                                                       : Contents(recording, target->before, 1).checksum(0));
  }
  return checksums;
}

template <class Values>
int equal_count(const Values& first, const Values& second) {
  int count = 0;
  for (size_t i = 0; i < first.size() && i < second.size(); ++i) count += first[i] == second[i] ? 1 : 0;
  return count;
}

}  // namespace

Alignment::Alignment(const Recording& reference, const Recording& port) : reference_(reference), port_(port) {
  std::set<std::uint64_t> threads;
  for (size_t i = 0; i < reference.launch_count(); ++i) {
    const Launch launch = reference.launch(i);
    if (!is_compared(launch)) continue;
    reference_launches_.push_back(i);
    threads.insert(launch.thread);
  }
  for (size_t i = 0; i < port.launch_count(); ++i) {
    const Launch launch = port.launch(i);
    if (!is_compared(launch)) continue;
    port_launches_[launch.thread].push_back(i);
    ++port_count_;
  }
  has_threads_ = threads.size() > 1 || port_launches_.size() > 1;
}

Alignment::Pair Alignment::next() {
  Pair pair;
  if (taken_ < reference_count()) pair.reference = reference_.launch(reference_launches_[taken_++]);
  // Threads take turns as they please, but each keeps its own order.
  int best = 0;
  for (const auto& [thread, launches] : port_launches_) {
    Launch candidate = port_.launch(launches.front());
    const int score = pair.reference && port_launches_.size() > 1 ? likeness(*pair.reference, candidate) : 0;
    if (pair.port && score <= best) continue;
    best = score;
    pair.port = std::move(candidate);
  }
  if (!pair.port) return pair;
  const auto taken = port_launches_.find(pair.port->thread);
  taken->second.pop_front();
  if (taken->second.empty()) port_launches_.erase(taken);
  if (pair.reference) partners_[pair.port->thread] = pair.reference->thread;
  return pair;
}

int Alignment::likeness(const Launch& reference, const Launch& port) const {
  constexpr int of_same_kernel = 1000;
  constexpr int of_same_thread = 100;
  int score = equal_count(reference.grid, port.grid) +
              equal_count(fingerprints(reference_, reference), fingerprints(port_, port));
  if (may_be_same(parse_name(reference.kernel), parse_name(port.kernel))) score += of_same_kernel;
  if (const auto partner = partners_.find(port.thread); partner != partners_.end())
    score += partner->second == reference.thread ? of_same_thread : -of_same_thread;
  return score;
}

}  // namespace crosswarp::recording
