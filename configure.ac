AC_PREREQ([2.69])
AC_INIT([swerve], [1.0])
AC_CONFIG_SRCDIR([src/games/game.h])
AC_CONFIG_AUX_DIR([build-aux])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AM_PROG_AR
AC_PROG_RANLIB
AC_PROG_AWK
PKG_PROG_PKG_CONFIG

AC_DEFINE([_XOPEN_SOURCE], [700])
AC_DEFINE([_DEFAULT_SOURCE])
AC_DEFINE([_DARWIN_C_SOURCE])
AC_SEARCH_LIBS([sqrt], [m])

PKG_CHECK_MODULES([CURSES], [ncursesw])
CURSES_CFLAGS=`echo " $CURSES_CFLAGS" | sed 's/ -D_XOPEN_SOURCE=[[0-9]]*//'`
PKG_CHECK_MODULES([CHECK], [check])
PKG_CHECK_MODULES([VTERM], [vterm])

AC_ARG_ENABLE([strict],
  [AS_HELP_STRING([--enable-strict], [make strict warnings in src errors (for developers)])])
AS_IF([test "x$enable_strict" = xyes],
  [STRICT_CFLAGS="-Werror -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wstrict-prototypes \
-Wmissing-prototypes -Wold-style-definition -Wcast-qual -Wwrite-strings -Wformat=2 -Wvla -Wundef \
-Wdouble-promotion"])
AC_SUBST([STRICT_CFLAGS])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
