#include "executor/signature.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "executor/scan.hpp"
#include "support/text.hpp"

namespace crosswarp::executor {
namespace {

/// Unknown unless the words spell an arithmetic type.
TypeShape arithmetic_shape(std::string_view type) {
  TypeShape shape;
  for (const std::string_view word : tokens_of(type)) {
    if (word == "float" || word == "double") {
      shape = {TypeKind::floating, word == "float" ? sizeof(float) : sizeof(double)};
    } else if (word == "char" || word == "bool" || word == "_Bool") {
      shape = TypeShape::of<char>();
    } else if (word == "short" || word == "long") {
      shape = {TypeKind::integer, word == "short" ? sizeof(short) : sizeof(long)};
    } else if (word == "int" || word == "signed" || word == "unsigned") {
      if (shape.size == 0) shape = TypeShape::of<int>();
    } else if (word != "const" && word != "volatile") {
      return {};
    }
  }
  return shape;
}

bool is_number(TypeShape shape) {
  return shape.kind == TypeKind::integer || shape.kind == TypeKind::floating;
}

std::string describe(TypeShape shape) {
  if (shape.kind == TypeKind::pointer) return "pointer";
  const char* noun = !is_number(shape) ? "value" : shape.kind == TypeKind::integer ? "integer" : "float";
  return fmt::format("{}-byte {}", shape.size, noun);
}

std::string describe(const Parameter& parameter) {
  if (!parameter.type.empty()) return parameter.type;
  return is_number(parameter.pointee) ? fmt::format("pointer to {}s", describe(parameter.pointee))
                                      : describe(parameter.shape);
}

std::string describe(const ProgramArg& argument) {
  if (argument.role() == ProgramArg::Role::value) return describe(argument.shape());
  return is_number(argument.element()) ? fmt::format("buffer of {}s", describe(argument.element()))
                                       : "buffer";
}

bool fits(TypeShape given, TypeShape wanted) {
  if (given.size != wanted.size) return false;
  if (wanted.kind == TypeKind::unknown || given.kind == wanted.kind) return true;
  // The host may hold a half as an integer, or a number in a wrapper.
  return (given.kind == TypeKind::other && is_number(wanted)) ||
         (is_number(given) && wanted.kind == TypeKind::other);
}

/// Bytes stand for anything, as they do in C.
bool elements_fit(TypeShape given, TypeShape wanted) {
  return !is_number(given) || !is_number(wanted) || given.size == 1 || wanted.size == 1 || given == wanted;
}

std::string signature_of(std::string_view kernel, std::span<const Parameter> parameters) {
  std::vector<std::string> types;
  for (const Parameter& parameter : parameters) types.push_back(describe(parameter));
  return fmt::format("{}({})", kernel, fmt::join(types, ", "));
}

bool is_within(Dim3 extent, Dim3 limit) {
  return extent.x <= limit.x && extent.y <= limit.y && extent.z <= limit.z;
}

std::string describe(Dim3 extent) { return fmt::format("{}x{}x{}", extent.x, extent.y, extent.z); }

}  // namespace

Parameter parameter_of(std::string_view type, size_t size) {
  Parameter parameter{{TypeKind::other, size}, {}, std::string(type)};
  if (type.ends_with('*') || type.ends_with('&')) {
    parameter.shape = TypeShape::of<void*>();
    parameter.pointee = arithmetic_shape(type.substr(0, type.size() - 1));
  } else if (contains(type, "(*)") && !type.ends_with('>')) {
    parameter.shape = TypeShape::of<void*>();
  } else if (const TypeShape shape = arithmetic_shape(type); is_number(shape)) {
    parameter.shape.kind = shape.kind;
  }
  return parameter;
}

void check_arguments(std::string_view kernel, std::span<const Parameter> parameters,
                     std::span<const ProgramArg> arguments) {
  if (arguments.size() != parameters.size()) {
    throw ArgumentError(fmt::format("{} takes {} argument{}, and was given {}",
                                    signature_of(kernel, parameters), parameters.size(),
                                    parameters.size() == 1 ? "" : "s", arguments.size()));
  }
  for (size_t i = 0; i < arguments.size(); ++i) {
    const Parameter& wanted = parameters[i];
    if (fits(arguments[i].shape(), wanted.shape) && elements_fit(arguments[i].element(), wanted.pointee))
      continue;
    throw ArgumentError(fmt::format(
        "argument {} of {} does not fit: expected {}, got {}", i + 1, signature_of(kernel, parameters),
        describe(Parameter{wanted.shape, wanted.pointee}), describe(arguments[i])));
  }
}

void check_shape(std::string_view kernel, const Shape& shape, const DeviceProperties& device) {
  const auto refuse = [&](const std::string& what, const auto& limit) {
    throw LaunchError(
        fmt::format("cannot launch {} with {}: {} allows {}", kernel, what, device.name, limit));
  };
  for (const Dim3 extent : {shape.grid, shape.block}) {
    if (extent.x == 0 || extent.y == 0 || extent.z == 0) {
      throw LaunchError(fmt::format("cannot launch {} with a grid of {} and a block of {}: an extent is 0",
                                    kernel, describe(shape.grid), describe(shape.block)));
    }
  }
  if (!is_within(shape.grid, device.max_grid_dim)) {
    refuse("a grid of " + describe(shape.grid), describe(device.max_grid_dim));
  }
  if (!is_within(shape.block, device.max_block_dim)) {
    refuse("a block of " + describe(shape.block), describe(device.max_block_dim));
  }
  if (shape.block.count() > device.max_threads_per_block) {
    refuse(fmt::format("{} threads in a block", shape.block.count()), device.max_threads_per_block);
  }
  if (shape.shared_bytes > device.max_shared_memory_per_block) {
    refuse(fmt::format("{} bytes of shared memory", shape.shared_bytes), device.max_shared_memory_per_block);
  }
}

}  // namespace crosswarp::executor
