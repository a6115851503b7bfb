AC_PREREQ([2.69])
AC_INIT([swerve], [1.0])
AC_CONFIG_SRCDIR([src/games/game.h])
AC_CONFIG_AUX_DIR([build-aux])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects tar-ustar -Wall])
AM_SILENT_RULES([yes])
AC_CANONICAL_HOST

AC_PROG_CC
AM_PROG_AR
AC_PROG_RANLIB
AC_PROG_AWK
AC_SYS_LARGEFILE
AC_ARG_VAR([PKG_CONFIG], [path to pkg-config, which is optional])
AC_CHECK_TOOLS([PKG_CONFIG], [pkg-config pkgconf], [false])

dnl SWERVE_FIND_LIBRARY(PREFIX, MODULES, GUESSES, HEADER, FUNCTION, IF-MISSING)
dnl Sets PREFIX_CFLAGS and PREFIX_LIBS to the first flags with which FUNCTION links: the user's,
dnl or else what pkg-config proposes for each of MODULES, or else each of GUESSES.
AC_DEFUN([SWERVE_FIND_LIBRARY], [
  AC_ARG_VAR([$1_CFLAGS], [compiler flags for $4])
  AC_ARG_VAR([$1_LIBS], [linker flags for $5])
  AC_MSG_CHECKING([for $4 and $5])
  saved_CPPFLAGS=$CPPFLAGS saved_LIBS=$LIBS found=no
  AS_IF([test -n "$$1_LIBS"], [set x "$$1_LIBS"], [set x $2 $3])
  shift
  for candidate
  do
    AS_CASE([$candidate],
      [-* | /*], [cflags= libs=$candidate],
      [libs=`$PKG_CONFIG --libs $candidate 2>&AS_MESSAGE_LOG_FD` || continue
       # Feature macros are chosen once, above, for the whole program.
       cflags=`$PKG_CONFIG --cflags $candidate | sed 's/-D_XOPEN_SOURCE[[^ ]]*//g'`])
    cflags=${$1_CFLAGS:-$cflags}
    CPPFLAGS="$cflags $saved_CPPFLAGS" LIBS="$libs $saved_LIBS"
    AC_LINK_IFELSE(
      [AC_LANG_PROGRAM([[#include <$4>]],
        [[void (*volatile function)(void) = (void (*)(void))$5; return !function;]])],
      [found=$libs $1_CFLAGS=$cflags $1_LIBS=$libs; break])
  done
  CPPFLAGS=$saved_CPPFLAGS LIBS=$saved_LIBS
  AC_MSG_RESULT([$found])
  AS_IF([test "x$found" = xno], [$6])])

# Test as the sources will be compiled.
user_CFLAGS=$CFLAGS
CFLAGS="-std=c11 -ffp-contract=off $CFLAGS"

AC_MSG_CHECKING([whether $CC compiles C11])
AC_COMPILE_IFELSE([AC_LANG_PROGRAM([[_Static_assert(__STDC_VERSION__ >= 201112L, "C11");]])],
  [AC_MSG_RESULT([yes])],
  [AC_MSG_FAILURE([swerve needs a compiler that takes -std=c11 and -ffp-contract=off])])

# Under -std=c11, glibc and musl hide POSIX until asked for it. macOS and the BSDs show everything,
# and asking makes them hide flock and SIGWINCH.
AC_CHECK_DECL([wcwidth], [],
  [AC_DEFINE([_XOPEN_SOURCE], [700]) AC_DEFINE([_DEFAULT_SOURCE])],
  [[#include <wchar.h>]])

# Replays and seeds need every machine to round alike.
AC_MSG_CHECKING([whether arithmetic is exact])
AS_CASE([" $CC $user_CFLAGS "],
  [*" -Ofast "* | *" -ffast-math "* | *" -ffinite-math-only "* | *" -ffp-contract="[[fo]][[an]]* | \
   *" -funsafe-math-optimizations "* | *" -fassociative-math "* | *" -freciprocal-math "*],
  [AC_MSG_ERROR([-ffast-math and its kin would make replays diverge; remove them from CFLAGS])])
AC_COMPILE_IFELSE(
  [AC_LANG_PROGRAM([[#include <float.h>
    _Static_assert(FLT_EVAL_METHOD >= 0 && FLT_EVAL_METHOD != 2, "excess precision");]])],
  [AC_MSG_RESULT([yes])],
  [AC_MSG_ERROR([x87 arithmetic would make replays diverge; add -msse2 -mfpmath=sse to CFLAGS])])

# An optimised build calls nothing in libm, and is smaller in memory for not loading it.
LIBS="-lm $LIBS"
AC_MSG_CHECKING([whether the linker takes --as-needed])
saved_LDFLAGS=$LDFLAGS
LDFLAGS="-Wl,--as-needed $LDFLAGS"
AC_LINK_IFELSE([AC_LANG_PROGRAM()],
  [AC_SUBST([AS_NEEDED], [-Wl,--as-needed])
   AC_MSG_RESULT([yes])],
  [AC_MSG_RESULT([no])])

# They save 50 kB of memory. A linker may write them for a C library that cannot read them.
AC_MSG_CHECKING([whether programs run with packed relocations])
LDFLAGS="-Wl,-z,pack-relative-relocs -Wl,--fatal-warnings $saved_LDFLAGS"
AC_RUN_IFELSE([AC_LANG_PROGRAM([[const char *volatile word = "";]], [[return *word;]])],
  [AC_SUBST([PACKED_RELOCATIONS], [-Wl,-z,pack-relative-relocs])
   AC_MSG_RESULT([yes])],
  [AC_MSG_RESULT([no])], [AC_MSG_RESULT([not known])])
LDFLAGS=$saved_LDFLAGS

# The ncurses 5.7 of macOS 13 and earlier heeds only the second.
AC_DEFINE([NCURSES_WIDECHAR])
AS_CASE([$host_os], [darwin*], [AC_DEFINE([_XOPEN_SOURCE_EXTENDED])])
SWERVE_FIND_LIBRARY([CURSES], [ncursesw ncurses],
  ['-lncursesw -ltinfow' '-lncursesw -ltinfo' -lncursesw -lncurses], [curses.h], [add_wch],
  [AC_MSG_ERROR([swerve needs ncurses with wide characters; "./bootstrap play" installs it])])

dnl sqlite3_hard_heap_limit64 came with 3.31, as did opening a file without following links.
SWERVE_FIND_LIBRARY([SQLITE], [sqlite3], [-lsqlite3], [sqlite3.h], [sqlite3_hard_heap_limit64],
  [AC_MSG_ERROR([swerve needs SQLite 3.31 or later; "./bootstrap play" installs it])])

SWERVE_FIND_LIBRARY([ZLIB], [zlib], [-lz], [zlib.h], [deflateBound],
  [AC_MSG_ERROR([swerve needs zlib; "./bootstrap play" installs it])])

SWERVE_FIND_LIBRARY([CHECK], [check], [-lcheck '-lcheck_pic -lsubunit -pthread'],
  [check.h], [srunner_run_all], [MISSING_FOR_TESTS=Check])
SWERVE_FIND_LIBRARY([VTERM], [vterm], [-lvterm], [vterm.h], [vterm_output_set_callback],
  [MISSING_FOR_TESTS="${MISSING_FOR_TESTS:+$MISSING_FOR_TESTS and }libvterm"])
AC_SUBST([MISSING_FOR_TESTS])
AM_CONDITIONAL([CAN_TEST], [test -z "$MISSING_FOR_TESTS"])

CFLAGS=$user_CFLAGS

AC_ARG_WITH([scores-dir],
  [AS_HELP_STRING([--with-scores-dir=FOLDER], [share scores there unless --scores-dir is given])],
  [AS_CASE([$withval],
    [/*], [AC_DEFINE_UNQUOTED([SCORES_DIR], ["$withval"])],
    [no], [],
    [AC_MSG_ERROR([--with-scores-dir needs the whole path of a folder])])])

AC_ARG_ENABLE([strict],
  [AS_HELP_STRING([--enable-strict], [make strict warnings in src errors (for developers)])])
# An enumeration's constants are plain integers in C, and that is how they are used here. Clang's
# warning against multiplying one by a double comes from C++.
AS_IF([test "x$enable_strict" = xyes],
  [STRICT_CFLAGS="-Werror -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wstrict-prototypes \
-Wmissing-prototypes -Wold-style-definition -Wcast-qual -Wwrite-strings -Wformat=2 -Wvla -Wundef \
-Wdouble-promotion -Wno-enum-float-conversion"])
AC_SUBST([STRICT_CFLAGS])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
