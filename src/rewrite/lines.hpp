#pragma once

#include <string>

#include "frontend/tokens.hpp"

/// Where new text goes among the user's lines. Every line ends in LF here: the port gets the file's own line
/// ends when it is written.
namespace crosswarp::rewrite {

/// A line break, and the indentation of the offset's line.
std::string line_break_at(const frontend::TokenFile& tokens, unsigned offset);

/// The end of the line, if only a `//` comment follows the offset on it; otherwise the offset.
unsigned after_comment(const frontend::TokenFile& tokens, unsigned offset);

/// The start of the next line that does not begin inside a comment. Only comments may follow the offset on
/// its line.
unsigned after_line(const frontend::TokenFile& tokens, unsigned offset);

}  // namespace crosswarp::rewrite
