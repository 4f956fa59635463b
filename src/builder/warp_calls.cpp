// The calls of `Warp` and `NativeWarp`.
#include "builder/warps.hpp"
#include "ir/make.hpp"

namespace crosswarp::ir {
namespace {

using builder::Recorder;

builder::Warps warps_of(detail::WarpWidth width) {
  detail::choose_warps(width);
  return builder::Warps(width);
}

builder::Term lanes_taking_part(const builder::Warps& warps) {
  Recorder& recorder = Recorder::current();
  if (recorder.lanes == nullptr)
    recorder.lanes = &recorder.module().add_local("lanes", recorder.type_of(warps.mask_kind()));
  return {make::use(*recorder.lanes), warps.mask_kind()};
}

}  // namespace

void detail::choose_warps(WarpWidth width) {
  std::optional<WarpWidth>& chosen = Recorder::current().warp_width;
  if (chosen.value_or(width) != width)
    builder::fail<TypeError>("a kernel uses a Warp or a NativeWarp, not both");
  chosen = width;
}

detail::Handle detail::warp_query(WarpWidth width, WarpQuery query) {
  const builder::Warps warps = warps_of(width);
  Recorder& recorder = Recorder::current();
  if (query == WarpQuery::lane) return recorder.keep(warps.lane());
  // Only a kernel that uses its lanes is given sub-groups of the size that it is told.
  if (width == WarpWidth::native) lanes_taking_part(warps);
  if (query == WarpQuery::size) return recorder.keep(warps.size());
  const builder::Term first = warps.first_lane(lanes_taking_part(warps));
  return recorder.keep(query == WarpQuery::elect ? warps.lane() == first : first);
}

detail::Handle detail::warp_vote(WarpWidth width, Vote vote, Handle predicate) {
  const builder::Warps warps = warps_of(width);
  Recorder& recorder = Recorder::current();
  return recorder.keep(warps.vote(vote, lanes_taking_part(warps), recorder.term(predicate)));
}

detail::Handle detail::warp_shuffle(WarpWidth width, Shuffle shuffle, Handle value, Handle operand) {
  const builder::Warps warps = warps_of(width);
  Recorder& recorder = Recorder::current();
  return recorder.keep(
      warps.shuffle(shuffle, lanes_taking_part(warps), recorder.term(value), recorder.term(operand)));
}

detail::Handle detail::warp_combine(WarpWidth width, Collective collective, Operation operation,
                                    Handle value) {
  const builder::Warps warps = warps_of(width);
  Recorder& recorder = Recorder::current();
  return recorder.keep(warps.combine(collective, operation, lanes_taking_part(warps), recorder.term(value)));
}

void detail::warp_sync(WarpWidth width) {
  const builder::Warps warps = warps_of(width);
  Recorder::current().add(make::evaluate(warps.barrier(lanes_taking_part(warps)).expression));
}

}  // namespace crosswarp::ir
