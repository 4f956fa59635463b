// Variables, and the functions that need more than their arguments' text.
#include <array>
#include <utility>

#include "project/import/make/makefile.hpp"
#include "project/import/make/text.hpp"
#include "project/import/paths.hpp"
#include "project/import/shell/shell.hpp"
#include "support/text.hpp"

namespace crosswarp::project::importer::make {
namespace {

std::string expand_trimmed(Makefile& makefile, std::string_view text) {
  return std::string(trim(expand(makefile, text)));
}

std::string answer_shell(Makefile& makefile, const std::string& script) {
  shell::Shell shell(makefile.folder, makefile.graph);
  const std::string output = shell.run(script).output;
  if (!shell.unanswered().empty()) makefile.doubts.try_emplace(shell.unanswered(), makefile.place);
  return replace_all(output.substr(0, output.find_last_not_of('\n') + 1), "\n", " ");
}

std::string function_if(Makefile& makefile, std::string_view text) {
  const Words arguments = split_arguments(text, 3);
  const bool was_in_condition = std::exchange(makefile.in_condition, true);
  const bool holds = !expand_trimmed(makefile, arguments[0]).empty();
  makefile.in_condition = was_in_condition;
  return expand(makefile, word_at(arguments, holds ? 1 : 2));
}

template <bool stops_at_empty>
std::string function_and_or(Makefile& makefile, std::string_view text) {
  std::string value;
  for (const std::string& argument : split_arguments(text, npos)) {
    value = expand_trimmed(makefile, argument);
    if (value.empty() == stops_at_empty) break;
  }
  return value;
}

std::string function_foreach(Makefile& makefile, std::string_view text) {
  const Words arguments = split_arguments(text, 3);
  const std::string name = expand_trimmed(makefile, arguments[0]);
  Words results;
  for (const std::string& word : words_of(expand(makefile, word_at(arguments, 1)))) {
    const LocalScope scope(makefile, {{name, {.value = word}}});
    results.push_back(expand(makefile, word_at(arguments, 2)));
  }
  return join(results);
}

std::string function_call(Makefile& makefile, std::string_view text) {
  Scope parameters;
  for (const std::string& argument : split_arguments(text, npos)) {
    const std::string number = std::to_string(parameters.size());
    parameters[number] = {.value = expand(makefile, argument)};
  }
  const std::string name(trim(parameters["0"].value));
  // An outer call's further parameters are hidden.
  while (find_variable(makefile, std::to_string(parameters.size())) != nullptr) {
    parameters.try_emplace(std::to_string(parameters.size()));
  }
  const LocalScope scope(makefile, std::move(parameters));
  return value_of(makefile, name);
}

std::string function_eval(Makefile& makefile, std::string_view text) {
  read_lines(makefile, expand(makefile, text));
  return "";
}

std::string function_value(Makefile& makefile, std::string_view text) {
  const Variable* variable = find_variable(makefile, expand_trimmed(makefile, text));
  return variable != nullptr ? variable->value : "";
}

std::string function_origin(Makefile& makefile, std::string_view text) {
  constexpr std::array names = {"default", "environment", "file", "command line", "override", "automatic"};
  const Variable* variable = find_variable(makefile, expand_trimmed(makefile, text));
  return variable != nullptr ? names.at(static_cast<size_t>(variable->origin)) : "undefined";
}

std::string function_flavor(Makefile& makefile, std::string_view text) {
  const Variable* variable = find_variable(makefile, expand_trimmed(makefile, text));
  return variable == nullptr ? "undefined" : variable->recursive ? "recursive" : "simple";
}

std::string function_shell(Makefile& makefile, std::string_view text) {
  return answer_shell(makefile, expand(makefile, text));
}

std::string function_file(Makefile& makefile, std::string_view text) {
  const std::string request = expand_trimmed(makefile, text);
  if (!request.starts_with('<')) return "";
  return std::string(trim(read_text(resolve(makefile.folder, trim(request.substr(1)))).value_or("")));
}

/// Such errors mostly say that a tool is missing, which does not matter to a port.
std::string function_error(Makefile& makefile, std::string_view text) {
  makefile.graph.report(makefile.place.doubt(
      "make would stop here, and the rest was read as if it had not: " + expand_trimmed(makefile, text)));
  return "";
}

std::string function_print(Makefile& /*makefile*/, std::string_view /*text*/) { return ""; }

std::optional<std::string> call_function(Makefile& makefile, std::string_view name, std::string_view text) {
  static const std::map<std::string_view, std::string (*)(Makefile&, std::string_view)> functions = {
      {"if", function_if},           {"and", function_and_or<true>}, {"or", function_and_or<false>},
      {"foreach", function_foreach}, {"call", function_call},        {"eval", function_eval},
      {"value", function_value},     {"origin", function_origin},    {"flavor", function_flavor},
      {"shell", function_shell},     {"file", function_file},        {"error", function_error},
      {"warning", function_print},   {"info", function_print}};
  if (functions.contains(name)) return functions.at(name)(makefile, text);
  const TextFunction* function = find_text_function(name);
  if (function == nullptr) return std::nullopt;
  Words arguments = split_arguments(text, function->arity);
  arguments.resize(function->arity);
  for (std::string& argument : arguments) argument = expand(makefile, argument);
  return function->apply({arguments, makefile.folder, makefile.budget()});
}

/// What stands between the brackets of a reference.
std::string expand_reference(Makefile& makefile, std::string_view text) {
  if (const size_t blank = text.find_first_of(" \t\n"); blank != npos) {
    const size_t arguments = std::min(text.find_first_not_of(" \t\n", blank), text.size());
    if (auto result = call_function(makefile, text.substr(0, blank), text.substr(arguments))) return *result;
  }
  const std::string name = expand(makefile, text);
  const size_t colon = name.find(':');
  const size_t equals = name.find('=', colon);
  if (equals == npos) return value_of(makefile, name);

  const std::string from = name.substr(colon + 1, equals - colon - 1);
  const std::string stem = contains(from, "%") ? "" : "%";
  const Words arguments = {stem + from, stem + name.substr(equals + 1),
                           value_of(makefile, name.substr(0, colon))};
  return find_text_function("patsubst")->apply({arguments, makefile.folder, makefile.budget()});
}

/// The value of `:=` and `!=`, which is worked out at once.
Variable evaluate_now(Makefile& makefile, const Assignment& assignment) {
  Doubts outer = std::exchange(makefile.doubts, {});
  std::string value = expand(makefile, assignment.value);
  if (assignment.operation == "!=") value = answer_shell(makefile, value);
  return {.value = std::move(value),
          .origin = assignment.origin,
          .doubts = std::exchange(makefile.doubts, std::move(outer))};
}

}  // namespace

const Variable* find_variable(Makefile& makefile, std::string_view name) {
  makefile.budget().spend(makefile.scopes.size() * 4);
  if (makefile.in_condition && is_cuda_switch(name)) add_once(makefile.cuda_switches, std::string(name));
  for (size_t i = makefile.scopes.size(); i-- > 0;) {
    if (const auto found = makefile.scopes[i].find(name); found != makefile.scopes[i].end())
      return &found->second;
  }
  return nullptr;
}

std::string value_of(Makefile& makefile, std::string_view name) {
  const Variable* variable = find_variable(makefile, name);
  if (variable == nullptr) return "";
  makefile.budget().spend(variable->doubts.size() * Budget::file_cost);
  makefile.doubts.insert(variable->doubts.begin(), variable->doubts.end());
  // A copy, since $(eval) may change the variable while it is expanded.
  const std::string value = variable->value;
  return variable->recursive ? expand(makefile, value) : value;
}

std::string expand(Makefile& makefile, std::string_view text) {
  const Budget::Level level(makefile.budget());
  makefile.budget().spend(text.size());
  std::string result;
  for (size_t dollar = text.find('$'); dollar != npos && dollar + 1 < text.size(); dollar = text.find('$')) {
    result += text.substr(0, dollar);
    const char next = text[dollar + 1];
    size_t end = dollar + 1;
    std::string value = "$";
    if (next == '(' || next == '{') {
      end = closing_bracket(text, end);
      value = expand_reference(makefile, text.substr(dollar + 2, end - dollar - 2));
    } else if (next != '$') {
      value = value_of(makefile, text.substr(end, 1));
    }
    makefile.budget().spend_on_value(value.size());
    result += value;
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return result.append(text);
}

void assign(Makefile& makefile, const Assignment& assignment, size_t scope) {
  std::optional<Variable> old;
  for (size_t i = scope + 1; i-- > 0 && !old;) {
    if (const auto found = makefile.scopes[i].find(assignment.name); found != makefile.scopes[i].end())
      old = found->second;
  }
  makefile.budget().spend(assignment.value.size() + (old ? old->value.size() / 8 : 0));
  if (old && (assignment.operation == "?=" || old->origin > assignment.origin)) return;

  const bool appends = old && assignment.operation == "+=";
  const bool is_immediate = appends ? !old->recursive : is_one_of(assignment.operation, {":=", "!="});
  Variable variable =
      is_immediate ? evaluate_now(makefile, assignment)
                   : Variable{.value = assignment.value, .recursive = true, .origin = assignment.origin};
  if (appends) {
    variable.value = old->value + (old->value.empty() || variable.value.empty() ? "" : " ") + variable.value;
    variable.doubts.merge(old->doubts);
  }
  makefile.scopes[scope][assignment.name] = std::move(variable);
}

void report_doubts(Makefile& makefile, const Doubts& doubts) {
  for (const auto& [command, place] : doubts) {
    makefile.graph.report(
        place.doubt("'" + command + "' was not run, and a compiler command that uses its output lacks it"));
  }
}

}  // namespace crosswarp::project::importer::make
