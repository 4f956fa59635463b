#include "rewrite/api_uses.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "rewrite/edits.hpp"

namespace crosswarp::rewrite {
namespace {

using catalog::Entry;
using catalog::Kind;
using frontend::TokenKind;

// The words that can stand before the global `::`.
constexpr std::array<std::string_view, 22> keywords = {
    "return", "else",   "case",      "do",        "new",    "delete", "throw",  "typedef",
    "using",  "const",  "volatile",  "static",    "inline", "extern", "struct", "typename",
    "enum",   "sizeof", "constexpr", "namespace", "friend", "public"};

class Scanner {
 public:
  Scanner(const Source& source, const catalog::Target& target)
      : source_(source), target_(target), tokens_(source.tokens), facts_(source.facts) {}

  [[nodiscard]] std::optional<ApiUse> use_at(size_t index) const {
    if (tokens_[index].kind != TokenKind::identifier || !is_code(index) || is_member(index))
      return std::nullopt;
    if (auto use = qualified_use(index)) return use;

    ApiUse use{.first = index, .end = index + 1, .name = std::string(tokens_[index].text)};
    use.entry = catalog_.find(use.name);
    if (use.entry != nullptr && use.entry->kind == Kind::name_space && !names_namespace(index))
      return std::nullopt;
    if (is_users(index, use.entry)) return std::nullopt;
    if (use.entry != nullptr) return use;
    if (catalog_.is_member_name(use.name)) {
      if (auto member = used_namespace_member(use)) return member;
    }
    // Where the AST is complete, Clang has already said which names are unknown, except for calls in
    // templates.
    const bool is_unknown =
        catalog_.owner_of(use.name) != nullptr && tokens_[index + 1] == "(" && facts_.sees_cuda;
    return is_unknown ? std::optional(use) : std::nullopt;
  }

 private:
  [[nodiscard]] bool is_code(size_t index) const {
    if (tokens_[index - 1] == "##" || tokens_[index + 1] == "##") return false;
    const frontend::Directive* directive = tokens_.directive_of(index);
    if (directive == nullptr) return true;
    constexpr std::array<std::string_view, 7> with_code = {"define", "undef",  "if",    "elif",
                                                           "ifdef",  "ifndef", "pragma"};
    if (index < directive->first + 2 || std::ranges::find(with_code, directive->name) == with_code.end())
      return false;
    return !is_in_header_test(index) && !tokens_.is_macro_parameter(index);
  }

  // __has_include(<cub/cub.cuh>)
  [[nodiscard]] bool is_in_header_test(size_t index) const {
    const size_t first = tokens_.directive_of(index)->first;
    while (index > first && tokens_[index].text.find_first_of("(),;") == std::string_view::npos) --index;
    return tokens_[index] == "(" && tokens_[index - 1] == "__has_include";
  }

  [[nodiscard]] bool is_member(size_t index) const {
    const frontend::Token& before = tokens_[index - 1];
    if (before != "." && before != "->" && before != "::") return false;
    if (facts_.cuda_names.contains(tokens_[index].offset) && catalog_.find(tokens_[index].text) != nullptr)
      return false;
    if (before == "->") {
      // A trailing return type, as opposed to a member.
      const Entry* entry = catalog_.find(tokens_[index].text);
      return entry == nullptr || (entry->kind != Kind::type && entry->kind != Kind::name_space);
    }
    const frontend::Token& scope = tokens_[index - 2];
    if (before == "." || (scope == ">" && scope.end() == before.offset)) return true;
    const bool starts_body = tokens_.in_macro_body(index - 1) && !tokens_.in_macro_body(index - 2);
    if (scope.kind != TokenKind::identifier || scope.directive != before.directive || starts_body)
      return false;
    // An enumerator may be qualified by its enumeration.
    const Entry* outer = catalog_.find(scope.text);
    return std::ranges::find(keywords, scope.text) == keywords.end() &&
           (outer == nullptr || outer->kind != Kind::type);
  }

  [[nodiscard]] bool names_namespace(size_t index) const {
    const size_t start = tokens_[index - 1] == "::" ? index - 1 : index;
    return tokens_[index + 1] == "::" || tokens_[start - 1] == "namespace" ||
           (tokens_[start - 1] == "=" && tokens_[start - 3] == "namespace");
  }

  [[nodiscard]] bool is_users(size_t index, const Entry* entry) const {
    const frontend::Token& token = tokens_[index];
    if (entry != nullptr && entry->kind == Kind::reserved)
      return !facts_.user_globals.contains(token.text) || entry->row(target_) == nullptr;
    if (!facts_.user_names.contains(token.text) || facts_.cuda_names.contains(token.offset)) return false;
    if (entry == nullptr) return true;
    // What adds to a name of CUDA's has to follow it to its new spelling.
    if (entry->kind == Kind::name_space) return !entry->group->unparsed || !facts_.sees_cuda;
    return !entry->on(target_).supported() || !source_.redeclared.contains(token.text);
  }

  // The longest row that `a::b::c` starts with, beyond `a` alone.
  [[nodiscard]] std::optional<ApiUse> qualified_use(size_t first) const {
    if (tokens_[first + 1] != "::") return std::nullopt;
    const auto alias = facts_.namespace_aliases.find(tokens_[first].text);
    const bool is_alias = alias != facts_.namespace_aliases.end();
    std::string name = is_alias ? alias->second : std::string(tokens_[first].text);
    const Entry* implied = is_alias ? catalog_.find(name) : nullptr;

    std::optional<ApiUse> longest;
    for (size_t end = first + 3; tokens_[end - 2] == "::" && tokens_[end - 1].kind == TokenKind::identifier;
         end += 2) {
      if (tokens_[end] == "##" || tokens_.is_macro_parameter(end - 1)) break;
      name.append("::").append(tokens_[end - 1].text);
      const Entry* entry = catalog_.find(name);
      const catalog::Group* owner = catalog_.owner_of(name);
      const bool in_namespace =
          !longest || (longest->entry != nullptr && longest->entry->kind == Kind::name_space);
      if (entry != nullptr || (owner != nullptr && owner->unparsed && in_namespace)) {
        longest = ApiUse{first, end, name, entry, implied};
      }
    }
    return longest;
  }

  [[nodiscard]] std::optional<ApiUse> used_namespace_member(ApiUse use) const {
    for (const std::string& used : facts_.used_namespaces) {
      const auto alias = facts_.namespace_aliases.find(used);
      const std::string& space = alias != facts_.namespace_aliases.end() ? alias->second : used;
      use.entry = catalog_.find(space + "::" + use.name);
      if (use.entry == nullptr) continue;
      use.name = use.entry->cuda;
      use.implied_namespace = catalog_.find(space);
      return use;
    }
    return std::nullopt;
  }

  const catalog::Catalog& catalog_ = catalog::Catalog::builtin();
  const Source& source_;
  const catalog::Target& target_;
  const frontend::TokenFile& tokens_;
  const frontend::FileFacts& facts_;
};

}  // namespace

std::vector<ApiUse> find_api_uses(const Source& source, const catalog::Target& target) {
  const Scanner scanner(source, target);
  std::vector<ApiUse> uses;
  for (size_t index = 0; index < source.tokens.size(); ++index) {
    if (std::optional<ApiUse> use = scanner.use_at(index)) {
      index = use->end - 1;
      uses.push_back(std::move(*use));
    }
  }
  return uses;
}

std::string with_new_names(const std::string& text, const catalog::Target& target) {
  const frontend::TokenFile tokens(text);
  Edits edits;
  for (size_t i = 0; i < tokens.size(); ++i) {
    const catalog::Entry* entry = catalog::Catalog::builtin().find(tokens[i].text);
    if (entry != nullptr && entry->on(target).supported() && entry->kind != catalog::Kind::reserved &&
        entry->kind != catalog::Kind::name_space) {
      edits.replace({tokens[i].offset, tokens[i].end()}, entry->on(target).spelling);
    }
  }
  return edits.apply(text).text;
}

}  // namespace crosswarp::rewrite
