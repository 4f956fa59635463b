#include "executor/loaded_kernel.hpp"

#include <fmt/format.h>

#include <cstring>
#include <utility>

#include "executor/scan.hpp"

namespace crosswarp::executor {
namespace {

constexpr size_t largest_searched_variable = size_t{64} << 10;

std::string value_of(const Variable& variable, Queue& queue) {
  std::string bytes(variable.size, '\0');
  if (!bytes.empty()) queue.download(bytes.data(), variable.address, bytes.size());
  queue.finish();
  return bytes;
}

std::shared_ptr<const VariableCopies> load_with_variables(Hardware& hardware, const Image& image) {
  auto copies = std::make_shared<VariableCopies>(VariableCopies{hardware.load(image)});
  copies->places = copies->module->variables();
  for (const auto& [name, variable] : copies->places) {
    if (variable.size <= largest_searched_variable)
      copies->first_values[name] = value_of(variable, hardware.default_queue());
  }
  return copies;
}

// The same place in the other copy, if the word is the address of a variable or of its end.
std::optional<uintptr_t> moved_address(uintptr_t word, const VariableCopies& from, const VariableCopies& to) {
  std::optional<uintptr_t> moved;
  for (const auto& [name, variable] : from.places) {
    const uintptr_t offset = word - reinterpret_cast<uintptr_t>(variable.address);
    const auto twin = to.places.find(name);
    if (offset > variable.size || twin == to.places.end()) continue;
    moved = reinterpret_cast<uintptr_t>(twin->second.address) + offset;
    if (offset < variable.size) break;
  }
  return moved;
}

// The addresses of variables and functions differ between the copies.
void copy_variable(const std::string& name, const VariableCopies& from, const VariableCopies& to,
                   Queue& queue) {
  const Variable& source = from.places.at(name);
  const Variable& target = to.places.at(name);
  if (!from.first_values.contains(name)) {
    queue.copy(target.address, source.address, target.size);
    queue.finish();
    return;
  }
  std::string bytes = value_of(source, queue);
  for (size_t at = 0; at < bytes.size(); at += sizeof(uintptr_t)) {
    uintptr_t word = 0;
    const size_t size = bytes.copy(reinterpret_cast<char*>(&word), sizeof word, at);
    if (from.first_values.at(name).compare(at, size, bytes, at, size) == 0) {
      to.first_values.at(name).copy(&bytes[at], size, at);
    } else if (const std::optional<uintptr_t> moved = moved_address(word, from, to)) {
      std::memcpy(&bytes[at], &*moved, size);
    }
  }
  if (!bytes.empty()) queue.upload(target.address, bytes.data(), bytes.size());
  queue.finish();
}

}  // namespace

LoadedKernel::LoadedKernel(Hardware& hardware, const Image& image, std::shared_ptr<SharedVariables> shared)
    : hardware_(hardware),
      own_(load_with_variables(hardware, image)),
      parameters_(image.parameters ? image.parameters : own_->module->parameters()),
      shared_(std::move(shared)) {}

std::unique_lock<std::mutex> LoadedKernel::take_shared_variables() {
  std::unique_lock lock(shared_->mutex);
  if (version_when_taken_ == shared_->last_version) return lock;
  bool is_idle = false;
  for (const auto& [name, variable] : variables()) {
    const auto newest = shared_->newest.find(name);
    if (newest != shared_->newest.end() && newest->second.version != versions_[name] &&
        newest->second.owner->places.at(name).size == variable.size) {
      if (!std::exchange(is_idle, true)) hardware_.finish();
      copy_variable(name, *newest->second.owner, *own_, hardware_.default_queue());
      versions_[name] = newest->second.version;
    }
    if (!variable.is_read_only) mark_newest(name);
  }
  version_when_taken_ = shared_->last_version;
  return lock;
}

void LoadedKernel::mark_newest(const std::string& name) {
  versions_[name] = ++shared_->last_version;
  shared_->newest[name] = {own_, shared_->last_version};
}

const Variable& LoadedKernel::variable(const std::string& name, size_t size, bool is_whole) const {
  const auto found = variables().find(name);
  if (found == variables().end()) {
    std::vector<std::string> names;
    names.reserve(variables().size());
    for (const auto& each : variables()) names.push_back(each.first);
    throw ArgumentError(fmt::format("the program has no __device__ or __constant__ variable '{}'{}", name,
                                    suggestion(name, names, "variables")));
  }
  if (is_whole ? size != found->second.size : size > found->second.size) {
    throw ArgumentError(
        fmt::format("the variable '{}' has {} bytes, not {}", name, found->second.size, size));
  }
  return found->second;
}

void LoadedKernel::write(std::string_view name, std::span<const std::byte> bytes, bool is_whole) {
  const Variable& target = variable(std::string(name), bytes.size(), is_whole);
  if (bytes.empty()) return;
  const std::unique_lock lock = take_variables();
  hardware_.finish();
  hardware_.default_queue().upload(target.address, bytes.data(), bytes.size());
  hardware_.default_queue().finish();
  mark_newest(std::string(name));
}

void LoadedKernel::read(std::string_view name, std::span<std::byte> bytes, bool is_whole) {
  const Variable& source = variable(std::string(name), bytes.size(), is_whole);
  if (bytes.empty()) return;
  const std::unique_lock lock = take_variables();
  hardware_.finish();
  hardware_.default_queue().download(bytes.data(), source.address, bytes.size());
  hardware_.default_queue().finish();
}

}  // namespace crosswarp::executor
