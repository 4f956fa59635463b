#pragma once

#include <memory>
#include <string>

#include "executor/backend.hpp"

namespace crosswarp::executor {

// The details of these compilers' images are a line for each variable: `r` or `w`, and its symbol.

/// `architecture` is for requests that name none. The library is loaded by the first compilation.
std::unique_ptr<Compiler> make_nvrtc(std::string architecture);
std::unique_ptr<Compiler> make_hiprtc(std::string architecture);

/// For requests that name an architecture.
inline Compiler& compiler_of(Backend backend) {
  static Compiler& nvrtc = *make_nvrtc({}).release();
  static Compiler& hiprtc = *make_hiprtc({}).release();
  return backend == Backend::cuda ? nvrtc : hiprtc;
}

}  // namespace crosswarp::executor
