#include "ir/validate.hpp"

#include <gmock/gmock.h>

#include "ir/make.hpp"
#include "ir/text.hpp"

namespace crosswarp::ir {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Validate : public testing::Test {
 protected:
  std::vector<std::string> faults(Block body) {
    kernel.body = std::move(body);
    std::vector<std::string> messages;
    for (const Violation& violation : validate(module)) messages.push_back(violation.message);
    return messages;
  }

  Module module;
  Variable& out = module.add_local("out", Type::pointer_to(f32()));
  Variable& count = module.add_local("count", i32());
  Function& kernel =
      module.functions.emplace_back(Function{.name = "fill", .parameters = {&out}, .is_kernel = true});
  Expr one = make::integer(i32(), 1);
};

TEST_F(Validate, AcceptsAKernelAndPrintsIt) {
  const Expr place =
      make::subscript(make::use(out), make::intrinsic(Intrinsic::thread_index, {make::zero(u32())}));
  If branch{make::binary(Op::less, make::use(count), one)};
  branch.then_body = {make::evaluate(make::assign(place, make::convert(make::use(count), f32())))};
  EXPECT_THAT(faults({make::declare(count, one), {branch}}), IsEmpty());
  EXPECT_EQ(to_text(kernel), R"(kernel fill(out: *f32) {
  var count: i32 = 1
  if count < 1 {
    out[@thread_index(0u32)] = convert<f32>(count)
  }
}
)");
}

TEST_F(Validate, NothingConvertsByItself) {
  EXPECT_THAT(faults({make::evaluate(make::assign(make::dereference(make::use(out)), one))}),
              ElementsAre("in 'fill': '=' does not make f32 from (f32, i32)"));
  EXPECT_THAT(faults({{If{one}}}), ElementsAre(HasSubstr("a condition is i32, not bool")));
}

TEST_F(Validate, ArithmeticIsPromoted) {
  const Expr byte = make::integer(u8(), 1);
  EXPECT_THAT(faults({make::evaluate(make::binary(Op::add, byte, byte))}),
              ElementsAre(HasSubstr("(u8, u8)")));
}

TEST_F(Validate, OnlyAPlaceIsAssigned) {
  EXPECT_THAT(faults({make::evaluate(make::assign(one, one))}), ElementsAre(HasSubstr("'='")));
}

TEST_F(Validate, AVariableEndsWithItsBlock) {
  EXPECT_THAT(faults({{Scope{{make::declare(count)}}}, make::evaluate(make::use(count))}),
              ElementsAre(HasSubstr("'count' is not in scope")));
}

TEST_F(Validate, JumpsNeedTargets) {
  EXPECT_THAT(
      faults({{Break{}}, {Goto{"nowhere"}}, {Switch{one, {{.is_default = true, .body = {{Continue{}}}}}}}}),
      ElementsAre(HasSubstr("break"), HasSubstr("goto"), HasSubstr("continue")));
}

TEST_F(Validate, AKernelIsNotCalled) {
  EXPECT_THAT(faults({make::evaluate(make::call(kernel, {make::use(out)}))}),
              ElementsAre(HasSubstr("'fill' does not make")));
}

TEST_F(Validate, FieldsDoNotOverlap) {
  module.records.push_back(
      {.name = "Pair", .fields = {{"a", i64(), 0}, {"b", i32(), 4}}, .size = 8, .alignment = 8});
  EXPECT_THAT(faults({}), ElementsAre("in 'Pair': fields overlap"));
}

TEST(Make, AnIntrinsicTakesItsTypeFromItsArguments) {
  Variable total{"total", Type::pointer_to(f64())};
  const Expr added = make::intrinsic(Intrinsic::atomic_add, {make::use(total), make::integer(i32(), 2)});
  EXPECT_EQ(added.type, f64());
  EXPECT_EQ(added.operands[1].floating_value(), 2.0);
  EXPECT_THROW(make::intrinsic(Intrinsic::atomic_min, {make::use(total), make::zero(f64())}),
               std::invalid_argument);
}

TEST(Make, ALiteralIsConvertedOnlyIfItsValueIsKept) {
  EXPECT_EQ(make::convert(make::integer(i32(), 200), u8()).op, Op::literal);
  EXPECT_EQ(make::convert(make::integer(i32(), 300), u8()).op, Op::convert);
  EXPECT_EQ(make::convert(make::integer(i32(), -1), u64()).op, Op::convert);
  EXPECT_EQ(make::convert(make::floating(f64(), 0.1), f32()).op, Op::convert);
}

}  // namespace
}  // namespace crosswarp::ir
