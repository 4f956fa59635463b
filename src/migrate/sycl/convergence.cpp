#include "migrate/sycl/convergence.hpp"

#include <algorithm>

#include "migrate/guards.hpp"
#include "migrate/requests.hpp"

#include "support/text.hpp"

namespace crosswarp::migrate::sycl {
namespace {

using rewrite::FileRewrite;
using rewrite::convergence::Files;

bool is_barrier(const frontend::Token& token) {
  if (token.kind == frontend::TokenKind::string)
    return contains(token.text, "bar.") || contains(token.text, "barrier.");
  return token.text.starts_with("__syncthreads") || token.text.starts_with("__barrier") ||
         token == "cooperative_groups";
}

bool needs_analysis(const frontend::Token& token) {
  return is_barrier(token) || token == "volatile" || token == "goto" || token.text.starts_with("atomicCAS") ||
         token.text.starts_with("atomicExch");
}

/// The first file of the request, and the token in it, that passes the test.
std::pair<FileRewrite*, size_t> find_token(const Analysis& analysis, const lower::Request& request,
                                           Files& files, bool (*test)(const frontend::Token&)) {
  for (const project::Unit& unit : request.units) {
    for (const auto& [path, facts] : analysis.units.at(unit).files) {
      const auto file = files.find(path);
      for (size_t i = 0; file != files.end() && i < file->second.tokens.size(); ++i) {
        if (test(file->second.tokens[i]) && file->second.source.is_compiled(i)) return {&file->second, i};
      }
    }
  }
  return {};
}

}  // namespace

std::vector<lower::Task> Convergence::plan(const std::map<fs::path, std::set<unsigned>>& disabled_arms) {
  requests_ = make_requests(group_units(analysis_), analysis_, files_, disabled_arms);
  std::erase_if(requests_, [&](const lower::Request& request) {
    return find_token(analysis_, request, files_, needs_analysis).first == nullptr;
  });
  results_.resize(requests_.size());
  std::vector<lower::Task> tasks;
  tasks.reserve(requests_.size());
  for (size_t i = 0; i < requests_.size(); ++i)
    tasks.push_back({&requests_[i], [this, i](lower::Result result) { results_[i] = std::move(result); }});
  return tasks;
}

void Convergence::mend() {
  std::vector<ir::Module> modules;
  for (size_t i = 0; i < requests_.size(); ++i) {
    modules.push_back(std::move(results_[i].module));
    const auto fault = std::ranges::find(results_[i].diagnostics, Severity::error, &Diagnostic::severity);
    const auto [file, token] = find_token(analysis_, requests_[i], files_, is_barrier);
    if (fault == results_[i].diagnostics.end() || file == nullptr) continue;
    file->warn(token, Code::divergent_warp_operation,
               "not all kernels here could be checked for threads that miss a barrier: " + fault->message,
               "see that no thread returns before a barrier, or skips one");
  }
  guard_mending(std::move(modules), files_,
                [&](std::span<ir::Module> group) { rewrite::convergence::mend_text(files_, group); });
}

void mend_convergence(const Analysis& analysis, Files& files,
                      const std::map<fs::path, std::set<unsigned>>& disabled_arms, unsigned jobs) {
  Convergence convergence(analysis, files);
  lower::lower_together(convergence.plan(disabled_arms), jobs);
  convergence.mend();
}

}  // namespace crosswarp::migrate::sycl
