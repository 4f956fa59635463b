// kernel<<<grid, block>>>(a, b)  ->  cw::parallel_for<kernel>(grid, block)(a, b), or another form of launch.h
#include <fmt/format.h>

#include <algorithm>

#include "rewrite/api_uses.hpp"
#include "rewrite/host/rules.hpp"
#include "rewrite/sycl/rules.hpp"

namespace crosswarp::rewrite::sycl {
namespace {

using Callee = frontend::sycl::KernelLaunch::Callee;

// For a launch that the AST lacks. A kernel that it lacks too uses warps if any such code does.
bool may_use_warps(const frontend::TokenFile& tokens, TokenRange kernel, const Summary& summary) {
  const auto is_among = [&](const NameSet& kernels) {
    return std::ranges::any_of(kernels, [&](std::string_view name) {
      size_t i = kernel.first;
      while (i < kernel.end && tokens[i] != name.substr(name.rfind(':') + 1)) ++i;
      return i < kernel.end;
    });
  };
  return is_among(summary.kernels) ? is_among(summary.warp_kernels)
                                   : summary.has_uncompiled_warps || !summary.warp_kernels.empty();
}

host::LaunchSpelling spell_launch(FileRewrite& file, unsigned chevrons, TokenRange kernel,
                                  const Summary& summary) {
  std::set<Callee> callees;
  bool uses_warps = false;
  const auto& launches = file.source.facts.sycl.launches;
  for (auto launch = launches.lower_bound({.offset = chevrons});
       launch != launches.end() && launch->offset == chevrons; ++launch) {
    callees.insert(launch->callee);
    uses_warps |= summary.warp_kernels.contains(launch->kernel);
  }
  if (callees.contains(Callee::pointer)) {
    if (callees.size() > 1) {
      file.refuse(file.tokens.index_at(chevrons), Code::unsupported_construct,
                  "this launch is given kernels by name in some places, and pointers to them in others",
                  "write one launch for each");
    }
    return {"cw::parallel_for(", ", "};
  }
  if (callees.empty()) uses_warps = may_use_warps(file.tokens, kernel, summary);
  const std::string function = uses_warps ? "cw::parallel_for_warps" : "cw::parallel_for";
  if (callees == std::set{Callee::function}) return {function + "<", ">("};
  return {function + "(CW_OVERLOADS(", "), "};
}

}  // namespace

void rewrite_launches(FileRewrite& file, const Summary& summary) {
  host::rewrite_launches(file, [&](unsigned chevrons, TokenRange kernel) {
    return spell_launch(file, chevrons, kernel, summary);
  });
  for (const unsigned name : file.source.facts.sycl.bytewise_parameters)
    file.edits.insert(file.tokens[file.tokens.index_at(name) - 1].end(), "&&");
}

void add_kernel_table(FileRewrite& file, const std::map<std::string, NameSet, std::less<>>& addresses,
                      const Summary& summary) {
  std::string table;
  for (const auto& [kernel, instances] : addresses) {
    if (!summary.addressed_kernels.contains(kernel)) continue;
    for (const std::string& address : instances) {
      // An instance for a lambda has no name, and so its address was not taken either.
      if (address.find("(lambda at") != std::string::npos) continue;
      table += fmt::format("CW_ADDRESSABLE{}({});\n", summary.warp_kernels.contains(kernel) ? "_WARPS" : "",
                           with_new_names(address, catalog::sycl));
    }
  }
  if (table.empty()) return;
  const std::string& text = file.tokens.text();
  file.edits.insert(text.size(), fmt::format("{}\n// The kernels that may be launched through pointers.\n{}",
                                             text.ends_with('\n') ? "" : "\n", table));
}

}  // namespace crosswarp::rewrite::sycl
