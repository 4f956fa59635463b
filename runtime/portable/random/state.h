// What a generator's state holds besides its engine.
#pragma once

namespace crosswarp {

enum class Drawn { none, normal, log_normal };

// Box-Muller makes normals in pairs. The second waits for the next call of the same function.
template <class Real>
struct SpareNormal {
  Drawn kind;
  Real value;
};

template <class Engine>
struct RandomState {
  Engine engine;
  SpareNormal<float> spare_float;
  SpareNormal<double> spare_double;
};

}  // namespace crosswarp
