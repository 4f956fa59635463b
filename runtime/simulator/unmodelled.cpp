// Every function that a ROCm header declares gets a weak definition here, which names it and ends the
// program. Those that the simulator models replace theirs. The build lists the names in
// CW_DECLARED_FUNCTIONS.
#include <cstdio>
#include <cstdlib>

namespace {

[[noreturn]] void refuse(const char* function) {
  std::fflush(nullptr);
  std::fprintf(stderr, "crosswarp simulator: error: %s is not modelled. Run this program on a GPU.\n",
               function);
  std::_Exit(EXIT_FAILURE);
}

}  // namespace

#define CW_DECLARED(name) \
  extern "C" [[gnu::weak]] void name() { refuse(#name); }

#include CW_DECLARED_FUNCTIONS
