#include "lower/lower.hpp"

#include <algorithm>

#include "frontend/arguments.hpp"
#include "frontend/clang/compiler.hpp"
#include "ir/validate.hpp"
#include "lower/clang/unit.hpp"
#include "lower/finish/finish.hpp"
#include "support/files.hpp"

namespace crosswarp::lower {
namespace {

std::vector<std::string> arguments_with_library(const project::Unit& unit,
                                                const std::set<std::string>& headers) {
  std::vector<std::string> arguments = frontend::clang_arguments(unit, frontend::Side::device);
  const fs::path runtime = resource_folder("runtime");
  // The library comes straight after CUDA's declarations, and its own versions of their headers before them.
  std::vector<std::string> added = {"-DCW_LOWERING", "-isystem" + (runtime / "portable/lowering").string(),
                                    "-idirafter" + runtime.string(), "-include",
                                    "portable/lowering/implied.h"};
  for (const std::string& header : headers) added.insert(added.end(), {"-include", header});
  const auto implied = std::ranges::find(arguments, "-include");
  arguments.insert(implied + 2, added.begin(), added.end());
  return arguments;
}

void lower_unit(const Request& request, const project::Unit& unit, Program& program, Result& result) {
  const size_t number = result.host_views.size();
  HostView& view = result.host_views.emplace_back();
  if (unit.language != project::Language::cuda) return;
  program.module.is_fast_math =
      unit.flags.fast_math && (program.module.is_fast_math || program.functions.empty());
  program.module.may_fuse &= unit.flags.fused_multiply_add;

  frontend::UnitFacts facts;
  frontend::ErrorCollector errors;
  const auto visit = [&](clang::ASTContext& context, frontend::Recorder& recorder) {
    // Code that Clang gave up on is missing from the AST, and a kernel without it would be silently wrong.
    if (!errors.errors.empty() || recorder.whole_unit.is_in_nvcc_dialect) return;
    view = view_from_host(context, Unit(context, recorder, program, number, request.units.size() > 1).run());
  };
  frontend::compile({unit, frontend::Side::device, arguments_with_library(unit, request.library_headers),
                     request.substitutes, visit},
                    errors, facts);
  if (!facts.type_checked && facts.diagnostics.empty()) {
    facts.diagnostics.push_back(
        {.code = Code::unchecked_code,
         .message = "the kernels of this file cannot be translated, since not all of it is understood",
         .help = "see the other diagnostics"});
  }
  frontend::report_errors(unit, errors, facts);
  result.diagnostics.insert(result.diagnostics.end(), facts.diagnostics.begin(), facts.diagnostics.end());
}

void finish(Program& program, Result& result) {
  define_dispatchers(program);
  for (Diagnostic& fault : discard_faulty_kernels(program, result.discarded))
    result.diagnostics.push_back(std::move(fault));
  discard_unused(program.module, result.discarded);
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
  discard_unused(program.module, result.discarded);
  distinguish_names(program);
  result.module = std::move(program.module);
}

}  // namespace

Result lower(const Request& request) {
  Result result;
  Program program;
  for (const project::Unit& unit : request.units) lower_unit(request, unit, program, result);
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

}  // namespace crosswarp::lower
