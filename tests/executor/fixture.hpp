#pragma once

#include <gmock/gmock.h>

#include <crosswarp/executor.hpp>
#include <string>

#include "testing/environment.hpp"

namespace crosswarp::testing {

/// Matches a function that throws this exception, with each of the texts in its message.
template <class Exception, class... Texts>
auto Refuses(const Texts&... texts) {
  return ::testing::ThrowsMessage<Exception>(::testing::AllOf(::testing::HasSubstr(texts)...));
}

/// Gives a test an empty cache of its own.
class WithEmptyCache : public ::testing::Test {
 protected:
  WithEmptyCache() {
    Cache::configure({.folder = cache()});
    Cache::clear_memory();
  }
  ~WithEmptyCache() override { Cache::configure(before_); }

  [[nodiscard]] fs::path cache() const { return folder_.path() / "cache"; }
  [[nodiscard]] fs::path files() const { return folder_.path() / "files"; }

 private:
  Cache::Settings before_ = Cache::settings();
  TemporaryFolder folder_;
};

inline bool has_compiler_for(const char* architecture) {
  try {
    Program{""}.kernel("none").compile(Options{options::GpuArchitecture(architecture), "--no-such-flag"});
  } catch (const DeviceError&) {
    return false;
  } catch (const CompileError&) {
    return true;
  }
  return true;
}

}  // namespace crosswarp::testing

#define REQUIRE_DEVICE() REQUIRE_TOOLCHAIN(!crosswarp::Devices::list().empty(), "no GPU or OpenCL device")
#define REQUIRE_NVRTC() REQUIRE_TOOLCHAIN(crosswarp::testing::has_compiler_for("sm_90"), "no NVRTC")
#define REQUIRE_HIPRTC() REQUIRE_TOOLCHAIN(crosswarp::testing::has_compiler_for("gfx90a"), "no hipRTC")
