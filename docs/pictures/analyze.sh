#!/usr/bin/env bash
# The sheet on the analyze page.
set -euo pipefail
rampkit analyze fake-brdf-corners -o analyze.png
