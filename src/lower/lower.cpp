#include "lower/lower.hpp"

#include <algorithm>
#include <deque>
#include <utility>

#include "frontend/arguments.hpp"
#include "frontend/clang/compiler.hpp"
#include "frontend/clang/limits.hpp"
#include "lower/clang/sides.hpp"
#include "lower/steps.hpp"
#include "support/disjoint_sets.hpp"
#include "support/files.hpp"
#include "support/guard.hpp"
#include "support/parallel.hpp"

namespace crosswarp::lower {
namespace {

frontend::CommandLine arguments_with_library(const project::Unit& unit, frontend::Side side,
                                             const std::set<std::string>& headers) {
  auto [shared, own] = frontend::command_line(unit, side);
  // A port must not depend on where its input lay.
  shared.emplace_back("-D__FILE__=__FILE_NAME__");
  std::vector<std::string> first = {"-fmacro-prefix-map=" + (unit.source.parent_path() / "").string() + "="};
  if (unit.language == project::Language::cuda) {
    const fs::path runtime = resource_folder("runtime");
    // The library comes straight after CUDA's declarations, and its own versions of their headers before
    // them.
    shared.insert(shared.begin() + 1, "-isystem" + (runtime / "portable/lowering").string());
    shared.insert(shared.end(), {"-DCW_LOWERING", "-idirafter" + runtime.string(), "-include",
                                 "portable/lowering/implied.h"});
    for (const std::string& header : headers) first.insert(first.end(), {"-include", header});
  }
  own.insert(own.begin(), first.begin(), first.end());
  return {std::move(shared), std::move(own)};
}

/// Takes every request that waits for this parse past it.
void run_parse(const Parse& parse, std::deque<Steps>& all) {
  const auto advance_all = [&](const Parse& wanted, const auto& step) {
    for (Steps& steps : all) {
      if (steps.next() == wanted) step(steps);
    }
  };
  frontend::UnitFacts facts;
  frontend::ErrorCollector errors;
  bool has_advanced = false;
  const auto visit = [&](clang::ASTContext& context, frontend::Recorder& recorder) {
    // Code that Clang gave up on is missing from the AST, and a function without it would be silently wrong.
    if (!errors.errors.empty() || recorder.whole_unit.is_in_nvcc_dialect) return;
    has_advanced = facts.type_checked && facts.diagnostics.empty();
    const auto step = [&](Steps& steps) {
      steps.visit(context, recorder);
      if (has_advanced) steps.advance({});
    };
    advance_all(parse, step);
    const Parse for_host = {parse.unit, parse.additions, frontend::Side::host};
    if (has_advanced && parse != for_host && std::ranges::count(all, for_host, &Steps::next) > 0 &&
        serves_host_too(parse.unit.flags, context, recorder))
      advance_all(for_host, step);
  };
  const bool skips_host_bodies = std::ranges::none_of(
      all, [&](const Steps& steps) { return steps.next() == parse && steps.next_needs_host_bodies(); });
  frontend::compile({parse.unit, parse.side,
                     arguments_with_library(parse.unit, parse.side, parse.additions.library_headers),
                     parse.additions.substitutes, visit, skips_host_bodies},
                    errors, facts);
  if (has_advanced) return;
  if (!facts.type_checked && facts.diagnostics.empty()) {
    facts.diagnostics.push_back(
        {.code = Code::unchecked_code,
         .message = "the kernels of this file cannot be translated, since not all of it is understood",
         .help = "see the other diagnostics"});
  }
  frontend::report_errors(parse.unit, errors, facts);
  advance_all(parse, [&](Steps& steps) { steps.advance(facts.diagnostics); });
}

using Requests = std::vector<const Request*>;

// A request of many units sets the order, and those of one unit fall in with it.
std::vector<Result> lower_once(const Requests& requests) {
  std::deque<Steps> all;
  std::multimap<size_t, Steps*, std::greater<>> longest_first;
  for (const Request* request : requests)
    longest_first.emplace(request->units.size(), &all.emplace_back(*request));
  for (const auto& [length, steps] : longest_first) {
    while (const std::optional<Parse> parse = steps->next()) run_parse(*parse, all);
  }
  std::vector<Result> results;
  results.reserve(all.size());
  for (Steps& steps : all) results.push_back(steps.finish());
  return results;
}

/// The request with less left out, if that may be why it failed.
std::optional<Request> fuller_request(Request request, const Result& result) {
  // A name that `##` makes is in no file's tokens, so its header may not have been asked for.
  const bool lacked_header =
      std::ranges::count(result.diagnostics, Code::unsupported_api, &Diagnostic::code) > 0 &&
      request.library_headers.insert("portable/lowering/everything.h").second;
  // Device code may reach a host function, through a pointer or a function for both sides.
  const bool lacked_bodies = !std::exchange(request.host_apart, {}).empty();
  return lacked_header || lacked_bodies ? std::optional(std::move(request)) : std::nullopt;
}

std::vector<Result> lower_unguarded(const Requests& requests) {
  std::vector<Result> results = lower_once(requests);
  std::map<size_t, Request> retried;
  Requests again;
  for (size_t i = 0; i < results.size(); ++i) {
    if (std::ranges::count(results[i].diagnostics, Severity::error, &Diagnostic::severity) == 0) continue;
    if (std::optional<Request> fuller = fuller_request(*requests[i], results[i]))
      again.push_back(&(retried[i] = std::move(*fuller)));
  }
  if (again.empty()) return results;
  auto place = retried.begin();
  for (Result& result : lower_unguarded(again)) results[(place++)->first] = std::move(result);
  return results;
}

std::vector<Result> lower_guarded(const Requests& requests) {
  std::vector<Result> results;
  std::optional<Diagnostic> error = frontend::run_clang_guarded(requests.front()->units.front().source,
                                                                [&] { results = lower_unguarded(requests); });
  if (!error) return results;
  abandon(results);
  if (requests.size() == 1) {
    results.emplace_back().diagnostics.push_back(std::move(*error));
    return results;
  }
  // Not all of them need reach the cause.
  for (const Request* request : requests) results.push_back(lower(*request));
  return results;
}

}  // namespace

Result lower(const Request& request) {
  return request.units.empty() ? Result() : std::move(lower_guarded({&request}).front());
}

void lower_together(const std::vector<Task>& tasks, unsigned jobs) {
  DisjointSets sharing(tasks.size());
  std::map<project::Unit, size_t> first_task;
  for (size_t i = 0; i < tasks.size(); ++i) {
    for (const project::Unit& unit : tasks[i].request->units)
      sharing.join(i, first_task.try_emplace(unit, i).first->second);
  }
  const std::vector<std::vector<size_t>> groups = sharing.sets();
  share_threads(jobs, [&] {
    parallel_for(groups.size(), jobs, [&](size_t number) {
      const std::vector<size_t>& group = groups[number];
      Requests requests;
      for (const size_t i : group) requests.push_back(tasks[i].request);
      std::vector<Result> results =
          requests.front()->units.empty() ? std::vector<Result>(1) : lower_guarded(requests);
      parallel_for(group.size(), jobs, [&](size_t i) { tasks[group[i]].take(std::move(results[i])); });
    });
  });
}

}  // namespace crosswarp::lower
