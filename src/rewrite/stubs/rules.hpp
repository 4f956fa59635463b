#pragma once

#include "rewrite/host/rules.hpp"
#include "rewrite/rules/rules.hpp"

/// The rules that leave the host's part of CUDA text, in plain C++. Each has a file of its name.
namespace crosswarp::rewrite::stubs {

constexpr Profile profile_of(const catalog::Target& target) {
  return {.target = target, .api_prefix = "cw", .runtime_header = "runtime.h", .device_folder = "portable/"};
}

/// What the rules need to know of the project's other files.
struct Plan {
  frontend::NameSet kept;  ///< The keys of the device's declarations that the host's text needs.
  std::map<std::filesystem::path, std::map<unsigned, int>>
      lambdas;  ///< A number for each, by file and offset.
};

/// `mentions` are those of all units.
Plan make_plan(const std::vector<Source>& sources, std::map<std::string, frontend::NameSet> mentions);

/// Runs every rule but the prelude. `disabled_arms` are the offsets of NVIDIA-only arms to pass over.
void rewrite_file(FileRewrite& file, const project::Layout& layout, const std::set<unsigned>& disabled_arms,
                  const Plan& plan);

/// A file as the lowering parses it: still CUDA, line for line, but in Clang's dialect and without inline
/// PTX.
struct DeviceText {
  std::optional<std::string> text;  ///< Nothing if it is the file's own.
  std::set<std::string> headers;    ///< The runtime headers that the changes need.
};
DeviceText device_text(const Source& source, const std::set<unsigned>& disabled_arms);

void remove_device_code(FileRewrite& file, const Plan& plan);
void rewrite_lambdas(FileRewrite& file, const Plan& plan);
void mark_uncompiled(FileRewrite& file);

}  // namespace crosswarp::rewrite::stubs
