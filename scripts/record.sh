#!/usr/bin/env bash
# Records expected.txt for CUDA test programs. Needs nvcc and an NVIDIA GPU.
# Usage: scripts/record.sh FOLDER...
set -euo pipefail
shopt -s nullglob

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
for folder in "$@"; do
  sources=("$folder"/*.cu "$folder"/*.cpp "$folder"/*.c)
  nvcc -std=c++17 -arch=sm_90 -rdc=true --extended-lambda -w "${sources[@]}" -lcuda -o "$work/program"
  "$work/program" >"$work/output"
  cp "$work/output" "$folder/expected.txt"
done
