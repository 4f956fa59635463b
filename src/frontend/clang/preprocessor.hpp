#pragma once

#include "frontend/clang/recorder.hpp"

namespace clang {
class Preprocessor;
}

namespace crosswarp::frontend {

/// Records includes, skipped arms, macro uses and pasted names. A missing header is reported and passed over.
void watch_preprocessor(clang::Preprocessor& preprocessor, Recorder& recorder);

}  // namespace crosswarp::frontend
