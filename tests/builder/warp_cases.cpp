// Every operation of warps, with all lanes, the first few, and two random sets taking part.
#include <algorithm>
#include <bit>
#include <limits>
#include <numeric>

#include "lanes.hpp"

namespace crosswarp::builder_cases {
namespace {

using ir::Half;
using ir::Value;

enum Column : std::uint8_t { takes_part, value_column, factor_column, operand_column, first_result };

// Combinations come in the order sum, product, min, max.
const std::vector<std::string> operations = {
    "sum",           "product",           "min",           "max",
    "inclusive_sum", "inclusive_product", "inclusive_min", "inclusive_max",
    "exclusive_sum", "exclusive_product", "exclusive_min", "exclusive_max",
    "shuffle",       "shuffle_xor",       "shuffle_up",    "shuffle_down",
    "broadcast",     "broadcast_first"};
constexpr unsigned combinations = 12;
constexpr unsigned broadcast_lane = 35;

template <class Warp, class T>
Value<T> in_kernel(unsigned operation, const Value<T>& value, const Value<unsigned>& operand) {
  using Combination = Value<T> (Warp::*)(const Value<T>&) const;
  using Shuffle = Value<T> (Warp::*)(const Value<T>&, const Value<unsigned>&) const;
  static constexpr std::array<Combination, combinations> combining = {
      &Warp::sum,           &Warp::product,           &Warp::min,           &Warp::max,
      &Warp::inclusive_sum, &Warp::inclusive_product, &Warp::inclusive_min, &Warp::inclusive_max,
      &Warp::exclusive_sum, &Warp::exclusive_product, &Warp::exclusive_min, &Warp::exclusive_max};
  static constexpr std::array<Shuffle, 4> shuffling = {&Warp::shuffle, &Warp::shuffle_xor, &Warp::shuffle_up,
                                                       &Warp::shuffle_down};
  const Warp warp;
  if (operation < combinations) return (warp.*combining.at(operation))(value);
  if (operation < combinations + shuffling.size())
    return (warp.*shuffling.at(operation - combinations))(value, operand);
  return operations[operation] == "broadcast" ? warp.broadcast(value, broadcast_lane) : warp.broadcast(value);
}

/// The host's arithmetic on the word that holds a T. Floating inputs are such that no order of steps rounds.
template <class T>
struct Host {
  using Number = std::conditional_t<std::same_as<T, Half>, float, T>;

  static Number number(std::uint64_t word) {
    return static_cast<Number>(std::bit_cast<T>(static_cast<BitsOf<T>>(word)));
  }

  static std::uint64_t identity(unsigned how) {
    using Limits = std::numeric_limits<Number>;
    if (how < 2) return word_of(T(how));
    const Number highest = Limits::has_infinity ? Limits::infinity() : Limits::max();
    return word_of(T(how == 2 ? highest : Limits::has_infinity ? -highest : Limits::lowest()));
  }

  static std::uint64_t combine(unsigned how, std::uint64_t a, std::uint64_t b) {
    if (how >= 2) return (number(a) < number(b)) == (how == 2) ? a : b;
    if constexpr (std::integral<T>) return static_cast<BitsOf<T>>(how == 0 ? a + b : a * b);
    return word_of(T(how == 0 ? number(a) + number(b) : number(a) * number(b)));
  }

  static std::uint64_t draw(bool is_factor, std::mt19937_64& random) {
    if constexpr (std::integral<T>) return static_cast<BitsOf<T>>(random() | (is_factor ? 1 : 0));
    constexpr std::array factors = {1.0, 1.0, 1.0, -1.0, -1.0, -1.0, 2.0, 0.5};
    const double magnitude =
        is_factor ? factors[random() % factors.size()] : static_cast<double>(random() % 31 + 1);
    return word_of(T(random() % 2 == 0 ? magnitude : -magnitude));
  }
};

template <>
struct Host<ir::Vec<float, 2>> {
  using Part = Host<float>;
  static std::uint64_t identity(unsigned how) { return Part::identity(how) * 0x100000001; }
  static std::uint64_t combine(unsigned how, std::uint64_t a, std::uint64_t b) {
    return Part::combine(how, a & 0xffffffff, b & 0xffffffff) | Part::combine(how, a >> 32, b >> 32) << 32;
  }
  static std::uint64_t draw(bool is_factor, std::mt19937_64& random) {
    const std::uint64_t x = Part::draw(is_factor, random);
    return x | Part::draw(is_factor, random) << 32;
  }
};

Column input_of(unsigned operation) {
  return operation < combinations && operation % 4 == 1 ? factor_column : value_column;
}

bool is_there(const Rows& rows, std::uint64_t lane) {
  return lane < rows.size() && rows[lane][takes_part] != 0;
}

std::uint64_t lowest_there(const Rows& rows) {
  return std::ranges::find_if(rows, [](auto row) { return row[takes_part] != 0; }) - rows.begin();
}

template <class T>
std::uint64_t on_host(unsigned operation, const Rows& rows, unsigned lane, unsigned width) {
  if (operation < combinations) {
    const std::array<size_t, 3> ends = {rows.size(), lane + 1, lane};
    std::uint64_t total = Host<T>::identity(operation % 4);
    for (size_t other = 0; other < ends.at(operation / 4); ++other) {
      if (is_there(rows, other))
        total = Host<T>::combine(operation % 4, total, rows[other][input_of(operation)]);
    }
    return total;
  }
  const std::uint64_t operand = rows[lane][operand_column];
  const std::array<std::uint64_t, 6> sources = {operand % width, lane ^ operand,         lane - operand,
                                                lane + operand,  broadcast_lane % width, lowest_there(rows)};
  const std::uint64_t source = sources.at(operation - combinations);
  return rows[is_there(rows, source) ? source : lane][value_column];
}

void choose_lanes(const Rows& rows, unsigned block, std::mt19937_64& random) {
  for (size_t lane = 0; lane < rows.size(); ++lane) {
    const std::array patterns = {true, lane < 11, random() % 4 != 0, random() % 8 == 0};
    rows[lane][takes_part] = patterns.at(block) ? 1 : 0;
  }
}

template <class Warp>
constexpr bool is_native = std::same_as<Warp, ir::NativeWarp>;

template <class Warp>
std::string kernel_name(const std::string& stem) {
  return stem + (is_native<Warp> ? "_native" : "_32");
}

template <class Warp, class T>
Case exchanges(const std::string& type, const std::vector<unsigned>& chosen) {
  LaneCheck check{.kernel = kernel_name<Warp>("exchanges_" + type),
                  .columns = {"takes_part", "value", "factor", "operand"},
                  .is_native = is_native<Warp>};
  for (const unsigned operation : chosen) check.columns.push_back(operations[operation]);
  check.fill = [](const Rows& rows, unsigned block, std::mt19937_64& random) {
    choose_lanes(rows, block, random);
    for (const auto row : rows) {
      row[value_column] = Host<T>::draw(false, random);
      row[factor_column] = Host<T>::draw(true, random);
      row[operand_column] =
          std::array<std::uint64_t, 4>{random() % 8, random() % 33, random() % 70, ~0U}[random() % 4];
    }
  };
  check.compute = [chosen](const Rows& rows, unsigned width) {
    for (unsigned lane = 0; lane < rows.size(); ++lane) {
      for (size_t i = 0; i < chosen.size() && is_there(rows, lane); ++i)
        rows[lane][first_result + i] = on_host<T>(chosen[i], rows, lane, width);
    }
  };
  const auto body = [&](const Buffer& data) {
    const auto row = row_start(check.columns.size());
    const auto at = [&](unsigned column) { return data[row + column]; };
    ir::if_(at(takes_part) != 0, [&] {
      const auto operand = ir::cast<unsigned>(at(operand_column));
      for (size_t i = 0; i < chosen.size(); ++i)
        at(first_result + i) =
            word_in_kernel(in_kernel<Warp>(chosen[i], from_word<T>(at(input_of(chosen[i]))), operand));
    });
  };
  return {ir::BuiltKernel(check.kernel, {"data"}, body), check};
}

void compute_votes(const Rows& rows, unsigned width) {
  std::uint64_t there = 0;
  std::uint64_t votes = 0;
  for (size_t lane = 0; lane < rows.size(); ++lane) {
    there |= rows[lane][takes_part] << lane;
    votes |= (rows[lane][takes_part] & rows[lane][value_column]) << lane;
  }
  for (unsigned lane = 0; lane < rows.size(); ++lane) {
    if (!is_there(rows, lane)) continue;
    const std::uint64_t first = lowest_there(rows);
    const std::array<std::uint64_t, 9> results = {lane,
                                                  width,
                                                  votes == there,
                                                  votes != 0,
                                                  lane == first,
                                                  votes,
                                                  0,
                                                  rows[first][value_column],
                                                  rows[first][value_column]};
    std::ranges::copy(results, rows[lane].begin() + 2);
  }
}

template <class Warp>
Case votes() {
  LaneCheck check{
      .kernel = kernel_name<Warp>("votes"),
      .columns = {"takes_part", "vote", "lane", "size", "all", "any", "elect", "ballot's first two words",
                  "ballot's last two words", "broadcast of a bool", "sync"},
      .is_native = is_native<Warp>,
      .compute = compute_votes};
  check.fill = [](const Rows& rows, unsigned block, std::mt19937_64& random) {
    choose_lanes(rows, block, random);
    // All that take part, none of them, or some.
    const std::uint64_t style = random() % 4;
    for (const auto row : rows) row[value_column] = style < 2 ? row[takes_part] ^ style : random() % 2;
  };
  const auto body = [&](const Buffer& data) {
    using ir::vec;
    const Warp warp;
    const auto row = row_start(check.columns.size());
    const auto mailboxes = ir::shared<std::uint64_t>("mailboxes", 8);
    ir::if_(data[row] == 0, ir::return_);
    const auto vote = data[row + 1] != 0;
    const auto ballot = warp.ballot(vote);
    std::array<Value<std::uint64_t>, 2> words;
    if constexpr (is_native<Warp>) {
      words = {word_in_kernel(vec(ballot[0], ballot[1])), word_in_kernel(vec(ballot[2], ballot[3]))};
    } else {
      words[0] = word_in_kernel(ballot);
    }
    ir::if_(warp.elect(), [&] { mailboxes[warp.index()] = data[row + 1]; });
    warp.sync();
    unsigned column = 2;
    for (const auto& result :
         {word_in_kernel(warp.lane()), word_in_kernel(warp.size()), word_in_kernel(warp.all(vote)),
          word_in_kernel(warp.any(vote)), word_in_kernel(warp.elect()), words[0], words[1],
          word_in_kernel(warp.broadcast(vote)), word_in_kernel(mailboxes[warp.index()])})
      data[row + column++] = result;
  };
  return {ir::BuiltKernel(check.kernel, {"data"}, body), check};
}

template <class Warp>
void add_warp_cases(std::vector<Case>& cases) {
  std::vector<unsigned> all(operations.size());
  std::iota(all.begin(), all.end(), 0);
  // Other types differ in how they travel and combine, and in their limits.
  const auto some = [&](const std::vector<unsigned>& usual) { return EVERY_WARP_OPERATION ? all : usual; };
  cases.push_back(votes<Warp>());
  cases.push_back(exchanges<Warp, int>("int", all));
  cases.push_back(exchanges<Warp, float>("float", some({0, 5, 10, 11, 16})));
  cases.push_back(exchanges<Warp, std::uint64_t>("ulong", some({1, 12})));
  cases.push_back(exchanges<Warp, double>("double", some({4, 13})));
  cases.push_back(exchanges<Warp, Half>("half", some({8, 14})));
  cases.push_back(exchanges<Warp, std::int8_t>("char", some({11, 15})));
  cases.push_back(exchanges<Warp, ir::Vec<float, 2>>("float2", some({9, 17})));
}

}  // namespace

std::vector<Case> warp_cases() {
  std::vector<Case> cases;
  add_warp_cases<ir::Warp>(cases);
  add_warp_cases<ir::NativeWarp>(cases);
  return cases;
}

}  // namespace crosswarp::builder_cases
