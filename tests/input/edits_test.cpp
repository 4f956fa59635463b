#include "rewrite/edits.hpp"

#include <gmock/gmock.h>

namespace crosswarp::rewrite::edits_test {

TEST(Edits, AnOverlapInAPartThatWasTakenIsStillReported) {
  const std::string text = "int abcdef;";
  Edits edits;
  edits.replace({4, 8}, "x");
  edits.replace({6, 10}, "y");
  edits.replace({4, 10}, "(" + edits.take(text, {4, 10}) + ")");
  EXPECT_THAT(edits.apply(text).conflicts, ::testing::ElementsAre(6));
}

}  // namespace crosswarp::rewrite::edits_test
