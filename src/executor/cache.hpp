#pragma once

#include <crosswarp/executor/cache.hpp>
#include <functional>
#include <memory>
#include <string>

#include "executor/backend.hpp"

namespace crosswarp::executor {

struct CachedImage {
  std::shared_ptr<const Image> image;
  CodeOrigin origin = CodeOrigin::compiler;
};

/// The key's image from memory, from disk or from `compile`, which runs on one thread at a time for each key.
/// A new image is kept if `is_key_still_true` then says so. A disk that cannot be used is no error.
CachedImage cached_image(const std::string& key, const std::function<Image()>& compile,
                         const std::function<bool()>& is_key_still_true);

}  // namespace crosswarp::executor
