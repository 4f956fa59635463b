#include "emit/c/layout.hpp"

#include <algorithm>

namespace crosswarp::emit::c {
namespace {

using ir::round_up;

/// The least alignment, up to `most`, that moves a field from `end` to `offset`. 0 if there is none.
std::uint64_t alignment_between(std::uint64_t end, std::uint64_t offset, std::uint64_t most) {
  for (std::uint64_t alignment = 2; alignment <= most; alignment *= 2) {
    if (round_up(end, alignment) == offset) return alignment;
  }
  return 0;
}

}  // namespace

Layout layout_of(const ir::Record& record) {
  Layout layout;
  layout.is_packed = std::ranges::any_of(record.fields, [&](const ir::Field& field) {
    return field.offset % field.type.alignment() != 0 || field.type.alignment() > record.alignment;
  });
  std::uint64_t end = 0;
  std::uint64_t natural_alignment = 1;
  for (const ir::Field& field : record.fields) {
    const std::uint64_t alignment = layout.is_packed ? 1 : field.type.alignment();
    Layout::Member& member = layout.members.emplace_back();
    if (!record.is_union && round_up(end, alignment) != field.offset) {
      member.alignment = alignment_between(end, field.offset, record.alignment);
      if (member.alignment == 0) member.padding = field.offset - end;
    }
    natural_alignment = std::max({natural_alignment, alignment, member.alignment});
    end = std::max(end, field.offset + field.type.size());
  }
  if (round_up(end, record.alignment) != record.size)
    layout.final_padding = record.is_union ? record.size : record.size - end;
  if (natural_alignment != record.alignment) layout.alignment = record.alignment;
  return layout;
}

}  // namespace crosswarp::emit::c
