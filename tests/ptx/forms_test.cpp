#include "ptx/forms.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "ptx/translate.hpp"
#include "support/process.hpp"
#include "support/text.hpp"
#include "testing/environment.hpp"

namespace crosswarp::ptx {
namespace {

std::vector<std::string> alternatives_of(std::string_view word) {
  std::vector<std::string> all;
  for (const std::string_view alternative : split(word, '|')) {
    if (alternative.starts_with('$')) {
      std::ranges::copy(alternatives_of(modifier_group(alternative)), std::back_inserter(all));
    } else {
      all.emplace_back(alternative);
    }
  }
  return all;
}

/// Every combination of the modifiers that name a function. The others take turns.
std::vector<std::string> spellings_of(const Form& form) {
  std::vector<std::string> spellings = alternatives_of(form.opcodes);
  for (std::string_view word : split_words(form.modifiers)) {
    const bool is_optional = word.starts_with('[');
    if (is_optional) word = word.substr(1, word.size() - 2);
    const bool names_function = !contains("+@?~", word.substr(0, 1));
    std::vector<std::string> choices = alternatives_of(word.substr(names_function ? 0 : 1));
    if (is_optional) choices.emplace_back();
    const std::size_t count =
        names_function ? spellings.size() * choices.size() : std::max(spellings.size(), choices.size());
    std::vector<std::string> longer;
    for (std::size_t i = 0; i < count; ++i) {
      const std::string& choice = choices[(names_function ? i / spellings.size() : i) % choices.size()];
      longer.push_back(spellings[i % spellings.size()] + (choice.empty() ? "" : ".") + choice);
    }
    spellings = longer;
  }
  return spellings;
}

std::string operands_of(const Form& form, const std::string& spelling) {
  std::vector<std::string> operands;
  for (const std::string_view word : split_words(form.signature)) {
    if (word == "=") continue;
    std::size_t length = contains(word, "*") ? word[word.size() - 2] - '0' : 1;
    if (word == "{T}" && contains(spelling, ".v2")) length = 2;
    if (word == "{T}" && contains(spelling, ".v4")) length = 4;
    const bool is_predicate = word.starts_with("pred") || (word == "T" && spelling.ends_with(".pred"));
    std::string operand = is_predicate ? "p" : "%0";
    if (word == "[]") operand = "[%0+4]";
    if (word.ends_with("|pred")) operand += "|p";
    if (length > 1) operand = fmt::format("{{{}}}", fmt::join(std::vector(length, operand), ","));
    operands.push_back(operand);
  }
  return fmt::format("{}", fmt::join(operands, ", "));
}

std::vector<std::string> every_instruction() {
  std::vector<std::string> instructions;
  for (const Form& form : instruction_forms()) {
    for (const std::string& spelling : spellings_of(form)) {
      instructions.push_back(spelling + " " + operands_of(form, spelling));
    }
  }
  for (const SpecialRegister& special : special_registers()) {
    for (const std::string& name : alternatives_of(special.names))
      instructions.push_back("mov.u64 %0, %%" + name);
  }
  return instructions;
}

TEST(Forms, EachHasItsFunctionInTheRuntime) {
  REQUIRE_ROCM("include/hip/hip_runtime.h");
  std::set<std::string> blocks;
  for (const std::string& instruction : every_instruction()) {
    const Translation translation = translate_to_cpp({".reg .pred p; " + instruction + ";", {{"+l", "x"}}});
    EXPECT_TRUE(translation.errors.empty()) << instruction << ": " << translation.errors[0].message;
    blocks.insert(fmt::format("{{ {} }}\n", fmt::join(translation.statements, " ")));
  }
  ASSERT_GT(blocks.size(), 900U);

  const TemporaryFolder folder;
  testing::copy_runtime("hip", folder.path());
  write_file(folder.path() / "all.hip",
             fmt::format("#include \"crosswarp/ptx.h\"\n__global__ void all(char* x) {{\n{}}}\n",
                         fmt::join(blocks, "")));
  const ProcessResult result =
      run_process({"clang++-19", "--rocm-path=" + testing::rocm_path().string(), "--offload-arch=gfx90a",
                   "--cuda-device-only", "-std=c++14", "-fsyntax-only", "-Wall", "-Wextra", "-Werror",
                   "-Wno-unused-but-set-variable", "all.hip"},
                  folder.path());
  EXPECT_EQ(result.exit_code, 0) << result.err;
}

}  // namespace
}  // namespace crosswarp::ptx
