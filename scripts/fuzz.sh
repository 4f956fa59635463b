#!/usr/bin/env bash
# fuzz.sh [SECONDS [NAME...]]: runs the fuzzers, which ./dev fuzz builds. What they learn stays in build/fuzz.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

seconds=${1:-60}
names=("${@:2}")
[ ${#names[@]} -gt 0 ] || mapfile -t names < <(ls tests/fuzz/inputs)

# The strings in the parsers' sources are the words that they know.
mkdir -p build/fuzz
grep -rohE --include='*.cpp' '"[^"\\ [:cntrl:]]{2,30}"' src/project/import src/ptx | grep -v '\.hpp"' |
  LC_ALL=C sort -u >build/fuzz/words

status=0
for name in "${names[@]}"; do
  mkdir -p "build/fuzz/$name"
  log=build/fuzz/$name.log
  if "build/tests/fuzz/${name}_fuzzer" -max_total_time="$seconds" -timeout=20 -dict=build/fuzz/words \
    -artifact_prefix="build/fuzz/$name-" "build/fuzz/$name" "tests/fuzz/inputs/$name" >"$log" 2>&1; then
    echo "$name: $(tail -n 1 "$log")"
  else
    tail -n 60 "$log"
    echo "$name: failed; mend the fault, and keep its input in tests/fuzz/inputs/$name"
    status=1
  fi
done
exit $status
