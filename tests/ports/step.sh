#!/usr/bin/env bash
# One step of the end-to-end tests. Usage: step.sh STEP WORK_FOLDER ARGUMENT...
# A FOLDER is a CUDA program's own, which gives the program its name and holds its expected.txt.
set -euo pipefail

step=$1 work=$2
shift 2
export CCACHE_BASEDIR=$work # a target's ports all have the same runtime

skip() {
  echo "$1"
  exit 77
}

# shellcheck source=tests/testing/toolchains.sh
. "$(dirname "$0")/../testing/toolchains.sh"

# choose TREE FOLDER...: copies the tree into the work folder, and removes those folders of the copy.
choose() {
  rm -rf "$work"
  mkdir -p "$work"
  cp -r "$1" "$work/"
  rm -rf "${@:2}"
}

# migrate CROSSWARP INPUT TARGET REFUSED_FOLDER...: the errors must be in those folders, and no others.
migrate() {
  local crosswarp=$1 input=$2 target=$3 code=0
  shift 3
  rm -rf "$work"
  mkdir -p "$work"
  "$crosswarp" migrate -i "$input" -o "$work" -t "$target" 2>"$work/diagnostics" || code=$?
  if [ "$code" -ne $(($# > 0)) ] || ! diff <(printf '%s\n' "$@" | sed '/^$/d' | sort) <(folders_with_errors); then
    cat "$work/diagnostics"
    return 1
  fi
}

folders_with_errors() { sed -n -E 's|/[^/]*: error\[CW.*||p' "$work/diagnostics" | sort -u; }

# configure TARGET BUILD_NAME CMAKE_OPTION
configure() {
  [ -f "$work/$2/build.ninja" ] || cmake -S "$work/$1" -B "$work/$2" -G Ninja -DCMAKE_CXX_COMPILER_LAUNCHER=ccache "$3"
}

# build BUILD_NAME FOLDER
build() { cmake --build "$work/$1" --target "${2##*/}" -j 1; }

# compare FOLDER: with standard input. A CPU need not match the lines that the folder's gpu_only.txt names.
compare() {
  local excused=$1/gpu_only.txt
  [ -n "${ON_CPU:-}" ] && [ -f "$excused" ] || excused=/dev/null
  local script
  script=$(sed 's|.*|/^&/d|' "$excused")
  sed "$script" | diff <(sed "$script" "$1/expected.txt") -
}

# check BUILD_NAME FOLDER
check() {
  build "$1" "$2"
  "$work/$1/bin/${2##*/}" | compare "$2"
}

# compile FOLDER
compile() {
  require_rocm lib/libamdhip64.so
  configure hip gpus "-DCMAKE_HIP_ARCHITECTURES=gfx90a;gfx1100"
  build gpus "$1"
  for gpu in gfx90a gfx1100; do
    grep -q -a "amdgcn-amd-amdhsa--$gpu" "$work/gpus/bin/${1##*/}"
  done
}

# simulate FOLDER LANES
simulate() {
  require_rocm include/hip/hip_runtime.h
  configure hip "lanes$2" "-DCROSSWARP_SIMULATE=$2"
  check "lanes$2" "$1"
}

# opencl FOLDER SUB_GROUP_SIZE
opencl() {
  require_opencl
  configure opencl Release -DCMAKE_BUILD_TYPE=Release
  ON_CPU=1 CROSSWARP_DEVICE=cpu CROSSWARP_SUB_GROUP_SIZE=$2 check Release "$1"
}

# opencl_gpu CROSSWARP FOLDER...
opencl_gpu() {
  [[ $("$1" doctor) =~ ok\ +OpenCL\ GPU ]] || skip "there is no OpenCL GPU here"
  shift
  configure opencl Release -DCMAKE_BUILD_TYPE=Release
  for folder in "$@"; do CROSSWARP_DEVICE=gpu check Release "$folder"; done
}

# sycl FOLDER BUILD_TYPE
sycl() {
  require_sycl
  configure sycl "$2" "-DCMAKE_BUILD_TYPE=$2"
  ON_CPU=1 ONEAPI_DEVICE_SELECTOR=opencl:cpu check "$2" "$1"
}

# build_rust FEATURE FOLDER: a warning fails it. Unoptimised host code builds faster, and PTX is optimised anyway.
build_rust() {
  require_rust
  # One folder serves all trees, which share the crates that they depend on.
  export CARGO_TARGET_DIR=${work%/*}/cargo-$1 CARGO_PROFILE_DEV_DEBUG=false CARGO_INCREMENTAL=0 CXX="ccache c++"
  local messages code=0
  messages=$(cargo build -q -j 1 --manifest-path "$work/rust/Cargo.toml" -p "${2##*/}" --no-default-features \
    --features "$1" 2>&1) || code=$?
  echo "$messages"
  [ "$code" -eq 0 ] && [[ $messages != *warning* ]]
}

# rust FOLDER
rust() {
  build_rust cpu "$1"
  "$CARGO_TARGET_DIR/debug/${1##*/}" | ON_CPU=1 compare "$1"
}

# rust_ptx FOLDER
rust_ptx() {
  command -v ptxas >/dev/null || lack "no ptxas on PATH"
  build_rust cuda "$1"
  local ptx
  ptx=$(find "$CARGO_TARGET_DIR/debug/build" -name "${1##*/}.ptx" -printf '%T@ %p\n' | sort -n | tail -n 1)
  grep -q '\.entry' "${ptx#* }"
  ptxas -arch=sm_90 -o /dev/null "${ptx#* }"
}

# rust_gpu FOLDER...
rust_gpu() {
  [ -e /dev/nvidiactl ] || skip "there is no NVIDIA GPU here"
  for folder in "$@"; do
    build_rust cuda "$folder"
    "$CARGO_TARGET_DIR/debug/${folder##*/}" | diff "$folder/expected.txt" -
  done
}

# rust_alone CROSSWARP FOLDER...: ported by itself, each is a package with no C++, as rustfmt would format it.
rust_alone() {
  require_rust
  for folder in "${@:2}"; do
    migrate "$1" "$folder" rust
    if find "$work/rust" -name '*.cpp' -o -name '*.h' -o -name '*.c' | grep .; then return 1; fi
    rustfmt --edition 2021 --check "$work/rust/main.rs"
  done
}

# refuse TARGET FOLDER...: a marker must stop each of these builds.
refuse() {
  local builder=(build Release)
  case $1 in
    sycl) require_sycl ;;
    rust) require_rust && builder=(build_rust cpu) ;;
  esac
  [ "$1" = rust ] || configure "$1" Release -DCMAKE_BUILD_TYPE=Release
  shift
  for folder in "$@"; do
    if "${builder[@]}" "$folder" >"$work/log" 2>&1 || ! grep -m 1 'error.*CW[0-9]' "$work/log"; then
      cat "$work/log"
      echo "nothing in the port of $folder says that it needs a hand"
      return 1
    fi
  done
}

# rename_only CROSSWARP FOLDER
# Renaming alone gives a program that is right at 32 lanes and wrong at 64: the simulator tells them apart.
rename_only() {
  migrate "$1" "$2" hip
  sed -E 's|cuda_runtime|hip/hip_runtime|; s/cuda([A-Z])/hip\1/g; s/__(ballot|any|all)_sync\(0xffffffff, /__\1(/' \
    "$2/main.cu" >"$work/hip/main.hip.cpp"
  simulate "$2" 32
  configure hip lanes64 -DCROSSWARP_SIMULATE=64
  build lanes64 "$2"
  "$work/lanes64/bin/${2##*/}" >"$work/output" || true
  grep "^ballots" "$work/output"
  ! cmp "$2/expected.txt" "$work/output"
}

# benchmarks CROSSWARP FOLDER: they check their own results.
benchmarks() {
  require_opencl
  migrate "$1" "$2" opencl
  configure opencl Release -DCMAKE_BUILD_TYPE=Release
  build Release bench
  ON_CPU=1 CROSSWARP_DEVICE=cpu "$work/Release/bin/bench" --cpu saxpy reduction sgemm stencil histogram scan softmax nbody \
    launches copies
}

case $step in
  choose | migrate | compile | simulate | opencl | opencl-gpu | sycl | rust | rust-ptx | rust-gpu | rust-alone | refuse | \
    rename-only | benchmarks) "${step//-/_}" "$@" ;;
  *) exit 2 ;;
esac
