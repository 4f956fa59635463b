#include "programs.h"

#include <algorithm>
#include <cstring>
#include <list>
#include <mutex>

#include "ptx.h"

namespace cw::opencl {
namespace {

struct Table {
  const SourceFile* files;
  const char* path;
  void (*describe)(Program&);
};

struct Library {
  std::mutex mutex;  ///< For `unread`: a shared library may be loaded on any thread.
  std::vector<Table> unread;
  std::list<Module> modules;
};

Library& library() {
  static auto* const only = new Library;
  return *only;
}

Module& module_of(const Table& table) {
  const SourceFile* file = find_file(table.files, table.path);
  if (file == nullptr)
    refuse(std::string(table.path) + " is not among the KERNELS of its target in CMakeLists.txt");
  for (Module& module : library().modules) {
    if (std::strcmp(module.file.path, file->path) == 0 && std::strcmp(module.file.text, file->text) == 0)
      return module;
  }
  return library().modules.emplace_back(*file);
}

/// Returns whether all tables are now read for good.
bool read_tables() {
  const std::lock_guard lock(library().mutex);
  auto& unread = library().unread;
  unread.erase(std::remove_if(unread.begin(), unread.end(),
                              [](const Table& table) { return module_of(table).read(table.describe); }),
               unread.end());
  return unread.empty();
}

}  // namespace

void* DeviceVariable::storage(Device& device) {
  void*& address = addresses_[&device];
  if (address != nullptr) return address;
  if (!is_listed)
    refuse(std::string("a kernel of ") + module_.file.path +
           " needs a variable that no table lists, or a managed one that does not exist yet");
  if (is_managed(shadow)) return address = const_cast<void*>(shadow);
  address = allocate_forever(device, bytes, alignment);
  if (shadow != nullptr && bytes != 0) device.write(address, shadow, bytes);
  return address;
}

void* DeviceVariable::address(backend::Device& device) {
  module_.initialize(static_cast<Device&>(device));
  return storage(static_cast<Device&>(device));
}

void DeviceVariable::reset(backend::Device& owner) {
  auto& device = static_cast<Device&>(owner);
  const auto found = addresses_.find(&device);
  if (found == addresses_.end() || found->second == shadow || bytes == 0) return;
  device.write(found->second, shadow != nullptr ? shadow : std::vector<char>(bytes).data(), bytes);
  module_.forget_initialization(device);
}

Module::~Module() {
  for (const auto& [device, compiled] : compiled_) {
    if (compiled.program != nullptr) cl::ReleaseProgram(compiled.program);
  }
}

bool Module::read(void (*describe)(Program&)) {
  has_missed_variable_ = false;
  describe(*this);
  return !has_missed_variable_;
}

DeviceVariable& Module::variable_named(const char* name) {
  auto& [key, variable] = *variables_.try_emplace(name, *this).first;
  variable.name = key.c_str();
  return variable;
}

DeviceKernel& Module::kernel_named(const char* name, unsigned traits, Names variables) {
  DeviceKernel& kernel = kernels_.try_emplace(name, *this, name).first->second;
  kernel.traits = traits;
  kernel.variables.clear();
  for (const char* variable : variables) kernel.variables.push_back(&variable_named(variable));
  return kernel;
}

void Module::add_kernel(const void* stub, const char* name, std::initializer_list<Parameter> parameters,
                        unsigned traits, Names variables) {
  DeviceKernel& kernel = kernel_named(name, traits, variables);
  kernel.parameters = parameters;
  cw::add_kernel(stub, kernel);
}

void Module::add_variable(const void* shadow, const char* name, size_t size, size_t alignment) {
  // A managed variable is a reference, which is null until its unit's static constructors have run.
  if (shadow == nullptr) {
    has_missed_variable_ = true;
    return;
  }
  DeviceVariable& listed = variable_named(name);
  if (listed.shadow == nullptr) listed.shadow = shadow;
  cw::add_variable(shadow, listed);
  variable(name, size, alignment);
}

void Module::variable(const char* name, size_t size, size_t alignment) {
  DeviceVariable& listed = variable_named(name);
  listed.bytes = size;
  listed.alignment = alignment;
  listed.is_listed = true;
  // One without a shadow is found by no call, but is reset with the others.
  cw::add_variable(&listed, listed);
}

void Module::initializer(const char* name, Names variables, unsigned traits) {
  initializer_ = &kernel_named(name, traits, variables);
}

void Module::launch_bounds(const char* name, unsigned most_threads, unsigned least_blocks) {
  DeviceKernel& kernel = kernels_.try_emplace(name, *this, name).first->second;
  kernel.most_threads = most_threads;
  kernel.least_blocks = least_blocks;
}

void Module::options(const char* text) {
  const std::string addition = std::string(" ") + text;
  if ((options_ + ' ').find(addition + ' ') == std::string::npos) options_ += addition;
}

unsigned Module::traits() const {
  unsigned all = 0;
  for (const auto& [name, kernel] : kernels_) all |= kernel.traits;
  return all;
}

std::string Module::adapted_ptx(std::string text, const DeviceKernel* unbounded) const {
  for (const auto& [name, kernel] : kernels_) {
    if (kernel.most_threads == 0 || &kernel == unbounded) continue;
    text = ptx::with_bounds(std::move(text), name, std::min(kernel.most_threads, 1024U), kernel.least_blocks);
  }
  return ptx::with_plain_pointers(std::move(text));
}

void Module::adopt(Device& device, const std::string& binary) {
  const std::string adapted = device.hardware().is_nvidia ? adapted_ptx(binary, nullptr) : binary;
  compiled_[&device] = {load_binary(device, adapted, options_), "", binary};
}

const Compiled& Module::compiled(Device& device) {
  Compiled& result = compiled_[&device];
  if (result.program != nullptr) return result;
  Adaptation adapt;
  if (device.hardware().is_nvidia)
    adapt = [&](const std::string& text) { return adapted_ptx(text, nullptr); };
  result = compile(device, with_includes(file), options_, adapt);
  if (result.program == nullptr)
    refuse(std::string("cannot compile ") + file.path + " for " + device.info().name + ":\n" + result.log);
  return result;
}

cl::Program Module::recompiled(Device& device, const DeviceKernel& kernel, size_t threads,
                               const Adaptation& adapt) {
  std::string text = adapted_ptx(compiled(device).binary, threads != 0 ? &kernel : nullptr);
  if (threads != 0) text = ptx::with_bounds(std::move(text), kernel.name, threads, 0);
  const cl::Program program = load_binary(device, adapt(text), options_);
  if (program == nullptr)
    refuse(device.info().name + " has too few registers or too little shared memory for a launch of " +
           kernel.name);
  return program;
}

void Module::load(Device& device, bool are_variables_known) {
  for (auto& [name, kernel] : kernels_) kernel.resources(device);
  if ((traits() & takes_status) != 0) device.status_block();
  if (!are_variables_known) return;
  for (auto& [name, listed] : variables_) {
    if (listed.is_listed) listed.storage(device);
  }
  initialize(device);
}

void Module::initialize(Device& device) {
  if (initializer_ == nullptr || !initialized_.insert(&device).second) return;
  Queue queue(device, 0);
  initializer_->run(queue, {1, 1}, nullptr);
  queue.finish();
}

unsigned traits_of_all_kernels() {
  unsigned all = 0;
  for (const Module& module : library().modules) all |= module.traits();
  return all;
}

void load_programs(Device& device) {
  const bool are_variables_known = read_tables();
  for (Module& module : library().modules) module.load(device, are_variables_known);
}

}  // namespace cw::opencl

void cw::add_program(const SourceFile* files, const char* path, void (*describe)(Program&)) {
  const std::lock_guard lock(opencl::library().mutex);
  opencl::library().unread.push_back({files, path, describe});
}

void cw::backend::describe_code() { opencl::read_tables(); }
