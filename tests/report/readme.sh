#!/usr/bin/env bash
# Runs the README's `sh` blocks in order, on a copy of an example named my-project.
# Usage: readme.sh CROSSWARP WORK_FOLDER CHECKOUT
set -euo pipefail
# shellcheck source=tests/testing/toolchains.sh
. "$(dirname "$0")/../testing/toolchains.sh"

crosswarp=$1 work=$2 checkout=$3
require_rocm include/hip/hip_runtime.h
require_opencl

rm -rf "$work"
mkdir -p "$work"
cd "$work"
cp -r "$checkout/examples" .
cp -r examples/compaction my-project

# This test already runs in ./dev's environment, and ./dev's other commands would run it again.
# shellcheck disable=SC2016
sed -n '/^```sh$/,/^```$/{/^```/d; s|\./dev exec ||g; /^\.\/dev /d; p}' "$checkout/README.md" >commands.sh
grep -q '^crosswarp migrate' commands.sh

# The ports' runtime then comes from ccache, where other tests have put it.
export CMAKE_GENERATOR=Ninja CMAKE_CXX_COMPILER_LAUNCHER=ccache CCACHE_BASEDIR=$work
PATH=${crosswarp%/*}:$PATH bash -eux -o pipefail commands.sh
out/build/bin/my-project
