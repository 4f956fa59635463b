#!/usr/bin/env bash
# Checks formatting and runs the linters. Needs a configured build/; ./dev lint sees to that.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

files() { git ls-files -z --cached --others --exclude-standard -- "$@"; }

echo "clang-format"
# The CUDA programs under tests/ and examples/ are input, and keep the styles that users write in.
files '*.cpp' '*.hpp' '*.h' ':!tests/cases' ':!tests/recorded' | xargs -0 clang-format-19 --dry-run --Werror

echo "shellcheck"
files dev .ci/run '*.sh' | xargs -0 shellcheck -x

echo "clang-tidy"
run-clang-tidy-19 -p build -quiet -j "$(nproc)" >build/clang-tidy.log 2>&1 || {
  grep -v -E '^\[|warnings? generated|^$' build/clang-tidy.log
  exit 1
}
