#!/usr/bin/env bash
# Writes ../gallery.md, and a picture of every built-in preset for it.
set -euo pipefail
rm -rf gallery
{
    cat <<'TEXT'
# Gallery

Every built-in preset: its texture, and a ball lit from 0°, 45°, 90° and 135° off the view. Bake one
with `rampkit bake NAME`, or copy its file as a start for your own.

`docs/pictures/gallery.sh` writes this page and its pictures.

| Preset | Look |
|---|---|
TEXT
    rampkit list presets | while read -r name description; do
        rampkit preview "$name" --sheet --size 80 -o "gallery/$name.png" >&2
        # Repacked, but with no palette, which would add bands that the ramp does not have.
        mogrify -strip -quality 95 "gallery/$name.png"
        echo "| [\`$name\`](../presets/$name.yaml)<br>$description | ![$name](pictures/gallery/$name.png) |"
    done
} >../gallery.md
