#!/usr/bin/env bash
# Packs build/, unpacks each package outside the checkout, and uses it there.
set -euo pipefail
cd "$(dirname "$0")/.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

cpack --config build/CPackConfig.cmake -B "$scratch" >/dev/null
cd "$scratch"
dpkg-deb --field rampkit_*.deb Depends | grep libopenimageio
apt-get install --simulate ./rampkit_*.deb >/dev/null
dpkg-deb --extract rampkit_*.deb deb
mkdir tgz
tar -xzf rampkit-*.tar.gz -C tgz --strip-components=1

for prefix in deb/usr tgz; do
    rampkit=$scratch/$prefix/bin/rampkit
    "$rampkit" bake sketch --engine unity -o "$prefix/out/sketch.png"
    "$rampkit" bake ember -o "$prefix/out/ember.exr"
    "$rampkit" preview "$prefix/out/ember.exr" -o "$prefix/out/ball.png"
    "$rampkit" check "$prefix/out/sketch.png" "$prefix/out/ember.exr"
done
