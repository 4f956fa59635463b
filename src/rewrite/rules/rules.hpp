#pragma once

#include <set>

#include "project/output/layout.hpp"
#include "rewrite/file_rewrite.hpp"

/// The rules that targets share. Each has a file of its name.
namespace crosswarp::rewrite {

void rewrite_names(FileRewrite& file);
void rewrite_pasted_names(FileRewrite& file);
void rewrite_includes(FileRewrite& file, const project::Layout& layout);
void report_hazards(FileRewrite& file);
/// The header defines the functions in that namespace.
void rewrite_shifts(FileRewrite& file, std::string_view space, const std::string& header);
/// Runs after the rules that put a call around a name. Another rule sees to the uses at `qualified`.
void qualify_standard_names(FileRewrite& file, const std::set<unsigned>& qualified = {});

// These move text, so they run after the rules that may edit it.
void rewrite_dialect(FileRewrite& file);
/// `disabled_arms` are the offsets of NVIDIA-only arms to pass over.
void rewrite_conditions(FileRewrite& file, const std::set<unsigned>& disabled_arms);
void rewrite_inline_ptx(FileRewrite& file);

/// Goes by the width of the edited text, so it runs after all the other rules.
void realign_wrapped_launches(FileRewrite& file);

/// Puts the includes and aliases that nvcc implied, or that the new code needs, at the top of the file.
/// `unit_needs` are those of all the files of the units whose main file this is, or null if it is none's.
void add_prelude(FileRewrite& file, const Needs* unit_needs);

}  // namespace crosswarp::rewrite
