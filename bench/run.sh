#!/usr/bin/env bash
# Times a port of bench/cuda beside a baseline, in turns, and prints the ratios. Any wrong result stops it.
#
# Usage: bench/run.sh opencl [PORT]   beside nvcc -O3; needs nvcc and an NVIDIA GPU
#        bench/run.sh rust [PORT]     likewise; needs cargo too, unless PORT has been built with --release
#        bench/run.sh sycl [PORT]     beside bench/sycl, on the CPU; needs icpx
#
# PORT is the folder of a port made earlier, for a machine without crosswarp. ROUNDS is the number of turns.
set -euo pipefail

bench=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
target=${1:-}
port=${2:-}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

quietly() {
  "$@" >"$work/log" 2>&1 || {
    cat "$work/log" >&2
    exit 1
  }
}

build_port() {
  if [ -z "$port" ]; then
    quietly crosswarp migrate -i "$bench/cuda" -o "$work/out" -t "$target"
    port=$work/out/$target
  fi
  if [ "$target" = rust ]; then
    program=$port/target/release/bench
    [ -x "$program" ] || quietly cargo build --release --manifest-path "$port/Cargo.toml" --target-dir "$port/target"
  else
    program=$work/port/bin/bench
    quietly cmake -S "$port" -B "$work/port"
    quietly cmake --build "$work/port" -j "$(nproc)"
  fi
}

# compare BASELINE_TITLE ROUNDS ARGUMENT...: each figure is the best of its rounds.
compare() {
  local title=$1 rounds=${ROUNDS:-$2} round
  shift 2
  for ((round = 0; round < rounds; ++round)); do
    "$work/baseline/bench" "$@" | sed 's/^/baseline /'
    "$program" "$@" | sed 's/^/port /'
  done >"$work/times"
  awk -v title="$title" -v target="$target" '
    !seen[$2]++ { names[++count] = $2 }
    !(($1, $2) in best) || $3 < best[$1, $2] { best[$1, $2] = $3 }
    END {
      printf "| | %s, µs | %s port, µs | Ratio |\n|---|--:|--:|--:|\n", title, target
      for (i = 1; i <= count; ++i) {
        baseline = best["baseline", names[i]]
        port = best["port", names[i]]
        logs += log(port / baseline)
        printf "| %s | %.1f | %.1f | %.3f |\n", names[i], baseline, port, port / baseline
      }
      printf "| geometric mean | | | %.3f |\n\n", exp(logs / count)
    }' "$work/times"
}

case $target in
  opencl | rust)
    cp -r "$bench/cuda" "$work/baseline"
    quietly make -C "$work/baseline" -j "$(nproc)"
    build_port
    compare nvcc 3 saxpy reduction sgemm stencil histogram scan softmax nbody
    compare nvcc 3 launches copies
    ;;
  sycl)
    mkdir "$work/baseline"
    quietly icpx -fsycl -O3 "$bench/sycl/main.cpp" -o "$work/baseline/bench" \
      -Wl,-rpath,"$(dirname "$(icpx -print-file-name=libsycl.so)")"
    build_port
    export ONEAPI_DEVICE_SELECTOR=opencl:cpu
    compare "by hand" 15 --cpu saxpy sgemm stencil
    ;;
  *)
    sed -n 's/^# \?//p' "$0" | head -n 7 >&2
    exit 2
    ;;
esac
