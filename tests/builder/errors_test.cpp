// What does not compile, and what throws when the kernel is built.
#include <gmock/gmock.h>

#include <crosswarp/ir.hpp>
#include <thread>

#include "testing/environment.hpp"

namespace crosswarp::ir {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

/// Whether the expression compiles where `a` and `b` are lvalues of these types.
#define COMPILES(A, B, ...) \
  std::is_invocable_v<decltype([](auto& a, auto& b) -> decltype(void(b), void((__VA_ARGS__))) {}), A&, B&>

using Int = Value<int>;
using Float = Value<float>;
using Float4 = Value<Vec<float, 4>>;

TEST(Types, AreCheckedByTheHostsCompiler) {
  EXPECT_TRUE((COMPILES(Float, Var<float>, a * b + 1 < 0.5)));
  EXPECT_FALSE((COMPILES(Float, Int, a + b)));
  EXPECT_FALSE((COMPILES(Value<unsigned>, Int, a < b)));
  EXPECT_FALSE((COMPILES(Int, double, a* b)));
  EXPECT_FALSE((COMPILES(Float, Float, a % b)));
  EXPECT_FALSE((COMPILES(Float, int, a << b)));
  EXPECT_FALSE((COMPILES(Int, Int, a && b)));
  EXPECT_FALSE((COMPILES(Int, Int, a < b ? 1 : 2)));
  EXPECT_FALSE((COMPILES(Int, int, ir::sqrt(a))));
  EXPECT_FALSE((COMPILES(Int, int, ir::bit_cast<double>(a))));

  EXPECT_TRUE((COMPILES(Float4, Float, a * b)));
  EXPECT_FALSE((COMPILES(Float4, decltype(vec(Float(), Float())), a + b)));
  EXPECT_FALSE((COMPILES(Float4, Float4, a < b)));

  EXPECT_TRUE((COMPILES(Array<float>, Int, a[b] = 1, a[b] += 1, atomic_add(a[b], 1))));
  EXPECT_FALSE((COMPILES(Array<float>, Float, a[b])));
  EXPECT_FALSE((COMPILES(Array<float>, Int, a[0] = b)));
  EXPECT_FALSE((COMPILES(Array<float>, Int, atomic_or(a[b], 1))));
  EXPECT_FALSE((COMPILES(Array<const float>, Int, a[b] = 1)));
  EXPECT_FALSE((COMPILES(Array<const float>, Int, a[b] += 1)));
  EXPECT_FALSE((COMPILES(Array<const float>, Int, atomic_add(a[b], 1))));
  // `auto x = array[i]` is a value, and no place.
  EXPECT_FALSE((COMPILES(Element<float>, Float, a = b)));
  EXPECT_FALSE((COMPILES(Element<float>, Float, a += b)));

  EXPECT_TRUE((std::same_as<decltype(Warp().ballot(true)), Value<unsigned>>));
  EXPECT_TRUE((std::same_as<decltype(NativeWarp().ballot(true)), Value<Vec<unsigned, 4>>>));
  EXPECT_FALSE((COMPILES(Warp, Value<bool>, a.sum(b))));
}

using Ints = Array<int>;

template <class Error>
void expect_refusal(const std::string& message, const std::function<void(const Ints&)>& body) {
  EXPECT_THAT([&] { BuiltKernel("faulty", {"x"}, body); },
              ThrowsMessage<Error>(HasSubstr("in kernel 'faulty': " + message)));
}

TEST(Errors, OfTypes) {
  const auto refuse = expect_refusal<TypeError>;
  refuse("the constant -1 does not fit the type uint", [](const Ints&) { thread_index() + -1; });
  refuse("the constant 4294967296 does not fit the type int", [](const Ints& x) { x[0] = 1LL << 32; });
  refuse("the constant 70000 is too large for a half", [](const Ints&) { Value<Half>(70000); });
  refuse("an integer is divided by the constant 0", [](const Ints& x) { x[0] %= 0; });
  refuse("a value of type int is shifted by 32 bits", [](const Ints& x) { x[0] << 32; });
  refuse("the type int2 has no component 2", [](const Ints& x) { vec(x[0], 1)[2]; });
  refuse("thread_index has no dimension 3", [](const Ints&) { thread_index(3); });
  refuse("'tile' has no element 8", [](const Ints&) { shared<int>("tile", 8)[8]; });
  refuse("the array 'tile' cannot have 0 elements", [](const Ints&) { shared<int>("tile", 0); });
  refuse("with 'tile', shared arrays take 65536 bytes", [](const Ints&) { shared<int>("tile", 16384); });
  refuse("'b' would lie where 'a' does",
         [](const Ints&) { dynamic_shared<int>("a"), dynamic_shared<int>("b"); });
  refuse("atomic_add takes a buffer or a shared",
         [](const Ints&) { atomic_add(local_array<int>("own", 1)[0], 1); });
  refuse("a loop's step is the constant 0", [](const Ints&) { for_(0, 9, 0, [](const Int&) {}); });
  refuse("a kernel uses a Warp or a NativeWarp, not both", [](const Ints&) { Warp(), NativeWarp(); });
}

TEST(Errors, OfScopes) {
  const auto refuse = expect_refusal<ScopeError>;
  refuse("'inner' is used after the branch or loop", [](const Ints& x) {
    std::optional<Int> leaked;
    if_(x[0] > 0, [&] { leaked.emplace(let("inner", x[1])); });
    x[2] = *leaked;
  });
  refuse("a Value or an Array from outside", [](const Ints& x) {
    Int sum = 0;
    for_(0, 4, [&](const Int& i) { sum += x[i]; });
  });
  refuse("a Value or an Array from outside", [](const Ints& x) {
    Ints chosen = x;
    if_(x[0] > 0, [&] { chosen = shared<int>("tile", 1); });
  });
  refuse("break_ is outside any loop", [](const Ints& x) { if_(x[0] > 0, break_); });

  std::optional<Int> foreign;
  const BuiltKernel first("first", {"n"}, [&](const Int& n) { foreign.emplace(n); });
  refuse("a value of another kernel", [&](const Ints& x) { x[0] = *foreign; });
  EXPECT_THROW(*foreign + 1, ScopeError);
  const BuiltKernel threaded("threaded", {},
                             [] { std::thread([] { EXPECT_THROW(barrier(), ScopeError); }).join(); });
}

TEST(Errors, OfNames) {
  const auto empty = [](const std::string& name) { return BuiltKernel(name, {}, [] {}); };
  for (const char* name : {"", "2d", "a b", "a-b", "é", "__x", "_X", "cw_x", "class", "sqrtf", "read",
                           "kernel", "dot", "fn", "warp"})
    EXPECT_THROW(empty(name), NameError) << name;
  EXPECT_THAT([&] { empty("dot"); },
              ThrowsMessage<NameError>(HasSubstr("taken in OpenCL C; try 'dot_kernel'")));
  EXPECT_THROW((Library{empty("twin"), empty("twin")}), NameError);

  const auto two = [](const Int&, const Int&) {};
  EXPECT_THROW(BuiltKernel("k", {"a", "a"}, two), NameError);
  EXPECT_THROW(BuiltKernel("k", {"a"}, two), NameError);
  expect_refusal<NameError>("'x; y' is no identifier", [](const Ints& x) { let("x; y", x[0]); });
}

TEST(Errors, LeaveAnotherCargoPackageAlone) {
  const TemporaryFolder folder;
  const BuiltKernel kernel("k", {}, [] {});
  EXPECT_THROW(kernel.write_rust_package(folder.path(), "no name"), NameError);
  write_file(folder.path() / "src/lib.rs", "// Mine.\n");
  EXPECT_THROW(kernel.write_rust_package(folder.path()), BuildError);
  EXPECT_EQ(read_file(folder.path() / "src/lib.rs"), "// Mine.\n");
  EXPECT_FALSE(fs::exists(folder.path() / "Cargo.toml"));
}

}  // namespace
}  // namespace crosswarp::ir
