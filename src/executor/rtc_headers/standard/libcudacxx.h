// Lets <type_traits> and its like stand for libcu++'s, where the toolkit has that.
#pragma once

namespace cuda {
namespace std {}
}  // namespace cuda

namespace std {
using namespace ::cuda::std;
}
