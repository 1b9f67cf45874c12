# Installs the library into a temporary folder, and goes to a copy of its samples there.
set -euo pipefail

tests=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
examples=$tests/../../resources/examples
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT

prefix=$folder/prefix
"$CMAKE" --install "$SILT_BUILD" --component library --prefix "$prefix" >/dev/null
PKG_CONFIG_PATH=$(find "$prefix" -name pkgconfig)
export PKG_CONFIG_PATH

cp -r "$prefix/share/silt/samples" "$folder"
cd "$folder/samples"
"$SILT_CLI" export love/level/scene.json -o thin-ice.siltpack

# expect PATTERN TEXT ends the test unless a line of the text matches.
expect() {
    grep -qE -- "$1" <<<"$2" || {
        printf 'No line matches "%s" in:\n%s\n' "$1" "$2"
        exit 1
    }
}
