#include <gmock/gmock.h>

#include <cstdlib>
#include <cstring>
#include <random>

#include "host/core/heap.h"
#include "opencl/backend/ptx.h"

namespace cw {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

constexpr size_t mebibyte = size_t{1} << 20;

/// Has room for 64 MiB.
class SmallDevice final : public backend::Device {
 public:
  SmallDevice() { info_.memory_bytes = 1024 * mebibyte; }
  ~SmallDevice() override {
    for (const auto& [block, size] : blocks) std::free(block);
  }

  const backend::DeviceInfo& info() const override { return info_; }
  void open() override {}
  std::unique_ptr<backend::Queue> create_queue(int /*priority*/) override { return nullptr; }

  void* allocate(backend::Memory /*kind*/, size_t bytes) override {
    size_t total = bytes;
    for (const auto& [block, size] : blocks) total += size;
    if (total > 64 * mebibyte) return nullptr;
    return blocks.emplace(std::malloc(bytes), bytes).first->first;
  }

  void release(backend::Memory /*kind*/, void* block) override {
    blocks.erase(block);
    std::free(block);
  }

  std::map<void*, size_t> blocks;

 private:
  backend::DeviceInfo info_;
};

TEST(Heap, KeepsAllocationsApartAndGetsEverythingBack) {
  SmallDevice device;
  host::Heap heap(device, backend::Memory::device);
  std::mt19937 random(1);
  std::map<char*, size_t> live;
  for (int step = 0; step < 4000; ++step) {
    if (live.size() > 40 || (!live.empty() && random() % 3 == 0)) {
      const auto victim = std::next(live.begin(), static_cast<long>(random() % live.size()));
      heap.release(victim->first, victim->second);
      live.erase(victim);
      continue;
    }
    const size_t size = 1 + random() % (size_t{2} << random() % 21);
    char* start = heap.allocate(size).start;
    ASSERT_NE(start, nullptr);
    ASSERT_EQ(reinterpret_cast<uintptr_t>(start) % host::Heap::alignment, 0);
    const auto next = live.lower_bound(start);
    ASSERT_TRUE(next == live.end() || start + size <= next->first);
    ASSERT_TRUE(next == live.begin() || std::prev(next)->first + std::prev(next)->second <= start);
    live[start] = size;
  }
  for (const auto& [start, size] : live) heap.release(start, size);
  EXPECT_EQ(heap.bytes_in_use(), 0);
  heap.trim(0);
  EXPECT_TRUE(device.blocks.empty());
}

TEST(Heap, ReusesAnEmptyBlockAndGivesItUpForALargerOne) {
  SmallDevice device;
  host::Heap heap(device, backend::Memory::device);
  heap.release(heap.allocate(30 * mebibyte).start, 30 * mebibyte);
  const host::Heap::Piece again = heap.allocate(20 * mebibyte);
  EXPECT_FALSE(again.is_fresh);
  EXPECT_EQ(heap.allocate(50 * mebibyte).start, nullptr);
  heap.release(again.start, 20 * mebibyte);
  EXPECT_NE(heap.allocate(50 * mebibyte).start, nullptr);
  EXPECT_EQ(heap.allocate(SIZE_MAX).start, nullptr);
}

// As NVIDIA's compiler prints it. One kernel's name ends the other's.
const std::string two_kernels = R"(.entry prescan(
	.param .u64 .ptr .shared .align 16 prescan_param_1
)
{
	ld.param.u64 	%rd2, [prescan_param_1];
}
.entry scan(
	.param .u64 .ptr .global .align 16 scan_param_0,
	.param .u64 .ptr .shared .align 16 scan_param_1
)
{
	ld.param.u64 	%rd1, [scan_param_0];
	ld.param.u64 	%rd2, [scan_param_1];
}
)";

TEST(Ptx, OnlyGlobalPointersBecomeNumbers) {
  const std::string text = opencl::ptx::with_plain_pointers(two_kernels);
  EXPECT_THAT(text, ::testing::ContainsRegex("\\.param \\.u64 +scan_param_0,"));
  EXPECT_THAT(text, HasSubstr(".ptr .shared .align 16 scan_param_1"));
}

TEST(Ptx, BoundsGoToTheNamedKernel) {
  EXPECT_THAT(opencl::ptx::with_bounds(two_kernels, "scan", 128, 4),
              HasSubstr(" scan_param_1\n)\n.maxntid 128, 1, 1\n.minnctapersm 4\n"));
  EXPECT_EQ(opencl::ptx::with_bounds(two_kernels, "absent", 128, 4), two_kernels);
}

TEST(Ptx, AnArrayReplacesOneKernelsSharedParameter) {
  const std::string text = opencl::ptx::with_shared_array(two_kernels, "scan", 1, 65536);
  EXPECT_THAT(text, HasSubstr("cw_dynamic_shared[65536];\n\tld.param.u64 \t%rd1, [scan_param_0];\n\tmov.u64 "
                              "\t%rd2, cw_dynamic_shared;"));
  EXPECT_THAT(text, HasSubstr("[prescan_param_1]"));
  EXPECT_THAT(text, Not(HasSubstr("[scan_param_1]")));
}

}  // namespace
}  // namespace cw
