// libcu++'s tuples and pairs are Thrust's, which device code can assign to and zip iterators produce.
#pragma once

#include <thrust/pair.h>
#include <thrust/tuple.h>

#include <tuple>

#include "array.h"

namespace crosswarp {
namespace cxx {

using thrust::get;

}  // namespace cxx
}  // namespace crosswarp
