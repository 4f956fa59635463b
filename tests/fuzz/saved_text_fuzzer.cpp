// Any bytes, as a source file.
#include "fuzzer.hpp"
#include "support/encoding.hpp"
#include "support/saved_text.hpp"
#include "support/text.hpp"

void crosswarp::fuzz::try_input(std::string_view input) {
  require(is_utf8(to_utf8(input)), "any bytes can be shown as UTF-8");
  require(!contains(as_plain_text(std::string(input)), "\r"), "a build file's lines end in LF");
  if (input.find('\0') != std::string_view::npos) return;
  std::string text(input);
  const LineEnds ends = LineEnds::normalize(text);
  const std::string restored = ends.restore(text, [](std::string_view same) { return std::string(same); });
  require(restored == input, "line ends come back as they were");
}
