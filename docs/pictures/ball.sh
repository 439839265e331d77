#!/usr/bin/env bash
# The stand-in for a painted ball, and the ramp that the tutorial recovers from it.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
rampkit preview "linear-gradient(#8a5548, #6b3f45 25%, #4a2f42 44%, #a8503c 58%, #dc8a5a 82%, #fbd9a8)" \
    --light=-0.75,0.6,0.28 --size 170 -o "$work/ball.png"
convert -size 280x220 'xc:#cfcac2' -fill '#8f8890' -draw 'ellipse 165,186 85,15 0,360' -blur 0x5 \
    \( "$work/ball.png" -seed 1 -channel RGB  -attenuate 0.15 +noise Gaussian +channel \) \
    -geometry +38+20 -composite -depth 8 -strip ../../samples/ball.png
rampkit import --sphere ../../samples/ball.png -o "$work/terracotta.yaml"
rampkit preview "$work/terracotta.yaml" --sheet -o ball-lights.png
