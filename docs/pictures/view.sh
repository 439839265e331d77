#!/usr/bin/env bash
# The screenshot of the page that `rampkit view` writes.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
rampkit view skin anime-skin iridescent gold cel-3 pearl jade velvet -o "$scratch/view.html"
node ../../tests/browser/screenshot.js "$scratch/view.html" view.png
