#!/usr/bin/env bash
# Runs clang-tidy on one source file, unless it has already passed with the same contents, headers
# and settings. ./dev calls this once both builds are up to date.
set -euo pipefail

file=$1
build=build/native
arguments=()
if [[ $file == src/view/* || $file == src/worker/* ]]; then
  # The compile commands name em++, which adds these by itself.
  build=build/wasm
  sysroot=$(em-config CACHE)/sysroot
  arguments=(--target=wasm32-unknown-emscripten "--sysroot=$sysroot" -DEMSCRIPTEN
    "-isystem$sysroot/include/compat")
else
  arguments=("--gcc-toolchain=$LEEWAY_TOOLS/toolchain"
    "--sysroot=$LEEWAY_TOOLS/toolchain/$(uname -m)-conda-linux-gnu/sysroot")
fi

# The object file's recorded dependencies, without those of the pinned tools.
object=$(ninja -C "$build" -t targets all | grep -o "^[^:]*/${file#tests/}\.o")
key=$(
  cd "$build"
  ninja -t deps "$object" | sed -n 's/^    //p' | xargs realpath | grep -vF "$LEEWAY_TOOLS" |
    xargs cat ../../.clang-tidy ../../tools/tidy.sh ../../tools/environments/{libs,linters,toolchain}.yml |
    sha256sum
)
stamp=$LEEWAY_TOOLS/tidy/${key%% *}
[ ! -e "$stamp" ] || exit 0

echo "clang-tidy $file"
"$LEEWAY_TOOLS/linters/bin/clang-tidy" --quiet -p "$build" "${arguments[@]/#/--extra-arg=}" "$file"
mkdir -p "$(dirname "$stamp")"
touch "$stamp"
