// Takes out __device__ functions with their comments, and leaves a stub of each kernel:
// __global__ void scale(float* data, float factor) { ... }  ->  ... { cw::launch(scale, data, factor); }
#include <fmt/format.h>

#include <algorithm>

#include "rewrite/stubs/arms.hpp"
#include "rewrite/stubs/rules.hpp"
#include "support/text.hpp"

namespace crosswarp::rewrite::stubs {
namespace {

using frontend::KernelBody;
using frontend::TokenFile;

constexpr size_t line_length = 100;

std::string_view between(const TokenFile& tokens, size_t begin, size_t end) {
  return std::string_view(tokens.text()).substr(begin, end - begin);
}

// The first of the tokens that belong to a declaration, though Clang leaves them out of its range.
size_t first_token(const TokenFile& tokens, unsigned offset) {
  size_t first = tokens.index_at(offset);
  while (tokens[first - 1] == "]" && tokens[first - 2] == "]" && tokens[first - 1].directive < 0 &&
         tokens.partner(first - 1))
    first = *tokens.partner(first - 1);
  return first;
}

// The start of the comment lines directly above the token, or of its line. The comment that opens a file
// stays.
unsigned start_with_comment(const TokenFile& tokens, size_t first) {
  const std::string& text = tokens.text();
  const unsigned offset = tokens[first].offset;
  size_t at = first == 0 ? tokens.line_start(0) : tokens[first - 1].end();
  std::optional<size_t> start = first == 0 ? std::optional(at) : std::nullopt;
  bool line_is_blank = first == 0;
  for (; at < offset; ++at) {
    if (text[at] == '\n') {
      if (line_is_blank || !start) start = at + 1;
      line_is_blank = true;
    } else if (text[at] == '/') {
      const bool opens_file = first == 0 && at == tokens.line_start(0);
      at = text[at + 1] == '*' ? text.find("*/", at + 2) + 1 : text.find('\n', at) - 1;
      line_is_blank = opens_file;
      if (opens_file) start.reset();
    }
  }
  return start.value_or(offset);
}

// Past the line, if only a comment follows on it.
unsigned end_with_comment(const TokenFile& tokens, unsigned offset) {
  const size_t end = std::min(tokens.text().find('\n', offset), tokens.text().size() - 1) + 1;
  const std::string_view rest = trim(between(tokens, offset, end));
  const bool is_comment =
      rest.starts_with("//") || (rest.starts_with("/*") && rest.find("*/") == rest.size() - 2);
  return rest.empty() || is_comment ? end : offset;
}

Span text_of(const TokenFile& tokens, const frontend::DeviceDeclaration& declaration) {
  const size_t first = first_token(tokens, declaration.text.begin);
  const size_t next = tokens.index_at(declaration.text.end);
  unsigned end = declaration.text.end;
  if (!declaration.has_body || tokens[next] == ";") end = host::after_semicolon(tokens, end);
  const Span lines{start_with_comment(tokens, first), end_with_comment(tokens, end)};
  const bool has_own_lines = lines.begin == tokens.line_start(lines.begin) && lines.end != end;
  return has_own_lines ? lines : Span{tokens[first].offset, end};
}

// Takes in the blank lines that would be left over.
Span with_blank_lines(const TokenFile& tokens, Span span) {
  const std::string& text = tokens.text();
  if (span.begin != tokens.line_start(span.begin) || text[span.end - 1] != '\n') return span;
  const size_t before = span.begin == 0 ? std::string::npos : text.find_last_not_of(" \t\n", span.begin - 1);
  const size_t after = std::min(text.find_first_not_of(" \t\n", span.end), text.size());
  const bool follows_blank =
      before == std::string::npos || text[before] == '{' || text.find('\n', before) + 1 < span.begin;
  const bool closes = after == text.size() || text[after] == '}';
  if (follows_blank || closes) span.end = after == text.size() ? after : tokens.line_start(after);
  if (closes && before != std::string::npos) span.begin = text.find('\n', before) + 1;
  return span;
}

void remove_declarations(FileRewrite& file, const Plan& plan, Eraser& eraser) {
  std::vector<Span> spans;
  for (const frontend::DeviceDeclaration& declaration : file.source.facts.device.declarations) {
    if (plan.kept.contains(declaration.key)) continue;
    const Span span = text_of(file.tokens, declaration);
    if (!spans.empty() && (span.begin <= spans.back().end ||
                           trim(between(file.tokens, spans.back().end, span.begin)).empty())) {
      spans.back().end = std::max(spans.back().end, span.end);
    } else {
      spans.push_back(span);
    }
  }
  for (const Span span : spans) eraser.erase(with_blank_lines(file.tokens, span), "");
}

std::string stub_statement(const KernelBody& kernel) {
  const bool has_references = std::ranges::any_of(kernel.parameters, &KernelBody::Parameter::is_reference);
  std::vector<std::string> arguments = {kernel.name};
  std::vector<std::string> types;
  for (const auto& [name, is_pack, is_reference] : kernel.parameters) {
    arguments.push_back(fmt::format("{}{}{}", is_reference ? "&" : "", name, is_pack ? "..." : ""));
    types.push_back(fmt::format("decltype({}){}", name, is_pack ? "..." : ""));
  }
  const std::string function =
      has_references ? fmt::format("launch_as<void({})>", fmt::join(types, ", ")) : "launch";
  return fmt::format("cw::{}({});", function, fmt::join(arguments, ", "));
}

std::string stub_of(const TokenFile& tokens, const KernelBody& kernel) {
  const std::string statement = stub_statement(kernel);
  const size_t brace = tokens.index_at(kernel.text.begin);
  const bool fits = tokens.position(kernel.text.begin).column + statement.size() + 4 < line_length;
  if (fits || tokens.in_macro_body(brace)) return fmt::format("{{ {} }}", statement);

  const std::string outer(tokens.indentation(kernel.text.end - 1));
  const frontend::Token& first = tokens[brace + 1];
  const std::string_view given = tokens.indentation(first.offset);
  const std::string inner =
      first.starts_line && given.size() > outer.size() ? std::string(given) : outer + "  ";
  std::string lines = inner;
  size_t width = inner.size();
  for (const std::string_view word : split(statement, ' ')) {
    const bool breaks = width + word.size() >= line_length && lines.ends_with(',');
    const std::string gap = breaks ? fmt::format("\n{}{:11}", inner, "") : " ";
    if (width > inner.size()) lines += gap;
    lines += word;
    width = (breaks ? gap.size() : width + 1) + word.size();
  }
  return fmt::format("{{\n{}\n{}}}", lines, outer);
}

void write_stubs(FileRewrite& file, Eraser& eraser) {
  const frontend::DeviceFacts& facts = file.source.facts.device;
  const TokenFile& tokens = file.tokens;
  std::optional<Span> previous;
  for (const KernelBody& kernel : facts.kernels) {
    if (previous && previous->contains(kernel.text.begin)) {
      file.refuse(
          tokens.index_at(kernel.text.begin) - 1, Code::unsupported_construct,
          fmt::format("macros give this body to kernels of different names or parameters, such as '{}'",
                      kernel.name),
          "write the kernel's name and parameters in the same macro as its body");
      continue;
    }
    eraser.erase(kernel.text, stub_of(tokens, kernel));
    previous = kernel.text;
  }
  for (const auto& [offset, name] : facts.hidden_kernels) {
    file.refuse(tokens.index_at(offset), Code::unsupported_construct,
                fmt::format("the body of the kernel '{}' was not found in one piece", name),
                "write both of its braces in one place, and mend any errors in it");
  }
  for (const auto& [offset, name] : facts.unnamed_parameters) {
    const size_t last = tokens.index_at(offset) - 1;
    const bool is_mark = tokens[last] == "*" || tokens[last] == "&";
    const bool leans_right =
        is_mark && (tokens[last - 1] == "(" || tokens[last - 1].end() != tokens[last].offset);
    file.edits.insert(tokens[last].end(), leans_right ? name : " " + name);
  }
}

}  // namespace

void remove_device_code(FileRewrite& file, const Plan& plan) {
  Eraser eraser(file);
  remove_declarations(file, plan, eraser);
  write_stubs(file, eraser);
}

}  // namespace crosswarp::rewrite::stubs
