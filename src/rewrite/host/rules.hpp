#pragma once

#include <functional>
#include <string>

#include "rewrite/launch_syntax.hpp"

/// The rules of the targets whose host code calls `runtime/host`. Each has a file of its name.
namespace crosswarp::rewrite::host {

/// A launch becomes `<open>kernel<middle>config)(arguments)`.
struct LaunchSpelling {
  std::string open;
  std::string middle;
};

/// Gets the offset of the `<<<` as it is written, and the tokens of the kernel.
using LaunchSpeller = std::function<LaunchSpelling(unsigned chevrons, TokenRange kernel)>;

void rewrite_launches(FileRewrite& file, const LaunchSpeller& spell);

}  // namespace crosswarp::rewrite::host
