// Arrays, which here are plain rows of texels.
#pragma once

#include "../device/image.hpp"
#include "transfer.hpp"

struct hipArray {
  Image image;
  hipChannelFormatDesc format;
  hipExtent extent;
  unsigned flags;
};

namespace crosswarp::simulator {

using Arrays = Handles<hipArray>;

/// An image of no size yet. Fails on a format that textures do not have.
Image image_with_format(const hipChannelFormatDesc& format);

/// Fails unless the box, with its x and width in bytes, is inside the array.
Rows array_rows(hipArray_const_t array, hipPos corner, hipExtent size);

}  // namespace crosswarp::simulator
