#pragma once

#include <deque>

#include "emit/rust/rust.hpp"
#include "migrate/stubs/porter.hpp"

namespace crosswarp::migrate::rust {

/// A Cargo package: a program with the libraries that it links, or a library that nothing links. Paths start
/// from the port's root.
struct Package : stubs::Lowering {
  enum class Kind : std::uint8_t { program, library, headers };

  Kind kind = Kind::program;
  size_t artifact = 0;  ///< Its number in the project.
  std::string name;     ///< Also that of its binary.
  std::string crate;    ///< That of its library.
  fs::path folder;
  std::set<std::string> libraries;  ///< The system's.

  std::map<fs::path, std::string> module_of;  ///< By source.
  emit::rust::Program emitted;
  std::map<std::string, fs::path> module_files;
  std::vector<stubs::Table> tables;  ///< One for each unit, if the host code stays C++.
  Strings markers;

  fs::path build_script;
  fs::path library_root;
  fs::path binary_root;

  [[nodiscard]] bool keeps_cxx() const { return result.main == nullptr; }
  [[nodiscard]] bool builds_cxx() const { return keeps_cxx() && kind != Kind::headers; }
};

/// The packages, with their names and units. The unit that has `main` comes first.
std::deque<Package> plan_packages(const Analysis& analysis);

/// A module for each of these sources. Those that differ only in their extension share one.
std::map<fs::path, std::string> name_modules(const std::set<fs::path>& sources);

}  // namespace crosswarp::migrate::rust
