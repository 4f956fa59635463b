#include "executor/settings.hpp"

#include <fmt/format.h>

#include <span>

#include "support/files.hpp"
#include "support/text.hpp"

namespace crosswarp::executor {
namespace {

/// Takes flags from the front of a list.
class FlagReader {
 public:
  explicit FlagReader(std::span<const std::string> flags) : rest_(flags) {}

  [[nodiscard]] bool is_done() const { return rest_.empty(); }

  std::string take() {
    std::string flag = rest_.front();
    rest_ = rest_.subspan(1);
    return flag;
  }

  bool take_switch(std::initializer_list<std::string_view> names) {
    if (std::ranges::find(names, rest_.front()) == names.end()) return false;
    take();
    return true;
  }

  /// The value follows `=` or a space, is joined to a name of one letter, or is the next flag.
  std::optional<std::string> take_value(std::initializer_list<std::string_view> names) {
    const std::string_view flag = rest_.front();
    for (const std::string_view name : names) {
      if (!flag.starts_with(name)) continue;
      std::string_view value = flag.substr(name.size());
      if (value.empty()) {
        take();
        if (!is_done()) value = rest_.front();
      } else if (value[0] == '=' || value[0] == ' ') {
        value.remove_prefix(1);
      } else if (name.size() > 2) {
        continue;
      }
      if (trim(value).empty()) throw ArgumentError(fmt::format("the option {} needs a value", name));
      take();
      return std::string(trim(value));
    }
    return std::nullopt;
  }

 private:
  std::span<const std::string> rest_;
};

bool truth_of(const std::string& value) {
  if (value != "true" && value != "false") {
    throw ArgumentError(fmt::format("an option has the value '{}', where it takes true or false", value));
  }
  return value == "true";
}

}  // namespace

Settings settings_of(const Options& options) {
  Settings settings;
  for (FlagReader flags(options.flags()); !flags.is_done();) {
    if (flags.take_switch({"--use_fast_math", "-use_fast_math"})) {
      settings.fast_math = true;
    } else if (const auto fast_math = flags.take_value({"--use_fast_math", "-use_fast_math"})) {
      settings.fast_math = truth_of(*fast_math);
    } else if (const auto fmad = flags.take_value({"--fmad", "-fmad"})) {
      settings.fmad = truth_of(*fmad);
    } else if (const auto defined = flags.take_value({"--define-macro", "-D"})) {
      settings.macros.push_back("-D" + *defined);
    } else if (const auto undefined = flags.take_value({"--undefine-macro", "-U"})) {
      settings.macros.push_back("-U" + *undefined);
    } else if (const auto folder = flags.take_value({"--include-path", "-I", "-isystem"})) {
      settings.include_paths.push_back(normal_path(*folder).string());
    } else if (const auto header = flags.take_value({"--pre-include", "-include"})) {
      settings.pre_includes.push_back(*header);
    } else if (const auto standard = flags.take_value({"--std", "-std"})) {
      settings.standard = *standard;
    } else if (const auto target = flags.take_value({"--gpu-architecture", "-arch", "--offload-arch"})) {
      settings.architecture = *target;
      backend_of(*target);
    } else {
      settings.flags.push_back(flags.take());
    }
  }
  return settings;
}

Backend backend_of(std::string_view architecture) {
  if (architecture.starts_with("sm_") || architecture.starts_with("compute_")) return Backend::cuda;
  if (architecture.starts_with("gfx")) return Backend::hip;
  throw ArgumentError(
      fmt::format("'{}' names no architecture, as sm_90, compute_80 and gfx90a do", architecture));
}

}  // namespace crosswarp::executor

namespace crosswarp::inline v1 {

Options& Options::insert(const options::GpuArchitecture& target) {
  constexpr std::string_view flag = "--gpu-architecture";
  std::erase_if(flags_,
                [&](const std::string& earlier) { return earlier.starts_with(std::string(flag) + '='); });
  device_ = target.device;
  return device_ ? *this : insert(flag, target.name);
}

Options& Options::insert(std::string_view flag) {
  if (!trim(flag).empty()) flags_.emplace_back(trim(flag));
  return *this;
}

Options& Options::insert(std::string_view name, std::string_view value) {
  return value.empty() ? insert(name) : insert(fmt::format("{}={}", name, value));
}

}  // namespace crosswarp::inline v1
