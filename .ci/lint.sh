#!/usr/bin/env bash
# Formatters and linters over all code. Needs a configured build/ with tests.
set -euo pipefail
cd "$(dirname "$0")/.."

tracked() { git ls-files -z --cached --others --exclude-standard -- "$@"; }

tracked '*.cpp' '*.hpp' | xargs -0 clang-format --dry-run --Werror
tracked '*.sh' .ci/run | xargs -0 shellcheck --external-sources
tracked '*.py' | xargs -0 flake8
mypy --strict --cache-dir=build/mypy tests/bench
npm run --silent --prefix tests lint
python3 .ci/layers.py
mypy --strict --cache-dir=build/mypy .ci/layers.py

# No other build sees the Windows half of this file.
x86_64-w64-mingw32-g++-posix -std=c++20 -fsyntax-only -Wall -Wextra -Wshadow -Werror \
    -Wno-missing-field-initializers -Isrc src/base/platform.cpp

# Unity files, so that the standard headers are read once per folder and not once per file.
{
    sed -n 's/^ *"file": "\(.*\)",\{0,1\}$/\1/p' build/compile_commands.json |
        grep -vE 'rampkit_(stb|embedded|avx2|avx512)\.dir'
    echo tests/fuzz/main.cpp
} | xargs -d '\n' -n 1 -P "$(nproc)" clang-tidy -p build --quiet \
    --extra-arg=-Wno-unknown-warning-option 2> >(grep -v 'warnings\? generated' >&2)
