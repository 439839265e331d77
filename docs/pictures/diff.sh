#!/usr/bin/env bash
# The picture on the diff page: a shadow edge that moves, and a shadow that gets cooler.
set -euo pipefail
picture=$PWD/diff.png
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
cd "$scratch"
cel() {
    echo "gradient: [{at: 0, color: '$1', ease: step}, {at: $2, color: '#ffe6d5', blur: 0.02}]"
}
cel '#c4807a' 90deg >before.yaml
cel '#b8808c' 96deg >after.yaml
rampkit diff before.yaml after.yaml -o "$picture" || [ $? = 1 ]
