#include "migrate/sycl/convergence.hpp"

#include <algorithm>

#include "migrate/guards.hpp"
#include "migrate/requests.hpp"
#include "support/parallel.hpp"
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

void mend_convergence(const Analysis& analysis, Files& files,
                      const std::map<fs::path, std::set<unsigned>>& disabled_arms, unsigned jobs) {
  std::vector<lower::Request> requests = make_requests(group_units(analysis), analysis, files, disabled_arms);
  std::erase_if(requests, [&](const lower::Request& request) {
    return find_token(analysis, request, files, needs_analysis).first == nullptr;
  });
  std::vector<lower::Result> results(requests.size());
  parallel_for(requests.size(), jobs, [&](size_t i) { results[i] = lower::lower(requests[i]); });

  std::vector<ir::Module> modules;
  for (size_t i = 0; i < requests.size(); ++i) {
    modules.push_back(std::move(results[i].module));
    const auto fault = std::ranges::find(results[i].diagnostics, Severity::error, &Diagnostic::severity);
    const auto [file, token] = find_token(analysis, requests[i], files, is_barrier);
    if (fault == results[i].diagnostics.end() || file == nullptr) continue;
    file->warn(token, Code::divergent_warp_operation,
               "not all kernels here could be checked for threads that miss a barrier: " + fault->message,
               "see that no thread returns before a barrier, or skips one");
  }
  guard_mending(std::move(modules), files,
                [&](std::span<ir::Module> group) { rewrite::convergence::mend_text(files, group); });
}

}  // namespace crosswarp::migrate::sycl
