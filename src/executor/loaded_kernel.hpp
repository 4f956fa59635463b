#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "executor/backend.hpp"

namespace crosswarp::executor {

/// One kernel's copy of the program's variables.
struct VariableCopies {
  std::shared_ptr<Module> module;
  std::map<std::string, Variable> places;
  std::map<std::string, std::string> first_values;  ///< Of those small enough to be searched for addresses.
};

/// Each kernel is compiled by itself, and so has its own copy of the program's variables. This tells which
/// copy of each is the newest.
struct SharedVariables {
  struct Newest {
    std::shared_ptr<const VariableCopies> owner;
    uint64_t version = 0;
  };

  std::mutex mutex;
  std::map<std::string, Newest> newest;
  uint64_t last_version = 0;
};

/// A kernel on a device.
class LoadedKernel {
 public:
  LoadedKernel(Hardware& hardware, const Image& image, std::shared_ptr<SharedVariables> shared);

  [[nodiscard]] Hardware& hardware() const { return hardware_; }
  [[nodiscard]] Module& module() const { return *own_->module; }
  [[nodiscard]] const std::map<std::string, Variable>& variables() const { return own_->places; }
  [[nodiscard]] const std::optional<std::vector<Parameter>>& parameters() const { return parameters_; }

  /// Brings this kernel's variables up to date, and keeps other kernels from them while the lock is held.
  [[nodiscard]] std::unique_lock<std::mutex> take_variables() {
    return variables().empty() ? std::unique_lock<std::mutex>() : take_shared_variables();
  }

  /// Each throws ArgumentError unless the variable has that size or, without `is_whole`, more.
  void write(std::string_view name, std::span<const std::byte> bytes, bool is_whole);
  void read(std::string_view name, std::span<std::byte> bytes, bool is_whole);

 private:
  std::unique_lock<std::mutex> take_shared_variables();
  void mark_newest(const std::string& name);
  [[nodiscard]] const Variable& variable(const std::string& name, size_t size, bool is_whole) const;

  Hardware& hardware_;
  std::shared_ptr<const VariableCopies> own_;
  std::optional<std::vector<Parameter>> parameters_;
  std::shared_ptr<SharedVariables> shared_;
  std::map<std::string, uint64_t> versions_;
  std::optional<uint64_t> version_when_taken_;
};

}  // namespace crosswarp::executor
