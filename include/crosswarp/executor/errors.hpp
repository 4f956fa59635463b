#pragma once

#include <crosswarp/export.hpp>
#include <memory>
#include <stdexcept>
#include <string>

namespace crosswarp::inline v1 {

/// The base of all that the executor throws. `what()` names the cause, and ends with the log if there is one.
class CROSSWARP_API Error : public std::runtime_error {
 public:
  explicit Error(const std::string& message, const std::string& log = {})
      : std::runtime_error(log.empty() ? message : message + '\n' + log),
        log_(std::make_shared<std::string>(log)) {}

  /// What the compiler printed; empty if none ran.
  [[nodiscard]] const std::string& log() const noexcept { return *log_; }

 private:
  std::shared_ptr<const std::string> log_;  // Shared, as copying an exception must not throw.
};

/// The compiler rejected the source or the options.
class CROSSWARP_API CompileError : public Error {
 public:
  using Error::Error;
};

/// The source has no kernel of that name.
class CROSSWARP_API KernelNotFound : public CompileError {
 public:
  using CompileError::CompileError;
};

/// An argument does not fit the kernel's signature, or a size, name or option makes no sense.
class CROSSWARP_API ArgumentError : public Error {
 public:
  using Error::Error;
};

/// The device cannot run a launch of this shape, or a kernel failed while it ran.
class CROSSWARP_API LaunchError : public Error {
 public:
  using Error::Error;
};

/// There is no such device, driver or compiler, or a driver's call failed.
class CROSSWARP_API DeviceError : public Error {
 public:
  using Error::Error;
};

class CROSSWARP_API OutOfMemory : public DeviceError {
 public:
  using DeviceError::DeviceError;
};

/// A source file or a header cannot be read.
class CROSSWARP_API FileError : public Error {
 public:
  using Error::Error;
};

}  // namespace crosswarp::inline v1
