#include "executor/opencl/translator.hpp"

#include <fmt/format.h>

#include "executor/libraries.hpp"
#include "support/files.hpp"
#include "support/process.hpp"

namespace crosswarp::executor::opencl {
namespace {

fs::path translator_path() { return library_folder().parent_path() / "bin/crosswarp"; }

run_time::Reply exchange_with_translator(const run_time::Order& order) {
  const TemporaryFolder folder;
  const fs::path order_file = folder.path() / "order";
  const fs::path reply_file = folder.path() / "reply";
  write_file(order_file, run_time::encode(order));
  const ProcessResult result =
      run_process({translator_path(), run_time::command_name, order_file, reply_file});
  // A program that reaps its children itself leaves no exit code to go by.
  if (fs::exists(reply_file)) return run_time::decode<run_time::Reply>(read_file(reply_file));
  constexpr int not_started = 127;
  if (result.exit_code == not_started) throw std::runtime_error(result.err);
  return {.log = fmt::format("{}the translator ended with code {}", result.err, result.exit_code)};
}

}  // namespace

std::string translator_stamp() { return stamp_of(translator_path()); }

run_time::Reply run_translator(const run_time::Order& order) {
  run_time::Reply reply;
  try {
    reply = exchange_with_translator(order);
  } catch (const std::runtime_error& error) {
    throw DeviceError(
        fmt::format("CUDA text needs crosswarp's translator on an OpenCL device: {}", error.what()));
  }
  if (reply.outcome == run_time::Reply::Outcome::no_such_kernel)
    throw KernelNotFound(fmt::format("{} has no kernel '{}'", order.source.name, order.expression),
                         reply.log);
  if (reply.outcome == run_time::Reply::Outcome::has_errors)
    throw CompileError(fmt::format("cannot compile '{}' of {}", order.expression, order.source.name),
                       reply.log);
  return reply;
}

}  // namespace crosswarp::executor::opencl
