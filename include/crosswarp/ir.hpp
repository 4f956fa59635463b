#pragma once

/// Kernels written in C++, to print as CUDA, HIP, OpenCL C or Rust, or to hand to the executor:
///
///     using namespace crosswarp::ir;
///     const BuiltKernel twice{"twice", {"n", "x"}, [](Value<unsigned> n, Array<float> x) {
///       const auto i = let("i", global_index());
///       if_(i < n, [&] { x[i] *= 2; });
///     }};
///     std::cout << twice.cuda();
///
/// The body runs once, on the host. Its operators compute nothing: they record what the kernel is to do.

#include <crosswarp/ir/errors.hpp>
#include <crosswarp/ir/flow.hpp>
#include <crosswarp/ir/kernel.hpp>
#include <crosswarp/ir/math.hpp>
#include <crosswarp/ir/memory.hpp>
#include <crosswarp/ir/operators.hpp>
#include <crosswarp/ir/thread.hpp>
#include <crosswarp/ir/types.hpp>
#include <crosswarp/ir/values.hpp>
#include <crosswarp/ir/warp.hpp>
