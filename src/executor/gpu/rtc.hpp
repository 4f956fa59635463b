// What NVRTC and hipRTC have in common, which is most of their interface.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "executor/backend.hpp"
#include "executor/libraries.hpp"

namespace crosswarp::executor {

struct RtcJob {
  std::string source;
  std::map<std::string, std::string> headers;
  std::vector<std::string> options;
  /// The NAME of the library's GetNAME for the image's code, if it has one, and for its binary.
  std::string code_getter;
  std::string binary_getter;
};

class RtcLibrary {
 public:
  /// `prefix` starts its functions' names.
  RtcLibrary(const std::filesystem::path& path, std::string prefix);

  [[nodiscard]] const SharedLibrary& library() const { return library_; }

  /// Gives all of the image but its details.
  [[nodiscard]] Image compile(const Request& request, const RtcJob& job) const;

 private:
  class Run;

  SharedLibrary library_;
  std::string prefix_;
};

/// The request's source, macros and include paths, and its headers with ours: crosswarp/signature.h, and
/// stand-ins for the usual headers of C, C++ and CUDA that the request does not have.
RtcJob rtc_job(const Request& request, Backend backend);

/// A line of an image's details; nothing for a variable that the compiler or crosswarp made.
std::string variable_line(std::string_view symbol, bool is_read_only);

}  // namespace crosswarp::executor
