#pragma once

#include <string>
#include <string_view>

#include "ir/expression.hpp"

/// The names that CUDA and HIP have.
namespace crosswarp::emit::cuda {

std::string number_name(const ir::Type& type);

/// The function for a call of an intrinsic. Throws std::invalid_argument for one that the builder never
/// makes.
std::string spelling_of(const ir::Expr& call);

/// A keyword, a type, a macro, or a function that printed code calls.
bool is_keyword(std::string_view name);
/// One of C's or CUDA's, which a kernel with C's linkage would collide with.
bool is_library_function(std::string_view name);

}  // namespace crosswarp::emit::cuda
