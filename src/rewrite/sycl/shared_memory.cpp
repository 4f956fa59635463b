// __shared__ float tile[16][16];  ->  auto& tile = CW_LOCAL(float[16][16]);
// extern __shared__ int cells[];  ->  auto& cells = cw::dynamic_local_memory<int[]>();
//
// Outside a function, the declaration only loses its keyword: variables.cpp rewrites the uses.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "rewrite/lines.hpp"
#include "rewrite/sycl/declaration_syntax.hpp"
#include "rewrite/sycl/rules.hpp"
#include "support/text.hpp"

namespace crosswarp::rewrite::sycl {
namespace {

using frontend::TokenFile;

bool says_shared(const frontend::Token& token, const NameSet& macros) {
  return token == "__shared__" || macros.contains(token.text);
}

bool is_storage_class(const frontend::Token& token) { return token == "static" || token == "extern"; }

// Whether the macro's body is `__shared__` and other keywords, or a type too, but no declarator.
bool stands_for_shared(const TokenFile& tokens, const frontend::Directive& macro, const NameSet& macros) {
  constexpr std::array<std::string_view, 14> keywords = {
      "static", "extern", "volatile", "__device__", "__volatile__", "unsigned", "signed",
      "char",   "short",  "int",      "long",       "float",        "double",   "bool"};
  bool found = false;
  for (size_t i = macro.body; i < macro.end; ++i) {
    found |= says_shared(tokens[i], macros);
    if (!says_shared(tokens[i], macros) && std::ranges::find(keywords, tokens[i].text) == keywords.end())
      return false;
  }
  return found && macro.name == "define" && macro.body == macro.first + 3;
}

void remove_keyword(FileRewrite& file, size_t token) {
  const std::string& text = file.tokens.text();
  const size_t end = std::min(text.find_first_not_of(" \t", file.tokens[token].end()), text.size());
  file.edits.replace({file.tokens[token].offset, static_cast<unsigned>(end)}, "");
}

/// Puts a variable's type together from the tokens around its name, as the other rules have left them.
class TypeReader {
 public:
  explicit TypeReader(FileRewrite& file) : file_(file), tokens_(file.tokens) {}

  void read(TokenRange range) {
    size_t first = range.first;
    for (size_t i = first; i < range.end; ++i) {
      const bool is_attribute = starts_attribute(tokens_, i);
      if (tokens_[i] == "{") i = tokens_.partner(i).value_or(i);
      if (!is_attribute && tokens_[i] != "__shared__" && tokens_[i] != "__device__" &&
          !is_storage_class(tokens_[i]))
        continue;
      append({first, i});
      if (is_attribute) i = read_alignment(i);
      first = i + 1;
    }
    append({first, range.end});
  }

  std::string type;
  std::string alignment;

 private:
  std::string take(TokenRange range) {
    return file_.edits.take(tokens_.text(), file_.source.span(range.first, range.end));
  }

  void append(TokenRange range) {
    if (range.first >= range.end) return;
    const bool needs_blank = !type.empty() && tokens_[range.first].kind == frontend::TokenKind::identifier;
    type += (needs_blank ? " " : "") + take(range);
  }

  // Returns the attribute's last token.
  size_t read_alignment(size_t keyword) {
    const size_t last = tokens_.partner(keyword + 1).value_or(keyword + 1);
    size_t word = keyword;
    while (word < last && !contains(tokens_[word].text, "align")) ++word;
    if (word == last || tokens_[word + 1] != "(") return last;
    // Another rule may have respelled the attribute with its value, so this is the text as written.
    const Span value = file_.source.span(word + 2, tokens_.partner(word + 1).value_or(last));
    alignment = file_.source.text(value);
    const bool is_number =
        value.end == tokens_[word + 2].end() && tokens_[word + 2].kind == frontend::TokenKind::other;
    if (tokens_[word] == "alignas" && !is_number) alignment = fmt::format("cw::alignment<{}>()", alignment);
    return last;
  }

  FileRewrite& file_;
  const TokenFile& tokens_;
};

void rewrite_local(FileRewrite& file, const DeclarationSyntax& declaration) {
  const TokenFile& tokens = file.tokens;
  const Span whole = file.source.span(declaration.text().first, declaration.text().end);
  const auto text_of = [&](TokenRange range) {
    return std::string(file.source.text(file.source.span(range.first, range.end)));
  };
  TypeReader base(file);
  base.read(declaration.specifiers);
  std::vector<std::string> statements;
  if (base.type.ends_with('}')) {
    const std::string alias = text_of(declaration.declarators.front().name) + "_type";
    statements.push_back(fmt::format("using {} = {}", alias, std::exchange(base.type, alias)));
  }
  for (const auto& [text, name] : declaration.declarators) {
    TypeReader reader = base;
    reader.read({text.first, name.first});
    reader.read({name.end, text.end});
    const bool is_dynamic = tokens[name.end] == "[" && tokens[name.end + 1] == "]";
    const std::string alignment = reader.alignment.empty() ? "" : ", " + reader.alignment;
    statements.push_back(
        is_dynamic ? fmt::format("auto& {} = cw::dynamic_local_memory<{}>()", text_of(name), reader.type)
                   : fmt::format("auto& {} = CW_LOCAL({}{})", text_of(name), reader.type, alignment));
  }
  const size_t first = declaration.text().first;
  const bool has_own_line = tokens[first].starts_line && tokens[first].directive < 0;
  const std::string separator = has_own_line ? ";" + line_break_at(tokens, whole.begin) : "; ";
  file.edits.take(tokens.text(), whole);
  file.edits.replace(whole, fmt::format("{}", fmt::join(statements, separator)));
  file.needs.device_headers.insert("local_memory.h");
}

void add_captures(FileRewrite& file) {
  for (const auto& [offset, names] : file.source.facts.sycl.captures) {
    const bool is_empty = file.tokens[file.tokens.index_at(offset) - 1] == "[";
    file.edits.insert(offset, fmt::format("{}&{}", is_empty ? "" : ", ", fmt::join(names, ", &")));
  }
}

}  // namespace

void find_shared_macros(const TokenFile& tokens, NameSet& macros) {
  for (const frontend::Directive& directive : tokens.directives()) {
    if (stands_for_shared(tokens, directive, macros)) macros.emplace(tokens[directive.first + 2].text);
  }
}

void rewrite_shared_memory(FileRewrite& file, const Summary& summary) {
  const TokenFile& tokens = file.tokens;
  for (size_t i = 0; i < tokens.size(); ++i) {
    const frontend::Directive* macro = tokens.directive_of(i);
    if (!says_shared(tokens[i], summary.shared_macros) || (macro != nullptr && !tokens.in_macro_body(i)))
      continue;
    if (macro != nullptr && stands_for_shared(tokens, *macro, summary.shared_macros)) {
      // What is left of it becomes part of a type.
      for (i = macro->body; i < macro->end; ++i) {
        if (tokens[i] == "__shared__" || is_storage_class(tokens[i])) remove_keyword(file, i);
      }
      --i;
    } else if (file.source.facts.sycl.global_shared_keywords.contains(tokens[i].offset) ||
               (macro == nullptr && !file.source.is_compiled(i) && !is_in_function(tokens, i))) {
      if (tokens[i] == "__shared__") remove_keyword(file, i);
    } else if (const std::optional<DeclarationSyntax> declaration = read_declaration(tokens, i)) {
      rewrite_local(file, *declaration);
      i = declaration->text().end - 1;
    } else {
      file.refuse(i, Code::unsupported_construct,
                  "this __shared__ declaration is not written out in one place, or has an initial value",
                  "write its type, name and bounds together, with no directive among them");
    }
  }
  add_captures(file);
}

}  // namespace crosswarp::rewrite::sycl
