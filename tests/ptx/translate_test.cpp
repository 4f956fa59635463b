#include "ptx/translate.hpp"

#include <gmock/gmock.h>

#include <random>

#include "ptx/program.hpp"
#include "support/text.hpp"

namespace crosswarp::ptx {
namespace {

using ::testing::ElementsAre;
using ::testing::Field;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

/// The statements on one line, without the runtime's namespace; or the first error.
std::string cpp(AsmStatement statement, bool in_macro = false) {
  statement.in_macro = in_macro;
  const Translation translation = translate_to_cpp(statement);
  if (!translation.errors.empty()) return "error: " + translation.errors[0].message;
  std::string text;
  for (const std::string& line : translation.statements) text += (text.empty() ? "" : " ") + line;
  return replace_all(text, "crosswarp::ptx::", "");
}

const std::vector<Operand> r_of_a_b = {{"=r", "r"}, {"r", "a"}, {"r", "b"}};

auto mentions(const char* text) { return Field(&Problem::message, HasSubstr(text)); }

TEST(Translate, OneInstructionIsOneCall) {
  const Translation translation =
      translate_to_cpp({"bfe.u32 %0, %1, %2, %3;", {{"=r", "r"}, {"r", "v"}, {"r", "start"}, {"r", "len"}}});
  EXPECT_THAT(translation.statements, ElementsAre("r = crosswarp::ptx::bfe_u32(v, start, len);"));
  EXPECT_THAT(translation.headers, ElementsAre("ptx.h"));
  EXPECT_THAT(translation.warnings, IsEmpty());
}

TEST(Translate, AConditionalOutputIsAssignedAsAWhole) {
  EXPECT_EQ(cpp({"brev.b32 %0, %1;", {{"=r", "c ? a : b"}, {"r", "v"}}}), "(c ? a : b) = brev_b32(v);");
}

TEST(Translate, ModifiersMayComeInAnyOrderButTypesMayNot) {
  EXPECT_EQ(cpp({"add.ftz.f32.rz %0, %1, %2;", r_of_a_b}),
            "r = add_f32(a, b, round_toward_zero | flush_subnormals);");
  EXPECT_EQ(cpp({"cvt.rn.f32.s32 %0, %1;", {{"=f", "f"}, {"r", "i"}}}), "f = cvt_f32_s32(i);");
  EXPECT_THAT(cpp({"cvt.rn.s32.f32 %0, %1;", {{"=r", "i"}, {"f", "f"}}}), HasSubstr("error"));
}

TEST(Translate, ConstantsTakeTheInstructionsType) {
  EXPECT_EQ(cpp({"mov.f32 %0, 0f3F800000;", {{"=f", "f"}}}), "f = mov_f32(1.0f);");
  EXPECT_EQ(cpp({"mov.f32 %0, 0fFF800000;", {{"=f", "f"}}}), "f = mov_f32(0xff800000);");
  EXPECT_EQ(cpp({"mov.f64 %0, -1e-3;", {{"=d", "d"}}}), "d = mov_f64(-0.001);");
  EXPECT_EQ(cpp({"mov.u64 %0, 4294967295;", {{"=l", "l"}}}), "l = mov_u64(4294967295);");
  EXPECT_EQ(cpp({"mov.s64 %0, 1 << 63;", {{"=l", "l"}}}), "l = mov_s64(0x8000000000000000);");
  EXPECT_EQ(cpp({"mov.s32 %0, 2 + 3 * 010 - 30;", {{"=r", "r"}}}), "r = mov_s32(-4);");
}

TEST(Translate, ReadsEverySpellingOfNames) {
  EXPECT_EQ(cpp({"mov.u32 %0, %%tid.y;", {{"=r", "r"}}}), "r = read_tid_y();");
  EXPECT_EQ(cpp({"mov.u32 %[out], %laneid;", {{"=r", "r", "out"}}}), "r = read_laneid();");
  EXPECT_EQ(cpp({.text = "{ .reg .b32 %0; mov.b32 %0, 1; }", .extended = false}),
            "Register cw_0; cw_0 = mov_b32(1);");
}

TEST(Translate, EvaluatesOperandsAsNvccDoes) {
  EXPECT_EQ(cpp({"mul.lo.u32 %0, %1, %1;", {{"=r", "r"}, {"r", "f()"}}}),
            "const auto cw_1 = f(); r = mul_lo_u32(cw_1, cw_1);");
  EXPECT_EQ(cpp({"mov.u32 %0, 1;", {{"=r", "r"}, {"r", "next()"}}}),
            "static_cast<void>(next()); r = mov_u32(1);");
  EXPECT_EQ(cpp({"not.b32 %0, %0;", {{"+r", "a[i <= 2]"}}}), "a[i <= 2] = not_b32(a[i <= 2]);");
  EXPECT_THAT(cpp({"not.b32 %0, %0;", {{"+r", "a[i++]"}}}),
              HasSubstr("auto&& cw_0_target = a[i++]; Register cw_0 = a[i++];"));
  EXPECT_EQ(cpp({"not.b32 %0, %1;", {{"=r", "a[i]"}, {"r", "b[i <<= 1]"}}}),
            "auto&& cw_0_target = a[i]; Register cw_0; const auto cw_1 = b[i <<= 1]; cw_0 = not_b32(cw_1); "
            "cw_0_target = cw_0;");
  EXPECT_THAT(cpp({"not.b32 %0, %0;", {{"+r", "x"}}}, true), HasSubstr("auto&& cw_0_target = x;"));
  EXPECT_EQ(cpp({"not.b32 %0, %0;", {{"=r", "r"}, {"0", "f()"}}}),
            "Register cw_0 = f(); cw_0 = not_b32(cw_0); r = cw_0;");
}

TEST(Translate, BindsTheObjectOfAMemberThatMayBeABitField) {
  const auto binding = [](const char* expression) {
    return translate_to_cpp({"not.b32 %0, %0;", {{"+r", expression}}}).statements.at(0);
  };
  EXPECT_EQ(binding("f(x)->y.bits"), "auto&& cw_0_target = f(x)->y;");
  EXPECT_EQ(binding("(*p).bits"), "auto&& cw_0_target = (*p);");
  EXPECT_EQ(binding("*f().p"), "auto&& cw_0_target = *f().p;");
  EXPECT_EQ(binding("(int&)v.x"), "auto&& cw_0_target = (int&)v.x;");
}

TEST(Translate, StoresAnIndexAfterWhatItIndexes) {
  EXPECT_THAT(cpp({"mov.b64 {%0, %1}, %2;", {{"=r", "i"}, {"=r", "a[i]"}, {"l", "x"}}}),
              HasSubstr("a[i] = cw_results[1]; i = cw_results[0];"));
}

TEST(Translate, TemporariesCaptureNothing) {
  EXPECT_EQ(cpp({"{ .reg .b32 t; not.b32 t, %1; not.b32 %0, t; }", {{"=r", "r"}, {"r", "cw_t"}}}),
            "Register cw_t_2; cw_t_2 = not_b32(cw_t); r = not_b32(cw_t_2);");
}

TEST(Translate, ExpressionsEndUpOnOneLineAndWhole) {
  EXPECT_EQ(cpp({"or.b32 %0, %1, %2;",
                 {{"=r", "r"}, {"r", "a // why\n + \\\n1'0 /* c */"}, {"r", "b, f(\"//\")"}}}),
            "r = or_b32(a + 1'0, (b, f(\"//\")));");
}

TEST(Translate, ALoneGuardCannotCaptureAnElse) {
  EXPECT_EQ(cpp({"@1 trap;"}), "do { if (true) trap(); } while (false);");
}

TEST(Translate, AMemoryClobberIsACompilerBarrier) {
  EXPECT_EQ(cpp({.text = "", .clobbers_memory = true}), "compiler_barrier();");
  EXPECT_EQ(cpp({.text = "membar.gl;", .clobbers_memory = true}), "fence();");
  EXPECT_THAT(translate_to_cpp({"// nothing"}).headers, IsEmpty());
}

TEST(Translate, ExitReturnsOnlyFromAKernel) {
  EXPECT_EQ(cpp({.text = "exit;", .in_kernel = true}), "return;");
  EXPECT_THAT(cpp({"exit;"}), HasSubstr("only supported directly in a kernel"));
}

TEST(Translate, WarnsOfWhatItApproximates) {
  EXPECT_THAT(translate_to_cpp({"mov.u64 %0, %%clock64;", {{"=l", "t"}}}).warnings,
              ElementsAre(mentions("%clock64")));
  EXPECT_THAT(
      translate_to_cpp({"ld.cs.u32 %0, [%1]; ld.cs.u32 %0, [%1];", {{"=r", "r"}, {"l", "p"}}}).warnings,
      ElementsAre(mentions("'.cs'")));
}

TEST(Translate, NamesEachThingThatItRefuses) {
  const Translation translation =
      translate_to_cpp({"wgmma.fence.sync.aligned; min.xorsign.abs.f32 %0, %1, %2;", r_of_a_b});
  EXPECT_THAT(translation.errors,
              ElementsAre(mentions("'wgmma.fence.sync.aligned'"), mentions("'.xorsign'")));
  EXPECT_THAT(translation.statements, IsEmpty());

  const std::vector<std::pair<std::string, std::string>> cases = {
      {"bar.sync 1, 64;", "'bar.sync'"},
      {"add.sat.u32 %0, %1, %2;", "'add.sat.u32'"},
      {"add.rn.rz.f32 %0, %1, %2;", "'add.rn.rz.f32'"},
      {"vadd4.u32.u32.u32 %0, %1.b0123, %2, %2;", "%1.b0123"},
      {"mov.u32 %0, %%envreg3;", "%envreg3"},
      {"selp.u32 %0, %1, %2, p;", "'p' is neither a register"},
      {"{ .reg .b32 t<2>; mov.b32 t2, 0; }", "'t2'"},
      {"{ .reg .pred p;", "still open"},
      {"}", "closes"},
      {".shared .b32 s;", "'.shared'"},
      {"bra OUT;", "'bra OUT'"},
      {"ld.global.u32 %0, [%1];", "'%1' cannot hold"},
      {"ld.shared.u32 %0, [16];", "constant address"},
      {"mov.u32 %0, %3;", "no operand %3"},
      {"mov.u32 %0, 1 / 0;", "out of range"},
      {"mov.u32 %0, " + std::string(100'000, '(') + ";", "too deeply"},
  };
  for (const auto& [text, cause] : cases) {
    EXPECT_THAT(translate_to_cpp({text, r_of_a_b}).errors, ElementsAre(mentions(cause.c_str())))
        << text.substr(0, 80);
  }
  EXPECT_THAT(cpp({"", {{"=m", "x"}}}), HasSubstr("\"=m\""));
}

TEST(Parse, GivesTypedOperations) {
  const Program program = parse({"mul.wide.s16 %0, %1, -2;", {{"=r", "r"}, {"h", "h"}}});
  const auto& operation = std::get<Operation>(program.steps.at(0).action);
  EXPECT_EQ(operation.name, "mul_wide");
  EXPECT_EQ(operation.results.at(0).type.name, "s32");
  EXPECT_EQ(operation.arguments.at(0).index, 1U);
  EXPECT_EQ(operation.arguments.at(1).bits, 0xfffeU);
}

TEST(Parse, SurvivesDamagedText) {
  const std::string intact =
      "{ .reg .pred p; .reg .b32 t<2>; L: setp.lt.and.s32 p|_, %1, -(3 << 1), !p; @!p bra L; /* c */ "
      "ld.shared.v2.u32 {t0, %0}, [%2+4]; vadd.s32.u32.s32 %0, t0.b1, %%tid.x; add.f32 %0, 1.5e+2, "
      "0f3F800000; }";
  ASSERT_THAT(parse({intact, r_of_a_b}).errors, IsEmpty());
  std::minstd_rand random(1);
  for (int round = 0; round < 2000; ++round) {
    std::string text = intact;
    text.replace(random() % text.size(), random() % 4, intact.substr(random() % intact.size(), random() % 6));
    if (round % 4 == 0) text[random() % text.size()] = static_cast<char>(random());
    if (round % 8 == 1) text.resize(random() % text.size());
    ASSERT_NO_THROW(translate_to_cpp({text, r_of_a_b})) << text;
  }
}

}  // namespace
}  // namespace crosswarp::ptx
