#include "report/causes.hpp"

#include <map>

#include "support/files.hpp"
#include "support/text.hpp"

namespace crosswarp::report {
namespace {

std::map<std::string, Cause> read_causes() {
  std::map<std::string, Cause> causes;
  const std::string table = read_file(resource_folder("report") / "codes.tsv");
  for (const std::string_view line : split(table, '\n')) {
    if (const std::vector<std::string_view> cells = split(line, '\t'); cells.size() == 4)
      causes[std::string(cells[0])] = {std::string(cells[1]), std::string(cells[2]), std::string(cells[3])};
  }
  return causes;
}

}  // namespace

const Cause& cause_of(Code code) {
  static const std::map<std::string, Cause> causes = read_causes();
  static const Cause other = {"Other", "Another cause", "Follow the diagnostic's help line."};
  const auto found = causes.find(to_string(code));
  return found != causes.end() ? found->second : other;
}

}  // namespace crosswarp::report
