#include "rewrite/convergence/convergence.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "ir/passes/gotos.hpp"
#include "ir/passes/warps.hpp"
#include "ir/walk.hpp"
#include "rewrite/convergence/restructure.hpp"

namespace crosswarp::rewrite::convergence {
namespace {

using ir::convergence::Plan;
using ir::convergence::Spread;
using Place = std::tuple<std::filesystem::path, unsigned, unsigned>;

Place place_of(const ir::Location& at) { return {*at.file, at.line, at.column}; }

bool is_in(const Files& files, const ir::Location& at) { return at.file && files.contains(*at.file); }

// Accesses that a macro hides stay as they are. They rely on a sub-group's running in step.
void add_steps(Draft& draft, size_t first, const ir::WarpOrdering& ordering) {
  const auto& tokens = draft.tokens;
  const size_t last =
      draft.find(first, tokens.size(), [&](size_t i) { return is_one_of(tokens[i], {";", ")", "}"}); });
  const size_t assignment = draft.find(first, last, [&](size_t i) {
    return tokens[i].text.ends_with('=') && !is_one_of(tokens[i], {"==", "!=", "<=", ">="});
  });
  const frontend::Token& before = tokens[draft.previous(first)];
  const bool is_macro = tokens[draft.next(first)] == "(";
  if (tokens[last] != ";" || before == "(" || is_macro || assignment == last) return;
  if (ordering.waits_for_value)
    draft.surround(draft.span(draft.next(assignment), draft.previous(last)), "cw::in_step(", ")");
  if (!ordering.waits_after) return;
  const bool is_in_list = is_one_of(before, {";", "{", "}", ":"});
  if (!is_in_list)
    draft.put({tokens[first].offset, tokens[first].offset},
              "{ " + draft.take({tokens[first].offset, tokens[first].offset}));
  draft.surround(draft.span(last, last), "", is_in_list ? " cw::warp_step();" : " cw::warp_step(); }");
}

void order_warps(Files& files, std::span<const ir::Module> modules) {
  std::map<Place, ir::WarpOrdering> orderings;
  for (const ir::Module& module : modules) {
    for (const ir::WarpOrdering& found : ir::find_warp_use(module).orderings) {
      if (!is_in(files, found.statement->location)) continue;
      ir::WarpOrdering& all = orderings.try_emplace(place_of(found.statement->location), found).first->second;
      all.waits_for_value |= found.waits_for_value;
      all.waits_after |= found.waits_after;
    }
  }
  for (const auto& [place, ordering] : orderings) {
    Draft draft(files.at(std::get<0>(place)));
    add_steps(draft, token_at(draft.tokens, ordering.statement->location), ordering);
    draft.commit();
  }
}

void mend_function(std::span<const ir::Function* const> instances, bool had_gotos, Plan& plan, Files& files) {
  const bool takes_flag = plan[*instances[0]].takes_flag;
  bool changes = takes_flag;
  bool is_certain = takes_flag;
  for (const ir::Function* function : instances) {
    ir::for_each_statement(function->body, [&](const ir::Stmt& statement) {
      changes |= plan[statement].changes_anything();
      is_certain |= plan[statement].spread == Spread::varying;
    });
  }
  if (!changes) return;
  FileRewrite& file = files.at(*instances[0]->location.file);
  try {
    if (had_gotos)
      throw Obstacle{token_at(file.tokens, instances[0]->location), "this function has a goto",
                     "use branches and loops"};
    restructure(instances, plan, files);
  } catch (const Obstacle& obstacle) {
    if (is_certain) {
      file.refuse(obstacle.token, Code::divergent_warp_operation,
                  "not every thread reaches every barrier, and " + obstacle.cause, obstacle.help);
    } else {
      file.warn(obstacle.token, Code::divergent_warp_operation,
                "the port is right only if every thread reaches every barrier, as " + obstacle.cause,
                obstacle.help);
    }
  }
}

void warn_of_gotos(const ir::Function& function, FileRewrite& file) {
  const size_t name = token_at(file.tokens, function.location);
  file.warn(
      name, Code::unsupported_construct,
      fmt::format(
          "a goto in '{}' may enter a loop in its middle, which Intel's CPU compiler can vectorise wrongly",
          file.tokens[name].text),
      "check the results, or write the loop without goto");
}

void report(const Diagnostic& hazard, Files& files) {
  const auto found = files.find(hazard.file);
  if (found == files.end()) return;
  FileRewrite& file = found->second;
  const size_t token = token_at(file.tokens, {nullptr, hazard.line, hazard.column});
  if (hazard.severity == Severity::error) {
    file.refuse(token, hazard.code, hazard.message, hazard.help);
  } else {
    file.warn(token, hazard.code, hazard.message, hazard.help);
  }
}

}  // namespace

void mend_text(Files& files, std::span<ir::Module> modules) {
  order_warps(files, modules);

  std::set<Place> with_gotos;
  std::map<Place, std::vector<const ir::Function*>> instances;
  std::vector<const ir::Module*> all;
  for (ir::Module& module : modules) {
    all.push_back(&module);
    for (ir::Function& function : module.functions) {
      if (!is_in(files, function.location)) continue;
      instances[place_of(function.location)].push_back(&function);
      if (ir::has_gotos(function)) with_gotos.insert(place_of(function.location));
      if (ir::may_be_irreducible(function)) warn_of_gotos(function, files.at(*function.location.file));
      ir::structure_gotos(module, function);
    }
  }

  Plan plan(all, Plan::Identity::place);
  std::set<Diagnostic> hazards;
  for (const ir::Module& module : modules)
    std::ranges::copy(find_hazards(module, plan), std::inserter(hazards, hazards.end()));
  for (const Diagnostic& hazard : hazards) report(hazard, files);
  // A lambda comes after the start of the function around it, and has to be mended first.
  for (const auto& [place, functions] : std::views::reverse(instances))
    mend_function(functions, with_gotos.contains(place), plan, files);
}

}  // namespace crosswarp::rewrite::convergence
