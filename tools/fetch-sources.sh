#!/usr/bin/env bash
# Usage: fetch-sources.sh DEST
# Unpacks each library of sources.txt into DEST/<name>, checked by hash. On Debian it asks apt, with
# private state, so it needs no root and uses the machine's own mirror. Elsewhere it downloads the
# upstream release. SOURCES_FROM=apt|upstream overrides the choice.
set -euo pipefail

dest=$1
list=$(dirname "$0")/sources.txt
keyring=/usr/share/keyrings/debian-archive-keyring.gpg
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

debian_mirror() {
  [ -r "$keyring" ] && command -v apt-get >/dev/null || return 0
  # shellcheck disable=SC2016 # apt expands these, not the shell
  apt-get indextargets --no-release-info --format '$(RELEASE) $(REPO_URI)' 2>/dev/null |
    awk '!seen && $1 ~ /^(bookworm|trixie|forky|stable)(-updates)?$/ { print $2; seen = 1 }'
}

private_apt() {
  apt-get -qq -o Dir::Etc::SourceList="$scratch/sources.list" -o Dir::Etc::SourceParts=/dev/null \
    -o Dir::State::Lists="$scratch/lists" -o Dir::Cache="$scratch/cache" \
    -o APT::Sandbox::User="$(id -un)" "$@" </dev/null
}

download_with_apt() {
  local package=$1 folder=$2
  if [ ! -d "$scratch/lists" ]; then
    mkdir -p "$scratch/lists/partial" "$scratch/cache"
    echo "deb-src [signed-by=$keyring] $mirror trixie main" >"$scratch/sources.list"
    private_apt update --error-on=any
  fi
  (cd "$folder" && private_apt source --download-only --tar-only "$package" >/dev/null)
}

mirror=$(debian_mirror)
from=upstream
[ -z "$mirror" ] || from=apt
from=${SOURCES_FROM:-$from}

while read -r name package debian_hash url upstream_hash; do
  case $name in '#'* | '') continue ;; esac
  [ "$(cat "$dest/$name/.stamp" 2>/dev/null)" != "$upstream_hash" ] || continue

  mkdir "$scratch/$name"
  if [ "$from" = apt ]; then
    download_with_apt "$package" "$scratch/$name"
    expected=$debian_hash
  else
    curl -fsSL -o "$scratch/$name/source.orig.tar.gz" "$url"
    expected=$upstream_hash
  fi

  archives=("$scratch/$name"/*.orig.tar.[gx]z)
  actual=$(sha256sum "${archives[0]}" | cut -d' ' -f1)
  if [ "$actual" != "$expected" ]; then
    echo "$name: SHA-256 is $actual, expected $expected" >&2
    exit 1
  fi

  rm -rf "${dest:?}/$name"
  mkdir -p "$dest/$name"
  tar -xf "${archives[0]}" -C "$dest/$name" --strip-components=1
  echo "$upstream_hash" >"$dest/$name/.stamp"
done <"$list"
