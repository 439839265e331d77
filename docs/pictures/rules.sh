#!/usr/bin/env bash
# The fault that each rule of `rampkit check` finds.
set -euo pipefail
pictures=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# Bakes the preset on standard input as NAME.png, for Unity.
bake() {
    cat >"$1.yaml"
    rampkit bake "$1.yaml" --engine unity >/dev/null
}

# misimport RULE TEXTURE KEY VALUE [FLAG...] draws the texture with one import setting changed.
misimport() {
    sed -i.old "s/$3: .*/$3: $4/" "$2.png.meta"
    rampkit preview "$2.png" --as-imported --sheet --size 160 "${@:5}" -o "$pictures/rule-$1.png"
    mv "$2.png.meta.old" "$2.png.meta"
}

# compare RULE TEXTURE TEXTURE [FLAG...]
compare() {
    rampkit preview "$2.png" "$3.png" --size 112 "${@:4}" -o "$pictures/rule-$1.png"
}

bake skin <<<'{size: 64x4, gradient: ["#4a2238", "#c9705a", "#ffe9d2"]}'
misimport wrap skin wrapU 0
misimport color-space skin sRGBTexture 0

bake toon <<<'{model: three-toon, size: 3x1, gradient: ["#202020", white]}'
misimport filter toon filterMode 1

bake atlas <<'YAML'
size: 256x5
rows:
  - gradient: ["#402030", "#ffd0b0"]
  - gradient: ["#102060", "#80c0ff"]
  - gradient: ["#601010", "#ff7050"]
  - gradient: ["#104020", "#a0ff90"]
  - gradient: ["#303030", "#ffffff"]
YAML
misimport mipmaps atlas enableMipMap 1 --set row=2
misimport resize atlas nPOTScale 1 --set row=2

sed -e 's/256x5/256x4/' -e '$d' atlas.yaml | bake rows
misimport compression rows textureCompression 1 --set row=1

bake glass <<<'gradient: {stops: ["#4a2238", "#c9705a", "#ffe9d2"],
  alpha_stops: [{at: 0.6, alpha: 0}, {at: 0.7, alpha: 1}]}'
misimport alpha glass alphaIsTransparency 1

bake backwards <<<'gradient: ["#ffe9d2", "#c9705a", "#4a2238"]'
compare orientation skin backwards

bake painted <<<'grid: [["#303848", "#e8f0ff"], ["#303848", "#e8f0ff"], [red, yellow], [magenta, lime]]'
rampkit preview painted.png --sheet --size 112 -o "$pictures/rule-unreachable.png"

bake srgb <<<'gradient: [black, "#505050"]'
bake linear <<<'{encoding: linear, gradient: [black, "#505050"]}'
compare banding srgb linear

bake whole <<<'formula: u * u * u * rgb(1, 0.33, 0.08)'
bake clipped <<<'{clip: true, formula: "u * u * u * rgb(3, 1, 0.25)"}'
compare clipping whole clipped

bake dip <<<'gradient: ["#4a2238", "#c9705a", "#e0a080", "#96503c", "#ffe9d2"]'
compare monotonic skin dip

bake preset <<<'gradient: [{at: 0, color: "#5a4060", ease: step}, {at: 70deg, color: "#ffe9d2"}]'
bake texture <<<'gradient: [{at: 0, color: "#5a4060", ease: step}, {at: 90deg, color: "#ffe9d2"}]'
compare stale preset texture

bake golden <<<'gradient: [{at: 0, color: "#a06060", ease: step}, {at: 90deg, color: "#ffe9d2"}]'
compare golden golden texture
