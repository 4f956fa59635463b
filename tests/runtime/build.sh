#!/usr/bin/env bash
# Ports programs/ and builds the port, unless an earlier test has. Tests that run side by side take turns.
# Usage: build.sh CROSSWARP TARGET FOLDER
set -euo pipefail
crosswarp=$1 target=$2 folder=$3
here=$(dirname "$0")

mkdir -p "$folder"
exec 9>"$folder/lock"
flock 9
if [[ ! -e $folder/built || -n $(find "$crosswarp" "$here/programs" "$here/../../runtime" -newer "$folder/built") ]]; then
  "$crosswarp" migrate -t "$target" -i "$here/programs" -o "$folder/port" --force
  cmake -S "$folder/port/$target" -B "$folder/build" -G Ninja
  cmake --build "$folder/build"
  touch "$folder/built"
fi
