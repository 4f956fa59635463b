#pragma once

#include <set>

#include "project/output/layout.hpp"
#include "rewrite/file_rewrite.hpp"
#include "rewrite/sycl/bodies.hpp"
#include "rewrite/sycl/summary.hpp"

/// The rules of the SYCL target. Each has a file of its name.
namespace crosswarp::rewrite::sycl {

extern const Profile profile;

/// Runs all the rules, these and the shared ones.
void rewrite_file(FileRewrite& file, const Summary& summary, const project::Layout& layout,
                  const std::set<unsigned>& disabled_arms);

void rewrite_work_items(FileRewrite& file, Bodies& bodies, const Summary& summary);
void rewrite_variables(FileRewrite& file, Bodies& bodies, const Summary& summary);
void rewrite_library_calls(FileRewrite& file, const Bodies& bodies);
void rewrite_collisions(FileRewrite& file, const Summary& summary);
void rewrite_conversions(FileRewrite& file, const Summary& summary);
void rewrite_launches(FileRewrite& file, const Summary& summary);
void rewrite_linkage(FileRewrite& file, const Summary& summary);
void report_obstacles(FileRewrite& file, const Summary& summary);
/// Moves text, so it runs after the rules that may edit it.
void rewrite_shared_memory(FileRewrite& file, const Summary& summary);

/// Adds to `macros` those of the file that stand for `__shared__`, or for one that is already there.
void find_shared_macros(const frontend::TokenFile& tokens, NameSet& macros);

/// Starts a unit's main file with the runtime's headers, if they need shielding from a `-D` of its build.
void hide_defines(FileRewrite& file, const std::vector<std::string>& defines, const Needs& unit_needs);

/// Ends a unit's main file with the kernels that it defines and that may be launched through a pointer.
void add_kernel_table(FileRewrite& file, const std::map<std::string, NameSet, std::less<>>& addresses,
                      const Summary& summary);

}  // namespace crosswarp::rewrite::sycl
