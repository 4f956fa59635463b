// No small input is known to stop our own passes, so here they are made to crash.
#include <gmock/gmock.h>

#include <csignal>

#include "input/leaks.hpp"
#include "migrate/guards.hpp"
#include "rewrite/hip/rules.hpp"

namespace crosswarp::migrate::stopped_steps_test {

using ::testing::ElementsAre;
using ::testing::Field;
using ::testing::IsEmpty;
using ::testing::StartsWith;

class StoppedStep : public ::testing::Test {
 protected:
  StoppedStep() {
    for (const fs::path& path : paths_)
      files_.try_emplace(path, rewrite::Source{path, tokens_, facts_, names_}, rewrite::hip::profile);
  }

  static ir::Module module_from(std::initializer_list<const char*> files) {
    ir::Module module;
    for (const char* file : files)
      module.functions.emplace_back().location.file = std::make_shared<const fs::path>(file);
    return module;
  }

  static auto is_one_crash() { return ElementsAre(Field(&Diagnostic::code, Code::crashed)); }

  const testing::MayLeak may_leak_{};
  const std::vector<fs::path> paths_ = {"/a.cu", "/b.cu", "/both.h", "/other.cu"};
  const frontend::TokenFile tokens_{"int x;\n"};
  const frontend::FileFacts facts_;
  const frontend::NameSet names_;
  std::map<fs::path, rewrite::FileRewrite> files_;
};

TEST_F(StoppedStep, OfTheRulesLeavesTheTextAndAMarker) {
  rewrite::FileRewrite& file = files_.at("/a.cu");
  guard_rewrite(file, [&] {
    file.replace(0, 1, "half done");
    std::raise(SIGSEGV);
  });
  EXPECT_THAT(file.diagnostics, is_one_crash());
  EXPECT_THAT(file.finish(), ::testing::MatchesRegex("#error \"crosswarp CW0903.*\"\nint x;\n"));
}

TEST_F(StoppedStep, OfAnEmitterLeavesAnEmptyProgram) {
  lower::Result result{.module = module_from({"/a.cu"})};
  std::string emitted;
  guard_emitter({.units = {{.source = "/a.cu"}}}, result, [&] {
    if (!result.module.functions.empty()) std::raise(SIGSEGV);
    emitted = "no kernels";
  });
  EXPECT_EQ(emitted, "no kernels");
  EXPECT_THAT(result.diagnostics, is_one_crash());
}

TEST_F(StoppedStep, OfMendingSparesModulesThatShareNoFile) {
  std::vector<ir::Module> modules;
  modules.push_back(module_from({"/a.cu", "/both.h"}));
  modules.push_back(module_from({"/other.cu"}));
  modules.push_back(module_from({"/b.cu", "/both.h"}));
  guard_mending(std::move(modules), files_, [](std::span<ir::Module> group) {
    if (group.size() == 2) std::raise(SIGSEGV);
  });
  for (const char* name : {"/a.cu", "/b.cu", "/both.h"})
    EXPECT_THAT(files_.at(name).finish(), StartsWith("#error"));
  EXPECT_THAT(files_.at("/other.cu").diagnostics, IsEmpty());
}

}  // namespace crosswarp::migrate::stopped_steps_test
