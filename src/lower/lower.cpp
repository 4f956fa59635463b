#include "lower/lower.hpp"

#include <algorithm>

#include "frontend/arguments.hpp"
#include "frontend/clang/compiler.hpp"
#include "frontend/clang/limits.hpp"
#include "ir/validate.hpp"
#include "lower/clang/unit.hpp"
#include "lower/finish/finish.hpp"
#include "support/files.hpp"
#include "support/guard.hpp"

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

/// Returns the errors that kept the unit from being visited.
std::vector<Diagnostic> visit_side(const Request& request, size_t number, frontend::Side side,
                                   Program& program, const std::function<void(Unit&)>& visit) {
  const project::Unit& unit = request.units[number];
  frontend::UnitFacts facts;
  frontend::ErrorCollector errors;
  const auto visit_ast = [&](clang::ASTContext& context, frontend::Recorder& recorder) {
    // Code that Clang gave up on is missing from the AST, and a function without it would be silently wrong.
    if (!errors.errors.empty() || recorder.whole_unit.is_in_nvcc_dialect) return;
    Unit lowering(context, recorder, program, number, request.units.size() > 1);
    visit(lowering);
  };
  frontend::compile({unit, side, arguments_with_library(unit, side, request.library_headers),
                     request.substitutes, visit_ast},
                    errors, facts);
  if (!facts.type_checked && facts.diagnostics.empty()) {
    facts.diagnostics.push_back(
        {.code = Code::unchecked_code,
         .message = "the kernels of this file cannot be translated, since not all of it is understood",
         .help = "see the other diagnostics"});
  }
  frontend::report_errors(unit, errors, facts);
  return facts.diagnostics;
}

void lower_device_side(const Request& request, size_t number, Program& program, Result& result) {
  const project::Unit& unit = request.units[number];
  if (unit.language != project::Language::cuda || request.host_only.contains(number)) return;
  program.module.is_fast_math =
      unit.flags.fast_math && (program.module.is_fast_math || program.functions.empty());
  program.module.may_fuse &= unit.flags.fused_multiply_add;
  const std::vector<Diagnostic> errors =
      visit_side(request, number, frontend::Side::device, program, [&](Unit& lowering) {
        result.host_views[number] = view_from_host(lowering.context, lowering.lower_device_side());
      });
  result.diagnostics.insert(result.diagnostics.end(), errors.begin(), errors.end());
}

bool has_thread_streams(const project::CompileFlags& flags) {
  return flags.per_thread_stream || std::ranges::any_of(flags.defines, [](const std::string& define) {
           return define.starts_with("CUDA_API_PER_THREAD_DEFAULT_STREAM");
         });
}

void lower_host_sides(const Request& request, Program& program) {
  const auto give_up = [&](const project::Unit& unit, const char* reason) {
    program.host_obstacle = {.file = unit.source, .code = Code::unsupported_construct, .message = reason};
  };
  for (const project::Unit& unit : request.units) {
    if (unit.language == project::Language::c) give_up(unit, "it has a source in C");
    if (has_thread_streams(unit.flags)) give_up(unit, "each of its threads has a default stream of its own");
  }
  for (size_t number = 0; number < request.units.size() && !program.host_obstacle; ++number) {
    const std::vector<Diagnostic> errors =
        visit_side(request, number, frontend::Side::host, program, &Unit::lower_host_side);
    if (!errors.empty()) program.host_obstacle = errors.front();
    if (number + 1 < request.units.size()) discard_host_early(program);
  }
  if (program.main == nullptr && !program.host_obstacle) give_up(request.units.front(), "it has no main");
}

void finish(Program& program, Result& result) {
  define_dispatchers(program);
  discard_faulty_host(program);
  for (Diagnostic& fault : discard_faulty_kernels(program, result.discarded))
    result.diagnostics.push_back(std::move(fault));
  discard_unused(program, result.discarded);
  place_shared_variables(program.module);
  // Each of these can open the way for the others.
  for (int round = 0; round < 2; ++round) {
    inline_wrappers(program.module);
    pass_by_value(program);
  }
  tidy_temporaries(program);
  drop_unused_objects(program);
  tidy_temporaries(program);
  inline_wrappers(program.module);
  outline_checking_macros(program.module);
  discard_unused(program, result.discarded);
  distinguish_names(program);
  result.main = program.main;
  result.host_obstacle = program.host_obstacle;
  result.module = std::move(program.module);
}

Result lower_once(const Request& request) {
  Result result;
  Program program;
  program.kernel_pointer = request.kernel_pointer;
  result.host_views.resize(request.units.size());
  for (size_t number = 0; number < request.units.size(); ++number)
    lower_device_side(request, number, program, result);
  if (request.includes_host) lower_host_sides(request, program);
  finish(program, result);
  for (const auto& [location, message] : ir::validate(result.module)) {
    result.diagnostics.push_back({location.file ? *location.file : "", location.line, location.column,
                                  Code::invalid_ir, Severity::error,
                                  "this code was translated wrongly: " + message,
                                  "write it in another way; it is a fault in crosswarp"});
  }
  for (Diagnostic& diagnostic : result.diagnostics) {
    if (diagnostic.file.empty()) diagnostic.file = request.units.front().source;
  }
  return result;
}

Result lower_unguarded(const Request& request) {
  Result result = lower_once(request);
  if (std::ranges::count(result.diagnostics, Code::unsupported_api, &Diagnostic::code) == 0) return result;
  // A name that `##` makes is in no file's tokens, so its header may not have been asked for.
  Request with_all = request;
  with_all.library_headers.insert("portable/lowering/everything.h");
  return lower_once(with_all);
}

}  // namespace

Result lower(const Request& request) {
  if (request.units.empty()) return {};
  Result result;
  const auto work = [&] { result = lower_unguarded(request); };
  if (std::optional<Diagnostic> error = frontend::run_clang_guarded(request.units.front().source, work)) {
    abandon(result);
    result.diagnostics.push_back(std::move(*error));
  }
  return result;
}

}  // namespace crosswarp::lower
