// The runtime as a port's user meets it. programs/api/expected.txt is from nvcc's build on an NVIDIA GPU.
#include <gmock/gmock.h>

#include "testing/environment.hpp"

namespace crosswarp {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using Words = std::vector<std::string>;

class Port : public ::testing::Test {
 protected:
  void build(const std::string& target) {
    folder = testing::build_root() / "tests/runtime" / target;
    const ProcessResult result =
        run_process({sources / "build.sh", testing::build_root() / "bin/crosswarp", target, folder});
    ASSERT_EQ(result.exit_code, 0) << result.out << result.err;
  }

  /// Runs on the CPU, unless the settings say otherwise.
  [[nodiscard]] ProcessResult run(const fs::path& program, const std::string& argument,
                                  const Words& settings) const {
    Words command = {"timeout", "300", "env", "CROSSWARP_DEVICE=cpu"};
    command.insert(command.end(), settings.begin(), settings.end());
    command.insert(command.end(), {folder / "build/bin" / program, argument});
    return run_process(command, "/");
  }

  [[nodiscard]] ProcessResult scenario(const std::string& name, const Words& settings = {}) const {
    return run("scenarios", name, settings);
  }

  void expect_refusal(const Words& settings, const ::testing::Matcher<std::string>& message) const {
    const ProcessResult result = scenario("votes", settings);
    EXPECT_EQ(result.exit_code, 1);
    EXPECT_EQ(result.out, "");
    EXPECT_THAT(result.err, message);
  }

  const fs::path sources = testing::source_root() / "tests/runtime";
  fs::path folder;
};

class OpenClPort : public Port {
  void SetUp() override {
    REQUIRE_OPENCL();
    build("opencl");
  }
};

class EachPort : public Port, public ::testing::WithParamInterface<std::string> {
  void SetUp() override {
    REQUIRE_OPENCL();
    if (GetParam() == "sycl") REQUIRE_SYCL();
    build(GetParam());
  }
};

INSTANTIATE_TEST_SUITE_P(Targets, EachPort, ::testing::Values("opencl", "sycl"),
                         [](const auto& test) { return test.param; });

TEST_P(EachPort, BehavesAsCudaDoes) {
  const ProcessResult result = run("api", "", {});
  EXPECT_EQ(result.out, read_file(sources / "programs/api/expected.txt"));
  EXPECT_EQ(result.exit_code, 0) << result.err;
}

TEST_P(EachPort, GivesEachThreadADefaultStreamInTheUnitsThatAsk) {
  EXPECT_EQ(run("thread_streams", "", {}).out, read_file(sources / "programs/thread_streams/expected.txt"));
}

TEST_P(EachPort, ListsTheDevicesWhenNoneHasTheName) {
  expect_refusal({"CROSSWARP_DEVICE=abacus"}, AllOf(HasSubstr("'abacus'"), HasSubstr("\n  0: ")));
  EXPECT_EQ(scenario("count", {"CROSSWARP_DEVICE=abacus"}).out, "0 cudaErrorNoDevice\n");
}

TEST_P(EachPort, KeepsTwoDevicesApartAndInOrder) {
  EXPECT_EQ(scenario("two_devices", {"CROSSWARP_DEVICE=cpu,cpu"}).out, "105 1110 400\n");
}

TEST_P(EachPort, AllowsTheUndefinedBehaviourThatNvccDoes) {
  EXPECT_EQ(scenario("liberties").out, "107 0\n");
  EXPECT_EQ(scenario("broadcast").out, "132 131\n164 163\n");
}

TEST_P(EachPort, FinishesItsWorkAtExit) {
  const ProcessResult result = scenario("leaving");
  EXPECT_EQ(result.out, "device 2\n");
  EXPECT_EQ(result.exit_code, 7);
}

TEST_P(EachPort, DoesNotLetACallbackWaitForItself) {
  EXPECT_EQ(scenario("callback").out, "cudaErrorNotPermitted\n");
}

TEST_F(OpenClPort, HoldsAKernelsOutputUntilTheHostWaits) {
  EXPECT_EQ(scenario("printing").out, "before\nbetween\ndevice 1\nafter\n");
}

TEST_F(OpenClPort, KeepsAFailureUntilAResetRestoresEverything) {
  const ProcessResult result = scenario("failure");
  EXPECT_EQ(result.out, "710 710 0 710 0 1 5\n");
  EXPECT_THAT(result.err, HasSubstr("block: [0,0,0], thread: [0,0,0] Assertion `value > 0` failed."));
}

TEST_F(OpenClPort, RefusesADeviceWithoutWarps) {
  expect_refusal({"CROSSWARP_SUB_GROUP_SIZE=16"},
                 AllOf(HasSubstr("(Intel(R) OpenCL) cannot run"), HasSubstr("16 lanes")));
  // This stands for a device whose shuffles are wrong.
  expect_refusal({"CROSSWARP_OPENCL_OPTIONS=-Dsub_group_shuffle=max"}, HasSubstr("give wrong results"));
}

TEST_F(OpenClPort, NamesADriverThatDoesNotLoad) {
  const TemporaryFolder vendors;
  write_file(vendors.path() / "broken.icd", "libabsent.so\n");
  const ProcessResult result = scenario(
      "count", {"OCL_ICD_VENDORS=" + vendors.path().string(), "OCL_ICD_FILENAMES=", "CUDA_VISIBLE_DEVICES="});
  EXPECT_THAT(result.err, AllOf(HasSubstr("libabsent.so"), HasSubstr("found no OpenCL device")));
}

TEST_F(OpenClPort, CachesBinariesAndReplacesDamagedOnes) {
  const TemporaryFolder cache;
  const Words settings = {"CROSSWARP_KERNEL_CACHE=" + cache.path().string()};
  const auto run_and_list = [&] {
    EXPECT_EQ(scenario("votes", settings).out, "11111111\n");
    std::map<fs::path, fs::file_time_type> entries;
    for (const auto& entry : fs::directory_iterator(cache.path())) entries[entry] = entry.last_write_time();
    return entries;
  };
  const auto entries = run_and_list();
  ASSERT_FALSE(entries.empty());
  EXPECT_EQ(run_and_list(), entries);

  std::map<fs::path, std::string> damaged;
  for (const auto& [path, time] : entries) {
    std::string& bytes = damaged[path] = read_file(path);
    bytes.back() ^= 1;
    write_file(path, bytes);
  }
  EXPECT_EQ(run_and_list().size(), entries.size());
  for (const auto& [path, bytes] : damaged) EXPECT_NE(read_file(path), bytes);

  EXPECT_EQ(scenario("votes", {"CROSSWARP_KERNEL_CACHE=/dev/null/cache"}).out, "11111111\n");
}

TEST_F(OpenClPort, RebuildsEditedKernelsAndShowsTheirErrors) {
  const TemporaryFolder copy;
  const fs::path port = copy.path() / "port";
  fs::copy(folder / "port/opencl", port, fs::copy_options::recursive);
  folder = copy.path();
  ASSERT_EQ(run_process({"cmake", "-S", port, "-B", folder / "build", "-G", "Ninja"}).exit_code, 0);
  const auto edit = [&](const fs::path& file, const std::string& from, const std::string& to) {
    std::string text = read_file(port / file);
    ASSERT_THAT(text, HasSubstr(from));
    write_file(port / file, text.replace(text.find(from), from.size(), to));
    const ProcessResult result = run_process({"cmake", "--build", folder / "build", "--target", "scenarios"});
    ASSERT_EQ(result.exit_code, 0) << result.out;
  };

  edit("scenarios/main.cl", "% 4", "% 8");
  EXPECT_EQ(scenario("votes").out, "1010101\n");
  edit("scenarios/main.cl", "int number", "int number, int extra");
  expect_refusal({}, HasSubstr("say has 2 parameters"));
  edit("crosswarp/kernel/status.h", "#include", "#error edited\n#include");
  expect_refusal(
      {}, AllOf(HasSubstr("cannot compile scenarios/main.cl"), HasSubstr("status.h:5:2: error: edited")));
}

}  // namespace
}  // namespace crosswarp
