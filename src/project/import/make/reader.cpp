// Reads a Makefile's lines: directives, conditionals, assignments and rules.
#include <utility>

#include "project/import/make/makefile.hpp"
#include "project/import/make/text.hpp"
#include "project/import/paths.hpp"
#include "support/text.hpp"

namespace crosswarp::project::importer::make {
namespace {

std::string_view trim_front(std::string_view text) {
  return text.substr(std::min(text.find_first_not_of(" \t"), text.size()));
}

/// The first word, and what follows it.
std::pair<std::string_view, std::string_view> split_keyword(std::string_view line) {
  line = trim_front(line);
  const size_t end = std::min(line.find_first_of(" \t("), line.size());
  return {line.substr(0, end), trim_front(line.substr(end))};
}

/// Outside recipes, a backslash, its new line and the blanks round them are one space.
std::string join_continued(std::string_view line) {
  std::string result;
  for (size_t at = line.find("\\\n"); at != npos; at = line.find("\\\n")) {
    result += line.substr(0, at);
    result.erase(result.find_last_not_of(" \t") + 1).append(" ");
    line = trim_front(line.substr(at + 2));
  }
  return result.append(line);
}

std::string without_comment(std::string_view line) {
  size_t hash = find_outside_references(line, "#");
  while (hash != npos && hash > 0 && line[hash - 1] == '\\')
    hash = find_outside_references(line, "#", hash + 1);
  return replace_all(line.substr(0, hash), "\\#", "#");
}

/// The name is not yet expanded.
std::optional<Assignment> parse_assignment(std::string_view line) {
  const size_t sign = find_outside_references(line, ":=");
  if (sign == npos) return std::nullopt;
  const size_t equals = line.find_first_not_of(':', sign);
  if (equals == npos || line[equals] != '=') return std::nullopt;
  const bool prefixed = sign == equals && sign > 0 && contains("+?!", line.substr(sign - 1, 1));
  const size_t begin = prefixed ? sign - 1 : sign;
  Assignment assignment{
      .name = std::string(trim(line.substr(0, begin))),
      .operation = sign < equals ? ":=" : std::string(line.substr(begin, equals + 1 - begin)),
      .value = std::string(trim_front(line.substr(equals + 1)))};
  return assignment;
}

class Reader {
 public:
  Reader(Makefile& makefile, std::string_view text, bool counts_lines)
      : makefile_(makefile), text_(replace_all(text, "\r\n", "\n")), counts_lines_(counts_lines) {}

  void read() {
    const Budget::Level level(makefile_.budget());
    makefile_.budget().spend(text_.size());
    while (const std::optional<std::string_view> line = next_line()) {
      if (line->starts_with('\t') && recipe_) {
        if (is_active())
          recipe_->push_back({replace_all(line->substr(1), "\\\n\t", "\\\n"), makefile_.place});
        continue;
      }
      const std::string statement = without_comment(join_continued(*line));
      if (!trim(statement).empty() && !read_conditional(statement)) read_statement(statement);
    }
  }

 private:
  /// An open ifeq, ifneq, ifdef or ifndef.
  enum class Branch : std::uint8_t { taken, still_looking, done };

  [[nodiscard]] bool is_active() const { return branches_.empty() || branches_.back() == Branch::taken; }

  /// With its continuation lines.
  std::optional<std::string_view> next_line() {
    if (next_ >= text_.size()) return std::nullopt;
    makefile_.budget().spend();
    if (counts_lines_) makefile_.place.line = lines_read_ + 1;
    const size_t begin = next_;
    size_t backslashes = 0;
    for (; next_ < text_.size(); ++next_) {
      if (text_[next_] == '\n') ++lines_read_;
      if (text_[next_] == '\n' && backslashes % 2 == 0) break;
      backslashes = text_[next_] == '\\' ? backslashes + 1 : 0;
    }
    return std::string_view(text_).substr(begin, next_++ - begin);
  }

  bool read_conditional(std::string_view line) {
    const auto [keyword, rest] = split_keyword(line);
    if (starts_with_any(rest, {"=", ":=", "+=", "?="})) return false;
    if (is_one_of(keyword, {"ifeq", "ifneq", "ifdef", "ifndef"})) {
      branches_.push_back(!is_active() ? Branch::done : holds(line) ? Branch::taken : Branch::still_looking);
    } else if (keyword == "else" && !branches_.empty()) {
      if (branches_.back() != Branch::still_looking) {
        branches_.back() = Branch::done;
      } else if (rest.empty() || holds(rest)) {
        branches_.back() = Branch::taken;
      }
    } else if (keyword == "endif" && !branches_.empty()) {
      branches_.pop_back();
    } else {
      return false;
    }
    return true;
  }

  bool holds(std::string_view condition) {
    const auto [keyword, rest] = split_keyword(condition);
    const bool was_in_condition = std::exchange(makefile_.in_condition, true);
    const bool result = keyword.ends_with("def") ? is_defined(rest) : are_equal(trim(rest));
    makefile_.in_condition = was_in_condition;
    return result != keyword.starts_with("ifn");
  }

  bool is_defined(std::string_view name) {
    const Variable* variable = find_variable(makefile_, trim(expand(makefile_, name)));
    return variable != nullptr && !variable->value.empty();
  }

  bool are_equal(std::string_view operands) {
    Words sides = split_quoted(operands);
    if (operands.starts_with('(')) {
      sides = split_arguments(operands.substr(1, closing_bracket(operands, 0) - 1), 2);
      sides = {sides[0].substr(0, sides[0].find_last_not_of(" \t") + 1),
               std::string(trim_front(word_at(sides, 1)))};
    }
    const std::string left = expand(makefile_, word_at(sides, 0));
    return left == expand(makefile_, word_at(sides, 1));
  }

  struct Modifiers {
    Origin origin = Origin::file;
    bool exported = false;
  };

  /// Removes `override`, `export` and `private` from the front.
  static Modifiers take_modifiers(std::string_view& line) {
    Modifiers modifiers;
    for (;;) {
      const auto [keyword, rest] = split_keyword(line);
      if (!is_one_of(keyword, {"override", "export", "private"}) ||
          starts_with_any(rest, {"=", ":", "+=", "?="}))
        return modifiers;
      if (keyword == "override") modifiers.origin = Origin::override;
      modifiers.exported |= keyword == "export";
      line = rest;
    }
  }

  void read_statement(std::string_view line) {
    const Modifiers modifiers = take_modifiers(line);
    const auto [keyword, rest] = split_keyword(line);
    const std::optional<Assignment> assignment =
        keyword == "define" ? read_define(rest) : parse_assignment(line);
    if (!is_active()) return;
    recipe_.reset();
    if (assignment) {
      const std::string name(trim(expand(makefile_, assignment->name)));
      assign(makefile_, {name, assignment->operation, assignment->value, modifiers.origin});
      if (modifiers.exported) makefile_.exported.insert(name);
    } else if (modifiers.exported) {
      makefile_.exports_all |= line.empty();
      for (const std::string& name : words_of(expand(makefile_, line))) makefile_.exported.insert(name);
    } else if (!read_directive(keyword, rest)) {
      read_rule(line);
    }
  }

  Assignment read_define(std::string_view header) {
    Assignment assignment = parse_assignment(header).value_or(Assignment{std::string(header), "="});
    Words body;
    int depth = 1;
    while (const std::optional<std::string_view> line = next_line()) {
      const std::string_view keyword = line->starts_with('\t') ? "" : split_keyword(*line).first;
      if (keyword == "define") ++depth;
      if (keyword == "endef" && --depth == 0) break;
      body.push_back(join_continued(*line));
    }
    assignment.value = join(body, "\n");
    return assignment;
  }

  bool read_directive(std::string_view keyword, std::string_view rest) {
    if (!is_one_of(keyword, {"include", "-include", "sinclude", "vpath", "undefine", "unexport"}))
      return false;
    const Words words = words_of(expand(makefile_, rest));
    if (keyword == "vpath") {
      makefile_.search_paths.emplace_back(word_at(words, 0),
                                          words_of(replace_all(join(words_from(words, 1)), ":", " ")));
      return true;
    }
    for (const std::string& word : words) {
      if (keyword == "undefine") {
        makefile_.scopes[0].erase(word);
      } else if (keyword == "unexport") {
        makefile_.exported.erase(word);
      } else {
        include(word, keyword == "include");
      }
    }
    return true;
  }

  void include(const std::string& name, bool required) {
    // Lists of headers from an earlier build say nothing of how to compile.
    if (name.ends_with(".d")) return;
    std::vector<fs::path> folders = {makefile_.folder};
    append(folders, makefile_.include_folders);
    for (const fs::path& folder : folders) {
      const Words files = expand_wildcard(folder, name, makefile_.budget());
      for (const std::string& file : files) read_makefile(makefile_, resolve(folder, file));
      if (!files.empty()) return;
    }
    if (required)
      makefile_.graph.report(makefile_.place.doubt("the included file '" + name + "' does not exist"));
  }

  void read_rule(std::string_view line) {
    const size_t colon = find_outside_references(line, ":");
    if (colon == npos) {
      // It may come out as nothing, as $(eval) does, or as a whole rule.
      const std::string expanded = replace_all(expand(makefile_, line), "$", "$$");
      if (contains(expanded, ":")) read_rule(expanded);
      return;
    }
    const std::string targets = expand(makefile_, line.substr(0, colon));
    const size_t semicolon = find_outside_references(line, ";", colon);
    std::string_view rest = line.substr(colon + 1);
    if (find_outside_references(line, "=", colon) < semicolon) {
      const Modifiers modifiers = take_modifiers(rest);
      if (const auto assignment = parse_assignment(rest))
        add_target_assignment(targets, *assignment, modifiers.origin);
      return;
    }
    recipe_ = add_rule(makefile_, targets, expand(makefile_, rest.substr(0, semicolon - colon - 1)));
    if (semicolon != npos) recipe_->push_back({std::string(line.substr(semicolon + 1)), makefile_.place});
  }

  void add_target_assignment(std::string_view targets, Assignment assignment, Origin origin) {
    assignment.name = expand(makefile_, assignment.name);
    assignment.origin = origin;
    if (assignment.operation == ":=")
      assignment.value = replace_all(expand(makefile_, assignment.value), "$", "$$");
    for (const std::string& target : words_of(targets)) {
      makefile_.budget().spend(assignment.value.size());
      makefile_.target_assignments.emplace_back(target.starts_with("./") ? target.substr(2) : target,
                                                assignment);
    }
  }

  Makefile& makefile_;
  std::string text_;
  bool counts_lines_;
  size_t next_ = 0;
  unsigned lines_read_ = 0;
  std::vector<Branch> branches_;
  std::shared_ptr<Recipe> recipe_;  ///< Of the rule that the last statement began.
};

}  // namespace

void read_makefile(Makefile& makefile, const fs::path& file) {
  makefile.budget().spend(Budget::file_cost);
  const Place outer = std::exchange(makefile.place, {file});
  assign(makefile, {"MAKEFILE_LIST", "+=", file.lexically_proximate(makefile.folder)});
  Reader(makefile, read_text(file).value_or(""), true).read();
  makefile.place = outer;
}

void read_lines(Makefile& makefile, std::string_view text) { Reader(makefile, text, false).read(); }

}  // namespace crosswarp::project::importer::make
