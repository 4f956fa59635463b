// Records rules, and finds the one that makes a target.
#include <array>

#include "project/import/make/makefile.hpp"
#include "project/import/make/text.hpp"
#include "project/import/paths.hpp"
#include "support/text.hpp"

namespace crosswarp::project::importer::make {
namespace {

struct BuiltInRule {
  const char* target;
  const char* prerequisite;
  const char* recipe;
};

constexpr const char* compile_cxx = "$(COMPILE.cc) $(OUTPUT_OPTION) $<";
constexpr const char* link_cxx = "$(LINK.cc) $^ $(LOADLIBES) $(LDLIBS) -o $@";
constexpr std::array<BuiltInRule, 9> built_in_rules = {{
    {"%", "%.o", "$(LINK.o) $^ $(LOADLIBES) $(LDLIBS) -o $@"},
    {"%", "%.c", "$(LINK.c) $^ $(LOADLIBES) $(LDLIBS) -o $@"},
    {"%", "%.cc", link_cxx},
    {"%", "%.cpp", link_cxx},
    {"%.o", "%.c", "$(COMPILE.c) $(OUTPUT_OPTION) $<"},
    {"%.o", "%.cc", compile_cxx},
    {"%.o", "%.C", compile_cxx},
    {"%.o", "%.cpp", compile_cxx},
    {"%.o", "%.f", "$(FC) $(FFLAGS) -c $(OUTPUT_OPTION) $<"},
}};

/// Rules that lead from a target to a file that there is.
constexpr int max_chain_length = 3;

std::string without_dot_slash(std::string name) {
  while (name.starts_with("./") && name.size() > 2)
    name.erase(0, std::min(name.find_first_not_of('/', 1), name.size() - 1));
  return name;
}

Words file_names(Makefile& makefile, std::string_view text) {
  Words names;
  for (const std::string& word : words_of(text)) {
    makefile.budget().spend();
    const Words files =
        has_wildcard(word) ? expand_wildcard(makefile.folder, word, makefile.budget()) : Words();
    for (const std::string& name : files.empty() ? Words{word} : files)
      names.push_back(without_dot_slash(name));
  }
  return names;
}

bool is_phony(const Makefile& makefile, const std::string& target) {
  const auto found = makefile.rules.find(".PHONY");
  return found != makefile.rules.end() && std::ranges::any_of(found->second, [&](const Rule& rule) {
           makefile.budget().spend(rule.prerequisites.size());
           return has_word(rule.prerequisites, target);
         });
}

/// Under .SECONDEXPANSION, prerequisites are expanded again with the target's name at hand.
void expand_again(Makefile& makefile, Rule& rule, const std::string& target) {
  const std::string text = join(rule.prerequisites);
  if (!makefile.rules.contains(".SECONDEXPANSION") || !contains(text, "$")) return;
  const LocalScope scope(makefile, {{"@", {.value = target}}, {"*", {.value = rule.stem}}});
  rule.prerequisites = file_names(makefile, expand(makefile, text));
}

/// The pattern rule with the target's stem filled in, if it matches.
std::optional<Rule> instantiate(Makefile& makefile, const Rule& pattern, const std::string& target) {
  makefile.budget().spend(target.size());
  // A pattern without a slash matches the file's name alone.
  const std::string folder = contains(pattern.target, "/") ? "" : target.substr(0, target.rfind('/') + 1);
  const auto stem = match_pattern(pattern.target, target.substr(folder.size()));
  if (!stem || stem->empty() || pattern.recipe->empty()) return std::nullopt;
  Rule rule = pattern;
  rule.stem = folder + *stem;
  for (Words* names : {&rule.prerequisites, &rule.order_only}) {
    for (std::string& name : *names) {
      makefile.budget().spend(name.size() + target.size());
      if (contains(name, "%")) name = fill_pattern(name, *stem).insert(0, folder);
    }
  }
  expand_again(makefile, rule, target);
  return rule;
}

bool exists_or_is_target(Makefile& makefile, const std::string& name) {
  return makefile.rules.contains(name) || is_present(resolve(makefile.folder, search_file(makefile, name)));
}

std::optional<Rule> find_implicit_rule(Makefile& makefile, const std::string& target, int chain_length) {
  std::vector<Rule> candidates;
  for (const Rule& pattern : makefile.pattern_rules) {
    std::optional<Rule> rule = instantiate(makefile, pattern, target);
    if (!rule) continue;
    // The shortest stem comes first, then the earliest rule.
    const auto stem_size = [](const Rule& candidate) { return candidate.stem.size(); };
    const auto place = std::ranges::upper_bound(candidates, rule->stem.size(), {}, stem_size);
    candidates.insert(place, std::move(*rule));
  }
  const auto matches_anything = [](const Rule& rule) { return rule.target == "%"; };
  if (chain_length > 0 || !std::ranges::all_of(candidates, matches_anything))
    std::erase_if(candidates, matches_anything);

  const auto is_there = [&](const std::string& name) { return exists_or_is_target(makefile, name); };
  const auto can_be_made = [&](const std::string& name) {
    return is_there(name) ||
           (chain_length < max_chain_length && find_implicit_rule(makefile, name, chain_length + 1));
  };
  for (const Rule& rule : candidates) {
    if (std::ranges::all_of(rule.prerequisites, is_there)) return rule;
  }
  for (const Rule& rule : candidates) {
    if (std::ranges::all_of(rule.prerequisites, can_be_made)) return rule;
  }
  // Make would give up for want of a header. If the source needs that header, the parser says so.
  for (const Rule& rule : candidates) {
    if (language_of(rule.prerequisites.front()) && is_there(rule.prerequisites.front())) return rule;
  }
  return std::nullopt;
}

void add_pattern_rule(Makefile& makefile, Rule rule) {
  makefile.budget().spend(makefile.pattern_rules.size());
  std::erase_if(makefile.pattern_rules, [&](const Rule& old) {
    return old.target == rule.target && old.prerequisites == rule.prerequisites;
  });
  makefile.pattern_rules.push_back(std::move(rule));
}

void add_explicit_rule(Makefile& makefile, Rule rule) {
  const bool is_special = rule.target.starts_with('.') && !contains(rule.target, "/");
  Variable& default_goal = makefile.scopes[0][".DEFAULT_GOAL"];
  if (!is_special && default_goal.value.empty())
    default_goal = {.value = rule.target, .origin = Origin::file};
  if (!is_special && !makefile.rules.contains(rule.target)) makefile.targets.push_back(rule.target);
  makefile.rules[rule.target].push_back(std::move(rule));
}

}  // namespace

std::shared_ptr<Recipe> add_rule(Makefile& makefile, std::string_view targets, std::string_view rest) {
  Rule shape{.recipe = std::make_shared<Recipe>(), .double_colon = rest.starts_with(':')};
  if (shape.double_colon) rest.remove_prefix(1);
  if (targets.ends_with('&')) targets.remove_suffix(1);
  std::string static_pattern;
  if (const size_t colon = find_outside_references(rest, ":"); colon != npos) {
    static_pattern = without_dot_slash(std::string(trim(rest.substr(0, colon))));
    rest.remove_prefix(colon + 1);
  }
  const size_t bar = std::min(rest.find('|'), rest.size());
  shape.prerequisites = file_names(makefile, rest.substr(0, bar));
  shape.order_only = file_names(makefile, rest.substr(std::min(bar + 1, rest.size())));

  for (const std::string& target : file_names(makefile, targets)) {
    makefile.budget().spend((shape.prerequisites.size() + 4) * (32 + target.size()) + rest.size());
    Rule rule = shape;
    rule.target = target;
    if (!static_pattern.empty()) {
      rule.stem = match_pattern(static_pattern, target).value_or("");
      for (std::string& name : rule.prerequisites) name = fill_pattern(name, rule.stem);
    }
    (contains(target, "%") ? add_pattern_rule : add_explicit_rule)(makefile, std::move(rule));
  }
  return shape.recipe;
}

void complete_rules(Makefile& makefile) {
  std::vector<Rule> more;
  for (const auto& [target, rules] : makefile.rules) {
    if (!target.starts_with('.') || contains(target, "/") || rules.back().recipe->empty()) continue;
    const size_t second = std::min(target.find('.', 1), target.size());
    more.push_back({.target = "%" + target.substr(second),
                    .prerequisites = {"%" + target.substr(0, second)},
                    .recipe = rules.back().recipe});
  }
  for (const BuiltInRule& rule : built_in_rules) {
    more.push_back({.target = rule.target,
                    .prerequisites = {rule.prerequisite},
                    .recipe = std::make_shared<Recipe>(Recipe{{rule.recipe, makefile.place}})});
  }
  append(makefile.pattern_rules, more);
  makefile.search_paths.emplace_back("%", words_of(replace_all(value_of(makefile, "VPATH"), ":", " ")));
}

Rule rule_for(Makefile& makefile, const std::string& target) {
  Rule whole{.target = target, .recipe = std::make_shared<Recipe>()};
  const auto known = makefile.rules.find(target);
  for (Rule rule : known != makefile.rules.end() ? known->second : std::vector<Rule>()) {
    expand_again(makefile, rule, target);
    // $< is the first prerequisite of the rule that has the recipe.
    const bool replaces = !rule.recipe->empty() && !rule.double_colon;
    whole.prerequisites.insert(replaces ? whole.prerequisites.begin() : whole.prerequisites.end(),
                               rule.prerequisites.begin(), rule.prerequisites.end());
    append(whole.order_only, rule.order_only);
    if (replaces) whole.recipe->clear();
    append(*whole.recipe, *rule.recipe);
    if (!rule.recipe->empty()) whole.stem = rule.stem;
  }
  const bool is_source = language_of(target) && is_file(resolve(makefile.folder, target));
  if (!whole.recipe->empty() || is_source || is_phony(makefile, target)) return whole;

  std::optional<Rule> implicit = find_implicit_rule(makefile, target, 0);
  if (!implicit) return whole;
  implicit->target = target;
  append(implicit->prerequisites, whole.prerequisites);
  append(implicit->order_only, whole.order_only);
  return *implicit;
}

std::string search_file(Makefile& makefile, const std::string& name) {
  makefile.budget().spend(Budget::file_cost);
  // Objects are made again in place, even if an earlier build left some along the path.
  if (name.ends_with(".o") || is_present(resolve(makefile.folder, name))) return name;
  for (const auto& [pattern, folders] : makefile.search_paths) {
    makefile.budget().spend();
    if (!match_pattern(pattern, name)) continue;
    for (const std::string& folder : folders) {
      makefile.budget().spend(Budget::file_cost);
      if (is_file(resolve(makefile.folder / folder, name))) return without_dot_slash(fs::path(folder) / name);
    }
  }
  return name;
}

}  // namespace crosswarp::project::importer::make
