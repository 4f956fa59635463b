#include "executor/devices.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <mutex>
#include <utility>

#include "executor/settings.hpp"
#include "support/text.hpp"

namespace crosswarp::executor {
namespace {

std::string uuid_digits(std::string_view uuid) {
  std::string digits = to_lower(uuid);
  if (digits.starts_with("gpu-")) digits.erase(0, 4);
  std::erase(digits, '-');
  return digits;
}

/// The same for as long as the list of devices is.
std::string made_up_uuid(const DeviceProperties& properties) {
  const size_t hash = std::hash<std::string>()(properties.name);
  return fmt::format("{:08x}-{:04x}-{:04x}-0000-{:012x}", hash >> 32, hash >> 16 & 0xffff, hash & 0xffff,
                     properties.index);
}

/// The first device that `is_wanted`. A back end's driver is loaded only if the ones before it have none.
Hardware* find_hardware(const std::function<bool(Hardware&)>& is_wanted) {
  static constexpr std::array finders = {find_cuda_devices, find_hip_devices, find_opencl_devices};
  // Devices outlive the program's own static objects, which may hold their memory.
  static auto& known = *new std::vector<std::unique_ptr<Hardware>>;
  static size_t finders_asked = 0;
  static std::mutex mutex;

  for (size_t index = 0;; ++index) {
    std::unique_lock lock(mutex);
    for (; index == known.size() && finders_asked < finders.size(); ++finders_asked) {
      for (std::unique_ptr<Hardware>& hardware : finders[finders_asked]()) {
        hardware->properties.index = known.size();
        if (hardware->properties.uuid.empty()) hardware->properties.uuid = made_up_uuid(hardware->properties);
        known.push_back(std::move(hardware));
      }
    }
    if (index == known.size()) return nullptr;
    Hardware& hardware = *known[index];
    lock.unlock();
    if (is_wanted(hardware)) return &hardware;
  }
}

Hardware& require_hardware(std::string_view what,
                           const std::function<bool(const DeviceProperties&)>& matches) {
  if (Hardware* found = find_hardware([&](Hardware& each) { return matches(each.properties); }))
    return *found;
  std::string list;
  for (const Device& device : Devices::list()) {
    list += fmt::format("\n  {}: {} ({}, {})", device.index(), device.name(), to_string(device.backend()),
                        device.uuid());
  }
  if (list.empty()) {
    throw DeviceError(
        "this machine has no device: install a GPU's driver, or Intel's OpenCL runtime for CPUs "
        "(crosswarp doctor says more)");
  }
  throw DeviceError(fmt::format("there is no device {}; the devices are:{}", what, list));
}

bool has_in_name(const DeviceProperties& device, std::string_view part) {
  return contains(to_lower(device.name), to_lower(part));
}

bool is_wished(const DeviceProperties& device, const std::string& wish) {
  if (wish == "gpu" || wish == "cpu") return device.is_gpu == (wish == "gpu");
  if (wish == "cuda" || wish == "hip" || wish == "opencl") return to_lower(to_string(device.backend)) == wish;
  return uuid_digits(wish) == uuid_digits(device.uuid) || has_in_name(device, wish);
}

Hardware& default_hardware() {
  const char* variable = std::getenv("CROSSWARP_DEVICE");
  // Ports take a list, of which the first is their device 0.
  const std::string wish = to_lower(split(variable == nullptr ? "" : variable, ',').front());
  const bool is_index = !wish.empty() && wish.size() < 3 && wish.find_first_not_of("0123456789") == wish.npos;
  return require_hardware(fmt::format("'{}', which CROSSWARP_DEVICE asks for", wish),
                          [&](const auto& device) {
                            return is_index ? std::to_string(device.index) == wish : is_wished(device, wish);
                          });
}

}  // namespace

Hardware& hardware_for(std::string_view architecture) {
  const Backend backend = backend_of(architecture);
  Hardware& first = require_hardware(fmt::format("that runs code for {}", architecture),
                                     [&](const auto& device) { return device.backend == backend; });
  Hardware& preferred = default_hardware();
  return preferred.properties.backend == backend ? preferred : first;
}

}  // namespace crosswarp::executor

namespace crosswarp::inline v1 {

using executor::require_hardware;

std::string_view to_string(Backend backend) {
  constexpr std::array<std::string_view, 3> names = {"CUDA", "HIP", "OpenCL"};
  return names.at(static_cast<size_t>(backend));
}

Device::Device() : Device(executor::default_hardware()) {}

Device::Device(std::string_view wish)
    : Device(require_hardware(fmt::format("'{}'", wish), [lower = to_lower(wish)](const auto& device) {
        return executor::is_wished(device, lower);
      })) {}

Device::Device(Backend backend) : Device(to_string(backend)) {}

Device Device::at(long long index) {
  return Device(require_hardware(std::to_string(index),
                                 [&](const auto& device) { return std::cmp_equal(device.index, index); }));
}

const DeviceProperties& Device::properties() const { return hardware_->properties; }
size_t Device::free_memory() const { return hardware_->free_memory(); }
void Device::synchronize() const { hardware_->finish(); }

std::vector<Device> Devices::list() {
  return list([](const Device&) { return true; });
}

std::vector<Device> Devices::list(const std::function<bool(Device&)>& is_wanted) {
  std::vector<Device> devices;
  executor::find_hardware([&](executor::Hardware& hardware) {
    if (Device device(hardware); is_wanted(device)) devices.push_back(device);
    return false;
  });
  return devices;
}

Device Devices::by_name(std::string_view part) {
  return Device(require_hardware(fmt::format("named '{}'", part),
                                 [&](const auto& device) { return executor::has_in_name(device, part); }));
}

Device Devices::by_uuid(std::string_view uuid) {
  return Device(require_hardware(fmt::format("with the UUID {}", uuid), [&](const auto& device) {
    return executor::uuid_digits(device.uuid) == executor::uuid_digits(uuid);
  }));
}

Stream::Stream(const Device& device) : device_(device), queue_(device.hardware().create_queue()) {}

void Stream::synchronize() const { queue_->finish(); }
void* Stream::native_handle() const { return queue_->native_handle(); }

void Stream::wait_for(const Stream& other) const {
  if (other.device_ != device_) {
    other.synchronize();
  } else if (other.queue_ != queue_) {
    queue_->wait_for(*other.queue_);
  }
}

}  // namespace crosswarp::inline v1
