// nvcc includes its runtime in every .cu file. The port says what it includes.
#include <fmt/format.h>

#include "frontend/windows_names.hpp"
#include "rewrite/header_names.hpp"
#include "rewrite/lines.hpp"
#include "rewrite/rules/rules.hpp"

namespace crosswarp::rewrite {
namespace {

using frontend::TokenFile;

// The first token after `#pragma once` or an include guard.
size_t after_guard(const TokenFile& tokens) {
  const auto& directives = tokens.directives();
  if (directives.empty() || directives[0].first != 0) return 0;
  if (directives[0].name == "pragma" && tokens[2] == "once") return directives[0].end;
  const bool is_guard = directives.size() > 2 && directives[0].name == "ifndef" &&
                        directives[1].name == "define" && directives[1].first == 3 &&
                        tokens[2] == tokens[5].text && directives.back().end == tokens.size();
  return is_guard ? directives[1].end : 0;
}

// The start of the token's line, or of the comment that introduces that line.
unsigned before_comment(const TokenFile& tokens, size_t index) {
  const std::string& text = tokens.text();
  const size_t floor = index == 0 ? tokens.line_start(0) : after_line(tokens, tokens[index - 1].end());
  const size_t limit = index < tokens.size() ? tokens[index].offset : text.size();
  constexpr std::string_view blank_line = "\n\n";
  size_t place = floor;
  for (size_t at = floor; at < limit; ++at) {
    if (text.compare(at, 2, "/*") == 0) at = std::min(text.find("*/", at + 2), limit) + 1;
    if (text.compare(std::min(at, limit), 2, "//") == 0) at = std::min(text.find('\n', at), limit);
    if (at < limit && text.compare(at, blank_line.size(), blank_line) == 0) place = at + blank_line.size();
    // What stands before an include is the file's own comment.
    if (at < limit && text[at] == '\n' && tokens[index + 1] == "include" && index == 0) place = at + 1;
  }
  return place;
}

// The `#include` of the runtime, if only system headers come before it.
std::optional<HeaderName> leading_runtime_include(const FileRewrite& file) {
  const Source& source = file.source;
  const std::string runtime = fmt::format("crosswarp/{}", file.profile.runtime_header);
  const TokenFile& tokens = source.tokens;
  size_t first = 0;
  for (HeaderName& header : find_header_names(tokens)) {
    if (header.directive->first != first || !header.is_include()) break;
    const auto found = source.facts.includes.find(tokens[first].offset);
    if (found != source.facts.includes.end() && !found->second.file.empty()) break;
    if (found != source.facts.includes.end())
      header.name = frontend::portable_spelling(header.name, found->second);
    const catalog::Entry* entry = catalog::Catalog::builtin().find_header(header.name);
    if (entry != nullptr && file.mapping(*entry).spelling == runtime) return header;
    if (entry != nullptr) break;
    first = header.directive->end;
  }
  return std::nullopt;
}

}  // namespace

void add_prelude(FileRewrite& file, const Needs* unit_needs) {
  const frontend::FileFacts& facts = file.source.facts;
  const TokenFile& tokens = file.tokens;
  const Profile& profile = file.profile;
  const std::string runtime(profile.runtime_header);
  const Needs& needs = unit_needs != nullptr ? *unit_needs : file.needs;
  const bool is_cuda = facts.compiled_as_cuda && !facts.compiled_as_host;
  const bool is_cuda_unit = is_cuda && unit_needs != nullptr;

  std::set<std::string> headers;
  if (facts.sees_cuda || !needs.named_headers.empty()) headers = needs.host_headers;
  for (const std::string& header : needs.named_headers) headers.erase(header);
  if (is_cuda) headers.insert(needs.device_headers.begin(), needs.device_headers.end());
  if (is_cuda) headers.erase(std::string(profile.implied_header));
  if (is_cuda_unit) headers.erase(runtime);
  file.needs.named_headers.insert(headers.begin(), headers.end());

  std::string lines;
  for (const std::string& header : headers) lines += fmt::format("#include \"crosswarp/{}\"\n", header);
  if (unit_needs != nullptr) {
    for (const std::string& header : needs.library_headers) {
      if (!needs.included_headers.contains(header) && !needs.unchecked_libraries.empty())
        lines += fmt::format("#include <{}>\n", header);
    }
    for (const auto& [name, spelling] : needs.aliases)
      lines += fmt::format("#define {} {}\n", name, spelling);
  }

  const size_t first = unit_needs != nullptr ? 0 : after_guard(tokens);
  const std::string first_include =
      profile.target_header.empty() ? "" : fmt::format("#include <{}>\n", profile.target_header);
  if (is_cuda_unit) {
    file.needs.named_headers.insert(runtime);
    const std::optional<HeaderName> own = leading_runtime_include(file);
    if (own && own->directive->end < tokens.size()) {
      file.edits.insert(tokens.line_start(tokens[own->directive->first].offset), first_include,
                        Layer::prelude);
      file.edits.insert(after_line(tokens, own->span.end), lines, Layer::prelude);
      return;
    }
    lines = fmt::format("{}#include \"crosswarp/{}\"\n{}", first_include, runtime, lines);
  }
  if (lines.empty()) return;
  if (tokens[first + 1] != "include") lines += '\n';
  file.edits.insert(before_comment(tokens, first), lines, Layer::prelude);
}

}  // namespace crosswarp::rewrite
