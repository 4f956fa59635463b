#pragma once

#include <crosswarp/export.hpp>
#include <stdexcept>

namespace crosswarp::ir {
inline namespace v1 {

/// A kernel cannot be built or printed. The message names the kernel and the cause.
class CROSSWARP_API BuildError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// What C++'s types cannot tell, such as a constant that does not fit its type.
class CROSSWARP_API TypeError : public BuildError {
 public:
  using BuildError::BuildError;
};

/// A value is used outside the block or the kernel that made it, or a statement where it has no meaning.
class CROSSWARP_API ScopeError : public BuildError {
 public:
  using BuildError::BuildError;
};

/// A name is no identifier, is reserved, or repeats.
class CROSSWARP_API NameError : public BuildError {
 public:
  using BuildError::BuildError;
};

}  // namespace v1
}  // namespace crosswarp::ir
