#include "builder/names.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "builder/recorder.hpp"
#include "emit/cuda/words.hpp"
#include "emit/opencl/words.hpp"
#include "emit/rust/names.hpp"

namespace crosswarp::builder {
namespace {

bool is_capital(char one) { return one >= 'A' && one <= 'Z'; }
bool is_digit(char one) { return one >= '0' && one <= '9'; }
bool is_word_character(char one) {
  return is_capital(one) || is_digit(one) || (one >= 'a' && one <= 'z') || one == '_';
}

bool is_renamed_in_rust(std::string_view name) {
  ir::Module module;
  const ir::Function& kernel =
      module.functions.emplace_back(ir::Function{.name = std::string(name), .is_kernel = true});
  return emit::rust::Names(module, {}).of(&kernel) != name;
}

const char* language_that_reserves(std::string_view name) {
  if (emit::cuda::is_keyword(name) || emit::cuda::is_library_function(name)) return "CUDA and HIP";
  if (emit::opencl::is_keyword(name) || emit::opencl::is_built_in_function(name)) return "OpenCL C";
  return is_renamed_in_rust(name) ? "Rust" : nullptr;
}

}  // namespace

std::string checked_variable_name(std::string_view name) {
  if (name.empty() || is_digit(name[0]) || !std::ranges::all_of(name, is_word_character))
    fail<ir::NameError>(
        fmt::format("'{}' is no identifier: use letters, then digits and underscores too", name));
  if (name[0] == '_' && (name.size() == 1 || name[1] == '_' || is_capital(name[1])))
    fail<ir::NameError>(fmt::format("compilers keep names such as '{}' for themselves", name));
  if (name.starts_with("cw_") || name.starts_with("CW_"))
    fail<ir::NameError>(fmt::format("'{}' starts as the names of crosswarp's own functions do", name));
  if (name == "PROGRAM") fail<ir::NameError>("'PROGRAM' names the table of kernels in Rust");
  return std::string(name);
}

void check_kernel_name(std::string_view name) {
  if (const char* language = language_that_reserves(checked_variable_name(name)))
    fail<ir::NameError>(fmt::format("that name is taken in {0}; try '{1}_kernel'", language, name));
}

void check_parameter_names(const std::vector<std::string>& names) {
  for (const std::string& name : names) {
    if (std::ranges::count(names, checked_variable_name(name)) > 1)
      fail<ir::NameError>(fmt::format("two parameters are named '{}'", name));
  }
}

}  // namespace crosswarp::builder
