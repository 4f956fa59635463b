// Operators, conversions, functions and memory, in one thread.
#include <gtest/gtest.h>

#include <cmath>
#include <limits>

#include "cases.hpp"

namespace crosswarp::builder_cases {
namespace {

using namespace ir;

/// Collects a kernel's inputs, and what it should compute from them.
class Sheet {
 public:
  explicit Sheet(const Buffer& data) : data_(data) {}

  /// The value, which the device's compiler cannot know.
  template <class T>
  Value<T> operator()(T value) {
    words.push_back(word_of(value));
    return from_word<T>(data_[words.size() - 1]);
  }

  template <InKernel X>
  void expect(const X& found, TypeOf<X> expected, int line = __builtin_LINE()) {
    data_[words.size()] = word_in_kernel<TypeOf<X>>(found);
    results.push_back({words.size(), word_of(expected), line});
    words.push_back(~word_of(expected));
  }

  template <class T>
  void expect_near(const Value<T>& found, double expected, int line = __builtin_LINE()) {
    expect(abs(found / expected - 1) < (sizeof(T) == 4 ? 1e-5 : 1e-13), true, line);
  }

  struct Result {
    size_t word;
    std::uint64_t expected;
    int line;
  };
  Words words;
  std::vector<Result> results;

 private:
  Buffer data_;
};

void integers(Sheet& in) {
  using std::int64_t, std::int8_t, std::uint16_t, std::uint64_t, std::uint8_t;
  in.expect(in(-7) / 2 * 10 + in(-7) % 2 - -in(3), -28);
  in.expect((in(5U) - 6) >> 28 | in(1U) << in(int8_t{8}), 0x10fU);
  in.expect((~in(12) & 0xff) ^ 1, 0xf2);
  in.expect(in(uint8_t{200}) + 100, 44);
  in.expect(in(uint16_t{65535}) * in(uint16_t{65535}), 1);
  in.expect(in(int8_t{-128}) >> 2, -32);
  in.expect(~in(uint8_t{1}) > 200, true);
  in.expect(-in(1U), ~0U);
  in.expect(min(in(int64_t{-5}), 3), -5);
  in.expect(max(in(uint64_t{5}), ~uint64_t{0}), ~uint64_t{0});
  in.expect(min(thread_index() - 1, block_size()) + min(block_size(), in(~0U)), 2U);
  in.expect(select(in(true), block_size(), thread_index(1)), 1U);
  in.expect(in(int64_t{0}) + std::numeric_limits<int64_t>::min(), std::numeric_limits<int64_t>::min());
  in.expect(abs(in(int64_t{-1} << 40)) + cast<int64_t>(clamp(abs(in(-9)), 0, 7)), (int64_t{1} << 40) + 7);
  in.expect(popcount(in(int64_t{-1})) - 65 < 0 && leading_zeros(in(0U)) == 32, true);
  in.expect(reverse_bits(in(1)) >> 31, -1);
  in.expect(multiply_high(in(-2), 3), -1);
  in.expect(multiply_high(in(~uint64_t{0}), 4), 3);
  in.expect((in(true) ^ in(true)) || !(in(2) <= 2) || in(false) == true, false);
}

void conversions(Sheet& in) {
  constexpr float infinity = std::numeric_limits<float>::infinity();
  in.expect(cast<int>(in(-2.9F)), -2);
  in.expect(cast<int>(in(1e20F)), std::numeric_limits<int>::max());
  in.expect(cast<unsigned>(in(-1.0)), 0U);
  in.expect(cast<std::int64_t>(in(-1e30F)), std::numeric_limits<std::int64_t>::min());
  in.expect(cast<std::uint64_t>(in(1e30)), ~std::uint64_t{0});
  in.expect(cast<std::int8_t>(in(300.0F)), 127);
  in.expect(cast<std::int8_t>(in(300)), 44);
  in.expect(cast<float>(in(true)) + cast<float>(in(~0U)), 4294967296.0F);
  in.expect(cast<bool>(in(0.5F)), true);
  in.expect(in(1.0F) < infinity && isinf(in(1.0) * -infinity) && isnan(in(1.0F) + std::nanf("")), true);
  in.expect(isfinite(in(1.0F)) && signbit(in(-0.0)), true);
  in.expect(min(in(std::nanf("")), 2), 2.0F);
}

void halves(Sheet& in) {
  in.expect(in(Half(2048)) + 3, Half(2052));
  in.expect(in(Half(1.5)) * 3 - 0.25, Half(4.25));
  in.expect(-in(Half(1)) / 3, Half(-1.0 / 3));
  in.expect(fma(in(Half(1025)), in(Half(1.0 / 1024 + 1)), Half(-1026)), Half(1.0 / 1024));
  in.expect(sqrt(in(Half(2))), Half(std::sqrt(2)));
  in.expect(in(Half(-1)) < 0.5 && isinf(in(Half(65504)) * 2), true);
  in.expect(cast<int>(abs(in(Half(-7.5)))), 7);
  // As a float this would be a tie, and round down.
  in.expect(cast<Half>(in(2049.0000001)), Half(2050));
  in.expect(cast<Half>(in(3e-8F)), Half(std::ldexp(1, -24)));
  const auto pair = in(Vec<Half, 2>{Half(1), Half(2)});
  in.expect(fma(pair, pair, pair) - pair * 0.5, {Half(1.5), Half(5)});
  const auto four = vec(pair[0], pair[1], 3, 4);
  in.expect(dot(four * four, four), Half(100));
}

void vectors(Sheet& in) {
  const auto v = vec(in(1.0F), in(2.0F), 3, 4);
  in.expect(dot(2 * v + v * 4 / (v + 3 * v), Vec<float, 4>{1, 10, 100, 1000}), 9753.0F);
  in.expect(sqrt(max(v * v, 4))[0] + (-v)[3], -2.0F);
  in.expect(cast<Vec<int, 2>>(vec(in(1.5F), -2.5F)) << 4, {16, -32});
  in.expect(select(in(false), vec(in(1), 2), Vec<int, 2>{3, 4}), {3, 4});
  Var three("three", vec(in(std::uint8_t{1}), 2, 3));
  three[1] += 254;
  three *= 2;
  in.expect(vec(three[1], three[2]), {0, 6});
  const auto wide = shared<Vec<double, 4>>("wide", 2);
  wide[1] = cast<Vec<double, 4>>(v);
  wide[1][2] = in(30.0);
  atomic_add(wide[1][3], 36);
  in.expect(dot(wide[1], wide[1]), 2505.0);
}

template <class T>
void functions(Sheet& in) {
  const auto x = in(T(0.75));
  const auto y = in(T(2.5));
#define OF_ONE(name) in.expect_near(ir::name(x), std::name(0.75))
#define OF_TWO(name) in.expect_near(ir::name(y, x), std::name(2.5, 0.75))
  OF_ONE(sqrt), OF_ONE(cbrt), OF_ONE(exp), OF_ONE(exp2), OF_ONE(expm1), OF_ONE(log), OF_ONE(log2);
  OF_ONE(log10), OF_ONE(log1p), OF_ONE(sin), OF_ONE(cos), OF_ONE(tan), OF_ONE(asin), OF_ONE(acos);
  OF_ONE(atan), OF_ONE(sinh), OF_ONE(cosh), OF_ONE(tanh), OF_ONE(asinh), OF_ONE(atanh), OF_ONE(erf);
  OF_ONE(erfc), OF_ONE(lgamma), OF_ONE(tgamma), OF_ONE(fabs);
  OF_TWO(pow), OF_TWO(atan2), OF_TWO(hypot), OF_TWO(fmod), OF_TWO(fmin), OF_TWO(fmax), OF_TWO(copysign);
#undef OF_ONE
#undef OF_TWO
  in.expect_near(acosh(y), std::acosh(2.5));
  in.expect_near(rsqrt(y), 1 / std::sqrt(2.5));
  in.expect_near(exp10(y), std::pow(10, 2.5));
  in.expect_near(sinpi(x) - cospi(x), std::sqrt(2));
  in.expect(fma(floor(y), 10000, ceil(y) * 1000) + trunc(-y) * 100 + round(y) * 10 + rint(y), 22832);
}

template <class T>
void atomics(Sheet& in) {
  const auto cell = shared<T>("cell", 1);
  cell[0] = in(T(5));
  in.expect(atomic_add(cell[0], 7), 5);
  in.expect(atomic_sub(cell[0], 2), 12);
  in.expect(atomic_exchange(cell[0], 6), 10);
  if constexpr (std::integral<T>) {
    in.expect(atomic_or(cell[0], 9), 6);
    in.expect(atomic_and(cell[0], 13), 15);
    in.expect(atomic_xor(cell[0], 6), 13);
    in.expect(atomic_compare_exchange(cell[0], 1, 2), 11);
    in.expect(atomic_compare_exchange(cell[0], 11, T(-1)), 11);
    atomic_max(cell[0], 3);
    in.expect(atomic_min(cell[0], T(-2)), std::max<T>(-1, 3));
    in.expect(cell[0], -2);
  }
  fence_block();
  fence_device();
}

void values_keep(Sheet& in, const Array<int>& cells) {
  cells[0] = in(1);
  cells[1] = in(2);
  const auto first = cells[0];
  cells[0] = cells[1];
  cells[1] = first;
  in.expect(cells[0] * 10 + cells[1], 21);

  Var index("index", in(0));
  const Value<int> old = index;
  cells[index++] += 5;
  in.expect(cells[old] * 10 + index, 71);

  const auto before = cells[1] + index;
  for_(3, 0, -1, [&](const Value<int>& i) { cells[1] += i * before; });
  in.expect(cells[1]--, 13);
  in.expect(cells[1], 12);
}

void order_and_skipping(Sheet& in) {
  values_keep(in, local_array<int>("own", 2));
  const auto cells = shared<int>("cells", 2);
  values_keep(in, cells);

  const auto seen = cells[0];
  const auto taken = atomic_add(cells[0], 1);
  in.expect(select(in(false), taken, seen), 7);
  in.expect(cells[0], 8);
  // Neither the element nor the quotient is asked for.
  const auto far = in(std::int64_t{1} << 40);
  in.expect(select(far < 2, cells[far], 0) + select(in(0) != 0, 1 / in(0), 4), 4);
  in.expect(local_array<Vec<float, 3>>("zeros", 3)[in(2)][1], 0.0F);
}

Case sheet_case(const std::string& name, const std::vector<void (*)(Sheet&)>& parts) {
  std::optional<Sheet> sheet;
  const BuiltKernel kernel(name, {"data"}, [&](const Buffer& data) {
    sheet.emplace(data);
    for (const auto part : parts) part(*sheet);
  });
  return {kernel, [name, words = sheet->words, results = sheet->results](const Target& target) {
            const Words found = target.run(name, {}, words);
            for (const auto& [word, expected, line] : results)
              EXPECT_EQ(found.at(word), expected) << "at line " << line;
          }};
}

/// Its OpenCL C needs none of crosswarp's headers, so positions have OpenCL's own type.
Case positions() {
  const BuiltKernel kernel("positions", {"data"}, [](const Buffer& data) {
    const auto i = (global_index(2) * global_size(1) + global_index(1)) * global_size() + global_index();
    data[i] = cast<std::uint64_t>(global_index() - 1) + cast<std::uint64_t>(thread_index(2) * grid_size());
  });
  return {kernel, [](const Target& target) {
            Words expected(48);
            for (unsigned i = 0; i < expected.size(); ++i)
              expected[i] = std::uint64_t{i % 8 - 1} + (i < 24 ? 0 : 2);
            EXPECT_EQ(target.run("positions", {{4, 3, 2}, 2}, Words(expected.size())), expected);
          }};
}

}  // namespace

std::vector<Case> language_cases() {
  // A kernel with warps is compiled for wide sub-groups, where an OpenCL driver has other versions of its
  // functions.
  const auto use_warps = [](Sheet& in) { in.expect(Warp().ballot(in(true)), 1U); };
  return {
      positions(), sheet_case("arithmetic", {integers, conversions, halves, vectors}),
      sheet_case("functions", {functions<float>, functions<double>, use_warps}),
      sheet_case("accesses", {atomics<int>, atomics<unsigned>, atomics<std::int64_t>, atomics<std::uint64_t>,
                              atomics<float>, atomics<double>, order_and_skipping})};
}

}  // namespace crosswarp::builder_cases
