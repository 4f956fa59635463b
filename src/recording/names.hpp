#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace crosswarp::recording {

/// The name of a kernel or a variable, as any platform spells it.
struct Name {
  std::string full;                     ///< With its scope and template arguments.
  std::string base;                     ///< Without them.
  std::vector<std::string> parameters;  ///< Their types, if the name was mangled.
};

Name parse_name(std::string_view recorded);

/// Splits at the commas that are outside all brackets.
std::vector<std::string> split_parameters(std::string_view list);

/// OpenCL and Rust join a name with its scope and template arguments, and SYCL does not always know it.
bool may_be_same(const Name& first, const Name& second);

/// Whether it is Thrust's or CUB's, whose counterparts on other platforms launch other kernels.
bool is_library_kernel(const Name& name);

}  // namespace crosswarp::recording
