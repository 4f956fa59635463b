#include "support/saved_text.hpp"

#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>

#include "support/dependencies.hpp"
#include "support/encoding.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace crosswarp {
namespace {

constexpr off_t largest_source = off_t{64} << 20;
constexpr const char* move_it_away = "move it out of the input, or put the source in its place";

std::string why_not_found(const fs::path& path, int error) {
  if (error == ELOOP) return "its symbolic links form a cycle";
  std::error_code is_no_link;
  const fs::path target = fs::read_symlink(path, is_no_link);
  if (error == ENOENT && !is_no_link)
    return fmt::format("it is a symbolic link to '{}', which does not exist", target.string());
  return std::generic_category().message(error);
}

std::string_view kind_of_special_file(mode_t mode) {
  if (S_ISDIR(mode)) return "a folder";
  if (S_ISFIFO(mode)) return "a named pipe";
  return S_ISSOCK(mode) ? "a socket" : "a device";
}

std::string read_bytes(const fs::path& path) {
  struct stat status{};
  if (stat(path.c_str(), &status) != 0)
    throw UnreadableSource(path, why_not_found(path, errno), move_it_away);
  if (!S_ISREG(status.st_mode)) {
    throw UnreadableSource(path,
                           fmt::format("it is {}, not a regular file", kind_of_special_file(status.st_mode)),
                           move_it_away);
  }
  if (status.st_size > largest_source) {
    throw UnreadableSource(path, "the file is larger than the limit of 64 MiB",
                           "split it, or have the program read its data from a file");
  }
  if (access(path.c_str(), R_OK) != 0)
    throw UnreadableSource(path, std::generic_category().message(errno),
                           "give yourself the right to read it");
  // The kernel's own files claim to be empty, and reading one may never end.
  return status.st_size == 0 ? "" : read_file(path);
}

bool is_binary(std::string_view text) {
  const std::string_view start = text.substr(0, 4096);
  const auto is_control = [](char c) { return c >= 0 && c < ' ' && (c < '\t' || c > '\r') && c != '\x1b'; };
  const size_t controls = std::ranges::count_if(start, is_control);
  return text.find('\0') != std::string_view::npos || controls > 2 + start.size() / 20;
}

// The second byte of a GBK character may be a backslash. At the end of a comment, a compiler that does not
// know the encoding would take the next line into the comment.
void close_gbk_comments(std::string& text) {
  constexpr std::string_view continuation = "\\\n";
  std::string closed;
  size_t done = 0;
  for (size_t at = text.find(continuation, 1); at != std::string::npos;
       at = text.find(continuation, at + 1)) {
    if ((text[at - 1] & 0x80) == 0) continue;
    const size_t start = text.rfind('\n', at) + 1;
    const std::string_view line = std::string_view(text).substr(start, at + 1 - start);
    if (!contains(line, "//") || to_utf8(line).ends_with('\\')) continue;
    closed.append(text, done, at + 1 - done).append(" //");
    done = at + 1;
  }
  if (done > 0) text = closed.append(text, done);
}

}  // namespace

SavedText read_source(const fs::path& path) {
  depend_on(path);
  SavedText saved{read_bytes(path)};
  if (std::optional<std::string> narrow = from_wide_encoding(saved.text)) saved.text = std::move(*narrow);
  if (is_binary(saved.text)) throw UnreadableSource(path, "the file is binary, not text", move_it_away);
  saved.line_ends = LineEnds::normalize(saved.text);
  close_gbk_comments(saved.text);
  return saved;
}

std::string as_plain_text(std::string bytes) {
  if (std::optional<std::string> narrow = from_wide_encoding(bytes)) bytes = std::move(*narrow);
  if (bytes.starts_with(utf8_byte_order_mark)) bytes.erase(0, utf8_byte_order_mark.size());
  if (contains(bytes, "\r")) LineEnds::normalize(bytes);
  return bytes;
}

}  // namespace crosswarp
