#include "project/output/plain_names.hpp"

#include <fmt/format.h>

#include <cctype>

#include "support/escapes.hpp"
#include "support/text.hpp"

namespace crosswarp::project {
namespace {

template <class Replace>
std::string with_syntax_replaced(const std::string& name, Replace replace) {
  const bool is_legible = printable(name) == name;
  std::string plain;
  for (const char c : name) {
    const auto byte = static_cast<unsigned char>(c);
    if (byte >= 0x80 ? is_legible : std::isalnum(byte) != 0 || contains("/ _-+.'()", {&c, 1})) {
      plain += c;
    } else {
      plain += replace(byte);
    }
  }
  return plain;
}

// The number keeps apart names that differ only in such a character.
std::string plain_step(const std::string& step) {
  return with_syntax_replaced(step, [](unsigned char byte) { return fmt::format("+{:02X}", byte); });
}

}  // namespace

std::string plain_name(const std::filesystem::path& path) {
  std::filesystem::path plain;
  for (const std::filesystem::path& step : path) plain /= plain_step(step);
  return plain;
}

std::map<std::filesystem::path, std::filesystem::path> links_for(const std::filesystem::path& path) {
  std::map<std::filesystem::path, std::filesystem::path> links;
  std::filesystem::path folder;
  for (const std::filesystem::path& step : path) {
    if (const std::string plain = plain_step(step); plain != step.native())
      links.emplace(folder / plain, step);
    folder /= step;
  }
  return links;
}

std::string plain_artifact_name(const std::string& name) {
  return with_syntax_replaced(name, [](unsigned char) { return '_'; });
}

}  // namespace crosswarp::project
