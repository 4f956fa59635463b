#include <random>

#include "project/import/compiler_command.hpp"
#include "project_fixture.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace crosswarp::project {
namespace {

using importer::CompilerCommand;
using Action = CompilerCommand::Action;

class Command : public ProjectFixture {
 protected:
  std::optional<CompilerCommand> parse(std::string_view line) {
    importer::Budget budget;
    return importer::parse_compiler_command(importer::split_quoted(line), root(), budget);
  }

  std::string unit(std::string_view line) { return describe(parse(line).value().units.at(0)); }
};

TEST_F(Command, ReadsEverySpellingOfNvccOptions) {
  EXPECT_EQ(
      unit(
          "nvcc -isystem=s -Ia,b -I c --include-path d --include-path=e -I/usr/local/cuda-12.4/include k.cu"),
      "k.cu -Ia -Ib -Ic -Id -Ie -Is");
  EXPECT_EQ(unit(R"(nvcc -DA=1,B -D C -DA=2 -UB --define-macro 'D=x\,y' '-DS="p, q"' k.cu)"),
            R"(k.cu -DC -DA=2 -DD=x,y -DS="p, q")");
  EXPECT_EQ(unit("nvcc --std c++1z -arch sm_86 -gencode=arch=compute_70,code=sm_75 --generate-code "
                 "arch=compute_90a,code=sm_90a k.cu"),
            "k.cu c++17 sm700 sm860 sm900");
  EXPECT_EQ(
      unit(
          "nvcc --relocatable-device-code true -use_fast_math --fmad false --default-stream=per-thread k.cu"),
      "k.cu rdc fast-math no-fma per-thread");
  EXPECT_EQ(
      unit("nvcc -Xcompiler -fopenmp,-mavx2 --compiler-options '-DH -fwrapv' -Xptxas -DNOT -ccbin g++ k.cu"),
      "k.cu -DH -mavx2 -fwrapv openmp");
  EXPECT_THAT(parse("nvcc -lineinfo -lcublas,m --library cufft -l z k.cu")->libraries,
              ElementsAre("cublas", "m", "cufft", "z"));
}

TEST_F(Command, ReadsWhatIsPassedToThePreprocessor) {
  EXPECT_EQ(unit("g++ -Wp,-DA=1,-D,B -Wp,-MD,k.c k.cpp"), "k.cpp -DA=1 -DB");
}

TEST_F(Command, KnowsEachCompilersLanguages) {
  EXPECT_EQ(unit("nvcc k.cpp -x cu"), "k.cpp as CUDA");
  EXPECT_EQ(unit("clang++-19 k.cpp -x cuda"), "k.cpp");
  EXPECT_EQ(unit("ccache /usr/bin/x86_64-linux-gnu-g++-12 k.c"), "k.c as C++");
  EXPECT_EQ(unit("nvcc -std=c++17 -arch=sm_80 --use_fast_math k.c"), "k.c");
  EXPECT_EQ(unit("gcc -std=gnu99 -DL=a,b k.c"), "k.c gnu99 -DL=a,b");
  EXPECT_FALSE(parse("python k.cu"));
  EXPECT_TRUE(parse("hipcc k.cu")->other_gpu_model);
}

TEST_F(Command, KnowsWhatIsMade) {
  const std::map<std::string, Action> actions = {{"nvcc k.cu", Action::program},
                                                 {"nvcc -dc k.cu", Action::object},
                                                 {"gcc -c -shared k.c", Action::object},
                                                 {"nvcc --lib k.o", Action::static_library},
                                                 {"ar rcs k.a k.o", Action::static_library},
                                                 {"ar x k.a", Action::nothing},
                                                 {"nvcc --shared k.o", Action::shared_library},
                                                 {"nvcc -c --fatbin k.cu", Action::device_module},
                                                 {"nvcc -dlink k.o", Action::device_link},
                                                 {"nvcc -M k.cu", Action::nothing}};
  for (const auto& [line, action] : actions) EXPECT_EQ(parse(line)->action, action) << line;
}

TEST_F(Command, ReadsResponseFiles) {
  write({{"a.rsp", "-DA \"-Iwith space\"\n@b.rsp"},
         {"b.rsp", "-DB @a.rsp"},
         {"c.rsp", "-DC"},
         {"d.rsp", "-DD"}});
  EXPECT_EQ(unit("nvcc --options-file a.rsp,c.rsp -optf=d.rsp k.cu"), "k.cu -Iwith space -DA -DB -DC -DD");
  EXPECT_THAT(parse("gcc @none.rsp k.c")->unread_files, ElementsAre(root() / "none.rsp"));
}

TEST_F(Command, NamesFlagsThatTheModelCannotHold) {
  EXPECT_THAT(parse("nvcc -m32 -prec-div=false -prec-sqrt=true -O3 k.cu")->unsupported_flags,
              ElementsAre("-m32", "-prec-div=false"));
  EXPECT_THAT(parse("nvcc --use_fast_math -ftz=true k.cu")->unsupported_flags, IsEmpty());
}

TEST_F(Command, SurvivesAnyMixOfFragments) {
  const Lines fragments = {" ",         " ",    " -",   "-",          "I",    "D",    "x",   "o",  "l",
                           "=",         ",",    "\\",   "\"",         "'",    "@",    "std", "++", "sm_",
                           "Xcompiler", "optf", "arch", "9999999999", "k.cu", ".so.", "/",   ":",  "\xff"};
  std::minstd_rand random(1);
  for (int round = 0; round < 3000; ++round) {
    std::string line = Lines{"nvcc ", "g++ ", "ar "}[round % 3];
    for (int i = 0; i < 20; ++i) line += fragments[random() % fragments.size()];
    ASSERT_TRUE(parse(line)) << line;
  }
}

class Database : public ProjectFixture {
 protected:
  /// Two targets as CMake lists them, for a project that lay in `top`.
  void write_database(const std::string& top) {
    touch({"CMakeLists.txt", "main.cu", "k.cu", "inc/k.h"});
    write({{"build/CMakeFiles/k.dir/includes.rsp", "-I../inc"},
           {"build/compile_commands.json", replace_all(R"([
      {"directory": "TOP/build", "file": "TOP/k.cu",
       "command": "nvcc -DS=\\\"s\\\" --options-file CMakeFiles/k.dir/includes.rsp -x cu -c TOP/k.cu -o CMakeFiles/k.dir/k.cu.o"},
      {"directory": "TOP/build", "file": "../main.cu",
       "arguments": ["wrapper", "-c", "../main.cu", "-o", "CMakeFiles/app.dir/main.cu.o"]}])",
                                                       "TOP", top)}});
  }

  const Lines loose = {"loose main.cu", "loose k.cu -Iinc -DS=\"s\""};
  const Lines linked = {"static k", "  k.cu -Iinc -DS=\"s\"", "program app +k -lcufft", "  main.cu"};
};

TEST_F(Database, GivesLooseUnitsWithoutLinkLines) {
  write_database(root());
  EXPECT_EQ(discover_in(), loose);
}

TEST_F(Database, FollowsAProjectThatHasMoved) {
  write_database("/where/it/was");
  EXPECT_EQ(discover_in(), loose);
}

TEST_F(Database, TakesLinkLinesFromCMakesMakefiles) {
  write_database(root());
  write({{"build/CMakeFiles/k.dir/link.txt",
          "/usr/bin/ar qc libk.a CMakeFiles/k.dir/k.cu.o\n/usr/bin/ranlib libk.a\n"},
         {"build/CMakeFiles/app.dir/link.txt",
          "g++ CMakeFiles/app.dir/main.cu.o -o app libk.a /usr/local/cuda/lib64/libcufft.so.11\n"}});
  EXPECT_EQ(discover_in(), linked);
  EXPECT_THAT(diagnostics(), IsEmpty());
}

TEST_F(Database, TakesLinkLinesFromNinja) {
  write_database(root());
  write({{"build/build.ninja",
          "build app: CUDA_EXECUTABLE_LINKER__app_ CMakeFiles/app.dir/main.cu.o | libk.a\n"
          "  LINK_LIBRARIES = libk.a -lcufft\n\n"
          "build libk.a: CUDA_STATIC_LIBRARY_LINKER__k_ CMakeFiles/k.dir/k.cu.o\n"}});
  EXPECT_EQ(discover_in(), linked);
}

TEST_F(Database, IsAnErrorOnlyIfTheUserNamedIt) {
  touch({"a.cu"});
  write({{"compile_commands.json", "[{\"command\": 3}]"}, {"Makefile", "a:\n\tnvcc a.cu -o a"}});
  EXPECT_THAT(discover_in(), ElementsAre("program a", "  a.cu"));
  EXPECT_THAT(diagnostics(), ElementsAre(HasSubstr("compile_commands.json:0 warning")));
  options.compile_commands = root();
  EXPECT_THROW(discover_in(), Error);
}

using Tree = ProjectFixture;

TEST_F(Tree, ImportsEachBuildAndTakesTheRestAsLoose) {
  touch({"a/main.cu", "a/left_out.cu", "a-hip/main.cu", "b/main.cu", "c/src/main.cu", "c/include/c.h",
         "out/main.cu", ".git/x.c"});
  write({{"a/Makefile", "a:\n\tnvcc main.cu -o a"},
         {"a-hip/Makefile", "a:\n\thipcc main.cu -o a"},
         {"b/CMakeLists.txt", "project(b)\nadd_executable(b main.cu)"}});
  options.excluded = root() / "out";
  EXPECT_THAT(discover_in(), ElementsAre("program a in a", "  a/main.cu", "program b in b", "  b/main.cu",
                                         "loose c/src/main.cu -Ic/include -I."));
  EXPECT_THAT(diagnostics(), IsEmpty());
}

TEST_F(Tree, KeepsASharedLibraryOnceAndLeavesOutUnusedHelpers) {
  touch({"a/main.cu", "b/main.cu", "lib/l.cu", "common/windows_only.cpp"});
  const std::string makefile = "app:\n\tmake -C ../lib\n\tnvcc -I../common main.cu ../lib/libl.a -o $@";
  write({{"a/Makefile", makefile},
         {"b/Makefile", makefile},
         {"lib/Makefile", "libl.a:\n\tnvcc -lib l.cu -o $@"}});
  EXPECT_THAT(discover_in(),
              ElementsAre("static l in lib", "  lib/l.cu", "program app in a +l", "  a/main.cu -Icommon",
                          "program app in b +l", "  b/main.cu -Icommon"));
}

TEST_F(Tree, GivesASingleFileItsBuildsFlagsUnderTheUsers) {
  touch({"a.cu", "b.cu", "inc/first.h", "mine/h.h"});
  write({{"Makefile", "a:\n\tnvcc -std=c++14 -Iinc -include first.h -DN=1 -DM a.cu b.cu"}});
  options.flags = {.include_folders = {root() / "mine"}, .defines = {"N=2"}, .standard = "c++20"};
  EXPECT_THAT(discover_in("b.cu"),
              ElementsAre("loose b.cu c++20 -Imine -Iinc -DM -DN=2 -include inc/first.h"));
}

TEST_F(Tree, RefusesInputThatIsNotThere) { EXPECT_THROW(discover_in("none.cu"), Error); }

}  // namespace
}  // namespace crosswarp::project
