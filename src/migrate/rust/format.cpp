#include "migrate/rust/format.hpp"

#include <fmt/format.h>

#include "support/cache.hpp"
#include "support/files.hpp"
#include "support/process.hpp"
#include "support/text.hpp"

namespace crosswarp::migrate::rust {
namespace {

// The pinned one comes first: its output is the same on every machine.
std::optional<fs::path> find_rustfmt() {
  const std::optional<fs::path> pinned = first_existing({cache_folder() / "rust-1.96/bin/rustfmt"});
  return pinned ? pinned : find_program("rustfmt");
}

}  // namespace

bool has_rustfmt() { return find_rustfmt().has_value(); }

bool format_rust(const std::vector<std::string*>& texts) {
  const std::optional<fs::path> rustfmt = find_rustfmt();
  if (!rustfmt || texts.empty()) return rustfmt.has_value();
  const TemporaryFolder folder;
  const auto file = [&](size_t i) { return folder.path() / fmt::format("text_{}.rs", i); };
  write_file(folder.path() / "rustfmt.toml", "");  // so that the user's own settings do not apply
  std::vector<std::string> command = {rustfmt->string(), "--edition", "2021"};
  for (size_t i = 0; i < texts.size(); ++i) {
    write_file(file(i), *texts[i]);
    command.push_back(file(i).string());
  }
  run_process(command, folder.path());
  for (size_t i = 0; i < texts.size(); ++i) {
    const bool had_crlf = texts[i]->ends_with("\r\n");
    *texts[i] = read_file(file(i));
    if (had_crlf && !contains(*texts[i], "\r\n")) *texts[i] = replace_all(*texts[i], "\n", "\r\n");
  }
  return true;
}

}  // namespace crosswarp::migrate::rust
