#include "rewrite/launch_syntax.hpp"

#include "rewrite/scanning.hpp"
#include "support/text.hpp"

namespace crosswarp::rewrite {
namespace {

using frontend::TokenFile;
using frontend::TokenKind;

// Reads the kernel's expression backwards from the chevrons.
class KernelReader {
 public:
  KernelReader(const TokenFile& tokens, size_t end) : tokens_(tokens), end_(end) {}

  [[nodiscard]] std::optional<size_t> first_token() const {
    size_t first = end_;
    while (true) {
      const std::optional<size_t> start = skip_operand(first);
      if (!start) return std::nullopt;
      first = *start;
      if (before(first) == "template") --first;
      const std::string_view link = before(first).text;
      if (link != "::" && link != "." && link != "->" && link != "##") return first;
      --first;
      if (link == "::" && !is_name(first) && before(first) != ">") return first;
    }
  }

  // Whether a statement can start at the token.
  [[nodiscard]] bool starts_statement(size_t first) const {
    const frontend::Token& token = before(first);
    return token.kind == TokenKind::none || token == ";" || token == "{" || token == "}" || token == ")" ||
           token == ":" || token == "else" || token == "do";
  }

 private:
  // The token before `index`, unless that lies outside the macro body or the code that the launch is in.
  [[nodiscard]] const frontend::Token& before(size_t index) const {
    return tokens_[are_in_one_text(tokens_, index - 1, end_) ? index - 1 : tokens_.size()];
  }

  [[nodiscard]] bool is_name(size_t after) const {
    const frontend::Token& token = before(after);
    return token.kind == TokenKind::identifier && token != "if" && token != "while" && token != "for" &&
           token != "else" && token != "do" && token != "return" && token != "constexpr";
  }

  // A name or a bracketed expression, with any template arguments, subscripts and calls after it.
  [[nodiscard]] std::optional<size_t> skip_operand(size_t end) const {
    while (!is_name(end)) {
      const frontend::Token& last = before(end);
      std::optional<size_t> open;
      if (last == ")" || last == "]") open = tokens_.partner(end - 1);
      if (last == ">" || last == ">>" || last == ">>>") open = skip_template_arguments(end);
      if (!open) return std::nullopt;
      end = *open;
      if (last == ")" && !is_name(end) && before(end) != ">" && before(end) != "]") return end;
    }
    return end - 1;
  }

  [[nodiscard]] std::optional<size_t> skip_template_arguments(size_t end) const {
    size_t depth = 0;
    for (; before(end).kind != TokenKind::none && before(end) != ";"; --end) {
      const frontend::Token& token = before(end);
      if (token == ">" || token == ">>" || token == ">>>") depth += token.text.size();
      if (token == "<" && --depth == 0) return end - 1;
      if (token == ")" || token == "]") end = tokens_.partner(end - 1).value_or(end - 1) + 1;
    }
    return std::nullopt;
  }

  const TokenFile& tokens_;
  size_t end_;
};

// The `>` that closes template arguments opened at `open`, if they look like such.
std::optional<size_t> template_end(const TokenFile& tokens, size_t open, size_t limit) {
  if (tokens[open] != "<" || tokens[open - 1].kind != TokenKind::identifier) return std::nullopt;
  ptrdiff_t depth = 0;
  for (size_t i = open; i < limit; i = end_of_brackets(tokens, i) + 1) {
    if (tokens[i] == "<") ++depth;
    if (tokens[i] == ">" || tokens[i] == ">>") depth -= std::ssize(tokens[i].text);
    if (depth > 0) continue;
    const bool goes_on = i + 1 == limit || tokens[i + 1] == "(" || tokens[i + 1] == "::" ||
                         tokens[i + 1] == "{" || tokens[i + 1] == ",";
    return goes_on ? std::optional(i) : std::nullopt;
  }
  return std::nullopt;
}

std::vector<TokenRange> split_config(const TokenFile& tokens, TokenRange range) {
  std::vector<TokenRange> parts = {range};
  for (size_t i = range.first; i < range.end; ++i) {
    if (tokens[i] == ",") {
      parts.back().end = i;
      parts.push_back({i + 1, range.end});
    }
    i = template_end(tokens, i, range.end).value_or(end_of_brackets(tokens, i));
  }
  return parts;
}

unsigned count_bare_commas(const TokenFile& tokens, TokenRange range) {
  unsigned count = 0;
  for (size_t i = range.first; i < range.end; ++i) {
    if (tokens[i] == ",") ++count;
    if (tokens[i] == "(") i = tokens.partner(i).value_or(i);
  }
  return count;
}

}  // namespace

std::optional<size_t> find_kernel(const TokenFile& tokens, size_t end) {
  return KernelReader(tokens, end).first_token();
}

void replace_with_blanks(FileRewrite& file, TokenRange range, std::string text) {
  const std::string& source = file.tokens.text();
  Span span = file.source.span(range.first, range.end);
  const size_t before = source.find_last_not_of(" \t", span.begin - 1);
  const size_t after = source.find_first_not_of(" \t", span.end);
  // In `<<< >>>`, the blanks have gone with the opening.
  if (source[before] != '\n' && source[before] != '<') span.begin = before + 1;
  if (after == file.tokens[range.end].offset) {
    span.end = after;
  } else if (text.ends_with(' ')) {
    text.pop_back();
  }
  file.edits.replace(span, std::move(text));
}

void open_launch(FileRewrite& file, const frontend::Chevrons& chevrons, size_t kernel, std::string open,
                 std::string_view middle) {
  const TokenFile& tokens = file.tokens;
  file.edits.insert(tokens[kernel].offset, std::move(open));
  // What ends the kernel belongs after it, also where the chevrons start a new line.
  file.edits.insert(tokens[chevrons.open - 1].end(), std::string(trim(middle)));
  const bool shares_line = tokens.line_start(tokens[chevrons.open].offset) < tokens[chevrons.open - 1].end();
  replace_with_blanks(file, {chevrons.open, chevrons.config},
                      shares_line && middle.ends_with(' ') ? " " : "");
}

bool has_bare_comma(const TokenFile& tokens, TokenRange range) {
  return count_bare_commas(tokens, range) > 0;
}

std::optional<LaunchSyntax> read_launch(const Source& source, const frontend::Chevrons& chevrons) {
  const TokenFile& tokens = source.tokens;
  const KernelReader reader(tokens, chevrons.open);
  const std::optional<size_t> first = reader.first_token();
  const std::optional<size_t> last =
      tokens[chevrons.end] == "(" ? tokens.partner(chevrons.end) : std::nullopt;
  if (!first || !last) return std::nullopt;
  for (size_t i = *first; i <= *last; ++i) {
    if (tokens[i].directive != tokens[chevrons.open].directive) return std::nullopt;
    if (tokens[i] == "__VA_ARGS__" && i > chevrons.open && i < chevrons.close) return std::nullopt;
  }
  const TokenRange config = {chevrons.config, chevrons.close};
  LaunchSyntax syntax{{*first, chevrons.open}, split_config(tokens, config), {chevrons.end + 1, *last}};
  if (syntax.config.size() < 2 || syntax.config.size() > 4) return std::nullopt;

  // Where Clang saw the launch, its reading must agree with this one, in every expansion.
  const unsigned offset = tokens[chevrons.open].offset;
  const frontend::FileFacts& facts = source.facts;
  unsigned parsed_commas = count_bare_commas(tokens, config);
  for (const size_t brace : frontend::bare_lists(tokens, chevrons)) {
    parsed_commas -= count_bare_commas(tokens, {brace, *tokens.partner(brace)});
  }
  bool is_known = false;
  for (auto seen = facts.launches.lower_bound({offset});
       seen != facts.launches.end() && seen->offset == offset; ++seen) {
    if (!seen->is_statement || seen->config_count != syntax.config.size()) return std::nullopt;
    is_known = true;
  }
  for (auto seen = facts.config_commas.lower_bound({offset, 0});
       seen != facts.config_commas.end() && seen->first == offset; ++seen) {
    if (seen->second != parsed_commas) return std::nullopt;
  }
  const bool ends_statement =
      tokens[*last + 1] == ";" || tokens[*last + 1].directive != tokens[*last].directive;
  if (!is_known && !(reader.starts_statement(*first) && ends_statement)) return std::nullopt;
  return syntax;
}

}  // namespace crosswarp::rewrite
