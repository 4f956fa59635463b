// Reads and writes of textures and surfaces. An image has one level of detail, so levels and gradients are
// unused.
#include "image.hpp"

#include <bit>
#include <cmath>
#include <cstring>

namespace crosswarp::simulator {

/// Four channels, each a float's or an integer's bits.
struct Texel {
  std::uint32_t channel[4];
};

namespace {

bool has_float_values(const Image& image) { return image.kind == ChannelKind::real || image.has_unit_values; }

char* texel_address(const Image& image, int x, int y, int z) {
  if (x < 0 || y < 0 || z < 0 || x >= image.size[0] || y >= image.size[1] || z >= image.size[2])
    return nullptr;
  return image.data + (static_cast<std::size_t>(z) * image.size[1] + y) * image.pitch +
         x * image.texel_bytes();
}

std::uint32_t read_channel(const Image& image, const char* address) {
  std::uint32_t bits = 0;
  std::memcpy(&bits, address, image.channel_bytes);
  if (image.kind == ChannelKind::real) {
    if (image.channel_bytes == 4) return bits;
    return std::bit_cast<std::uint32_t>(
        static_cast<float>(std::bit_cast<_Float16>(static_cast<std::uint16_t>(bits))));
  }
  const bool is_signed = image.kind == ChannelKind::signed_integer;
  const int unused = 32 - 8 * image.channel_bytes;
  if (is_signed) bits = static_cast<int>(bits << unused) >> unused;
  if (!image.has_unit_values) return bits;
  const auto largest = static_cast<float>(~0U >> (unused + (is_signed ? 1 : 0)));
  return std::bit_cast<std::uint32_t>(std::fmax(static_cast<float>(static_cast<int>(bits)) / largest, -1.0F));
}

/// Zero outside the image.
Texel load_texel(const Image& image, int x, int y = 0, int z = 0) {
  const char* address = texel_address(image, x, y, z);
  if (address == nullptr) return {};
  Texel texel{{0, 0, 0, has_float_values(image) ? std::bit_cast<std::uint32_t>(1.0F) : 1}};
  for (int c = 0; c < image.channels; ++c, address += image.channel_bytes)
    texel.channel[c] = read_channel(image, address);
  return texel;
}

void store_texel(const Image& image, Texel texel, int x, int y = 0, int z = 0) {
  char* address = texel_address(image, x, y, z);
  for (int c = 0; address != nullptr && c < image.channels; ++c, address += image.channel_bytes) {
    if (image.kind == ChannelKind::real && image.channel_bytes == 2) {
      texel.channel[c] =
          std::bit_cast<std::uint16_t>(static_cast<_Float16>(std::bit_cast<float>(texel.channel[c])));
    }
    std::memcpy(address, &texel.channel[c], image.channel_bytes);
  }
}

int clamp_index(int index, int size) { return index < 0 ? 0 : index < size ? index : size - 1; }

int apply_addressing(const Image& image, int axis, int index) {
  const int size = image.size[axis];
  const int period = image.addressing[axis] == Addressing::mirror ? 2 * size : size;
  if (image.addressing[axis] == Addressing::border) return index;
  if (image.addressing[axis] == Addressing::clamp || !image.has_unit_coordinates)
    return clamp_index(index, size);
  const int wrapped = (index % period + period) % period;
  return wrapped < size ? wrapped : period - 1 - wrapped;
}

/// The two texels along one axis between which a coordinate lies.
struct Taps {
  int index[2] = {};
  float second_weight = 0;
};

Taps taps_at(const Image& image, int axis, float coordinate, bool interpolates) {
  constexpr double far = 1 << 30;
  double at = image.has_unit_coordinates ? coordinate * static_cast<float>(image.size[axis]) : coordinate;
  // Texture units keep eight bits of the fraction.
  if (interpolates) at = std::round((at - 0.5) * 256) / 256;
  at = std::isnan(at) ? 0 : std::fmin(std::fmax(at, -far), far);
  const auto first = static_cast<int>(std::floor(at));
  return {{apply_addressing(image, axis, first), apply_addressing(image, axis, first + 1)},
          interpolates ? static_cast<float>(at - first) : 0};
}

Texel sample_texel(const Image& image, const float* coordinates, int axes, float layer = 0) {
  Taps taps[3];
  taps[2].index[0] = clamp_index(static_cast<int>(layer), image.size[2]);
  for (int axis = 0; axis < axes; ++axis)
    taps[axis] = taps_at(image, axis, coordinates[axis], image.interpolates);
  if (!image.interpolates) return load_texel(image, taps[0].index[0], taps[1].index[0], taps[2].index[0]);
  double sums[4] = {};
  for (int corner = 0; corner < 1 << axes; ++corner) {
    double weight = 1;
    for (int axis = 0; axis < axes; ++axis) {
      weight *= (corner >> axis & 1) != 0 ? taps[axis].second_weight : 1 - taps[axis].second_weight;
    }
    if (weight == 0) continue;
    const Texel texel = load_texel(image, taps[0].index[corner & 1], taps[1].index[corner >> 1 & 1],
                                   taps[2].index[corner >> 2]);
    for (int c = 0; c < 4; ++c) sums[c] += weight * std::bit_cast<float>(texel.channel[c]);
  }
  Texel blend{};
  for (int c = 0; c < 4; ++c) blend.channel[c] = std::bit_cast<std::uint32_t>(static_cast<float>(sums[c]));
  return blend;
}

/// The direction's longest axis picks the face.
Texel sample_cube(const Image& image, const float* direction, float layer) {
  const float x = direction[0];
  const float y = direction[1];
  const float z = direction[2];
  const float longest = std::fmax(std::fabs(x), std::fmax(std::fabs(y), std::fabs(z)));
  const int axis = std::fabs(z) == longest ? 2 : std::fabs(y) == longest ? 1 : 0;
  const int face = 2 * axis + (direction[axis] < 0 ? 1 : 0);
  const float on_face[6][2] = {{-z, -y}, {z, -y}, {x, z}, {x, -z}, {x, -y}, {-x, -y}};
  const float coordinates[] = {(on_face[face][0] / longest + 1) / 2, (on_face[face][1] / longest + 1) / 2};
  Image unit = image;
  unit.has_unit_coordinates = true;
  return sample_texel(unit, coordinates, 2, 6 * layer + static_cast<float>(face));
}

Texel gather_channel(const Image& image, const float* at, int channel) {
  const Taps x = taps_at(image, 0, at[0], true);
  const Taps y = taps_at(image, 1, at[1], true);
  const auto tap = [&](int i, int j) { return load_texel(image, x.index[i], y.index[j]).channel[channel]; };
  return {{tap(0, 1), tap(1, 1), tap(1, 0), tap(0, 0)}};
}

// HSA's numbers for formats.
int channel_data_type(const Image& image) {
  if (image.kind == ChannelKind::real) return image.channel_bytes == 2 ? 14 : 15;
  return (image.kind == ChannelKind::signed_integer ? 8 : 11) + image.channel_bytes / 2;
}

int channel_order(const Image& image) { return image.channels == 1 ? 1 : image.channels == 2 ? 3 : 8; }

}  // namespace

#define CW_DEFINE_SAMPLING(shape, Coordinates, value)                                                \
  void __ockl_image_sample_##shape(Texel& result, const Image& image, const void*, Coordinates at) { \
    result = value;                                                                                  \
  }                                                                                                  \
  [[gnu::alias("__ockl_image_sample_" #shape)]] decltype(__ockl_image_sample_##shape)                \
      __ockl_image_sample_lod_##shape;                                                               \
  [[gnu::alias("__ockl_image_sample_" #shape)]] decltype(__ockl_image_sample_##shape)                \
      __ockl_image_sample_grad_##shape;

#define CW_DEFINE_ACCESS(shape, Coordinates, ...)                                                     \
  void __ockl_image_load_##shape(Texel& result, const Image& image, Coordinates at) {                 \
    result = load_texel(image, __VA_ARGS__);                                                          \
  }                                                                                                   \
  void __ockl_image_store_##shape(const Image& image, Coordinates at, const Texel& texel) {           \
    store_texel(image, texel, __VA_ARGS__);                                                           \
  }                                                                                                   \
  int __ockl_image_channel_data_type_##shape(const Image& image) { return channel_data_type(image); } \
  int __ockl_image_channel_order_##shape(const Image& image) { return channel_order(image); }

// HIP's layered surface functions pass the layer as the level of detail.
#define CW_DEFINE_LAYER_ACCESS(shape, Coordinates, x, y)                                               \
  void __ockl_image_load_##shape(Texel& result, const Image& image, Coordinates at, int layer) {       \
    result = load_texel(image, x, y, layer);                                                           \
  }                                                                                                    \
  void __ockl_image_store_##shape(const Image& image, Coordinates at, int layer, const Texel& texel) { \
    store_texel(image, texel, x, y, layer);                                                            \
  }

#define CW_DEFINE_GATHER(name, channel)                                                                   \
  void __ockl_image_gather4##name##_2D(Texel& result, const Image& image, const void*, const float* at) { \
    result = gather_channel(image, at, channel);                                                          \
  }

extern "C" {

CW_DEFINE_SAMPLING(1D, float, sample_texel(image, &at, 1))
CW_DEFINE_SAMPLING(1Da, const float*, sample_texel(image, at, 1, at[1]))
CW_DEFINE_SAMPLING(2D, const float*, sample_texel(image, at, 2))
CW_DEFINE_SAMPLING(2Da, const float*, sample_texel(image, at, 2, at[2]))
CW_DEFINE_SAMPLING(3D, const float*, sample_texel(image, at, 3))
CW_DEFINE_SAMPLING(CM, const float*, sample_cube(image, at, 0))
CW_DEFINE_SAMPLING(CMa, const float*, sample_cube(image, at, at[3]))

CW_DEFINE_ACCESS(1D, int, at)
CW_DEFINE_ACCESS(1Db, int, at)
CW_DEFINE_ACCESS(1Da, const int*, at[0], 0, at[1])
CW_DEFINE_ACCESS(2D, const int*, at[0], at[1])
CW_DEFINE_ACCESS(2Da, const int*, at[0], at[1], at[2])
CW_DEFINE_ACCESS(3D, const int*, at[0], at[1], at[2])

CW_DEFINE_LAYER_ACCESS(lod_1D, int, at, 0)
CW_DEFINE_LAYER_ACCESS(lod_2D, const int*, at[0], at[1])
CW_DEFINE_LAYER_ACCESS(CM, const int*, at[0], at[1])

void __ockl_image_load_CMa(Texel& result, const Image& image, const int* at, int face) {
  result = load_texel(image, at[0], at[1], 6 * at[2] + face);
}
void __ockl_image_store_CMa(const Image& image, const int* at, int face, const Texel& texel) {
  store_texel(image, texel, at[0], at[1], 6 * at[2] + face);
}

int __ockl_image_width_3D(const Image& image) { return image.size[0]; }
int __ockl_image_height_3D(const Image& image) { return image.size[1]; }
int __ockl_image_depth_3D(const Image& image) { return image.size[2]; }

CW_DEFINE_GATHER(r, 0)
CW_DEFINE_GATHER(g, 1)
CW_DEFINE_GATHER(b, 2)
CW_DEFINE_GATHER(a, 3)

}  // extern "C"

}  // namespace crosswarp::simulator
