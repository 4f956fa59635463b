#include "migrate/guards.hpp"

#include "support/guard.hpp"

namespace crosswarp::migrate {
namespace {

bool is_stop(const Diagnostic& diagnostic) {
  return diagnostic.code == Code::limit_exceeded || diagnostic.code == Code::crashed ||
         diagnostic.code == Code::unreadable_file;
}

}  // namespace

void guard_rewrite(rewrite::FileRewrite& file, const std::function<void()>& rules) {
  const rewrite::Source source = file.source;
  const rewrite::Profile& profile = file.profile;
  const std::optional<Stop> stop = run_guarded([&] {
    allow_for_text(source.tokens.text().size());
    rules();
  });
  if (!stop) return;
  abandon(file, source, profile);
  file.mark(0, stop->code, stop->cause);
  file.diagnostics.emplace_back(stop->about(source.path)).target = profile.target.name;
}

void guard_emitter(const lower::Request& request, lower::Result& result, const std::function<void()>& emit) {
  const fs::path& source = request.units.front().source;
  const std::optional<Stop> stop = run_guarded([&] {
    std::error_code error;
    if (const size_t size = fs::file_size(source, error); !error) allow_for_text(size);
    emit();
  });
  if (!stop) return;
  std::vector<Diagnostic> diagnostics = std::move(result.diagnostics);
  diagnostics.push_back(stop->about(source));
  abandon(result);
  result.diagnostics = std::move(diagnostics);
  emit();
}

void mark_stopped_units(const Analysis& analysis, std::map<fs::path, rewrite::FileRewrite>& files) {
  for (const auto& [unit, facts] : analysis.units) {
    for (const Diagnostic& diagnostic : facts.diagnostics) {
      const auto file = files.find(unit.source);
      if (is_stop(diagnostic) && file != files.end())
        file->second.mark(0, diagnostic.code, diagnostic.message);
    }
  }
}

}  // namespace crosswarp::migrate
