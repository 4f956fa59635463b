#include "migrate/last_run.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <fmt/std.h>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "project/output/manifest.hpp"
#include "support/cache.hpp"
#include "support/error.hpp"

namespace crosswarp::migrate {
namespace {

using nlohmann::json;

constexpr std::uintmax_t most_bytes_of_runs = std::uintmax_t{64} << 20;

// Bindings name every member, so that a new option cannot be forgotten here.
std::string describe_request(const Options& options, const report::Report& report) {
  const auto& [input, output, target, dry_run, force, check, keeps_drafts] = options;
  const auto& [path, excluded, commands, flags, run_scripts, generated] = input.discovery;
  const auto& [folders, defines, forced, standard, architectures, host_options, relocatable, fast_math, fuses,
               per_thread, openmp] = flags;
  std::string text = fmt::format(
      "{}", std::tuple(state_of("/proc/self/exe"), fs::current_path(), report.input, output, target, check,
                       input.filter, commands, folders, defines, forced, standard, architectures,
                       host_options, relocatable, fast_math, fuses, per_thread, openmp));
  for (const char* name : {"PATH", "CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH",
                           "ROCM_PATH", "ONEAPI_ROOT", "HOME", "CROSSWARP_LIMIT_SCALE"}) {
    if (const char* value = std::getenv(name)) text += fmt::format("\n{}={}", name, value);
  }
  return text;
}

json stored_form(const report::Report& report) {
  json files = json::array();
  for (const auto& [source, file] : report.files) {
    json outputs = json::object();
    for (const auto& [target, name] : file.outputs) outputs[target].push_back(name);
    json diagnostics = json::array();
    for (const auto& [path, line, column, code, severity, message, help, target] : file.diagnostics)
      diagnostics.push_back({line, column, code, severity, message, help, target});
    files.push_back({source, std::move(outputs), std::move(diagnostics)});
  }
  return files;
}

std::map<fs::path, report::FileReport> files_from(const json& stored) {
  std::map<fs::path, report::FileReport> files;
  for (const json& entry : stored) {
    const fs::path source = entry.at(0);
    report::FileReport& file = files[source];
    for (const auto& [target, names] : entry.at(1).items()) {
      for (const json& name : names) file.outputs.emplace(target, name.get<fs::path>());
    }
    for (const json& one : entry.at(2))
      file.diagnostics.insert(
          {source, one.at(0), one.at(1), one.at(2), one.at(3), one.at(4), one.at(5), one.at(6)});
  }
  return files;
}

// A limit on time, or a compiler that was killed, may give another result next time.
bool may_vary(const report::Report& report) {
  constexpr std::array codes = {Code::limit_exceeded, Code::crashed, Code::port_does_not_compile};
  return std::ranges::any_of(report.files, [&](const auto& file) {
    return std::ranges::find_first_of(file.second.diagnostics, codes, {}, &Diagnostic::code) !=
           file.second.diagnostics.end();
  });
}

// It is read once for the whole process.
void depend_on_catalog() {
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(resource_folder("catalog")))
    depend_on(entry.path());
}

}  // namespace

LastRun::LastRun(const Options& options, const report::Report& report)
    : output_(normal_path(options.output)), request_(describe_request(options, report)) {
  const fs::path folder = cache_folder("CROSSWARP_RESULT_CACHE", "results");
  // A project's own scripts may read anything.
  if (!folder.empty() && !options.dry_run && !options.input.discovery.run_build_scripts)
    entry_ = folder / project::hash_of(output_.string() + '\n' + options.target);
}

std::string LastRun::manifests(const report::Report& report) const {
  std::string hashes;
  for (const std::string& target : report.targets)
    hashes += project::hash_on_disk(output_ / target / project::Manifest::file_name);
  return hashes;
}

bool LastRun::repeat(report::Report& report) const {
  if (std::error_code absent; entry_.empty() || !fs::is_regular_file(entry_, absent)) return false;
  const std::string bytes = read_file(entry_);
  const std::string hash =
      project::hash_of(std::string_view(bytes).substr(std::min<size_t>(bytes.size(), 16)));
  if (!bytes.starts_with(hash)) return false;
  const json run = json::from_msgpack(bytes.substr(hash.size()));
  const auto is_intact = [&](const std::string& target) { return project::is_intact(output_ / target); };
  if (run.value("request", "") != request_ || run.at("manifests") != manifests(report) ||
      !are_unchanged(run.at("inputs")) || !std::ranges::all_of(report.targets, is_intact)) {
    return false;
  }
  report.files = files_from(run.at("files"));
  report.programs = run.at("programs");
  report.changes = {.unchanged = run.at("written")};
  mark_used(entry_);
  return true;
}

void LastRun::replace(const report::Report& report, const fs::path& passing) const {
  if (entry_.empty() || may_vary(report) || !report.changes.kept.empty()) return;
  depend_on_catalog();
  Dependencies inputs = log_.gathered();
  std::erase_if(inputs, [&](const auto& input) { return input.first.starts_with(passing.native()); });
  std::string bytes;
  json::to_msgpack({{"request", request_},
                    {"manifests", manifests(report)},
                    {"inputs", inputs},
                    {"files", stored_form(report)},
                    {"programs", report.programs},
                    {"written", report.changes.written + report.changes.unchanged}},
                   bytes);
  try {
    write_file(entry_, project::hash_of(bytes) + bytes);
    trim_cache(entry_.parent_path(), most_bytes_of_runs);
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): the next run then does its work
  }
}

}  // namespace crosswarp::migrate
