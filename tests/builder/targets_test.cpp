// Prints all cases as one text for each target, and runs them there.
#include <gmock/gmock.h>

#include <crosswarp/executor.hpp>
#include <cstdlib>

#include "cases.hpp"
#include "testing/environment.hpp"

namespace crosswarp::builder_cases {
namespace {

/// It has a parameter of each sort, and names that some language reserves.
ir::BuiltKernel parameters_kernel() {
  using namespace ir;
  return {"parameters",
          {"in", "class", "min", "kernel", "match", "threadIdx", "sqrtf"},
          [](const Array<const Vec<float, 3>>& points, const Array<Vec<Half, 2>>& results,
             const Array<bool>& flags, const Value<bool>& doubles, const Value<Vec<float, 3>>& offset,
             const Value<Half>& bias, const Value<std::int8_t>& least) {
            const auto i = let("self", thread_index());
            const auto point = let("float4", points[i] + offset);
            const auto length = sqrt(dot(point, point)) * select(doubles, 2.0F, 1.0F);
            results[i] = vec(cast<Half>(length), bias);
            flags[i] = min(cast<int>(least), -1) < -cast<int>(i);
          }};
}

void check_parameters(const Program& program, const Device& device) {
  const std::vector<ir::Vec<float, 3>> points = {{0, 0, -1}, {1, 1, 3}};
  std::vector<ir::Vec<ir::Half, 2>> results(2);
  std::array<bool, 2> flags = {false, true};
  program.kernel("parameters")
      .compile(device)
      .configure(1, 2)
      .launch(std::span(points), std::span(results), std::span(flags), true, ir::Vec<float, 3>{1, 2, 3},
              ir::Half(0.5), std::int8_t{-1});
  EXPECT_EQ(static_cast<float>(results[0][0]), 6);
  EXPECT_EQ(static_cast<float>(results[1][0]), 14);
  EXPECT_EQ(static_cast<float>(results[1][1]), 0.5);
  EXPECT_THAT(flags, ::testing::ElementsAre(true, false));
}

::testing::AssertionResult ran_cleanly(const std::vector<std::string>& command) {
  const ProcessResult result = run_process(command);
  const std::string messages = result.out + result.err;
  return ::testing::AssertionResult(result.exit_code == 0 && messages.find("warning") == std::string::npos)
         << command[0] << " ended with " << result.exit_code << ":\n"
         << messages;
}

class Targets : public ::testing::Test {
 protected:
  Targets() {
    for (const auto cases : {warp_cases, divergence_cases, language_cases})
      std::ranges::move(cases(), std::back_inserter(cases_));
  }

  [[nodiscard]] ir::Library library() const {
    std::vector<ir::Library> kernels = {parameters_kernel()};
    for (const Case& one : cases_) kernels.push_back(one.kernel);
    return ir::Library(kernels);
  }

  void check(const Target& target) const {
    for (const Case& one : cases_) one.check(target);
  }

  void check_on(const Device& device, unsigned native_width) const {
    const Program program(library());
    check({native_width, [&](const std::string& kernel, const Shape& shape, Words data) {
             const Dim3 block{shape.block[0], shape.block[1], shape.block[2]};
             program.kernel(kernel)
                 .compile(device)
                 .configure(shape.blocks, block, shape.shared_bytes)
                 .launch(std::span(data));
             return data;
           }});
    check_parameters(program, device);
  }

  /// With one of the programs in drivers/.
  void check_with(const fs::path& driver, unsigned native_width) const {
    check({native_width, [&](const std::string& kernel, const Shape& shape, Words data) {
             const fs::path file = folder_.path() / "data";
             const size_t size = data.size() * sizeof data[0];
             write_file(file, {reinterpret_cast<const char*>(data.data()), size});
             std::vector<std::string> command = {driver, kernel, file};
             for (const unsigned number :
                  {shape.blocks, shape.block[0], shape.block[1], shape.block[2], shape.shared_bytes})
               command.push_back(std::to_string(number));
             EXPECT_TRUE(ran_cleanly(command)) << kernel;
             read_file(file).copy(reinterpret_cast<char*>(data.data()), size);
             return data;
           }});
  }

  void check_in_simulator(unsigned lanes) const {
    REQUIRE_ROCM("include/hip/hip_runtime.h");
    const fs::path source = folder_.path() / "source";
    const fs::path build = folder_.path() / "build";
    const fs::path runtime = testing::source_root() / "runtime";
    fs::copy(drivers_, source);
    write_file(source / "kernels.hip", library().hip());
    fs::create_directory(source / "crosswarp");
    fs::copy(runtime / "cmake", source / "crosswarp/cmake");
    fs::copy(runtime / "hip/cmake", source / "crosswarp/cmake");
    for (const char* part : {"simulator", "recorder"})
      fs::copy(runtime / part, source / "crosswarp" / part, fs::copy_options::recursive);
    ASSERT_TRUE(ran_cleanly({"cmake", "-S", source, "-B", build, "-G", "Ninja",
                             "-DCMAKE_CXX_COMPILER_LAUNCHER=ccache",
                             "-DCROSSWARP_SIMULATE=" + std::to_string(lanes)}));
    ASSERT_TRUE(ran_cleanly({"cmake", "--build", build, "-j", "1"}));
    check_with(build / "bin/driver", lanes);
  }

  void check_on_opencl_cpu(unsigned lanes) const {
    REQUIRE_OPENCL();
    setenv("CROSSWARP_SUB_GROUP_SIZE", std::to_string(lanes).c_str(), 1);
    check_on(Device("cpu"), lanes);
  }

  void check_on_nvidia_gpu(Backend backend) const {
    const std::vector<Device> devices = Devices::list([&](Device& device) {
      return device.backend() == backend && device.name().find("NVIDIA") != std::string::npos;
    });
    if (devices.empty()) GTEST_SKIP() << "there is no NVIDIA GPU for " << to_string(backend) << " here";
    check_on(devices.front(), 32);
  }

  /// The text of all kernels, where the executor would take one kernel's.
  [[nodiscard]] Kernel compiled_for(const std::string& architecture) const {
    PortableSource source = parameters_kernel();
    source.kernels[0].cuda = [&] { return library().cuda(); };
    source.kernels[0].hip = [&] { return library().hip(); };
    return Kernel(source).compile(options::GpuArchitecture(architecture));
  }

  std::vector<Case> cases_;
  TemporaryFolder folder_;
  const fs::path drivers_ = testing::source_root() / "tests/builder/drivers";
};

TEST_F(Targets, HipInTheSimulatorAt32Lanes) { check_in_simulator(32); }
TEST_F(Targets, HipInTheSimulatorAt64Lanes) { check_in_simulator(64); }
TEST_F(Targets, OpenClWithSubGroupsOf32) { check_on_opencl_cpu(32); }
TEST_F(Targets, OpenClOnTheGpu) { check_on_nvidia_gpu(Backend::opencl); }
TEST_F(Targets, CudaOnTheGpu) { check_on_nvidia_gpu(Backend::cuda); }

TEST_F(Targets, OpenClWithSubGroupsOf64) {
  // The driver takes seconds to compile each kernel for so many lanes.
  const auto is_left_out = [](const Case& one) {
    const std::string name = PortableSource(one.kernel).kernels[0].name;
    return !name.starts_with("votes") && !name.starts_with("exchanges_int") && name != "wander_native";
  };
  if (!EVERY_WARP_OPERATION) std::erase_if(cases_, is_left_out);
  check_on_opencl_cpu(64);
}

TEST_F(Targets, RustOnTheCpu) {
  REQUIRE_TOOLCHAIN(find_program("cargo"), "no cargo on PATH");
  // It stays, so that Cargo builds again only what has changed.
  const fs::path package = testing::build_root() / "tests/builder/rust";
  library().write_rust_package(package, "built-cases");
  write_file(package / "src/main.rs", read_file(drivers_ / "driver.rs"));
  ASSERT_TRUE(ran_cleanly({"env", "CARGO_PROFILE_DEV_DEBUG=false", "CARGO_INCREMENTAL=0", "cargo", "build",
                           "-q", "-j", "1", "--manifest-path", package / "Cargo.toml", "--target-dir",
                           package / "target", "--no-default-features", "--features", "cpu"}));
  check_with(package / "target/debug/built-cases", 32);
}

TEST_F(Targets, CudaCompilesThroughNvrtc) {
  REQUIRE_TOOLCHAIN(find_program("ptxas"), "no CUDA toolkit");
  const Kernel kernel = compiled_for("compute_75");
  EXPECT_THAT(kernel.ptx(), ::testing::HasSubstr(".entry wander_native("));
  EXPECT_EQ(kernel.log(), "");
}

TEST_F(Targets, HipCompilesThroughHiprtc) {
  REQUIRE_ROCM("lib/libhiprtc.so");
  const Kernel kernel = compiled_for("gfx90a");
  EXPECT_TRUE(kernel.binary().find("wander_native.kd") != std::string::npos);
  EXPECT_EQ(kernel.log(), "");
}

}  // namespace
}  // namespace crosswarp::builder_cases
