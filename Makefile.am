# Fused multiply-add would make a round's result depend on the processor.
AM_CFLAGS = -std=c11 -ffp-contract=off -Wall -Wextra
AM_CPPFLAGS = -I$(srcdir)/src -I$(srcdir)/tests $(CHECK_CFLAGS) $(VTERM_CFLAGS) \
	-DTEST_DATA='"$(abs_srcdir)/tests/data"' -DTEST_PROGRAM='"$(abs_builddir)/swerve"'
ARFLAGS = cr

bin_PROGRAMS =
noinst_LIBRARIES = libswerve.a
libswerve_a_CPPFLAGS = -I$(srcdir)/src -I. $(CURSES_CFLAGS)
libswerve_a_CFLAGS = $(AM_CFLAGS) $(STRICT_CFLAGS)
libswerve_a_SOURCES =
nodist_libswerve_a_SOURCES =

# Each test is a program made of one file, linked with the support library.
check_LIBRARIES = libsupport.a
libsupport_a_SOURCES = tests/support/main.c tests/support/suite.h
LDADD = libsupport.a libswerve.a $(CHECK_LIBS) $(VTERM_LIBS) $(CURSES_LIBS)
check_PROGRAMS =
TESTS = $(check_PROGRAMS)

EXTRA_PROGRAMS =
EXTRA_DIST =
BUILT_SOURCES =
CLEANFILES = $(EXTRA_PROGRAMS)
dist_man_MANS =

include parts/lead.am
include parts/term.am
include parts/build.am
include parts/flight.am
include parts/pen.am
include parts/solver.am
include parts/pond.am
include parts/sky.am
include parts/store.am
include parts/editor.am
include parts/levels1.am
include parts/levels2.am
include parts/net.am
