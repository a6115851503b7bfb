#!/bin/sh
# Checks that the sources keep to the layers that src/README describes.
set -eu

# Every folder, lowest first. A file may include and call only what is in its own entry or in an
# earlier one. An entry may also name one module, which takes that module out of its folder's place.
ORDER='base core gfx
    games games/kit
    games/arrow/elements games/arrow/level games/arrow/flight games/arrow/codes games/arrow/levels
    games/arrow/solver games/arrow/players games/arrow/generator/draft games/arrow/generator/layouts
    games/arrow/generator games/arrow/input games/arrow/view games/arrow/editor games/arrow
    games/snake games/snake/maze games/snake/view games/snake/arena games/snake/snake
    games/fish games/fish/view games/fish/fish
    games/track games/flap
    games/traffic games/traffic/view games/traffic/traffic
    games/registry
    round
    store store/database store/settings store/levels store/results store/accounts store/import
    store/club store/courier store/store store/transfer
    arcade arcade/room hosting
    play play/together play/sprint
    ui ui/widgets ui/dialogs ui/ui ui/screens/round ui/screens/rooms ui/screens/editor
    ui/screens/packs ui/screens ui/screens/club ui/screens/menu
    term/clock term/escapes term/signals term/tty term/input term/output term
    sound app app/hosting app/main'

# The order would let the first of each pair use the second, but it has no business there.
APART='term:store term:arcade term:play sound:term'
# These give the same result anywhere, so they may not ask the system anything.
PURE='core gfx games round'

# shellcheck disable=SC2016
CHECK='
function refuse(where, cause) {
    print where ": " cause
    failed = 1
}

function here() {
    return file ":" FNR
}

function calls(names) {
    return code ~ "(^|[^A-Za-z0-9_.>])(" names ") *[(]"
}

# x.c and x.h are one module.
function module_of(path) {
    sub(/[.][ch]$/, "", path)
    return path
}

function folder_of(path) {
    sub(/\/?[^\/]*$/, "", path)
    return path
}

function layer_of(path) {
    sub(/\/.*/, "", path)
    return path
}

# The game whose folder holds a path, or "".
function game_of(path,    parts) {
    return split(path, parts, "/") > 2 && parts[1] == "games" && parts[2] != "kit" ? parts[2] : ""
}

# The place of a file in the order, or 0 if it has none.
function rank_of(path) {
    if (module_of(path) in rank)
        return rank[module_of(path)]
    return folder_of(path) in rank ? rank[folder_of(path)] : 0
}

# The line without its comments, strings and characters.
function strip(line,    kept, end) {
    for (;;) {
        if (is_in_comment) {
            if (!(end = index(line, "*/")))
                return kept
            line = substr(line, end + 2)
        }
        is_in_comment = 0
        if (!match(line, NOT_CODE))
            return kept line
        kept = kept substr(line, 1, RSTART - 1)
        is_in_comment = substr(line, RSTART, 1) == "/"
        line = substr(line, RSTART + RLENGTH)
    }
}

function note_include(header) {
    if (header ~ /^<(.*\/)?(n?curses|term)\.h>/ && layer != "term")
        refuse(here(), "only term may use curses")
    if (header ~ /^</ && layer in pure &&
        header !~ /^<(assert|ctype|float|inttypes|limits|math|std[a-z]*|string|wchar)\.h>/)
        refuse(here(), layer " may not include " header)
    if (header ~ /^".*\.\.\//)
        refuse(here(), "name a header by its path from src")
    if (header ~ /^".*\.h"/) {
        gsub(/"/, "", header)
        # A header named without a folder lies beside the file.
        header = header ~ /\// ? header : folder_of(file) "/" header
        included[file, header] = here()
        headers[file] = headers[file] " " header
    }
}

# The function or object that a line defines, or "". Definitions begin in the first column.
function defined_name(line) {
    if (line !~ /^[A-Za-z_]/ || line ~ /^(typedef|extern|_Static_assert)[ (]/ ||
        line ~ /^[^=]*[)];$/ || line !~ /[[(=;]/)
        return ""
    sub(/ *[[(=;].*/, "", line)
    sub(/.*[ *]/, "", line)
    return line
}

# Outside its inline functions and macros, a header only declares the names that it holds.
function note_names(line,    name, names, i) {
    name = file ~ /\.c$/ ? defined_name(line) : ""
    if (name != "" && line ~ /^static /)
        is_static[file, name] = 1
    else if (name != "")
        home[name] = file
    is_in_function = line == "{" || (is_in_function && line != "}")
    gsub(/([.]|->)[A-Za-z0-9_]+/, "", line)
    for (i = split(line, names, /[^A-Za-z0-9_]+/); i > 0; i--) {
        if (file ~ /\.h$/ && !is_in_function && line !~ /^#/)
            declared[file, names[i]] = 1
        else
            used[file, names[i]] = here()
    }
}

function add_edge(from, to, where, what) {
    if (module_of(from) == module_of(to))
        return
    if (game_of(to) != "" && game_of(to) != game_of(from) && from != "games/registry.c")
        refuse(where, "only " game_of(to) " itself and the registry may use " what)
    else if (rank_of(to) > rank_of(from) || (layer_of(from) ":" layer_of(to)) in apart)
        refuse(where, module_of(from) " may not use " what)
    uses[module_of(from)] = uses[module_of(from)] " " module_of(to)
}

# A header may declare the functions of several files. Such a file does not depend on the others by
# including it, only on what that header includes; its calls show the rest.
function add_include_edges(    key, pair, is_own, inner, i) {
    for (key in declared) {
        split(key, pair, SUBSEP)
        if (pair[2] in home)
            is_own[home[pair[2]], pair[1]] = 1
    }
    for (key in included) {
        split(key, pair, SUBSEP)
        if (!(key in is_own))
            add_edge(pair[1], pair[2], included[key], pair[2])
        else
            for (i = split(headers[pair[2]], inner); i > 0; i--)
                add_edge(pair[1], inner[i], included[key], inner[i])
    }
}

function add_call_edges(    key, pair, to) {
    for (key in used) {
        split(key, pair, SUBSEP)
        to = pair[2] in home && !(key in is_static) ? home[pair[2]] : ""
        if (to != "")
            add_edge(pair[1], to, used[key], pair[2] ", from " to)
    }
}

# Searches depth first. `chain` holds the modules that led here, each followed by " -> ".
function check_cycles(from, chain,    start, next_ones, i) {
    start = index(" " chain, " " from " ")
    if (start > 0) {
        refuse("modules use each other", substr(chain, start) from)
    } else if (!(from in searched)) {
        searched[from] = 1
        for (i = split(uses[from], next_ones); i > 0; i--)
            check_cycles(next_ones[i], chain from " -> ")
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
    if (name in definer && definer[name] != file)
        refuse(here(), "the type " name " is also defined in " definer[name])
    else if (name != "")
        definer[name] = file
}

function make_set(words, set,    names, i) {
    for (i = split(words, names); i > 0; i--)
        set[names[i]] = i
}

BEGIN {
    NOT_CODE = "\"([^\"\\\\]|\\\\.)*\"|\047([^\047\\\\]|\\\\.)*\047|/[*]"
    make_set(ENVIRON["ORDER"], rank)
    make_set(ENVIRON["PURE"], pure)
    make_set(ENVIRON["APART"], apart)
}

FNR == 1 {
    file = substr(FILENAME, 3)
    layer = layer_of(file)
    modules[module_of(file)] = 1
    if (!rank_of(file))
        refuse(here(), "the folder of this file has no place in the order")
}

/^ *# *include/ {
    sub(/^ *# *include */, "")
    note_include($1)
    next
}

{
    code = strip($0)
    sub(/ +$/, "", code)
    check_type(defined_type(code))
    note_names(code)
}

layer in pure {
    if (calls("getenv|system|s?rand|random|time|clock|setlocale|fopen|freopen|tmpfile|rename") ||
        calls("v?f?printf|f?puts|f?putc|putchar|f?getc|getchar|fgets|f?scanf|fread|fwrite|perror"))
        refuse(here(), layer " may not use a clock, a file, the environment or a terminal")
}

# Most of these round differently from machine to machine, and any of them would load libm.
calls("a?sinh?|a?cosh?|a?tanh?|atan2|exp|exp2|log|log2|log10|pow|hypot|cbrt") ||
calls("floor|ceil|l?round|trunc|fmin|fmax|fmod") {
    refuse(here(), "use core/angle.h or core/scalar.h in place of this libm function")
}

END {
    add_include_edges()
    add_call_edges()
    for (module in modules)
        check_cycles(module, "")
    exit failed
}'

# Checks the sources under a folder.
check() (
    cd "$1"
    export ORDER PURE APART
    find . -name '*.[ch]' -exec awk "$CHECK" {} +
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

# Subfolders, and modules with a place of their own.
refuses games/arrow/level/a.c '#include "games/arrow/flight/flight.h"'
allows games/arrow/flight/a.c '#include "games/arrow/level/level.h"'
refuses gfx/stray/a.c 'int a;'
refuses games/a.c '#include "games/registry.h"'
allows games/registry.c '#include "games/fish/fish.h"'
refuses games/fish/a.c '#include "games/fish/view/view.h"'
allows games/fish/fish.c '#include "games/fish/view/view.h"'
refuses ui/a.c '#include "games/arrow/editor/editor.h"'

# Calls, and other uses of what another file defines.
defines_a='void a(void)\n{\n}'
a_calls_b='void a(void)\n{\n    b();\n}'
defines_b='int *b(void)\n{\n}'
b_calls_a='int *b(void)\n{\n    a();\n}'
refuses core/a.c "$a_calls_b" gfx/b.c "$defines_b"
allows gfx/a.c "$a_calls_b" core/b.c "$defines_b"
refuses core/a.h "static inline $a_calls_b" gfx/b.c "$defines_b"
refuses core/a.c 'const Hook A = {/* here */ b};' gfx/b.c "$defines_b"
refuses core/a.c 'const int *a = B;' gfx/b.c 'const int B[] = {1};'
allows core/a.c "static $defines_b\n$a_calls_b" gfx/b.c "$defines_b"
allows core/a.c '/* b()\n   b() */\nconst C c = {.b = "b()", d->b};' gfx/b.c "$defines_b"

# One header in front of two files.
front='void a(void);\nint *b(void);'
uses_front='#include "gfx/a.h"\n'
refuses gfx/a.h "$front" gfx/a.c "$uses_front$a_calls_b" gfx/b.c "$uses_front$b_calls_a"
allows gfx/a.h "$front" gfx/a.c "$uses_front$a_calls_b" gfx/b.c "$uses_front$defines_b"
allows gfx/a.h "$front" gfx/a.c "$uses_front$defines_a" gfx/b.c "$uses_front$b_calls_a"
refuses gfx/a.h "#include \"gfx/c.h\"\n$front" core/b.c "$uses_front$defines_b"

check "$(dirname "$0")/../src"
