#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace crosswarp::report {

/// What a template, or one round of a list in it, is filled with.
struct Fields {
  std::map<std::string, std::string> texts;
  std::map<std::string, std::vector<Fields>> lists;
};

/// Fills an HTML template in a part of Mustache's notation. `{{name}}` is a text, which is always escaped.
/// `{{#name}}...{{/name}}` is repeated for each item of a list. `{{>name}}` is the file of that name beside
/// it.
std::string fill_template(const std::filesystem::path& file, const Fields& fields);

}  // namespace crosswarp::report
