#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "report/report.hpp"

namespace crosswarp::report {

/// A kind of report that is written on request.
struct Format {
  std::string_view title;
  std::string_view usual_name;
  std::string_view
      signature;  ///< Text near the start of every such report, by which an earlier one is known.
  std::string (*make)(const Report& report);
};

/// The place where such a report is to go.
class ReportFile {
 public:
  /// An empty path is the usual name in the output folder, and `-` is standard output.
  ReportFile(const Format& format, const std::filesystem::path& given, const std::filesystem::path& output);

  /// Throws Error if writing would destroy anything but an earlier report. Force permits that outside the
  /// input.
  void check(const std::filesystem::path& input, bool force) const;
  /// Returns a line that tells the user where it is.
  [[nodiscard]] std::string write(const Report& report) const;

  [[nodiscard]] bool is_standard_output() const { return shown_ == "-" || shown_ == "/dev/stdout"; }

 private:
  Format format_;
  std::filesystem::path shown_;
  std::filesystem::path path_;
  bool is_stream_ = false;  ///< A pipe or a device, which is written to and not replaced.
};

}  // namespace crosswarp::report
