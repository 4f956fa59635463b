// The device_globals through which kernels find the program's device variables.
#pragma once

#include <functional>
#include <map>
#include <set>
#include <vector>

#include "backend.h"

namespace cw {

/// Lets a static_assert name a variable template, whose instance is then initialised before main starts.
constexpr bool instantiate(const bool& /*variable*/) { return true; }

/// Used in static constructors, or with the runtime locked.
class Bindings {
 public:
  using Bind = std::function<void(backend::Device&)>;

  static Bindings& instance() {
    static auto* const bindings = new Bindings;  // static destructors may launch kernels
    return *bindings;
  }

  void add(Bind bind) { all_.push_back(std::move(bind)); }

  /// Makes those that the device does not have yet.
  void complete(backend::Device& device) {
    for (size_t& done = done_[&device]; done < all_.size(); ++done) all_[done](device);
  }

  /// Whether the program has device_globals, and this was not asked before of the kernel and the device.
  bool is_first_use(const void* kernel, backend::Device& device) {
    return !all_.empty() && used_.emplace(kernel, &device).second;
  }

 private:
  std::vector<Bind> all_;
  std::map<backend::Device*, size_t> done_;
  std::set<std::pair<const void*, backend::Device*>> used_;
};

}  // namespace cw
