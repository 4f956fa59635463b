#include "report/sarif.hpp"

#include <nlohmann/json.hpp>

#include "report/causes.hpp"
#include "report/source_text.hpp"
#include "support/encoding.hpp"
#include "support/escapes.hpp"
#include "support/files.hpp"

namespace crosswarp::report {
namespace {

using Json = nlohmann::ordered_json;

constexpr const char* sarif_schema =
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
constexpr const char* base_name = "%SRCROOT%";
constexpr size_t longest_snippet = 1000;

Json as_message(std::string_view text) { return {{"text", text}}; }

std::string file_uri(const fs::path& path) { return "file://" + percent_encoded(path.string()); }

// Code scanning services look for a file from the root of its repository, which is where CI runs.
Json artifact_location(const fs::path& file, const fs::path& base) {
  if (file == base || !is_within(file, base)) return {{"uri", file_uri(file)}};
  return {{"uri", percent_encoded(file.lexically_relative(base).string())}, {"uriBaseId", base_name}};
}

Json region_of(const Diagnostic& diagnostic, const SourceText& text) {
  const bool has_line = diagnostic.line <= text.line_count();
  const size_t column =
      has_line ? utf16_length(text.before(diagnostic)) + 1 : std::max(diagnostic.column, 1U);
  return {{"startLine", diagnostic.line}, {"startColumn", column}};
}

Json location_of(const Diagnostic& diagnostic, const SourceText& text, const fs::path& base) {
  Json place = {{"artifactLocation", artifact_location(diagnostic.file, base)}};
  if (diagnostic.line > 0) place["region"] = region_of(diagnostic, text);
  const std::string line = text.line(diagnostic.line);
  if (!text.before(diagnostic).empty() && line.size() <= longest_snippet)
    place["contextRegion"] = {{"startLine", diagnostic.line}, {"snippet", as_message(line)}};
  return {{"physicalLocation", std::move(place)}};
}

Json rule_of(Code code) {
  const Cause& cause = cause_of(code);
  return {{"id", to_string(code)},
          {"name", cause.name},
          {"shortDescription", as_message(cause.title)},
          {"fullDescription", as_message(cause.title + ". " + cause.help)},
          {"help", as_message(cause.help)}};
}

}  // namespace

std::string to_sarif(const Report& report) {
  const fs::path base = fs::current_path();
  Json rules = Json::array();
  Json results = Json::array();
  std::map<Code, size_t> rule_indices;
  for (const auto& [source, file] : report.files) {
    if (file.diagnostics.empty()) continue;
    const SourceText text = SourceText::read(source);
    for (const Diagnostic& diagnostic : file.diagnostics) {
      const auto [rule, is_new] = rule_indices.emplace(diagnostic.code, rules.size());
      if (is_new) rules.push_back(rule_of(diagnostic.code));
      const std::string help = diagnostic.help.empty() ? "" : "\nhelp: " + diagnostic.help;
      results.push_back(
          {{"ruleId", to_string(diagnostic.code)},
           {"ruleIndex", rule->second},
           {"level", to_string(diagnostic.severity)},
           {"message", as_message(to_utf8(diagnostic.message) + help)},
           {"locations", Json::array({location_of(diagnostic, text, base)})},
           {"properties", {{"target", diagnostic.target.empty() ? "all" : diagnostic.target}}}});
    }
  }
  Json run;
  run["tool"]["driver"] = {
      {"name", "crosswarp"}, {"version", CROSSWARP_VERSION}, {"rules", std::move(rules)}};
  run["invocations"][0] = {{"executionSuccessful", true}, {"startTimeUtc", report.start_time()}};
  run["originalUriBaseIds"][base_name]["uri"] = file_uri(base / "");
  run["columnKind"] = "utf16CodeUnits";
  run["results"] = std::move(results);
  Json log = {{"$schema", sarif_schema}, {"version", "2.1.0"}};
  log["runs"][0] = std::move(run);
  return log.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace crosswarp::report
