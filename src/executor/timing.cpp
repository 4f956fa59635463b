#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <crosswarp/executor/timing.hpp>
#include <functional>
#include <numeric>
#include <ostream>

namespace crosswarp::inline v1 {

Statistics Statistics::of(std::vector<double> values) {
  if (values.empty()) return {};
  std::ranges::sort(values);
  const auto count = static_cast<double>(values.size());
  const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
  double squares = 0;
  for (const double value : values) squares += (value - mean) * (value - mean);
  return {.min = values.front(),
          .median = std::midpoint(values[(values.size() - 1) / 2], values[values.size() / 2]),
          .mean = std::clamp(mean, values.front(), values.back()),
          .max = values.back(),
          .stddev = values.size() > 1 ? std::sqrt(squares / (count - 1)) : 0};
}

Benchmark::Benchmark(std::vector<KernelTime> times) : runs(std::move(times)) {
  const auto over_runs = [this](const std::function<double(const KernelTime&)>& figure) {
    std::vector<double> values(runs.size());
    std::ranges::transform(runs, values.begin(), figure);
    return Statistics::of(std::move(values));
  };
  upload = over_runs(&KernelTime::upload);
  kernel = over_runs(&KernelTime::kernel);
  download = over_runs(&KernelTime::download);
  total = over_runs(&KernelTime::total);
  upload_bandwidth = over_runs(&KernelTime::upload_bandwidth);
  kernel_bandwidth = over_runs(&KernelTime::kernel_bandwidth);
  download_bandwidth = over_runs(&KernelTime::download_bandwidth);
}

std::ostream& operator<<(std::ostream& out, const KernelTime& time) {
  return out << fmt::format(
             "upload {:.4f} ms ({:.3g} GB/s), kernel {:.4f} ms ({:.4g} GB/s), download {:.4f} ms ({:.3g} "
             "GB/s), "
             "total {:.4f} ms",
             time.upload, time.upload_bandwidth(), time.kernel, time.kernel_bandwidth(), time.download,
             time.download_bandwidth(), time.total);
}

std::ostream& operator<<(std::ostream& out, const Benchmark& benchmark) {
  const auto row = [&](const char* name, const Statistics& time, const Statistics* bandwidth) {
    out << fmt::format("\n{:<14}{:10.4f}{:10.4f}{:10.4f}{:10.4f}{:10.4f}", name, time.min, time.median,
                       time.mean, time.max, time.stddev);
    if (bandwidth != nullptr) out << fmt::format("{:10.2f}", bandwidth->median);
  };
  out << fmt::format("{:<14}{:>10}{:>10}{:>10}{:>10}{:>10}{:>10}",
                     fmt::format("{} runs, ms", benchmark.size()), "min", "median", "mean", "max", "stddev",
                     "GB/s");
  row("upload", benchmark.upload, &benchmark.upload_bandwidth);
  row("kernel", benchmark.kernel, &benchmark.kernel_bandwidth);
  row("download", benchmark.download, &benchmark.download_bandwidth);
  row("total", benchmark.total, nullptr);
  return out;
}

}  // namespace crosswarp::inline v1
