#pragma once

#include <clang/Lex/PPCallbacks.h>

#include "frontend/clang/precompiled/index.hpp"

namespace clang {
class CompilerInstance;
}

namespace crosswarp::frontend::precompiled {

/// Sees each way in which a file asks whether a macro is defined.
class MacroTests : public clang::PPCallbacks {
 public:
  void Ifdef(clang::SourceLocation /*directive*/, const clang::Token& name,
             const clang::MacroDefinition& macro) override {
    tested(name, macro);
  }
  void Ifndef(clang::SourceLocation /*directive*/, const clang::Token& name,
              const clang::MacroDefinition& macro) override {
    tested(name, macro);
  }
  using PPCallbacks::Elifdef;
  void Elifdef(clang::SourceLocation /*directive*/, const clang::Token& name,
               const clang::MacroDefinition& macro) override {
    tested(name, macro);
  }
  using PPCallbacks::Elifndef;
  void Elifndef(clang::SourceLocation /*directive*/, const clang::Token& name,
                const clang::MacroDefinition& macro) override {
    tested(name, macro);
  }
  void Defined(const clang::Token& name, const clang::MacroDefinition& macro,
               clang::SourceRange /*range*/) override {
    tested(name, macro);
  }

 protected:
  virtual void tested(const clang::Token& name, const clang::MacroDefinition& macro) = 0;
};

/// Of a file or a macro's expansion alike. Offsets rise as the preprocessor goes on.
inline std::uint32_t offset_of(clang::SourceLocation location) { return location.getRawEncoding() << 1 >> 1; }

struct Built {
  std::string header;  ///< Empty if there were errors.
  Index index;
};

/// Precompiles the compiler's input.
Built build(clang::CompilerInstance& compiler);

}  // namespace crosswarp::frontend::precompiled
