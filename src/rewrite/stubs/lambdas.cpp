// [=] __device__ (int i) { ... }  ->  cw::closure<cw::Lambda<1>>(data, n)
#include <fmt/format.h>

#include <algorithm>

#include "rewrite/stubs/arms.hpp"
#include "rewrite/stubs/rules.hpp"

namespace crosswarp::rewrite::stubs {
namespace {

using frontend::ExtendedLambda;

// One record of the lambda, from those of its template and of each instantiation. Nothing if they disagree.
std::optional<ExtendedLambda> combine(const std::vector<const ExtendedLambda*>& records) {
  ExtendedLambda lambda = *records.front();
  bool has_captures = false;
  for (const ExtendedLambda* record : records) {
    if (record->stand_in != lambda.stand_in) return std::nullopt;
    if (record->is_template) {
      lambda.context = record->context;
      continue;
    }
    if (has_captures && record->captures != lambda.captures) return std::nullopt;
    lambda.captures = record->captures;
    has_captures = true;
  }
  return lambda;
}

void define_stand_in(FileRewrite& file, const ExtendedLambda& lambda, const std::string& closure) {
  const frontend::TokenFile& tokens = file.tokens;
  file.edits.insert(tokens.line_start(lambda.text.begin),
                    fmt::format("#undef {0}\n#define {0} {1}\n", lambda.stand_in, closure), Layer::attribute);
}

void rewrite_lambda(FileRewrite& file, const ExtendedLambda& lambda, int number) {
  std::vector<std::string> values;
  std::vector<std::string> captures;
  for (const auto& [name, expression] : lambda.captures) {
    values.push_back(expression ? file.edits.take(file.tokens.text(), *expression) : name);
    captures.push_back(expression ? fmt::format("{} = {}", name, values.back()) : name);
  }
  std::string tag = fmt::format("cw::Lambda<{}", number);
  for (const std::string& type : lambda.context) tag += ", " + type;
  const char* open = lambda.in_macro_argument ? "(" : "";
  const char* close = lambda.in_macro_argument ? ")" : "";
  file.needs.device_headers.insert("host/lambdas.h");
  if (!lambda.is_on_host) {
    const std::string closure =
        fmt::format("{}cw::closure<{}>>({}){}", open, tag, fmt::join(values, ", "), close);
    if (lambda.stand_in.empty()) {
      Eraser(file).erase(lambda.text, closure);
    } else {
      define_stand_in(file, lambda, closure);
    }
    return;
  }
  // The list fixes the order of the members. The values after the lambda serve only for their types.
  file.edits.erase({lambda.text.begin, lambda.introducer_end},
                   fmt::format("{}cw::callable_closure<{}>>([{}]", open, tag, fmt::join(captures, ", ")));
  std::string rest;
  for (size_t i = 0; i < values.size(); ++i)
    rest += lambda.captures[i].expression ? fmt::format(", CW_TYPE_OF({})", values[i]) : ", " + values[i];
  file.edits.insert(lambda.text.end, fmt::format("{}){}", rest, close));
}

}  // namespace

void rewrite_lambdas(FileRewrite& file, const Plan& plan) {
  std::map<unsigned, std::vector<const ExtendedLambda*>> by_place;
  for (const ExtendedLambda& record : file.source.facts.device.lambdas)
    by_place[record.text.begin].push_back(&record);
  for (const auto& [text, stand_in] : file.source.facts.device.macro_lambdas) file.remove(text, stand_in);
  std::set<std::pair<unsigned, std::string>> defined;
  for (const auto& [offset, records] : by_place) {
    const std::optional<ExtendedLambda> lambda = combine(records);
    if (lambda && (lambda->stand_in.empty() ||
                   defined.emplace(file.tokens.line_start(offset), lambda->stand_in).second)) {
      rewrite_lambda(file, *lambda, plan.lambdas.at(file.source.path).at(offset));
    } else {
      file.refuse(file.tokens.index_at(offset), Code::unsupported_construct,
                  "this text makes several lambdas, which the host cannot tell apart",
                  "name the captures, and write each lambda on a line of its own");
    }
  }
}

}  // namespace crosswarp::rewrite::stubs
