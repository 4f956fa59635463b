#pragma once

#include <crosswarp/executor/arguments.hpp>
#include <span>
#include <string>
#include <string_view>

#include "executor/backend.hpp"

namespace crosswarp::executor {

/// What a type's spelling tells: "const float*", "unsigned long". A type that it does not know is `other`.
Parameter parameter_of(std::string_view type, size_t size);

/// Throws ArgumentError, which names the argument and shows the signature.
void check_arguments(std::string_view kernel, std::span<const Parameter> parameters,
                     std::span<const ProgramArg> arguments);

/// Throws LaunchError if the device cannot run it.
void check_shape(std::string_view kernel, const Shape& shape, const DeviceProperties& device);

}  // namespace crosswarp::executor
