#include <gmock/gmock.h>

#include "support/encoding.hpp"
#include "support/files.hpp"
#include "support/saved_text.hpp"

namespace crosswarp::text_test {

using namespace std::string_literals;

std::string read_back(const std::string& bytes) {
  const TemporaryFolder folder;
  write_file(folder.path() / "a.cu", bytes);
  return read_source(folder.path() / "a.cu").text;
}

TEST(SourceText, IsReadFromWideEncodings) {
  EXPECT_EQ(read_back("\xFF\xFEx\0\xE9\0\x2D\x4E\x3D\xD8\x00\xDE\r\0\n\0"s), "xé中😀\n");
  EXPECT_EQ(read_back("\xFE\xFF\0x\0\xE9"s), "xé\n");
  EXPECT_EQ(read_back("x\0y\0"s), "xy\n");
  EXPECT_EQ(read_back("\0x\0y"s), "xy\n");
  EXPECT_EQ(read_back("\xFF\xFE\0\0x\0\0\0"s), "x\n");
  EXPECT_EQ(read_back("\xFF\xFE"), "");
}

TEST(SourceText, IsNotReadFromBinaryFiles) {
  for (const std::string& bytes :
       {"\x7F\x45LF\2\1\1\0"s, std::string(64, '\0'), "\1\2\3\4\5\6 no zero"s, "\xFF\xFEx\0y"s})
    EXPECT_THROW(read_back(bytes), UnreadableSource);
}

TEST(SourceText, TellsAGbkCharacterFromALineContinuation) {
  EXPECT_EQ(read_back("// \xD6\xD0\x81\\\r\nx;\r\n"), "// \xD6\xD0\x81\\ //\nx;\n");
  for (const char* continued : {"// \xD6\xD0\\\nx;\n", "// 中\\\nx;\n", "// caf\xE9\\\nx;\n"})
    EXPECT_EQ(read_back(continued), continued);
}

TEST(SourceText, IsShownAsUtf8) {
  EXPECT_EQ(to_utf8("Größe 中文"), "Größe 中文");
  EXPECT_EQ(to_utf8("Gr\xF6\xDF\x65"), "Größe");
  EXPECT_EQ(to_utf8("\xE9l\xE8ve \xA9 \x93q\x94"), "élève © “q”");
  EXPECT_EQ(to_utf8("GPU\xD6\xD0\xCE\xC4"), "GPU中文");
  EXPECT_EQ(to_utf8("caf\xE9, café"), "café, café");
  EXPECT_EQ(to_utf8("a\x81"), "a\u0081");
}

TEST(LineEnds, ComeBackAsTheyWereWithTheUsualOneOnNewLines) {
  std::string text = "a\r\nb\nc\rd\r\ne";
  const LineEnds ends = LineEnds::normalize(text);
  EXPECT_EQ(text, "a\nb\nc\nd\ne\n");
  EXPECT_EQ(ends.restore(text, [](std::string_view old) { return std::string(old).insert(4, "new\n"); }),
            "a\r\nb\nnew\r\nc\rd\r\ne");
}

}  // namespace crosswarp::text_test
