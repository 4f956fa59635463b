#include "report/json.hpp"

#include "support/encoding.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

namespace crosswarp::report {
namespace {

using Json = nlohmann::ordered_json;

constexpr int schema_version = 1;

Json describe(const std::string& source, const FileReport& file) {
  Json json = {{"source", source},
               {"outputs", Json::array()},
               {"warnings", Json::array()},
               {"diagnostics", Json::array()}};
  for (const auto& [target, path] : file.outputs)
    json["outputs"].push_back(Json::array({target, path.string()}));
  for (const Diagnostic& diagnostic : file.diagnostics) {
    const std::string message = to_utf8(diagnostic.message);
    const std::string place = diagnostic.line == 0 ? "" : fmt::format("line {}: ", diagnostic.line);
    json["warnings"].push_back(Json::array({to_string(diagnostic.severity), place + message}));
    json["diagnostics"].push_back({{"code", to_string(diagnostic.code)},
                                   {"severity", to_string(diagnostic.severity)},
                                   {"target", diagnostic.target.empty() ? "all" : diagnostic.target},
                                   {"line", diagnostic.line},
                                   {"column", diagnostic.column},
                                   {"message", message},
                                   {"help", diagnostic.help}});
  }
  return json;
}

}  // namespace

std::string to_json(const Report& report) {
  Json json = {{"schema_version", schema_version},
               {"started_at", report.start_time()},
               {"input", report.input.string()},
               {"output", report.output.string()},
               {"files", Json::array()}};
  for (const auto& [source, file] : report.files)
    json["files"].push_back(describe(report.shown(source), file));
  return json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace crosswarp::report
