// The conditions of if() and while().
#include "project/import/cmake/project.hpp"
#include "project/import/paths.hpp"
#include "project/import/regex.hpp"
#include "support/text.hpp"

namespace crosswarp::project::importer::cmake {
namespace {

class Condition {
 public:
  Condition(Project& project, const std::vector<Value>& values) : project_(project), values_(values) {}

  /// AND and OR have the same precedence.
  bool whole() {
    bool result = negation();
    for (;;) {
      if (accept("AND")) {
        result = negation() && result;
      } else if (accept("OR")) {
        result = negation() || result;
      } else {
        return result;
      }
    }
  }

 private:
  [[nodiscard]] std::string keyword() const {
    return next_ < values_.size() && !values_[next_].quoted ? values_[next_].text : "";
  }

  bool accept(std::string_view word) {
    const bool found = keyword() == word;
    if (found) ++next_;
    return found;
  }

  /// A reference to a variable that is not set leaves no operand at all.
  Value operand() {
    if (next_ == values_.size() || is_one_of(keyword(), {"AND", "OR", ")"}) || is_relation(keyword()))
      return {"", true};
    return values_[next_++];
  }

  static bool is_relation(const std::string& word) {
    return is_one_of(word, {"MATCHES", "IN_LIST", "IS_NEWER_THAN"}) || compare("", word, "").has_value();
  }

  std::string dereference(const Value& value) {
    return !value.quoted && project_.variables.find(value.text) != nullptr ? project_.get(value.text)
                                                                           : value.text;
  }

  bool negation() {
    const Budget::Level level(project_.budget());
    if (accept("NOT")) return !negation();
    if (accept("(")) {
      const bool result = whole();
      accept(")");
      return result;
    }
    if (const std::string test = keyword();
        is_one_of(test, {"DEFINED", "EXISTS", "IS_DIRECTORY", "IS_ABSOLUTE", "IS_SYMLINK", "COMMAND",
                         "TARGET", "POLICY", "TEST"})) {
      ++next_;
      return passes(test, operand().text);
    }
    const Value left = operand();
    const std::string relation = keyword();
    if (!is_relation(relation)) return is_true(left);
    ++next_;
    const Value right = operand();
    if (relation == "MATCHES") return match_and_capture(project_, right.text, dereference(left));
    if (relation == "IN_LIST") return has_word(split_list(project_.get(right.text)), dereference(left));
    return compare(dereference(left), relation, dereference(right)).value_or(true);
  }

  bool is_true(const Value& value) {
    if (is_true_constant(value.text)) return true;
    if (value.quoted || is_false_constant(value.text)) return false;
    // Projects also test switches that they never declare as options.
    if (project_.generous && project_.variables.find(value.text) == nullptr)
      return is_cuda_switch(value.text);
    return project_.is_on(value.text);
  }

  bool passes(std::string_view test, const std::string& name) {
    project_.budget().spend(Budget::file_cost);
    if (name.empty()) return false;
    if (test == "DEFINED") {
      if (name.starts_with("ENV{"))
        return project_.variables.environment.contains(name.substr(4, name.size() - 5));
      if (name.starts_with("CACHE{"))
        return project_.variables.cache.contains(name.substr(6, name.size() - 7));
      return project_.variables.find(name) != nullptr;
    }
    const fs::path path = project_.source_path(name);
    if (test == "EXISTS") return is_present(path) || project_.graph.generated(path) != nullptr;
    if (test == "IS_DIRECTORY") return is_present(path) && !is_file(path);
    if (test == "IS_ABSOLUTE") return name.starts_with('/');
    if (test == "TARGET") return project_.find_target(name) != nullptr || name.starts_with("CUDA::");
    if (test == "COMMAND") return project_.functions.contains(to_lower(name)) || is_built_in(to_lower(name));
    return test == "POLICY";
  }

  Project& project_;
  const std::vector<Value>& values_;
  size_t next_ = 0;
};

}  // namespace

bool holds(Project& project, const std::vector<Value>& condition) {
  return Condition(project, condition).whole();
}

bool match_and_capture(Project& project, const std::string& pattern, const std::string& text) {
  const std::vector<RegexMatch> matches = find_matches(pattern, text, 1, project.budget());
  for (size_t i = 0; i < 10; ++i)
    project.set("CMAKE_MATCH_" + std::to_string(i), matches.empty() ? "" : matches[0].groups[i]);
  return !matches.empty();
}

}  // namespace crosswarp::project::importer::cmake
