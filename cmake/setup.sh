# shellcheck shell=bash
# What ./run, tests/run and .ci/run share. Stdin and stdout are left to the caller.

root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")

# packages JOB...: lists what those jobs need.
packages() {
  local job names
  while read -r job names; do
    if [[ " $* " == *" $job "* ]]; then printf '%s ' "$names"; fi
  done <"$root/cmake/packages.txt"
}

# install_packages JOB...: on Debian and Ubuntu, installs those that are missing.
install_packages() {
  command -v dpkg-query >/dev/null && command -v apt-get >/dev/null || return 0
  local wanted states package missing=() as_root=()
  read -ra wanted <<<"$(packages "$@")"
  states=$(dpkg-query --show --showformat ' ${Package}=${db:Status-Status} ' "${wanted[@]}" \
    2>/dev/null) || true
  for package in "${wanted[@]}"; do
    [[ $states == *" $package=installed "* ]] || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  echo "Installing ${missing[*]}"
  ((EUID == 0)) || as_root=(sudo)
  local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120)
  # One unreachable source fails the update, yet the others may have all that is needed.
  "${apt[@]}" update || true
  "${apt[@]}" install --yes --no-install-recommends "${missing[@]}" || {
    echo "Could not install them. As root, run: apt-get install ${missing[*]}"
    return 1
  }
} >&2 </dev/null

# configure [VARIABLE=VALUE]...: makes build/ an optimised build with those settings, unless it is.
configure() {
  local build=$root/build setting options=() current=true
  [[ -e $build/build.ninja || -e $build/Makefile ]] || current=false
  for setting in CMAKE_BUILD_TYPE=Release "$@"; do
    options+=("-D$setting")
    grep -qsx "${setting%%=*}:[A-Z]*=${setting#*=}" "$build/CMakeCache.txt" || current=false
  done
  if $current; then return 0; fi
  if [[ ! -e $build/CMakeCache.txt ]] && command -v ninja >/dev/null; then options+=(-G Ninja); fi
  cmake -S "$root" -B "$build" --log-level=WARNING "${options[@]}" || {
    echo "Leapslide needs these packages, as Debian names them: $(packages build)"
    echo "Its tests also need: $(packages tests)"
    return 1
  }
}

# build TARGET [VARIABLE=VALUE]...: brings TARGET up to date, silently if it is.
build() {
  mkdir -p "$root/build"
  {
    flock 9 # both ends of a pipe may be ./run
    configure "${@:2}"
    cmake --build "$root/build" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" --target "$1" |
      sed -uE '/Re-checking globbed|no work to do|Built target|Consolidate compiler/d'
  } 9>"$root/build/.lock"
} >&2 </dev/null
