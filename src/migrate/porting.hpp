#pragma once

#include "migrate/parts.hpp"
#include "migrate/targets.hpp"

namespace crosswarp::migrate {

/// Is given each piece of the port of the target with that index, on any thread and in any order.
using TakePiece = std::function<void(size_t target, Port piece)>;

/// Ports each part to all the targets. Throws Entangled, perhaps after some pieces, unless there is one part.
void port_parts(const Parts& parts, const std::vector<Target>& targets, const InputOptions& options,
                const TakePiece& take);

}  // namespace crosswarp::migrate
