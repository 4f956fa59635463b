#pragma once

#include <crosswarp/export.hpp>
#include <cstddef>
#include <iosfwd>
#include <vector>

namespace crosswarp::inline v1 {

/// What one launch took. Times are in milliseconds, and bandwidths in GB/s.
struct KernelTime {
  double upload = 0;
  double kernel = 0;  ///< By the device's clock.
  double download = 0;
  double total = 0;  ///< From the start of the upload to the end of the download.
  std::size_t upload_bytes = 0;
  std::size_t download_bytes = 0;
  std::size_t buffer_bytes = 0;  ///< Of every buffer that the kernel was given.

  [[nodiscard]] double upload_bandwidth() const { return bandwidth(upload_bytes, upload); }
  [[nodiscard]] double download_bandwidth() const { return bandwidth(download_bytes, download); }
  /// As if the kernel touched each byte of its buffers once.
  [[nodiscard]] double kernel_bandwidth() const { return bandwidth(buffer_bytes, kernel); }

 private:
  static double bandwidth(std::size_t bytes, double time) {
    return time > 0 ? static_cast<double>(bytes) / time / 1e6 : 0;
  }
};

struct CROSSWARP_API Statistics {
  double min = 0;
  double median = 0;
  double mean = 0;
  double max = 0;
  double stddev = 0;  ///< Of the sample.

  static Statistics of(std::vector<double> values);
};

/// The statistics of KernelTime's times and bandwidths. It is also the range of its runs.
struct CROSSWARP_API Benchmark {
  explicit Benchmark(std::vector<KernelTime> times);

  std::vector<KernelTime> runs;
  Statistics upload;
  Statistics kernel;
  Statistics download;
  Statistics total;
  Statistics upload_bandwidth;
  Statistics kernel_bandwidth;
  Statistics download_bandwidth;

  [[nodiscard]] std::size_t size() const { return runs.size(); }
  [[nodiscard]] auto begin() const { return runs.begin(); }
  [[nodiscard]] auto end() const { return runs.end(); }
  const KernelTime& operator[](std::size_t run) const { return runs[run]; }
};

CROSSWARP_API std::ostream& operator<<(std::ostream& out, const KernelTime& time);
CROSSWARP_API std::ostream& operator<<(std::ostream& out, const Benchmark& benchmark);

}  // namespace crosswarp::inline v1
