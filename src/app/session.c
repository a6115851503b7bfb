#include "app/session.h"

#include <stdlib.h>
#include <string.h>

#include "app/arguments.h"
#include "app/loop.h"
#include "base/lines.h"
#include "store/calendar_clock.h"
#include "store/file.h"
#include "term/signals.h"
#include "ui/dialogs/code_screen.h"
#include "ui/dialogs/prompt_screen.h"
#include "ui/screens/club/lobby_screen.h"
#include "ui/screens/course_screen.h"
#include "ui/screens/editor/editor_screen.h"
#include "ui/screens/map_screen.h"
#include "ui/screens/menu/arrival.h"
#include "ui/screens/menu/menu_screen.h"
#include "ui/screens/rooms/room_screen.h"
#include "ui/screens/round/demo_screen.h"
#include "ui/screens/round/replay_screen.h"
#include "ui/screens/watch_screen.h"

typedef struct {
    const Options *options;
    Services services;
    Course course; /* to play, if it has a game; until a screen takes it over */
} Session;

static void load_settings(Session *session)
{
    session->services.settings = store_load_settings(session->services.store);
    options_apply(session->options, &session->services.settings);
}

/* Leaves the course zeroed if the player is to choose a level. */
static ExitStatus choose_course(Session *session)
{
    const Options *const options = session->options;
    const Game *const game = options->game;
    const char *const seed = options->values[OPTION_SEED];
    const bool is_run = options_has(options, OPTION_ENDLESS);
    if (options_has(options, OPTION_LEVEL)) {
        return argument_open_level(options, options->values[OPTION_LEVEL], &session->course);
    }
    if (seed != NULL) {
        session->course =
            course_of(contest_of_seed(game, is_run ? CONTEST_RUN : CONTEST_SEED, seed));
    } else if (options_has(options, OPTION_DAILY)) {
        session->course = course_of_day(game, calendar_today());
    } else if (is_run || game_map(game) == NULL) {
        session->course = course_of(contest_of(game, is_run ? CONTEST_RUN : CONTEST_RANDOM, 0));
    } else if (options_has(options, OPTION_DEMO)) {
        session->course = course_in_pack(options->pack, 1);
    }
    session->course.contest.mode = options->mode;
    return EXIT_FINE;
}

/* The menu stands in for a room that cannot be had, and shows why. */
static Screen *open_room(Session *session)
{
    const Options *const options = session->options;
    Services *const services = &session->services;
    const DateName today = calendar_date(calendar_today());
    const char *const seed =
        options_has(options, OPTION_DAILY) ? today.text : options->values[OPTION_SEED];
    Screen *const screen =
        options->game == NULL || options->game->levels != NULL
            ? room_screen_create_sprint(services, seed != NULL ? hash_text(HASH_START, seed) : 0,
                                        options_has(options, OPTION_PACK) ? options->pack : NULL)
            : room_screen_create(services, options->game,
                                 options_has(options, OPTION_MODE) ? options->mode : ANY_MODE);
    return screen != NULL ? screen : menu_screen_create(services);
}

static Screen *open_game_or_menu(Session *session)
{
    const Options *const options = session->options;
    Services *const services = &session->services;
    if (options->verb == VERB_WATCH) {
        return watch_screen_create(services,
                                   options->operand_count > 0 ? options->operands[0] : NULL);
    }
    if (options->verb == VERB_LOBBY) {
        return lobby_screen_create(services);
    }
    if (options->verb == VERB_SPRINT || options_has(options, OPTION_TOGETHER)) {
        return open_room(session);
    }
    const Course course = course_take(&session->course);
    if (course.contest.game == NULL) {
        return options->game != NULL ? map_screen_create(services, options->pack)
                                     : menu_screen_create(services);
    }
    return options_has(options, OPTION_DEMO) ? demo_screen_create(services, course)
                                             : course_screen_create(services, course);
}

/* Only the game that a guest asked for leads on to the menu: the host's is all that there is. */
static Screen *open_for_player(Session *session)
{
    Services *const services = &session->services;
    if (services->invitation != NULL) {
        return arrival_screen_create(services, code_screen_create_invitation(services));
    }
    if (session->options->unheeded.cause[0] != '\0') {
        services_warn(services, "%s", session->options->unheeded.cause);
    }
    const bool leads_to_menu =
        session->options->verb == VERB_MENU || session->options->is_guests_choice;
    /* The news has a greeting of its own. A watcher presses no key, so one would stay for good. */
    if (session->options->verb != VERB_WATCH && session->options->verb != VERB_MENU) {
        arrival_greet(services);
    }
    if (!leads_to_menu) {
        return open_game_or_menu(session);
    }
    return arrival_screen_create(
        services, session->options->verb != VERB_MENU ? open_game_or_menu(session) : NULL);
}

static Transition accept_name(void *context, const char *name, Error *error)
{
    Session *const session = context;
    if (!identity_choose_name(store_identity(session->services.store), name, error)) {
        return STAY;
    }
    load_settings(session);
    return REPLACE(open_for_player(session));
}

static ExitStatus open_first_screen(Session *session, Screen **screen)
{
    const Options *const options = session->options;
    Services *const services = &session->services;
    if (options->verb == VERB_REPLAY) {
        Replay replay;
        ExitStatus status = argument_open_replay(options->operands[0], &replay);
        if (status != EXIT_FINE) {
            return status;
        }
        status = argument_check_replay_not_secret(services->store, &replay);
        if (status == EXIT_FINE) {
            *screen = replay_screen_create(services, replay);
        } else {
            replay_release(&replay);
        }
        return status;
    }
    if (options->verb == VERB_EDIT && argument_is_no_file(options->operands[0])) {
        return complain(EXIT_WRONG_CALL,
                        "edit takes a file; make one with 'swerve print LEVEL >FILE'");
    }
    if (options->verb == VERB_EDIT) {
        if (argument_check_file_not_secret(services->store, options->operands[0]) != EXIT_FINE) {
            return EXIT_FAULT;
        }
        Error error;
        *screen = editor_screen_create(services, services->puzzle, options->operands[0], &error);
        return *screen != NULL ? EXIT_FINE : complain_of(options->operands[0], &error);
    }
    ExitStatus status = options->game != NULL ? choose_course(session) : EXIT_FINE;
    if (status == EXIT_FINE && options_has(options, OPTION_DEMO) &&
        session->course.contest.game != NULL) {
        status = argument_check_not_secret(services->store, &session->course);
    }
    if (status != EXIT_FINE) {
        return status;
    }
    const Prompt naming = {"Welcome",   arrival_question(store_identity(services->store)),
                           "play",      PLAYER_NAME_SIZE - 1,
                           accept_name, session};
    const bool needs_name =
        *store_name(services->store) == '\0' && !options_has(options, OPTION_DEMO);
    *screen = needs_name ? prompt_screen_create(naming, "") : open_for_player(session);
    return EXIT_FINE;
}

static ExitStatus run_screens(Session *session, Screen *first, int *signal_number)
{
    Services *const services = &session->services;
    const Options *const options = session->options;
    const LoopLimits limits = {options->idle_seconds,
                               options_has(options, OPTION_DOOR) ? &options->door : NULL};
    Error error;
    Terminal *const terminal = terminal_open(!services->is_kiosk, &error);
    if (terminal == NULL) {
        screen_destroy(first);
        return complain(EXIT_FAULT, "%s", error.cause);
    }
    Ui *const ui = ui_create(services, first);
    Error ending;
    loop_run(terminal, ui, services, limits, &ending);
    /* All is saved first. Closing the terminal can wait on a stalled link, and after that a second
     * hang-up would end the program at once. Only the spare copy, which can be slow, is left until
     * a player who quits has their terminal back. */
    ui_destroy(ui);
    store_leave(services->store);
    if (signals_ending() != 0) {
        store_finish(services->store);
    }
    *signal_number = terminal_close(terminal);

    Lines warnings = lines_open(buffer_text(&services->warnings));
    for (Line line; lines_next_any(&warnings, &line);) {
        complain(EXIT_FINE, "%.*s", (int)line.whole.length, line.whole.start);
    }
    if (ending.cause[0] != '\0') {
        complain(EXIT_FINE, "%s", ending.cause);
    }
    return services->has_failed ? EXIT_FAULT : EXIT_FINE;
}

static bool wants_rewind(void)
{
    const char *const value = getenv("SWERVE_REWIND");
    return value == NULL || strcmp(value, "0") != 0;
}

/* Fails if recording there would fail, or would destroy anything but a replay. */
static bool check_record_path(const char *path, Error *error)
{
    return file_check_writable(path, FILE_NAMED, error) &&
           (!file_holds_other(path, replay_is_recognised) ||
            error_set(error, 0, "this is not a replay, so it will not be recorded over"));
}

/* Fails, with words for the player, if they are not to come in. They join the others before
 * counting them, so that two who come at once cannot both take the last place. */
static bool admit(Session *session, Error *error)
{
    const Options *const options = session->options;
    Store *const store = session->services.store;
    const bool only_looks = options->verb == VERB_EDIT || options->verb == VERB_REPLAY ||
                            options_has(options, OPTION_DEMO);
    if (!only_looks && !store_arrive(store, getenv("SSH_USER_AUTH"), error)) {
        return false;
    }
    const Identity *const identity = store_identity(store);
    const int most = identity->rules.players;
    if (store_shared_folder(store) != NULL) {
        session->services.presence =
            presence_open(store_shared_folder(store), store_name(store), store_notices(store));
    }
    return presence_others(session->services.presence)->total < most ||
           error_set(error, 0,
                     "sorry, this arcade is full: it has room for %d at once. Please try again in "
                     "a few minutes",
                     most);
}

ExitStatus session_run(const Options *options, Store *store, int *signal_number)
{
    const char *const record_path = options->values[OPTION_RECORD];
    Error error;
    if (record_path != NULL && !check_record_path(record_path, &error)) {
        return complain_of(record_path, &error);
    }
    Session session = {
        .options = options,
        .services = {.store = store,
                     .invitation =
                         options->server != NULL ? server_invitation(options->server) : NULL,
                     .puzzle = options->pack->game,
                     .is_kiosk = options_has(options, OPTION_KIOSK),
                     .rewinds = wants_rewind(),
                     .record_path = record_path},
    };
    if (!admit(&session, &error)) {
        presence_close(session.services.presence);
        return complain(EXIT_FAULT, "%s", error.cause);
    }
    load_settings(&session);
    Screen *first = NULL;
    ExitStatus status = open_first_screen(&session, &first);
    if (status == EXIT_FINE) {
        status = run_screens(&session, first, signal_number);
    }
    presence_close(session.services.presence);
    course_release(&session.course);
    services_release(&session.services);
    return status;
}
