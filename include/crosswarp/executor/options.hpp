#pragma once

#include <concepts>
#include <crosswarp/executor/device.hpp>
#include <crosswarp/export.hpp>
#include <filesystem>
#include <limits>
#include <optional>
#include <sstream>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace crosswarp::inline v1 {
namespace options {

/// A flag in NVRTC's spelling, which the other back ends translate or pass on. A plain string will also do.
struct Flag {
  explicit Flag(std::string flag) : text(std::move(flag)) {}
  std::string text;
};

/// What to compile for: a device, or an architecture, which needs no device until a launch.
struct GpuArchitecture {
  explicit GpuArchitecture(const Device& target) : device(target) {}
  explicit GpuArchitecture(const DeviceProperties& target) : device(target.index) {}
  /// "sm_90"; "compute_80", for PTX alone; "gfx90a".
  explicit GpuArchitecture(std::string architecture) : name(std::move(architecture)) {}
  GpuArchitecture(int major, int minor) : name("sm_" + std::to_string(major) + std::to_string(minor)) {}

  std::optional<Device> device;
  std::string name;
};

/// Whether a multiplication and an addition may be fused. By default they may.
struct FMAD : Flag {
  explicit FMAD(bool is_on = true) : Flag(is_on ? "--fmad=true" : "--fmad=false") {}
};

struct FastMath : Flag {
  explicit FastMath(bool is_on = true) : Flag(is_on ? "--use_fast_math" : "--use_fast_math=false") {}
};
using Fast_Math = FastMath;

struct Define : Flag {
  explicit Define(const std::string& name) : Flag("--define-macro=" + name) {}
  Define(const std::string& name, std::string_view value) : Define(name + '=' + std::string(value)) {}
  template <class Number>
    requires std::is_arithmetic_v<Number>
  Define(const std::string& name, Number value) : Define(name, literal(value)) {}

 private:
  /// A floating-point number keeps its type and every bit.
  template <class Number>
  static std::string literal(Number value) {
    if constexpr (std::is_integral_v<Number>) {
      return std::to_string(value);
    } else {
      std::ostringstream text;
      text.imbue(std::locale::classic());
      text.precision(std::numeric_limits<Number>::max_digits10);
      text << std::showpoint << value << (std::is_same_v<Number, float> ? "f" : "");
      return text.str();
    }
  }
};

struct IncludePath : Flag {
  explicit IncludePath(const std::filesystem::path& folder) : Flag("--include-path=" + folder.string()) {}
};

/// The language standard: 20, or "c++20". The default is C++17.
struct Standard : Flag {
  explicit Standard(const std::string& name) : Flag("--std=" + name) {}
  explicit Standard(int year) : Standard((year < 10 ? "c++0" : "c++") + std::to_string(year)) {}
};

}  // namespace options

template <class T>
concept CompileOption = std::derived_from<T, options::Flag> || std::same_as<T, options::GpuArchitecture> ||
                        std::convertible_to<const T&, std::string_view>;

/// Where two options disagree, the later holds.
class CROSSWARP_API Options {
 public:
  Options() = default;
  template <CompileOption... Each>
  Options(const Each&... each) {
    (insert(each), ...);
  }
  // As a template, it does not compete for a braced list of texts.
  template <std::same_as<std::vector<std::string>> Flags>
  Options(const Flags& flags) {
    for (const std::string& flag : flags) insert(flag);
  }

  Options& insert(const options::GpuArchitecture& target);
  Options& insert(const options::Flag& flag) { return insert(flag.text); }
  Options& insert(std::string_view flag);
  /// `insert("--std", "c++14")`.
  Options& insert(std::string_view name, std::string_view value);

  [[nodiscard]] const std::vector<std::string>& flags() const { return flags_; }
  [[nodiscard]] const std::optional<Device>& device() const { return device_; }

 private:
  std::vector<std::string> flags_;
  std::optional<Device> device_;
};

}  // namespace crosswarp::inline v1
