// Where a node of the AST is in the user's text.
#include <clang/AST/ASTContext.h>
#include <clang/Lex/Lexer.h>

#include "frontend/clang/ast.hpp"

namespace crosswarp::frontend {
namespace {

// The token, and then the use of each macro that starts, or ends, with it.
std::vector<clang::SourceLocation> uses_around(clang::SourceLocation location, bool at_end,
                                               const clang::ASTContext& context) {
  const clang::SourceManager& sources = context.getSourceManager();
  std::vector<clang::SourceLocation> uses = {location};
  while (location.isMacroID()) {
    const auto length = static_cast<int>(
        clang::Lexer::MeasureTokenLength(sources.getSpellingLoc(location), sources, context.getLangOpts()));
    if (at_end ? !sources.isAtEndOfImmediateMacroExpansion(location.getLocWithOffset(length), &location)
               : !sources.isAtStartOfImmediateMacroExpansion(location, &location)) {
      break;
    }
    uses.push_back(location);
  }
  return uses;
}

bool is_in_one_argument(clang::SourceRange range, const clang::SourceManager& sources) {
  clang::SourceLocation first;
  clang::SourceLocation last;
  return sources.isMacroArgExpansion(range.getBegin(), &first) &&
         sources.isMacroArgExpansion(range.getEnd(), &last) && first == last;
}

bool is_in_macro_body(clang::SourceLocation location, const clang::SourceManager& sources) {
  while (sources.isMacroArgExpansion(location)) location = sources.getImmediateSpellingLoc(location);
  return location.isMacroID();
}

}  // namespace

std::optional<ExactText> exact_text(clang::SourceRange range, const clang::ASTContext& context,
                                    Recorder& recorder, clang::FileID within) {
  if (range.isInvalid()) return std::nullopt;
  const clang::SourceManager& sources = recorder.sources();
  if (within.isInvalid() && is_in_one_argument(range, sources)) {
    const std::optional<ExactText> argument = exact_text(
        {sources.getImmediateSpellingLoc(range.getBegin()), sources.getImmediateSpellingLoc(range.getEnd())},
        context, recorder);
    if (argument && !argument->in_macro_body) return argument;
  }
  const std::vector<clang::SourceLocation> firsts = uses_around(range.getBegin(), false, context);
  const std::vector<clang::SourceLocation> lasts = uses_around(range.getEnd(), true, context);
  for (const clang::SourceLocation first : llvm::reverse(firsts)) {
    const clang::FileID text = sources.getFileID(first);
    const auto last =
        llvm::find_if(lasts, [&](clang::SourceLocation one) { return sources.getFileID(one) == text; });
    if (last == lasts.end() || (within.isValid() && text != within)) continue;
    const Place begin = recorder.spelling(first);
    const Place end = recorder.spelling(*last);
    if (!begin || begin.file != end.file || end.offset < begin.offset) continue;
    const clang::SourceLocation written = sources.getSpellingLoc(*last);
    const Span span{begin.offset,
                    sources.getFileOffset(written) +
                        clang::Lexer::MeasureTokenLength(written, sources, context.getLangOpts())};
    return ExactText{begin.file, span, text,
                     sources.getBufferData(sources.getFileID(written)).slice(span.begin, span.end),
                     is_in_macro_body(first, sources)};
  }
  return std::nullopt;
}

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
