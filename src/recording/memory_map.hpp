#pragma once

#include <deque>
#include <map>

#include "recording/reader.hpp"
#include "recording/scalars.hpp"
#include "recording/source.hpp"

namespace crosswarp::recording {

/// One launch, in one recording.
struct Side {
  const Recording& recording;
  const Launch& launch;
};

/// How the kernel sees a buffer or an argument.
class Views {
 public:
  struct View {
    Source::Variable root;  ///< The parameter or variable that leads here, with the type of an element here.
    std::string path;       ///< The expression that gives the pointer, or else the value.
    bool is_array = true;
    bool is_variable = false;
  };

  /// A view holds from its offset up to the next one's. The first also holds before its offset.
  void add(std::uint64_t offset, const View& view) { views_.try_emplace(offset, view); }
  [[nodiscard]] bool has(const ir::Type& element) const;
  [[nodiscard]] const View& at(std::uint64_t offset) const { return entry_at(offset).second; }
  [[nodiscard]] Scalar scalar_at(std::uint64_t offset, std::string* path = nullptr) const;

  std::uint64_t row_size = 0;  ///< Of pitched memory.

 private:
  [[nodiscard]] const std::pair<const std::uint64_t, View>& entry_at(std::uint64_t offset) const;

  std::map<std::uint64_t, View> views_;
};

/// Which buffer of the port's launch stands for which of the reference's: those that the same argument, the
/// same variable or the same pointer in another buffer leads to.
class MemoryMap {
 public:
  struct Pair {
    const Buffer& reference;
    const Buffer& port;
    Views views;
  };

  MemoryMap(Side reference, Side port, const Source::Kernel& kernel, const Source& source);

  /// Those of the arguments come first, in their order.
  [[nodiscard]] const std::deque<Pair>& pairs() const { return pairs_; }
  [[nodiscard]] Views argument(size_t index) const;

  /// Whether two addresses are the same place. Nothing unless each is in a buffer.
  [[nodiscard]] std::optional<bool> is_same_place(std::uint64_t reference, std::uint64_t port) const;
  /// The address as a buffer and an offset, if it is in one.
  [[nodiscard]] std::string pointer_text(std::uint64_t address, bool is_port) const;

 private:
  struct Target {
    const Buffer* buffer;
    std::uint64_t offset;
  };
  using ByAddress = std::map<std::uint64_t, const Buffer*>;

  /// The buffer that holds the address, and the one that ends there.
  static std::vector<Target> targets(const ByAddress& buffers, std::uint64_t address);
  Pair& pair_of(const Buffer& reference, const Buffer& port);
  void add_variables(const Source& source);
  void follow_pointers(Contents& reference, Contents& port, const Views& views);
  void follow(std::uint64_t reference, std::uint64_t port, const Views& views, std::uint64_t offset);

  Side reference_;
  Side port_;
  const Source::Kernel& kernel_;
  ByAddress reference_buffers_;
  ByAddress port_buffers_;
  std::deque<Pair> pairs_;
  std::map<std::pair<const Buffer*, const Buffer*>, Pair*> by_buffers_;
  size_t unpaired_allocations_ = 0;
};

}  // namespace crosswarp::recording
