// One report, in each of its forms.
#include <fmt/format.h>
#include <unistd.h>

#include <nlohmann/json.hpp>

#include "migrate/project.hpp"
#include "report/html.hpp"
#include "report/sarif.hpp"
#include "report/summary.hpp"
#include "report/terminal.hpp"
#include "support/text.hpp"

namespace crosswarp::testing {
namespace {

class Formats : public ::testing::Test {
 protected:
  Formats() {
    fs::current_path(folder_.path());
    report_.targets = {"hip", "rust"};
    const std::string lead =
        "// </pre></script><img src=x onerror=\"document.title='ran'\"> &amp; {{input}}\n";
    add("in/<b>a #1\x1b.cu", lead + "/*\x1b[2J é😀*/ tex2D(a);\r\ncudaFree(p);\n",
        "#include <hip/hip_runtime.h>\n" + lead + "/*\x1b[2J é😀*/ tex2D(a);\nhipFree(p);\n");
    add("in/latin1.cu", "/*caf\xe9*/ tex2D(b);\n", "/*caf\xe9*/ tex2D(b);\n");
    const fs::path odd = report_.files.begin()->first;
    const fs::path latin1 = report_.files.rbegin()->first;
    report_.add(
        {{odd, 2, 17, Code::unsupported_api, Severity::error, "'tex2D' is <i>\x1b", "by hand", "rust"},
         {latin1, 1, 10, Code::unsupported_api, Severity::error, "'tex2D' is not ported", "", "rust"},
         {latin1, 0, 0, Code::unchecked_code, Severity::warning, "not checked", "build it"}});
  }
  ~Formats() override { fs::current_path(build_root()); }

  void add(const fs::path& name, const std::string& source, const std::string& port) {
    write_file(name, source);
    for (const std::string& target : report_.targets) {
      report_.add_output(folder_.path() / name, target, name.filename());
      report_.drafts["out" / fs::path(target) / name.filename()] = port;
    }
  }

  TemporaryFolder folder_;
  report::Report report_{"in", "out"};
};

TEST_F(Formats, TheTerminalGetsNoControlCharacters) {
  EXPECT_THAT(report::format_diagnostics(report_),
              AllOf(HasSubstr("in/<b>a #1\\x1b.cu:2:17: error[CW0301]: 'tex2D' is <i>\\x1b\n"
                              "    2 | /*\\x1b[2J é😀*/ tex2D(a);\n"
                              "      |                ^\n"),
                    HasSubstr("    1 | /*café*/ tex2D(b);\n"
                              "      |          ^\n")));
  EXPECT_THAT(report::format_outputs(report_), Not(HasSubstr("\x1b")));
}

TEST_F(Formats, TheSummaryAndTheWorkLeftCountByCause) {
  EXPECT_EQ(report::format_causes(report_), R"(
By cause:
  CW0301  2 errors in 2 files  on rust         A CUDA name has no equivalent: tex2D
  CW0103  1 warning in 1 file  on all targets  Translated without a check
)");
  EXPECT_EQ(report::format_work_left(report_, false), R"(
hip, by cause:
  CW0103  1 warning in 1 file  Translated without a check
hip, by file:
  1 warning  in/latin1.cu

rust, by cause:
  CW0301  2 errors in 2 files  A CUDA name has no equivalent: tex2D
  CW0103  1 warning in 1 file  Translated without a check
rust, by file:
  1 error, 1 warning  in/latin1.cu
  1 error             in/<b>a #1\x1b.cu

Work left:
  target  files ready  need a hand  errors  warnings
  hip     2            0            0       1
  rust    0            2            2       1
)");
}

TEST_F(Formats, SarifHasRulesUrisAndUtf16Columns) {
  report_.add({{"/z outside/a.h", 0, 0, Code::unsupported_api, Severity::note, "elsewhere"}});
  report_.add({{"/z outside/a.h", 3, 5, Code::unsupported_api, Severity::note, "in a file that is gone"}});
  const auto log = nlohmann::json::parse(report::to_sarif(report_));
  EXPECT_EQ(log.at("version"), "2.1.0");
  const auto& run = log.at("runs").at(0);
  EXPECT_EQ(run.at("columnKind"), "utf16CodeUnits");
  EXPECT_EQ(run.at("originalUriBaseIds").at("%SRCROOT%").at("uri"),
            "file://" + folder_.path().string() + "/");
  Strings places;
  for (const auto& result : run.at("results")) {
    const auto& rule = run.at("tool").at("driver").at("rules").at(result.at("ruleIndex").get<size_t>());
    EXPECT_EQ(rule.at("id"), result.at("ruleId"));
    EXPECT_NE(rule.at("help").at("text"), "");
    const auto& place = result.at("locations").at(0).at("physicalLocation");
    places.push_back(fmt::format("{} {} {}", result.at("level").dump(),
                                 place.at("artifactLocation").at("uri").dump(),
                                 place.value("region", nlohmann::json()).dump()));
  }
  EXPECT_THAT(places, ::testing::UnorderedElementsAre(
                          R"("error" "in/%3Cb%3Ea%20%231%1B.cu" {"startColumn":14,"startLine":2})",
                          R"("warning" "in/latin1.cu" null)",
                          R"("error" "in/latin1.cu" {"startColumn":10,"startLine":1})",
                          R"("note" "file:///z%20outside/a.h" null)",
                          R"("note" "file:///z%20outside/a.h" {"startColumn":5,"startLine":3})"));
}

// page_checks.js says what is checked.
TEST_F(Formats, ThePageWorksInABrowser) {
  REQUIRE_TOOLCHAIN(find_program("chromium"), "no chromium on PATH");
  for (int i = 0; i < 300; ++i) add(fmt::format("in/many/{:03}.cu", i), "int a;\n", "int a;\n");
  std::string lines;
  for (int i = 1; i <= 5000; ++i) lines += fmt::format("{}({});\n", i % 1000 == 1 ? "cudaFree" : "call", i);
  add("in/long.cu", lines, "// added\n" + replace_all(lines, "cuda", "hip"));
  report_.add({{folder_.path() / "out/hip/long.cu", 4002, 1, Code::port_does_not_compile, Severity::error,
                "in the port", "", "hip"}});

  const std::string page = report::to_html(report_);
  EXPECT_FALSE(contains(page, "://") || contains(page, "<img"));
  write_file("page.html",
             page + "<script>" + read_file(source_root() / "tests/report/page_checks.js") + "</script>");
  Strings command = {"chromium",
                     "--headless",
                     "--disable-gpu",
                     "--disable-quic",
                     "--no-first-run",
                     "--disable-background-networking",
                     "--disable-component-update",
                     "--disable-sync",
                     "--user-data-dir=profile",
                     "--window-size=1400,900",
                     "--virtual-time-budget=10000",
                     "--dump-dom",
                     folder_.path() / "page.html"};
  if (geteuid() == 0) command.emplace_back("--no-sandbox");
  const ProcessResult result = run_process(command);
  EXPECT_THAT(result.out.substr(0, 4000), HasSubstr("<body>all checks passed</body>")) << result.err;
}

}  // namespace
}  // namespace crosswarp::testing
