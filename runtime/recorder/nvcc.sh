#!/bin/sh
# Stands in for nvcc, and builds the recorder into the program. It needs this folder and CUDA 12.4 or newer.
#
#   sh recorder/nvcc.sh main.cu -o program && CROSSWARP_RECORD=program.cwrec ./program
#
# CROSSWARP_NVCC names the compiler, if it is not the nvcc on PATH.
set -eu

nvcc=${CROSSWARP_NVCC:-nvcc}
folder=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
# nvcc splits its options at commas and blanks, so the folder's name goes by the environment.
CPATH=$folder/include${CPATH:+:$CPATH}
export CPATH
set -- -Xcompiler -include,cw_launch_site.h "$@"

host_compiler=
previous=
for word in "$@"; do
  case $word in
  -c | --compile | -dc | --device-c | -dw | --device-w | -dlink | --device-link | -lib | --lib | -E | \
    --preprocess | -M | -MM | -cuda | --cuda | -ptx | --ptx | -cubin | --cubin | -fatbin | --fatbin | -V | --version)
    exec "$nvcc" "$@"
    ;;
  -ccbin=* | --compiler-bindir=*) host_compiler=${word#*=} ;;
  esac
  case $previous in -ccbin | --compiler-bindir) host_compiler=$word ;; esac
  previous=$word
done

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
printf '#include "%s"\n' recorder.cpp cuda.cpp >"$work/recorder_unit.cpp"
CPATH=$folder:$CPATH "$nvcc" ${host_compiler:+-ccbin "$host_compiler"} -std=c++17 -O1 -Xcompiler -fPIC \
  -c "$work/recorder_unit.cpp" -o "$work/recorder.o"
wraps=$(nm "$work/recorder.o" | sed -n 's/.* T __wrap_/,--wrap=/p' | tr -d '\n')
# After a `-x cu`, nvcc would take the object for a source.
"$nvcc" "$@" -Xlinker "$work/recorder.o$wraps" -lpthread
