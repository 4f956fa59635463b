// The program's kernels and device variables, by their addresses on the host.
#include <mutex>

#include "state.h"

namespace cw::host {
namespace {

/// It has its own lock, since entries are added both by static constructors and from inside API calls.
struct Registry {
  std::mutex mutex;
  std::map<const void*, Kernel*> kernels;
  std::map<const void*, Variable*> variables;
};

Registry& registry() {
  static auto* const only = new Registry;
  return *only;
}

template <class T>
T* look_up(const std::map<const void*, T*>& entries, const void* address) {
  backend::describe_code();
  const std::lock_guard lock(registry().mutex);
  const auto found = entries.find(address);
  return found == entries.end() ? nullptr : found->second;
}

struct Range {
  char* start;
  size_t size;
};

Range note_variable(Variable& variable, Context& context) {
  const Range range = {static_cast<char*>(variable.address(*context.device)), variable.size()};
  if (allocation_at(range.start) == nullptr) {
    Allocation& allocation =
        state().allocations[range.start] = {range.start, range.size, backend::Memory::device, &context};
    allocation.is_permanent = true;
  }
  return range;
}

Range range_of_symbol(const void* symbol, Context& context) {
  const Allocation* managed = allocation_at(symbol);
  if (managed != nullptr && managed->kind == backend::Memory::managed && managed->is_permanent) {
    char* start = static_cast<char*>(const_cast<void*>(symbol));
    return {start, managed->size - (start - managed->start)};
  }
  Variable* variable = look_up(registry().variables, symbol);
  require(variable != nullptr, cwErrorInvalidSymbol);
  {
    // Its value may point into another variable, which copies must then know as device memory.
    const std::lock_guard lock(registry().mutex);
    for (const auto& other : registry().variables) {
      if (other.second->is_part_of_code()) note_variable(*other.second, context);
    }
  }
  return note_variable(*variable, context);
}

char* part_of_symbol(const void* symbol, size_t offset, size_t bytes, cwStream_t stream) {
  const Range range = range_of_symbol(symbol, *stream_of(stream)->context);
  require(offset <= range.size && bytes <= range.size - offset);
  return range.start + offset;
}

void copy_to_symbol(const void* symbol, const void* from, size_t bytes, size_t offset, cwMemcpyKind kind,
                    cwStream_t stream, Timing timing) {
  char* to = part_of_symbol(symbol, offset, bytes, stream);
  require(kind != cwMemcpyHostToHost && kind != cwMemcpyDeviceToHost, cwErrorInvalidMemcpyDirection);
  copy(to, from, bytes, kind, stream, timing);
}

void copy_from_symbol(void* to, const void* symbol, size_t bytes, size_t offset, cwMemcpyKind kind,
                      cwStream_t stream, Timing timing) {
  const char* from = part_of_symbol(symbol, offset, bytes, stream);
  require(kind != cwMemcpyHostToHost && kind != cwMemcpyHostToDevice, cwErrorInvalidMemcpyDirection);
  copy(to, from, bytes, kind, stream, timing);
}

}  // namespace

Kernel* find_kernel(const void* address) { return look_up(registry().kernels, address); }

std::vector<Variable*> all_variables() {
  const std::lock_guard lock(registry().mutex);
  std::vector<Variable*> variables;
  variables.reserve(registry().variables.size());
  for (const auto& entry : registry().variables) variables.push_back(entry.second);
  return variables;
}

void reset_variables(Context& context) {
  for (Variable* variable : all_variables()) variable->reset(*context.device);
}

}  // namespace cw::host

using namespace cw::host;

void cw::add_kernel(const void* address, Kernel& kernel) {
  const std::lock_guard lock(registry().mutex);
  registry().kernels.emplace(address, &kernel);
}

void cw::add_variable(const void* address, Variable& variable) {
  const std::lock_guard lock(registry().mutex);
  registry().variables.emplace(address, &variable);
}

cwError_t cwGetSymbolAddress(void** on_device, const void* symbol) {
  return api_call([&] { out(on_device) = range_of_symbol(symbol, current_context()).start; });
}

cwError_t cwGetSymbolSize(size_t* bytes, const void* symbol) {
  return api_call([&] { out(bytes) = range_of_symbol(symbol, current_context()).size; });
}

cwError_t cwMemcpyToSymbol(const void* symbol, const void* from, size_t bytes, size_t offset,
                           cwMemcpyKind kind) {
  return api_call([&] { copy_to_symbol(symbol, from, bytes, offset, kind, nullptr, Timing::synchronous); });
}

cwError_t cwMemcpyFromSymbol(void* to, const void* symbol, size_t bytes, size_t offset, cwMemcpyKind kind) {
  return api_call([&] { copy_from_symbol(to, symbol, bytes, offset, kind, nullptr, Timing::synchronous); });
}

cwError_t cwMemcpyToSymbolAsync(const void* symbol, const void* from, size_t bytes, size_t offset,
                                cwMemcpyKind kind, cwStream_t stream) {
  return api_call([&] { copy_to_symbol(symbol, from, bytes, offset, kind, stream, Timing::asynchronous); });
}

cwError_t cwMemcpyFromSymbolAsync(void* to, const void* symbol, size_t bytes, size_t offset,
                                  cwMemcpyKind kind, cwStream_t stream) {
  return api_call([&] { copy_from_symbol(to, symbol, bytes, offset, kind, stream, Timing::asynchronous); });
}
