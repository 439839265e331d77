#!/usr/bin/env bash
# The tutorial's pictures come from its own commands.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
cp ../../samples/*.yaml "$scratch"
awk '/^```/ { inside = ($0 == "```sh"); next } inside' ../../samples/README.md |
    (cd "$scratch" && bash -e)
for name in three-models scale fake-brdf phong glow lights; do
    cp "$scratch/out/$name.png" "tutorial-$name.png"
done
