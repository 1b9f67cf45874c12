#!/usr/bin/env bash
source "$(dirname "$0")/install.sh"

# LÖVE would wait at its error screen for ever.
echo 'function love.errorhandler(message) print(message) os.exit(1) end' >>love/conf.lua
cp "$tests/scripted_keys.lua" love
echo 'require("scripted_keys")' >>love/main.lua
"$SILT_CLI" export "$examples/lava-crossing" -o lava-crossing.siltpack
"$SILT_CLI" export "$examples/hourglass" -o hourglass.siltpack

# play PACK KEYS:TICKS... prints what is on the screen in the end, unless the game fails.
play() {
    local screen
    if screen=$(HOME=$folder xvfb-run --auto-servernum --server-num=81 love love "$@" 2>&1); then
        echo "$screen"
    else
        echo "The game ended with status $?: $screen" >&2
    fi
}

cross=(right,c:250)
push=(v:60 v:60 v:60)
leave=(right:60 right,z:30 right:5 right,z:30 right:5 right,z:30 right:5 right,z:30 right:200)

expect '^You have won$' "$(play thin-ice.siltpack "${cross[@]}" "${push[@]}" "${leave[@]}")"
expect '^You have lost$' "$(play thin-ice.siltpack right:250 "${push[@]}" "${leave[@]}")"

unpushed=$(play thin-ice.siltpack "${cross[@]}" "${leave[@]}" "${leave[@]}")
expect '^Health 100$' "$unpushed"
expect '^0$' "$(grep -c '^You have' <<<"$unpushed")"

# A save in the middle of the lake outlasts a restart and a loss.
cross_again=(right,c:120 f5:1 r:1 right:200 f9:1 right,c:130)
expect '^You have won$' "$(play thin-ice.siltpack "${cross_again[@]}" "${push[@]}" "${leave[@]}")"

open=$(play thin-ice.siltpack none:1 | grep -oP '^pale blue pixels: \K.*')
frozen=$(play thin-ice.siltpack right,c:160 none:1 | grep -oP '^pale blue pixels: \K.*')
echo "The lake shows $open pale pixels when it is open, and $frozen when it is frozen."
((frozen > 2 * open))

expect '^Lava crossing$' "$(play lava-crossing.siltpack right,c,v:60)"
expect '^Arrows move' "$(play hourglass.siltpack right,c,v:60)"
