#include "project/import/shell/utilities.hpp"

#include "project/import/paths.hpp"
#include "project/import/tools.hpp"
#include "support/text.hpp"

namespace crosswarp::project::importer::shell {
namespace {

Outcome line(const std::string& text) { return {text + "\n"}; }

Words operands(WordSpan arguments) {
  Words result(arguments.begin(), arguments.end());
  std::erase_if(result, [](const std::string& word) { return word.starts_with('-'); });
  return result;
}

std::optional<bool> compare(const std::string& left, std::string_view relation, const std::string& right) {
  if (relation == "=" || relation == "==") return left == right;
  if (relation == "!=") return left != right;
  const auto a = leading_number(left);
  const auto b = leading_number(right);
  if (!a || !b) return std::nullopt;
  if (relation == "-eq") return a == b;
  if (relation == "-ne") return a != b;
  if (relation == "-lt" || relation == "<") return a < b;
  if (relation == "-le" || relation == "<=") return a <= b;
  if (relation == "-gt" || relation == ">") return a > b;
  if (relation == "-ge" || relation == ">=") return a >= b;
  return std::nullopt;
}

std::optional<Outcome> test(WordSpan words, const fs::path& folder) {
  if (!words.empty() && is_one_of(words.back(), {"]", "]]"})) words = words.first(words.size() - 1);
  const bool negated = word_at(words, 0) == "!";
  if (negated) words = words.subspan(1);
  std::optional<bool> truth;
  if (words.size() <= 1) truth = !word_at(words, 0).empty();
  if (words.size() == 3) truth = compare(words[0], words[1], words[2]);
  if (words.size() == 2 && is_one_of(words[0], {"-z", "-n"})) truth = words[1].empty() == (words[0] == "-z");
  if (words.size() == 2 && is_one_of(words[0], {"-e", "-f", "-d", "-x", "-r", "-s"})) {
    truth = !words[1].empty() && is_present(resolve(folder, words[1]));
  }
  if (!truth) return std::nullopt;
  return Outcome{.succeeded = *truth != negated};
}

std::optional<Outcome> which(const std::string& program) {
  const std::string name(program_name(program));
  if (name == "nvcc") return line(toolkit_root + "/bin/nvcc");
  if (is_one_of(name, {"gcc", "g++", "cc", "c++", "ar", "make"})) return line("/usr/bin/" + name);
  if (is_one_of(name, {"ccache", "sccache", "hipcc"})) return Outcome{.succeeded = false};
  return std::nullopt;
}

/// Whether a path passes find's tests, which are alternatives (-o) of conjunctions. Nothing if one is not
/// known.
std::optional<bool> passes(WordSpan tests, const fs::path& file, const std::string& shown) {
  bool any = false;
  bool all = true;
  bool negated = false;
  for (size_t i = 0; i < tests.size(); ++i) {
    const std::string& name = tests[i];
    bool result = true;
    if (name == "!" || name == "-not") {
      negated = true;
      continue;
    }
    if (name == "-o" || name == "-or") {
      any |= all;
      all = true;
    } else if (name == "-name") {
      result = matches_wildcard(word_at(tests, ++i), file.filename());
    } else if (name == "-iname") {
      result = matches_wildcard(to_lower(word_at(tests, ++i)), to_lower(file.filename().native()));
    } else if (name == "-path") {
      result = matches_wildcard(word_at(tests, ++i), shown);
    } else if (name == "-type") {
      result = (word_at(tests, ++i) == "d") == is_folder(file);
    } else if (name == "-maxdepth") {
      ++i;
    } else if (negated || !is_one_of(name, {"(", ")", "-a", "-and", "-print"})) {
      return std::nullopt;
    }
    all &= result != negated;
    negated = false;
  }
  return any || all;
}

std::optional<Outcome> find(WordSpan arguments, const fs::path& folder, Budget& budget) {
  if (word_at(arguments, 0) == "-L") arguments = arguments.subspan(1);
  const auto first_test = std::ranges::find_if(
      arguments, [](const std::string& word) { return starts_with_any(word, {"-", "(", "!"}); });
  Words roots(arguments.begin(), first_test);
  if (roots.empty()) roots.emplace_back(".");
  const WordSpan tests(first_test, arguments.end());
  const auto depth_at = std::ranges::find(tests, "-maxdepth") - tests.begin();
  const auto max_depth = leading_number(word_at(tests, depth_at + 1));

  Words found;
  for (const std::string& root : roots) {
    const fs::path top = resolve(folder, root);
    // A search of the machine is a probe for installed software, not a list of sources.
    if (top == "/" || is_within(top, "/usr/lib") || top == "/usr" || top == "/usr/local" || top == "/opt")
      return std::nullopt;
    std::vector<fs::path> files = {top};
    append(files, list_tree(top, budget));
    for (const fs::path& file : files) {
      budget.spend(tests.size() * file.native().size());
      const fs::path relative = file == top ? "" : file.lexically_relative(top);
      if (max_depth && std::distance(relative.begin(), relative.end()) > *max_depth) continue;
      const std::string shown = file == top ? root : (root / relative).string();
      const std::optional<bool> passed = passes(tests, file, shown);
      if (!passed) return std::nullopt;
      if (*passed) found.push_back(shown);
    }
  }
  return Outcome{as_lines(found)};
}

Outcome list(WordSpan arguments, const fs::path& folder, Budget& budget) {
  Words names = operands(arguments);
  if (names.empty()) names.emplace_back(".");
  Words found;
  for (const std::string& name : names) {
    const fs::path path = resolve(folder, name);
    if (is_folder(path) && !has_word(arguments, "-d")) {
      append(found, expand_wildcard(path, "*", budget));
    } else if (is_present(path)) {
      found.push_back(name);
    }
  }
  return {as_lines(found), !found.empty()};
}

/// The commands whose answer depends on the files that there are.
std::optional<Outcome> answer_on_files(std::string_view name, WordSpan arguments, const fs::path& folder,
                                       Budget& budget) {
  const std::string first = word_at(operands(arguments), 0);
  if (name == "pwd") return line(folder);
  if (is_one_of(name, {"test", "[", "[["})) return test(arguments, folder);
  if (name == "find") return find(arguments, folder, budget);
  if (name == "ls") return list(arguments, folder, budget);
  if (name == "realpath" || name == "readlink") return line(resolve(folder, first));
  if (name == "dirname") return line(contains(first, "/") ? fs::path(first).parent_path() : ".");
  if (name == "basename") {
    const std::string base = resolve(folder, first).filename();
    const std::string suffix = word_at(arguments, 1);
    return line(base.substr(0, base.size() - (base.ends_with(suffix) ? suffix.size() : 0)));
  }
  return std::nullopt;
}

}  // namespace

std::string as_lines(WordSpan lines) { return lines.empty() ? "" : join(lines, "\n") + "\n"; }

std::optional<Outcome> answer(WordSpan words, const std::string& input, const fs::path& folder,
                              Budget& budget) {
  const std::string_view name = program_name(words[0]);
  const WordSpan arguments = words.subspan(1);
  const std::string first = word_at(arguments, 0);
  if (name == "echo") return line(join(words_from(arguments, is_one_of(first, {"-n", "-e"}) ? 1 : 0)));
  if (is_one_of(name, {"true", ":", "mkdir", "rm", "touch", "set"})) return Outcome{};
  if (name == "false") return Outcome{.succeeded = false};
  if (name == "arch" || (name == "uname" && is_one_of(first, {"-m", "-p", "-i"}))) return line("x86_64");
  if (name == "uname") return line(first == "-o" ? "GNU/Linux" : "Linux");
  if (name == "nproc") return line("1");
  if (name == "getconf" && first == "LONG_BIT") return line("64");
  if (is_one_of(name, {"which", "command", "type"})) return which(word_at(operands(arguments), 0));
  if (name == "nvcc" && is_one_of(first, {"--version", "-V"})) return Outcome{nvcc_version_text};
  if (is_one_of(name, {"gcc", "g++", "cc", "c++"}) && first == "-dumpversion") return line("12.2.0");
  if (name == "expr" && arguments.size() == 3) {
    const std::optional<bool> truth = compare(first, arguments[1], arguments[2]);
    if (truth) return Outcome{*truth ? "1\n" : "0\n", *truth};
  }
  if (auto outcome = answer_on_files(name, arguments, folder, budget)) return outcome;
  return answer_filter(words, input, budget);
}

}  // namespace crosswarp::project::importer::shell
