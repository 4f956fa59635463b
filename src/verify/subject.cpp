#include "verify/subject.hpp"

#include <algorithm>

#include "verify/patterns.hpp"

namespace crosswarp::verify {
namespace {

// Adds the artifact after all that it needs.
void add_linked(const project::Build& build, size_t index, std::set<size_t>& seen,
                std::vector<const project::Artifact*>& artifacts) {
  if (!seen.insert(index).second) return;
  for (const size_t library : build.artifacts[index].dependencies)
    add_linked(build, library, seen, artifacts);
  artifacts.push_back(&build.artifacts[index]);
}

std::vector<frontend::Span> device_code(const frontend::DeviceFacts& facts) {
  std::vector<frontend::Span> spans;
  spans.reserve(facts.kernels.size() + facts.declarations.size() + facts.lambdas.size());
  for (const frontend::KernelBody& kernel : facts.kernels) spans.push_back(kernel.text);
  for (const frontend::DeviceDeclaration& declaration : facts.declarations) spans.push_back(declaration.text);
  for (const frontend::ExtendedLambda& lambda : facts.lambdas) spans.push_back(lambda.text);
  return spans;
}

}  // namespace

std::vector<Subject> subjects_of(const migrate::Analysis& analysis) {
  std::vector<Subject> subjects;
  for (size_t i = 0; i < analysis.build.artifacts.size(); ++i) {
    const project::Artifact& program = analysis.build.artifacts[i];
    if (program.kind != project::ArtifactKind::program || program.units.empty()) continue;
    Subject subject{program.name, program.folder};
    std::set<size_t> seen;
    add_linked(analysis.build, i, seen, subject.artifacts);
    std::ranges::reverse(subject.artifacts);
    for (const project::Artifact* artifact : subject.artifacts) {
      for (const project::Unit& unit : artifact->units) subject.files.merge(analysis.files_of(unit));
    }
    subjects.push_back(std::move(subject));
  }
  return subjects;
}

// Any string in device code counts as a format, since printf is often behind a macro.
std::vector<std::string> kernel_line_patterns(const migrate::Analysis& analysis, const Subject& subject) {
  std::set<std::string> patterns;
  for (const fs::path& path : subject.files) {
    const migrate::SourceFile& file = analysis.sources.at(path);
    const frontend::TokenFile& tokens = *file.tokens;
    for (const frontend::Span& span : device_code(file.facts.device)) {
      for (size_t i = tokens.index_at(span.begin); i < tokens.size() && span.contains(tokens[i].offset);
           ++i) {
        std::string format;
        for (; tokens[i].kind == frontend::TokenKind::string; ++i) format += tokens.string_value(i);
        for (std::string& pattern : patterns_for_format(format)) patterns.insert(std::move(pattern));
      }
    }
  }
  return {patterns.begin(), patterns.end()};
}

}  // namespace crosswarp::verify
