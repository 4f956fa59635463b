#include "frontend/clang/compiler.hpp"

#include <algorithm>

#include "frontend/clang/action.hpp"
#include "frontend/clang/file_system.hpp"
#include "frontend/clang/preprocessor.hpp"
#include "frontend/clang/setup.hpp"

namespace crosswarp::frontend {
namespace {

constexpr size_t most_errors = 20;

/// Returns whether the unit tests `__CUDA_ARCH__`, or nothing if the headers could have changed its meaning.
std::optional<bool> compile_over(const precompiled::Headers* headers, const Compilation& compilation,
                                 ErrorCollector& errors, UnitFacts& facts) {
  const std::unique_ptr<clang::CompilerInstance> compiler =
      make_compiler(compilation.arguments, source_file_system(compilation.substitutes), errors, headers);
  if (!compiler) return std::nullopt;
  compiler->getFrontendOpts().SkipFunctionBodies = compilation.skips_host_bodies;
  Recorder recorder(facts, compiler->getSourceManager(), compilation.side);
  const bool is_cuda = compilation.unit.language == project::Language::cuda;
  recorder.whole_unit.compiled_as_cuda = recorder.whole_unit.sees_cuda = is_cuda;
  recorder.whole_unit.compiled_as_host = !is_cuda;
  errors.recorder = &recorder;
  const bool is_visited = run_parse(
      *compiler, headers,
      [&](clang::Preprocessor& preprocessor) { watch_preprocessor(preprocessor, recorder); },
      [&](clang::ASTContext& context) { compilation.visit(context, recorder); });
  errors.recorder = nullptr;
  if (headers != nullptr && !is_visited) return std::nullopt;
  recorder.finish();
  if (recorder.whole_unit.is_in_nvcc_dialect) facts.type_checked = false;
  return is_cuda && recorder.tests_architecture;
}

}  // namespace

bool compile(const Compilation& compilation, ErrorCollector& errors, UnitFacts& facts) {
  const Substitutes none;
  if (const auto headers = headers_for(compilation.arguments, source_file_system(none))) {
    UnitFacts earlier = facts;
    ErrorCollector discarded;
    if (const std::optional<bool> result = compile_over(headers.get(), compilation, discarded, facts))
      return *result;
    facts = std::move(earlier);
  }
  return compile_over(nullptr, compilation, errors, facts).value_or(false);
}

void report_errors(const project::Unit& unit, ErrorCollector& collector, UnitFacts& facts) {
  // Without a header's declarations, or past code that Clang gave up on, errors follow that are not the
  // user's.
  if (facts.type_checked) {
    collector.errors.resize(std::min(collector.errors.size(), most_errors));
    facts.diagnostics.insert(facts.diagnostics.end(), collector.errors.begin(), collector.errors.end());
  }
  for (Diagnostic& diagnostic : facts.diagnostics) {
    if (diagnostic.file.empty()) diagnostic.file = unit.source;
    if (diagnostic.help.empty())
      diagnostic.help = "correct the source, or pass the -I and -D flags that its build uses";
  }
}

}  // namespace crosswarp::frontend
