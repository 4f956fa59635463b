#pragma once

#include "frontend/span.hpp"

namespace crosswarp::rewrite::sycl {

using frontend::NameSet;

/// What only the whole project shows. Functions and variables go by their qualified names.
struct Summary {
  NameSet kernels;
  NameSet warp_kernels;               ///< Those that need sub-groups of 32.
  NameSet addressed_kernels;          ///< Those that may be launched through a pointer.
  NameSet reached;                    ///< The kernels, and all that they call.
  NameSet exported;                   ///< Those of them that one unit uses and another defines.
  NameSet tables;                     ///< Device variables that only ever hold their initial values.
  NameSet repeated;                   ///< What several units define.
  NameSet shared_macros;              ///< Macros that stand for `__shared__`, perhaps with other specifiers.
  bool has_flat_blocks = false;       ///< Some kernel's warps may span the rows of its blocks.
  bool has_uncompiled_warps = false;  ///< Code that no unit compiles uses warps.
};

}  // namespace crosswarp::rewrite::sycl
