#include "migrate/rust/workspace.hpp"

#include <algorithm>
#include <utility>

#include "migrate/rust/cargo_files.hpp"
#include "migrate/rust/format.hpp"

namespace crosswarp::migrate::rust {
namespace {

constexpr size_t files_in_a_batch = 48;

}  // namespace

Workspace::Workspace(const Analysis& project) {
  std::deque<Package> packages = plan_packages(project);
  manifest_ = workspace_manifest(packages);
  for (Package& package : packages) planned_.emplace(package.artifact, std::move(package));
}

std::deque<Package> Workspace::packages_of(const Analysis& part) {
  const std::scoped_lock lock(mutex_);
  std::deque<Package> packages;
  while (part.share.count == 1 && !planned_.empty())
    packages.push_back(std::move(planned_.extract(planned_.begin()).mapped()));
  for (const size_t artifact : part.share.artifacts) {
    if (const auto found = planned_.extract(artifact)) packages.push_back(std::move(found.mapped()));
  }
  return packages;
}

Port Workspace::format(Port piece, std::vector<fs::path> files, size_t part_count) {
  Batch batch;
  {
    const std::scoped_lock lock(mutex_);
    Port& port = waiting_.port;
    port.tree.merge(piece.tree);
    port.outputs.merge(piece.outputs);
    std::ranges::move(piece.checks, std::back_inserter(port.checks));
    std::ranges::move(piece.diagnostics, std::back_inserter(port.diagnostics));
    std::ranges::move(files, std::back_inserter(waiting_.files));
    if (++parts_seen_ < part_count && waiting_.files.size() < files_in_a_batch) return {};
    batch = std::exchange(waiting_, {});
  }
  std::vector<std::string*> texts;
  for (const fs::path& name : batch.files) {
    // One whose place was taken is missing.
    const auto file = batch.port.tree.find(name);
    if (file != batch.port.tree.end() && std::holds_alternative<std::string>(file->second))
      texts.push_back(&std::get<std::string>(file->second));
  }
  format_rust(texts);
  return std::move(batch.port);
}

}  // namespace crosswarp::migrate::rust
