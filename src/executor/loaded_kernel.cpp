#include "executor/loaded_kernel.hpp"

#include <fmt/format.h>

#include "executor/scan.hpp"

namespace crosswarp::executor {

LoadedKernel::LoadedKernel(Hardware& hardware, const Image& image, std::shared_ptr<SharedVariables> shared)
    : hardware_(hardware),
      module_(hardware.load(image)),
      parameters_(image.parameters ? image.parameters : module_->parameters()),
      variables_(module_->variables()),
      shared_(std::move(shared)) {}

std::unique_lock<std::mutex> LoadedKernel::take_shared_variables() {
  std::unique_lock lock(shared_->mutex);
  if (version_when_taken_ == shared_->last_version) return lock;
  Queue& queue = hardware_.default_queue();
  // Their modules must last until the copies are made.
  std::vector<SharedVariables::Newest> sources;
  for (const auto& [name, variable] : variables_) {
    const auto newest = shared_->newest.find(name);
    if (newest != shared_->newest.end() && newest->second.version != versions_[name] &&
        newest->second.variable.size == variable.size) {
      if (sources.empty()) hardware_.finish();
      sources.push_back(newest->second);
      queue.copy(variable.address, newest->second.variable.address, variable.size);
      versions_[name] = newest->second.version;
    }
    if (!variable.is_read_only) mark_newest(name);
  }
  if (!sources.empty()) queue.finish();
  version_when_taken_ = shared_->last_version;
  return lock;
}

void LoadedKernel::mark_newest(const std::string& name) {
  versions_[name] = ++shared_->last_version;
  shared_->newest[name] = {module_, variables_.at(name), shared_->last_version};
}

const Variable& LoadedKernel::variable(const std::string& name, size_t size, bool is_whole) const {
  const auto found = variables_.find(name);
  if (found == variables_.end()) {
    std::vector<std::string> names;
    names.reserve(variables_.size());
    for (const auto& each : variables_) names.push_back(each.first);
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
