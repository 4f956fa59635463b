#pragma once

#include <set>
#include <string>
#include <vector>

#include "rewrite/edits.hpp"
#include "rewrite/profile.hpp"
#include "rewrite/source.hpp"

namespace crosswarp::rewrite {

/// What rewritten code needs from the port around it.
struct Needs {
  std::set<std::string> host_headers;    ///< Runtime headers to include first, as nvcc implies its own.
  std::set<std::string> device_headers;  ///< Likewise, but only where the file is compiled as device code.
  std::set<std::string>
      used_headers;  ///< The runtime headers of all compiled names, also in code that was removed.
  std::set<std::string> named_headers;     ///< Runtime headers that the code now includes by itself.
  std::set<std::string> library_headers;   ///< Those of the target's libraries that declare a name in use.
  std::set<std::string> included_headers;  ///< Those of the target's libraries that the code includes.
  std::set<std::string> libraries;         ///< Those of CUDA whose functions it calls.
  std::map<std::string, std::string> aliases;  ///< Macros for names that `##` makes.
  std::set<std::string> unchecked_libraries;   ///< Those that the front end has no declarations of.
  bool wants_check = false;  ///< It uses something that the target's types allow only in part.

  void merge(const Needs& other);
};

/// The text of an `#error` for the diagnostic: safe in quotes.
std::string marker_text(Code code, const std::string& message);

/// One file on its way to one target: what the rules add their edits and findings to.
class FileRewrite {
 public:
  FileRewrite(const Source& file, const Profile& target)
      : source(file), tokens(file.tokens), profile(target), removed_(file.tokens.size()) {}

  [[nodiscard]] const catalog::Mapping& mapping(const catalog::Entry& entry) const {
    return entry.on(profile.target);
  }

  void replace(size_t first, size_t end, std::string text) {
    edits.replace(source.span(first, end), std::move(text));
  }

  /// Takes code out of the file, with the edits inside it. Later rules still report what the target lacks
  /// there, but leave no marker.
  void remove(Span span, std::string text);
  [[nodiscard]] bool is_removed(size_t token) const;

  /// Stops the code from building.
  void mark(size_t token, Code code, const std::string& message);

  /// Reports code that the target cannot have, and leaves a marker that stops it from building. In code that
  /// no unit compiles, the report is only a warning.
  void refuse(size_t token, Code code, std::string message, std::string help);

  /// Refuses a name or a header that the target lacks. What has no row for the target is reported once in a
  /// file, and so is a whole library.
  void refuse(const catalog::Entry& entry, size_t token);

  /// Reports code that the target can only approximate: once for each message, and only if it is compiled.
  void warn(size_t token, Code code, std::string message, std::string help);

  /// Warns if the row says how the target's version differs.
  void warn_of_note(const catalog::Entry& entry, size_t token);

  /// Notes the headers and libraries that a use of the row needs, and warns if the row has a note.
  void use(const catalog::Entry& entry, size_t token);

  /// The text with the edits made. Edits that overlap are reported, and stop it from building.
  std::string finish();

  const Source source;
  const frontend::TokenFile& tokens;
  const Profile& profile;
  Edits edits;
  Needs needs;
  std::vector<Diagnostic> diagnostics;
  std::vector<size_t> refused;  ///< The compiled tokens that were refused.

 private:
  void report(size_t token, Code code, Severity severity, std::string message, std::string help);

  std::vector<bool> removed_;  ///< For each token.
  std::set<std::string> warned_;
  std::set<std::pair<std::string, bool>>
      lacking_;  ///< The refused names and libraries, and whether in compiled code.
};

}  // namespace crosswarp::rewrite
