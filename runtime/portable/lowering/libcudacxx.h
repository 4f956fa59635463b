// libcu++, under its own names. Each of its headers is this one.
#pragma once

#include <algorithm>
#include <cassert>
#include <cfloat>
#include <climits>
#include <cmath>
#include <complex>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <initializer_list>
#include <iterator>
#include <limits>
#include <numeric>
#include <ratio>
#include <type_traits>
#include <utility>
#include <version>

#include "../async_copy.h"
#include "../cxx/array.h"
#include "../cxx/atomic.h"
#include "../cxx/functional.h"
#include "../cxx/numbers.h"
#include "../cxx/tuple.h"
#include "../cxx/utility.h"

namespace cuda {

using crosswarp::aligned_size_t;
using crosswarp::cxx::atomic;
using crosswarp::cxx::atomic_ref;
using crosswarp::cxx::atomic_thread_fence;
using crosswarp::cxx::ceil_div;
using crosswarp::cxx::maximum;
using crosswarp::cxx::minimum;
using crosswarp::cxx::proclaim_return_type;
using crosswarp::cxx::round_down;
using crosswarp::cxx::round_up;
using crosswarp::cxx::thread_scope;
using crosswarp::cxx::thread_scope_block;
using crosswarp::cxx::thread_scope_device;
using crosswarp::cxx::thread_scope_system;
using crosswarp::cxx::thread_scope_thread;
using ::std::memory_order;
using ::std::memory_order_acq_rel;
using ::std::memory_order_acquire;
using ::std::memory_order_consume;
using ::std::memory_order_relaxed;
using ::std::memory_order_release;
using ::std::memory_order_seq_cst;

namespace std {

using namespace ::std;
using crosswarp::cxx::array;
using crosswarp::cxx::atomic;
using crosswarp::cxx::atomic_ref;
using crosswarp::cxx::atomic_thread_fence;
using crosswarp::cxx::bit_cast;
using crosswarp::cxx::bit_ceil;
using crosswarp::cxx::bit_floor;
using crosswarp::cxx::bit_width;
using crosswarp::cxx::countl_one;
using crosswarp::cxx::countl_zero;
using crosswarp::cxx::countr_one;
using crosswarp::cxx::countr_zero;
using crosswarp::cxx::dynamic_extent;
using crosswarp::cxx::exchange;
using crosswarp::cxx::get;
using crosswarp::cxx::has_single_bit;
using crosswarp::cxx::identity;
using crosswarp::cxx::numeric_limits;
using crosswarp::cxx::popcount;
using crosswarp::cxx::rotl;
using crosswarp::cxx::rotr;
using crosswarp::cxx::span;
using crosswarp::cxx::swap;

}  // namespace std
}  // namespace cuda
