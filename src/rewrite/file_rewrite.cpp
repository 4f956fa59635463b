#include "rewrite/file_rewrite.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace crosswarp::rewrite {

void Needs::merge(const Needs& other) {
  const auto add = [](auto& to, const auto& from) { to.insert(from.begin(), from.end()); };
  add(host_headers, other.host_headers);
  add(device_headers, other.device_headers);
  add(used_headers, other.used_headers);
  add(named_headers, other.named_headers);
  add(library_headers, other.library_headers);
  add(included_headers, other.included_headers);
  add(libraries, other.libraries);
  add(aliases, other.aliases);
  add(unchecked_libraries, other.unchecked_libraries);
  wants_check |= other.wants_check;
}

std::string marker_text(Code code, const std::string& message) {
  std::string text = fmt::format("crosswarp {}: {}", to_string(code), message);
  std::ranges::replace_if(text, [](char c) { return c == '"' || c == '\\' || c == '\n' || c == '\r'; }, '\'');
  return text;
}

void FileRewrite::report(size_t token, Code code, Severity severity, std::string message, std::string help) {
  const auto [line, column] = tokens.position(tokens[token].offset);
  diagnostics.push_back({source.path, line, column, code, severity, std::move(message), std::move(help),
                         std::string(profile.target.name)});
}

void FileRewrite::remove(Span span, std::string text) {
  for (size_t i = tokens.index_at(span.begin); i < tokens.size() && tokens[i].offset < span.end; ++i)
    removed_[i] = true;
  edits.erase(span, std::move(text));
}

bool FileRewrite::is_removed(size_t token) const { return token < removed_.size() && removed_[token]; }

void FileRewrite::mark(size_t token, Code code, const std::string& message) {
  if (is_removed(token)) return;
  const std::string text = marker_text(code, message);
  if (tokens.in_macro_body(token)) {
    // This one fires only where the macro is used.
    const size_t body = tokens.directive_of(token)->body;
    edits.insert(tokens[body].offset, fmt::format(R"(_Pragma("GCC error \"{}\"") )", text), Layer::marker);
    return;
  }
  while (token > 0 && !tokens[token].starts_line) --token;
  const unsigned offset = tokens[token].offset;
  const bool after_comment = tokens.line_start(offset) + tokens.indentation(offset).size() != offset;
  edits.insert(after_comment ? offset : tokens.line_start(offset),
               fmt::format("{}#error \"{}\"\n", after_comment ? "\n" : "", text), Layer::marker);
}

void FileRewrite::refuse(size_t token, Code code, std::string message, std::string help) {
  if (!source.is_compiled(token) && is_removed(token)) return;
  mark(token, code, message);
  if (source.is_compiled(token)) {
    refused.push_back(token);
    report(token, code, Severity::error, std::move(message), std::move(help));
  } else {
    report(token, code, Severity::warning, message + ", in code that this build does not compile",
           std::move(help));
  }
}

void FileRewrite::refuse(const catalog::Entry& entry, size_t token) {
  const catalog::Target& target = profile.target;
  const Code code = entry.kind == catalog::Kind::header ? Code::unsupported_header : Code::unsupported_api;
  if (const catalog::Mapping* row = entry.row(target); row != nullptr && entry.group->is_on(target)) {
    refuse(token, code, fmt::format("'{}' has no equivalent on {}", entry.cuda, target.title),
           row->note.empty() ? "port this use by hand" : row->note);
    return;
  }
  const bool is_whole = !entry.group->is_on(target);
  const std::string& what = is_whole ? entry.group->title : entry.cuda;
  const bool is_compiled = source.is_compiled(token);
  if (lacking_.contains({what, true}) || !lacking_.emplace(what, is_compiled).second) {
    if (is_compiled) refused.push_back(token);
    // The compiler would stop at the missing header, before any later marker.
    if (entry.kind == catalog::Kind::header)
      mark(token, code, fmt::format("'{}' is not ported to {}", entry.cuda, target.title));
    return;
  }
  refuse(token, code,
         fmt::format("'{}' is not ported to {}{}", entry.cuda, target.title,
                     is_whole ? fmt::format(", nor is anything else of its group ({})", what) : ""),
         fmt::format("port its uses by hand{}",
                     entry.on(catalog::hip).supported() ? ", or take the HIP target" : ""));
}

void FileRewrite::warn(size_t token, Code code, std::string message, std::string help) {
  if (source.is_compiled(token) && warned_.insert(message).second) {
    report(token, code, Severity::warning, std::move(message), std::move(help));
  }
}

void FileRewrite::use(const catalog::Entry& entry, size_t token) {
  using catalog::Kind;
  const catalog::Mapping& row = mapping(entry);
  if (!row.runtime_header.empty() && source.is_compiled(token)) needs.used_headers.insert(row.runtime_header);
  if (!row.runtime_header.empty() && !is_removed(token)) {
    const bool on_device = entry.kind == Kind::device || entry.kind == Kind::variable;
    (on_device ? needs.device_headers : needs.host_headers).insert(row.runtime_header);
  }
  if (entry.kind == Kind::function && !entry.group->cuda_library.empty() && source.is_compiled(token)) {
    needs.libraries.insert(entry.group->cuda_library);
  }
  needs.wants_check |= entry.group->needs_check && source.is_compiled(token);
  warn_of_note(entry, token);
}

void FileRewrite::warn_of_note(const catalog::Entry& entry, size_t token) {
  const std::string& note = mapping(entry).note;
  if (note.empty()) return;
  warn(token, Code::approximate_api,
       fmt::format("'{}' is only approximated on {}", entry.cuda, profile.target.title), note);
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
