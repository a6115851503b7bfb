#!/bin/sh
# Checks that the sources keep to the layers that src/README describes.
set -eu

# A folder includes only from itself and from those before it.
LAYERS='base core gfx games round store ui term sound app'
# The order would let the first of each pair use the second, but it has no business there.
APART='term:store sound:term'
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
        if (header ~ /\.\.\// || (parts[1] in rank && rank[parts[1]] > rank[layer]) ||
            (layer ":" parts[1]) in apart)
            refuse(layer " may not include " header)
        if (game != "" && header ~ /^"games\/.*\// && parts[2] != game && parts[2] != "kit")
            refuse(game " may not include from a game other than itself: " header)
    }
}

# x.c and x.h are one module. A header named without a folder lies beside the file.
function note_use(header,    used) {
    used = header
    gsub(/"|\.h"/, "", used)
    if (used !~ /\//)
        used = folder used
    if (used != module)
        uses[module] = uses[module] " " used
}

# Searches depth first. `chain` holds the modules that led here, each followed by " -> ".
function check_cycles(from, chain,    start, used, i) {
    start = index(" " chain, " " from " ")
    if (start > 0) {
        print "modules include each other: " substr(chain, start) from
        failed = 1
    } else if (!(from in searched)) {
        searched[from] = 1
        for (i = split(uses[from], used); i > 0; i--)
            check_cycles(used[i], chain from " -> ")
    }
}

# The type that a line defines, or "". `typedef struct A A;` only declares one.
function defined_type(line) {
    if (line ~ /^typedef .*[{]$/)
        is_in_typedef = 1
    if (line ~ /^(typedef )?(struct|union|enum) [A-Za-z0-9_]+ [{]/) {
        sub(/ [{].*/, "", line)
    } else if (is_in_typedef && line ~ /^[}]/) {
        is_in_typedef = 0
    } else if (line !~ /^typedef / || line ~ /^typedef (struct|union|enum) [^}]*$/) {
        return ""
    }
    sub(/[(][*]/, "", line)
    sub(/[[();].*/, "", line)
    sub(/.*[ *]/, "", line)
    return line
}

function check_type(name) {
    if (name in definer && definer[name] != FILENAME)
        refuse("the type " name " is also defined in " definer[name])
    else if (name != "")
        definer[name] = FILENAME
}

BEGIN {
    for (i = split(layers, names); i > 0; i--) rank[names[i]] = i
    for (i = split(pure_layers, names); i > 0; i--) pure[names[i]] = 1
    for (i = split(apart_layers, names); i > 0; i--) apart[names[i]] = 1
}

FNR == 1 {
    depth = split(FILENAME, path, "/")
    layer = path[2]
    game = layer == "games" && depth > 3 ? path[3] : ""
    module = substr(FILENAME, 3, length(FILENAME) - 4)
    modules[module] = 1
    folder = module
    sub(/[^\/]*$/, "", folder)
    if (!(layer in rank))
        refuse("this file is in no layer")
}

/^ *# *include/ {
    sub(/^ *# *include */, "")
    check_include($1)
    if ($1 ~ /^"/)
        note_use($1)
    next
}

{
    code = $0
    gsub(/"([^"\\]|\\.)*"/, "", code)
    sub(/(\/\*|^ *\* ).*/, "", code)
    sub(/ +$/, "", code)
    check_type(defined_type(code))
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
    for (module in modules)
        check_cycles(module, "")
    exit failed
}'

# Checks the sources under a folder.
check() (
    cd "$1"
    find . -name '*.[ch]' -exec \
        awk -v layers="$LAYERS" -v pure_layers="$PURE" -v apart_layers="$APART" "$CHECK" {} +
)

# passes FILE TEXT...: whether sources that consist of these files pass.
passes() {
    rm -rf "${sample:?}"/*
    while [ $# -gt 0 ]; do
        mkdir -p "$sample/$(dirname "$1")"
        printf '%b\n' "$2" >"$sample/$1"
        shift 2
    done
    check "$sample" >/dev/null
}

# A check that can no longer fail would go unnoticed.
refuses() {
    if passes "$@"; then
        echo "the check let this through: $*"
        exit 1
    fi
}

# So would one that refuses everything, and it would pass those tests.
allows() {
    if ! passes "$@"; then
        echo "the check refused this: $*"
        exit 1
    fi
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
refuses term/a.c '#include "store/file.h"'
refuses sound/a.c '#include "term/terminal.h"'

refuses games/snake/a.c '#include "games/fish/rules.h"'
refuses games/kit/a.c '#include "games/arrow/level/level.h"'
allows games/snake/a.c '#include "games/kit/tap.h"\n#include "games/game.h"'

refuses ui/a.c '#include "ui/b.h"' ui/b.c '#include "a.h"'
refuses ui/a.c '#include "ui/b.h"' ui/b.h '#include "ui/c.h"' ui/c.c '#include "ui/a.h"'
allows ui/a.c '#include "ui/a.h"\n#include "ui/b.h"\n#include "ui/c.h"' ui/b.h '#include "ui/c.h"'

refuses ui/a.c 'typedef struct {\n    int a;\n} A;' core/b.h 'typedef enum {\n    B,\n} A;'
refuses ui/a.c 'struct A {\n    int a;\n};' core/b.h 'typedef void (*A)(int b);'
refuses ui/a.c 'typedef char *A;' core/b.h 'typedef int A[2];'
allows ui/a.c 'struct A {\n    int a;\n};' ui/a.h 'typedef struct A A;'

check "$(dirname "$0")/../src"
