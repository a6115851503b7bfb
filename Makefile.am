# Fused multiply-add would make a round's result depend on the processor. Without errno, sqrt is
# one instruction, and libm need not be loaded at all.
AM_CFLAGS = -std=c11 -ffp-contract=off -fno-math-errno -Wall -Wextra
AM_CPPFLAGS = -I$(srcdir)/src -I$(srcdir)/tests $(CHECK_CFLAGS) $(VTERM_CFLAGS) $(SQLITE_CFLAGS) \
	$(ZLIB_CFLAGS) -DTEST_DATA='"$(abs_srcdir)/tests/data"' -DTEST_PROGRAM='"$(abs_builddir)/swerve"'
ARFLAGS = cr

EXTRA_DIST = NEWS bootstrap src/README src/games/embed.awk $(CAMPAIGN) $(MASTER) $(CLASSIC) \
	$(BOARDS) src/games/arrow/levels/medals.inc \
	tests/README tests/data tests/fuzz/run tests/layers.sh tests/real/run \
	tests/unit/games/arrow/generator/pin.sh \
	tests/bench/ssh/run tests/bench/ssh/seat tests/bench/sshd.sh tests/support/arcade.sh
CLEANFILES = $(BUILT_SOURCES) $(EXTRA_PROGRAMS)

# The program. All but main() is a library, for the tests to link with.

bin_PROGRAMS = swerve
swerve_SOURCES = src/app/main.c
swerve_CPPFLAGS = $(libswerve_a_CPPFLAGS)
swerve_CFLAGS = $(libswerve_a_CFLAGS)
swerve_LDFLAGS = $(AS_NEEDED) $(PACKED_RELOCATIONS)
swerve_LDADD = $(libswerve_a_OBJECTS) $(CURSES_LIBS) $(SQLITE_LIBS) $(ZLIB_LIBS)
swerve_DEPENDENCIES = libswerve.a

noinst_LIBRARIES = libswerve.a
libswerve_a_CPPFLAGS = -I$(srcdir)/src -I. $(CURSES_CFLAGS) $(SQLITE_CFLAGS) $(ZLIB_CFLAGS)
libswerve_a_CFLAGS = $(AM_CFLAGS) $(STRICT_CFLAGS)

dist_man_MANS = man/swerve.6 man/swerve-files.5 man/swerve-level.5 man/swerve-hosting.7 \
	man/swerve-together.7

bashcompletiondir = $(datadir)/bash-completion/completions
zshcompletiondir = $(datadir)/zsh/site-functions
fishcompletiondir = $(datadir)/fish/vendor_completions.d
dist_bashcompletion_DATA = src/app/completions/swerve
dist_zshcompletion_DATA = src/app/completions/_swerve
dist_fishcompletion_DATA = src/app/completions/swerve.fish

desktopdir = $(datadir)/applications
dist_desktop_DATA = src/app/swerve.desktop

# The built-in packs and boards are compiled in. Their files are named from the top of the source tree.

BUILT_SOURCES = campaign.inc master.inc classic.inc boards.inc
campaign.inc: src/games/embed.awk $(CAMPAIGN) Makefile
	$(AM_V_GEN)(cd $(srcdir) && $(AWK) -f src/games/embed.awk $(CAMPAIGN)) >$@.new
	$(AM_V_at)mv $@.new $@
master.inc: src/games/embed.awk $(MASTER) Makefile
	$(AM_V_GEN)(cd $(srcdir) && $(AWK) -f src/games/embed.awk $(MASTER)) >$@.new
	$(AM_V_at)mv $@.new $@
classic.inc: src/games/embed.awk $(CLASSIC) Makefile
	$(AM_V_GEN)(cd $(srcdir) && $(AWK) -f src/games/embed.awk $(CLASSIC)) >$@.new
	$(AM_V_at)mv $@.new $@
boards.inc: src/games/embed.awk $(BOARDS) Makefile
	$(AM_V_GEN)(cd $(srcdir) && $(AWK) -f src/games/embed.awk $(BOARDS)) >$@.new
	$(AM_V_at)mv $@.new $@

# BUILT_SOURCES does not help when one target is asked for by name. The object is named through a
# variable, or Automake would take this for its whole rule.
LEVELS_OBJECT = src/games/arrow/levels/libswerve_a-built_in.$(OBJEXT)
$(LEVELS_OBJECT): campaign.inc master.inc classic.inc
BOARDS_OBJECT = src/games/snake/maze/libswerve_a-boards.$(OBJEXT)
$(BOARDS_OBJECT): boards.inc

# The tests. Each is a program made of one file, linked with the support library.

LDADD = libsupport.a libswerve.a $(CHECK_LIBS) $(VTERM_LIBS) $(CURSES_LIBS) $(SQLITE_LIBS) $(ZLIB_LIBS)

if CAN_TEST
check_LIBRARIES = libsupport.a
check_PROGRAMS = $(TEST_SUITES)
TESTS = $(TEST_SUITES) tests/layers.sh
else
check-local:
	@echo 'The tests need $(MISSING_FOR_TESTS). "./bootstrap check" installs what is missing.' >&2
	@exit 1
endif

# This one counts calls to the allocator, and so brings its own.
tests_unit_games_soak_test_SOURCES = tests/unit/games/soak_test.c \
	tests/support/allocations.c tests/support/allocations.h

# And these their own clock and jobs.
tests_unit_ui_random_player_test_SOURCES = tests/unit/ui/random_player_test.c \
	tests/unit/ui/repeatable.c
tests_unit_ui_whole_text_test_SOURCES = tests/unit/ui/whole_text_test.c \
	tests/unit/ui/repeatable.c

# Benchmarks and fuzz targets are built when asked for. tests/README says what each does.

EXTRA_PROGRAMS = $(BENCHMARKS) $(FUZZ_TARGETS)
BENCHMARKS = \
	tests/bench/audit \
	tests/bench/balance \
	tests/bench/editor \
	tests/bench/fairness \
	tests/bench/forecast \
	tests/bench/keys \
	tests/bench/link \
	tests/bench/medals \
	tests/bench/optimise \
	tests/bench/record \
	tests/bench/rooms \
	tests/bench/smooth \
	tests/bench/solver \
	tests/bench/ssh/bench \
	tests/bench/store \
	tests/bench/traffic \
	tests/bench/transfer \
	tests/bench/verify
tests_bench_keys_LDADD = libswerve.a $(SQLITE_LIBS)
tests_bench_link_LDADD = libswerve.a
tests_bench_record_LDADD = libswerve.a
tests_bench_rooms_LDADD = libsupport.a libswerve.a $(SQLITE_LIBS)
tests_bench_smooth_LDADD = libswerve.a
tests_bench_solver_LDADD = libswerve.a
tests_bench_store_LDADD = libswerve.a $(SQLITE_LIBS)
tests_bench_transfer_LDADD = libswerve.a $(SQLITE_LIBS)
tests_bench_verify_LDADD = libswerve.a

tests_bench_ssh_bench_LDADD = libswerve.a $(VTERM_LIBS) $(SQLITE_LIBS) $(ZLIB_LIBS)
tests_bench_ssh_bench_SOURCES = \
	tests/bench/ssh/arena.c \
	tests/bench/ssh/arrival.c \
	tests/bench/ssh/bytes.c \
	tests/bench/ssh/client.c tests/bench/ssh/client.h \
	tests/bench/ssh/crowd.c \
	tests/bench/ssh/finishes.c \
	tests/bench/ssh/kept.c tests/bench/ssh/kept.h \
	tests/bench/ssh/kills.c \
	tests/bench/ssh/lag.c \
	tests/bench/ssh/main.c \
	tests/bench/ssh/pace.c \
	tests/bench/ssh/peers.c \
	tests/bench/ssh/recording.c tests/bench/ssh/recording.h \
	tests/bench/ssh/scene.c tests/bench/ssh/scene.h \
	tests/bench/ssh/sections.h \
	tests/bench/ssh/table.c tests/bench/ssh/table.h \
	tests/bench/ssh/team.c tests/bench/ssh/team.h \
	tests/bench/ssh/traffic.c \
	tests/bench/ssh/usage.c tests/bench/ssh/usage.h \
	tests/bench/ssh/watchers.c \
	tests/support/emulator.c \
	tests/support/images.c

bench: all
	@test -r /proc/self/io || { echo 'This needs Linux, and its /proc.' >&2; exit 1; }
	@test -n '$(VTERM_LIBS)' || \
		{ echo 'This needs libvterm. "./bootstrap check" installs it.' >&2; exit 1; }
	$(MAKE) $(AM_MAKEFLAGS) tests/bench/link$(EXEEXT) tests/bench/ssh/bench$(EXEEXT)
	$(srcdir)/tests/bench/ssh/run . $(SECTIONS)

# These link only with libFuzzer, which tests/fuzz/run supplies.
FUZZ_TARGETS = \
	tests/fuzz/board \
	tests/fuzz/challenge \
	tests/fuzz/decoder \
	tests/fuzz/hosting \
	tests/fuzz/import \
	tests/fuzz/level \
	tests/fuzz/live \
	tests/fuzz/pack \
	tests/fuzz/recovery \
	tests/fuzz/replay \
	tests/fuzz/room \
	tests/fuzz/save \
	tests/fuzz/settings \
	tests/fuzz/share \
	tests/fuzz/talk

real-terminals: all
	$(srcdir)/tests/real/run ./swerve screenshots $(SETUPS)

.PHONY: bench real-terminals

# The files.

# Code is read into memory in large blocks, so what a level of arrow never runs is linked apart.
libswerve_a_SOURCES = $(COMMON) $(OCCASIONAL)

COMMON = \
	src/app/arguments.c src/app/arguments.h \
	src/app/ask.c src/app/ask.h \
	src/app/complain.c src/app/complain.h \
	src/app/loop.c src/app/loop.h \
	src/app/options.c src/app/options.h \
	src/app/reports.c src/app/reports.h \
	src/app/session.c src/app/session.h \
	src/arcade/bell.c src/arcade/bell.h \
	src/arcade/broadcast.c src/arcade/broadcast.h \
	src/arcade/live_file.c src/arcade/live_file.h \
	src/arcade/live_round.c src/arcade/live_round.h \
	src/arcade/presence.c src/arcade/presence.h \
	src/arcade/visitors.c src/arcade/visitors.h \
	src/base/buffer.c src/base/buffer.h \
	src/base/calendar.c src/base/calendar.h \
	src/base/child.c src/base/child.h \
	src/base/code.c src/base/code.h \
	src/base/copying.h \
	src/base/cue.h \
	src/base/error.c src/base/error.h \
	src/base/event.h \
	src/base/hash.c src/base/hash.h \
	src/base/job.c src/base/job.h \
	src/base/lines.c src/base/lines.h \
	src/base/link.h \
	src/base/memory.c src/base/memory.h \
	src/base/microseconds.h \
	src/base/text.c src/base/text.h \
	src/core/angle.c src/core/angle.h \
	src/core/collide.c src/core/collide.h \
	src/core/path.c src/core/path.h \
	src/core/plane.h \
	src/core/random.c src/core/random.h \
	src/core/scalar.h \
	src/core/smooth.c src/core/smooth.h \
	src/core/steer.c src/core/steer.h \
	src/core/vector.h \
	src/games/arrow/arrow.c src/games/arrow/arrow.h \
	src/games/arrow/elements/beat.c src/games/arrow/elements/beat.h \
	src/games/arrow/elements/dart.c \
	src/games/arrow/elements/element.c src/games/arrow/elements/element.h \
	src/games/arrow/elements/ends.c \
	src/games/arrow/elements/gate.c \
	src/games/arrow/elements/kinds.c src/games/arrow/elements/kinds.h \
	src/games/arrow/elements/mirror.c \
	src/games/arrow/elements/oneway.c \
	src/games/arrow/elements/palette.c src/games/arrow/elements/palette.h \
	src/games/arrow/elements/patrol.c \
	src/games/arrow/elements/pickups.c \
	src/games/arrow/elements/portal.c \
	src/games/arrow/elements/rotor.c \
	src/games/arrow/elements/walls.c \
	src/games/arrow/elements/zones.c \
	src/games/arrow/flight/best_flight.c src/games/arrow/flight/best_flight.h \
	src/games/arrow/flight/flight.c src/games/arrow/flight/flight.h \
	src/games/arrow/flight/flyer.c src/games/arrow/flight/flyer.h \
	src/games/arrow/flight/forecast.c src/games/arrow/flight/forecast.h \
	src/games/arrow/flight/losses.c src/games/arrow/flight/losses.h \
	src/games/arrow/flight/mistiming.c src/games/arrow/flight/mistiming.h \
	src/games/arrow/flight/plan.c src/games/arrow/flight/plan.h \
	src/games/arrow/flight/rules.c src/games/arrow/flight/rules.h \
	src/games/arrow/flight/trail.c src/games/arrow/flight/trail.h \
	src/games/arrow/input/aim.c src/games/arrow/input/aim.h \
	src/games/arrow/input/controls.c src/games/arrow/input/controls.h \
	src/games/arrow/input/interpret.c \
	src/games/arrow/input/reshape.c \
	src/games/arrow/input/zigzag.c src/games/arrow/input/zigzag.h \
	src/games/arrow/level/identity.c \
	src/games/arrow/level/level.c src/games/arrow/level/level.h \
	src/games/arrow/level/parse.c \
	src/games/arrow/level/syntax.h \
	src/games/arrow/level/validate.c \
	src/games/arrow/level/write.c \
	src/games/arrow/levels/built_in.c src/games/arrow/levels/built_in.h \
	src/games/arrow/levels/ideas.c \
	src/games/arrow/solver/solver.c src/games/arrow/solver/solver.h \
	src/games/arrow/view/caption.c \
	src/games/arrow/view/course_view.c \
	src/games/arrow/view/ghost_view.c \
	src/games/arrow/view/level_view.c \
	src/games/arrow/view/loss_view.c \
	src/games/arrow/view/planning_view.c \
	src/games/arrow/view/scenery.c src/games/arrow/view/scenery.h \
	src/games/arrow/view/view.c src/games/arrow/view/view.h \
	src/games/bot.c src/games/bot.h \
	src/games/command.h \
	src/games/game.c src/games/game.h \
	src/games/kit/pen.c src/games/kit/pen.h \
	src/games/kit/pins.c src/games/kit/pins.h \
	src/games/kit/pointer.c src/games/kit/pointer.h \
	src/games/kit/rub_out.c \
	src/games/kit/shared_view.c src/games/kit/shared_view.h \
	src/games/kit/sketch.c src/games/kit/sketch.h \
	src/games/kit/steering_keys.c src/games/kit/steering_keys.h \
	src/games/kit/tap.c src/games/kit/tap.h \
	src/games/level_editor.h \
	src/games/levels.h \
	src/games/pack.c src/games/pack.h \
	src/games/pack_file.c src/games/pack_file.h \
	src/games/registry.c src/games/registry.h \
	src/games/seating.c src/games/seating.h \
	src/gfx/artwork.c src/gfx/artwork.h \
	src/gfx/canvas.c src/gfx/canvas.h \
	src/gfx/canvas_cell.c src/gfx/canvas_cell.h \
	src/gfx/finisher.c src/gfx/finisher.h \
	src/gfx/glyphs.c src/gfx/glyphs.h \
	src/gfx/grid.c src/gfx/grid.h \
	src/gfx/look.c src/gfx/look.h \
	src/gfx/mosaic.c src/gfx/mosaic.h \
	src/gfx/paint.c src/gfx/paint.h \
	src/gfx/particles.c src/gfx/particles.h \
	src/gfx/pixels.c src/gfx/pixels.h \
	src/gfx/region.c src/gfx/region.h \
	src/gfx/role.c src/gfx/role.h \
	src/gfx/sprite.c src/gfx/sprite.h \
	src/gfx/straighten.c src/gfx/straighten.h \
	src/gfx/viewport.c src/gfx/viewport.h \
	src/gfx/words.c src/gfx/words.h \
	src/play/attempts.c src/play/attempts.h \
	src/play/course.c src/play/course.h \
	src/play/daily.c src/play/daily.h \
	src/play/ghosts.c src/play/ghosts.h \
	src/play/keeping.c src/play/keeping.h \
	src/play/ladder.c src/play/ladder.h \
	src/play/medals.c src/play/medals.h \
	src/play/play.c src/play/play.h \
	src/play/practice.c src/play/practice.h \
	src/play/rivals.c src/play/rivals.h \
	src/play/search.c src/play/search.h \
	src/play/services.c src/play/services.h \
	src/play/summary.c src/play/summary.h \
	src/round/autoplay.c src/round/autoplay.h \
	src/round/challenge.c src/round/challenge.h \
	src/round/contest.c src/round/contest.h \
	src/round/record.c src/round/record.h \
	src/round/record_text.c src/round/record_text.h \
	src/round/replay.c src/round/replay.h \
	src/round/round.c src/round/round.h \
	src/round/round_log.c src/round/round_log.h \
	src/round/runner.c src/round/runner.h \
	src/sound/sound.c src/sound/sound.h \
	src/sound/speaker.c src/sound/speaker.h \
	src/sound/synthesizer.c src/sound/synthesizer.h \
	src/store/accounts/accounts.c src/store/accounts/accounts.h \
	src/store/accounts/host_rules.c src/store/accounts/host_rules.h \
	src/store/accounts/identity.c src/store/accounts/identity.h \
	src/store/atomic_file.c src/store/atomic_file.h \
	src/store/calendar_clock.c src/store/calendar_clock.h \
	src/store/courier.c src/store/courier.h \
	src/store/database/connection.c src/store/database/connection.h \
	src/store/database/database.c src/store/database/database.h \
	src/store/database/database_files.c src/store/database/database_files.h \
	src/store/database/schema.c src/store/database/schema.h \
	src/store/file.c src/store/file.h \
	src/store/folder.c src/store/folder.h \
	src/store/import/import.c src/store/import/import.h \
	src/store/import/salvage.c src/store/import/salvage.h \
	src/store/local_time.c src/store/local_time.h \
	src/store/notices.c src/store/notices.h \
	src/store/player_name.c src/store/player_name.h \
	src/store/results/daily_levels.c src/store/results/daily_levels.h \
	src/store/results/outbox.c src/store/results/outbox.h \
	src/store/results/places.c src/store/results/places.h \
	src/store/results/profile.c src/store/results/profile.h \
	src/store/results/result.c src/store/results/result.h \
	src/store/results/results.c src/store/results/results.h \
	src/store/results/save.c src/store/results/save.h \
	src/store/results/scoreboard.c src/store/results/scoreboard.h \
	src/store/results/tries.c src/store/results/tries.h \
	src/store/results/unfinished.c src/store/results/unfinished.h \
	src/store/settings/alphabets.c src/store/settings/alphabets.h \
	src/store/settings/bindings.c src/store/settings/bindings.h \
	src/store/settings/key.c src/store/settings/key.h \
	src/store/settings/settings.c src/store/settings/settings.h \
	src/store/settings/settings_file.c src/store/settings/settings_file.h \
	src/store/settings/settings_rewrite.c src/store/settings/settings_rewrite.h \
	src/store/sharing.c src/store/sharing.h \
	src/store/store.c src/store/store.h \
	src/term/clipboard.c src/term/clipboard.h \
	src/term/clock.c src/term/clock.h \
	src/term/escapes.c src/term/escapes.h \
	src/term/input/answers.c src/term/input/answers.h \
	src/term/input/buttons.c \
	src/term/input/decoder.c src/term/input/decoder.h \
	src/term/input/holds.c src/term/input/holds.h \
	src/term/input/keys.c \
	src/term/input/repeats.c src/term/input/repeats.h \
	src/term/input/token.c src/term/input/token.h \
	src/term/output/budget.c src/term/output/budget.h \
	src/term/output/compact_presenter.c \
	src/term/output/curses_presenter.c \
	src/term/output/output.c src/term/output/output.h \
	src/term/output/pacer.c src/term/output/pacer.h \
	src/term/output/presenter.h \
	src/term/output/shortest.c src/term/output/shortest.h \
	src/term/output/terminfo.c src/term/output/terminfo.h \
	src/term/output/tiles.c src/term/output/tiles.h \
	src/term/probe.c src/term/probe.h \
	src/term/signals.c src/term/signals.h \
	src/term/terminal.c src/term/terminal.h \
	src/term/tty.c src/term/tty.h \
	src/ui/frame.c src/ui/frame.h \
	src/ui/screen.c src/ui/screen.h \
	src/ui/screens/course_screen.c src/ui/screens/course_screen.h \
	src/ui/screens/menu/arrival.c src/ui/screens/menu/arrival.h \
	src/ui/screens/round/generating_screen.c src/ui/screens/round/generating_screen.h \
	src/ui/screens/round/play_screen.c src/ui/screens/round/play_screen.h \
	src/ui/screens/round/play_view.c src/ui/screens/round/play_view.h \
	src/ui/screens/round/replay_screen.c src/ui/screens/round/replay_screen.h \
	src/ui/screens/round/result_strip.c src/ui/screens/round/result_strip.h \
	src/ui/screens/round/viewer.c src/ui/screens/round/viewer.h \
	src/ui/ui.c src/ui/ui.h \
	src/ui/widgets/banner.c src/ui/widgets/banner.h \
	src/ui/widgets/bars.c src/ui/widgets/bars.h \
	src/ui/widgets/card.c src/ui/widgets/card.h \
	src/ui/widgets/flow.c src/ui/widgets/flow.h \
	src/ui/widgets/list.c src/ui/widgets/list.h \
	src/ui/widgets/medal_view.c src/ui/widgets/medal_view.h \
	src/ui/widgets/notices_view.c src/ui/widgets/notices_view.h \
	src/ui/widgets/plane_layout.c src/ui/widgets/plane_layout.h \
	src/ui/widgets/prose.c src/ui/widgets/prose.h \
	src/ui/widgets/stack.c src/ui/widgets/stack.h \
	src/ui/widgets/table.c src/ui/widgets/table.h \
	src/ui/widgets/text_field.c src/ui/widgets/text_field.h \
	src/ui/widgets/widgets.c src/ui/widgets/widgets.h

OCCASIONAL = \
	src/app/hosting/admin.c src/app/hosting/admin.h \
	src/app/hosting/data_tasks.c \
	src/app/hosting/gate.c src/app/hosting/gate.h \
	src/app/hosting/host.c src/app/hosting/host.h \
	src/app/hosting/level_tasks.c \
	src/app/hosting/player_tasks.c \
	src/app/hosting/tasks.h \
	src/app/scores_json.c src/app/scores_json.h \
	src/app/scores_report.c src/app/scores_report.h \
	src/app/transfer.c src/app/transfer.h \
	src/arcade/room/room.c src/arcade/room/room.h \
	src/arcade/room/room_log.c src/arcade/room/room_log.h \
	src/arcade/room/roster.c src/arcade/room/roster.h \
	src/arcade/talk.c src/arcade/talk.h \
	src/hosting/club.c src/hosting/club.h \
	src/hosting/club_install.c \
	src/hosting/club_uninstall.c \
	src/hosting/door.c src/hosting/door.h \
	src/hosting/changes.c src/hosting/changes.h \
	src/hosting/invitation.c src/hosting/invitation.h \
	src/hosting/server.c src/hosting/server.h \
	src/hosting/site.c src/hosting/site.h \
	src/hosting/sshd.c src/hosting/sshd.h \
	src/store/accounts/expiry.c src/store/accounts/expiry.h \
	src/store/database/backup.c src/store/database/backup.h \
	src/games/arrow/solver/beam_search.c \
	src/games/arrow/solver/coast.c src/games/arrow/solver/coast.h \
	src/games/arrow/solver/cost_map.c src/games/arrow/solver/cost_map.h \
	src/games/arrow/solver/distances.c src/games/arrow/solver/distances.h \
	src/games/arrow/solver/echo_search.c \
	src/games/arrow/solver/estimator.c src/games/arrow/solver/estimator.h \
	src/games/arrow/solver/lattice.c src/games/arrow/solver/lattice.h \
	src/games/arrow/solver/multi_arrow.c \
	src/games/arrow/solver/other_arrows.c src/games/arrow/solver/other_arrows.h \
	src/games/arrow/solver/search_step.c src/games/arrow/solver/search_step.h \
	src/games/arrow/codes/share.c src/games/arrow/codes/share.h \
	src/games/arrow/codes/share_bits.c src/games/arrow/codes/share_bits.h \
	src/games/arrow/editor/editor.c src/games/arrow/editor/editor.h \
	src/games/arrow/editor/editor_table.c \
	src/games/arrow/editor/editor_view.c \
	src/games/arrow/editor/gaps.c \
	src/games/arrow/editor/gestures.c \
	src/games/arrow/editor/grips.c \
	src/games/arrow/editor/history.c \
	src/games/arrow/editor/properties.c \
	src/games/arrow/editor/rewrite.c \
	src/games/arrow/generator/draft.c src/games/arrow/generator/draft.h \
	src/games/arrow/generator/generator.c src/games/arrow/generator/generator.h \
	src/games/arrow/generator/layouts/corridors.c \
	src/games/arrow/generator/layouts/echoes.c \
	src/games/arrow/generator/layouts/figures.c \
	src/games/arrow/generator/layouts/forks.c \
	src/games/arrow/generator/layouts/lanes.c \
	src/games/arrow/generator/layouts/layouts.h \
	src/games/arrow/generator/layouts/meetings.c \
	src/games/arrow/generator/layouts/network.c src/games/arrow/generator/layouts/network.h \
	src/games/arrow/generator/layouts/open_ground.c \
	src/games/arrow/generator/layouts/orders.c \
	src/games/arrow/generator/layouts/throws.c \
	src/games/arrow/generator/layouts/trace.c src/games/arrow/generator/layouts/trace.h \
	src/games/arrow/generator/populate.c src/games/arrow/generator/populate.h \
	src/games/arrow/generator/recipe.c \
	src/games/arrow/generator/route.c src/games/arrow/generator/route.h \
	src/games/arrow/generator/timing.c \
	src/games/arrow/players/graded_player.c \
	src/games/arrow/players/naive_player.c \
	src/games/arrow/players/players.h \
	src/games/arrow/players/shaky_hand.c \
	src/games/fish/bot.c \
	src/games/fish/controls.c \
	src/games/fish/fish.c src/games/fish/fish.h \
	src/games/fish/pond.c src/games/fish/pond.h \
	src/games/fish/rules.c src/games/fish/rules.h \
	src/games/fish/shoal.c src/games/fish/shoal.h \
	src/games/fish/tuning.c src/games/fish/tuning.h \
	src/games/fish/view/breed_looks.c \
	src/games/fish/view/figure.c \
	src/games/fish/view/rank_looks.c \
	src/games/fish/view/sea.c src/games/fish/view/sea.h \
	src/games/fish/view/species.c src/games/fish/view/species.h \
	src/games/fish/view/view.c \
	src/games/flap/bird.c \
	src/games/flap/bot.c \
	src/games/flap/flap.c src/games/flap/flap.h \
	src/games/flap/rules.c \
	src/games/flap/scenery.c \
	src/games/flap/view.c \
	src/games/kit/race.c src/games/kit/race.h \
	src/games/snake/arena/arena.c src/games/snake/arena/arena.h \
	src/games/snake/arena/bot.c \
	src/games/snake/arena/camera.c \
	src/games/snake/arena/controls.c \
	src/games/snake/arena/ground.c \
	src/games/snake/arena/habits.c src/games/snake/arena/habits.h \
	src/games/snake/arena/melee.c \
	src/games/snake/arena/moves.c \
	src/games/snake/arena/rules.c \
	src/games/snake/arena/serpent.c src/games/snake/arena/serpent.h \
	src/games/snake/arena/view.c \
	src/games/snake/bot.c \
	src/games/snake/controls.c \
	src/games/snake/emblems.c src/games/snake/emblems.h \
	src/games/snake/figure.c src/games/snake/figure.h \
	src/games/snake/garden.c src/games/snake/garden.h \
	src/games/snake/lanes.c src/games/snake/lanes.h \
	src/games/snake/maze/boards.c \
	src/games/snake/maze/maze.c src/games/snake/maze/maze.h \
	src/games/snake/rules.c \
	src/games/snake/scenery.c src/games/snake/scenery.h \
	src/games/snake/snake.c src/games/snake/snake.h \
	src/games/snake/view.c \
	src/games/track/bot.c \
	src/games/track/chain.c src/games/track/chain.h \
	src/games/track/order.c src/games/track/order.h \
	src/games/track/rings.c \
	src/games/track/rules.c \
	src/games/track/scenery.c \
	src/games/track/track.c src/games/track/track.h \
	src/games/track/view.c \
	src/games/traffic/advice.c src/games/traffic/advice.h \
	src/games/traffic/alarms.c \
	src/games/traffic/arrivals.c \
	src/games/traffic/bot.c src/games/traffic/bot.h \
	src/games/traffic/controls.c src/games/traffic/controls.h \
	src/games/traffic/flight_plan.c src/games/traffic/flight_plan.h \
	src/games/traffic/flying.c src/games/traffic/flying.h \
	src/games/traffic/rules.c \
	src/games/traffic/sky.c src/games/traffic/sky.h \
	src/games/traffic/traffic.c src/games/traffic/traffic.h \
	src/games/traffic/tuning.c src/games/traffic/tuning.h \
	src/games/traffic/view/emblems.c \
	src/games/traffic/view/figure.c \
	src/games/traffic/view/ground.c \
	src/games/traffic/view/notices.c \
	src/games/traffic/view/scenery.c \
	src/games/traffic/view/view.c src/games/traffic/view/view.h \
	src/games/traffic/waves.c \
	src/games/traffic/waypoints.c src/games/traffic/waypoints.h \
	src/play/chat.c src/play/chat.h \
	src/play/demo.c src/play/demo.h \
	src/play/packing.c src/play/packing.h \
	src/play/referee.c src/play/referee.h \
	src/play/sprint/heat.c src/play/sprint/heat.h \
	src/play/sprint/schedule.c src/play/sprint/schedule.h \
	src/play/sprint/sprint.c src/play/sprint/sprint.h \
	src/play/sprint/totals.c src/play/sprint/totals.h \
	src/store/levels/level_file.c src/store/levels/level_file.h \
	src/store/levels/level_folder.c src/store/levels/level_folder.h \
	src/store/levels/pack_library.c src/store/levels/pack_library.h \
	src/store/levels/recovery.c src/store/levels/recovery.h \
	src/store/levels/typed_path.c src/store/levels/typed_path.h \
	src/play/stats.c src/play/stats.h \
	src/play/together/league.c src/play/together/league.h \
	src/play/together/publishing.c src/play/together/publishing.h \
	src/play/together/room_play.c src/play/together/room_play.h \
	src/play/together/rooms.c src/play/together/rooms.h \
	src/play/watch.c src/play/watch.h \
	src/round/agenda.c src/round/agenda.h \
	src/round/shared_round.c src/round/shared_round.h \
	src/store/accounts/key_code.c src/store/accounts/key_code.h \
	src/store/club/mutes.c src/store/club/mutes.h \
	src/store/club/published.c src/store/club/published.h \
	src/store/import/old_files.c src/store/import/old_files.h \
	src/store/import/old_progress.c \
	src/store/import/old_tables.c \
	src/store/import/old_unfinished.c \
	src/store/levels/shelf.c src/store/levels/shelf.h \
	src/store/results/matches.c src/store/results/matches.h \
	src/store/transfer/export.c src/store/transfer/transfer.h \
	src/store/transfer/export_file.c src/store/transfer/export_file.h \
	src/store/transfer/merge.c \
	src/ui/dialogs/choice_screen.c src/ui/dialogs/choice_screen.h \
	src/ui/dialogs/code_screen.c src/ui/dialogs/code_screen.h \
	src/ui/dialogs/help_screen.c src/ui/dialogs/help_screen.h \
	src/ui/dialogs/prompt_screen.c src/ui/dialogs/prompt_screen.h \
	src/ui/screens/account_screen.c src/ui/screens/account_screen.h \
	src/ui/screens/club/league_screen.c src/ui/screens/club/league_screen.h \
	src/ui/screens/club/lobby_screen.c src/ui/screens/club/lobby_screen.h \
	src/ui/screens/club/news_screen.c src/ui/screens/club/news_screen.h \
	src/ui/screens/club/published_screen.c src/ui/screens/club/published_screen.h \
	src/ui/screens/editor/editor_commands.c src/ui/screens/editor/editor_commands.h \
	src/ui/screens/editor/editor_screen.c src/ui/screens/editor/editor_screen.h \
	src/ui/screens/editor/form_screen.c src/ui/screens/editor/form_screen.h \
	src/ui/screens/keys_screen.c src/ui/screens/keys_screen.h \
	src/ui/screens/map_screen.c src/ui/screens/map_screen.h \
	src/ui/screens/menu/code_prompt.c src/ui/screens/menu/code_prompt.h \
	src/ui/screens/menu/emblems.c src/ui/screens/menu/emblems.h \
	src/ui/screens/menu/game_choices.c src/ui/screens/menu/game_choices.h \
	src/ui/screens/menu/game_screen.c src/ui/screens/menu/game_screen.h \
	src/ui/screens/menu/menu_links.c src/ui/screens/menu/menu_links.h \
	src/ui/screens/menu/menu_screen.c src/ui/screens/menu/menu_screen.h \
	src/ui/screens/menu/today_screen.c src/ui/screens/menu/today_screen.h \
	src/ui/screens/my_levels_screen.c src/ui/screens/my_levels_screen.h \
	src/ui/screens/packs/own_levels.c src/ui/screens/packs/own_levels.h \
	src/ui/screens/packs/pack_adder.c src/ui/screens/packs/pack_adder.h \
	src/ui/screens/packs/pack_list.c src/ui/screens/packs/pack_list.h \
	src/ui/screens/packs/pack_maker.c src/ui/screens/packs/pack_maker.h \
	src/ui/screens/rooms/gathering.c src/ui/screens/rooms/gathering.h \
	src/ui/screens/rooms/match_screen.c src/ui/screens/rooms/match_screen.h \
	src/ui/screens/rooms/room_screen.c src/ui/screens/rooms/room_screen.h \
	src/ui/screens/rooms/sprint_results.c src/ui/screens/rooms/sprint_results.h \
	src/ui/screens/rooms/sprint_screen.c src/ui/screens/rooms/sprint_screen.h \
	src/ui/screens/round/demo_screen.c src/ui/screens/round/demo_screen.h \
	src/ui/screens/score_table.c src/ui/screens/score_table.h \
	src/ui/screens/scores_screen.c src/ui/screens/scores_screen.h \
	src/ui/screens/settings_screen.c src/ui/screens/settings_screen.h \
	src/ui/screens/stats_screen.c src/ui/screens/stats_screen.h \
	src/ui/screens/watch_screen.c src/ui/screens/watch_screen.h \
	src/ui/widgets/chart.c src/ui/widgets/chart.h \
	src/ui/widgets/gallery.c src/ui/widgets/gallery.h \
	src/ui/widgets/keyboard.c src/ui/widgets/keyboard.h \
	src/ui/widgets/logo.c src/ui/widgets/logo.h \
	src/ui/widgets/talk_bar.c src/ui/widgets/talk_bar.h

CAMPAIGN = \
	src/games/arrow/levels/campaign/01.level src/games/arrow/levels/campaign/02.level \
	src/games/arrow/levels/campaign/03.level src/games/arrow/levels/campaign/04.level \
	src/games/arrow/levels/campaign/05.level src/games/arrow/levels/campaign/06.level \
	src/games/arrow/levels/campaign/07.level src/games/arrow/levels/campaign/08.level \
	src/games/arrow/levels/campaign/09.level src/games/arrow/levels/campaign/10.level \
	src/games/arrow/levels/campaign/11.level src/games/arrow/levels/campaign/12.level \
	src/games/arrow/levels/campaign/13.level src/games/arrow/levels/campaign/14.level \
	src/games/arrow/levels/campaign/15.level src/games/arrow/levels/campaign/16.level \
	src/games/arrow/levels/campaign/17.level src/games/arrow/levels/campaign/18.level \
	src/games/arrow/levels/campaign/19.level src/games/arrow/levels/campaign/20.level \
	src/games/arrow/levels/campaign/21.level src/games/arrow/levels/campaign/22.level \
	src/games/arrow/levels/campaign/23.level src/games/arrow/levels/campaign/24.level \
	src/games/arrow/levels/campaign/25.level src/games/arrow/levels/campaign/26.level \
	src/games/arrow/levels/campaign/27.level src/games/arrow/levels/campaign/28.level \
	src/games/arrow/levels/campaign/29.level src/games/arrow/levels/campaign/30.level \
	src/games/arrow/levels/campaign/31.level src/games/arrow/levels/campaign/32.level \
	src/games/arrow/levels/campaign/33.level src/games/arrow/levels/campaign/34.level \
	src/games/arrow/levels/campaign/35.level src/games/arrow/levels/campaign/36.level \
	src/games/arrow/levels/campaign/37.level src/games/arrow/levels/campaign/38.level \
	src/games/arrow/levels/campaign/39.level src/games/arrow/levels/campaign/40.level \
	src/games/arrow/levels/campaign/41.level src/games/arrow/levels/campaign/42.level \
	src/games/arrow/levels/campaign/43.level src/games/arrow/levels/campaign/44.level \
	src/games/arrow/levels/campaign/45.level src/games/arrow/levels/campaign/46.level \
	src/games/arrow/levels/campaign/47.level src/games/arrow/levels/campaign/48.level

MASTER = \
	src/games/arrow/levels/master/01.level src/games/arrow/levels/master/02.level \
	src/games/arrow/levels/master/03.level src/games/arrow/levels/master/04.level \
	src/games/arrow/levels/master/05.level src/games/arrow/levels/master/06.level \
	src/games/arrow/levels/master/07.level src/games/arrow/levels/master/08.level \
	src/games/arrow/levels/master/09.level src/games/arrow/levels/master/10.level \
	src/games/arrow/levels/master/11.level src/games/arrow/levels/master/12.level \
	src/games/arrow/levels/master/13.level src/games/arrow/levels/master/14.level \
	src/games/arrow/levels/master/15.level src/games/arrow/levels/master/16.level \
	src/games/arrow/levels/master/17.level src/games/arrow/levels/master/18.level \
	src/games/arrow/levels/master/19.level src/games/arrow/levels/master/20.level \
	src/games/arrow/levels/master/21.level src/games/arrow/levels/master/22.level \
	src/games/arrow/levels/master/23.level src/games/arrow/levels/master/24.level

# The campaign as first released. A level that it still has is not kept twice.
CLASSIC = \
	src/games/arrow/levels/campaign/01.level src/games/arrow/levels/campaign/02.level \
	src/games/arrow/levels/campaign/03.level src/games/arrow/levels/classic/04.level \
	src/games/arrow/levels/classic/05.level src/games/arrow/levels/classic/06.level \
	src/games/arrow/levels/classic/07.level src/games/arrow/levels/classic/08.level \
	src/games/arrow/levels/campaign/09.level src/games/arrow/levels/campaign/10.level \
	src/games/arrow/levels/classic/11.level src/games/arrow/levels/classic/12.level \
	src/games/arrow/levels/classic/13.level src/games/arrow/levels/classic/14.level \
	src/games/arrow/levels/classic/15.level src/games/arrow/levels/classic/16.level \
	src/games/arrow/levels/campaign/17.level src/games/arrow/levels/classic/18.level \
	src/games/arrow/levels/classic/19.level src/games/arrow/levels/classic/20.level \
	src/games/arrow/levels/classic/21.level src/games/arrow/levels/classic/22.level \
	src/games/arrow/levels/classic/23.level src/games/arrow/levels/classic/24.level \
	src/games/arrow/levels/classic/25.level src/games/arrow/levels/campaign/26.level \
	src/games/arrow/levels/classic/27.level src/games/arrow/levels/classic/28.level \
	src/games/arrow/levels/classic/29.level src/games/arrow/levels/classic/30.level \
	src/games/arrow/levels/classic/31.level src/games/arrow/levels/classic/32.level \
	src/games/arrow/levels/campaign/33.level src/games/arrow/levels/campaign/34.level \
	src/games/arrow/levels/classic/35.level src/games/arrow/levels/classic/36.level \
	src/games/arrow/levels/classic/37.level src/games/arrow/levels/classic/38.level \
	src/games/arrow/levels/classic/39.level src/games/arrow/levels/classic/40.level \
	src/games/arrow/levels/campaign/41.level src/games/arrow/levels/campaign/42.level \
	src/games/arrow/levels/classic/43.level src/games/arrow/levels/campaign/44.level \
	src/games/arrow/levels/classic/45.level src/games/arrow/levels/classic/46.level \
	src/games/arrow/levels/classic/47.level src/games/arrow/levels/classic/48.level

BOARDS = \
	src/games/snake/maze/boards/01.board src/games/snake/maze/boards/02.board \
	src/games/snake/maze/boards/03.board src/games/snake/maze/boards/04.board \
	src/games/snake/maze/boards/05.board src/games/snake/maze/boards/06.board \
	src/games/snake/maze/boards/07.board src/games/snake/maze/boards/08.board \
	src/games/snake/maze/boards/09.board src/games/snake/maze/boards/10.board \
	src/games/snake/maze/boards/11.board src/games/snake/maze/boards/12.board \
	src/games/snake/maze/boards/13.board src/games/snake/maze/boards/14.board \
	src/games/snake/maze/boards/15.board src/games/snake/maze/boards/16.board \
	src/games/snake/maze/boards/17.board src/games/snake/maze/boards/18.board \
	src/games/snake/maze/boards/19.board src/games/snake/maze/boards/20.board \
	src/games/snake/maze/boards/21.board src/games/snake/maze/boards/22.board \
	src/games/snake/maze/boards/23.board src/games/snake/maze/boards/24.board

libsupport_a_SOURCES = \
	tests/support/air_traffic.c tests/support/air_traffic.h \
	tests/support/arcade.c tests/support/arcade.h \
	tests/support/arrow_player.c tests/support/arrow_player.h \
	tests/support/audit.c tests/support/audit.h \
	tests/support/bot_round.c tests/support/bot_round.h \
	tests/support/capture.c tests/support/capture.h \
	tests/support/club_fixture.h \
	tests/support/emulator.c tests/support/emulator.h \
	tests/support/entries.c tests/support/entries.h \
	tests/support/figures.c tests/support/figures.h \
	tests/support/first_level.c tests/support/first_level.h \
	tests/support/fuzz.c tests/support/fuzz.h \
	tests/support/home.c tests/support/home.h \
	tests/support/images.c tests/support/images.h \
	tests/support/launch.c tests/support/launch.h \
	tests/support/listen.c tests/support/listen.h \
	tests/support/main.c \
	tests/support/medal_drag.c tests/support/medal_drag.h \
	tests/support/mouse.c tests/support/mouse.h \
	tests/support/offscreen.c tests/support/offscreen.h \
	tests/support/play_driver.c tests/support/play_driver.h \
	tests/support/play_fixture.h \
	tests/support/proofreader.c tests/support/proofreader.h \
	tests/support/pty.c tests/support/pty.h \
	tests/support/random_plan.c tests/support/random_plan.h \
	tests/support/random_stroke.c tests/support/random_stroke.h \
	tests/support/room_bot.c tests/support/room_bot.h \
	tests/support/sample_flight.c tests/support/sample_flight.h \
	tests/support/sample_pond.c tests/support/sample_pond.h \
	tests/support/scratch.c tests/support/scratch.h \
	tests/support/shell.c tests/support/shell.h \
	tests/support/sprint_table.c tests/support/sprint_table.h \
	tests/support/suite.h \
	tests/support/ui_driver.c tests/support/ui_driver.h

# The slowest comes first, so that the others run beside it.
TEST_SUITES = \
	tests/unit/store/store_test \
	tests/pty/admin_test \
	tests/pty/command_test \
	tests/pty/continue_test \
	tests/pty/copying_test \
	tests/pty/cost_test \
	tests/pty/drawing_test \
	tests/pty/editor_search_test \
	tests/pty/editor_test \
	tests/pty/finishes_test \
	tests/pty/fish_test \
	tests/pty/harness_test \
	tests/pty/host_test \
	tests/pty/hosting_test \
	tests/pty/install_test \
	tests/pty/key_protocol_test \
	tests/pty/keys_test \
	tests/pty/kiosk_test \
	tests/pty/life_cycle_test \
	tests/pty/link_test \
	tests/pty/live_test \
	tests/pty/manual_test \
	tests/pty/packs_test \
	tests/pty/scores_test \
	tests/pty/screens_test \
	tests/pty/search_test \
	tests/pty/settings_test \
	tests/pty/shared_tables_test \
	tests/pty/snake_test \
	tests/pty/sound_test \
	tests/pty/tap_games_test \
	tests/pty/terminals_test \
	tests/pty/touch_test \
	tests/pty/traffic_test \
	tests/pty/transfer_test \
	tests/pty/trouble_test \
	tests/pty/typing_test \
	tests/pty/upgrade_test \
	tests/unit/arcade/live_samples_test \
	tests/unit/arcade/presence_test \
	tests/unit/arcade/room/room_test \
	tests/unit/arcade/room/roster_test \
	tests/unit/base/job_test \
	tests/unit/base/lines_test \
	tests/unit/base/text_test \
	tests/unit/core/angle_test \
	tests/unit/core/collide_test \
	tests/unit/core/path_test \
	tests/unit/core/random_test \
	tests/unit/core/scalar_test \
	tests/unit/core/smooth_test \
	tests/unit/core/steer_test \
	tests/unit/games/arrow/bot_test \
	tests/unit/games/arrow/codes/share_test \
	tests/unit/games/arrow/editor/editor_test \
	tests/unit/games/arrow/elements/element_test \
	tests/unit/games/arrow/flight/flight_test \
	tests/unit/games/arrow/flight/forecast_test \
	tests/unit/games/arrow/flight/mistiming_test \
	tests/unit/games/arrow/flight/trail_test \
	tests/unit/games/arrow/flight/vicinity_test \
	tests/unit/games/arrow/generator/generator_test \
	tests/unit/games/arrow/generator/pinned_test \
	tests/unit/games/arrow/input/controls_test \
	tests/unit/games/arrow/input/hand_test \
	tests/unit/games/arrow/input/reshape_test \
	tests/unit/games/arrow/level/identity_test \
	tests/unit/games/arrow/level/level_test \
	tests/unit/games/arrow/levels/campaign_test \
	tests/unit/games/arrow/levels/master_test \
	tests/unit/games/arrow/levels/medals_test \
	tests/unit/games/arrow/players/naive_player_test \
	tests/unit/games/arrow/players/shaky_hand_test \
	tests/unit/games/arrow/solver/solver_test \
	tests/unit/games/arrow/view/legend_test \
	tests/unit/games/arrow/view/view_test \
	tests/unit/games/bot_test \
	tests/unit/games/contract_test \
	tests/unit/games/fish/breeds_test \
	tests/unit/games/fish/controls_test \
	tests/unit/games/fish/opening_test \
	tests/unit/games/fish/pickups_test \
	tests/unit/games/fish/rules_test \
	tests/unit/games/fish/shoal_test \
	tests/unit/games/fish/view_test \
	tests/unit/games/flap/rules_test \
	tests/unit/games/flap/view_test \
	tests/unit/games/kit/pen_test \
	tests/unit/games/kit/pins_test \
	tests/unit/games/kit/pointer_test \
	tests/unit/games/kit/steering_keys_test \
	tests/unit/games/kit/tap_test \
	tests/unit/games/pack_file_test \
	tests/unit/games/snake/arena_test \
	tests/unit/games/snake/controls_test \
	tests/unit/games/snake/maze_test \
	tests/unit/games/snake/rules_test \
	tests/unit/games/snake/view_test \
	tests/unit/games/soak_test \
	tests/unit/games/together_test \
	tests/unit/games/track/chain_test \
	tests/unit/games/track/rules_test \
	tests/unit/games/track/view_test \
	tests/unit/games/traffic/controls_test \
	tests/unit/games/traffic/rules_test \
	tests/unit/games/traffic/view_test \
	tests/unit/gfx/canvas_test \
	tests/unit/gfx/look_test \
	tests/unit/gfx/mosaic_test \
	tests/unit/gfx/region_test \
	tests/unit/gfx/viewport_test \
	tests/unit/gfx/words_test \
	tests/unit/hosting/door_test \
	tests/unit/play/classic_test \
	tests/unit/play/daily_test \
	tests/unit/play/ghosts_test \
	tests/unit/play/history_test \
	tests/unit/play/keeping_test \
	tests/unit/play/ladder_test \
	tests/unit/play/packing_test \
	tests/unit/play/play_test \
	tests/unit/play/practice_test \
	tests/unit/play/referee_test \
	tests/unit/play/rivals_test \
	tests/unit/play/sprint/heat_test \
	tests/unit/play/sprint/schedule_test \
	tests/unit/round/challenge_test \
	tests/unit/round/contest_test \
	tests/unit/round/replay_test \
	tests/unit/round/round_log_test \
	tests/unit/round/round_test \
	tests/unit/round/runner_test \
	tests/unit/sound/sound_test \
	tests/unit/store/accounts/identity_test \
	tests/unit/store/database/database_test \
	tests/unit/store/file_test \
	tests/unit/store/import/import_test \
	tests/unit/store/levels/recovery_test \
	tests/unit/store/levels/typed_path_test \
	tests/unit/store/results/profile_test \
	tests/unit/store/results/scoreboard_test \
	tests/unit/store/settings/bindings_test \
	tests/unit/store/settings/settings_test \
	tests/unit/store/transfer/transfer_test \
	tests/unit/term/escapes_test \
	tests/unit/term/input/decoder_test \
	tests/unit/term/output/output_test \
	tests/unit/term/output/pacer_test \
	tests/unit/term/output/tiles_test \
	tests/unit/term/probe_test \
	tests/unit/ui/every_screen_test \
	tests/unit/ui/proofreader_test \
	tests/unit/ui/random_player_test \
	tests/unit/ui/resize_test \
	tests/unit/ui/screens/club/club_levels_test \
	tests/unit/ui/screens/club/lobby_screen_test \
	tests/unit/ui/screens/editor/editor_screen_test \
	tests/unit/ui/screens/map_screen_test \
	tests/unit/ui/screens/menu/menu_screen_test \
	tests/unit/ui/screens/packs/pack_list_test \
	tests/unit/ui/screens/rooms/match_screen_test \
	tests/unit/ui/screens/rooms/sprint_screen_test \
	tests/unit/ui/screens/round/play_screen_test \
	tests/unit/ui/screens/scores_screen_test \
	tests/unit/ui/screens/watch_screen_test \
	tests/unit/ui/ui_test \
	tests/unit/ui/whole_text_test \
	tests/unit/ui/widgets/card_test \
	tests/unit/ui/widgets/chart_test \
	tests/unit/ui/widgets/plane_layout_test \
	tests/unit/ui/widgets/prose_test \
	tests/unit/ui/widgets/stack_test \
	tests/unit/ui/widgets/table_test
