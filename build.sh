#!/usr/bin/env bash
# Builds rampkit, after installing whatever is missing.
#
#   ./build.sh           build build/bin/rampkit
#   ./build.sh demo      also bake the built-in presets and render their contact sheet
#   ./build.sh test      also run the tests; further arguments go to ctest
#   ./build.sh bench     also time rampkit beside its peers; further arguments pick jobs
#   ./build.sh survey    also time every source, format and command, small and large
#   ./build.sh pictures  also draw the manual's pictures again
set -euo pipefail
cd "$(dirname "$0")"
# shellcheck source=.ci/packages.sh
source .ci/packages.sh

jobs=$(getconf _NPROCESSORS_ONLN)

build() {
    if [ ! -f build/CMakeCache.txt ]; then
        cmake -S . -B build -G Ninja -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=32 \
            -DRAMPKIT_TESTS=OFF
    fi
    if [ "$1" = all ]; then
        cmake -S . -B build -DRAMPKIT_TESTS=ON >/dev/null
    fi
    cmake --build build --parallel "$jobs" --target "$1"
}

goal=${1:-build}
[ $# -eq 0 ] || shift
case $goal in
build)
    install_packages build
    build rampkit
    ;;
demo)
    install_packages build
    build rampkit
    build/bin/rampkit bake presets -o build/demo/
    build/bin/rampkit preview presets --sheet --size 96 -o build/demo/contact-sheet.png
    ;;
test)
    install_packages build test
    install_node_packages
    build all
    ctest --test-dir build --parallel "$jobs" --output-on-failure --no-tests=error "$@"
    ;;
bench)
    install_packages build test bench
    install_node_packages
    build rampkit
    python3 tests/bench/run.py build/bin/rampkit "$@"
    ;;
survey)
    install_packages build bench
    build rampkit
    python3 tests/bench/survey.py build/bin/rampkit "$@"
    ;;
pictures)
    install_packages build test
    install_node_packages
    build rampkit
    for script in docs/pictures/*.sh; do
        (PATH=$PWD/build/bin:$PATH && cd docs/pictures && bash "$(basename "$script")")
    done
    ;;
*)
    echo "usage: ./build.sh [demo|test|bench|survey|pictures]" >&2
    exit 2
    ;;
esac
