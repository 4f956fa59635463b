#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "ir/type.hpp"

namespace crosswarp::migrate {
struct Analysis;
}

namespace crosswarp::recording {

/// A line of the CUDA source.
struct Place {
  std::filesystem::path file;  ///< From the input's folder. Empty if the place is not known.
  unsigned line = 0;
};

/// What the CUDA source adds to a recording: names, types and places. A comparison does without any of it.
struct Source {
  struct Variable {
    std::string name;
    ir::Type type;  ///< `void` if it is not known.
  };

  /// How far a kernel's results may depend on the order in which its threads run.
  enum class Order : std::uint8_t { not_at_all, in_rounding, freely };

  /// One overload or instantiation; or, where that could not be lowered, one definition.
  struct Kernel {
    std::string name;      ///< Without its scope.
    std::string instance;  ///< With its scope and template arguments.
    Place definition;
    std::vector<Variable> parameters;
    Order order = Order::not_at_all;
    std::optional<std::set<std::string>> variables;  ///< The device variables that it names, if known.
    std::vector<Place> launches;                     ///< Of any kernel of that name.
  };

  struct File {
    std::filesystem::path path;
    std::string text;
    std::filesystem::path hip_path;  ///< A recording of the simulator names the lines of the HIP port.
    std::string hip_text;
  };

  std::vector<Kernel> kernels;
  std::vector<Variable> variables;
  std::vector<File> files;
  bool adapts_to_device = false;      ///< It asks how many threads the device runs at a time.
  std::shared_ptr<const void> types;  ///< Owns the records that the types refer to.
};

/// Lowers the kernels, so it costs as much as a parse.
Source describe_source(const migrate::Analysis& analysis, unsigned jobs);

}  // namespace crosswarp::recording
