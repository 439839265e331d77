#!/usr/bin/env bash
# The picture at the top of the README, as `./build.sh demo` draws it.
set -euo pipefail
rampkit preview ../../presets/*.yaml --sheet --size 96 -o contact-sheet.png
