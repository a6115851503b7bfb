#!/bin/sh
# Writes the hashes of the levels that the generator now gives into pinned_test.c, and runs the test.
#
# usage: pin.sh BUILD_FOLDER
set -eu
[ $# -eq 1 ] || { echo "usage: pin.sh BUILD_FOLDER" >&2; exit 2; }
TEST=tests/unit/games/arrow/generator/pinned_test
SOURCE=$(dirname "$0")/pinned_test.c

make -s -C "$1" $TEST
edits=$("$1/$TEST" | sed -n 's|.* \(0x[0-9a-f]*\) is now \(0x[0-9a-f]*\)$|s/\1/\2/|p')
pinned=$(sed "$edits" "$SOURCE")
printf '%s\n' "$pinned" >"$SOURCE"
make -s -C "$1" $TEST
"$1/$TEST"
