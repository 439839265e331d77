#!/usr/bin/env bash
# The pictures of the page on physical tables.
set -euo pipefail
for name in dfg dfg-multiscatter dfg-schlick energy sheen skin-table beckmann thin-film; do
    rampkit preview "$name" --sheet --size 112 --light 0.5,0.6,0.62 --light 1,0.3,-0.3 \
        -o "table-$name.png"
done
rampkit preview dfg --model furnace --sweep roughness=0.25,0.5,0.75,1 --size 112 -o table-furnace.png
