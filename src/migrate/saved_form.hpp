#pragma once

#include "migrate/analysis.hpp"
#include "migrate/port.hpp"
#include "rewrite/file_rewrite.hpp"

/// Gives a port's files the line ends that their sources were saved with.
namespace crosswarp::migrate {

/// `finished` is the file's text with its edits made.
std::string as_saved(const Analysis& analysis, const rewrite::FileRewrite& file, std::string finished);

/// For the files that are printed rather than edited: CRLF, where the source has that.
void match_line_ends(const Analysis& analysis, Port& port);

}  // namespace crosswarp::migrate
