#include "project/output/tree.hpp"

#include "project/output/destination.hpp"
#include "support/files.hpp"

namespace crosswarp::project {

std::string text_of(const FileContent& content) {
  const auto* text = std::get_if<std::string>(&content);
  return text != nullptr ? *text : read_file(std::get<fs::path>(content));
}

void write_tree(const Tree& tree, const fs::path& folder, bool force) {
  const fs::path port = normal_path(folder);
  Destination destination(port.parent_path(), {port.filename()}, force);
  destination.add(port.filename(), tree);
  destination.commit();
}

}  // namespace crosswarp::project
