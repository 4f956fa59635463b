#!/usr/bin/env bash
# Makes the Debian package, unpacks it outside the checkout, and uses it there.
# Usage: package.sh CHECKOUT BUILD_FOLDER VERSION
set -euo pipefail

checkout=$1 build=$2 version=$3
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
package=$work/package/crosswarp_${version}_amd64.deb
prefix="$work/some where/usr"

fail() {
  echo "$*" >&2
  exit 1
}

unpack() {
  cpack --config "$build/CPackConfig.cmake" -B "$work/package"
  dpkg-deb -x "$package" "${prefix%/usr}"
  mkdir links
  ln -s "$prefix/bin/crosswarp" links/
  PATH=$work/links:$PATH
}

check_dependencies() {
  local libraries library
  dpkg-deb -f "$package" Depends | sed 's/([^)]*)//g; s/,/ /g' | xargs dpkg -L >provided
  libraries=$(find "$prefix" -type f \( -executable -o -name '*.so.*' \) ! -name '*.sh' -exec readelf -d {} + |
    sed -n -E 's/.*NEEDED.*\[(.*)\]/\1/p' | sort -u)
  [[ $libraries == *libc.so* ]] || fail "no program was found in the package"
  for library in $libraries; do
    grep -q "/$library\$" provided || [ -e "$prefix/lib/$library" ] || fail "no dependency provides $library"
  done
}

check_independence() {
  ! grep -r -l -F -e "$checkout/" -e "$build/" "$prefix" || fail "those files name the checkout"
  ! find "$prefix" -type l -lname '*/*' | grep . || fail "those links lead elsewhere"
  [ "$(crosswarp --version)" = "crosswarp $version" ] || fail "the version is wrong"
}

# offers WORD TYPED...: whether Bash's completion has the word for the last of those typed.
offers() {
  COMP_WORDS=(crosswarp "${@:2}")
  COMP_CWORD=$(($# - 1))
  _crosswarp
  [[ " ${COMPREPLY[*]} " == *" $1 "* ]] || fail "after '${COMP_WORDS[*]}', Bash offers '${COMPREPLY[*]}' and not '$1'"
}

# Everything that --help shows is in the man page and in each shell's completion.
check_manual() {
  # shellcheck source=/dev/null
  . "$prefix/share/bash-completion/completions/crosswarp"
  local commands command options option section
  commands=$(crosswarp --help | sed -n -E '/^Subcommands/,$ s/^  ([a-z-]+) .*/\1/p')
  [[ $commands == *migrate* ]] || fail "--help shows no commands"
  for command in $commands; do
    offers "$command" ""
    section=$(sed 's/\\-/-/g' "$prefix/share/man/man1/crosswarp.1" | sed -n "/^.SS $command\$/,/^.S[SH]/p")
    options=$(crosswarp "$command" --help | sed -n -E 's/^  (-[^ {]+).*/\1/p' | tr , ' ')
    for option in $options; do
      offers "$option" "$command" -
      [[ $section == *"\\fB$option\\fR"* ]] || fail "the man page lacks $command $option"
      grep -q -E "'\*?${option}[=+]?\[" "$prefix/share/zsh/vendor-completions/_crosswarp" || fail "Zsh lacks $option"
      grep -q -E "from $command'.* -[sl] ${option#"${option%%[^-]*}"} " \
        "$prefix/share/fish/vendor_completions.d/crosswarp.fish" || fail "fish lacks $command $option"
    done
  done
  offers opencl migrate -t o
  offers c++20 migrate --std = c++2
}

port_and_run() {
  cp -r "$checkout/tests/cases/warp/ballot_compaction" .
  crosswarp migrate -i ballot_compaction -o out
  local target
  for target in hip opencl sycl rust; do [ -d "out/$target" ] || fail "there is no $target port"; done
  if ! grep -q -s intelocl "${OCL_ICD_VENDORS:-/etc/OpenCL/vendors}"/*.icd; then
    echo "no Intel CPU runtime; ./dev test installs it"
    [ -n "${CI:-}" ] || exit 77
  fi
  XDG_CACHE_HOME=$work/cache CCACHE_DIR=$(ccache -k cache_dir) crosswarp run ballot_compaction -t opencl |
    diff ballot_compaction/expected.txt -
}

unpack
check_dependencies
check_independence
check_manual
port_and_run
