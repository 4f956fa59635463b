// set(), option(), list(), math() and their like.
#include <set>

#include "project/import/cmake/project.hpp"
#include "project/import/regex.hpp"
#include "support/text.hpp"

namespace crosswarp::project::importer::cmake {
namespace {

void set_cached(Project& project, const std::string& name, const std::string& value, bool force) {
  if (project.generous && is_cuda_switch(name) && is_false_constant(value) && !force) {
    project.variables.cache.try_emplace(name, "ON");
  } else if (force || !project.variables.cache.contains(name)) {
    project.variables.cache[name] = value;
  }
}

void set(const Call& call) {
  Variables& variables = call.project.variables;
  const std::string name = call[0];
  const WordSpan values = call.name == "set" ? call.from(1) : WordSpan();
  const auto cache = std::ranges::find(values, "CACHE");
  if (name.starts_with("ENV{")) {
    variables.environment[name.substr(4, name.size() - 5)] = word_at(values, 0);
  } else if (call.last() == "PARENT_SCOPE") {
    variables.set_in_parent(
        name, values.size() > 1 ? std::optional(join_list(values.first(values.size() - 1))) : std::nullopt);
  } else if (cache != values.end()) {
    const bool force = call.last() == "FORCE" || has_word({cache, values.end()}, "INTERNAL");
    set_cached(call.project, name, join_list({values.begin(), cache}), force);
    if (force) variables.set(name, std::nullopt);
  } else if (call[1] == "CACHE") {
    variables.cache.erase(name);
  } else {
    variables.set(name, values.empty() ? std::nullopt : std::optional(join_list(values)));
  }
}

void option(const Call& call) { set_cached(call.project, call[0], call[2].empty() ? "OFF" : call[2], false); }

void dependent_option(const Call& call) {
  for (const std::string& condition : split_list(call[3])) {
    std::vector<Value> values;
    for (const std::string& word : split_quoted(condition)) values.push_back({word});
    if (!holds(call.project, values)) return call.project.set(call[0], call[4]);
  }
  option(call);
}

void project(const Call& call) {
  Project& state = call.project;
  const bool is_top = state.directory == &state.directories.front();
  const std::string version = Keywords(call.arguments, {"VERSION"}).first("VERSION");
  const Words parts = split_list(replace_all(version, ".", ";"));
  const Properties values = {{"_SOURCE_DIR", state.directory->source},
                             {"_BINARY_DIR", state.directory->binary},
                             {"_VERSION", version},
                             {"_VERSION_MAJOR", word_at(parts, 0)},
                             {"_VERSION_MINOR", word_at(parts, 1)},
                             {"_VERSION_PATCH", word_at(parts, 2)},
                             {"_IS_TOP_LEVEL", is_top ? "ON" : "OFF"}};
  for (const auto& [suffix, value] : values) {
    state.set("PROJECT" + suffix, value);
    state.variables.cache[call[0] + suffix] = value;
  }
  state.set("PROJECT_NAME", call[0]);
  if (is_top) state.variables.cache["CMAKE_PROJECT_NAME"] = call[0];
}

/// A negative index counts from the end. One out of range gives the size.
size_t index_in(const Words& items, std::string_view text) {
  const std::int64_t index = leading_number(text).value_or(0);
  return std::min(static_cast<size_t>(index < 0 ? index + std::ssize(items) : index), items.size());
}

/// The operations that only read the list. Their last argument names the result.
std::optional<std::string> query_list(const Call& call, const Words& items) {
  const std::string operation = call[0];
  if (operation == "LENGTH") return std::to_string(items.size());
  if (operation == "JOIN") {
    call.project.budget().spend(items.size() * call[2].size());
    return join(items, call[2]);
  }
  if (operation == "FIND")
    return std::to_string(has_word(items, call[2]) ? std::ranges::find(items, call[2]) - items.begin() : -1);
  if (operation == "SUBLIST") {
    const WordSpan rest = words_from(items, index_in(items, call[2]));
    return join_list(
        rest.first(std::min(rest.size(), static_cast<size_t>(leading_number(call[3]).value_or(-1)))));
  }
  if (operation != "GET") return std::nullopt;
  Words chosen;
  for (size_t i = 2; i + 1 < call.arguments.size(); ++i) {
    chosen.push_back(word_at(items, index_in(items, call[i])));
    call.project.budget().spend(chosen.back().size());
  }
  return join_list(chosen);
}

void transform_list(const Call& call, Words items) {
  const std::string action = call[2];
  const Keywords keywords(call.from(3), {"OUTPUT_VARIABLE", "REGEX", "AT", "FOR"});
  if (keywords.has("AT") || keywords.has("FOR")) call.not_followed();
  Budget& budget = call.project.budget();
  for (std::string& item : items) {
    budget.spend(call[3].size());
    if (keywords.has("REGEX") && find_matches(keywords.first("REGEX"), item, 1, budget).empty()) continue;
    if (action == "APPEND") item += call[3];
    if (action == "PREPEND") item.insert(0, call[3]);
    if (action == "TOLOWER") item = to_lower(item);
    if (action == "TOUPPER") item = to_upper(item);
    if (action == "STRIP") item = std::string(trim(item));
    if (action == "REPLACE") item = replace_matches(call[3], call[4], item, npos, budget);
  }
  call.project.set(keywords.has("OUTPUT_VARIABLE") ? keywords.first("OUTPUT_VARIABLE") : call[1],
                   join_list(items));
}

void change_list(const Call& call, Words& items) {
  const std::string operation = call[0];
  const WordSpan rest = call.from(2);
  const auto at = [&](size_t index) { return items.begin() + static_cast<std::ptrdiff_t>(index); };
  if (operation == "PREPEND") {
    items.insert(items.begin(), rest.begin(), rest.end());
  } else if (operation == "INSERT") {
    items.insert(at(index_in(items, call[2])), call.from(3).begin(), call.from(3).end());
  } else if (operation == "REMOVE_ITEM") {
    const std::set<std::string> removed(rest.begin(), rest.end());
    std::erase_if(items, [&](const std::string& item) { return removed.contains(item); });
  } else if (operation == "REMOVE_AT") {
    std::set<size_t, std::greater<>> indices;
    for (const std::string& index : rest) indices.insert(index_in(items, index));
    indices.erase(items.size());
    call.project.budget().spend(indices.size() * items.size());
    for (const size_t index : indices) items.erase(at(index));
  } else if (operation == "REMOVE_DUPLICATES") {
    items = without_repeats(items);
  } else if (operation == "REVERSE") {
    std::ranges::reverse(items);
  } else if (operation == "SORT") {
    std::ranges::sort(items);
    if (has_word(rest, "DESCENDING")) std::ranges::reverse(items);
  } else if (operation == "FILTER") {
    std::erase_if(items, [&](const std::string& item) {
      return find_matches(call[4], item, 1, call.project.budget()).empty() == (call[2] == "INCLUDE");
    });
  } else if (operation.starts_with("POP_")) {
    for (size_t i = 0; i < std::max<size_t>(rest.size(), 1) && !items.empty(); ++i) {
      const auto popped = at(operation == "POP_FRONT" ? 0 : items.size() - 1);
      call.project.budget().spend(items.size());
      call.project.set(word_at(rest, i), *popped);
      items.erase(popped);
    }
  } else {
    call.not_followed();
  }
}

void list(const Call& call) {
  std::string value = call.project.get(call[1]);
  if (call[0] == "APPEND") {
    append_to_list(value, call.from(2));
    return call.project.set(call[1], std::move(value));
  }
  Words items = split_list(value, true);
  call.project.budget().spend(items.size() * sizeof(std::string));
  if (call[0] == "TRANSFORM") return transform_list(call, std::move(items));
  if (const auto result = query_list(call, items)) return call.project.set(call.last(), *result);
  change_list(call, items);
  call.project.set(call[1], join_list(items));
}

/// Evaluates math(EXPR) by precedence climbing. Unsigned numbers wrap, so no input overflows.
class Arithmetic {
 public:
  Arithmetic(std::string_view text, Budget& budget) : text_(text), budget_(budget) {}

  std::uint64_t expression(size_t lowest = 0) {
    constexpr std::string_view operators = "|^&<>+-*/%";
    constexpr std::string_view precedences = "0123344555";
    std::uint64_t left = operand();
    for (text_ = trim(text_); !text_.empty(); text_ = trim(text_)) {
      const char sign = text_[0];
      const size_t index = operators.find(sign);
      if (index == npos || static_cast<size_t>(precedences[index] - '0') < lowest) break;
      text_.remove_prefix(starts_with_any(text_, {"<<", ">>"}) ? 2 : 1);
      left = apply(left, sign, expression(precedences[index] - '0' + 1));
    }
    return left;
  }

 private:
  static std::uint64_t apply(std::uint64_t a, char sign, std::uint64_t b) {
    const auto dividend = static_cast<std::int64_t>(a);
    const auto divisor = static_cast<std::int64_t>(b);
    const std::uint64_t quotient = divisor == 0 ? 0 : divisor == -1 ? 0 - a : dividend / divisor;
    const std::map<char, std::uint64_t> results = {
        {'|', a | b}, {'^', a ^ b}, {'&', a & b}, {'<', a << (b % 64)}, {'>', a >> (b % 64)},
        {'+', a + b}, {'-', a - b}, {'*', a * b}, {'/', quotient},      {'%', a - quotient * b}};
    return results.at(sign);
  }

  std::uint64_t operand() {
    const Budget::Level level(budget_);
    text_ = trim(text_);
    if (starts_with_any(text_, {"(", "-", "+"})) {
      const char first = text_[0];
      text_.remove_prefix(1);
      if (first != '(') return first == '-' ? 0 - operand() : operand();
      const std::uint64_t value = expression();
      if (text_.starts_with(')')) text_.remove_prefix(1);
      return value;
    }
    const std::string digits(text_.begin(), std::ranges::find_if_not(text_, is_name_character));
    text_.remove_prefix(digits.size());
    return std::strtoull(digits.c_str(), nullptr, digits.starts_with("0x") ? 16 : 10);
  }

  std::string_view text_;
  Budget& budget_;
};

void math(const Call& call) {
  const std::uint64_t value = Arithmetic(call[2], call.project.budget()).expression();
  call.project.set(call[1], std::to_string(static_cast<std::int64_t>(value)));
}

void separate_arguments(const Call& call) {
  call.project.set(call[0], join_list(call.arguments.size() > 1 ? split_quoted(call[2])
                                                                : words_of(call.project.get(call[0]))));
}

void parse_arguments(const Call& call) {
  Project& project = call.project;
  const bool from_argv = call[0] == "PARSE_ARGV";
  const WordSpan description = call.from(from_argv ? 2 : 0);
  const std::string prefix = word_at(description, 0) + "_";
  const Words flags = split_list(word_at(description, 1));
  const Words singles = split_list(word_at(description, 2));
  const Words multiples = split_list(word_at(description, 3));
  Words arguments = split_list(from_argv ? project.get("ARGV") : join_list(call.from(4)));
  if (from_argv)
    arguments.erase(arguments.begin(),
                    arguments.begin() + static_cast<std::ptrdiff_t>(index_in(arguments, call[1])));

  const std::string unparsed = "UNPARSED_ARGUMENTS";
  for (const Words& names : {singles, multiples, Words{unparsed}}) {
    for (const std::string& name : names) project.variables.set(prefix + name, std::nullopt);
  }
  std::map<std::string, Words> values;
  for (const std::string& flag : flags) values[flag] = {"FALSE"};
  std::string current = unparsed;
  for (const std::string& argument : arguments) {
    project.budget().spend(flags.size() + singles.size() + multiples.size());
    if (has_word(flags, argument)) {
      values[argument] = {"TRUE"};
      current = unparsed;
    } else if (has_word(singles, argument) || has_word(multiples, argument)) {
      current = argument;
    } else if (has_word(singles, current)) {
      values[current] = {argument};
      current = unparsed;
    } else {
      values[current].push_back(argument);
    }
  }
  for (const auto& [name, items] : values) project.set(prefix + name, join_list(items));
}

}  // namespace

Commands variable_commands() {
  return {{"set", set},
          {"unset", set},
          {"option", option},
          {"cmake_dependent_option", dependent_option},
          {"project", project},
          {"list", list},
          {"math", math},
          {"separate_arguments", separate_arguments},
          {"cmake_parse_arguments", parse_arguments}};
}

}  // namespace crosswarp::project::importer::cmake
