// Bad input gets an error that names its cause, and does not stop the good program beside it.
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include "input/own_cache.hpp"

namespace crosswarp::testing::bad_input_test {

std::string repeated(const std::string& text, size_t count) {
  std::string all;
  for (size_t i = 0; i < count; ++i) all += text;
  return all;
}

std::string program(const std::string& kernel_body = "*p = 1;") {
  return "__global__ void k(int* p) { " + kernel_body + " }\nint main() { k<<<1, 1>>>(nullptr); }\n";
}

class BadFile : public ::testing::Test {
 protected:
  // Runaways then reach their limits in a fraction of a second.
  void lower_the_limits() { launcher_ = {"env", "CROSSWARP_LIMIT_SCALE=0.2"}; }

  [[nodiscard]] ProcessResult run(const Strings& arguments) const {
    Strings command = launcher_;
    if (arguments[0] == "run")
      command.insert(command.end(), {"env", "XDG_CACHE_HOME=" + project_.path("cache").string()});
    command.push_back(build_root() / "bin/crosswarp");
    command.insert(command.end(), arguments.begin(), arguments.end());
    return run_process(command, project_.path(""));
  }

  void write(const Files& files) const { write_tree(project_.path("in"), files); }
  [[nodiscard]] std::string output(const std::string& name) const {
    return read_file(project_.path("out/" + name));
  }

  void expect_good_ports() const {
    for (const char* name : {"hip/good.hip.cpp", "sycl/good.sycl.cpp", "opencl/good.cl", "rust/good.rs"})
      EXPECT_THAT(output(name), AllOf(HasSubstr("= 1;"), Not(HasSubstr("error")))) << name;
  }

  /// `place` is as in "CW0106 in/bad.cu:2".
  void expect_error(const std::string& place, const std::string& cause) const {
    const ProcessResult result = run({"migrate", "-i", "in", "-o", "out"});
    EXPECT_EQ(result.exit_code, 1) << result.err;
    EXPECT_THAT(project_.diagnostics(), ::testing::Contains("error " + place)) << result.err;
    EXPECT_THAT(result.err, HasSubstr(cause));
    expect_good_ports();
  }

  /// For a bad.cu that can be read: no port of it may build.
  void expect_stop(const std::string& place, const std::string& cause) const {
    expect_error(place, cause);
    for (const std::string target : {"hip", "sycl", "opencl", "rust"})
      EXPECT_THAT(output(fmt::format("{0}/bad.{0}.cpp", target)),
                  HasSubstr("#error \"crosswarp " + place.substr(0, 6)));
  }

  /// For a bad.cu that cannot.
  void expect_unreadable(const std::string& cause) const {
    expect_error("CW0104 in/bad.cu:0", cause);
    expect_refusal_as_the_input(cause);
  }

  void expect_refusal_as_the_input(const std::string& cause) const {
    for (const Strings& command : {Strings{"migrate", "-i", "in/bad.cu", "-o", "alone"},
                                   Strings{"inspect", "-i", "in/bad.cu"}, Strings{"run", "in/bad.cu"}}) {
      const ProcessResult result = run(command);
      EXPECT_EQ(result.exit_code, 2) << command[0];
      EXPECT_THAT(result.err, AllOf(HasSubstr("bad.cu"), HasSubstr(cause))) << command[0];
    }
  }

  Project project_{Files{{"good.cu", program()}}};
  const fs::path bad_ = project_.path("in/bad.cu");
  Strings launcher_;
};

TEST_F(BadFile, NeedsNoTemporaryFolderOfTheSystem) {
  launcher_ = {"env", "TMPDIR=" + project_.path("absent").string()};
  write({{"bad.cu", "int = ;"}});
  expect_error("CW0101 in/bad.cu:1", "expected");
}

TEST_F(BadFile, Missing) { expect_refusal_as_the_input("o such file"); }

TEST_F(BadFile, Binary) {
  fs::copy_file("/bin/true", bad_);
  expect_unreadable("binary");
}

TEST_F(BadFile, Over64MiB) {
  write({{"bad.cu", program()}});
  fs::resize_file(bad_, (size_t{64} << 20) + 1);
  expect_unreadable("64 MiB");
}

TEST_F(BadFile, Forbidden) {
  // Without these rights, root is bound by permissions too.
  if (geteuid() == 0) launcher_ = {"setpriv", "--bounding-set=-dac_override,-dac_read_search"};
  write({{"bad.cu", program()}});
  fs::create_directory(project_.path("in/private"));
  for (const fs::path& path : {bad_, project_.path("in/private")}) fs::permissions(path, fs::perms::none);
  expect_unreadable("Permission denied");
  EXPECT_THAT(project_.diagnostics(), ::testing::Contains("error CW0104 in/private:0"));
  fs::permissions(project_.path("in/private"), fs::perms::owner_all);
}

TEST_F(BadFile, NamedPipe) {
  ASSERT_EQ(mkfifo(bad_.c_str(), 0600), 0);
  expect_unreadable("named pipe");
}

TEST_F(BadFile, Device) {
  fs::create_symlink("/dev/zero", bad_);
  expect_unreadable("device");
}

TEST_F(BadFile, CycleOfLinks) {
  fs::create_symlink("other.cu", bad_);
  fs::create_symlink("bad.cu", project_.path("in/other.cu"));
  fs::create_directory_symlink(".", project_.path("in/again"));
  expect_unreadable("symbolic links");
}

TEST_F(BadFile, HeaderThatWouldNeverEnd) {
  write({{"bad.cu", "#include \"pipe.h\"\n" + program()}});
  ASSERT_EQ(mkfifo(project_.path("in/pipe.h").c_str(), 0600), 0);
  expect_stop("CW0104 in/bad.cu:1", "pipe.h': it is a named pipe");
}

TEST_F(BadFile, SyntaxError) {
  write({{"bad.cu", "\n" + program("int = ;")}});
  expect_error("CW0101 in/bad.cu:2", "expected unqualified-id");
}

TEST_F(BadFile, CycleOfIncludes) {
  write({{"bad.cu", "#include \"a.h\"\n" + program()},
         {"a.h", repeated("#include \"b.h\"\n", 2)},
         {"b.h", repeated("#include \"a.h\"\n", 2)}});
  expect_stop("CW0106 in/a.h:1", "a.h -> b.h -> a.h");
}

TEST_F(BadFile, IncludesThatDouble) {
  lower_the_limits();
  write({{"bad.cu", "#include \"0.h\"\n" + program()}, {"40.h", ""}});
  for (int i = 0; i < 40; ++i)
    write({{fmt::format("{}.h", i), repeated(fmt::format("#include \"{}.h\"\n", i + 1), 2)}});
  const ProcessResult result = run({"migrate", "-i", "in", "-o", "out"});
  EXPECT_EQ(result.exit_code, 1);
  EXPECT_THAT(result.err, HasSubstr("headers are included more than 20000 times"));
  expect_good_ports();
}

TEST_F(BadFile, NestedBrackets) {
  write({{"bad.cu", program("*p = " + repeated("(", 20'000) + "1" + repeated(")", 20'000) + ";")}});
  expect_stop("CW0106 in/bad.cu:1", "bracket nesting");
}

TEST_F(BadFile, NestingThatOverflowsClangsStack) {
  write({{"bad.cu", program("*p = " + repeated("!", 100'000) + "1;")}});
  expect_stop("CW0106 in/bad.cu:1", "nests too deeply");
}

TEST_F(BadFile, NestingThatOnlyThePortHasBracketsFor) {
  write({{"bad.cu", program(repeated("if (*p) ", 300) + "*p = 2;")}});
  expect_error("CW0106 in/bad.cu:0", "limit of 256 brackets");
  EXPECT_THAT(output("opencl/bad.opencl.cpp"), HasSubstr("#error"));
}

TEST_F(BadFile, EndlessTemplate) {
  write(
      {{"bad.cu", "template <int N> struct T { enum { v = T<N + 1>::v }; };\n" + program("*p = T<0>::v;")}});
  expect_stop("CW0106 in/bad.cu:2", "recursive template instantiation");
}

TEST_F(BadFile, TemplatesThatDouble) {
  lower_the_limits();
  write({{"bad.cu",
          "template <int N, long M> struct T : T<N - 1, 2 * M>, T<N - 1, 2 * M + 1> {};\n"
          "template <long M> struct T<0, M> {};\n" +
              program("T<40, 1> t;")}});
  expect_stop("CW0106 in/bad.cu:3", "templates are instantiated more than 50000 times");
}

TEST_F(BadFile, MacrosThatDouble) {
  lower_the_limits();
  std::string macros = "#define M0 ;\n";
  for (int i = 0; i < 40; ++i) macros += fmt::format("#define M{} M{} M{}\n", i + 1, i, i);
  write({{"bad.cu", macros + program("M40")}});
  expect_stop("CW0106 in/bad.cu:42",
              "macros expand more than 100000 times, in the expansion of the macro 'M40'");
}

TEST_F(BadFile, MacroArgumentsThatDouble) {
  lower_the_limits();
  write({{"bad.cu", "#define TWICE(x) x x\n" + program(repeated("TWICE(", 40) + ";" + repeated(")", 40))}});
  expect_stop("CW0106 in/bad.cu:2", "in the expansion of the macro 'TWICE'");
}

TEST_F(BadFile, FatalErrorInClang) {
  write({{"bad.cu", "#pragma clang __debug llvm_fatal_error\n" + program()}});
  expect_stop("CW0903 in/bad.cu:1", "Clang crashed");
}

TEST_F(BadFile, CrashOfClang) {
  write({{"bad.cu", "#pragma clang __debug crash\n" + program()}});
  expect_stop("CW0903 in/bad.cu:1", "crashed on this file");
  EXPECT_THAT(output("hip/CMakeLists.txt"), ::testing::ContainsRegex("\\(good good.hip.cpp\\)"));

  const ProcessResult inspected = run({"inspect", "-i", "in", "--ir"});
  EXPECT_EQ(inspected.exit_code, 1);
  EXPECT_THAT(inspected.out, HasSubstr("good.cu"));
  const ProcessResult ran = run_with_own_cache(project_, {"run", "in/bad.cu"});
  EXPECT_EQ(ran.exit_code, 1);
  EXPECT_THAT(ran.err, HasSubstr("CW0903"));
}

TEST_F(BadFile, EndlessBuildFiles) {
  lower_the_limits();
  std::string doubling = "A0 = x\n";
  for (int i = 0; i < 40; ++i) doubling += fmt::format("A{} = $(if $(A{}),$(A{}))\n", i + 1, i, i);
  write({{"make/Makefile", doubling + "a: a.cu\n\tnvcc $(A40) a.cu\n"},
         {"make/a.cu", program()},
         {"cmake/CMakeLists.txt", "project(b CUDA)\nwhile(1)\nendwhile()\n"},
         {"cmake/b.cu", program()}});
  const ProcessResult result = run({"migrate", "-i", "in", "-o", "out"});
  EXPECT_EQ(result.exit_code, 0);
  EXPECT_THAT(result.err,
              HasSubstr("Makefile: warning[CW0201]: this file could not be followed: it takes too long"));
  EXPECT_THAT(
      result.err,
      HasSubstr("CMakeLists.txt: warning[CW0201]: this file could not be followed: it takes too long"));
  expect_good_ports();
}

}  // namespace crosswarp::testing::bad_input_test
