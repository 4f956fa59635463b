// Pairs the kernels and variables that Clang's host code registers with those of the device code.
#include <cstring>
#include <map>

#include "kernel.hpp"
#include "memory.hpp"

namespace crosswarp::simulator {
namespace {

struct Registry {
  std::map<const void*, const Kernel*> kernels;
  std::map<const void*, Region> variables;
};

/// As Clang lays it out. The compiler launcher puts a module's key in place of the binary.
struct FatBinary {
  int magic;
  int version;
  const char* key;
};

template <class Row>
const Row* find_named(const Table<Row>& table, const char* name) {
  for (const Row& row : table) {
    if (std::strcmp(row.name, name) == 0) return &row;
  }
  return nullptr;
}

}  // namespace

const Kernel& kernel_of(const void* function) {
  const auto found = global<Registry>().kernels.find(function);
  require(found != global<Registry>().kernels.end(), hipErrorInvalidDeviceFunction);
  return *found->second;
}

Region symbol_storage(const void* symbol) {
  const auto found = global<Registry>().variables.find(symbol);
  require(found != global<Registry>().variables.end(), hipErrorInvalidSymbol);
  return found->second;
}

}  // namespace crosswarp::simulator

extern "C" {

const Module* __hipRegisterFatBinary(const FatBinary* binary) {
  const Module* found = nullptr;
  for (const Module* module : loaded_modules()) {
    if (std::strcmp(module->key, binary->key) == 0) found = module;
  }
  if (found == nullptr) fatal("a HIP file of this program was not compiled for the simulator");
  return found;
}

/// A shared library that is closed takes its tables with it.
void __hipUnregisterFatBinary(const Module* module) { std::erase(loaded_modules(), module); }

// Clang passes more arguments, which say nothing that the module's table does not.
void __hipRegisterFunction(const Module* module, const void* function, const char* name) {
  if (const Kernel* kernel = find_named(module->kernels, name)) global<Registry>().kernels[function] = kernel;
}

void __hipRegisterVar(const Module* module, const void* symbol, const char* name) {
  const Variable* variable = find_named(module->variables, name);
  if (variable == nullptr) return;
  global<Registry>().variables[symbol] = variable->storage;
  adopt({variable->storage.address, variable->storage.size, Storage::variable});
}

/// Both sides reach a managed variable through a pointer. The host's copy of its initial value serves as
/// storage.
void __hipRegisterManagedVar(const Module* module, char** pointer, char* initial, const char* name,
                             std::size_t size) {
  if (*pointer == nullptr) *pointer = initial;
  if (const Variable* variable = find_named(module->variables, name)) {
    *reinterpret_cast<char**>(variable->storage.address) = *pointer;
  }
  global<Registry>().variables[*pointer] = {*pointer, size};
  adopt({*pointer, size, Storage::managed_variable});
}

}  // extern "C"

hipError_t hipGetSymbolAddress(void** address, const void* symbol) {
  return api([&] { required(address) = symbol_storage(symbol).address; });
}

hipError_t hipGetSymbolSize(size_t* size, const void* symbol) {
  return api([&] { required(size) = symbol_storage(symbol).size; });
}

hipError_t hipGetFuncBySymbol(hipFunction_t* function, const void* symbol) {
  return api([&] {
    kernel_of(symbol);
    required(function) = static_cast<hipFunction_t>(const_cast<void*>(symbol));
  });
}
