#pragma once

#include <string>
#include <string_view>

/// File names and source text may hold any bytes. These keep them text in the places where they are shown.
namespace crosswarp {

/// For one line of a terminal: control characters but the tab, marks that reorder text, and bytes that are
/// not UTF-8 are spelled out, as in `\x1b`.
std::string printable(std::string_view text);

/// Like `printable`, but line ends stay.
std::string printable_lines(std::string_view text);

/// The length of UTF-8 text in UTF-16 code units, which is how editors and browsers count columns.
size_t utf16_length(std::string_view text);

/// A path as a URI holds it: every byte but `/` and the unreserved characters becomes `%XX`.
std::string percent_encoded(std::string_view path);
std::string percent_decoded(std::string_view text);

}  // namespace crosswarp
