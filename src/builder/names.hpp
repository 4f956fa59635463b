#pragma once

#include <string>
#include <string_view>
#include <vector>

/// Each throws NameError for a name that cannot be printed.
namespace crosswarp::builder {

/// A kernel has its name in every language, so none may reserve it.
void check_kernel_name(std::string_view name);
/// A printer renames a variable that has a keyword's name.
std::string checked_variable_name(std::string_view name);
void check_parameter_names(const std::vector<std::string>& names);

}  // namespace crosswarp::builder
