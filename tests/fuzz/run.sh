#!/usr/bin/env bash
# Usage: tests/fuzz/run.sh SECONDS [TARGET...]
# Fuzzes each target under ASan and UBSan, for SECONDS of CPU time however busy the machine is.
# Needs Debian's clang and libclang-rt-dev. An input that fails is left in build-fuzz/found/;
# once it is fixed, keep it in inputs/TARGET/.
set -euo pipefail
cd "$(dirname "$0")/../.."
seconds=$1
shift
[ $# -gt 0 ] || { mapfile -t all < <(ls tests/fuzz/inputs) && set -- "${all[@]}"; }

cmake -S . -B build-fuzz -G Ninja -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_UNITY_BUILD=ON \
    -DCMAKE_UNITY_BUILD_BATCH_SIZE=32 -DCMAKE_CXX_FLAGS_RELEASE='-O1 -g1' -DRAMPKIT_TESTS=ON \
    -DRAMPKIT_SANITIZE=ON -DRAMPKIT_FUZZ=ON >/dev/null
cmake --build build-fuzz --target rampkit_fuzz

status=0
for target in "$@"; do
    log=build-fuzz/$target.log
    mkdir -p build-fuzz/found "build-fuzz/grown/$target"
    RAMPKIT_FUZZ=$target RAMPKIT_FUZZ_SECONDS=$seconds build-fuzz/bin/rampkit_fuzz -max_len=4096 \
        -timeout=10 -artifact_prefix="build-fuzz/found/$target-" \
        "build-fuzz/grown/$target" "tests/fuzz/inputs/$target" 2>"$log" || status=1
    echo "$target: $(grep -E '^(Done|SUMMARY)' "$log"), $(grep -oE 'cov: [0-9]+' "$log" | tail -1)"
done
exit $status
