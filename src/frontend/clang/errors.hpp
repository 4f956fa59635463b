#pragma once

#include <clang/Basic/Diagnostic.h>

#include "frontend/clang/recorder.hpp"

namespace crosswarp::frontend {

/// Keeps Clang's errors, each at the nearest place in the user's code. Those that nvcc would not raise become
/// facts instead.
class ErrorCollector : public clang::DiagnosticConsumer {
 public:
  void HandleDiagnostic(clang::DiagnosticsEngine::Level level, const clang::Diagnostic& info) override;

  Recorder* recorder = nullptr;  ///< Null outside a parse.
  std::vector<Diagnostic> errors;

 private:
  void add_note(const clang::Diagnostic& info);
  void locate(Diagnostic& error, clang::SourceLocation location) const;

  bool follows_error_ = false;
};

}  // namespace crosswarp::frontend
