#include "rewrite/file_rewrite.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace crosswarp::rewrite {

void Needs::merge(const Needs& other) {
  const auto add = [](auto& to, const auto& from) { to.insert(from.begin(), from.end()); };
  add(host_headers, other.host_headers);
  add(device_headers, other.device_headers);
  add(named_headers, other.named_headers);
  add(library_headers, other.library_headers);
  add(included_headers, other.included_headers);
  add(libraries, other.libraries);
  add(aliases, other.aliases);
  add(unchecked_libraries, other.unchecked_libraries);
  wants_check |= other.wants_check;
}

void FileRewrite::report(size_t token, Code code, Severity severity, std::string message, std::string help) {
  const auto [line, column] = tokens.position(tokens[token].offset);
  diagnostics.push_back(
      {source.path, line, column, code, severity, std::move(message), std::move(help), target_});
}

void FileRewrite::mark(size_t token, const std::string& text) {
  if (tokens.in_macro_body(token)) {
    // This one fires only where the macro is used.
    const size_t body = tokens.directive_of(token)->body;
    edits.insert(tokens[body].offset, fmt::format(R"(_Pragma("GCC error \"{}\"") )", text), Layer::marker);
    return;
  }
  while (token > 0 && !tokens[token].starts_line) --token;
  const unsigned offset = tokens[token].offset;
  const bool after_comment = tokens.line_start(offset) + tokens.indentation(offset).size() != offset;
  edits.insert(
      after_comment ? offset : tokens.line_start(offset),
      fmt::format("{}#error \"{}\"{}", after_comment ? tokens.newline() : "", text, tokens.newline()),
      Layer::marker);
}

void FileRewrite::refuse(size_t token, Code code, std::string message, std::string help) {
  std::string text = fmt::format("crosswarp {}: {}", to_string(code), message);
  std::ranges::replace_if(text, [](char c) { return c == '"' || c == '\\' || c == '\n' || c == '\r'; }, '\'');
  mark(token, text);
  if (source.is_compiled(token)) {
    refused.push_back(token);
    report(token, code, Severity::error, std::move(message), std::move(help));
  } else {
    report(token, code, Severity::warning, message + ", in code that this build does not compile",
           std::move(help));
  }
}

void FileRewrite::warn(size_t token, Code code, std::string message, std::string help) {
  if (source.is_compiled(token) && warned_.insert(message).second) {
    report(token, code, Severity::warning, std::move(message), std::move(help));
  }
}

void FileRewrite::use(const catalog::Entry& entry, size_t token) {
  using catalog::Kind;
  if (!entry.runtime_header.empty()) {
    const bool on_device = entry.kind == Kind::device || entry.kind == Kind::variable;
    (on_device ? needs.device_headers : needs.host_headers).insert(entry.runtime_header);
  }
  if (entry.kind == Kind::function && !entry.group->hip_library.empty() && source.is_compiled(token)) {
    needs.libraries.insert(entry.group->hip_library);
  }
  needs.wants_check |= entry.group->needs_check && source.is_compiled(token);
  if (!entry.note.empty()) {
    warn(token, Code::approximate_api, fmt::format("'{}' is only approximated on HIP", entry.cuda),
         entry.note);
  }
}

std::string FileRewrite::finish() {
  Edits::Result result = edits.apply(tokens.text());
  if (result.conflicts.empty()) return std::move(result.text);
  for (const unsigned offset : result.conflicts) {
    refuse(tokens.index_at(offset), Code::conflicting_edits, "two rules rewrite this code in different ways",
           "port this line by hand; it is a fault in crosswarp");
  }
  return edits.apply(tokens.text()).text;
}

}  // namespace crosswarp::rewrite
