// What migrate prints and leaves behind, as its users meet it.
#include <unistd.h>

#include <nlohmann/json.hpp>

#include "migrate/project.hpp"
#include "support/text.hpp"

namespace crosswarp::testing {
namespace {

const Files with_an_error = {{"main.cu", "__global__ void k() { asm(\"frobnicate;\"); }\nint main() {}\n"}};
const Files plain = {{"main.cu", "int main() {}\n"}};

/// Runs a shell command in the project's folder, in which `crosswarp` is the program under test.
ProcessResult shell(const Project& project, const std::string& command) {
  return run_process({"sh", "-c", "PATH=$0:$PATH; " + command, build_root() / "bin"}, project.path(""));
}

Strings names_in(const fs::path& folder) {
  Strings names;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder))
    names.push_back(entry.path().filename());
  std::ranges::sort(names);
  return names;
}

TEST(Command, DrawsAProgressBarOnlyOnATerminal) {
  Project project(with_an_error);
  const ProcessResult piped = project.migrate();
  EXPECT_THAT(piped.out + piped.err, Not(HasSubstr("\r")));
  EXPECT_THAT(piped.out, HasSubstr("By cause:\n  CW0401  1 error in 1 file  Inline PTX is not translated"));
  EXPECT_THAT(shell(project, "script -qc 'crosswarp migrate -i in -o other -t hip' /dev/null").out,
              AllOf(HasSubstr("=] 1/1 "), HasSubstr("  \rin/main.cu:1:23: error")));
}

TEST(Command, WritesSarifAndHtmlOnlyOnRequest) {
  Project project(with_an_error);
  EXPECT_THAT(project.migrate({"--dry-run", "--html", "dry.html"}).out, HasSubstr("Work left:"));
  EXPECT_THAT(names_in(project.path("")), ElementsAre("dry.html", "in"));
  EXPECT_THAT(read_file(project.path("dry.html")), HasSubstr("#include &lt;hip/hip_runtime.h&gt;"));

  const auto log = nlohmann::json::parse(project.migrate({"--sarif", "-"}).out);
  EXPECT_EQ(log.at("runs").at(0).at("results").at(0).at("ruleId"), "CW0401");
  EXPECT_THAT(names_in(project.path("out")), ElementsAre("hip", "migration-report.json"));
  for (int run = 0; run < 2; ++run) EXPECT_EQ(project.migrate({"--sarif", "--html"}).exit_code, 1);
  EXPECT_THAT(names_in(project.path("out")),
              ElementsAre("hip", "migration-report.html", "migration-report.json", "migration-report.sarif"));
}

TEST(Command, RefusesAnOutputThatWouldDoHarm) {
  const Files input = {{"main.cu", "int main() {}\n"}, {"src/k.cu", ""}};
  const Project project(input);
  shell(project,
        "mkdir -p linked holder/hip; ln -s in alias; ln -s ../in linked/hip; ln -s nowhere dangling; "
        "cp -r in holder/hip/; echo mine >notes");
  const Files causes = {{"-i in -o alias", "is the input"},
                        {"-i in -o in/src", "holds a source of the input"},
                        {"-i holder/hip/in -o holder", "where the port would go"},
                        {"-i in -o linked --force", "is a symbolic link"},
                        {"-i in -o dangling", "is a link to nothing"},
                        {"-i in -o notes/out", "Not a directory"},
                        {"-i in -o out --html in/main.cu --force", "is part of the input"},
                        {"-i in -o out --sarif notes", "--force overwrites it"},
                        {"-i in -o out --html linked", "is a folder"}};
  for (const auto& [arguments, cause] : causes) {
    const ProcessResult result = shell(project, "crosswarp migrate " + arguments);
    EXPECT_EQ(result.exit_code, 2) << arguments;
    EXPECT_THAT(result.err, HasSubstr(cause));
  }
  EXPECT_THAT(names_in(project.path("")),
              ElementsAre("alias", "dangling", "holder", "in", "linked", "notes"));
  EXPECT_THAT(names_in(project.path("in")), ElementsAre("main.cu", "src"));
  EXPECT_EQ(read_file(project.path("in/main.cu")), input.at("main.cu"));
}

TEST(Command, NotEvenForceOverwritesASource) {
  const Project project(
      {{"main.cu", "#include \"a.h\"\n#include \"hip/a.h\"\n"}, {"a.h", ""}, {"hip/a.h", "int a;\n"}});
  EXPECT_THAT(shell(project, "crosswarp migrate -i in/main.cu -o in -t hip --force").err,
              HasSubstr("part of the input"));
  EXPECT_EQ(read_file(project.path("in/hip/a.h")), "int a;\n");
}

TEST(Command, NamesAReadOnlyFolder) {
  const Project project(plain);
  // Root may write anywhere, until it gives that up.
  const std::string as_user =
      geteuid() == 0 ? "setpriv --bounding-set -dac_override --inh-caps -dac_override " : "";
  const ProcessResult result =
      shell(project, "mkdir -m 555 out; " + as_user + "crosswarp migrate -i in -o out");
  EXPECT_EQ(result.exit_code, 2);
  EXPECT_THAT(result.err, HasSubstr("out/hip': Permission denied"));
}

TEST(Command, NamesAFullDiskAndRecovers) {
  Project project({{"main.cu", "int main() {}\n"}, {"zeros.dat", std::string(1 << 20, '0')}});
  const ProcessResult result = shell(project, "ulimit -f 512; crosswarp migrate -i in -o out -t hip");
  EXPECT_EQ(result.exit_code, 2);
  EXPECT_THAT(result.err, HasSubstr("zeros.dat': File too large"));
  EXPECT_THAT(names_in(project.path("out/hip")),
              ElementsAre(".crosswarp-manifest.json", "CMakeLists.txt", "crosswarp", "main.hip.cpp"));
  write_file(project.path("in/main.cu"), "int main() { return 0; }\n");
  EXPECT_EQ(project.migrate().exit_code, 0);
}

TEST(Command, ReadsAndStillWritesVersion1) {
  Project project({});
  const fs::path sample = source_root() / "tests/report/version1";
  fs::copy(sample, project.path(""), fs::copy_options::recursive);
  ASSERT_EQ(shell(project, "SOURCE_DATE_EPOCH=1700000000 crosswarp migrate -i in -o out -t hip").exit_code,
            0);
  const auto fields = [](const fs::path& file) { return nlohmann::json::parse(read_file(file)); };
  for (const auto& change : nlohmann::json::diff(fields(sample / "out/migration-report.json"),
                                                 fields(project.path("out/migration-report.json")))) {
    EXPECT_EQ(change.at("op"), "add") << change.dump();
  }
  EXPECT_EQ(fields(project.path("out/hip/.crosswarp-manifest.json")).at("schema_version"), 1);

  fs::remove_all(project.path("out"));
  fs::copy(sample / "out", project.path("out"), fs::copy_options::recursive);
  fs::remove(project.path("in/old.cu"));
  write_file(project.path("in/main.cu"), "int main() { return 7; }\n");
  ASSERT_EQ(project.migrate().exit_code, 0);
  EXPECT_THAT(project.ported(), HasSubstr("return 7"));
  EXPECT_FALSE(project.has_ported("old.hip.cpp"));
}

TEST(Manual, ExplainsEveryCode) {
  const std::string header = read_file(source_root() / "src/support/diagnostic.hpp");
  const std::string manual = read_file(source_root() / "docs/diagnostics.md");
  const std::string causes = read_file(resource_folder("report") / "codes.tsv");
  int codes = 0;
  for (const std::string_view line : split(header, '\n')) {
    const std::vector<std::string_view> words = split_words(line);
    if (words.size() < 3 || words[1] != "=" || !words[2].ends_with(',')) continue;
    const std::string code = "CW0" + std::string(words[2].substr(0, 3));
    EXPECT_TRUE(contains(manual, "| " + code + " |") && contains(causes, "\n" + code + "\t")) << code;
    ++codes;
  }
  EXPECT_GT(codes, 20);
}

}  // namespace
}  // namespace crosswarp::testing
