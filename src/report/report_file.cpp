#include "report/report_file.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <cstdio>
#include <memory>

#include "support/drafts.hpp"
#include "support/error.hpp"
#include "support/escapes.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace crosswarp::report {
namespace {

constexpr size_t signature_reach = 512;

void write_stream(std::FILE* stream, const std::string& text, const fs::path& name) {
  if (stream == nullptr || std::fwrite(text.data(), 1, text.size(), stream) != text.size() ||
      std::fflush(stream) != 0)
    throw Error(fmt::format("cannot write '{}': {}", printable(name.string()),
                            std::generic_category().message(errno)));
}

}  // namespace

// A link is followed only if the user named it.
ReportFile::ReportFile(const Format& format, const fs::path& given, const fs::path& output)
    : format_(format),
      shown_(given.empty() ? output / format.usual_name : given),
      path_(normal_path(shown_)) {
  if (given.empty()) return;
  std::error_code absent;
  is_stream_ = fs::is_other(given, absent);
  if (fs::is_regular_file(given, absent)) path_ = fs::canonical(given);
}

void ReportFile::check(const fs::path& input, bool force) const {
  std::error_code absent;
  if (is_standard_output()) return;
  const std::string name = printable(shown_.string());
  if (fs::is_directory(path_, absent))
    throw Error(fmt::format("'{}' is a folder; the {} report needs a file's name", name, format_.title));
  if (!fs::is_regular_file(fs::symlink_status(path_, absent))) return;
  const std::string text = read_file(path_);
  if (text.empty() || contains(text.substr(0, signature_reach), format_.signature)) return;
  if (is_within(fs::canonical(path_), fs::weakly_canonical(input, absent)))
    throw Error(
        fmt::format("'{}' is part of the input; choose another file for the {} report", name, format_.title));
  if (!force) throw Error(fmt::format("'{}' is not a report of crosswarp's; --force overwrites it", name));
}

std::string ReportFile::write(const Report& report) const {
  const std::string text = format_.make(report);
  if (is_standard_output()) {
    write_stream(stdout, text, shown_);
    return "";
  }
  if (is_stream_) {
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> stream(std::fopen(path_.c_str(), "we"),
                                                                 std::fclose);
    write_stream(stream.get(), text, shown_);
  } else {
    remove_abandoned_drafts(path_.parent_path());
    write_file(path_, text);
  }
  return fmt::format("{} report: {}\n", format_.title, printable(shown_.string()));
}

}  // namespace crosswarp::report
