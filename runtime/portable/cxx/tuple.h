// libcu++'s tuples and pairs are the standard library's.
#pragma once

#include <tuple>

#include "array.h"

namespace crosswarp {
namespace cxx {

using std::get;

}  // namespace cxx
}  // namespace crosswarp
