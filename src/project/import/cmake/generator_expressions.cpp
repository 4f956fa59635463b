// $<...>, which is evaluated once all targets are known.
#include "project/import/cmake/project.hpp"
#include "support/text.hpp"

namespace crosswarp::project::importer::cmake {
namespace {

class Evaluator {
 public:
  Evaluator(Project& project, std::string_view text, const Consumer& consumer)
      : project_(project), text_(text), consumer_(consumer) {}

  /// Evaluates up to one of the characters that is outside every expression.
  std::string until(std::string_view stops) {
    const Budget::Level level(project_.budget());
    std::string result;
    while (!text_.empty() && stops.find(text_[0]) == npos) {
      if (accept("$<")) {
        const std::string value = expression();
        project_.budget().spend(value.size());
        result += value;
      } else {
        result += text_[0];
        text_.remove_prefix(1);
      }
    }
    return result;
  }

 private:
  bool accept(std::string_view start) {
    const bool found = text_.starts_with(start);
    if (found) text_.remove_prefix(start.size());
    return found;
  }

  std::string expression() {
    const std::string name = until(":>");
    Words arguments;
    for (bool more = accept(":"); more; more = accept(",")) arguments.push_back(until(",>"));
    accept(">");
    if (const std::optional<bool> truth = test(name, arguments)) return *truth ? "1" : "0";
    if (const std::optional<std::string> fact = fact_named(name)) {
      if (arguments.empty()) return *fact;
      return has_word(split_list(to_upper(join_list(arguments))), to_upper(*fact)) ? "1" : "0";
    }
    return value(name, arguments);
  }

  [[nodiscard]] std::string compiler_id() const { return consumer_.language == "CUDA" ? "NVIDIA" : "GNU"; }

  /// What an expression gives without arguments, and compares its arguments with.
  [[nodiscard]] std::optional<std::string> fact_named(std::string_view name) const {
    if (name == "COMPILE_LANGUAGE" || name == "LINK_LANGUAGE") return consumer_.language;
    if (name == "CONFIG" || name == "CONFIGURATION")
      return property(project_.directories.front().settings, "CMAKE_BUILD_TYPE");
    if (name == "PLATFORM_ID") return "Linux";
    if (name.ends_with("_COMPILER_ID")) return name.starts_with("CUDA") ? "NVIDIA" : "GNU";
    if (name.ends_with("_COMPILER_VERSION"))
      return property(project_.variables.cache, std::string("CMAKE_").append(name));
    return std::nullopt;
  }

  [[nodiscard]] std::optional<bool> test(const std::string& name, const Words& arguments) const {
    const std::string first = word_at(arguments, 0);
    if (name == "BOOL") return !is_false_constant(first);
    if (name == "NOT") return first != "1";
    if (name == "AND") return !has_word(arguments, "0");
    if (name == "OR") return has_word(arguments, "1");
    if (name == "IN_LIST") return has_word(split_list(word_at(arguments, 1)), first);
    if (name == "TARGET_EXISTS") return project_.find_target(first) != nullptr;
    if (name.ends_with("_LANG_AND_ID"))
      return first == consumer_.language && has_word(words_from(arguments, 1), compiler_id());
    return compare(first, name, word_at(arguments, 1));
  }

  std::string value(const std::string& name, const Words& arguments) {
    std::string whole = join(arguments, ",");
    const std::string first = word_at(arguments, 0);
    if (is_one_of(name, {"1", "BUILD_INTERFACE", "BUILD_LOCAL_INTERFACE", "LINK_ONLY", "COMPILE_ONLY",
                         "TARGET_NAME", "TARGET_NAME_IF_EXISTS", "GENEX_EVAL", "REMOVE_DUPLICATES",
                         "SHELL_PATH"})) {
      return whole;
    }
    if (name == "IF") return word_at(arguments, first == "1" ? 1 : 2);
    if (name == "JOIN") {
      project_.budget().spend(split_list(first).size() * word_at(arguments, 1).size());
      return join(split_list(first), word_at(arguments, 1));
    }
    if (name == "LOWER_CASE") return to_lower(whole);
    if (name == "UPPER_CASE") return to_upper(whole);
    if (name == "LINK_LIBRARY" || name == "LINK_GROUP") return join_list(words_from(arguments, 1));
    if (name == "TARGET_PROPERTY") return target_property(arguments);
    if (const Target* target = project_.find_target(first); name == "TARGET_OBJECTS" && target != nullptr)
      return output_of(*target);
    static const Properties characters = {
        {"ANGLE-R", ">"}, {"COMMA", ","}, {"SEMICOLON", ";"}, {"QUOTE", "\""}};
    if (characters.contains(name)) return characters.at(name);
    if (!is_one_of(name, {"0", "", "INSTALL_INTERFACE", "INSTALL_PREFIX", "HOST_LINK", "DEVICE_LINK"}) &&
        consumer_.target != nullptr) {
      project_.graph.report(
          consumer_.target->place.doubt("the generator expression $<" + name + "> was taken as empty"));
    }
    return "";
  }

  std::string target_property(const Words& arguments) {
    const Target* target = arguments.size() > 1 ? project_.find_target(arguments[0]) : consumer_.target;
    if (target == nullptr || arguments.empty()) return "";
    if (arguments.back() == "TYPE") return target->type;
    if (arguments.back() == "NAME") return target->name;
    return evaluate_generator_expressions(project_, property(target->properties, arguments.back()),
                                          consumer_);
  }

  Project& project_;
  std::string_view text_;
  const Consumer& consumer_;
};

}  // namespace

std::string evaluate_generator_expressions(Project& project, std::string_view text,
                                           const Consumer& consumer) {
  project.budget().spend(text.size());
  return Evaluator(project, text, consumer).until("");
}

}  // namespace crosswarp::project::importer::cmake
