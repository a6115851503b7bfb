#!/bin/sh
# Checks that the sources keep to the layers that src/README describes.
set -eu

# A folder includes only from itself and from those before it.
LAYERS='base core gfx games round store ui term sound app'
# These give the same result anywhere, so they may not ask the system anything.
PURE='core gfx games round'

# shellcheck disable=SC2016
CHECK='
function refuse(cause) {
    printf "%s:%d: %s\n", FILENAME, FNR, cause
    failed = 1
}

function calls(names) {
    return code ~ "(^|[^A-Za-z0-9_.>])(" names ") *[(]"
}

function check_include(header,    parts) {
    if (header ~ /^<(.*\/)?(n?curses|term)\.h>/ && layer != "term")
        refuse("only term may use curses")
    if (header ~ /^</ && layer in pure &&
        header !~ /^<(assert|ctype|float|inttypes|limits|math|std[a-z]*|string|wchar)\.h>/)
        refuse(layer " may not include " header)
    if (header ~ /^"/ && split(substr(header, 2), parts, "/") > 1) {
        if (header ~ /\.\.\// || (parts[1] in rank && rank[parts[1]] > rank[layer]))
            refuse(layer " may not include " header)
    }
}

BEGIN {
    for (i = split(layers, names); i > 0; i--) rank[names[i]] = i
    for (i = split(pure_layers, names); i > 0; i--) pure[names[i]] = 1
}

FNR == 1 {
    split(FILENAME, path, "/")
    layer = path[2]
    if (!(layer in rank))
        refuse("this file is in no layer")
}

/^ *# *include/ {
    sub(/^ *# *include */, "")
    check_include($1)
    next
}

{
    code = $0
    gsub(/"([^"\\]|\\.)*"/, "", code)
    sub(/(\/\*|^ *\* ).*/, "", code)
}

layer in pure {
    if (calls("getenv|system|s?rand|random|time|clock|setlocale|fopen|freopen|tmpfile|rename") ||
        calls("v?f?printf|f?puts|f?putc|putchar|f?getc|getchar|fgets|f?scanf|fread|fwrite|perror"))
        refuse(layer " may not use a clock, a file, the environment or a terminal")
}

# Most of these round differently from machine to machine, and any of them would load libm.
calls("a?sinh?|a?cosh?|a?tanh?|atan2|exp|exp2|log|log2|log10|pow|hypot|cbrt") ||
calls("floor|ceil|l?round|trunc|fmin|fmax|fmod") {
    refuse("use core/angle.h or core/scalar.h in place of this libm function")
}

END {
    exit failed
}'

# Checks the sources under a folder.
check() (
    cd "$1"
    find . -name '*.[ch]' -exec awk -v layers="$LAYERS" -v pure_layers="$PURE" "$CHECK" {} +
)

# refuses FILE LINE: a check that can no longer fail would go unnoticed.
refuses() {
    mkdir -p "$sample/$(dirname "$1")"
    echo "$2" >"$sample/$1"
    if check "$sample" >/dev/null; then
        echo "$1: the check let this through: $2"
        exit 1
    fi
    rm "$sample/$1"
}

sample=$(mktemp -d)
trap 'rm -rf "$sample"' EXIT
refuses core/a.c '#include "gfx/canvas.h"'
refuses core/a.c '#include "../gfx/canvas.h"'
refuses ui/a.c '#include <curses.h>'
refuses round/a.c '#include <time.h>'
refuses games/snake/a.c 'home = getenv("HOME");'
refuses games/snake/rules.c 'y = sin(x);'
refuses stray/a.c 'int a;'

check "$(dirname "$0")/../src"
