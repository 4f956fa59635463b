#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "project/import/budget.hpp"
#include "project/import/words.hpp"

/// Regular expressions in CMake's syntax, which is POSIX's extended one without counts and back-references.
/// The C library matches them, since std::regex can overflow the stack or take exponential time.
namespace crosswarp::project::importer {

struct RegexMatch {
  size_t position = 0;
  Words groups;  ///< The whole match, then groups 1 to 9.
};

/// The first matches, up to `limit`. A malformed pattern matches nothing.
std::vector<RegexMatch> find_matches(std::string_view pattern, const std::string& text, size_t limit,
                                     Budget& budget);

/// Replaces the first matches. The replacement may name groups as \0 to \9.
std::string replace_matches(std::string_view pattern, std::string_view replacement, const std::string& text,
                            size_t limit, Budget& budget);

}  // namespace crosswarp::project::importer
