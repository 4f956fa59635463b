// Where a node of the AST is in the user's text.
#include <clang/AST/ASTContext.h>
#include <clang/Lex/Lexer.h>

#include "frontend/clang/ast.hpp"

namespace crosswarp::frontend {

std::optional<Span> written_span(clang::SourceRange range, clang::SourceLocation anchor,
                                 const clang::ASTContext& context, Recorder& recorder) {
  const clang::SourceManager& sources = recorder.sources();
  const clang::FileID text = sources.getFileID(anchor);
  const auto step_out = [&](clang::SourceLocation location, bool to_end) {
    while (location.isMacroID() && sources.getFileID(location) != text) {
      const clang::CharSourceRange outer = sources.getImmediateExpansionRange(location);
      location = to_end ? outer.getEnd() : outer.getBegin();
    }
    return sources.getFileID(location) == text ? location : clang::SourceLocation();
  };
  const clang::SourceLocation last = step_out(range.getEnd(), true);
  const Place begin = recorder.spelling(step_out(range.getBegin(), false));
  const Place end = recorder.spelling(last);
  if (!begin || begin.file != end.file || end.offset < begin.offset) return std::nullopt;
  const unsigned length =
      clang::Lexer::MeasureTokenLength(sources.getSpellingLoc(last), sources, context.getLangOpts());
  return Span{begin.offset, end.offset + length};
}

Place place_before(const clang::FunctionDecl& function, Recorder& recorder) {
  const clang::SourceManager& sources = recorder.sources();
  clang::SourceLocation name = function.getLocation();
  if (name.isFileID()) return recorder.expansion(function.getInnerLocStart());
  // A macro makes the declaration: take the name's place in the macro's body.
  while (name.isMacroID() && (sources.isMacroArgExpansion(name) || !recorder.spelling(name))) {
    name = sources.getImmediateExpansionRange(name).getBegin();
  }
  return recorder.spelling(name);
}

Place place_after(const clang::Decl& declaration, Recorder& recorder) {
  const clang::SourceManager& sources = recorder.sources();
  const clang::LangOptions& language = declaration.getLangOpts();
  clang::SourceLocation last = sources.getExpansionRange(declaration.getEndLoc()).getEnd();
  // Other variables may follow in the same declaration.
  const bool is_variable = llvm::isa<clang::VarDecl>(declaration) && declaration.getEndLoc().isFileID();
  for (auto next = clang::Lexer::findNextToken(last, sources, language); next && next->isNot(clang::tok::eof);
       next = clang::Lexer::findNextToken(last, sources, language)) {
    if (is_variable || next->is(clang::tok::semi)) last = next->getLocation();
    if (!is_variable || next->is(clang::tok::semi)) break;
  }
  Place place = recorder.spelling(last);
  place.offset += clang::Lexer::MeasureTokenLength(last, sources, language);
  return place;
}

}  // namespace crosswarp::frontend
