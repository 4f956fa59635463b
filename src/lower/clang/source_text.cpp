#include "lower/clang/source_text.hpp"

#include <clang/Lex/Lexer.h>
#include <llvm/ADT/StringExtras.h>

#include "support/encoding.hpp"
#include "support/text.hpp"

namespace crosswarp::lower {
namespace {

using clang::SourceLocation;
using frontend::Span;

llvm::StringRef line_up_to(llvm::StringRef text, size_t offset) {
  llvm::StringRef line = text.slice(text.rfind('\n', offset) + 1, offset);
  line.consume_front(utf8_byte_order_mark);
  return line;
}

// Without the indentation of its first line, and with no backslash that could join it to other text.
std::string comment_text(llvm::StringRef text, Span span) {
  const size_t indentation = line_up_to(text, span.begin).size();
  std::string result;
  for (const llvm::StringRef line : llvm::split(text.slice(span.begin, span.end), '\n')) {
    const size_t blanks = std::min({indentation, line.find_first_not_of(" \t"), line.size()});
    result += llvm::StringRef(to_utf8(line.drop_front(blanks))).rtrim(" \t\r\\").str() + '\n';
  }
  result.pop_back();
  const bool is_continued = result.starts_with("//") && contains(result, "\n");
  return is_continued ? replace_all(result, "\n", "\n// ") : result;
}

std::string joined_comments(llvm::StringRef text, const std::vector<Span>& spans) {
  std::string all;
  for (const Span span : spans) all += (all.empty() ? "" : "\n") + comment_text(text, span);
  return all;
}

}  // namespace

SourceText::File& SourceText::file_of(clang::FileID id) {
  const auto [entry, is_new] = files_.try_emplace(id);
  if (const std::filesystem::path path = is_new ? recorder_.user_path(id) : ""; !path.empty())
    entry->second = {std::make_shared<const std::filesystem::path>(path), sources_.getBufferData(id)};
  return entry->second;
}

ir::Location SourceText::locate(SourceLocation location) {
  if (location.isInvalid()) return {};
  const auto [id, offset] = sources_.getDecomposedLoc(sources_.getFileLoc(location));
  const File& file = file_of(id);
  if (!file.path) return {};
  return {file.path, sources_.getLineNumber(id, offset), sources_.getColumnNumber(id, offset)};
}

const std::vector<Span>& SourceText::comments_of(clang::FileID id) {
  File& file = file_of(id);
  if (file.comments) return *file.comments;
  file.comments.emplace();
  if (!file.path) return *file.comments;
  clang::Lexer lexer(id, sources_.getBufferOrFake(id), sources_, language_);
  lexer.SetCommentRetentionState(true);
  clang::Token token{};
  for (bool is_last = false; !is_last;) {
    is_last = lexer.LexFromRawLexer(token);
    const unsigned offset = sources_.getFileOffset(token.getLocation());
    if (token.is(clang::tok::comment)) file.comments->push_back({offset, offset + token.getLength()});
  }
  return *file.comments;
}

std::vector<Span> SourceText::leading_comments(clang::FileID id, unsigned offset, bool across_gaps) {
  const std::vector<Span>& comments = comments_of(id);
  const llvm::StringRef text = file_of(id).text;
  const auto last = std::ranges::upper_bound(comments, offset, {}, &Span::end);
  auto first = last;
  for (; first != comments.begin(); offset = (--first)->begin) {
    const llvm::StringRef gap = text.slice(first[-1].end, offset);
    const llvm::StringRef before = line_up_to(text, first[-1].begin).trim();
    const bool stands_alone = before.empty() || before.ends_with("{") || before.ends_with(":");
    if (!gap.trim().empty() || !stands_alone || (!across_gaps && gap.count('\n') > 1)) break;
  }
  return {first, last};
}

std::string SourceText::comment_before(SourceLocation location) {
  if (location.isInvalid()) return {};
  const auto [id, offset] = sources_.getDecomposedExpansionLoc(location);
  const llvm::StringRef text = file_of(id).text;
  // Only a function's statements are indented. Above a declaration, a gap sets a comment apart.
  const bool is_indented = !text.empty() && !line_up_to(text, offset).empty();
  return joined_comments(text, leading_comments(id, offset, is_indented));
}

std::string SourceText::comment_after(SourceLocation last_token) {
  if (last_token.isInvalid()) return {};
  last_token = sources_.getExpansionRange(last_token).getEnd();
  const auto [id, offset] = sources_.getDecomposedLoc(last_token);
  const std::vector<Span>& comments = comments_of(id);
  const auto next = std::ranges::lower_bound(comments, offset, {}, &Span::begin);
  if (next == comments.end()) return {};
  const llvm::StringRef text = file_of(id).text;
  const unsigned end = offset + clang::Lexer::MeasureTokenLength(last_token, sources_, language_);
  return text.slice(end, next->begin).trim(" \t;").empty() ? comment_text(text, *next) : "";
}

bool SourceText::follows_blank_line(SourceLocation location) {
  if (location.isInvalid()) return false;
  const auto [id, offset] = sources_.getDecomposedExpansionLoc(location);
  const std::vector<Span> comments = leading_comments(id, offset, true);
  const llvm::StringRef before = file_of(id).text.take_front(comments.empty() ? offset : comments[0].begin);
  return before.drop_front(before.rtrim().size()).count('\n') > 1;
}

std::string SourceText::opening_comment() {
  const clang::FileID id = sources_.getMainFileID();
  const llvm::StringRef text = file_of(id).text;
  std::vector<Span> opening;
  unsigned end = text.starts_with(utf8_byte_order_mark) ? utf8_byte_order_mark.size() : 0;
  for (const Span comment : comments_of(id)) {
    if (!text.slice(end, comment.begin).trim().empty()) break;
    opening.push_back(comment);
    end = comment.end;
  }
  const llvm::StringRef rest = text.drop_front(end);
  const bool is_apart = rest.ltrim().starts_with("#") || rest.drop_back(rest.ltrim().size()).count('\n') > 1;
  return is_apart ? joined_comments(text, opening) : "";
}

std::string SourceText::macro_name(clang::SourceRange range) const {
  std::string name;
  SourceLocation begin = range.getBegin();
  SourceLocation end = range.getEnd();
  while (begin.isMacroID() && end.isMacroID()) {
    if (sources_.isMacroArgExpansion(begin) && sources_.isMacroArgExpansion(end)) {
      begin = sources_.getImmediateSpellingLoc(begin);
      end = sources_.getImmediateSpellingLoc(end);
      continue;
    }
    const auto length =
        static_cast<int>(clang::Lexer::MeasureTokenLength(sources_.getSpellingLoc(end), sources_, language_));
    if (sources_.isMacroArgExpansion(begin) || sources_.isMacroArgExpansion(end) ||
        !sources_.isAtStartOfImmediateMacroExpansion(begin, &begin) ||
        !sources_.isAtEndOfImmediateMacroExpansion(end.getLocWithOffset(length), &end) || begin != end) {
      break;
    }
    name = token_at(begin);
  }
  return name.starts_with('_') ? "" : name;
}

std::string SourceText::token_at(SourceLocation location) const {
  llvm::SmallString<32> buffer;
  return clang::Lexer::getSpelling(sources_.getSpellingLoc(location), buffer, sources_, language_).str();
}

bool SourceText::is_hexadecimal(SourceLocation literal) const {
  if (literal.isInvalid()) return false;
  const char* text = sources_.getCharacterData(sources_.getSpellingLoc(literal));
  return text[0] == '0' && (text[1] == 'x' || text[1] == 'X');
}

}  // namespace crosswarp::lower
