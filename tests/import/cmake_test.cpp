#include "project_fixture.hpp"

namespace crosswarp::project {
namespace {

class CMake : public ProjectFixture {
 protected:
  Lines read(const std::string& text) {
    write({{"CMakeLists.txt", "project(p VERSION 1.2 LANGUAGES CXX CUDA)\n" + text}});
    return discover_in();
  }

  /// The variable V after the given commands, with / between the items of a list.
  std::string value(const std::string& commands) {
    touch({"a.cu"});
    read(commands +
         "\nlist(JOIN V / V)\nadd_executable(a a.cu)\ntarget_compile_definitions(a PRIVATE \"V=${V}\")");
    return build.artifacts.at(0).units.at(0).flags.defines.at(0).substr(2);
  }

  bool holds(const std::string& condition) {
    return value("set(L a b)\nset(X 10)\nset(F OFF)\nif(" + condition + ")\nset(V yes)\nendif()") == "yes";
  }
};

TEST_F(CMake, PropagatesUsageRequirements) {
  touch({"main.cpp", "core/k.cu", "core/api/k.h", "core/detail/d.h", "extra.cu"});
  write({{"core/CMakeLists.txt", R"(
add_library(options INTERFACE)
target_compile_definitions(options INTERFACE SHARED_OPTION)
add_library(core STATIC k.cu api/k.h)
add_library(p::core ALIAS core)
target_include_directories(core PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/api> $<INSTALL_INTERFACE:include>
                                PRIVATE detail)
target_compile_definitions(core PRIVATE INSIDE=a,b)
target_compile_options(core PUBLIC $<$<COMPILE_LANGUAGE:CUDA>:--use_fast_math -fmad=false>)
target_link_libraries(core PUBLIC options PRIVATE CUDA::cublas_static OpenMP::OpenMP_CXX)
set_target_properties(core PROPERTIES CUDA_SEPARABLE_COMPILATION ON)
)"}});
  EXPECT_THAT(read(R"(
find_package(OpenMP)
set(CMAKE_CUDA_STANDARD 14)
set(CMAKE_CUDA_ARCHITECTURES 80-real)
add_subdirectory(core)
add_library(objects OBJECT extra.cu)
add_executable(app main.cpp $<TARGET_OBJECTS:objects>)
target_compile_features(app PRIVATE cxx_std_20)
target_link_libraries(app PRIVATE p::core CUDA::cuda_driver)
set_property(TARGET app PROPERTY OUTPUT_NAME tool)
)"),
              ElementsAre("static core in core -lcublas",
                          "  core/k.cu c++14 -Icore/api -Icore/detail -DINSIDE=a,b -DSHARED_OPTION sm800 rdc "
                          "fast-math no-fma openmp",
                          "program tool +core -lcublas -lcuda", "  main.cpp c++20 -Icore/api -DSHARED_OPTION",
                          "  extra.cu c++14 sm800"));
  EXPECT_THAT(diagnostics(), IsEmpty());
}

TEST_F(CMake, AppliesDirectorySettingsAsTheyAreAtItsEnd) {
  touch({"src/a.cu", "src/deep/b.cpp", "inc/h.h"});
  EXPECT_THAT(read(R"(
file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cu src/*.cpp)
add_executable(a ${sources})
include_directories(inc)
add_definitions(-DOLD=1)
add_compile_options(-DTOO_LATE)
set(CMAKE_BUILD_TYPE Release)
string(APPEND CMAKE_CUDA_FLAGS " --default-stream per-thread")
set_source_files_properties(src/deep/b.cpp PROPERTIES LANGUAGE CUDA COMPILE_DEFINITIONS B)
)"),
              ElementsAre("program a", "  src/a.cu -Iinc -DOLD=1 -DNDEBUG per-thread",
                          "  src/deep/b.cpp as CUDA -Iinc -DOLD=1 -DB -DNDEBUG per-thread"));
}

TEST_F(CMake, HasConditions) {
  for (const char* condition :
       {"X", "NOT F", "X GREATER 9", "X STRLESS 9", "b IN_LIST L", "X MATCHES ^1.$", "UNIX AND (F OR X)",
        "1.10 VERSION_GREATER 1.9", "DEFINED F", "EXISTS ${CMAKE_SOURCE_DIR}/a.cu", "NOT ${UNSET}"}) {
    EXPECT_TRUE(holds(condition)) << condition;
  }
  for (const char* condition :
       {"F", "UNSET", "\"X\"", "WIN32", "X OR X AND F", "x-NOTFOUND", "TARGET a", "\"X\" EQUAL 10"}) {
    EXPECT_FALSE(holds(condition)) << condition;
  }
}

TEST_F(CMake, HasScopesAndLoops) {
  EXPECT_EQ(value("function(f x)\nset(V ${x} ${ARGN} PARENT_SCOPE)\nset(W 1)\nendfunction()\nf(a "
                  "b)\nlist(APPEND V ${W})"),
            "a/b");
  EXPECT_EQ(value("macro(m x)\nset(${x} ${ARGC})\nendmacro()\nm(V)"), "1");
  EXPECT_EQ(value("foreach(i RANGE 1 9 2)\nif(i EQUAL 3)\ncontinue()\nelseif(i EQUAL "
                  "7)\nbreak()\nendif()\nlist(APPEND V ${i})\nendforeach()"),
            "1/5");
  EXPECT_EQ(value("set(V 1 CACHE STRING \"\")\nset(V 2 CACHE STRING \"\") #[[ set(V 3)\n]]"), "1");
  EXPECT_EQ(value("cmake_parse_arguments(A F ONE MANY x ONE 1 MANY 2 3)\nset(V ${A_F} ${A_ONE} ${A_MANY} "
                  "${A_UNPARSED_ARGUMENTS})"),
            "FALSE/1/2/3/x");
}

TEST_F(CMake, HasListsStringsAndPaths) {
  EXPECT_EQ(value("set(V c.h b a b)\nlist(FILTER V EXCLUDE REGEX \"\\\\.h$\")\nlist(REMOVE_DUPLICATES "
                  "V)\nlist(SORT V)\nlist(TRANSFORM V PREPEND _)"),
            "_a/_b");
  EXPECT_EQ(value(R"x(string(REGEX REPLACE "([0-9])\\.([0-9])" "sm_\\1\\2" V "8.6;9.0"))x"), "sm_86/sm_90");
  EXPECT_EQ(value("get_filename_component(V x/y.z.cu NAME_WE)\nstring(TOUPPER ${V} V)"), "Y");
  EXPECT_EQ(value("math(EXPR V \"2 + 3 * (10 - 4 - 2) / -2\")"), "-4");
}

TEST_F(CMake, ReadsFindCudaProjectsAndDeviceModules) {
  touch({"a.cu", "k.cu"});
  EXPECT_THAT(read(R"(
find_package(CUDA REQUIRED)
set(CUDA_NVCC_FLAGS ${CUDA_NVCC_FLAGS}; -gencode arch=compute_61,code=sm_61 "-DA -DB")
cuda_add_executable(a a.cu OPTIONS -DC)
target_link_libraries(a ${CUDA_CUBLAS_LIBRARIES})
add_custom_command(OUTPUT k.ptx COMMAND ${CUDA_NVCC_EXECUTABLE} -ptx ${PROJECT_SOURCE_DIR}/k.cu -o k.ptx DEPENDS k.cu)
)"),
              ElementsAre("module k.ptx", "  k.cu", "program a -lcublas", "  a.cu -DA -DB -DC sm610"));
}

TEST_F(CMake, WritesConfiguredFilesOutsideTheInput) {
  touch({"in/a.cu"});
  write({{"in/config.h.in",
          "#cmakedefine FAST\n#cmakedefine SLOW\n#cmakedefine01 FAST\n#define V \"@PROJECT_VERSION@ "
          "${FAST}\"\n"},
         {"in/CMakeLists.txt",
          "project(p VERSION 1.2)\noption(FAST \"\" ON)\nconfigure_file(config.h.in include/config.h)\n"
          "add_executable(a a.cu)\ntarget_include_directories(a PRIVATE ${PROJECT_BINARY_DIR}/include)"}});
  discover_in("in");
  EXPECT_THAT(diagnostics(), ElementsAre(HasSubstr("the build generates this file")));
  options.generated_folder = root() / "made";
  EXPECT_THAT(discover_in("in"), ElementsAre("program a in in", "  in/a.cu -Imade/include"));
  EXPECT_EQ(read_file(root() / "made/include/config.h"),
            "#define FAST\n/* #undef SLOW */\n#define FAST 1\n#define V \"1.2 ON\"\n");
}

TEST_F(CMake, FindsOptionalPackagesOnlyIfThereIsNoCudaWithout) {
  touch({"a.cu"});
  const std::string optional =
      "find_package(MPI)\nif(MPI_FOUND)\nadd_executable(m a.cu)\ntarget_link_libraries(m "
      "MPI::MPI_CXX)\nendif()\n";
  EXPECT_THAT(read(optional + "add_executable(a a.cu)"), ElementsAre("program a", "  a.cu"));
  EXPECT_THAT(read("option(USE_CUDA \"\" OFF)\nif(USE_CUDA)\n" + optional + "endif()"),
              ElementsAre("program m -lmpi", "  a.cu"));
  EXPECT_THAT(diagnostics(), ElementsAre(HasSubstr("note")));
}

TEST_F(CMake, EvaluatesAPartFromTheTopOfItsProject) {
  touch({"apps/one/main.cu", "apps/two/main.cu", "lib/l.cu"});
  write({{"cmake/Apps.cmake",
          "function(add_app name)\nadd_executable(${name} main.cu)\ntarget_link_libraries(${name} "
          "l)\nendfunction()"},
         {"apps/one/CMakeLists.txt", "add_app(one)"},
         {"apps/two/CMakeLists.txt",
          "project(two)\nadd_executable(two main.cu)\ntarget_link_libraries(two l)"}});
  read(
      "list(APPEND CMAKE_MODULE_PATH ${CMAKE_SOURCE_DIR}/cmake)\ninclude(Apps)\nadd_library(l lib/l.cu)\n"
      "add_subdirectory(apps/one)\nadd_subdirectory(apps/two)");
  EXPECT_THAT(discover_in("apps/one"),
              ElementsAre("static l", "  lib/l.cu", "program one in apps/one +l", "  apps/one/main.cu"));
  EXPECT_THAT(discover_in("apps/two"),
              ElementsAre("static l", "  lib/l.cu", "program two in apps/two +l", "  apps/two/main.cu"));
}

TEST_F(CMake, GivesWayToAMakefileWhenItYieldsNothing) {
  touch({"a.cu"});
  write({{"CMakeLists.txt", "add_benchmark(a)"}, {"Makefile", "a:\n\tnvcc a.cu -o a"}});
  EXPECT_THAT(discover_in(), ElementsAre("program a", "  a.cu"));
  EXPECT_THAT(diagnostics(), IsEmpty());
}

TEST_F(CMake, FallsBackOnBrokenAndEndlessFiles) {
  touch({"a.cu"});
  for (const char* text : {"if(A)", "set(A \"", "function(f)\nf()\nendfunction()\nf()", "add_subdirectory(.)",
                           "while(1)\nset(A x${A}${A})\nendwhile()"}) {
    EXPECT_THAT(read(text), ElementsAre("loose a.cu -I.")) << text;
    EXPECT_THAT(diagnostics(), Contains(HasSubstr("could not be followed"))) << text;
  }
}

TEST_F(CMake, ConfiguresACopyWhenAskedTo) {
  touch({"in/a.c", "in/l.c"});
  write({{"in/CMakeLists.txt", R"(
cmake_minimum_required(VERSION 3.20)
project(p C)
execute_process(COMMAND expr 6 * 7 OUTPUT_VARIABLE N OUTPUT_STRIP_TRAILING_WHITESPACE)
file(WRITE ${PROJECT_SOURCE_DIR}/stamp "")
add_library(l l.c)
add_executable(a a.c)
target_compile_definitions(a PRIVATE N=${N})
target_link_libraries(a l cudart)
)"}});
  options.run_build_scripts = true;
  EXPECT_THAT(discover_in("in"),
              ElementsAre("static l in in", "  in/l.c", "program a in in +l -lcudart", "  in/a.c -DN=42"));
  EXPECT_FALSE(fs::exists(root() / "in/stamp"));
}

TEST_F(CMake, SaysWhyConfiguringFailed) {
  touch({"a.cu"});
  write({{"CMakeLists.txt", "project(p NONE)\nadd_executable(a a.cu)\nmessage(SEND_ERROR \"no toolkit\")"}});
  options.run_build_scripts = true;
  EXPECT_THAT(discover_in(), ElementsAre("program a", "  a.cu"));
  EXPECT_THAT(diagnostics(), ElementsAre(HasSubstr("no toolkit")));
}

}  // namespace
}  // namespace crosswarp::project
