#include <gmock/gmock.h>

#include "catalog/catalog.hpp"
#include "support/error.hpp"
#include "testing/environment.hpp"

namespace crosswarp::catalog {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

Catalog load(const std::map<std::string, std::string>& files) {
  const TemporaryFolder folder;
  testing::write_tree(folder.path(), files);
  return Catalog(folder.path());
}

TEST(Loader, ReadsEveryColumn) {
  const Catalog catalog = load({{"a.tsv", "# A comment\n\n__vote\tdevice\tcw_vote\twarp.h\tRoughly so\n"}});
  ASSERT_EQ(catalog.entries().size(), 1);
  const Entry& entry = *catalog.find("__vote");
  EXPECT_EQ(entry.kind, Kind::device);
  EXPECT_EQ(entry.on(hip).spelling, "cw_vote");
  EXPECT_EQ(entry.on(hip).runtime_header, "warp.h");
  EXPECT_EQ(entry.on(hip).note, "Roughly so");
  EXPECT_EQ(entry.group->id, "a");
}

TEST(Loader, EqualsKeepsTheNameAndDashHasNone) {
  const Catalog catalog = load({{"a.tsv", "kept\ttype\t=\nlost\tfunction\t-\t\tDo without"}});
  EXPECT_EQ(catalog.find("kept")->on(hip).spelling, "kept");
  EXPECT_TRUE(catalog.find("kept")->on(hip).supported());
  EXPECT_FALSE(catalog.find("lost")->on(hip).supported());
  EXPECT_EQ(catalog.find("other"), nullptr);
}

TEST(Loader, ATargetsRowWinsOverThePortableOne) {
  const Catalog catalog = load({{"a.tsv", "one\ttype\thip_one\ntwo\ttype\t=\n"},
                                {"b.tsv", "three\ttype\t=\n"},
                                {"portable/a.tsv", "one\tcw_one\tportable/one.h\tRoughly\n"},
                                {"sycl/a.tsv", "one\t=\n"}});
  const Entry& one = *catalog.find("one");
  EXPECT_EQ(one.on(hip).spelling, "hip_one");
  EXPECT_EQ(one.on(sycl).spelling, "one");
  EXPECT_EQ(one.on(opencl).spelling, "cw_one");
  EXPECT_EQ(one.on(opencl).runtime_header, "portable/one.h");
  EXPECT_EQ(one.on(opencl).note, "Roughly");
  EXPECT_FALSE(catalog.find("two")->on(opencl).supported());
  EXPECT_TRUE(catalog.find("two")->group->is_on(opencl));
  EXPECT_FALSE(catalog.find("three")->group->is_on(opencl));
}

TEST(Loader, KeepsHeadersApartFromNames) {
  const Catalog catalog = load({{"a.tsv", "span\theader\thip/span\nspan\ttype\thip_span\n"}});
  EXPECT_EQ(catalog.find_header("span")->on(hip).spelling, "hip/span");
  EXPECT_EQ(catalog.find("span")->on(hip).spelling, "hip_span");
}

TEST(Loader, DirectivesHoldForTheirOwnFile) {
  const Catalog catalog =
      load({{"a.tsv", "one\ttype\t=\n@group Dense  algebra\n@link cublas hipblas\n@unparsed\n"},
            {"b.tsv", "two\ttype\t=\n"},
            {"README.md", "Not a table"}});
  const Group& first = *catalog.find("one")->group;
  EXPECT_EQ(first.title, "Dense  algebra");
  EXPECT_EQ(first.cuda_library, "cublas");
  EXPECT_EQ(first.hip_library, "hipblas");
  EXPECT_TRUE(first.unparsed);
  EXPECT_EQ(catalog.find("two")->group->hip_library, "");
  EXPECT_FALSE(catalog.find("two")->group->unparsed);
}

TEST(Loader, APrefixOwnsNamesThatGoOnWithACapital) {
  const Catalog catalog = load({{"a.tsv", "@prefix cuda cufft\n@closed cub\n"}});
  for (const char* name : {"cudaNew", "cufftPlan", "cub::Anything"}) {
    EXPECT_NE(catalog.owner_of(name), nullptr) << name;
  }
  for (const char* name : {"cuda", "cuda_check", "cudart", "mycudaNew", "cub", "cube::Face"}) {
    EXPECT_EQ(catalog.owner_of(name), nullptr) << name;
  }
}

TEST(Loader, NamesThePlaceAndCauseOfAMalformedLine) {
  const std::map<std::string, std::string> causes = {
      {"name\ttype", "three to five"},
      {"name type =", "three to five"},
      {"name\ttype\t", "three to five"},
      {"name\ttype\t=\th.h\tnote\tmore", "three to five"},
      {"name\tgadget\t=", "unknown kind 'gadget'"},
      {"@link cublas", "malformed directive"},
      {"@nonsense", "malformed directive"},
  };
  for (const auto& [line, cause] : causes) {
    EXPECT_THAT([&] { load({{"bad.tsv", "# First\n" + line + "\n"}}); },
                ThrowsMessage<Error>(AllOf(HasSubstr("bad.tsv:2:"), HasSubstr(cause))))
        << line;
  }
}

TEST(Loader, RejectsATargetsRowThatIsStrayOrRepeated) {
  const std::map<std::string, std::string> causes = {{"other\t=", "has no row in a group"},
                                                     {"name\t=\nname\t-", "already has a row in sycl/"},
                                                     {"name", "two to four"}};
  for (const auto& [rows, cause] : causes) {
    EXPECT_THAT([&] { load({{"a.tsv", "name\ttype\t=\n"}, {"sycl/a.tsv", rows}}); },
                ThrowsMessage<Error>(HasSubstr(cause)));
  }
}

TEST(Loader, RejectsARowThatAnotherFileHas) {
  EXPECT_THAT([] { load({{"a.tsv", "name\ttype\t=\n"}, {"b.tsv", "name\tmacro\t-\n"}}); },
              ThrowsMessage<Error>(AllOf(HasSubstr("b.tsv:1:"), HasSubstr("already has a row in a.tsv"))));
}

}  // namespace
}  // namespace crosswarp::catalog
