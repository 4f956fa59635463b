// The first line is a compiler's command, and the rest is the response file `flags`.
#include "fuzzer.hpp"
#include "project/import/compiler_command.hpp"

void crosswarp::fuzz::try_input(std::string_view input) {
  using namespace project::importer;
  static const TemporaryFolder folder;
  const Words words = split_quoted(take_line(input));
  write_file(folder.path() / "flags", input);
  try {
    Budget budget;
    const std::optional<CompilerCommand> command = parse_compiler_command(words, folder.path(), budget);
    if (!command) return;
    for (const project::Unit& unit : command->units) require(unit.source.is_absolute(), "paths are absolute");
  } catch (const NotUnderstood&) {
    return;
  }
}
