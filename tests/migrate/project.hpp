#pragma once

#include <gmock/gmock.h>

#include <map>
#include <string>
#include <vector>

#include "support/process.hpp"
#include "testing/environment.hpp"

namespace crosswarp::testing {

using Files = std::map<std::string, std::string>;
using Strings = std::vector<std::string>;
using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

/// A CUDA project in the folder `in` of a temporary folder, and its port in `out`.
class Project {
 public:
  explicit Project(const Files& files);

  /// Runs crosswarp in the temporary folder.
  [[nodiscard]] ProcessResult run(Strings arguments) const;
  /// To HIP, unless the flags name a target.
  ProcessResult migrate(const Strings& flags = {}, const std::string& input = "in");

  [[nodiscard]] fs::path path(const std::string& name) const { return folder_.path() / name; }
  [[nodiscard]] std::string ported(const std::string& name = "main.hip.cpp") const;
  [[nodiscard]] bool has_ported(const std::string& name) const { return fs::exists(path("out/hip/" + name)); }

  /// From the report, each as "error CW0301 in/main.cu:3".
  [[nodiscard]] Strings diagnostics() const;

  /// Compiles the port's file as HIP, for the host, without generating code.
  [[nodiscard]] ProcessResult compile(const std::string& name = "main.hip.cpp",
                                      const Strings& flags = {}) const;

  /// Builds the whole port for gfx90a.
  [[nodiscard]] ProcessResult build() const;

 private:
  TemporaryFolder folder_;
};

/// The port of one file, which must have no errors.
std::string port_of(const std::string& cuda);

}  // namespace crosswarp::testing
