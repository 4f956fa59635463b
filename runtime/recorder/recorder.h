// What a platform's hooks tell the recorder. The functions have C's linkage, since Rust calls them too.
#pragma once

#include "format.h"

namespace cw::recorder {

/// A __device__, __constant__ or __managed__ variable.
struct Variable {
  const char* name;
  const void* address;  ///< On the device.
  size_t size;
};

struct Launch {
  const char* device;
  const char* kernel;  ///< Empty if it is not known, as the file may be.
  const char* file;
  uint32_t line;
  uint32_t grid[3];
  uint32_t block[3];
  /// False if the arguments are as the call wrote them: of other types than the parameters, or fewer.
  bool is_converted;
  size_t shared_bytes;
  size_t argument_count;
  const void* const* arguments;  ///< The address of each.
  const size_t* argument_sizes;
  size_t variable_count;
  const Variable* variables;
  /// Copies from an allocation or a variable to the host, at once. False if it cannot.
  bool (*read)(void* to, const void* from, size_t size);
};

}  // namespace cw::recorder

extern "C" {

/// Whether the program is being recorded. The first call starts that if CROSSWARP_RECORD names a file. It
/// forks, so it must come before the program has threads or has opened a device.
bool cw_recorder_start(const char* platform);

/// New memory, which the hook has cleared: what is never written is then alike on every platform.
/// `pitch` and `width` are those of its rows, or zero.
void cw_recorder_allocated(const void* start, size_t size, size_t pitch, size_t width);

/// To be called before the memory is given up. Null stands for all of it.
void cw_recorder_releasing(const void* start);

/// Records what a launch starts from; the device is idle. If it returns true, other launches wait until the
/// hook has started the kernel, waited for it, and called cw_recorder_end.
bool cw_recorder_begin(const cw::recorder::Launch* launch);
void cw_recorder_end(cw::recorder::Outcome outcome);
}
