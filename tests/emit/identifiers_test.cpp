#include "emit/identifiers.hpp"

#include <gtest/gtest.h>

namespace crosswarp::emit {
namespace {

TEST(Identifiers, GivesTheLowestNumberThatIsFreeInScope) {
  Identifiers outer;
  outer.add("x_3");
  EXPECT_EQ(outer.claim("x"), "x");
  EXPECT_EQ(outer.claim("x"), "x_2");
  {
    Identifiers inner(&outer);
    EXPECT_EQ(inner.claim("x"), "x_4");
    EXPECT_EQ(inner.claim("x"), "x_5");
    EXPECT_EQ(inner.claim("if_"), "if_");
    EXPECT_EQ(inner.claim("if_"), "if_2");
  }
  EXPECT_EQ(outer.claim("x"), "x_4");
  EXPECT_EQ(outer.claim("if_"), "if_");
}

}  // namespace
}  // namespace crosswarp::emit
