#include "frontend/parse.hpp"

#include <clang/Basic/Version.h>

#include "frontend/arguments.hpp"
#include "frontend/clang/ast.hpp"
#include "frontend/clang/compiler.hpp"
#include "frontend/clang/limits.hpp"

namespace crosswarp::frontend {
namespace {

UnitFacts parse_sides(const project::Unit& unit, const Substitutes& substitutes) {
  UnitFacts facts;
  ErrorCollector collector;
  const auto parse_side = [&](Side side) {
    return compile({unit, side, command_line(unit, side), substitutes, record_ast}, collector, facts);
  };
  if (parse_side(Side::host)) parse_side(Side::device);
  report_errors(unit, collector, facts);
  return facts;
}

}  // namespace

UnitFacts parse(const project::Unit& unit, const Substitutes& substitutes) {
  return parse_guarded(unit, [&] { return parse_sides(unit, substitutes); });
}

std::string clang_version() { return clang::getClangFullVersion(); }

}  // namespace crosswarp::frontend
