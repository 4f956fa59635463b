#include "project/import/compiler_flags.hpp"

#include <map>

#include "project/import/words.hpp"
#include "support/text.hpp"

namespace crosswarp::project::importer {
namespace {

std::string_view macro_name(std::string_view definition) {
  return definition.substr(0, definition.find_first_of("=("));
}

}  // namespace

void define(CompileFlags& flags, std::string_view definition) {
  if (macro_name(definition).empty()) return;
  undefine(flags, macro_name(definition));
  flags.defines.emplace_back(definition);
}

void undefine(CompileFlags& flags, std::string_view name) {
  std::erase_if(flags.defines, [&](const std::string& definition) { return macro_name(definition) == name; });
}

void add_architectures(CompileFlags& flags, std::string_view text) {
  // __CUDA_ARCH__ follows the virtual architecture, where one is named.
  const std::string_view prefix = contains(text, "compute_") ? "compute_"
                                  : contains(text, "sm_")    ? "sm_"
                                                             : "cc";
  for (size_t at = text.find(prefix); at != npos; at = text.find(prefix, at + 1)) {
    const std::int64_t number = leading_number(text.substr(at + prefix.size(), 4)).value_or(0);
    if (number >= 10 && number < 1000) add_once(flags.architectures, static_cast<int>(number) * 10);
  }
  std::ranges::sort(flags.architectures);
}

void set_standard(CompileFlags& flags, Language language, std::string_view standard) {
  const size_t pluses = standard.find("++");
  if (standard.empty() || (pluses == npos) != (language == Language::c)) return;
  if (language == Language::c) {
    flags.standard = standard;
    return;
  }
  static const std::map<std::string_view, std::string_view> drafts = {
      {"0x", "11"}, {"1y", "14"}, {"1z", "17"}, {"2a", "20"}, {"2b", "23"}, {"2c", "26"}};
  const std::string_view year = standard.substr(pluses + 2);
  if (!year.empty())
    flags.standard = std::string("c++").append(drafts.contains(year) ? drafts.at(year) : year);
}

bool is_meaningful_host_option(std::string_view option) {
  return is_one_of(option, {"-fwrapv",
                            "-fno-strict-aliasing",
                            "-fno-strict-overflow",
                            "-funsigned-char",
                            "-fsigned-char",
                            "-fshort-enums",
                            "-fshort-wchar",
                            "-fms-extensions",
                            "-fcommon",
                            "-fgnu89-inline",
                            "-fno-operator-names",
                            "-fno-char8_t",
                            "-mfma",
                            "-mf16c",
                            "-mbmi",
                            "-mbmi2",
                            "-mpopcnt",
                            "-mlzcnt",
                            "-maes",
                            "-mpclmul",
                            "-mssse3",
                            "-mcx16",
                            "-mavx",
                            "-mavx2"}) ||
         starts_with_any(option, {"-march=", "-mavx512", "-msse", "-fpack-struct",
                                  "-ftemplate-depth=", "-fconstexpr-depth="});
}

void apply_user_flags(Unit& unit, const CompileFlags& user) {
  std::vector<std::filesystem::path> folders = user.include_folders;
  for (const auto& folder : unit.flags.include_folders) add_once(folders, folder);
  unit.flags.include_folders = std::move(folders);
  for (const std::string& definition : user.defines) define(unit.flags, definition);
  for (const auto& file : user.forced_includes) add_once(unit.flags.forced_includes, file);
  set_standard(unit.flags, unit.language, user.standard);
}

}  // namespace crosswarp::project::importer
