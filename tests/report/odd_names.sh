#!/usr/bin/env bash
# Ports and builds a project whose names mean something to CMake, Make, Cargo, C++ or a shell.
# Usage: odd_names.sh CROSSWARP WORK_FOLDER TARGET
# shellcheck disable=SC2016
set -euo pipefail
# shellcheck source=tests/testing/toolchains.sh
. "$(dirname "$0")/../testing/toolchains.sh"

crosswarp=$1 work=$2 target=$3
rm -rf "$work"
mkdir -p "$work"
cd "$work"

project="my project's é"
headers='far; "away" [$x'
main="it's (a) prögram"
kernels='$(shell touch ran) `touch ran` ${x} $<y>;#[,@/'$'new\nline \e[31m "a"b" \\ :|%=\xe9'
mkdir -p "$project/${kernels%/*}" "$headers"

echo 'inline __host__ __device__ int six() { return 6; }' >"$headers/six #1.h"
echo 'constexpr int seven = 7;' >"$project/${kernels%/*}/seven.h"
cat >"$project/$kernels.cu" <<'END'
#include <six #1.h>
#include "seven.h"
__global__ void answer(int* result) { *result = six() * seven; }
void launch(int* result) { answer<<<1, 1>>>(result); }
END
cat >"$project/$main.cu" <<END
#include <stdio.h>
#include <$work/$headers/six #1.h>
void launch(int* result);
int main() {
  int* on_device;
  int result = six();
  cudaMalloc(&on_device, sizeof result);
  launch(on_device);
  cudaMemcpy(&result, on_device, sizeof result, cudaMemcpyDeviceToHost);
  printf("%d\n", result);
}
END

"$crosswarp" migrate -v -i "$project" -I "$headers" -o . -t "$target" >log 2>&1 || { cat log && false; }
if grep $'\e' log; then exit 1; fi

# Make reads more of a name as syntax than Ninja does, and reads the headers' names in the second build.
build() {
  CCACHE_BASEDIR=$work CMAKE_CXX_COMPILER_LAUNCHER=ccache cmake -S "$target" -B build -G "Unix Makefiles" "$@"
  CCACHE_BASEDIR=$work cmake --build build
  cmake --build build
  test -f "$target/$kernels.$target.cpp"
}

case $target in
  hip)
    require_rocm lib/libamdhip64.so
    build -DCMAKE_HIP_ARCHITECTURES=gfx90a
    grep -q -a answer "build/bin/$main"
    ;;
  opencl | sycl)
    "require_$target"
    build
    [ "$(CROSSWARP_DEVICE=cpu ONEAPI_DEVICE_SELECTOR=opencl:cpu "build/bin/$main")" = 42 ]
    ;;
  rust)
    require_rust
    [ "$(cargo run -q --manifest-path rust/Cargo.toml --no-default-features --features cpu)" = 42 ]
    ;;
esac
[ -z "$(find . -name ran)" ]
