#include "api.h"

#include <dlfcn.h>
#include <glob.h>

#include <algorithm>
#include <cstdlib>

#include "host/backend.h"
#include "host/cache.h"

namespace cw::cl {
namespace {

using ListPlatforms = Status (*)(Count, Platform*, Count*);

void* function_in(const std::string& library, const char* name) {
  void* handle = dlopen(library.c_str(), RTLD_LAZY | RTLD_LOCAL);
  return handle == nullptr ? nullptr : dlsym(handle, name);
}

std::vector<Platform> listed_by(void* function) {
  const auto list = reinterpret_cast<ListPlatforms>(function);
  Count count = 0;
  if (list == nullptr || list(0, nullptr, &count) != success) return {};
  std::vector<Platform> platforms(count);
  list(count, platforms.data(), nullptr);
  return platforms;
}

std::vector<Platform> platforms_of_driver(const std::string& library) {
  const auto look_up =
      reinterpret_cast<void* (*)(const char*)>(function_in(library, "clGetExtensionFunctionAddress"));
  return listed_by(look_up == nullptr ? nullptr : look_up("clIcdGetPlatformIDsKHR"));
}

std::vector<std::string> files_matching(const std::string& pattern) {
  glob_t found = {};
  glob(pattern.c_str(), 0, nullptr, &found);
  std::vector<std::string> paths(found.gl_pathv, found.gl_pathv + found.gl_pathc);
  globfree(&found);
  return paths;
}

/// Oldest first.
std::vector<std::string> installed_intel_drivers() {
  return files_matching(cache::user_folder() + "/intel-*/lib/intel-ocl-cpu/libintelocl.so");
}

}  // namespace

void check(Status status, const char* action) {
  if (status == success) return;
  cwError_t code = cwErrorUnknown;
  if (status == mem_object_allocation_failure || status == out_of_host_memory) code = cwErrorMemoryAllocation;
  if (status == out_of_resources) code = cwErrorLaunchOutOfResources;
  throw Error{code, std::string("OpenCL cannot ") + action + ": error " + std::to_string(status)};
}

std::vector<Platform> nvidia_platforms() { return platforms_of_driver("libnvidia-opencl.so.1"); }

std::vector<Platform> other_platforms() {
  std::vector<Platform> platforms = listed_by(function_in("libOpenCL.so.1", "clGetPlatformIDs"));
  for (const Platform nvidia : nvidia_platforms()) {
    platforms.erase(std::remove(platforms.begin(), platforms.end(), nvidia), platforms.end());
  }
  const bool has_intel_cpu = std::any_of(platforms.begin(), platforms.end(), [](Platform platform) {
    return text_of(GetPlatformInfo, platform, platform_name) == "Intel(R) OpenCL";
  });
  if (has_intel_cpu || std::getenv("OCL_ICD_VENDORS") != nullptr) return platforms;
  if (const std::vector<std::string> drivers = installed_intel_drivers(); !drivers.empty()) {
    for (const Platform platform : platforms_of_driver(drivers.back())) platforms.push_back(platform);
  }
  return platforms;
}

std::vector<std::string> other_drivers() {
  const char* chosen = std::getenv("OCL_ICD_VENDORS");
  std::vector<std::string> drivers =
      chosen == nullptr ? installed_intel_drivers() : std::vector<std::string>();
  for (const std::string& file :
       files_matching((chosen == nullptr ? "/etc/OpenCL/vendors" : chosen) + std::string("/*.icd"))) {
    const std::string text = cache::read_file(file);
    drivers.push_back(text.substr(0, text.find('\n')));
  }
  return drivers;
}

void report_broken_drivers() {
  for (const std::string& driver : other_drivers()) {
    if (dlopen(driver.c_str(), RTLD_LAZY | RTLD_LOCAL) == nullptr)
      warn("cannot load the OpenCL driver " + driver + ": " + dlerror());
  }
}

}  // namespace cw::cl
