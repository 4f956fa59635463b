#include "ir.hpp"

#include <stdexcept>

namespace crosswarp::simulator::ir {
namespace {

bool is_word_character(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' || c == '.' ||
         c == '%' || c == '@' || c == '!' || c == '#' || c == '$' || c == '-' || c == '+' || c == ':';
}

/// 1 for an opening bracket, -1 for a closing one.
int nesting(const std::string& token) {
  const char c = token[0];
  if (c == '(' || c == '[' || c == '{' || c == '<') return 1;
  return c == ')' || c == ']' || c == '}' || c == '>' ? -1 : 0;
}

/// A word may hold quoted parts: @"a b", c"text". A quote within one is always escaped as \22.
std::size_t word_end(std::string_view text, std::size_t at) {
  for (; at < text.size() && (text[at] == '"' || is_word_character(text[at])); ++at) {
    if (text[at] != '"') continue;
    at = text.find('"', at + 1);
    if (at == std::string_view::npos) throw std::runtime_error("a string in the device IR does not end");
  }
  return at;
}

/// Takes the next statement off the text: a line, or the several lines of a switch.
Tokens take_statement(std::string_view& text) {
  Tokens tokens;
  int open_squares = 0;
  std::size_t at = 0;
  while (at < text.size() && (text[at] != '\n' || tokens.empty() || open_squares > 0)) {
    const char c = text[at];
    if (c == ' ' || c == '\t' || c == '\n') {
      ++at;
    } else if (c == ';') {
      while (at < text.size() && text[at] != '\n') ++at;
    } else {
      const std::size_t end = c == '"' || is_word_character(c) ? word_end(text, at) : at + 1;
      tokens.emplace_back(text.substr(at, end - at));
      open_squares += static_cast<int>(c == '[') - static_cast<int>(c == ']');
      at = end;
    }
  }
  text.remove_prefix(at);
  return tokens;
}

Function take_function(Tokens header, std::string_view& text) {
  Function function;
  function.name = header[signature_of(header).callee];
  function.is_kernel = find(header, "amdgpu_kernel").has_value();
  const bool has_body = header[0] == "define";
  if (has_body) header.pop_back();
  function.header = std::move(header);
  while (has_body) {
    Tokens statement = take_statement(text);
    if (statement.empty()) throw std::runtime_error("the body of " + function.name + " does not end");
    if (statement[0] == "}") break;
    if (statement[0].back() == ':') {
      statement[0].pop_back();
      function.blocks.push_back({"%" + statement[0], {}});
      continue;
    }
    if (function.blocks.empty()) function.blocks.emplace_back();
    function.blocks.back().instructions.push_back(std::move(statement));
  }
  return function;
}

void print_line(std::string& out, const Tokens& tokens) { out.append(join(tokens)).push_back('\n'); }

}  // namespace

void Module::append(std::string_view text) {
  for (Tokens tokens = take_statement(text); !tokens.empty(); tokens = take_statement(text)) {
    const std::string first = tokens[0];
    if (first == "define" || first == "declare") {
      functions.push_back(take_function(std::move(tokens), text));
    } else if (first[0] == '@') {
      const auto space = find(tokens, "addrspace");
      const bool is_shared = space && tokens[*space + 2] == "3";
      globals.push_back({first, std::move(tokens), is_shared});
    } else if (first[0] == '%') {
      types.push_back(std::move(tokens));
    } else if (first[0] == '$') {
      comdats.push_back(std::move(tokens));
    } else if (first[0] == '!') {
      metadata.push_back(std::move(tokens));
    } else if (first == "attributes") {
      attributes.push_back(std::move(tokens));
    } else if (first != "target" && first != "source_filename") {
      throw std::runtime_error("the simulator does not model this in device code: " + join(tokens));
    }
  }
}

void Module::declare_wanted() {
  for (const std::string& declaration : wanted) {
    const Tokens header = tokenize(declaration);
    const std::string& name = header[signature_of(header).callee];
    bool is_known = false;
    for (const Function& function : functions) is_known = is_known || function.name == name;
    if (!is_known) append(declaration);
  }
  wanted.clear();
}

std::string Module::print() const {
  std::string out;
  for (const Tokens& type : types) print_line(out, type);
  for (const Tokens& comdat : comdats) print_line(out, comdat);
  for (const Global& global : globals) print_line(out, global.tokens);
  for (const Function& function : functions) {
    out += join(function.header) + (function.blocks.empty() ? "\n" : " {\n");
    for (const Block& block : function.blocks) {
      if (!block.label.empty()) out += block.label.substr(1) + ":\n";
      for (const Tokens& instruction : block.instructions) print_line(out.append("  "), instruction);
    }
    if (!function.blocks.empty()) out += "}\n";
  }
  for (const Tokens& group : attributes) print_line(out, group);
  for (const Tokens& node : metadata) print_line(out, node);
  return out;
}

Tokens tokenize(std::string_view text) { return take_statement(text); }

std::string join(const Tokens& tokens, std::size_t begin, std::size_t end) {
  std::string text;
  for (std::size_t i = begin; i < end && i < tokens.size(); ++i) {
    const bool is_tight = i == begin || tokens[i][0] == ',' || tokens[i][0] == '(' ||
                          nesting(tokens[i]) < 0 || nesting(tokens[i - 1]) > 0;
    if (!is_tight) text += ' ';
    text += tokens[i];
  }
  return text;
}

std::string fill(std::string_view pattern, std::initializer_list<std::string_view> values) {
  std::string text;
  for (const std::string_view value : values) {
    const std::size_t hole = pattern.find("{}");
    text.append(pattern.substr(0, hole)).append(value);
    pattern.remove_prefix(hole + 2);
  }
  return text.append(pattern);
}

std::size_t skip(const Tokens& tokens, std::size_t index) {
  int depth = 0;
  do {
    depth += nesting(tokens[index++]);
  } while (depth > 0 && index < tokens.size());
  return index;
}

std::optional<std::size_t> find(const Tokens& tokens, std::string_view token) {
  for (std::size_t i = 0; i < tokens.size(); i = skip(tokens, i)) {
    if (tokens[i] == token) return i;
  }
  return std::nullopt;
}

bool is_one_of(std::string_view token, std::initializer_list<std::string_view> words) {
  bool found = false;
  for (const std::string_view word : words) found = found || token == word;
  return found;
}

std::vector<Tokens> split(const Tokens& tokens, std::size_t begin, std::size_t end) {
  std::vector<Tokens> parts(begin < end ? 1 : 0);
  int depth = 0;
  for (std::size_t i = begin; i < end; ++i) {
    depth += nesting(tokens[i]);
    if (depth == 0 && tokens[i] == ",") {
      parts.emplace_back();
    } else {
      parts.back().push_back(tokens[i]);
    }
  }
  return parts;
}

std::string type_at(const Tokens& tokens, std::size_t index) {
  return join(tokens, index, skip(tokens, index));
}

std::string type_before(const Tokens& tokens, std::size_t index) {
  std::size_t begin = index;
  int depth = 0;
  do {
    depth += nesting(tokens[--begin]);
  } while (depth < 0);
  return join(tokens, begin, index);
}

std::size_t opcode_index(const Tokens& instruction) {
  const std::size_t index = instruction.size() > 2 && instruction[1] == "=" ? 2 : 0;
  return is_one_of(instruction[index], {"tail", "musttail", "notail"}) ? index + 1 : index;
}

Signature signature_of(const Tokens& tokens) {
  // Earlier parentheses belong to attributes or to a variadic type; in a header, later ones do too.
  std::size_t open = 0;
  for (std::size_t i = 1; i < tokens.size(); i = skip(tokens, i)) {
    if (tokens[i] != "(") continue;
    open = i;
    if (tokens[i - 1][0] == '@') break;
  }
  if (open == 0) throw std::runtime_error("no arguments in the device IR's " + join(tokens));
  return {open - 1, split(tokens, open + 1, skip(tokens, open) - 1)};
}

std::string bare_name(std::string_view symbol) {
  symbol.remove_prefix(1);
  if (symbol.starts_with('"')) symbol = symbol.substr(1, symbol.size() - 2);
  return std::string(symbol);
}

}  // namespace crosswarp::simulator::ir
