#!/usr/bin/env bash
# Checks formatting and runs the linters. Needs a configured build/; ./dev lint sees to that.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

files() { git ls-files -z --cached --others --exclude-standard -- "$@"; }

echo "clang-format"
# The CUDA programs under tests/ and examples/ are input, and keep the styles that users write in.
files '*.cpp' '*.hpp' '*.h' ':!tests/cases' ':!tests/recorded' | xargs -0 clang-format-19 --dry-run --Werror

echo "shellcheck"
# toolchains.sh is checked as a part of ./dev, which sources it.
files dev .ci/run '*.sh' ':!scripts/toolchains.sh' | xargs -0 shellcheck --external-sources --check-sourced

echo "clang-tidy"
run-clang-tidy-19 -p build -quiet -j "$(nproc)" >build/clang-tidy.log 2>&1 || {
  grep -v -E '^\[|warnings? generated|^$' build/clang-tidy.log
  exit 1
}

echo "clang-tidy, for the runtime of HIP ports"
# The headers find each other only as a port lays them out.
rm -rf build/lint
mkdir -p build/lint/runtime
cp -r runtime/hip build/lint/runtime/
cp -r runtime/portable build/lint/runtime/hip/
# cuBLAS's legacy interface cannot share a unit with the current one.
files 'runtime/hip/*.h' | tr '\0' '\n' | grep -E '^runtime/hip/((cub|cxx|cooperative_groups)/)?[a-z0-9_]+\.h$' |
  grep -v blas_legacy | sed 's/.*/#include "&"/' >build/runtime.hip
clang-tidy-19 --quiet --config-file=runtime/hip/.clang-tidy build/runtime.hip -- -xhip -std=c++17 --cuda-host-only \
  -nogpulib -w --rocm-path="$ROCM_PATH" -isystem "$ROCM_PATH/include" -I"$PWD/build/lint"

# The build has covered runtime/host and OpenCL's back end, as parts of crosswarp-devices.
echo "clang-tidy, for the runtime of OpenCL and SYCL ports"
# tidy_together UNIT PATTERN... -- FLAG...: lints the files as one unit, by the rules for ports' headers.
tidy_together() {
  local unit=build/lint/$1 patterns=()
  shift
  while [ "$1" != -- ]; do
    patterns+=(":(glob)$1")
    shift
  done
  files "${patterns[@]}" | tr '\0' '\n' | sed 's/.*/#include "&"/' >"$unit"
  clang-tidy-19 --quiet --config-file=runtime/portable/.clang-tidy "$unit" "$@" -w -I"$PWD" -I"$PWD/runtime"
}
tidy_together kernel.cl 'runtime/opencl/kernel/*.h' -- -cl-std=CL3.0 --target=spir64
tidy_together opencl.cpp 'runtime/opencl/*.h' 'runtime/host/*.h' -- -std=c++17
# Only DPC++'s device pass can parse device_primitives.h.
if dpcpp=$(command -v icpx); then
  tidy_together sycl.cpp 'runtime/sycl/[!d]*.h' runtime/sycl/backend.cpp -- -std=c++17 -DSYCL_LANGUAGE_VERSION=202012 \
    "-D__builtin_sycl_unique_stable_name(type)=\"\"" -isystem "${dpcpp%/*}/../include"
fi

echo "rustfmt"
files '*.rs' ':!runtime/rust/package' | xargs -0 rustfmt --edition 2021 --check

echo "clippy"
# In a copy, which has the C++ that a port has, and takes the lock file.
mkdir build/lint/rust
cp -a runtime/rust/. runtime/host runtime/portable build/lint/rust/
clippy() { CARGO_TARGET_DIR=$PWD/build/clippy cargo clippy -q --manifest-path "build/lint/rust/$1" "${@:2}" -- -D warnings; }
clippy Cargo.toml --features cpu,cxx
clippy Cargo.toml --features cuda
for crate in build cxx macros; do clippy "$crate/Cargo.toml"; done
