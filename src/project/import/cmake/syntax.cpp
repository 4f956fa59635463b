#include "project/import/cmake/syntax.hpp"

#include "project/import/words.hpp"
#include "support/text.hpp"

namespace crosswarp::project::importer::cmake {
namespace {

class Parser {
 public:
  Parser(std::string_view text, Budget& budget) : text_(text), budget_(budget) {
    if (text_.starts_with("\xEF\xBB\xBF")) text_.remove_prefix(3);
  }

  std::vector<Statement> file() {
    std::vector<Statement> statements;
    while (std::optional<Statement> statement = next()) statements.push_back(std::move(*statement));
    return statements;
  }

 private:
  [[noreturn]] void fail(const std::string& problem) const {
    throw NotUnderstood("line " + std::to_string(line_) + " " + problem);
  }

  std::string_view take(size_t size) {
    const std::string_view taken = text_.substr(0, size);
    line_ += std::ranges::count(taken, '\n');
    text_.remove_prefix(taken.size());
    return taken;
  }

  /// The content of `[==[...]==]`, if that comes next.
  std::optional<std::string_view> bracket() {
    const size_t second = text_.find_first_not_of('=', 1);
    if (!text_.starts_with('[') || second == npos || text_[second] != '[') return std::nullopt;
    const std::string closing = replace_all(take(second + 1), "[", "]");
    if (text_.starts_with('\n')) take(1);
    const std::string_view content = take(text_.find(closing));
    take(closing.size());
    return content;
  }

  void skip_blanks() {
    while (!text_.empty() && (is_blank(text_[0]) || text_[0] == '#')) {
      if (take(1) == "#" && !bracket()) take(text_.find('\n'));
    }
  }

  /// The index of the quote that closes the one at `open`.
  [[nodiscard]] size_t closing_quote(size_t open) const {
    for (size_t i = open + 1; i < text_.size(); ++i) {
      if (text_[i] == '"') return i;
      if (text_[i] == '\\') ++i;
    }
    fail("has a string that does not end");
  }

  Argument argument() {
    if (const auto content = bracket()) return {std::string(*content), Argument::Kind::bracket};
    if (text_[0] == '"') {
      const std::string_view quoted = take(closing_quote(0) + 1);
      return {std::string(quoted.substr(1, quoted.size() - 2)), Argument::Kind::quoted};
    }
    size_t end = 0;
    for (; end < text_.size() && !is_blank(text_[end]) && !contains("()#", text_.substr(end, 1)); ++end) {
      if (text_[end] == '"') {
        end = closing_quote(end);
      } else if (text_[end] == '\\') {
        ++end;
      }
    }
    return {std::string(take(std::max<size_t>(end, 1)))};
  }

  std::optional<Statement> command() {
    skip_blanks();
    if (text_.empty()) return std::nullopt;
    Statement statement{.line = line_};
    statement.name = to_lower(take(std::ranges::find_if_not(text_, is_name_character) - text_.begin()));
    skip_blanks();
    if (statement.name.empty() || take(1) != "(") fail("is not a command");
    for (int depth = 1;;) {
      budget_.spend();
      skip_blanks();
      if (text_.empty()) fail("ends inside a command");
      if (text_[0] == '(') ++depth;
      if (text_[0] == ')' && --depth == 0) break;
      statement.arguments.push_back(argument());
    }
    take(1);
    return statement;
  }

  /// A command, with its block if it opens one.
  std::optional<Statement> next() {
    const Budget::Level level(budget_);
    std::optional<Statement> opening = command();
    if (!opening || !is_one_of(opening->name, {"if", "foreach", "while", "function", "macro", "block"}))
      return opening;
    while (std::optional<Statement> inner = next()) {
      if (inner->name == "end" + opening->name) return opening;
      if (opening->name == "if" && is_one_of(inner->name, {"elseif", "else"})) {
        opening->branches.push_back(std::move(*inner));
      } else {
        (opening->branches.empty() ? *opening : opening->branches.back()).body.push_back(std::move(*inner));
      }
    }
    line_ = opening->line;
    fail("opens a block that does not end");
  }

  std::string_view text_;
  unsigned line_ = 1;
  Budget& budget_;
};

}  // namespace

std::vector<Statement> parse(std::string_view text, Budget& budget) {
  budget.spend(text.size());
  return Parser(text, budget).file();
}

}  // namespace crosswarp::project::importer::cmake
