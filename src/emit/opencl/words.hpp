#pragma once

#include <string>
#include <string_view>

#include "ir/expression.hpp"

/// The names that OpenCL C has.
namespace crosswarp::emit::opencl {

std::string number_name(const ir::Type& type);

struct Spelling {
  std::string name;
  std::string_view header;  ///< In `runtime/opencl/kernel`. Empty for a built-in function.
};

Spelling spelling_of(ir::Intrinsic intrinsic);

/// A keyword, a type, a macro, or a function that printed code calls under a name that is no intrinsic's.
bool is_keyword(std::string_view name);
bool is_built_in_function(std::string_view name);

/// Whether OpenCL has a macro with the literal's name, type and value.
bool is_predefined_constant(const ir::Expr& literal);

}  // namespace crosswarp::emit::opencl
