#include "compiler/retarget.hpp"

#include <gmock/gmock.h>

#include "compiler/ir.hpp"
#include "device/position.hpp"

namespace crosswarp::simulator {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

constexpr const char* builtins = R"(
declare i64 @llvm.amdgcn.ballot.i64(i1)
declare void @llvm.amdgcn.s.barrier()
)";

std::string retargeted(const std::string& text, bool relocatable = false) {
  return retarget(text + builtins, {"key", relocatable});
}

/// The positions that a module's functions write, in the order of the text.
std::vector<std::uint64_t> positions_in(const std::string& text) {
  ir::Module module;
  module.append(retargeted(text));
  std::vector<std::uint64_t> positions;
  for (const ir::Function& function : module.functions) {
    for (const ir::Block& block : function.blocks) {
      for (const ir::Tokens& instruction : block.instructions) {
        if (instruction[0] == "store" && instruction.back() == "%cw.slot")
          positions.push_back(std::stoull(instruction[2]));
      }
    }
  }
  return positions;
}

bool in_other_branches(std::uint64_t a, std::uint64_t b) { return Path{&a, 1}.is_in_other_branch({&b, 1}); }

TEST(Tokens, KeepQuotedTextWhole) {
  EXPECT_THAT(ir::tokenize(R"(@"a; b" = constant [2 x i8] c"[;" ; comment)"),
              ElementsAre(R"(@"a; b")", "=", "constant", "[", "2", "x", "i8", "]", R"(c"[;")"));
}

TEST(Tokens, FindTheCalleeAmongOtherParentheses) {
  const ir::Tokens call =
      ir::tokenize("%1 = call dereferenceable(4) ptr (i32, ...) %f(i32 1, { i8, i8 } %2) #3");
  const ir::Signature signature = ir::signature_of(call);
  EXPECT_EQ(call[signature.callee], "%f");
  EXPECT_EQ(signature.arguments.size(), 2);
}

TEST(Retarget, RejectsWhatItCannotRead) {
  EXPECT_THROW(retarget("define void @f() {\n  ret void\n", {}), std::runtime_error);
  EXPECT_THROW(retarget("module asm \"s_endpgm\"\n", {}), std::runtime_error);
}

TEST(Retarget, LeavesNothingOfTheGpuButStrings) {
  const std::string text = retargeted(R"ir(
target triple = "amdgcn-amd-amdhsa"
@text = private addrspace(4) constant [12 x i8] c"addrspace(9)"
define protected amdgpu_kernel void @k(ptr addrspace(1) noalias %p) #0 {
  %a = alloca i32, align 4, addrspace(5)
  %b = addrspacecast ptr addrspace(5) %a to ptr
  %c = atomicrmw add ptr %b, i32 1 syncscope("agent") monotonic
  ret void
}
attributes #0 = { noinline memory(none) "target-cpu"="gfx90a" "amdgpu-flat-work-group-size"="1,192" })ir");
  for (const char* word :
       {"amdhsa", "amdgpu", "gfx", "agent", "noalias", "addrspace(1)", "addrspace(5)", "addrspacecast"}) {
    EXPECT_THAT(text, Not(HasSubstr(word)));
  }
  EXPECT_THAT(text, AllOf(HasSubstr("c\"addrspace(9)\""), HasSubstr("alloca i32, align 4\n"),
                          HasSubstr("{nounwind noinline}"), HasSubstr("i64 192}"),
                          HasSubstr("__cw_sim_watch(ptr %b)")));
}

TEST(Retarget, ExportsDeviceSymbolsOnlyWhenRelocatable) {
  const std::string text = "$f = comdat any\ndefine linkonce_odr hidden void @f() comdat {\n  ret void\n}";
  EXPECT_THAT(retargeted(text),
              AllOf(HasSubstr("define internal void @device.f()"), Not(HasSubstr("comdat"))));
  EXPECT_THAT(retargeted(text, true),
              AllOf(HasSubstr("$device.f = comdat"), HasSubstr("linkonce_odr hidden void @device.f()")));
}

TEST(Retarget, NamesAnUnknownIntrinsicToTheLinker) {
  EXPECT_THAT(retargeted("declare <4 x float> @llvm.amdgcn.novel.p3(<2 x half>, i1)"),
              HasSubstr("declare void @__cw_amdgcn_novel(ptr, ptr, i1 zeroext)"));
}

TEST(Retarget, ModelsAssemblyOrQuotesIt) {
  const std::string text = retargeted(R"ir(
define void @f(ptr %p) {
  %a = call i32 asm sideeffect "flat_load_sbyte $0, $1 glc\0A\09s_waitcnt($2)", "=v,v,I"(ptr %p, i32 0)
  %b = call i32 asm "v_not_b32 $0, $1", "=v,v"(i32 %a)
  ret void
})ir");
  EXPECT_THAT(text, AllOf(HasSubstr("load volatile i8, ptr %p"), HasSubstr("%a = sext i8"),
                          HasSubstr(R"([17 x i8] c"v_not_b32 $0, $1\00")")));
}

TEST(MeetingPoints, TellBranchesFromWhatFollowsThem) {
  const auto positions = positions_in(R"(
define void @f(i1 %c) {
  br i1 %c, label %then, label %else
then:
  %a = call i64 @llvm.amdgcn.ballot.i64(i1 true)
  br label %end
else:
  %b = call i64 @llvm.amdgcn.ballot.i64(i1 true)
  br label %end
end:
  call void @llvm.amdgcn.s.barrier()
  ret void
})");
  ASSERT_EQ(positions.size(), 3);
  EXPECT_TRUE(positions[0] < positions[1] && positions[1] < positions[2]);
  EXPECT_TRUE(in_other_branches(positions[0], positions[1]) && in_other_branches(positions[1], positions[0]));
  EXPECT_FALSE(in_other_branches(positions[0], positions[2]) ||
               in_other_branches(positions[1], positions[2]));
}

std::string loop_around(const std::string& body) {
  return "define void @f(i1 %c) {\n br label %head\nhead:\n br i1 %c, label %body, label %end\nbody:\n" +
         body + "\n br label %head\nend:\n %z = call i64 @llvm.amdgcn.ballot.i64(i1 true)\n ret void\n}";
}

TEST(MeetingPoints, PutTheHeadOfALoopAtItsEnd) {
  const auto positions = positions_in(loop_around("%a = call i64 @llvm.amdgcn.ballot.i64(i1 true)"));
  ASSERT_EQ(positions.size(), 3);
  EXPECT_TRUE(positions[1] < positions[0] && positions[0] < positions[2]);
  EXPECT_FALSE(in_other_branches(positions[1], positions[2]));
}

TEST(MeetingPoints, CostNothingInLoopsThatNeedNoLockstep) {
  EXPECT_THAT(positions_in(loop_around("%a = add i32 1, 2")), ElementsAre());
  EXPECT_EQ(positions_in(loop_around("call void @llvm.amdgcn.s.barrier()")).size(), 2);
}

}  // namespace
}  // namespace crosswarp::simulator
