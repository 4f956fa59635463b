// #include <cublas_v2.h>  ->  #include <hipblas/hipblas.h>, and the user's own headers to where they now are.
#include <fmt/format.h>

#include "frontend/windows_names.hpp"
#include "project/output/plain_names.hpp"
#include "rewrite/header_names.hpp"
#include "rewrite/rules/rules.hpp"
#include "support/files.hpp"

namespace crosswarp::rewrite {
namespace {

constexpr std::string_view runtime_folder = "crosswarp/";

void respell(FileRewrite& file, const HeaderName& header, const std::string& name) {
  const Span inside = {header.span.begin + 1, header.span.end - 1};
  if (file.source.text(inside) != name) file.edits.replace(inside, name);
}

void rewrite_user_header(FileRewrite& file, const HeaderName& header, const frontend::Include& found,
                         const project::Layout& layout) {
  const fs::path target = layout.file(found.file);
  const fs::path name = layout.renamed(header.name);
  // Each folder on the way must be in the port, or the search fails at its `..`.
  fs::path walked = found.folder;
  bool is_reachable = layout.has_folder(walked) && name.is_relative();
  for (const fs::path& step : name.parent_path()) {
    walked = normal_path(walked / step);
    is_reachable &= layout.has_folder(walked);
  }
  if (is_reachable && (layout.folder(found.folder) / name).lexically_normal() == target) {
    respell(file, header, name);
    return;
  }
  const fs::path from = ("/" / layout.file(file.source.path)).parent_path();
  const fs::path way = ("/" / target).lexically_relative(from);
  const bool can_be_quoted = way.native().find_first_of("\"\r\n") == std::string::npos;
  file.edits.replace(header.span,
                     fmt::format("\"{}\"", can_be_quoted ? way.string() : project::plain_name(way)));
}

// Several of CUDA's headers may become the same one. Returns false if the line holds anything else.
bool remove_line(FileRewrite& file, const HeaderName& header) {
  const frontend::TokenFile& tokens = file.tokens;
  const unsigned hash = tokens[header.directive->first].offset;
  const size_t end = tokens.text().find_first_not_of(" \t", header.span.end);
  if (tokens.line_start(hash) != hash || end == std::string::npos || tokens.text()[end] != '\n') return false;
  file.edits.replace({hash, static_cast<unsigned>(end + 1)}, "");
  return true;
}

// The name of the target's header, as an `#include` or a `__has_include` takes it.
std::string spell_header(FileRewrite& file, const catalog::Mapping& row) {
  if (!row.spelling.starts_with(runtime_folder)) return fmt::format("<{}>", row.spelling);
  file.needs.named_headers.insert(row.spelling.substr(runtime_folder.size()));
  return fmt::format("\"{}\"", row.spelling);
}

void note_inclusion(FileRewrite& file, const HeaderName& header, const catalog::Entry& entry) {
  const catalog::Mapping& row = file.mapping(entry);
  if (!row.spelling.starts_with(runtime_folder)) file.needs.included_headers.insert(row.spelling);
  file.warn_of_note(entry, header.token);
  if (entry.group->unparsed && file.source.is_compiled(header.token))
    file.needs.unchecked_libraries.insert(entry.group->title);
}

// `included` holds the headers that the file has so far included outside any `#if`.
void rewrite_cuda_include(FileRewrite& file, const HeaderName& header, const catalog::Entry& entry,
                          std::set<std::string>& included) {
  const catalog::Mapping& row = file.mapping(entry);
  if (!row.supported()) return file.refuse(entry, header.token);
  const bool adds_nothing = included.contains(row.spelling) && row.runtime_header.empty() &&
                            row.note.empty() && !entry.group->unparsed;
  if (adds_nothing && remove_line(file, header)) return;

  std::string text = spell_header(file, row);
  if (!row.runtime_header.empty() && !included.contains(row.runtime_header)) {
    file.needs.named_headers.insert(row.runtime_header);
    text += fmt::format("\n#include \"{}{}\"", runtime_folder, row.runtime_header);
  }
  file.edits.replace(header.span, text);
  if (file.tokens.is_unconditional(header.token)) included.insert({row.spelling, row.runtime_header});
  note_inclusion(file, header, entry);
}

void rewrite_cuda_header_test(FileRewrite& file, const HeaderName& header, const catalog::Entry& entry) {
  const catalog::Mapping& row = file.mapping(entry);
  if (row.supported()) file.edits.replace(header.span, spell_header(file, row));
}

// NVIDIA's Thrust headers include one another more freely than their ports', and programs lean on that.
void note_thrust_headers(FileRewrite& file) {
  const frontend::TokenFile& tokens = file.tokens;
  for (size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i] != "thrust" || tokens[i + 1] != "::" || tokens[i + 3] != "(" || !file.source.is_compiled(i))
      continue;
    const catalog::Entry* header =
        catalog::Catalog::builtin().find_header(fmt::format("thrust/{}.h", tokens[i + 2].text));
    if (header != nullptr && file.mapping(*header).spelling == header->cuda)
      file.needs.library_headers.insert(header->cuda);
  }
}

}  // namespace

void rewrite_includes(FileRewrite& file, const project::Layout& layout) {
  note_thrust_headers(file);
  const auto& includes = file.source.facts.includes;
  std::set<std::string> included;
  for (HeaderName& header : find_header_names(file.tokens)) {
    const auto found = includes.find(file.tokens[header.directive->first].offset);
    if (found != includes.end()) header.name = frontend::portable_spelling(header.name, found->second);
    if (found != includes.end() && !found->second.file.empty()) {
      rewrite_user_header(file, header, found->second, layout);
      continue;
    }
    const catalog::Entry* entry = catalog::Catalog::builtin().find_header(header.name);
    if (entry == nullptr) {
      respell(file, header, header.name);
    } else if (header.is_include()) {
      rewrite_cuda_include(file, header, *entry, included);
    } else {
      rewrite_cuda_header_test(file, header, *entry);
    }
  }
}

}  // namespace crosswarp::rewrite
