// CUB's ways to load, store and rearrange items that depend on the width of a warp, with that width at 32.
#pragma once

#include <hipcub/block/block_exchange.hpp>
#include <hipcub/block/block_load.hpp>
#include <hipcub/block/block_store.hpp>
#include <hipcub/warp/warp_exchange.hpp>
#include <hipcub/warp/warp_load.hpp>
#include <hipcub/warp/warp_merge_sort.hpp>
#include <hipcub/warp/warp_store.hpp>

namespace crosswarp {

template <class Item, int Items, hipcub::WarpLoadAlgorithm Algorithm = hipcub::WARP_LOAD_DIRECT,
          int Lanes = 32, int Architecture = 0>
using WarpLoad = hipcub::WarpLoad<Item, Items, Algorithm, Lanes>;

template <class Item, int Items, hipcub::WarpStoreAlgorithm Algorithm = hipcub::WARP_STORE_DIRECT,
          int Lanes = 32, int Architecture = 0>
using WarpStore = hipcub::WarpStore<Item, Items, Algorithm, Lanes>;

// The last arguments choose between methods that give the same result.
template <class Item, int Items, int Lanes = 32, int... Method>
using WarpExchange = hipcub::WarpExchange<Item, Items, Lanes>;

template <class Key, int Items, int Lanes = 32, class Value = hipcub::NullType, int Architecture = 0>
using WarpMergeSort = hipcub::WarpMergeSort<Key, Items, Lanes, Value>;

// hipCUB transposes by warps only in blocks of whole wavefronts. Transposing the whole block gives the same
// result.
template <class Algorithm>
constexpr Algorithm fit_to_block(int threads, Algorithm chosen, Algorithm by_warps, Algorithm by_block) {
  return chosen == by_warps && threads % 64 != 0 ? by_block : chosen;
}

template <class Item, int Width, int Items, hipcub::BlockLoadAlgorithm Algorithm = hipcub::BLOCK_LOAD_DIRECT,
          int Height = 1, int Depth = 1, int Architecture = 0>
using BlockLoad =
    hipcub::BlockLoad<Item, Width, Items,
                      fit_to_block(Width* Height* Depth, Algorithm, hipcub::BLOCK_LOAD_WARP_TRANSPOSE,
                                   hipcub::BLOCK_LOAD_TRANSPOSE),
                      Height, Depth>;

template <class Item, int Width, int Items,
          hipcub::BlockStoreAlgorithm Algorithm = hipcub::BLOCK_STORE_DIRECT, int Height = 1, int Depth = 1,
          int Architecture = 0>
using BlockStore =
    hipcub::BlockStore<Item, Width, Items,
                       fit_to_block(Width* Height* Depth, Algorithm, hipcub::BLOCK_STORE_WARP_TRANSPOSE,
                                    hipcub::BLOCK_STORE_TRANSPOSE),
                       Height, Depth>;

template <class Iterator, class Item, int Items, class... Bounds>
__device__ __forceinline__ void LoadDirectWarpStriped(int thread, Iterator input, Item (&items)[Items],
                                                      Bounds... bounds) {
  rocprim::block_load_direct_warp_striped<32>(thread, input, items, bounds...);
}

template <class Iterator, class Item, int Items, class... Bounds>
__device__ __forceinline__ void StoreDirectWarpStriped(int thread, Iterator output, Item (&items)[Items],
                                                       Bounds... bounds) {
  rocprim::block_store_direct_warp_striped<32>(thread, output, items, bounds...);
}

template <class Item, int Width, int Items, bool TimeSliced = false, int Height = 1, int Depth = 1,
          int Architecture = 0>
class BlockExchange : public hipcub::BlockExchange<Item, Width, Items, TimeSliced, Height, Depth> {
  using Base = hipcub::BlockExchange<Item, Width, Items, TimeSliced, Height, Depth>;
  static constexpr int stripe = Width * Height * Depth < 32 ? Width * Height * Depth : 32;

 public:
  using Base::Base;

  template <class Output>
  __device__ void WarpStripedToBlocked(Item (&input)[Items], Output (&output)[Items]) {
    move_within_warps(input, output, [](int lane, int item) { return item * stripe + lane; });
  }

  template <class Output>
  __device__ void BlockedToWarpStriped(Item (&input)[Items], Output (&output)[Items]) {
    move_within_warps(input, output, [](int lane, int item) {
      const int index = lane * Items + item;
      return index % stripe * Items + index / stripe;
    });
  }

  __device__ void WarpStripedToBlocked(Item (&items)[Items]) { WarpStripedToBlocked(items, items); }
  __device__ void BlockedToWarpStriped(Item (&items)[Items]) { BlockedToWarpStriped(items, items); }

 private:
  template <class Output, class Destination>
  __device__ void move_within_warps(Item (&input)[Items], Output (&output)[Items], Destination destination) {
    const int thread = rocprim::flat_block_thread_id<Width, Height, Depth>(), lane = thread % stripe;
    int ranks[Items];
#pragma unroll
    for (int item = 0; item < Items; ++item) ranks[item] = (thread - lane) * Items + destination(lane, item);
    this->ScatterToBlocked(input, output, ranks);
  }
};

}  // namespace crosswarp
