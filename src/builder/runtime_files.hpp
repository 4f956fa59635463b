#pragma once

#include <filesystem>
#include <string>
#include <string_view>

/// The files of `runtime/` that printed kernels need. They are compiled into the library.
namespace crosswarp::builder {

/// The path is under `runtime/`.
std::string_view runtime_file(std::string_view path);

/// The text, with each header in place of the first line that includes it. "crosswarp/NAME" is NAME in
/// `folder`.
std::string with_headers(std::string_view text, std::string_view folder);

/// Throws BuildError, or NameError for a name that Cargo does not take.
void write_cargo_package(const std::filesystem::path& folder, std::string_view name,
                         std::string_view crate_root);

}  // namespace crosswarp::builder
