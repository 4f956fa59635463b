#include <gmock/gmock.h>

#include "migrate/analysis.hpp"
#include "support/error.hpp"

namespace crosswarp::migrate::changing_input_test {

// Facts are offsets into the text that was parsed, so a port of any other text would be wrong.
TEST(ChangingInput, AFileThatIsSavedDuringTheRunIsNamed) {
  const TemporaryFolder folder;
  write_file(folder.path() / "main.cu", "int main() { return 0; }\n");
  Analysis surveyed = survey({.discovery = {.input = folder.path()}});
  write_file(folder.path() / "main.cu", "int main() { return 1; }\n");
  EXPECT_THAT([&] { fill_in(surveyed); },
              ::testing::ThrowsMessage<Error>(::testing::HasSubstr("main.cu' was changed during the run")));
}

}  // namespace crosswarp::migrate::changing_input_test
