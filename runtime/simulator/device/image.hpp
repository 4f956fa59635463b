// What a texture or surface object points to.
#pragma once

#include <cstddef>
#include <cstdint>

namespace crosswarp::simulator {

enum class ChannelKind : std::uint8_t { signed_integer, unsigned_integer, real };

/// In the order of hipTextureAddressMode.
enum class Addressing : std::uint8_t { wrap, clamp, mirror, border };

struct Image {
  char* data = nullptr;
  int size[3] = {1, 1, 1};  ///< The third counts slices, layers or faces.
  std::size_t pitch = 0;
  int channels = 0;
  int channel_bytes = 0;
  ChannelKind kind = ChannelKind::real;

  // How it is sampled.
  Addressing addressing[3] = {};
  bool interpolates = false;
  bool has_unit_coordinates = false;
  bool has_unit_values = false;

  [[nodiscard]] std::size_t texel_bytes() const { return static_cast<std::size_t>(channels) * channel_bytes; }
};

}  // namespace crosswarp::simulator
