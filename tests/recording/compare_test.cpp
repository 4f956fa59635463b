#include "recording/compare.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <numeric>

#include "pretend_run.hpp"
#include "recording/names.hpp"

namespace crosswarp::recording {
namespace {

using ::testing::HasSubstr;
using testing::PretendRun;
using Cause = Finding::Cause;
using Doubt = Finding::Doubt;

// Their mangled names give the types.
constexpr const char* of_ints = "_Z4intsPiS_";
constexpr const char* of_floats = "_Z6floatsPf";
constexpr const char* with_atomics = "_Z7ticketsPi";

class Compare : public ::testing::Test {
 protected:
  Compare() {
    source.kernels = {{.name = "ints", .parameters = {{"out"}, {"in"}}},
                      {.name = "tickets", .parameters = {{"slots"}}, .order = Source::Order::freely}};
  }

  /// Runs the program as the reference and as the port, whose memory is at other addresses.
  Comparison of(const std::function<void(PretendRun&, bool is_port)>& program) {
    {
      PretendRun reference(folder.path() / "reference");
      PretendRun port(folder.path() / "port", port_limit);
      program(reference, false);
      program(port, true);
    }
    return compare(folder.path() / "reference", folder.path() / "port", source, {1e-4, 1e-9});
  }

  static void expect(const Comparison& found, size_t launch, Cause cause, Doubt doubt, const char* text) {
    ASSERT_TRUE(found.first) << describe(found);
    EXPECT_EQ(found.first->launch, launch);
    EXPECT_EQ(found.first->cause, cause);
    EXPECT_EQ(found.first->doubt, doubt);
    EXPECT_THAT(describe(found), HasSubstr(text));
  }

  TemporaryFolder folder;
  Source source;
  std::uint64_t port_limit = UINT64_MAX;
};

TEST_F(Compare, NamesTheElementInALargeBufferAndStoresWhatIsUnchangedOnce) {
  constexpr size_t count = 1'100'000;  // More than the recorder reads at a time.
  const Comparison found = of([](PretendRun& run, bool is_port) {
    int* in = run.allocate<int>(count);
    std::iota(in, in + count, 0);
    run.launch(of_ints, [] {}, in, in);
    run.launch(of_ints, [&] { in[count - 2] = is_port ? -7 : 7; }, in + 10, in);
  });
  expect(found, 2, Cause::kernel, Doubt::none,
         "'out': out[1099988] is 7 in the reference and -7 in the port");
  EXPECT_LT(fs::file_size(folder.path() / "port"), count * sizeof(int) * 11 / 10);
}

TEST_F(Compare, TellsAWrongCopyFromAWrongKernel) {
  const auto program = [](bool is_read) {
    return [=](PretendRun& run, bool is_port) {
      int* in = run.allocate<int>(4);
      int* out = run.allocate<int>(4);
      std::fill_n(in, is_port ? 3 : 4, 5);
      run.launch(of_ints, [&] { out[0] = in[0]; }, out, in);
      run.launch(of_ints, [&] { out[3] = in[is_read ? 3 : 0]; }, out, in);
    };
  };
  expect(of(program(true)), 2, Cause::memory, Doubt::none, "before it, argument 'in': in[3] is 5");
  expect(of(program(false)), 1, Cause::memory, Doubt::unused, "in[3] is 5");
}

TEST_F(Compare, BlamesArgumentsAndConfigurationsOnlyWhenResultsDiffer) {
  const auto program = [](PretendRun& run, bool is_port) {
    int* data = run.allocate<int>(2);
    run.launch("_Z1kPii", [] {}, data, is_port ? 1 : 2);
    run.blocks = is_port ? 1 : 2;
    run.launch("_Z1kPii", [&] { std::fill_n(data, run.blocks, 1); }, data, 0);
  };
  expect(of(program), 2, Cause::configuration, Doubt::none, "<<<(2, 1, 1)");
  source.adapts_to_device = true;
  expect(of(program), 2, Cause::configuration, Doubt::device, "#1[1] is 1");
  expect(of([](PretendRun& run, bool is_port) {
           int* data = run.allocate<int>(2);
           int* given = is_port ? data + 1 : data;
           run.launch(of_ints, [&] { *given = 1; }, data, given);
         }),
         1, Cause::argument, Doubt::device, "in is byte 0 of the buffer of out in the reference and byte 4");
}

TEST_F(Compare, FollowsPointersAndPassesOverPadding) {
  struct Node {
    char mark;
    Node* next;
    std::uint16_t weight;
  };
  const ir::Record half = {.name = "__half", .size = 2};
  ir::Record node = {.name = "Node", .size = sizeof(Node), .alignment = 8};
  const ir::Type pointer = ir::Type::pointer_to(ir::Type::of(node));
  node.fields = {{"mark", ir::u8(), 0}, {"next", pointer, 8}, {"weight", ir::Type::of(half), 16}};
  source.kernels.push_back({.name = "walk", .parameters = {{"list", pointer}}});
  const auto program = [](bool unlinks) {
    return [=](PretendRun& run, bool is_port) {
      Node* first = run.allocate<Node>(1);
      Node* rest = run.allocate<Node>(2);
      first->next = rest;
      run.launch(
          "walk", [&] { reinterpret_cast<char*>(rest)[1] = is_port ? 1 : 2, rest->next = rest + 2; }, first);
      run.launch(
          "walk",
          [&] {
            if (is_port) unlinks ? void(rest->next = nullptr) : void(rest[1].weight = 0xc100);
          },
          first);
    };
  };
  expect(of(program(false)), 2, Cause::kernel, Doubt::none,
         "list[0].next[1].weight is 0 in the reference and -2.5");
  expect(of(program(true)), 2, Cause::kernel, Doubt::none, "and null in the port");
}

TEST_F(Compare, ComparesRowsWhateverTheirPitch) {
  const Comparison found = of([](PretendRun& run, bool is_port) {
    const size_t pitch = is_port ? 8 : 16;
    auto* rows = run.allocate<float>(3 * pitch, pitch * sizeof(float), 5 * sizeof(float));
    run.launch(
        "_Z4rowsPfm", [&] { rows[pitch + 4] = 1, rows[2 * pitch + 1] = is_port ? 2 : 3; }, rows, pitch);
  });
  expect(found, 1, Cause::kernel, Doubt::none, "#1[2][1] is 3 in the reference and 2 in the port\n");
}

TEST_F(Compare, AllowsForRoundingButNotForNaN) {
  const Comparison found = of([](PretendRun& run, bool is_port) {
    auto* values = run.allocate<float>(3);
    run.launch(
        of_floats, [&] { values[0] = is_port ? 1000 : 1000.01F, values[1] = is_port ? NAN : -NAN; }, values);
    // What is left when large terms cancel.
    run.launch(of_floats, [&] { values[0] *= 2, values[2] = is_port ? 1e-4F : 2e-4F; }, values);
    run.launch(of_floats, [&] { values[1] = is_port ? NAN : 1; }, values);
  });
  expect(found, 3, Cause::kernel, Doubt::none, "#1[1] is 1 in the reference and nan");
  ASSERT_TRUE(found.harmless);
  EXPECT_EQ(found.harmless->launch, 2);
}

TEST_F(Compare, LooksPastTheOrderOfAtomics) {
  const auto program = [](int last_ticket, int step, int unrelated) {
    return [=](PretendRun& run, bool is_port) {
      int* slots = run.allocate<int>(2);
      int* next = run.allocate<int>(2);
      int* other = run.allocate<int>(1);
      run.launch(
          with_atomics, [&] { slots[is_port] = 1, slots[!is_port] = is_port ? last_ticket : 2; }, slots);
      const auto add = [&](int slot) { return slot + (is_port ? step : 10); };
      run.launch(of_ints, [&] { std::transform(slots, slots + 2, next, add); }, next, slots);
      run.launch(of_ints, [&] { *other = is_port ? unrelated : 0; }, other, other);
    };
  };
  const Comparison right = of(program(2, 10, 0));
  EXPECT_FALSE(right.first) << describe(right);
  EXPECT_THAT(describe(right), HasSubstr("in an order that atomics decide"));
  expect(of(program(3, 10, 0)), 1, Cause::kernel, Doubt::atomics, "slots[0] is 1 in the reference and 3");
  expect(of(program(2, 11, 0)), 2, Cause::kernel, Doubt::inherited, "out[0] is 11 in the reference and 13");
  expect(of(program(3, 10, 1)), 3, Cause::kernel, Doubt::none, "perhaps rightly: launch 1, tickets");
}

TEST_F(Compare, PairsTheLaunchesOfHostThreads) {
  const Comparison found = of([](PretendRun& run, bool is_port) {
    int* data[] = {run.allocate<int>(1), run.allocate<int>(1)};
    *data[1] = 100;
    for (const int worker : is_port ? std::vector{1, 1, 0, 0} : std::vector{0, 1, 0, 1}) {
      run.thread = is_port ? 1 - worker : worker;
      int& value = *data[worker];
      run.launch(of_ints, [&] { value += is_port && value == 101 ? 2 : 1; }, &value, &value);
    }
  });
  expect(found, 4, Cause::kernel, Doubt::none, "out[0] is 102 in the reference and 103");
}

TEST_F(Compare, PairsHostThreadsByArgumentsWhereMemoryIsAlike) {
  const Comparison found = of([](PretendRun& run, bool is_port) {
    for (const int seed : is_port ? std::vector{3, 1, 2} : std::vector{1, 2, 3}) {
      int* data = run.allocate<int>(1);
      run.launch("_Z1kPii", [&] { *data = seed; }, data, seed);
      ++run.thread;
    }
  });
  EXPECT_FALSE(found.first) << describe(found);
}

TEST(Names, AreFoundInEveryPlatformsSpelling) {
  for (const char* spelling :
       {"bias", "ns::bias", "_ZL4bias.static.1f", "_ZN12_GLOBAL__N_14biasE", "_ZN2ns4biasIfLi4EEEvPT_",
        "__nv_static_28__2d37bbfa_7_main_cu_ccb4ed0b_bias", "__nv_static_3_abc__ZN2ns4biasE"}) {
    EXPECT_EQ(parse_name(spelling).base, "bias") << spelling;
  }
}

TEST_F(Compare, NoticesLaunchesThatAreMissingExtraOrFail) {
  const auto program = [](int port_launches, cw::recorder::Outcome last) {
    return [=](PretendRun& run, bool is_port) {
      if (is_port) run.launch("_ZN7rocprim6kernelEi", [] {}, 0);
      for (int left = is_port ? port_launches : 2; left > 0; --left) {
        if (is_port && left == 1) run.outcome = last;
        run.launch("step", [] {}, 0);
      }
    };
  };
  using enum cw::recorder::Outcome;
  EXPECT_FALSE(of(program(2, finished)).first);
  expect(of(program(2, refused)), 2, Cause::other_kernel, Doubt::none, "the port does not make");
  expect(of(program(3, finished)), 3, Cause::extra_launch, Doubt::none, "the reference does not make");
  expect(of(program(2, failed)), 2, Cause::failure, Doubt::none, "failed");
  port_limit = 1;
  EXPECT_THAT(describe(of(program(2, finished))), HasSubstr("a recording ends early"));
}

}  // namespace
}  // namespace crosswarp::recording
