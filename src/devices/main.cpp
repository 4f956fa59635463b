// Lists this machine's OpenCL devices, best first, as a port's own runtime judges them. Each line has four
// fields between tabs: the name, "gpu" or "cpu", why it can run no port, and why it cannot run warps.
#include <cstdio>

#include "backend/hardware.h"
#include "program.h"

int main() {
  using cw::opencl::Hardware;
  std::vector<cw::cl::Platform> platforms = cw::cl::nvidia_platforms();
  for (const cw::cl::Platform platform : cw::cl::other_platforms()) platforms.push_back(platform);
  const std::vector<Hardware> all = cw::opencl::hardware_of(platforms);
  for (const bool is_gpu : {true, false}) {
    for (const Hardware& hardware : all) {
      if (hardware.info.is_gpu != is_gpu) continue;
      std::printf("%s\t%s\t%s\t%s\n", hardware.info.name.c_str(), is_gpu ? "gpu" : "cpu",
                  objection(hardware, 0).c_str(), objection(hardware, cw::uses_warps).c_str());
      std::fflush(stdout);  // The next driver may crash.
    }
  }
}
