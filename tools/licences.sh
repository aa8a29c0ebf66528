#!/usr/bin/env bash
# Prints the licence texts of all that the site and the command-line tool contain.
set -euo pipefail

section() {
  printf '\n\n======== %s ========\n\n' "$1"
  cat "${@:2}"
}

cat LICENSE THIRD-PARTY-NOTICES.md
for name in sdl2 imgui zlib zstd pugixml; do
  section "$name" "$LEEWAY_TOOLS/src/$name"/LICENSE*
done
for name in nlohmann_json unordered_dense cli11; do
  section "$name" "$LEEWAY_TOOLS/libs/licences/$name"-*/*
done
for name in preact @preact/signals idb-keyval @fontsource-variable/inter; do
  section "$name" "web/node_modules/$name"/LICEN[CS]E
done
emscripten=$(em-config EMSCRIPTEN_ROOT)
section emscripten "$emscripten/LICENSE"
section musl "$emscripten/system/lib/libc/musl/COPYRIGHT"
section libc++ "$emscripten/system/lib/libcxx/LICENSE.TXT"
