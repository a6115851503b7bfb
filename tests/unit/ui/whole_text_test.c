/* Walks every screen and dialog, and proofreads each at a spread of sizes, with help open too. */
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "games/registry.h"
#include "store/calendar_clock.h"
#include "store/club/published.h"
#include "support/entries.h"
#include "support/home.h"
#include "support/play_driver.h"
#include "support/proofreader.h"
#include "support/suite.h"
#include "support/ui_driver.h"
#include "ui/dialogs/code_screen.h"
#include "ui/dialogs/prompt_screen.h"
#include "ui/screens/menu/arrival.h"
#include "ui/screens/menu/menu_screen.h"
#include "ui/screens/rooms/room_screen.h"
#include "ui/screens/round/demo_screen.h"
#include "ui/screens/watch_screen.h"

#define LONG_NAME OWN_MARK "rstuvwxyzabcdefghijklmnopqrstuvwxyzabcdefghijklm"
#define ENDS "start 16 44 0\ngoal 144 44 7\n"
#define LEVEL "swerve-level 1\nname " LONG_NAME "\n" ENDS
#define ESC "\033"
#define STEPS(...) ((const char *const[]){__VA_ARGS__, NULL})

enum {
    TYPES_MAX = 64,
    SLOW_JOB_TRIES = 30,
    PATIENCE_TICKS = 600 * TICKS_PER_SECOND,
};

/* The smallest; phones held upright; either side of where screens widen; and the large. */
static const Position SIZES[] = {{40, 14}, {40, 40}, {45, 50},  {50, 60},  {59, 16},
                                 {60, 18}, {80, 24}, {120, 14}, {160, 50}, {200, 60}};

static UiDriver player;
static int faulty_frames;
static const ScreenType *types_seen[TYPES_MAX];
static int types_defined;

static void note_type(void)
{
    int index = 0;
    while (types_seen[index] != NULL && types_seen[index] != ui_top_type(player.ui)) {
        index++;
    }
    types_seen[index] = ui_top_type(player.ui);
}

static bool cursor_is_on(const Grid *grid, const char *words)
{
    const int length = (int)strlen(words);
    for (int start = grid->cursor.column - length + 1; start <= grid->cursor.column; start++) {
        int same = 0;
        while (grid->has_cursor && start >= 0 && same < length && start + same < grid->columns &&
               grid_cell(grid, start + same, grid->cursor.row)->glyph == (Glyph)words[same]) {
            same++;
        }
        if (same == length) {
            return true;
        }
    }
    return false;
}

/* `chosen` is what the cursor must rest on, or NULL. */
static void proofread(const char *scene, const char *chosen)
{
    note_type();
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        Buffer found = {0};
        driver_resize(&player, SIZES[i].column, SIZES[i].row);
        Proofreader *const reader = proofreader_begin(ui_frame(player.ui));
        const Grid *const grid = ui_draw(player.ui);
        proofreader_finish(reader, &found);
        if (chosen != NULL && !cursor_is_on(grid, chosen)) {
            buffer_print(&found, "the cursor is elsewhere\n");
        }
        if (grid->has_cursor && ui_activity(player.ui).is_playing) {
            buffer_print(&found, "the cursor costs bytes in play\n");
        }
        if (found.length > 0) {
            fprintf(stderr, "'%s' at %dx%d: %s", scene, grid->columns, grid->rows, found.bytes);
            faulty_frames++;
        }
        buffer_release(&found);
    }
    driver_resize(&player, 80, 24);
}

static void await(const char *words)
{
    for (int i = 0; i < PATIENCE_TICKS && !driver_shows(&player, words); i += 10) {
        driver_pass(&player, 10);
    }
    driver_expect(&player, words);
}

/* Each step is keys to type, or else:
 *   "!words"  a click on them
 *   "=words"  time passes until they show, and the screen is proofread
 *   "@words"  the same, and the cursor must be on them at every size
 *   "?"       help is opened, proofread and closed */
static void walk(const char *const *steps)
{
    for (; *steps != NULL; steps++) {
        const char *const words = *steps + 1;
        if (**steps == '!') {
            driver_click(&player, words);
        } else if (**steps == '=' || **steps == '@') {
            await(words);
            proofread(words, **steps == '@' ? words : NULL);
        } else if (**steps == '?') {
            driver_type(&player, "?");
            driver_expect(&player, "Ctrl-C quit");
            proofread("help", NULL);
            driver_type(&player, "x");
        } else {
            driver_type(&player, *steps);
        }
    }
}

static void walk_from_menu(const char *const *steps)
{
    driver_open(&player, NULL);
    player.services.notice[0] = '\0';
    driver_open(&player, menu_screen_create(&player.services));
    walk(steps);
}

static const Game *arrow(void)
{
    return registry_game_with_levels();
}

static void play_on_first_level(Course course)
{
    buffer_print(&course.level, "%s", pack_level(game_map(arrow()), 1));
    driver_play(&player, course);
}

static void walk_lists(void)
{
    home_save(player.services.store, home_flap(), (Score){.points = 123456}, HOME_NOW);
    home_save(player.services.store, home_level(1), (Score){0, 3, 12345}, HOME_NOW);
    walk_from_menu(STEPS("@Arrow", "?", "\t", "@Today", "\t", "@Arrow", "i", "=fps", "ig", "gg"));
    walk_from_menu(STEPS("!Arrow", "@Campaign", "?", "\r", "@2 ", "i", "=fps", "i", "?", "\t\r",
                         "=Locked", "\t\t\t", "=Chapter 5"));
    walk_from_menu(STEPS("!Today", "@Arrow", "?", "kl", "=a past day"));
    walk_from_menu(STEPS("!Flap", "@Classic", "h", "@Daily", "q", "!Snake", "!Practice", "@1 "));
    walk_from_menu(STEPS("!Scores", "c", "@Arrow", "?", "kkkkkk", "@Flap", "j", "=No results"));
    walk_from_menu(STEPS("!Scores", "=Players", "?", "\r", "=Level", ESC, "ll", "@Daily", "!Flap",
                         "l", "@1", "!Snake", "m", "=No scores"));
    walk_from_menu(STEPS("!Settings", "@auto", "?", "jj", "@60", "jj", "=bell", "jj", "=rank", "j",
                         "=Compact", "jj", "@Keys", "\r", "@up", "?", "kk", "@link", "\r", "@Press",
                         ESC, "m", "=Up is now", "k", "=qwerty", "m"));
    walk_from_menu(
        STEPS("!Arrow", "!Share code", "xyz", "@ ", "!keyboard", "=erase", "\r", "=code"));
    const Invitation invitation = {player.home.path, "SHA256:short",
                                   "ssh -C -p 7937 ann@192.0.2.1"};
    player.services.invitation = &invitation;
    driver_open(&player, code_screen_create_invitation(&player.services));
    walk(STEPS("=ssh -C", "?"));
    player.services.invitation = NULL;
}

static void walk_own_levels(void)
{
    scratch_write(&player.home, "data/swerve/levels/a.level", LEVEL);
    scratch_write(&player.home, "data/swerve/levels/b.level", "swerve-level 1\nstart 1 one\n");
    scratch_write(&player.home, "data/swerve/packs/a.pack",
                  "swerve-pack 1\nname " LONG_NAME "\nauthor " LONG_NAME "\n" LEVEL);
    scratch_write(&player.home, "data/swerve/packs/b.pack", "swerve-pack 1\nnonsense\n");
    walk_from_menu(STEPS("!Arrow", "!My levels", "@+ Make", "?", "jj", "=Line 2", "k",
                         ("@" OWN_MARK), "\177", "@Keep it", "?", ESC, "y", "=select", "?", ESC,
                         "m", "=chosen", "?", "k", "@Choose", "\r", "=Name the pack"));
    walk_from_menu(STEPS("!Arrow", "!Packs", "@Campaign", "?", "k", "=Not a valid", "k",
                         ("@" OWN_MARK), "y", "=Send", "\177", "=Your stars", ESC, "\r", "=Levels",
                         "qn", "=drop the file"));
    walk_from_menu(STEPS("!Arrow", "!My levels", "j\r", "=Editor", "?", "m", "@Add something", ESC,
                         "n", "@wall", "\r", "=place", " ", "=unsaved", "\r", "=type", "?", "\r",
                         "=new value", ESC, ESC, "b", "=ink", ESC, "q", "@Save and leave",
                         "!Leave without"));
}

static void walk_puzzle(void)
{
    driver_play(&player, course_in_pack(game_map(arrow()), 1));
    walk(STEPS("=First bend", "?", "pi", "=Paused", "i", "?", "m", "@Show its", ESC, "p", "KKKK\r",
               "=fast-forward", "=Crashed", "?", NARROW_WAY, "=next level", "y", "=Challenge", ESC,
               "v", "=Replay", "?", "=Cleared"));
    driver_play(
        &player,
        course_of_level(arrow(), "swerve-level 1\nname Shuffled stepping stones\nink 300\n" ENDS));
    walk(STEPS("=Shuffled"));
    driver_play(&player, course_in_pack(game_map(arrow()), game_map(arrow())->count));
    walk(STEPS("=length", "?"));
    play_on_first_level(course_of_day(arrow(), calendar_today()));
    walk(STEPS(CRASHING_LINE, "=launches left", NARROW_WAY, "=new daily", "m", "=Give up"));
    play_on_first_level(course_of(contest_of(arrow(), CONTEST_RUN, 0)));
    walk(STEPS("=♥♥♥", SHORT_LINE "r" SHORT_LINE "r" SHORT_LINE "r", "=Run over"));
    driver_open(&player,
                demo_screen_create(&player.services, course_in_pack(game_map(arrow()), 1)));
    walk(STEPS("=demo", "?", "=Cleared"));
}

/* A job may be over before anything says that it has begun, so each is tried until one is slow. */
static void walk_waits(void)
{
    for (int i = 0; i < SLOW_JOB_TRIES && !driver_shows(&player, "Looking for"); i++) {
        driver_play(&player, course_of_level(arrow(), LEVEL));
        driver_type(&player, "c");
    }
    walk(STEPS("=Looking for", "?"));
    for (int i = 0; i < SLOW_JOB_TRIES && !driver_shows(&player, "Making a level"); i++) {
        const Course course = course_of(contest_of_seed(arrow(), CONTEST_SEED, "a"));
        driver_open(&player, demo_screen_create(&player.services, course));
    }
    walk(STEPS("=Making a level"));
}

/* A daily has the fullest cards. Each mode has its own figures and advice. */
static void walk_game(const Game *game, int mode)
{
    Course course = mode == 0 ? course_of_day(game, calendar_today())
                              : course_of(contest_of_seed(game, CONTEST_SEED, "a"));
    course.contest.mode = mode;
    driver_play(&player, course);
    walk(STEPS("=to start", " "));
    driver_pass(&player, TICKS_PER_SECOND / 4);
    proofread(game->modes[mode].name, NULL);
    if (mode > 0) {
        return;
    }
    walk(STEPS("p", "=Paused", "?", "p", "=Ready"));
    for (int i = 0; i < PATIENCE_TICKS && ui_activity(player.ui).is_moving; i++) {
        driver_pass(&player, 1);
        if (i % TICKS_PER_SECOND == 0 && ui_activity(player.ui).is_playing) {
            driver_type(&player, " ");
        }
    }
    walk(STEPS("=retry", ESC, "=r retry"));
}

static void walk_sprint(void)
{
    driver_open(&player,
                room_screen_create_sprint(&player.services, hash_text(HASH_START, "a"), NULL));
    walk(STEPS("=20 s", "p", "=Paused", "?", "p", "=Hurry", "=No line", "=Total", "?", "p"));
    for (int i = 0; i < PATIENCE_TICKS && ui_activity(player.ui).is_moving; i++) {
        driver_pass(&player, 1);
    }
    walk(STEPS("=same again"));
}

static void walk_lobby(void)
{
    walk_from_menu(STEPS("!Together", "!Lobby", "=2 here", "?", "/", "=Well played",
                         "a few words\r", "=a few words", "m", "=will not hear", "m", "n",
                         "@Sprint", ESC, "c", "=Points", "?", "l", "=flights from", "l", "=Wins in",
                         "h", "h", "h", "=finished against", "h", "=together"));
}

static void walk_club_levels(void)
{
    walk_from_menu(STEPS("!Arrow", "=Club levels", "!Club levels", "=Nobody has", "?", "n",
                         "=Make a level", "?"));
    Error error;
    const Scoreboard board = store_scoreboard(player.services.store);
    ck_assert(published_add(board.database, board.viewer, arrow(), LEVEL, board.now, &error));
    walk_from_menu(STEPS("!Together", "!Club levels", "=withdraw", "\177", "@Keep it"));
}

static void await_together(const UiDriver *other, const char *words)
{
    for (int i = 0; i < PATIENCE_TICKS && !driver_shows(&player, words); i += 10) {
        for (int tick = 0; tick < 10; tick++) {
            driver_pass(other, 1);
            driver_pass(&player, 1);
        }
    }
    driver_expect(&player, words);
    proofread(words, NULL);
}

static void walk_room(UiDriver *other, const Game *game)
{
    if (game_mode_together(game) < 0) {
        return;
    }
    driver_open(other, NULL);
    driver_open(&player, NULL);
    driver_open(other, room_screen_create(&other->services, game, ANY_MODE));
    driver_open(&player, room_screen_create(&player.services, game, ANY_MODE));
    player.services.notice[0] = '\0';
    walk(STEPS("=not yet", "?", " ", "=Waiting for"));
    driver_type(other, " ");
    if (game->levels == NULL) {
        await_together(other, "Ready");
    }
    if (game->traits.shows_ghosts && !game->traits.is_planned) {
        await_together(other, "rematch");
    }
}

static void walk_arcade(void)
{
    const Scratch shared = scratch_at(&player.home, "shared");
    UiDriver other;
    scratch_write(&player.home, "shared/Ada",
                  "publickey ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAda\n");
    scratch_write(&shared, "arcade.conf",
                  "message Welcome. The tables are cleared every Monday.\n"
                  "event master 2000-01-01 2000-01-31\n");
    driver_open(&player, NULL);
    driver_start_beside(&other, &player);
    driver_join(&other, OWN_MARK "rstuvwxyzabcd", &shared);
    driver_join(&player, "Ada", &shared);
    player.services.is_kiosk = true;
    Identity *const identity = store_identity(player.services.store);
    const Prompt naming = {"Welcome", arrival_question(identity), "play",
                           .limit = PLAYER_NAME_SIZE};
    driver_open(&player, prompt_screen_create(naming, ""));
    walk(STEPS("=What name", "!keyboard", "=erase"));
    Error error;
    ck_assert(identity_choose_name(identity, "Ada", &error));
    const Game *const flap = registry_find("flap");
    entry_save(other.services.store,
               entry_play(course_of_day(flap, calendar_today()), store_name(other.services.store)));

    driver_open(&player, arrival_screen_create(&player.services, NULL));
    proofread("arrival", NULL);
    walk(STEPS("@Flap", "=who leads", "?"));
    driver_open(&player, watch_screen_create(&player.services, "nobody"));
    walk(STEPS("=is not here"));
    driver_play(&other, course_of(contest_of_seed(flap, CONTEST_SEED, "a")));
    presence_look(player.services.presence);
    walk_from_menu(STEPS("=is playing", "!Together", "@Lobby", "!Account", "@Change name", "?",
                         "!Add a key", "=works once", "!Type a code", "=Get it", ESC, ESC,
                         "!is playing", "=about to start", "?"));
    walk_lobby();
    walk_club_levels();
    for (int i = 0; i < registry_count(); i++) {
        walk_room(&other, registry_game(i));
    }
    driver_finish(&other);
}

static int count_types(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status;
    (void)place;
    if (kind == FTW_F && strcmp(path + strlen(path) - 2, ".c") == 0) {
        char *const source = scratch_read(&(Scratch){"/"}, path);
        for (const char *at = source; (at = strstr(at + 1, "static const ScreenType ")) != NULL;) {
            types_defined++;
        }
        free(source);
    }
    return 0;
}

START_TEST(every_screen_has_its_words_whole_and_its_cursor_on_the_choice)
{
    driver_start(&player, 80, 24);
    walk_lists();
    walk_own_levels();
    walk_puzzle();
    walk_waits();
    for (int index = 0; index < registry_count(); index++) {
        const Game *const game = registry_game(index);
        for (int mode = 0; game->levels == NULL && mode < game_mode_count(game); mode++) {
            walk_game(game, mode);
        }
    }
    walk_sprint();
    walk_arcade();
    driver_finish(&player);
    ck_assert_int_eq(faulty_frames, 0);

    ck_assert_int_eq(nftw(TEST_DATA "/../../src/ui", count_types, 8, 0), 0);
    ck_assert_msg(types_seen[types_defined - 1] != NULL,
                  "the walk misses one of the %d kinds of screen in src/ui", types_defined);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, every_screen_has_its_words_whole_and_its_cursor_on_the_choice);
}
