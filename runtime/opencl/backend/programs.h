// What the units' tables say of each .cl file, and what has been made of that on each device.
#pragma once

#include <map>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "compiler.h"
#include "device.h"
#include "program.h"
#include "queue.h"

namespace cw::opencl {

class Module;

class DeviceVariable final : public Variable {
 public:
  explicit DeviceVariable(Module& module) : module_(module) {}

  size_t size() const override { return bytes; }
  void* address(backend::Device& device) override;
  void reset(backend::Device& device) override;
  const char* label() const override { return name; }
  /// Its address, though the module's initializer may not have run.
  void* storage(Device& device);

  const char* name = "";
  const void* shadow = nullptr;  ///< Null if it starts as zeros.
  size_t bytes = 0;
  size_t alignment = 1;
  bool is_listed = false;

 private:
  Module& module_;
  std::map<const Device*, void*> addresses_;
};

class DeviceKernel final : public Kernel {
 public:
  DeviceKernel(Module& module, std::string kernel_name) : name(std::move(kernel_name)), module_(module) {}
  DeviceKernel(const DeviceKernel&) = delete;
  ~DeviceKernel();

  Resources resources(backend::Device& device) override;
  void enqueue(backend::Queue& queue, const Configuration& configuration, void** arguments) override;
  const char* label() const override { return name.c_str(); }
  size_t argument_size(size_t index) const override {
    return index < parameters.size() ? parameters[index].size : 0;
  }
  /// Launches it, though the module's initializer may not have run.
  void run(Queue& queue, const Configuration& configuration, void** arguments);

  std::string name;
  std::vector<Parameter> parameters;
  std::vector<DeviceVariable*> variables;
  unsigned traits = 0;
  unsigned most_threads = 0;
  unsigned least_blocks = 0;

 private:
  /// A kernel object of one device.
  struct Instance {
    cl::Kernel kernel;
    Resources resources;
    size_t local_bytes;       ///< Static, with the driver's own.
    bool has_plain_pointers;  ///< They are set as numbers.
  };

  /// On NVIDIA, a kernel is compiled again for a launch that does not fit its first form.
  struct Form {
    const Device* device;
    size_t threads;       ///< A block size that its registers must allow, or 0.
    size_t shared_bytes;  ///< Dynamic shared memory as an array, or 0.
    bool operator<(const Form& other) const {
      return std::tie(device, threads, shared_bytes) <
             std::tie(other.device, other.threads, other.shared_bytes);
    }
  };

  size_t argument_count() const;
  const Instance& instance(Device& device, size_t threads = 0, size_t shared_bytes = 0);
  Instance create_instance(Device& device, cl::Program program) const;
  void set_arguments(const Instance& instance, Device& device, void** arguments, size_t shared_bytes);

  Module& module_;
  std::map<Form, Instance> instances_;
};

/// One .cl file.
class Module final : public Program {
 public:
  explicit Module(const SourceFile& source) : file(source) {}
  Module(const Module&) = delete;
  ~Module();

  void variable(const char* name, size_t size, size_t alignment) override;
  void initializer(const char* name, Names variables, unsigned traits) override;
  void launch_bounds(const char* name, unsigned most_threads, unsigned least_blocks) override;
  void options(const char* text) override;

  /// Reads a unit's table. False if that has to be done again, once the unit's managed variables exist.
  bool read(void (*describe)(Program&));
  unsigned traits() const;
  DeviceKernel& kernel_named(const char* name, unsigned traits, Names variables);
  DeviceVariable& variable_named(const char* name);

  /// Takes the driver's binary of the file, so that it need not be compiled, if the driver accepts that.
  void adopt(Device& device, const std::string& binary);
  /// Ends the program, with the compiler's log, if the file has errors.
  const Compiled& compiled(Device& device);
  /// The program with one kernel changed. NVIDIA only.
  cl::Program recompiled(Device& device, const DeviceKernel& kernel, size_t threads, const Adaptation& adapt);
  /// Compiles the file, and does all else that a first launch would have to.
  void load(Device& device, bool are_variables_known);
  /// Runs the initializer if it has not run since the variables were last reset.
  void initialize(Device& device);
  void forget_initialization(const Device& device) { initialized_.erase(&device); }

  const SourceFile& file;

 private:
  void add_kernel(const void* stub, const char* name, std::initializer_list<Parameter> parameters,
                  unsigned traits, Names variables) override;
  void add_variable(const void* shadow, const char* name, size_t size, size_t alignment) override;
  std::string adapted_ptx(std::string text, const DeviceKernel* unbounded) const;

  std::map<std::string, DeviceKernel> kernels_;
  std::map<std::string, DeviceVariable> variables_;
  DeviceKernel* initializer_ = nullptr;
  std::string options_;
  bool has_missed_variable_ = false;
  std::map<const Device*, Compiled> compiled_;
  std::set<const Device*> initialized_;
};

unsigned traits_of_all_kernels();
void load_programs(Device& device);

}  // namespace cw::opencl
