#!/usr/bin/env bash
source "$(dirname "$0")/install.sh"

strict="-std=c99 -pedantic -Wall -Wextra -Werror"
"$CMAKE" -S c -B build -G Ninja -DCMAKE_PREFIX_PATH="$prefix" -DCMAKE_C_FLAGS="$strict"
"$CMAKE" --build build
cc $strict c/walk.c $(pkg-config --cflags --libs silt) -o walk \
    -Wl,-rpath,"$(pkg-config --variable=libdir silt)"

"$SILT_CLI" export "$examples/hourglass" -o hourglass.siltpack
hash=$("$SILT_CLI" run "$examples/hourglass" --ticks 600 --json | grep -oP '"hash": "\K\w+')
head -c 100 thin-ice.siltpack >cut.siltpack

for walk in build/walk ./walk; do
    told=$($walk thin-ice.siltpack)
    expect '^tick [0-9]+: the zone "Deep water" came on$' "$told"
    expect '^Water: 5950 cells$' "$told"
    expect '^lost at tick' "$told"
    expect "^undecided at tick 600, with the hash $hash$" "$($walk hourglass.siltpack)"
    expect '^walk: this is not a whole .siltpack file' "$($walk cut.siltpack 2>&1)"
done
