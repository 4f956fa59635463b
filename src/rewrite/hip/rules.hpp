#pragma once

#include "rewrite/rules/rules.hpp"

/// The rules that turn CUDA text into HIP text, beyond the shared ones. Each has a file of its name.
namespace crosswarp::rewrite::hip {

extern const Profile profile;

/// Runs every rule but the prelude. `disabled_arms` are the offsets of NVIDIA-only arms to pass over.
void rewrite_file(FileRewrite& file, const project::Layout& layout, const std::set<unsigned>& disabled_arms);

void rewrite_launches(FileRewrite& file);
void rewrite_vectors(FileRewrite& file);
void rewrite_conversions(FileRewrite& file);
void rewrite_overloads(FileRewrite& file);
void rewrite_variables(FileRewrite& file);
void report_types(FileRewrite& file);

}  // namespace crosswarp::rewrite::hip
