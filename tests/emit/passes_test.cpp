// Each test gives the lines of the IR's text that a pass removes (-) and adds (+).
#include "ir/passes/passes.hpp"

#include <algorithm>

#include "ir/text.hpp"
#include "ir/validate.hpp"
#include "lowered.hpp"
#include "support/text.hpp"

namespace crosswarp::ir {
namespace {

using Pass = std::function<void(Module&)>;

std::string lines_only_in(const std::string& text, const std::string& other, char sign) {
  std::vector<std::string_view> unmatched = split(other, '\n');
  std::ranges::transform(unmatched, unmatched.begin(), trim);
  std::string lines;
  for (const std::string_view line : split(text, '\n')) {
    const auto match = std::ranges::find(unmatched, trim(line));
    if (match != unmatched.end()) {
      unmatched.erase(match);
    } else if (!line.empty() && trim(line) != "}") {
      lines.append({'\n', sign, ' '}).append(trim(line));
    }
  }
  return lines;
}

std::string change_by(const Pass& pass, const std::string& cuda, const project::CompileFlags& flags = {}) {
  Module module = testing::lowered(cuda, flags);
  const std::string before = to_text(module);
  pass(module);
  for (const Violation& violation : validate(module)) ADD_FAILURE() << violation.message;
  const std::string after = to_text(module);
  return lines_only_in(before, after, '-') + lines_only_in(after, before, '+');
}

void order_and_unfold(Module& module) {
  order_evaluation(module);
  unfold_sequences(module);
}

TEST(OrderEvaluation, KeepsTheFirstOfTwoThatConflict) {
  EXPECT_EQ(change_by(order_and_unfold, R"(
__device__ int next(int* p) { return ++*p; }
__global__ void k(int* a, int i) {
  a[i++] = i;
  i = i++;
  a[0] = a[1] - next(a);
})"),
            R"(
- a[i++] = i
- i = i++
- a[0] = a[1] - next(a)
+ var i_value: i32 = i
+ a[i++] = i_value
+ var i_value.2: i32 = i++
+ i = i_value.2
+ var value: i32 = a[1]
+ a[0] = value - next(a))");
}

TEST(OrderEvaluation, LeavesOperandsThatDoNotConflict) {
  EXPECT_EQ(change_by(order_and_unfold, R"(
__device__ int sum(const int* p) { int s = 0; for (int i = 0; i < 4; ++i) s += p[i]; return s; }
__device__ int next(int* p) { return ++*p; }
__global__ void k(int* a, int i) {
  int mine = 0, other = 0;
  a[i++] = sum(a) + sum(a + 4);
  a[0] = a[1] = next(&mine) + next(&other) + i;
  a[2] += next(a);
})"),
            "");
}

TEST(UnfoldSequences, MakesBranchesOfChoicesWithNoValue) {
  EXPECT_EQ(change_by(order_and_unfold, R"(
__global__ void k(int* a, int i) {
  a[0] > 0 || (a[1] = 1, a[2] = 2);
  while (++a[3], i--) {}
})"),
            R"(
- (a[0] > 0) || convert<bool>(sequence(a[1] = 1, a[2] = 2))
- loop while convert<bool>(sequence(++a[3], i--)) {
+ if !(a[0] > 0) {
+ a[1] = 1
+ a[2] = 2
+ loop while sequence(++a[3], convert<bool>(i--)) {)");
}

TEST(Simplify, ReadsAFieldFromWhereItWasMade) {
  EXPECT_EQ(change_by(simplify, R"(
struct Pair { int first, second; };
__global__ void k(int* a, bool flag) {
  a[0] = Pair{a[1], a[2]}.second;
  a[3] = Pair{a[4]++, 5}.second;
  if ((int)flag) return;
})"),
            R"(
- a[0] = Pair{a[1], a[2]}.second
- if convert<bool>(convert<i32>(flag)) {
+ a[0] = a[2]
+ if flag {)");
}

TEST(ExpandUpdates, EvaluatesThePlaceOnce) {
  const Pass pass = [](Module& module) {
    expand_updates(module, [](const Expr& /*update*/) { return true; });
    unfold_sequences(module);
  };
  EXPECT_EQ(change_by(pass, "__global__ void k(int* a, int i) { a[i++] *= 0.5f; }"), R"(
- a[i++] *= 0.5f32
+ var a_value: *i32 = a
+ var i_value: i32 = i++
+ a_value[i_value] = convert<i32>(convert<f32>(a_value[i_value]) * 0.5f32))");
}

TEST(ApplyFloatingMode, FollowsTheFlags) {
  const std::string cuda = "__global__ void k(float* a) { a[0] = expf(a[1] * a[2]) / a[3]; }";
  EXPECT_EQ(change_by(apply_floating_mode, cuda), "");
  EXPECT_EQ(change_by(apply_floating_mode, cuda, {.fast_math = true, .fused_multiply_add = false}), R"(
- a[0] = @exp(a[1] * a[2]) / a[3]
+ a[0] = @fast_divide(@fast_exp(@multiply_unfused(a[1], a[2])), a[3]))");
}

TEST(LoopTailCalls, SetsTheParametersTogether) {
  EXPECT_EQ(change_by(loop_tail_calls, R"(
__device__ int gcd(int a, int b) {
  if (b == 0) return a;
  return gcd(b, a % b);
}
__global__ void k(int* a) { a[0] = gcd(a[0], a[1]); })"),
            R"(
- return gcd(b, a % b)
+ loop {
+ var next_a: i32 = b
+ b = a % b
+ a = next_a)");
}

TEST(LoopTailCalls, LeavesACallThatPointsToItsCaller) {
  EXPECT_EQ(change_by(loop_tail_calls, R"(
__device__ int down(int n, int* above) {
  int here = n;
  if (n == 0) return *above;
  here += *above;
  above[0]++;
  return down(n - 1, &here);
}
__global__ void k(int* a) { a[0] = down(3, a); })"),
            "");
}

TEST(MakeReducible, StructuresOnlyJumpsThatCanEnterALoop) {
  EXPECT_EQ(change_by(make_reducible, R"(
__global__ void k(int* a) {
  for (int i = 0; i < 4; ++i) for (int j = 0; j < 4; ++j) if (a[i + j] == 0) goto found;
  a[0] = 1;
found:
  a[1] = 2;
})"),
            "");
  EXPECT_EQ(change_by(make_reducible, R"(
__global__ void k(int* a) {
  if (a[0] > 0) goto inside;
  while (a[1] > 0) {
    --a[1];
  inside:
    ++a[2];
  }
})"),
            R"(
- goto inside
- loop while a[1] > 0 {
- inside:
+ var to_inside: bool = false
+ to_inside = true
+ loop while to_inside || (a[1] > 0) {
+ if !to_inside {
+ to_inside = false)");
}

TEST(ZeroUnsetLocals, StartsThoseThatSomePathReadsUnset) {
  EXPECT_EQ(change_by(zero_unset_locals, R"(
struct Pair { int first, second; };
__device__ void set_if(int* target, int n) { if (n > 0) *target = n; }
__device__ int positive(int n) { if (n > 0) return n; }
__global__ void k(int* a, int n) {
  int branch, callee, turn, chosen, lazy, itself = itself;
  Pair half;
  if (n > 0) branch = 1;
  set_if(&callee, n);
  for (int i = 0; i < n; ++i) turn = i;
  switch (n) { case 1: chosen = 1; }
  a[1] = n > 1 && (lazy = n);
  half.first = 1;
  a[0] = branch + callee + turn + chosen + lazy + itself + half.second + positive(n);
})"),
            R"(
- var branch: i32
- var callee: i32
- var turn: i32
- var chosen: i32
- var lazy: i32
- var itself: i32 = itself
- var half: Pair
+ return 0
+ var branch: i32 = 0
+ var callee: i32 = 0
+ var turn: i32 = 0
+ var chosen: i32 = 0
+ var lazy: i32 = 0
+ var itself: i32 = 0
+ var half: Pair = Pair{})");
}

TEST(ZeroUnsetLocals, LeavesThoseThatAreSurelySet) {
  EXPECT_EQ(change_by(zero_unset_locals, R"(
struct Pair { int first, second; };
__device__ void set(int* target, int n) { if (n > 0) { *target = n; return; } *target = 0; }
__device__ void fill(Pair& pair, int n) { set(&pair.first, n); pair.second = pair.first; }
__device__ int sign(int n) { if (n > 0) return 1; else return -1; }
__global__ void k(int* a, int n) {
  int both, stays, tested, found, chosen, copied, row[4];
  Pair pair;
  if (n > 0) both = 1; else both = 2;
  if (n > 1) stays = 1; else return;
  do { tested = a[n--]; } while (tested > 0);
  while (true) { if (a[++n] == 0) continue; found = n; break; }
  switch (n) { case 1: case 2: chosen = 1; break; default: chosen = 2; }
  memcpy(&copied, a, sizeof copied);
  fill(pair, n);
  for (int i = 0; i < 4; ++i) row[i] = a[i];
  a[0] = both + stays + tested + found + chosen + copied + pair.second + row[n] + sign(n);
})"),
            "");
}

TEST(ZeroUnsetLocals, ZeroesOnceWhatALoopOrAGotoDeclares) {
  Module module = testing::lowered(R"(
__global__ void carries(int* a, int n) {
  while (--n > 0) { int kept; if (n % 4 == 0) kept = a[n]; a[n] = kept; }
}
__global__ void skips(int* a, int n) { if (n > 0) goto end; int late; late = 1; end: a[0] = late; })");
  zero_unset_locals(module);
  EXPECT_THAT(to_text(module), ::testing::AllOf(::testing::HasSubstr("i32) {\n  var kept: i32 = 0\n"),
                                                ::testing::HasSubstr("i32) {\n  var late: i32 = 0\n")));
}

TEST(ZeroGuardedArrays, StartsOnlyThoseThatABranchMayLeaveUntouched) {
  EXPECT_EQ(change_by(zero_guarded_arrays, R"(
__global__ void k(int* a, int n) {
  int guarded[4], filled[4], either[4], large[100];
  for (int i = 0; i < n; ++i) {
    if (a[i] > 0) guarded[i] = large[i] = 1;
    filled[i] = 1;
    if (a[i] > 1) either[i] = 1; else either[i] = 2;
  }
  a[0] = guarded[0] + filled[0] + either[0] + large[0];
})"),
            R"(
- var guarded: [4]i32
+ var guarded: [4]i32 = [4]i32{})");
}

TEST(ProlongLocals, MovesOnlyThoseThatAPointerOutlives) {
  EXPECT_EQ(change_by(prolong_locals, R"(
__global__ void k(int* a, int n) {
  const int* outer = a;
  if (n > 0) {
    const int* inner;
    int kept = a[1], brief = a[2];
    inner = &brief;
    outer = *inner > 0 ? &kept : a + brief;
  }
  a[0] = *outer;
})"),
            R"(
- var kept: i32 = a[1]
+ var kept: i32
+ kept = a[1])");
}

TEST(MoveSharedToKernels, PassesAFunctionsVariableDown) {
  EXPECT_EQ(change_by(move_shared_to_kernels, R"(
__device__ int swap(int value) {
  __shared__ int slots[32];
  slots[threadIdx.x] = value;
  return slots[0];
}
__device__ int twice(int value) { return swap(swap(value)); }
__global__ void k(int* a) { a[0] = twice(1); })"),
            R"(
- function swap(value: i32) -> i32 {
- function twice(value: i32) -> i32 {
- return swap(swap(value))
- a[0] = twice(1)
+ function swap(value: i32, slots: *i32) -> i32 {
+ function twice(value: i32, slots: *i32) -> i32 {
+ return swap(swap(value, slots), slots)
+ a[0] = twice(1, decay(slots)))");
}

TEST(PassByParameter, ReachesTheCallersOfThoseThatNameTheVariable) {
  const auto pass_first = [](Module& module) { pass_by_parameter(module, module.globals.front()); };
  EXPECT_EQ(change_by(pass_first, R"(
__device__ int total;
__device__ int get() { return total; }
__global__ void k(int* a) { a[0] = get(); }
__global__ void other(int* b) { b[0] = 1; })"),
            R"(
- function get() -> i32 {
- return total
- kernel k(a: *i32) {
- a[0] = get()
+ function get(total.2: *i32) -> i32 {
+ return *total.2
+ kernel k(a: *i32, total.2: *i32) {
+ a[0] = get(total.2))");
}

TEST(SettleQualifiers, DropsConstThatDoesNotHold) {
  EXPECT_EQ(change_by(settle_qualifiers, R"(
struct Counter { const int id; mutable int uses; };
__global__ void k(const Counter* counters, int* a) {
  const Counter mine{a[0], 0};
  const int kept = a[1];
  a[2] = ++mine.uses + kept;
  ++counters->uses;
})"),
            R"(
- var mine: const Counter = Counter{a[0], 0}
- ++(*counters).uses
+ var mine: Counter = Counter{a[0], 0}
+ ++(*convert<*Counter>(counters)).uses)");
}

TEST(ReturnAfterFailure, SparesFunctionsWithBarriers) {
  EXPECT_EQ(change_by(return_after_failure, R"(
__device__ int checked(int x) { if (x < 0) __builtin_trap(); return x; }
__global__ void k(int* a) { if (checked(a[0]) > 9) __builtin_trap(); __syncthreads(); })"),
            R"(
+ return 0)");
}

}  // namespace
}  // namespace crosswarp::ir
