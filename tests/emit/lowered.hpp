#pragma once

#include <gmock/gmock.h>

#include "lower/lower.hpp"
#include "support/files.hpp"

namespace crosswarp::testing {

/// The IR of CUDA text that has no faults.
inline ir::Module lowered(const std::string& cuda, const project::CompileFlags& flags = {}) {
  const TemporaryFolder folder;
  const lower::Request request{.units = {{.source = folder.path() / "main.cu", .flags = flags}},
                               .library_headers = {"portable/atomics.h"}};
  write_file(request.units[0].source, cuda);
  lower::Result result = lower::lower(request);
  for (const Diagnostic& diagnostic : result.diagnostics) ADD_FAILURE() << diagnostic.message;
  return std::move(result.module);
}

}  // namespace crosswarp::testing
