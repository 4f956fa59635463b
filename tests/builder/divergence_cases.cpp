// Warps and barriers where lanes part ways: in branches and loops, and by every jump.
#include <algorithm>

#include "lanes.hpp"

namespace crosswarp::builder_cases {
namespace {

/// Mixes in what an operation gave, so that a wrong set of lanes anywhere shows.
template <class Number>
Number mixed(const Number& trace, const Number& seen) {
  return trace * 31 + seen;
}

template <class Warp>
void wander(const Buffer& data) {
  using namespace ir;
  using Number = Value<unsigned>;
  const Warp warp;
  const auto row = row_start(2);
  const auto x = let("x", cast<unsigned>(data[row]));
  Var<unsigned> trace("trace");
  const auto meet = [&] { trace = mixed<Number>(trace, warp.sum(x)); };
  const auto has = [&](const auto& bit) { return (x >> bit & 1) != 0; };
  const auto finish = [&] {
    data[row + 1] = cast<std::uint64_t>(trace);
    return_();
  };

  for_(0U, x % 5, [&](const Number& turn) {
    meet();
    if_(
        has(turn + 4),
        [&] {
          meet();
          if_(has(10), break_, continue_);
        },
        [&] {
          if_(has(11) && turn == 1, finish);
          meet();
        });
    meet();
  });
  meet();
  Var left("left", x % 3);
  while_([&] { return left > 0; },
         [&] {
           meet();
           if_(has(12) && has(13), break_);
           --left;
         });
  for_(0, 2, [&](const Value<int>& turn) {
    if_(turn == 1, [&] { if_(has(14), finish); });
    meet();
  });
  finish();
}

/// The same for a set of lanes at a time.
void wander_on_host(const Rows& rows, unsigned /*width*/) {
  using Lanes = std::vector<std::span<std::uint64_t>>;
  const auto meet = [](const Lanes& lanes) {
    unsigned sum = 0;
    for (const auto row : lanes) sum += row[0];
    for (const auto row : lanes) row[1] = mixed<unsigned>(row[1], sum);
  };
  const auto where = [](Lanes lanes, const std::function<bool(std::uint64_t)>& holds) {
    std::erase_if(lanes, [&](auto row) { return !holds(row[0]); });
    return lanes;
  };
  const auto has = [](std::uint64_t x, unsigned bit) { return (x >> bit & 1) != 0; };
  for (const auto row : rows) row[1] = 0;

  Lanes living = rows;
  Lanes looping = rows;
  for (unsigned turn = 0; !looping.empty(); ++turn) {
    const auto returns = [&](std::uint64_t x) { return !has(x, turn + 4) && has(x, 11) && turn == 1; };
    looping = where(looping, [&](auto x) { return turn < x % 5; });
    meet(looping);
    meet(where(looping, [&](auto x) { return has(x, turn + 4); }));
    const Lanes others = where(looping, [&](auto x) { return !has(x, turn + 4) && !returns(x); });
    meet(others);
    meet(others);
    for (const auto gone : where(looping, returns))
      std::erase_if(living, [&](auto row) { return row.data() == gone.data(); });
    looping = where(looping, [&](auto x) { return !returns(x) && !(has(x, turn + 4) && has(x, 10)); });
  }
  meet(living);
  meet(where(living, [](auto x) { return x % 3 > 0; }));
  meet(where(living, [&](auto x) { return x % 3 > 1 && !(has(x, 12) && has(x, 13)); }));
  meet(living);
  meet(where(living, [&](auto x) { return !has(x, 14); }));
}

template <class Warp>
Case wandering(const std::string& name) {
  const auto fill = [](const Rows& rows, unsigned /*block*/, std::mt19937_64& random) {
    for (const auto row : rows) row[0] = random() % 100000;
  };
  return {ir::BuiltKernel(name, {"data"}, wander<Warp>),
          LaneCheck{name, {"x", "trace"}, std::same_as<Warp, ir::NativeWarp>, fill, wander_on_host}};
}

/// The first word is a count, the second gets the sum of that many, and those are reversed within each block.
Case block_sum() {
  using namespace ir;
  const BuiltKernel kernel("block_sum", {"data"}, [](const Buffer& data) {
    const Warp warp;
    const auto sums = shared<std::uint64_t>("sums", 32);
    const auto tile = dynamic_shared<std::uint64_t>("tile");
    const auto threads =
        let("threads", min(cast<unsigned>(data[0]) - block_index() * block_size(), block_size()));
    if_(thread_index() >= threads, return_);
    const auto own = data[global_index() + 2];
    tile[thread_index()] = own;
    const auto sum = warp.sum(own);
    if_(warp.elect(), [&] { sums[warp.index()] = sum; });
    barrier();
    data[global_index() + 2] = tile[threads - 1 - thread_index()];
    if_(thread_index() < (threads + 31) / 32, [&] {
      const auto total = warp.sum(sums[thread_index()]);
      if_(warp.elect(), [&] { atomic_add(data[1], total); });
    });
  });
  return {kernel, [](const Target& target) {
            constexpr unsigned count = 2 * 112 + 45;
            Words expected(count + 2);
            for (unsigned i = 0; i < count; ++i) expected[i + 2] = i * 0x100000001ULL;
            expected[0] = count;
            const Words found = target.run("block_sum", {{112, 1, 1}, 3, 112 * 8}, expected);
            expected[1] = count * (count - 1) / 2 * 0x100000001ULL;
            for (unsigned first = 0; first < count; first += 112)
              std::reverse(expected.begin() + 2 + first, expected.begin() + 2 + std::min(first + 112, count));
            EXPECT_EQ(found, expected);
          }};
}

}  // namespace

std::vector<Case> divergence_cases() {
  return {wandering<ir::Warp>("wander_32"), wandering<ir::NativeWarp>("wander_native"), block_sum()};
}

}  // namespace crosswarp::builder_cases
