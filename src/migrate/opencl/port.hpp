#pragma once

#include "migrate/porter.hpp"

namespace crosswarp::migrate::opencl {

Port make_port(const Analysis& analysis, unsigned jobs);
Porters porters(const Analysis& project);

struct IrText {
  fs::path source;  ///< The first of the units whose device code it is.
  std::string text;
};

/// The IR that the port's .cl files would be printed from. Adds the diagnostics that the way there raises.
std::vector<IrText> show_ir(const Analysis& analysis, unsigned jobs, std::vector<Diagnostic>& diagnostics);

}  // namespace crosswarp::migrate::opencl
