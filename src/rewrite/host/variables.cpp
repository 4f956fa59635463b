// __constant__ float weights[9];  ->  static float weights[9];
// __managed__ int count = 1;      ->  static auto& count = cw::managed<int>(1);
#include <fmt/format.h>

#include "rewrite/api_uses.hpp"
#include "rewrite/host/rules.hpp"
#include "rewrite/lines.hpp"
#include "rewrite/scanning.hpp"

namespace crosswarp::rewrite::host {
namespace {

using frontend::ManagedVariable;

// Unless nvcc links device code, each unit has a variable of its own.
bool becomes_static(const FileRewrite& file, unsigned offset) {
  const frontend::FileFacts& facts = file.source.facts;
  const bool has_linkage = file.tokens[file.tokens.index_at(offset) - 2] == "extern";
  return !facts.is_relocatable && facts.device.shadows.contains(offset) && !has_linkage;
}

std::string declaration_of(FileRewrite& file, const ManagedVariable& variable) {
  const std::string declarator = with_new_names(variable.declarator, file.profile.target);
  if (variable.type.empty()) return fmt::format("extern {};", declarator);
  const std::string type = with_new_names(variable.type, file.profile.target);
  std::string value;
  if (variable.initializer) {
    value = file.edits.take(file.tokens.text(), *variable.initializer);
    const bool is_call =
        value.starts_with('(') && file.tokens[file.tokens.index_at(variable.initializer->begin) - 1].kind ==
                                      frontend::TokenKind::identifier;
    if (is_call) value.insert(0, type);
  }
  const bool is_static = variable.is_static || becomes_static(file, variable.text.begin);
  return fmt::format("{}{} = cw::managed<{}>({});", is_static ? "static " : "", declarator, type, value);
}

}  // namespace

unsigned after_semicolon(const frontend::TokenFile& tokens, unsigned offset) {
  size_t index = tokens.index_at(offset);
  while (index < tokens.size() && tokens[index] != ";") index = end_of_brackets(tokens, index) + 1;
  return index < tokens.size() ? tokens[index].end() : offset;
}

void rewrite_variables(FileRewrite& file) {
  const frontend::DeviceFacts& facts = file.source.facts.device;
  const frontend::TokenFile& tokens = file.tokens;
  std::map<Span, std::vector<std::string>> statements;
  for (const ManagedVariable& variable : facts.managed) {
    statements[{variable.text.begin, after_semicolon(tokens, variable.text.end)}].push_back(
        declaration_of(file, variable));
  }
  for (const auto& [span, declarations] : statements) {
    const std::string line = line_break_at(tokens, span.begin);
    file.edits.erase(span, fmt::format("{}", fmt::join(declarations, line)));
  }
  for (const unsigned offset : facts.shadows) {
    if (becomes_static(file, offset)) file.edits.insert(offset, "static ");
  }
  for (const auto& [offset, name] : facts.hidden_variables) {
    file.refuse(tokens.index_at(offset), Code::unsupported_construct,
                fmt::format("the __managed__ variable '{}' has no declaration of its own", name),
                "declare it outside any macro, template or definition of a type");
  }
}

}  // namespace crosswarp::rewrite::host
