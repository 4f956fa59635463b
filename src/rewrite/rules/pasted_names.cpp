// #define RT(f) cuda##f  ->  #define RT(f) hip##f
#include <fmt/format.h>

#include "rewrite/rules/rules.hpp"

namespace crosswarp::rewrite {
namespace {

const catalog::Entry* cuda_entry(const FileRewrite& file, const std::string& name) {
  const catalog::Entry* entry = catalog::Catalog::builtin().find(name);
  const bool is_users = file.source.facts.user_names.contains(name) && !file.source.redeclared.contains(name);
  return entry == nullptr || is_users || entry->kind == catalog::Kind::reserved ? nullptr : entry;
}

std::string new_name(const FileRewrite& file, const std::string& name) {
  const catalog::Entry* entry = cuda_entry(file, name);
  return entry != nullptr && file.mapping(*entry).supported() ? file.mapping(*entry).spelling : name;
}

// The spelling of the first piece with which every pasted name comes out right, if there is one.
std::optional<std::string> new_first_piece(const FileRewrite& file, std::string_view piece,
                                           const frontend::NameSet& names) {
  std::optional<std::string> result;
  for (const std::string& name : names) {
    const std::string wanted = new_name(file, name);
    if (!name.starts_with(piece) || !wanted.ends_with(name.substr(piece.size()))) return std::nullopt;
    const std::string start = wanted.substr(0, wanted.size() - (name.size() - piece.size()));
    if (start.empty() || start != result.value_or(start)) return std::nullopt;
    result = start;
  }
  return result;
}

void rewrite_paste(FileRewrite& file, size_t index, const frontend::NameSet& names) {
  for (const std::string& name : names) {
    const catalog::Entry* entry = cuda_entry(file, name);
    if (entry != nullptr && file.mapping(*entry).supported()) {
      file.use(*entry, index);
    } else if (entry != nullptr) {
      file.refuse(
          index, Code::unsupported_api,
          fmt::format("'{}', which ## makes here, has no equivalent on {}", name, file.profile.target.title),
          file.mapping(*entry).note);
    }
  }
  const std::string_view piece = file.tokens[index].text;
  const bool is_in_body = file.tokens[index + 1] == "##";
  if (const auto start = is_in_body ? new_first_piece(file, piece, names) : std::nullopt) {
    if (*start != piece) file.replace(index, index + 1, *start);
    return;
  }
  // A piece that is a macro's argument was renamed like any other name.
  const std::string renamed = is_in_body ? std::string(piece) : new_name(file, std::string(piece));
  for (const std::string& name : names) {
    const std::string pasted = name.starts_with(piece) ? renamed + name.substr(piece.size()) : name;
    if (const std::string wanted = new_name(file, name); wanted != pasted)
      file.needs.aliases.emplace(pasted, wanted);
  }
}

}  // namespace

void rewrite_pasted_names(FileRewrite& file) {
  const auto& pastes = file.source.facts.pastes;
  for (const auto& [offset, names] : pastes) rewrite_paste(file, file.tokens.index_at(offset), names);

  // In a macro that no unit expands, only the common prefix can be told.
  for (size_t i = 0; i < file.tokens.size(); ++i) {
    const frontend::Token& token = file.tokens[i];
    if (token == "cuda" && file.tokens[i + 1] == "##" && file.tokens[i - 1] != "##" &&
        !pastes.contains(token.offset) && !file.tokens.is_macro_parameter(i)) {
      file.replace(i, i + 1, std::string(file.profile.api_prefix));
    }
  }
}

}  // namespace crosswarp::rewrite
