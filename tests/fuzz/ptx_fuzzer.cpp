// The first line has the operands' constraints, and the rest is PTX.
#include "fuzzer.hpp"
#include "ptx/translate.hpp"
#include "support/text.hpp"

void crosswarp::fuzz::try_input(std::string_view input) {
  ptx::AsmStatement statement;
  for (const std::string_view constraint : split_words(take_line(input))) {
    const std::string name = "x" + std::to_string(statement.operands.size());
    statement.operands.push_back({std::string(constraint), constraint == "n" ? "4" : name, name});
  }
  statement.text = input;
  statement.extended = !statement.operands.empty();
  for (const bool in_kernel : {false, true}) {
    statement.in_kernel = in_kernel;
    statement.in_macro = !in_kernel;
    const ptx::Translation translation = ptx::translate_to_cpp(statement);
    require(translation.errors.empty() || translation.statements.empty(), "refused PTX gives no code");
  }
}
