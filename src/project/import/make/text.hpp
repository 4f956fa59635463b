#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "project/import/budget.hpp"
#include "project/import/words.hpp"
#include "support/files.hpp"

namespace crosswarp::project::importer::make {

/// What the pattern's % stands for in the word; empty if a pattern without % equals it.
std::optional<std::string> match_pattern(std::string_view pattern, std::string_view word);
std::string fill_pattern(std::string_view pattern, std::string_view stem);

/// The first of the characters that is outside every $(...) and ${...}.
size_t find_outside_references(std::string_view text, std::string_view characters, size_t from = 0);

/// The bracket that closes the one at `open`, or the text's size.
size_t closing_bracket(std::string_view text, size_t open);

/// Splits at the commas outside brackets, into at most `limit` pieces.
Words split_arguments(std::string_view text, size_t limit);

/// A function that needs only its expanded arguments: subst, filter, dir, wildcard and so on.
struct TextFunction {
  struct Call {
    const Words& arguments;  ///< Always `arity` of them.
    const fs::path& folder;
    Budget& budget;
  };
  size_t arity = 1;
  std::string (*apply)(const Call&) = nullptr;
};
const TextFunction* find_text_function(std::string_view name);

}  // namespace crosswarp::project::importer::make
