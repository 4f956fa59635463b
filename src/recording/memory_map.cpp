#include "recording/memory_map.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "recording/names.hpp"

namespace crosswarp::recording {
namespace {

constexpr unsigned pointer_size = 8;

/// The one variable of that name and size. Ports may have added a scope or a number to the name.
const Buffer* find_variable(const Launch& launch, const std::string& name, std::uint64_t size) {
  for (const bool is_exact : {true, false}) {
    std::vector<const Buffer*> found;
    for (const Buffer& buffer : launch.buffers) {
      if (buffer.name.empty() || buffer.size != size) continue;
      const std::string other = parse_name(buffer.name).base;
      if (is_exact ? other == name : other.ends_with("_" + name) || other == name + "_")
        found.push_back(&buffer);
    }
    if (!found.empty()) return found.size() == 1 ? found.front() : nullptr;
  }
  return nullptr;
}

}  // namespace

bool Views::has(const ir::Type& element) const {
  return std::ranges::any_of(views_, [&](const auto& entry) { return entry.second.root.type == element; });
}

const std::pair<const std::uint64_t, Views::View>& Views::entry_at(std::uint64_t offset) const {
  const auto next = views_.upper_bound(offset);
  return next == views_.begin() ? *next : *std::prev(next);
}

Scalar Views::scalar_at(std::uint64_t offset, std::string* path) const {
  const auto& [origin, view] = entry_at(offset);
  const auto stride = static_cast<std::int64_t>(stride_of(view.root.type));
  const auto distance = static_cast<std::int64_t>(offset - origin);
  const std::int64_t inside = (distance % stride + stride) % stride;
  const std::int64_t index = (distance - inside) / stride;
  if (path != nullptr) {
    *path = view.path;
    const auto columns = static_cast<std::int64_t>(row_size) / stride;
    if (view.root.type.is_void()) {
      *path += fmt::format(" at byte {}", index * stride);
    } else if (columns != 0 && origin == 0) {
      *path += fmt::format("[{}][{}]", index / columns, index % columns);
    } else if (view.is_array) {
      *path += fmt::format("[{}]", index);
    }
  }
  Scalar scalar = recording::scalar_at(view.root.type, inside, path);
  // One that would start before the buffer is not there.
  if (inside - scalar.offset > offset) return {Scalar::Kind::padding, offset};
  scalar.offset += offset - inside;
  return scalar;
}

MemoryMap::MemoryMap(Side reference, Side port, const Source::Kernel& kernel, const Source& source)
    : reference_(reference), port_(port), kernel_(kernel) {
  for (const Buffer& buffer : reference.launch.buffers) {
    reference_buffers_.emplace(buffer.address, &buffer);
    unpaired_allocations_ += buffer.name.empty() ? 1 : 0;
  }
  for (const Buffer& buffer : port.launch.buffers) port_buffers_.emplace(buffer.address, &buffer);

  for (size_t i = 0; i < std::min(reference.launch.arguments.size(), port.launch.arguments.size()); ++i) {
    Contents ours(reference.launch.arguments[i]);
    Contents theirs(port.launch.arguments[i]);
    follow_pointers(ours, theirs, argument(i));
  }
  add_variables(source);
  // The list grows as pointers are found.
  for (size_t i = 0; i < pairs_.size() && unpaired_allocations_ > 0; ++i) {
    const Pair& pair = pairs_[i];
    if (pair.reference.before == 0 || pair.port.before == 0) continue;
    Contents ours(reference.recording, pair.reference.before, pair.reference.stored_size());
    Contents theirs(port.recording, pair.port.before, pair.port.stored_size());
    follow_pointers(ours, theirs, pair.views);
  }
}

Views MemoryMap::argument(size_t index) const {
  Views views;
  views.add(0, {kernel_.parameters[index], kernel_.parameters[index].name, false});
  return views;
}

std::optional<bool> MemoryMap::is_same_place(std::uint64_t reference, std::uint64_t port) const {
  std::optional<bool> is_same;
  for (const Target& ours : targets(reference_buffers_, reference)) {
    for (const Target& theirs : targets(port_buffers_, port)) {
      // Variables that the kernel does not name are not paired, and yet it may copy pointers to them.
      const bool correspond = by_buffers_.contains({ours.buffer, theirs.buffer}) ||
                              (!ours.buffer->name.empty() && ours.buffer->size == theirs.buffer->size);
      is_same = is_same.value_or(false) || (correspond && ours.offset == theirs.offset);
    }
  }
  return is_same;
}

std::string MemoryMap::pointer_text(std::uint64_t address, bool is_port) const {
  if (address == 0) return "null";
  for (const Target& target : targets(is_port ? port_buffers_ : reference_buffers_, address)) {
    const auto pair = std::ranges::find(
        pairs_, target.buffer, [&](const Pair& one) { return is_port ? &one.port : &one.reference; });
    if (pair != pairs_.end())
      return fmt::format("byte {} of the buffer of {}", target.offset, pair->views.at(0).path);
  }
  return fmt::format("{:#x}", address);
}

std::vector<MemoryMap::Target> MemoryMap::targets(const ByAddress& buffers, std::uint64_t address) {
  std::vector<Target> found;
  for (auto next = buffers.upper_bound(address); next != buffers.begin();) {
    const auto& [start, buffer] = *--next;
    if (address - start > buffer->size) break;
    found.push_back({buffer, buffer->stored_offset(address - start)});
  }
  return found;
}

MemoryMap::Pair& MemoryMap::pair_of(const Buffer& reference, const Buffer& port) {
  const auto first = by_buffers_.lower_bound({&reference, nullptr});
  if (reference.name.empty() && (first == by_buffers_.end() || first->first.first != &reference))
    --unpaired_allocations_;
  Pair*& pair = by_buffers_[{&reference, &port}];
  if (pair == nullptr) {
    pair = &pairs_.emplace_back(Pair{reference, port});
    pair->views.row_size = reference.width;
  }
  return *pair;
}

void MemoryMap::add_variables(const Source& source) {
  for (const Buffer& buffer : reference_.launch.buffers) {
    const std::string name = parse_name(buffer.name).base;
    if (name.empty() || (kernel_.variables && !kernel_.variables->contains(name))) continue;
    const Buffer* other = find_variable(port_.launch, name, buffer.size);
    if (other == nullptr || find_variable(reference_.launch, name, buffer.size) == nullptr) continue;
    const auto known = std::ranges::find_if(source.variables, [&](const Source::Variable& variable) {
      return variable.name == name && variable.type.size() == buffer.size;
    });
    const Source::Variable root = known != source.variables.end() ? *known : Source::Variable{name};
    pair_of(buffer, *other).views.add(0, {root, name, false, true});
  }
}

void MemoryMap::follow_pointers(Contents& reference, Contents& port, const Views& views) {
  if (reference_buffers_.empty()) return;
  const std::uint64_t size = std::min(reference.size(), port.size());
  const std::uint64_t lowest = reference_buffers_.begin()->first;
  const Buffer& highest = *reference_buffers_.rbegin()->second;
  for (std::uint64_t offset = 0; offset + pointer_size <= size; offset += pointer_size) {
    const std::uint64_t word = reference.bits(offset, pointer_size);
    if (word >= lowest && word <= highest.address + highest.size)
      follow(word, port.bits(offset, pointer_size), views, offset);
  }
}

void MemoryMap::follow(std::uint64_t reference, std::uint64_t port, const Views& views,
                       std::uint64_t offset) {
  const Scalar scalar = views.scalar_at(offset);
  if (scalar.is_floating() || scalar.kind == Scalar::Kind::padding) return;
  const std::vector<Target> ours = targets(reference_buffers_, reference);
  const std::vector<Target> theirs = targets(port_buffers_, port);
  std::optional<std::pair<Target, Target>> chosen;
  for (const Target& one : ours) {
    for (const Target& other : theirs) {
      if (!chosen && one.offset == other.offset && one.buffer->stored_size() == other.buffer->stored_size())
        chosen = {one, other};
    }
  }
  // Any other word may only look like a pointer.
  if (!chosen && scalar.pointee != nullptr && !ours.empty() && !theirs.empty()) chosen = {ours[0], theirs[0]};
  if (!chosen) return;

  Views& reached = pair_of(*chosen->first.buffer, *chosen->second.buffer).views;
  Views::View view = views.at(offset);
  view.root.type = scalar.pointee != nullptr ? *scalar.pointee : ir::Type();
  // A table of a million pointers into one pool needs one view.
  if (view.is_array && reached.has(view.root.type)) return;
  view.is_array = true;
  static_cast<void>(views.scalar_at(offset, &view.path));
  // Each node of a list is one step further.
  constexpr size_t longest_path = 100;
  if (view.path.size() > longest_path)
    view.path = view.root.name + "..." + view.path.substr(view.path.size() - longest_path / 4);
  reached.add(chosen->first.offset, view);
}

}  // namespace crosswarp::recording
