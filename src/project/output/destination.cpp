#include "project/output/destination.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "project/import/paths.hpp"
#include "project/output/port_update.hpp"
#include "support/drafts.hpp"
#include "support/error.hpp"
#include "support/escapes.hpp"
#include "support/files.hpp"

namespace crosswarp::project {
namespace {

constexpr size_t most_files_named = 20;

template <class... Paths>
[[noreturn]] void refuse_output(std::string_view message, const Paths&... paths) {
  throw Error(fmt::format(fmt::runtime(message), printable(paths.string())...));
}

std::string one_on_each_line(const std::vector<fs::path>& files) {
  std::string text;
  for (size_t i = 0; i < std::min(files.size(), most_files_named); ++i)
    text += "\n  " + printable(files[i].string());
  if (files.size() > most_files_named)
    text += fmt::format("\n  and {} more", files.size() - most_files_named);
  return text;
}

void spare_inputs(const std::vector<fs::path>& doomed, const std::vector<fs::path>& inputs) {
  if (doomed.empty()) return;
  std::set<fs::path> real_inputs;
  std::error_code ignored;
  for (const fs::path& input : inputs) real_inputs.insert(fs::canonical(input, ignored));
  for (const fs::path& file : doomed) {
    if (real_inputs.contains(fs::weakly_canonical(file.parent_path()) / file.filename()))
      refuse_output("the port would overwrite '{}', which is part of the input; choose another output", file);
  }
}

// The output is not read, so a source in it would be missing from the port. Ports and builds hold none.
std::optional<fs::path> find_source_in(const fs::path& output) {
  std::error_code ignored;
  const auto is_generated = [&](const fs::path& folder) {
    return std::ranges::any_of(std::array{Manifest::file_name, "migration-report.json", "CMakeCache.txt"},
                               [&](const char* name) { return fs::exists(folder / name, ignored); });
  };
  if (is_generated(output)) return std::nullopt;
  constexpr auto options = fs::directory_options::skip_permission_denied;
  for (fs::recursive_directory_iterator entry(output, options, ignored), end; entry != end; ++entry) {
    const fs::path& path = entry->path();
    if (path.filename().string().starts_with('.') || is_generated(path)) {
      entry.disable_recursion_pending();
    } else if (importer::language_of(path) ||
               std::set<std::string>{".cuh", ".h", ".hpp"}.contains(extension_of(path))) {
      return path;
    }
  }
  return std::nullopt;
}

}  // namespace

Destination::Destination(const fs::path& output, const std::vector<std::string>& ports, bool force)
    : output_(output), names_(ports), force_(force) {
  try {
    for (const std::string& name : ports)
      ports_.push_back(std::make_unique<PortUpdate>(output / name, force));
  } catch (...) {
    release();
    throw;
  }
}

Destination::~Destination() { release(); }

// The first claim made the output folder, and can remove it only after the others have gone.
void Destination::release() {
  while (!ports_.empty()) ports_.pop_back();
}

void Destination::add(const std::string& port, Tree files) {
  ports_.at(std::ranges::find(names_, port) - names_.begin())->add(std::move(files));
}

FileChanges Destination::commit(const std::vector<fs::path>& inputs, unsigned jobs) {
  std::vector<fs::path> foreign;
  std::string faults;
  for (const auto& port : ports_) {
    const std::vector<fs::path> found = port->plan();
    foreign.insert(foreign.end(), found.begin(), found.end());
    if (!found.empty() && !port->manifest_fault().empty())
      faults += fmt::format("\n{}, so crosswarp cannot tell its own files", port->manifest_fault());
  }
  spare_inputs(foreign, inputs);
  if (!foreign.empty() && !force_) {
    throw Error(
        fmt::format("nothing was written: these files were edited by hand, or are not crosswarp's; --force "
                    "overwrites them:{}{}",
                    one_on_each_line(foreign), faults));
  }
  remove_abandoned_drafts(output_);
  FileChanges changes;
  for (const auto& port : ports_) port->apply(changes, jobs);
  return changes;
}

fs::path check_output_folder(const fs::path& input, const fs::path& output,
                             const std::vector<std::string>& ports) {
  std::error_code error;
  const fs::path real_input = fs::weakly_canonical(input, error);
  if (error) return output;  // reading the input will name the cause
  const fs::path real_output = fs::weakly_canonical(output, error);
  if (error)
    throw Error(fmt::format("cannot write to '{}': {}", printable(output.string()), error.message()));

  if (real_output == real_input) refuse_output("the output folder '{}' is the input; choose another", output);
  if (fs::is_symlink(output) && !fs::exists(output))
    refuse_output("the output '{}' is a link to nothing", output);
  if (fs::exists(output) && !fs::is_directory(output))
    refuse_output("the output '{}' is a file, not a folder", output);
  for (const std::string& port : ports) {
    const fs::path folder = output / port;
    if (fs::is_symlink(folder))
      refuse_output("'{}' is a symbolic link, so the port would go elsewhere; remove it", folder);
    if (is_within(real_input, real_output / port))
      refuse_output("the input lies in '{}', where the port would go", folder);
    if (fs::exists(folder) && !fs::is_directory(folder))
      refuse_output("'{}' is a file, where the port would go", folder);
  }
  if (!is_within(real_output, real_input)) return output;
  if (const std::optional<fs::path> source = find_source_in(output))
    refuse_output("the output folder '{}' holds a source of the input, '{}'; choose another", output,
                  *source);
  return input / real_output.lexically_relative(real_input);
}

}  // namespace crosswarp::project
