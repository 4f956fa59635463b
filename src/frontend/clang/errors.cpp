#include "frontend/clang/errors.hpp"

#include <clang/Basic/DiagnosticParse.h>
#include <clang/Basic/DiagnosticSema.h>

#include "frontend/clang/limits.hpp"
#include "frontend/tokens.hpp"

namespace crosswarp::frontend {
namespace {

std::string text_of(const clang::Diagnostic& info) {
  llvm::SmallString<128> text;
  info.FormatDiagnostic(text);
  return text.str().str();
}

bool note_launch_from_device(const clang::Diagnostic& info, Recorder& recorder) {
  if (!text_of(info).starts_with("reference to __global__")) return false;
  const Place place = recorder.expansion(info.getLocation());
  if (place) place.file->hazards.insert({place.offset, Hazard::Kind::launch_from_device, ""});
  return static_cast<bool>(place);
}

bool note_missing_keyword(const Place& place, const char* keyword) {
  if (place) place.file->missing_keywords[place.offset].emplace(keyword);
  return static_cast<bool>(place);
}

// Without `template`, Clang reads `T::f<N>(x)` as two comparisons, and then finds that `T::f` is no value.
bool note_member_template(const clang::Diagnostic& info, Recorder& recorder) {
  Place place = recorder.spelling(info.getLocation());
  if (!place) return false;
  const clang::SourceManager& sources = recorder.sources();
  const TokenFile tokens(
      sources.getBufferData(sources.getFileID(sources.getSpellingLoc(info.getLocation()))).str());
  for (size_t i = tokens.index_at(place.offset); i < tokens.size() && tokens[i] != ";" && tokens[i] != "(";
       ++i) {
    const bool is_member = tokens[i - 1] == "." || tokens[i - 1] == "->" || tokens[i - 1] == "::";
    if (!is_member || tokens[i + 1] != "<") continue;
    size_t close = i + 2;
    while (close < tokens.size() && !tokens[close].text.starts_with('>') && tokens[close] != ";") ++close;
    if (tokens[close] == ";" || tokens[close + 1] != "(") continue;
    place.offset = tokens[i].offset;
    recorder.whole_unit.is_in_nvcc_dialect = true;
    return note_missing_keyword(place, "template");
  }
  return false;
}

bool note_ignored_pragma(const clang::Diagnostic& info, Recorder& recorder) {
  const Place place = recorder.expansion(info.getLocation());
  if (place) place.file->ignored_pragmas.insert(place.offset);
  return static_cast<bool>(place);
}

bool note_constructed_shared(const clang::Diagnostic& info, Recorder& recorder) {
  const Place place = recorder.spelling(info.getLocation());
  if (place) place.file->constructed_shared.insert(place.offset);
  recorder.whole_unit.is_in_nvcc_dialect |= static_cast<bool>(place);
  return static_cast<bool>(place);
}

bool is_accepted_by_nvcc(const clang::Diagnostic& info, Recorder& recorder) {
  switch (info.getID()) {
    case clang::diag::err_ref_bad_target:
      return note_launch_from_device(info, recorder);
    case clang::diag::err_missing_dependent_template_keyword:
      return note_missing_keyword(recorder.spelling(info.getLocation()), "template");
    case clang::diag::err_typename_missing:
      return note_missing_keyword(recorder.spelling(info.getLocation()), "typename");
    case clang::diag::err_ovl_unresolvable:
    case clang::diag::err_bound_member_function:
    case clang::diag::err_template_kw_missing:
      return note_member_template(info, recorder);
    case clang::diag::err_requires_positive_value:
    case clang::diag::err_pragma_loop_compatibility:
      return note_ignored_pragma(info, recorder);
    case clang::diag::err_shared_var_init:
      return note_constructed_shared(info, recorder);
    default:
      return false;
  }
}

}  // namespace

void ErrorCollector::HandleDiagnostic(clang::DiagnosticsEngine::Level level, const clang::Diagnostic& info) {
  if (level == clang::DiagnosticsEngine::Note) {
    if (follows_error_) add_note(info);
    return;
  }
  stop_if_at_limit(info);
  follows_error_ = level >= clang::DiagnosticsEngine::Error &&
                   (recorder == nullptr || !is_accepted_by_nvcc(info, *recorder));
  if (!follows_error_) return;
  errors.push_back({.message = text_of(info)});
  locate(errors.back(), info.getLocation());
}

// An error inside a library's template belongs where the user's code instantiated it.
void ErrorCollector::add_note(const clang::Diagnostic& info) {
  Diagnostic& error = errors.back();
  if (error.file.empty()) locate(error, info.getLocation());
  if (error.help.empty() && text_of(info).starts_with("candidate")) error.help = text_of(info);
}

void ErrorCollector::locate(Diagnostic& error, clang::SourceLocation location) const {
  if (recorder == nullptr || location.isInvalid()) return;
  const clang::SourceManager& sources = recorder->sources();
  location = sources.getFileLoc(location);
  error.file = recorder->user_path(sources.getFileID(location));
  if (error.file.empty()) return;
  error.line = sources.getSpellingLineNumber(location);
  error.column = sources.getSpellingColumnNumber(location);
}

}  // namespace crosswarp::frontend
