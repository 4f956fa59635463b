#include "project_fixture.hpp"

namespace crosswarp::project {
namespace {

class Make : public ProjectFixture {
 protected:
  Lines read(const std::string& makefile) {
    write({{"Makefile", makefile}});
    return discover_in();
  }

  /// What an expression comes to after the given lines.
  std::string value(const std::string& expression, const std::string& lines = "") {
    touch({"a.cu"});
    read(lines + "\n.DEFAULT_GOAL := a\na: a.cu\n\tnvcc -Xcompiler \"-DV='" + expression + "'\" $< -o $@\n");
    return build.artifacts.at(0).units.at(0).flags.defines.at(0).substr(2);
  }
};

TEST_F(Make, FollowsObjectsIntoAProgram) {
  touch({"app/main.cu", "app/util.cpp", "app/unused.cu", "shared/io.c", "shared/io.h"});
  write({{"app/Makefile", R"(
CC = nvcc
FLAGS := -std=c++14 \
         -I../shared -I/usr/local/cuda/include  # the toolkit's folder is dropped
objects = $(sources:.cu=.o) util.o io.o
sources = main.cu
VPATH = ../shared
app: $(objects) Makefile
	$(CC) $(objects) -o $@ -lcublas
%.o: %.cu
	@$(CC) $(FLAGS) -c $< -o $@
.cpp.o:
	g++ -DSUFFIX -c $<
)"}});
  EXPECT_THAT(discover_in("app"), ElementsAre("program app in app -lcublas", "  app/main.cu c++14 -Ishared",
                                              "  app/util.cpp -DSUFFIX", "  shared/io.c"));
  EXPECT_THAT(diagnostics(), IsEmpty());
}

TEST_F(Make, HasVariableFlavours) {
  EXPECT_EQ(value("$(A) $(B)", "X = 1\nA = $(X)\nB := $(X)\nX = 2"), "2 1");
  EXPECT_EQ(value("$(A) $(B)", "A = a\nB := b\nA += $(X)\nB += $(X)\nX = x"), "a x b");
  EXPECT_EQ(value("$(CC) $(N)", "CC ?= nvcc\nN ?= 1\nN ?= 2"), "cc 1");
  EXPECT_EQ(value("$(A)", "override A = 1\nA = 2"), "1");
  EXPECT_EQ(value("$($(N)_x) ${A}", "N = n\nn_x = y\nA != echo z"), "y z");
  EXPECT_EQ(value("$(origin A) $(origin Z) $(flavor A)", "A := 1"), "file undefined simple");
}

TEST_F(Make, HasConditionals) {
  EXPECT_EQ(value("$(R)", "A = 2\nifeq ($(A),1)\nR = a\nelse ifeq \"$(A)\" '2'\nR = b\nelse\nR = c\nendif"),
            "b");
  EXPECT_EQ(value("$(R)", "E =\nifdef E\n ifndef Z\n R = a\n endif\nelse\n R = b\nendif"), "b");
  EXPECT_EQ(value("$(R)", "R = a\nifneq (, )\ndefine R\nendif\nendef\nendif"), "a");
  EXPECT_EQ(value("$(if ,a,b) $(or ,c) $(and d,e)"), "b c e");
}

TEST_F(Make, HasTextFunctions) {
  touch({"src/x.cu", "src/y.cu", "src/z.h"});
  EXPECT_EQ(value("$(patsubst src/%.cu,%.o,$(wildcard src/*.cu))"), "x.o y.o");
  EXPECT_EQ(value("$(filter-out %.h b,a.h b c) $(filter %.h,a.h b) $(sort b a b)"), "c a.h a b");
  EXPECT_EQ(value("$(dir s/a b) $(notdir s/a) $(basename s.d/a a.b) $(suffix a.b)"), "s/ ./ a s.d/a a .b");
  EXPECT_EQ(value("$(word 2,a b) $(wordlist 2,9,a b c) $(words a b) $(lastword a b)"), "b b c 2 b");
  EXPECT_EQ(value("$(addprefix p,$(addsuffix s,a b)) $(join a b,1) $(subst a,b,aa)"), "pas pbs a1 b bb");
  EXPECT_EQ(value("$(foreach i,1 2,$(call f,$i,x))", "f = $(2)$(1)"), "x1 x2");
}

TEST_F(Make, AnswersHarmlessShellCommands) {
  touch({"src/deep/x.cu", "src/y.cpp", "src/z.h"});
  EXPECT_EQ(value("$(shell uname -s | tr A-Z a-z) $(notdir $(shell which nvcc 2>/dev/null))"), "linux nvcc");
  EXPECT_EQ(value("$(S)", "S := $(shell find src -name '*.cu' -o -name \"*.cpp\")"),
            "src/deep/x.cu src/y.cpp");
  EXPECT_EQ(value("$(S)", "S := $(shell [ -d none ] && echo yes || echo no)"), "no");
  EXPECT_EQ(
      value("$(S)", R"(S := $(shell nvcc --version | grep release | sed 's/.*release \([0-9]*\).*/\1/'))"),
      "13");
  EXPECT_THAT(diagnostics(), IsEmpty());
}

TEST_F(Make, RunsNothingAndWarnsOnlyWhereThatMatters) {
  touch({"a.cu"});
  EXPECT_THAT(read("UNUSED := $(shell cp a.cu ran)\nF := $(shell pkg-config --cflags x)\nG := $(F)\n"
                   "a:\n\tcp a.cu ran\n\tnvcc -I$(G) -DKEPT a.cu -o a\n"),
              ElementsAre("program a", "  a.cu -DKEPT"));
  EXPECT_THAT(diagnostics(),
              ElementsAre(HasSubstr("Makefile:2 warning CW0201 'pkg-config --cflags x' was not run")));
  EXPECT_FALSE(fs::exists(root() / "ran"));
}

TEST_F(Make, EvaluatesGeneratedRulesAndTargetVariables) {
  touch({"one.cu", "two.cu"});
  write({{"rules.mk", "define program\n$(1): $(1).o\n\tnvcc $$^ -o bin/$$@\nendef\n"}});
  EXPECT_THAT(read(R"(
include rules.mk
-include none.mk
F = -DALL
all: one two
$(foreach p,one two,$(eval $(call program,$(p))))
two: F += -DTWO
one.o two.o: %.o: %.cu | bin
	nvcc $(F) -DSTEM=$* -c $< -o $@
)"),
              ElementsAre("program one", "  one.cu -DALL -DSTEM=one", "program two",
                          "  two.cu -DALL -DTWO -DSTEM=two"));
}

TEST_F(Make, ChainsImplicitRules) {
  touch({"src/a.cu"});
  EXPECT_THAT(
      read("all: bin/a\nbin/%: obj/%.o\n\tnvcc $< -o $@\nobj/%.o: src/%.cu\n\tnvcc -dc $< -o $(@D)/$(@F)\n"),
      ElementsAre("program a", "  src/a.cu rdc"));
}

TEST_F(Make, FollowsSubMakesAndArchives) {
  touch({"main.cu", "lib/k.cu", "lib/selftest.cu", "io/a.c", "io/b.c"});
  write({{"lib/Makefile",
          "N = 0\nlibk.a: k.o\n\t$(AR) rcs $@ $^\nk.o: k.cu\n\tnvcc -DN=$(N) $(E) -c $<\n"
          "selftest:\n\tnvcc selftest.cu -o $@\n"},
         {"io/Makefile", "io.a:\n\tfor f in *.c; do gcc -c $$f; done\n\tar r $@ *.o\n"}});
  EXPECT_THAT(read("export E = -DEXPORTED\napp:\n\t$(MAKE) -C lib N=4\n\t(cd io && make -j 8); nvcc main.cu "
                   "io/io.a -Llib -lk -lm -o $@\n"),
              ElementsAre("static k in lib", "  lib/k.cu -DN=4 -DEXPORTED", "static io in io", "  io/a.c",
                          "  io/b.c", "program app +io +k -lm", "  main.cu"));
}

TEST_F(Make, TakesOtherGoalsOnlyForNewCudaSources) {
  touch({"a.cu", "b.cu", "tool.cpp"});
  EXPECT_THAT(read("a:\n\tnvcc a.cu -o a\ndebug:\n\tnvcc -DDEBUG a.cu -o a\nb:\n\tnvcc b.cu -o b\n"
                   "tool:\n\tg++ tool.cpp -o tool\nbroken:\n\tnvcc gone.cu\n"),
              ElementsAre("program a", "  a.cu", "program b", "  b.cu"));
  EXPECT_THAT(diagnostics(), IsEmpty());
}

TEST_F(Make, TurnsCudaOnIfTheDefaultBuildHasNone) {
  touch({"main.c", "k.cu"});
  EXPECT_THAT(read("GPU = 0\nifeq ($(GPU), 1)\nO = k.o\nCFLAGS = -DGPU\nendif\nmain: main.o "
                   "$(O)\nk.o:\n\tnvcc -c k.cu\n"),
              ElementsAre("program main", "  main.c -DGPU", "  k.cu"));
  EXPECT_THAT(diagnostics(), ElementsAre(HasSubstr("as with GPU=1")));
}

TEST_F(Make, ReportsWhatThePortWillLack) {
  touch({"a.cu"});
  read("a:\n\tnvcc -ftz=true a.cu parser.cpp vendor/libx.a -o a\n");
  EXPECT_THAT(diagnostics(),
              ElementsAre(HasSubstr("Makefile:2 error CW0202 the build compiles 'parser.cpp'"),
                          HasSubstr("CW0203 the port is built without '-ftz=true'"), HasSubstr("CW0204")));
}

TEST_F(Make, FallsBackOnEndlessFiles) {
  touch({"a.cu"});
  for (const char* text : {"A = $(A)\na:\n\tnvcc $(A) a.cu", "include Makefile", "a:\n\t$(MAKE) N=x$(N)",
                           "f = $(eval S := $(S)$(S)x)$(call f)\n$(call f)"}) {
    EXPECT_THAT(read(text), ElementsAre("loose a.cu -I.")) << text;
    EXPECT_THAT(diagnostics(), Contains(HasSubstr("could not be followed"))) << text;
  }
}

TEST_F(Make, RunsOnACopyWhenAskedTo) {
  touch({"app/a.cu", "common/c.h"});
  write({{"app/Makefile",
          "N := $(shell expr 6 \\* 7; touch made.h)\nifeq ($(shell which nvcc),)\n$(error no nvcc)\nendif\n"
          "a: a.cu\n\tnvcc -DN=$(N) -I$(CURDIR)/../common $< -o $@\n"}});
  options.run_build_scripts = true;
  options.generated_folder = root() / "generated";
  EXPECT_THAT(discover_in("app"), ElementsAre("program a in app", "  app/a.cu -Igenerated -Icommon -DN=42"));
  EXPECT_THAT(diagnostics(), IsEmpty());
  EXPECT_FALSE(fs::exists(root() / "app/made.h"));
  EXPECT_TRUE(fs::exists(root() / "generated/made.h"));
}

}  // namespace
}  // namespace crosswarp::project
