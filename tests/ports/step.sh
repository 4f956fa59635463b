#!/usr/bin/env bash
# One step of the end-to-end tests. Usage: step.sh STEP WORK_FOLDER ARGUMENT...
set -euo pipefail

step=$1 work=$2
shift 2
export CCACHE_BASEDIR=$work # every port has the same simulator

require_rocm() {
  [ ! -e "${ROCM_PATH:-}/$1" ] || return 0
  echo "ROCM_PATH has no $1; ./dev test installs it"
  [ -n "${CI:-}" ] || exit 77
  exit 1
}

migrate() {
  rm -rf "$work"
  "$1" migrate -i "$2" -o "$work" -t hip
}

# build FOLDER PROGRAM CMAKE_OPTION
build() {
  [ -f "$work/$1/build.ninja" ] ||
    cmake -S "$work/hip" -B "$work/$1" -G Ninja -DCMAKE_CXX_COMPILER_LAUNCHER=ccache "$3"
  cmake --build "$work/$1" --target "$2" -j 1
}

compile() {
  require_rocm lib/libamdhip64.so
  build gpus "$1" "-DCMAKE_HIP_ARCHITECTURES=gfx90a;gfx1100"
  for gpu in gfx90a gfx1100; do
    grep -q -a "amdgcn-amd-amdhsa--$gpu" "$work/gpus/bin/$1"
  done
}

build_simulated() {
  require_rocm include/hip/hip_runtime.h
  build "lanes$2" "$1" "-DCROSSWARP_SIMULATE=$2"
}

# simulate PROGRAM LANES EXPECTED
simulate() {
  build_simulated "$1" "$2"
  "$work/lanes$2/bin/$1" | diff "$3" -
}

# Renaming alone gives a program that is right at 32 lanes and wrong at 64: the simulator tells them apart.
rename_only() {
  local program=${2##*/}
  migrate "$1" "$2"
  sed -E 's|cuda_runtime|hip/hip_runtime|; s/cuda([A-Z])/hip\1/g; s/__(ballot|any|all)_sync\(0xffffffff, /__\1(/' \
    "$2/main.cu" >"$work/hip/main.hip.cpp"
  simulate "$program" 32 "$2/expected.txt"
  build_simulated "$program" 64
  "$work/lanes64/bin/$program" >"$work/output" || true
  grep "^ballots" "$work/output"
  ! cmp "$2/expected.txt" "$work/output"
}

case $step in
  migrate) migrate "$@" ;;
  compile) compile "$@" ;;
  simulate) simulate "$@" ;;
  rename-only) rename_only "$@" ;;
  *) exit 2 ;;
esac
