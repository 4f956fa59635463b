// Texture and surface objects.
#include <climits>

#include "array.hpp"
#include "memory.hpp"

// Device code takes the handle for a pointer to the image.
struct __hip_texture {
  Image image;
  hipResourceDesc resource;
  hipTextureDesc sampling;
};

struct __hip_surface {
  Image image;
};

namespace {

using Textures = Handles<__hip_texture>;
using Surfaces = Handles<__hip_surface>;

Image image_in_memory(void* data, const hipChannelFormatDesc& format, std::size_t row_bytes,
                      std::size_t pitch, std::size_t height) {
  Image image = image_with_format(format);
  const std::size_t width = row_bytes / image.texel_bytes();
  require(width != 0 && width <= INT_MAX && height != 0 && height <= INT_MAX && row_bytes <= pitch);
  require(reinterpret_cast<std::uintptr_t>(data) % pitch_alignment == 0);
  require_range(data, 1, true);
  image.data = static_cast<char*>(data);
  image.size[0] = static_cast<int>(width);
  image.size[1] = static_cast<int>(height);
  image.pitch = pitch;
  return image;
}

Image image_of(const hipResourceDesc& resource) {
  if (resource.resType == hipResourceTypeArray) return Arrays::get(resource.res.array.array).image;
  if (resource.resType == hipResourceTypeLinear) {
    const auto& line = resource.res.linear;
    return image_in_memory(line.devPtr, line.desc, line.sizeInBytes, line.sizeInBytes, 1);
  }
  require(resource.resType == hipResourceTypePitch2D);
  const auto& rows = resource.res.pitch2D;
  require(rows.pitchInBytes % pitch_alignment == 0);
  return image_in_memory(rows.devPtr, rows.desc, rows.width * image_with_format(rows.desc).texel_bytes(),
                         rows.pitchInBytes, rows.height);
}

}  // namespace

hipError_t hipCreateTextureObject(hipTextureObject_t* texture, const hipResourceDesc* resource,
                                  const hipTextureDesc* sampling, const hipResourceViewDesc* view) {
  return api([&] {
    require(texture != nullptr && sampling != nullptr);
    if (view != nullptr || sampling->sRGB != 0)
      fatal("textures with a resource view or sRGB conversion are not modelled");
    Image image = image_of(required(resource));
    for (int axis = 0; axis < 3; ++axis)
      image.addressing[axis] = static_cast<Addressing>(sampling->addressMode[axis]);
    const bool is_real = image.kind == ChannelKind::real;
    image.has_unit_coordinates = sampling->normalizedCoords != 0;
    image.has_unit_values =
        sampling->readMode == hipReadModeNormalizedFloat && !is_real && image.channel_bytes < 4;
    image.interpolates = sampling->filterMode == hipFilterModeLinear && (is_real || image.has_unit_values);
    *(*texture = Textures::create()) = {image, *resource, *sampling};
  });
}

hipError_t hipDestroyTextureObject(hipTextureObject_t texture) {
  return api([&] {
    if (texture != nullptr) Textures::destroy(texture);
  });
}

hipError_t hipGetTextureObjectResourceDesc(hipResourceDesc* resource, hipTextureObject_t texture) {
  return api([&] { required(resource) = Textures::get(texture).resource; });
}

hipError_t hipGetTextureObjectTextureDesc(hipTextureDesc* sampling, hipTextureObject_t texture) {
  return api([&] { required(sampling) = Textures::get(texture).sampling; });
}

hipError_t hipCreateSurfaceObject(hipSurfaceObject_t* surface, const hipResourceDesc* resource) {
  return api([&] {
    require(surface != nullptr && required(resource).resType == hipResourceTypeArray);
    const Image image = image_of(*resource);
    (*surface = Surfaces::create())->image = image;
  });
}

hipError_t hipDestroySurfaceObject(hipSurfaceObject_t surface) {
  return api([&] {
    if (surface != nullptr) Surfaces::destroy(surface);
  });
}
