#include "report/report.hpp"

#include <fmt/chrono.h>

#include <algorithm>
#include <cstdlib>

#include "support/files.hpp"

namespace crosswarp::report {
namespace {

std::time_t now() {
  const char* fixed = std::getenv("SOURCE_DATE_EPOCH");
  return fixed != nullptr ? std::strtoll(fixed, nullptr, 10) : std::time(nullptr);
}

}  // namespace

Report::Report(fs::path given_input, fs::path given_output)
    : started_at(now()), input(std::move(given_input)), output(std::move(given_output)) {}

void Report::add_output(const fs::path& source, const std::string& target, const fs::path& name) {
  files[source].outputs.emplace(target, output / target / name);
}

void Report::add(const std::vector<Diagnostic>& diagnostics) {
  for (const Diagnostic& diagnostic : diagnostics) files[diagnostic.file].diagnostics.insert(diagnostic);
}

size_t Report::count(Severity severity) const {
  size_t total = 0;
  for (const auto& [source, file] : files)
    total += std::ranges::count(file.diagnostics, severity, &Diagnostic::severity);
  return total;
}

std::string Report::shown(const fs::path& source) const {
  return (input.is_absolute() ? source : source.lexically_proximate(fs::current_path())).string();
}

std::vector<fs::path> Report::sources() const {
  std::vector<fs::path> paths;
  paths.reserve(files.size());
  for (const auto& file : files) paths.push_back(file.first);
  return paths;
}

std::string Report::start_time() const { return fmt::format("{:%FT%TZ}", fmt::gmtime(started_at)); }

}  // namespace crosswarp::report
