#pragma once

#include <string>
#include <string_view>

#include "project/build_model.hpp"

namespace crosswarp::project::importer {

/// Adds NAME or NAME=VALUE, in place of an earlier definition of the name.
void define(CompileFlags& flags, std::string_view definition);
void undefine(CompileFlags& flags, std::string_view name);

/// Adds each architecture that the text names: "sm_86", "arch=compute_70,code=sm_70", "cc80".
void add_architectures(CompileFlags& flags, std::string_view text);

/// Sets the standard, unless it is another language's. C++ dialects are all spelled "c++NN".
void set_standard(CompileFlags& flags, Language language, std::string_view standard);

/// Whether a host compiler's option changes what code means, and Clang takes it as it is.
bool is_meaningful_host_option(std::string_view option);

/// Puts the user's own flags on top of those of the build.
void apply_user_flags(Unit& unit, const CompileFlags& user);

}  // namespace crosswarp::project::importer
