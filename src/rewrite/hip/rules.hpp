#pragma once

#include <set>

#include "project/output/layout.hpp"
#include "rewrite/file_rewrite.hpp"

/// The rules that turn CUDA text into HIP text. Each has a file of its name.
namespace crosswarp::rewrite::hip {

/// Runs every rule but the prelude. `disabled_arms` are the offsets of NVIDIA-only arms to pass over.
void rewrite_file(FileRewrite& file, const project::Layout& layout, const std::set<unsigned>& disabled_arms);

/// Puts the includes and aliases that nvcc implied, or that the new code needs, at the top of the file.
/// `unit_needs` are those of all the files of the units whose main file this is, or null if it is none's.
void add_prelude(FileRewrite& file, const Needs* unit_needs);

void rewrite_names(FileRewrite& file);
void rewrite_pasted_names(FileRewrite& file);
void rewrite_includes(FileRewrite& file, const project::Layout& layout);
void rewrite_conditions(FileRewrite& file, const std::set<unsigned>& disabled_arms);
void rewrite_launches(FileRewrite& file);
void rewrite_vectors(FileRewrite& file);
void rewrite_conversions(FileRewrite& file);
void rewrite_overloads(FileRewrite& file);
void rewrite_dialect(FileRewrite& file);
void rewrite_inline_ptx(FileRewrite& file);
void report_hazards(FileRewrite& file);

}  // namespace crosswarp::rewrite::hip
