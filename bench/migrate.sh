#!/usr/bin/env bash
# Times crosswarp migrate beside hipify-perl, and how it grows with its input. It needs an idle machine.
#
# Usage: bench/migrate.sh [TREE]
#
# TREE is a folder with one program in each subfolder; by default, 200 copies of the acceptance cases.
# ROUNDS is how often the tree is timed; the median counts.
set -euo pipefail
export LC_ALL=C

bench=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
programs=("$bench"/../tests/cases/{core,warp,cpp}/*/)
rounds=${ROUNDS:-5}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export CROSSWARP_HEADER_CACHE=$work/headers CROSSWARP_RESULT_CACHE=$work/results

# timed COMMAND...: sets `seconds` and `megabytes`. Exit code 1 only says that a port needs a hand.
timed() {
  local start=$EPOCHREALTIME status=0
  command time -q -f %M -o "$work/memory" "$@" >"$work/log" 2>&1 || status=$?
  seconds=$(awk -v start="$start" -v end="$EPOCHREALTIME" 'BEGIN { print end - start }')
  megabytes=$(($(cat "$work/memory") * 1024 / 1000000))
  [ "$status" -le 1 ] || { cat "$work/log" >&2 && exit 1; }
}

port_again() { timed crosswarp migrate -i "$1" -o "$work/out" -t "$2" -j 2; }

port() {
  rm -rf "$work/out" "$work/results"
  port_again "$@"
}

sources() { find "$1" -type f -regextype egrep -regex '.*\.(cu|cuh|cpp|cc|c|h|hpp)' -print0; }

# hipify INPUT FILES_PER_PROCESS: it rewrites files in place, so it gets a copy.
hipify() {
  rm -rf "$work/copy"
  cp -r "$1" "$work/copy"
  sources "$work/copy" >"$work/sources"
  timed xargs -0 -a "$work/sources" -P 2 -n "$2" hipify-perl -quiet-warnings -inplace
}

median() { sort -g | awk '{ all[NR] = $1 } END { print all[int((NR + 1) / 2)] }'; }

median_of() {
  local round
  for ((round = 0; round < $1; ++round)); do
    "${@:2}"
    echo "$seconds"
  done | median
}

# row TITLE FIGURE BASELINE
row() { awk -v title="$1" -v a="$2" -v b="$3" 'BEGIN { printf "| %s | %.3g | %.3g | %.2f |\n", title, a, b, a / b }'; }

make_tree() {
  local number
  mkdir "$1"
  for ((number = 0; number < $2; ++number)); do cp -r "${programs[number % ${#programs[@]}]}" "$1/program_$number"; done
}

make_long_file() {
  local number
  for ((number = 0; number < $2; ++number)); do sed "s/NUMBER/$number/g" "$bench/section.cu.in"; done >"$1"
  echo 'int main() { return 0; }' >>"$1"
}

one_case() {
  local program
  for program in "${programs[@]}"; do
    echo "$(median_of 5 port "$program" hip) $(median_of 5 hipify "$program" 1000)"
  done >"$work/cases"
  row "One case to HIP, beside hipify-perl; s" "$(cut -d ' ' -f 1 "$work/cases" | median)" "$(cut -d ' ' -f 2 "$work/cases" | median)"
}

# note NAME COMMAND...: adds the command's time to those of that name.
note() {
  "${@:2}"
  echo "$seconds" >>"$work/times_$1"
}

noted() { median <"$work/times_$1"; }

# The commands take turns, since a machine's speed drifts.
whole_tree() {
  local tree=$1 round
  for ((round = 0; round < rounds; ++round)); do
    note hip port "$tree" hip
    note again port_again "$tree" hip
    note all port "$tree" all
    note each hipify "$tree" 1
    note halves hipify "$tree" $((($(sources "$tree" | tr -cd '\0' | wc -c) + 1) / 2))
  done
  row "The tree again, beside the first run; s" "$(noted again)" "$(noted hip)"
  row "The tree to HIP, beside hipify-perl, a process for each file; s" "$(noted hip)" "$(noted each)"
  row "The tree to HIP, beside hipify-perl, two processes in all; s" "$(noted hip)" "$(noted halves)"
  row "The tree to four targets, beside HIP; s" "$(noted all)" "$(noted hip)"
}

# growth TITLE SMALL LARGE TARGET
growth() {
  port "$2" "$4"
  local small=$seconds small_memory=$megabytes
  port "$3" "$4"
  row "$1, to $4; s" "$seconds" "$small"
  row "$1, to $4; MB" "$megabytes" "$small_memory"
}

make_tree "$work/few" "${#programs[@]}"
make_tree "$work/many" $((10 * ${#programs[@]}))
make_long_file "$work/short.cu" 100
make_long_file "$work/long.cu" 1000
[ $# -gt 0 ] || make_tree "$work/tree" 200

printf '| | Measured | Baseline | Ratio |\n|---|--:|--:|--:|\n'
port "${1:-$work/tree}" hip
cold=$seconds
port "$work/few" all
port "${1:-$work/tree}" all
port "${1:-$work/tree}" hip
row "The tree to HIP with an empty header cache, beside a warm one; s" "$cold" "$seconds"
one_case
whole_tree "${1:-$work/tree}"
for target in hip all; do
  growth "Ten times the files" "$work/few" "$work/many" "$target"
  growth "A file ten times as long" "$work/short.cu" "$work/long.cu" "$target"
done
port "${programs[0]}" all
row "One case to four targets, beside 300; MB" "$megabytes" 300
