// Images and requests as bytes, for the cache.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "executor/backend.hpp"
#include "executor/includes.hpp"

namespace crosswarp::executor {

/// All that the compiler's result depends on, except which kernel is asked for.
std::string program_key(const std::string& compiler, const Request& request, const IncludedFiles& files);

/// A cache's entry: a checksum, the whole key and the image.
std::string encode_entry(std::string_view key, const Image& image);

/// Nothing if the entry is damaged, or is another key's.
std::optional<Image> decode_entry(std::string_view key, std::string_view entry);

}  // namespace crosswarp::executor
