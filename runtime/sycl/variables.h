// __device__, __constant__ and __managed__ variables.
//
// The variable itself stays on the host, where it holds the initial value and names the symbol in
// cwMemcpyToSymbol. Each device has a copy in USM, whose address kernels read from a device_global.
#pragma once

#ifdef SYCL_LANGUAGE_VERSION

#include <mutex>
#include <type_traits>

#include "bindings.h"
#include "hash.h"

namespace cw {

class DeviceVariable final : public Variable {
 public:
  /// Units that share a variable share this. One that sees an array of unknown bound passes no size.
  static DeviceVariable& of(const void* on_host, size_t size, const char* label = "") {
    static auto& all = *new std::map<const void*, DeviceVariable>;
    const auto [entry, is_new] = all.try_emplace(on_host);
    DeviceVariable& variable = entry->second;
    variable.on_host_ = on_host;
    variable.label_ = label;
    if (size != 0) variable.size_ = size;
    if (is_new) add_variable(on_host, variable);
    return variable;
  }

  size_t size() const override { return size_; }
  const char* label() const override { return label_; }

  void* address(backend::Device& device) override {
    if (managed_ != nullptr) return managed_;
    void*& copy = copies_[&device];
    if (copy != nullptr) return copy;
    copy = sycl::aligned_alloc_device(alignment, size_, native(device));
    if (copy == nullptr)
      throw sycl::exception(sycl::errc::memory_allocation, "no room for a device variable");
    reset(device);
    return copy;
  }

  void reset(backend::Device& device) override {
    if (void* copy = copies_[&device]) native(device).memcpy(copy, on_host_, size_).wait_and_throw();
  }

  /// The one copy of a managed variable, which the host and all devices use.
  void* managed_address() {
    std::call_once(allocated_, [&] { managed_ = allocate_managed_variable(size_, alignment, on_host_); });
    return managed_;
  }

 private:
  static constexpr size_t alignment = 256;  // as cudaMalloc's

  const void* on_host_ = nullptr;
  const char* label_ = "";
  size_t size_ = 0;
  std::map<backend::Device*, void*> copies_;
  std::once_flag allocated_;
  void* managed_ = nullptr;
};

template <class T>
inline constexpr size_t known_size = sizeof(T);
template <class T>
inline constexpr size_t known_size<T[]> = 0;

template <auto& Symbol>
struct SymbolTag {
  using Type = std::remove_reference_t<decltype(Symbol)>;
  static DeviceVariable& variable() {
    return DeviceVariable::of(address_of(Symbol), known_size<Type>, __PRETTY_FUNCTION__);
  }
};

// DPC++ has to spell a device_global's name at the end of the unit, which it can always do for a number.
template <auto& Symbol>
inline constexpr uint64_t symbol_key = hash_of(__builtin_sycl_unique_stable_name(SymbolTag<Symbol>));
template <uint64_t Key>
static sycl::ext::oneapi::experimental::device_global<void*> symbol_address;

template <auto& Symbol, bool IsManaged>
static bool bind_symbol() {
  DeviceVariable& variable = SymbolTag<Symbol>::variable();
  if (IsManaged && variable.size() != 0) variable.managed_address();  // not later, with the runtime locked
  Bindings::instance().add([&variable](backend::Device& device) {
    void* address = IsManaged ? variable.managed_address() : variable.address(device);
    native(device).memcpy(symbol_address<symbol_key<Symbol>>, &address).wait_and_throw();
  });
  return true;
}

/// To name this is to have the symbol bound, before main starts.
template <auto& Symbol, bool IsManaged>
static const bool is_bound = bind_symbol<Symbol, IsManaged>();

/// The device's copy of the variable. In host code, the variable itself.
template <auto& Symbol>
static auto& on_device() {
  static_assert(instantiate(is_bound<Symbol, false>));
#ifdef __SYCL_DEVICE_ONLY__
  return *static_cast<typename SymbolTag<Symbol>::Type*>(symbol_address<symbol_key<Symbol>>.get());
#else
  return Symbol;
#endif
}

/// What host and device code use in place of the variable.
template <auto& Symbol>
static auto& in_managed_memory() {
  static_assert(instantiate(is_bound<Symbol, true>));
#ifdef __SYCL_DEVICE_ONLY__
  void* const address = symbol_address<symbol_key<Symbol>>.get();
#else
  static void* const address = SymbolTag<Symbol>::variable().managed_address();
#endif
  return *static_cast<typename SymbolTag<Symbol>::Type*>(address);
}

}  // namespace cw

#define CW_DEVICE_VARIABLE(name) static_assert(cw::instantiate(cw::is_bound<name, false>))
#define CW_MANAGED_VARIABLE(name) static_assert(cw::instantiate(cw::is_bound<name, true>))

#else  // A header that host files include too.
#define CW_DEVICE_VARIABLE(name) extern int cw_no_declaration
#define CW_MANAGED_VARIABLE(name) extern int cw_no_declaration
#endif
