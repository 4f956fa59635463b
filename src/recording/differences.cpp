#include "recording/differences.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace crosswarp::recording {
namespace {

std::uint64_t key_of(const Contents& reference, const Contents& port, size_t piece) {
  return cw::recorder::mix(cw::recorder::mix(0, reference.checksum(piece)), port.checksum(piece));
}

}  // namespace

/// Sums up the scalars whose bits differ.
class Differences::Tally {
 public:
  Tally(const Differences& owner, Sides& now, Sides* earlier, const Views& views)
      : owner_(owner),
        now_(now),
        earlier_(earlier),
        views_(views),
        size_(std::min(now.reference.size(), now.port.size())) {}

  /// Returns whether the two sides of the piece agree.
  bool add_piece(size_t piece) {
    const std::string ours(now_.reference.piece(piece));
    const std::string theirs(now_.port.piece(piece));
    const std::uint64_t start = piece * piece_size;
    bool agrees = true;
    for (size_t at = std::max(next_, start) - start; at < std::min(ours.size(), theirs.size());) {
      if (ours[at] == theirs[at]) {
        ++at;
        continue;
      }
      Scalar scalar = views_.scalar_at(start + at);
      if (scalar.offset + scalar.size > size_) scalar = {Scalar::Kind::untyped, start + at};
      next_ = scalar.offset + scalar.size;
      at = next_ - start;
      agrees &= add(scalar);
    }
    return agrees;
  }

  std::optional<Difference> finish() {
    if (!found_) return std::nullopt;
    constexpr double slight = 0.01;
    const double typical = magnitudes_ / static_cast<double>(std::max<std::uint64_t>(floats_, 1));
    found_->is_reordering = reference_sum_ == port_sum_;
    found_->is_rounding = largest_error_ <= typical * relative_;
    found_->is_slight = largest_error_ <= typical * slight;
    return found_;
  }

 private:
  bool add(const Scalar& scalar) {
    if (scalar.kind == Scalar::Kind::padding) return true;
    const std::uint64_t ours = now_.reference.bits(scalar.offset, scalar.size);
    const std::uint64_t theirs = now_.port.bits(scalar.offset, scalar.size);
    const double error =
        scalar.is_floating() ? floating_error(scalar, ours, theirs) : exact_error(scalar, ours, theirs);
    if (error == 0) return true;
    if (earlier_ != nullptr && ours == earlier_->reference.bits(scalar.offset, scalar.size) &&
        theirs == earlier_->port.bits(scalar.offset, scalar.size)) {
      return false;
    }
    if (found_) {
      ++found_->first.count;
    } else {
      found_ = {.first = element_of(scalar, ours, theirs),
                .piece = key_of(now_.reference, now_.port, (next_ - 1) / piece_size)};
    }
    found_->is_untyped &= scalar.kind == Scalar::Kind::untyped;
    largest_error_ = std::max(largest_error_, error);
    // Sums of hashes are the same in any order.
    reference_sum_ += cw::recorder::mix(1, ours);
    port_sum_ += cw::recorder::mix(1, theirs);
    return false;
  }

  /// Zero if they agree, and otherwise infinite.
  double exact_error(const Scalar& scalar, std::uint64_t ours, std::uint64_t theirs) {
    if (scalar.kind == Scalar::Kind::pointer) {
      // Nothing is known of a pointer to freed memory, to the host's, or to the kernels' heap.
      return owner_.map_.is_same_place(ours, theirs).value_or(ours != 0 && theirs != 0) ? 0 : INFINITY;
    }
    // Pointers are kept in integers and in arrays of bytes too.
    const std::uint64_t word = scalar.offset / 8 * 8;
    const bool is_same_place =
        word + 8 <= size_ &&
        owner_.map_.is_same_place(now_.reference.bits(word, 8), now_.port.bits(word, 8)) == true;
    return is_same_place ? 0 : INFINITY;
  }

  /// Zero if they agree.
  double floating_error(const Scalar& scalar, std::uint64_t our_bits, std::uint64_t their_bits) {
    const double ours = scalar.floating_value(our_bits);
    const double theirs = scalar.floating_value(their_bits);
    if (std::isnan(ours) && std::isnan(theirs)) return 0;
    if (!std::isfinite(ours) || !std::isfinite(theirs)) return INFINITY;
    ++floats_;
    magnitudes_ += std::abs(ours);
    // No tolerance but none at all can be finer than a 16-bit format's last place.
    const Tolerance& tolerance = owner_.tolerance_;
    relative_ = tolerance.relative == 0 ? 0 : std::max(tolerance.relative, scalar.precision());
    const double error = std::abs(ours - theirs);
    const double allowed =
        std::max(tolerance.absolute, relative_ * std::max(std::abs(ours), std::abs(theirs)));
    return error <= allowed ? 0 : error;
  }

  [[nodiscard]] Element element_of(const Scalar& scalar, std::uint64_t ours, std::uint64_t theirs) const {
    const Views::View& view = views_.at(next_ - 1);
    const bool is_pointer = scalar.kind == Scalar::Kind::pointer;
    Element element{.argument = view.root.name,
                    .reference = is_pointer ? owner_.map_.pointer_text(ours, false) : scalar.text(ours),
                    .port = is_pointer ? owner_.map_.pointer_text(theirs, true) : scalar.text(theirs),
                    .is_variable = view.is_variable};
    static_cast<void>(views_.scalar_at(next_ - 1, &element.element));
    return element;
  }

  const Differences& owner_;
  Sides& now_;
  Sides* earlier_;
  const Views& views_;
  std::uint64_t size_;
  std::uint64_t next_ = 0;  ///< Where the last scalar ended.

  std::optional<Difference> found_;
  std::uint64_t reference_sum_ = 0;
  std::uint64_t port_sum_ = 0;
  std::uint64_t floats_ = 0;
  double magnitudes_ = 0;
  double largest_error_ = 0;
  double relative_ = 0;
};

Differences::Differences(Side reference, Side port, const Source::Kernel& kernel, const Source& source,
                         Tolerance tolerance, PieceKeys& agreeing)
    : reference_(reference),
      port_(port),
      map_(reference, port, kernel, source),
      tolerance_(tolerance),
      agreeing_(agreeing) {}

std::optional<Element> Differences::in_configuration() const {
  const auto text = [](const Launch& launch) {
    return fmt::format("<<<({}), ({}), {}>>>", fmt::join(launch.grid, ", "), fmt::join(launch.block, ", "),
                       launch.shared_bytes);
  };
  Element element{"", "the configuration", text(reference_.launch), text(port_.launch)};
  if (element.reference == element.port) return std::nullopt;
  return element;
}

std::optional<Element> Differences::in_arguments() const {
  const Launch& ours = reference_.launch;
  const Launch& theirs = port_.launch;
  for (size_t i = 0; i < std::min(ours.arguments.size(), theirs.arguments.size()); ++i) {
    const Views views = map_.argument(i);
    const ir::Type& type = views.at(0).root.type;
    const bool is_comparable =
        type.is_pointer() || (ours.is_converted && theirs.is_converted && !type.is_void());
    if (!is_comparable || ours.arguments[i].size() != theirs.arguments[i].size()) continue;
    Sides sides{Contents(ours.arguments[i]), Contents(theirs.arguments[i])};
    Tally tally(*this, sides, nullptr, views);
    tally.add_piece(0);
    const std::optional<Difference> difference = tally.finish();
    if (difference && !are_pitches(difference->first)) return difference->first;
  }
  return std::nullopt;
}

bool Differences::are_pitches(const Element& element) const {
  const double ours = std::strtod(element.reference.c_str(), nullptr);
  const double theirs = std::strtod(element.port.c_str(), nullptr);
  // In bytes or in elements.
  return ours != 0 && std::ranges::any_of(map_.pairs(), [&](const MemoryMap::Pair& pair) {
           return pair.reference.pitch != 0 && ours * static_cast<double>(pair.port.pitch) ==
                                                   theirs * static_cast<double>(pair.reference.pitch);
         });
}

std::vector<Difference> Differences::in_inputs() const {
  std::vector<Difference> found;
  for (const MemoryMap::Pair& pair : map_.pairs()) {
    if (std::optional<Sides> before = contents(pair, &Buffer::before)) compare(pair, *before, nullptr, found);
  }
  return found;
}

std::vector<Difference> Differences::in_outputs() const {
  std::vector<Difference> found;
  for (const MemoryMap::Pair& pair : map_.pairs()) {
    std::optional<Sides> before = contents(pair, &Buffer::before);
    std::optional<Sides> after = contents(pair, &Buffer::after);
    if (before && after) compare(pair, *after, &*before, found);
  }
  return found;
}

void Differences::add_keys(const MemoryMap::Pair& pair, PieceKeys& keys) const {
  const std::optional<Sides> after = contents(pair, &Buffer::after);
  for (size_t piece = 0; after && piece < after->piece_count(); ++piece)
    keys.insert(key_of(after->reference, after->port, piece));
}

size_t Differences::Sides::piece_count() const {
  return (std::min(reference.size(), port.size()) + piece_size - 1) / piece_size;
}

std::optional<Differences::Sides> Differences::contents(const MemoryMap::Pair& pair,
                                                        std::uint64_t Buffer::* moment) const {
  if (pair.reference.*moment == 0 || pair.port.*moment == 0) return std::nullopt;
  return Sides{{reference_.recording, pair.reference.*moment, pair.reference.stored_size()},
               {port_.recording, pair.port.*moment, pair.port.stored_size()}};
}

void Differences::compare(const MemoryMap::Pair& pair, Sides& now, Sides* earlier,
                          std::vector<Difference>& found) const {
  Tally tally(*this, now, earlier, pair.views);
  for (size_t piece = 0; piece < now.piece_count(); ++piece) {
    const std::uint64_t key = key_of(now.reference, now.port, piece);
    if (now.reference.checksum(piece) == now.port.checksum(piece) || agreeing_.contains(key)) continue;
    if (earlier != nullptr && key == key_of(earlier->reference, earlier->port, piece)) continue;
    if (tally.add_piece(piece)) agreeing_.insert(key);
  }
  if (std::optional<Difference> difference = tally.finish()) {
    difference->pair = &pair;
    found.push_back(std::move(*difference));
  }
}

}  // namespace crosswarp::recording
