#include "cli/commands.hpp"
#include "migrate/run_time/translate.hpp"

namespace crosswarp::cli {

int run_translate_kernel(const fs::path& order_file, const fs::path& reply_file) {
  const auto order = run_time::decode<run_time::Order>(read_file(order_file));
  write_file(reply_file, run_time::encode(run_time::translate(order)));
  return exit_complete;
}

}  // namespace crosswarp::cli
