# shellcheck shell=bash
# Shared by the scripts in this folder, which source it.

set -euo pipefail
root="$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)"

product_packages=(
    cmake g++ ninja-build pkg-config
    qt6-base-dev qt6-l10n-tools qt6-qpa-plugins qt6-svg-dev qt6-tools-dev qt6-tools-dev-tools qt6-translations-l10n
    libboost1.81-dev libcgif-dev libdivide-dev libgl-dev libgraphviz-dev libmimalloc-dev libpcre2-dev libyaml-cpp-dev
    zlib1g-dev
    fonts-inter fonts-jetbrains-mono fonts-noto-cjk
)

# Installs those of the given Debian packages that are missing. Other systems must bring their own.
install_missing() {
    command -v apt-get >/dev/null || return 0
    local package installed missing=() as_root=()
    installed="$(dpkg-query --show --showformat='${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)"
    for package in "$@"; do
        grep -qxF "installed $package" <<<"$installed" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    ((EUID == 0)) || as_root=(sudo)
    echo "Installing ${missing[*]}"
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# build PRESET FOLDER [TARGET...]
build() {
    local preset="$1" folder="$root/$2"
    shift 2
    install_missing "${product_packages[@]}"
    [[ -f "$folder/build.ninja" ]] || cmake -S "$root" --preset "$preset"
    cmake --build "$folder" --parallel "$(nproc)" --target "${@:-all}"
}

# run_tests FOLDER [CTEST-OPTION...]
run_tests() {
    ctest --test-dir "$root/$1" --output-on-failure --no-tests=error --parallel "$(nproc)" "${@:2}"
}
