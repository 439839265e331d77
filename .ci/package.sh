#!/usr/bin/env bash
# Installs build/ in each way that the manual gives, and uses it from outside the checkout.
set -euo pipefail
cd "$(dirname "$0")/.."
build=$PWD/build
scratch=$(mktemp -d)
installed=
clean_up() {
    [ -z "$installed" ] || dpkg --purge rampkit >/dev/null
    rm -rf "$scratch"
}
trap clean_up EXIT
cd "$scratch"

# use PROGRAM EXTENSION: bakes, previews and checks, in a new folder.
use() (
    cd "$(mktemp -d -p "$scratch")"
    "$1" bake sketch --engine unity
    "$1" bake ember -o "ember.$2"
    "$1" preview "ember.$2" -o ball.png
    "$1" check sketch.png "ember.$2"
)

echo "-- cmake --install, then moved"
cmake --install "$build" --prefix "$scratch/prefix" >/dev/null
mv prefix "moved here"
use "$scratch/moved here/bin/rampkit" exr

echo "-- without the OpenImageIO module"
rm -r "moved here/lib"
use "$scratch/moved here/bin/rampkit" ktx2
status=0
"moved here/bin/rampkit" bake ember 2>refusal || status=$?
[ "$status" -eq 2 ]
grep "needs rampkit's OpenImageIO module" refusal

cpack --config "$build/CPackConfig.cmake" -B . >/dev/null

echo "-- the .tar.gz"
mkdir tgz
tar -xzf rampkit-*.tar.gz -C tgz --strip-components=1
use "$scratch/tgz/bin/rampkit" exr

dpkg-deb --field rampkit_*.deb Depends | grep libopenimageio
if [ "$(id -u)" -eq 0 ] && ! dpkg --status rampkit >/dev/null 2>&1 && [ ! -e /usr/bin/rampkit ]; then
    echo "-- the .deb, installed and removed"
    installed=yes
    dpkg --install rampkit_*.deb >/dev/null
    use /usr/bin/rampkit exr
    dpkg --purge rampkit >/dev/null
    installed=
    [ ! -e /usr/bin/rampkit ]
    [ ! -e /usr/lib/rampkit ]
else
    echo "-- the .deb, only unpacked: installing it needs root, and no rampkit in its place"
    apt-get install --simulate --allow-downgrades ./rampkit_*.deb >/dev/null
    dpkg-deb --extract rampkit_*.deb deb
    use "$scratch/deb/usr/bin/rampkit" exr
fi
