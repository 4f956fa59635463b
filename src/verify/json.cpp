#include <array>
#include <nlohmann/json.hpp>

#include "verify/result.hpp"

namespace crosswarp::verify {
namespace {

using Json = nlohmann::ordered_json;

constexpr int schema_version = 1;

// In the order of the enumerators.
constexpr std::array end_names = {"exited", "crashed", "timed_out", "flooded"};
constexpr std::array kind_names = {"none", "expect", "recording", "nvcc", "simulator"};
constexpr std::array verdict_names = {"not_run", "not_checked", "same", "differs"};

Json json_of(Step step) { return step == Step::not_tried ? Json() : Json(step == Step::yes); }

Json json_of(const std::optional<Run>& run) {
  if (!run) return {};
  return {
      {"end", end_names.at(static_cast<size_t>(run->end))}, {"code", run->code}, {"seconds", run->seconds}};
}

Json json_of(const std::optional<Line>& line) {
  return line ? Json{{"line", line->number}, {"text", line->text}} : Json();
}

Json json_of(const std::optional<Mismatch>& mismatch) {
  return mismatch ? Json{{"reference", json_of(mismatch->expected)}, {"port", json_of(mismatch->actual)}}
                  : Json();
}

Json json_of(const std::optional<recording::Element>& element) {
  if (!element) return {};
  return {{"argument", element->argument},
          {"element", element->element},
          {"reference", element->reference},
          {"port", element->port}};
}

Json json_of(const std::optional<recording::Comparison>& launches) {
  if (!launches || !launches->first) return {};
  const recording::Finding& first = *launches->first;
  return {{"number", first.launch},
          {"kernel", first.kernel},
          {"file", first.site.file.string()},
          {"line", first.site.line},
          {"certain", first.doubt == recording::Finding::Doubt::none},
          {"output", json_of(first.output)},
          {"input", json_of(first.input)},
          {"description", recording::describe(*launches)}};
}

Json json_of(const PortResult& port) {
  return {{"target", port.target},
          {"device", port.device},
          {"translated", json_of(port.translated)},
          {"built", json_of(port.built)},
          {"run", json_of(port.run)},
          {"verdict", verdict_names.at(static_cast<size_t>(port.verdict))},
          {"problem", port.problem},
          {"first_mismatch", json_of(port.first_mismatch)},
          {"first_wrong_launch", json_of(port.launches)},
          {"notes", port.notes}};
}

Json json_of(const ProgramResult& program) {
  const ReferenceResult& reference = program.reference;
  Json json = {{"name", program.name},
               {"passed", program.has_passed()},
               {"reference",
                {{"kind", kind_names.at(static_cast<size_t>(reference.kind))},
                 {"description", reference.description},
                 {"usable", reference.is_usable},
                 {"run", json_of(reference.run)},
                 {"notes", reference.notes}}}};
  for (const PortResult& port : program.ports) json["ports"].push_back(json_of(port));
  return json;
}

}  // namespace

std::string to_json(const Result& result) {
  const Options& options = result.options;
  Json json = {
      {"schema_version", schema_version},
      {"input", options.input.discovery.input.string()},
      {"passed", result.has_passed()},
      {"tolerance", {{"relative", options.tolerance.relative}, {"absolute", options.tolerance.absolute}}},
      {"ignored", options.ignored},
      {"time_limit", options.time_limit}};
  for (const ProgramResult& program : result.programs) json["programs"].push_back(json_of(program));
  return json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace crosswarp::verify
