# shellcheck shell=bash
# Sourced by ./dev. Installs the pinned tools into the user's cache folder, once, and puts them on PATH.

export LEEWAY_TOOLS=${LEEWAY_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/leeway}
export PATH=$LEEWAY_TOOLS/toolchain/bin:$PWD/web/node_modules/.bin:$PATH:$LEEWAY_TOOLS/bin:$LEEWAY_TOOLS/testers/bin
# Relative paths in the cache's keys let every clone on this machine share compiled objects.
export CCACHE_DIR=$LEEWAY_TOOLS/ccache CCACHE_BASEDIR=$PWD CCACHE_NOHASHDIR=1
export CCACHE_SLOPPINESS=pch_defines,time_macros CCACHE_PCH_EXTSUM=1
# A miss then costs no run of the preprocessor.
export CCACHE_DEPEND=1
export EM_COMPILER_WRAPPER=ccache

readonly MICROMAMBA_RELEASE=https://github.com/mamba-org/micromamba-releases/releases/download/2.9.0-0

announce() {
  printf '\n== %s\n' "$*" >&2
}

install_micromamba() {
  command -v micromamba >/dev/null && return
  announce "Installing micromamba"
  local download=$LEEWAY_TOOLS/bin/micromamba.download published_hash
  mkdir -p "$LEEWAY_TOOLS/bin"
  curl -fsSL -o "$download" "$MICROMAMBA_RELEASE/micromamba-linux-64"
  published_hash=$(curl -fsSL "$MICROMAMBA_RELEASE/micromamba-linux-64.sha256" | cut -d' ' -f1)
  echo "$published_hash  $download" | sha256sum --check --quiet
  chmod +x "$download"
  mv "$download" "$LEEWAY_TOOLS/bin/micromamba"
}

# A package's licence stays behind in the package cache, which may be emptied at any time.
keep_licences() {
  local package
  mkdir -p "$1/licences"
  sed -n 's/.*"extracted_package_dir": "\(.*\)".*/\1/p' "$1"/conda-meta/*.json | while read -r package; do
    [ ! -d "$package/info/licenses" ] || cp -r "$package/info/licenses" "$1/licences/${package##*/}"
  done
}

# Makes the prefix that tools/environments/NAME.yml describes, anew whenever that file changes.
install_environment() {
  local recipe=tools/environments/$1.yml prefix=$LEEWAY_TOOLS/$1
  cmp -s "$recipe" "$prefix/.recipe" && return
  install_micromamba
  announce "Installing $1 into $prefix"
  rm -rf "$prefix"
  micromamba create --yes --quiet --prefix "$prefix" --file "$recipe" >&2
  keep_licences "$prefix"
  cp "$recipe" "$prefix/.recipe"
}

configure_emscripten() {
  local toolchain=$LEEWAY_TOOLS/toolchain
  export EM_CONFIG=$toolchain/leeway.emscripten
  [ -f "$EM_CONFIG" ] && return
  cat >"$EM_CONFIG" <<CONFIG
LLVM_ROOT = '$toolchain/bin'
NODE_JS = '$toolchain/bin/node'
BINARYEN_ROOT = '$LEEWAY_TOOLS/libs'
CONFIG
}

install_npm_packages() {
  if ! cmp -s web/package-lock.json web/node_modules/.installed; then
    announce "Installing npm packages"
    (cd web && npm ci --no-audit --no-fund >&2)
    cp web/package-lock.json web/node_modules/.installed
  fi
  # The TypeScript tests live outside web/ but use its packages.
  ln -sfn ../web/node_modules tests/node_modules
}

# Leaves a browser's path in CHROMIUM, or leaves it empty for Playwright's own build.
# The headless shell comes first: the full browser builds its own interface for every test.
install_chromium() {
  CHROMIUM=${CHROMIUM:-$(command -v chromium-headless-shell || command -v chromium || command -v chromium-browser || true)}
  export CHROMIUM
  [ -z "$CHROMIUM" ] || return 0
  announce "Installing Chromium"
  if [ "$(id -u)" = 0 ] && grep -qs '^ID=debian' /etc/os-release; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium-headless-shell >/dev/null
    CHROMIUM=$(command -v chromium-headless-shell)
  else
    (cd web && playwright install chromium)
  fi
}

# Leaves a browser's path in FIREFOX. Being conda-forge's, it needs neither root nor a desktop.
install_firefox() {
  [ -z "${FIREFOX:-}" ] || return 0
  install_environment firefox
  local prefix=$LEEWAY_TOOLS/firefox
  export FIREFOX=$prefix/leeway-firefox
  [ -x "$FIREFOX" ] && return
  # It is Mozilla's own build, which would look for its libraries only among the system's.
  cat >"$FIREFOX" <<'LAUNCHER'
#!/bin/sh
prefix=$(dirname "$0")
LD_LIBRARY_PATH=$prefix/lib exec "$prefix/bin/FirefoxApp/firefox" "$@"
LAUNCHER
  chmod +x "$FIREFOX"
}

set_up_compilers() {
  install_environment toolchain
  install_environment libs
  configure_emscripten
  tools/fetch-sources.sh "$LEEWAY_TOOLS/src"
}
