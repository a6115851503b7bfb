#include "app/options.h"

#include <getopt.h>
#include <limits.h>
#include <string.h>

#include "base/lines.h"
#include "base/memory.h"
#include "base/text.h"
#include "games/registry.h"

enum {
    KIOSK_IDLE_SECONDS = 600,
    IDLE_SECONDS_MAX = 24 * 60 * 60,
    FIRST_CODE = 256, /* getopt's value for the first option: above every character */
};

#define ONLY(verb) (1U << (verb))
#define ANY_VERB (~0U)

typedef struct {
    const char *name;
    const char *value; /* what it is called in the help; NULL if there is none */
    unsigned verbs;
    const char *help;
} OptionSpec;

static const OptionSpec OPTIONS[OPTION_COUNT] = {
    {"level", "LEVEL", ONLY(VERB_PLAY), "play that level, even if it is locked"},
    {"pack", "PACK",
     ONLY(VERB_PLAY) | ONLY(VERB_LEVELS) | ONLY(VERB_PRINT) | ONLY(VERB_CHECK) | ONLY(VERB_SPRINT),
     "built in, the club's or a file: what numbers refer to"},
    {"seed", "TEXT", ONLY(VERB_PLAY) | ONLY(VERB_SPRINT),
     "the same round for everyone who gives that text"},
    {"daily", NULL, ONLY(VERB_PLAY) | ONLY(VERB_SPRINT), "the round of the day"},
    {"endless", NULL, ONLY(VERB_PLAY), "ever harder generated levels, on three lives"},
    {"mode", "MODE", ONLY(VERB_PLAY), "one of the game's modes, such as stages"},
    {"together", NULL, ONLY(VERB_PLAY), "join a room in --scores-dir, or open one"},
    {"demo", NULL, ONLY(VERB_PLAY), "watch the game's bot play; nothing is saved"},
    {"record", "FILE", ONLY(VERB_PLAY) | ONLY(VERB_MENU) | ONLY(VERB_SPRINT),
     "write the last round's replay there"},
    {"code", NULL, ONLY(VERB_PRINT) | ONLY(VERB_REPLAY),
     "with print or replay: a share or challenge code"},
    {"title", "TEXT", ONLY(VERB_PACK), "with pack: the name of the pack"},
    {"verify", NULL, ONLY(VERB_REPLAY), "with replay: run it unseen and print the result"},
    {"all", NULL, ONLY(VERB_SCORES), "with scores: every one kept, not only the best"},
    {"json", NULL, ONLY(VERB_SCORES), "with scores: as JSON, for a web page"},
    {"yes", NULL, ONLY(VERB_EXPORT) | ONLY(VERB_HOST) | ONLY(VERB_ADMIN),
     "do what would otherwise be asked about or refused"},
    {"port", "N", ONLY(VERB_HOST), "with host: the port to serve on (default: 7937)"},
    {"listen", "ADDRESS", ONLY(VERB_HOST), "with host: serve on this address alone"},
    {"open", NULL, ONLY(VERB_HOST), "with host: admit anyone, with no invitation"},
    {"install", NULL, ONLY(VERB_HOST), "with host, as root: a lasting arcade, for a club"},
    {"uninstall", NULL, ONLY(VERB_HOST), "with host, as root: undo that, and keep its data"},
    {"glyphs", "SET", ANY_VERB, "auto, pixels, mosaic, braille, blocks or ascii"},
    {"theme", "THEME", ANY_VERB, "auto, dark, light or mono"},
    {"fps", "N", ANY_VERB, "draw at most N frames a second, from 1 to 60"},
    {"output", "MODE", ANY_VERB, "auto, curses or compact (fewer bytes; auto over SSH)"},
    {"sound", "MODE", ANY_VERB, "off, bell or audio"},
    {"name", "NAME", ANY_VERB, "your name in the scores (default: your login)"},
    {"scores-dir", "DIR", ANY_VERB, "share scores through a group-writable folder"},
    {"kiosk", NULL, ANY_VERB, "serve guests safely: see swerve-hosting(7)"},
    {"door", "DIR", ANY_VERB, "with --kiosk: as swerve host runs it for a guest"},
    {"idle", "SECONDS", ANY_VERB, "quit when left alone so long (kiosk: 600; 0: never)"},
    {"help", NULL, ANY_VERB, "print this help"},
    {"version", NULL, ANY_VERB, "print the version"},
};

typedef struct {
    const char *name;
    const char *operands; /* as the help shows them */
    int least;
    int most;
    const char *help;
} VerbSpec;

static const VerbSpec VERBS[VERB_COUNT] = {
    {"", "", 0, 0, "open the menu"},
    {"GAME", "", 0, 0, "play a game"},
    {"levels", "", 0, 0, "list a pack's levels, with your stars"},
    {"print", "LEVEL", 1, 1, "print a level's text"},
    {"check", "[LEVEL...]", 0, INT_MAX, "say whether levels are valid and winnable"},
    {"pack", "LEVEL...", 1, INT_MAX, "print a pack that holds these levels"},
    {"edit", "FILE", 1, 1, "open a level in the editor"},
    {"replay", "FILE", 1, 1, "watch a replay"},
    {"scores", "[GAME]", 0, 1, "print the high scores"},
    {"stats", "", 0, 0, "print your medals, streak, totals and charts"},
    {"export", "FILE", 1, 1, "write all your progress, levels and packs there"},
    {"import", "FILE", 1, 1, "add those of such a file to your own"},
    {"sprint", "", 0, 0, "race others, or bots, over five short levels"},
    {"lobby", "", 0, 0, "talk to those who are playing in --scores-dir"},
    {"who", "", 0, 0, "list them"},
    {"watch", "[NAME]", 0, 1, "watch them"},
    {"host", "", 0, 0, "serve an arcade to friends over SSH, and play in it"},
    {"admin", "[TASK]", 0, INT_MAX, "look after an arcade; with no TASK, list them"},
};

/* What a guest may ask for. None of these opens a file. */
static const unsigned GUEST_VERBS = ONLY(VERB_PLAY) | ONLY(VERB_SCORES) | ONLY(VERB_STATS) |
                                    ONLY(VERB_EXPORT) | ONLY(VERB_SPRINT) | ONLY(VERB_LOBBY) |
                                    ONLY(VERB_WHO) | ONLY(VERB_WATCH);

bool options_has(const Options *options, Option option)
{
    return options->values[option] != NULL;
}

static bool read_flags(Options *options, int argc, char **argv, Error *error)
{
    struct option table[OPTION_COUNT + 1] = {0};
    for (int i = 0; i < OPTION_COUNT; i++) {
        const int argument = OPTIONS[i].value != NULL ? required_argument : no_argument;
        table[i] = (struct option){OPTIONS[i].name, argument, NULL, FIRST_CODE + i};
    }
    opterr = 0;
    for (int code = 0; (code = getopt_long(argc, argv, ":h", table, NULL)) != -1;) {
        if (code >= FIRST_CODE || code == 'h') {
            options->values[code == 'h' ? OPTION_HELP : code - FIRST_CODE] = optarg ? optarg : "";
        } else if (optopt >= FIRST_CODE) {
            return error_set(error, 0, "--%s %s", OPTIONS[optopt - FIRST_CODE].name,
                             code == ':' ? "needs a value" : "takes no value");
        } else if (optopt != 0) {
            return error_set(error, 0, "unknown option '-%c'", optopt);
        } else {
            return error_set(error, 0, "unknown option '%.40s'", argv[optind - 1]);
        }
    }
    options->operands = argv + optind;
    options->operand_count = argc - optind;
    return true;
}

static bool read_verb(Options *options, Error *error)
{
    if (options->operand_count == 0) {
        return true;
    }
    const char *const word = *options->operands++;
    options->operand_count--;
    options->game = registry_find(word);
    options->verb = options->game != NULL ? VERB_PLAY : VERB_MENU;
    for (Verb verb = VERB_LEVELS; verb < VERB_COUNT; verb++) {
        options->verb = text_matches(word, VERBS[verb].name) ? verb : options->verb;
    }
    const VerbSpec *const spec = &VERBS[options->verb];
    if (options->verb == VERB_MENU) {
        return error_set(error, 0, "there is no game or command '%.40s'", word);
    }
    if (options->operand_count < spec->least) {
        return error_set(error, 0, "%s needs a %.*s", spec->name, (int)strcspn(spec->operands, "."),
                         spec->operands);
    }
    if (options->operand_count > spec->most) {
        return error_set(error, 0, "unexpected '%.40s'", options->operands[spec->most]);
    }
    if (options->verb == VERB_SCORES && options->operand_count > 0) {
        options->game = registry_find(options->operands[0]);
        return options->game != NULL ||
               error_set(error, 0, "there is no game '%.40s'", options->operands[0]);
    }
    return true;
}

static bool apply_flags(const Options *options, Settings *settings, Error *error)
{
    for (Option option = OPTION_GLYPHS; option <= OPTION_SOUND; option++) {
        if (options_has(options, option) &&
            !settings_set(settings, OPTIONS[option].name, options->values[option], error)) {
            return false;
        }
    }
    return true;
}

void options_apply(const Options *options, Settings *settings)
{
    Error error;
    error_insist(apply_flags(options, settings, &error), &error);
}

static bool refuse_verb(const OptionSpec *spec, Error *error)
{
    Buffer verbs = {0};
    for (Verb verb = VERB_PLAY; verb < VERB_COUNT; verb++) {
        if ((spec->verbs & ONLY(verb)) != 0) {
            buffer_print(&verbs, "%s'swerve %s'", verbs.length > 0 ? " or " : "", VERBS[verb].name);
        }
    }
    error_set(error, 0, "--%s goes with %s", spec->name, buffer_text(&verbs));
    buffer_release(&verbs);
    return false;
}

static bool check_each(const Options *options, Error *error)
{
    for (Option option = 0; option < OPTION_COUNT; option++) {
        const OptionSpec *const spec = &OPTIONS[option];
        const char *const value = options->values[option];
        if (value != NULL && (spec->verbs & ONLY(options->verb)) == 0) {
            return refuse_verb(spec, error);
        }
        if (value != NULL && spec->value != NULL && value[strspn(value, " \t")] == '\0') {
            return error_set(error, 0, "--%s needs a value", spec->name);
        }
    }
    Settings scratch = settings_default();
    return apply_flags(options, &scratch, error);
}

static bool check_pairs(const Options *options, Error *error)
{
    static const Option clashes[][2] = {
        {OPTION_CODE, OPTION_VERIFY},       {OPTION_LEVEL, OPTION_SEED},
        {OPTION_LEVEL, OPTION_DAILY},       {OPTION_LEVEL, OPTION_ENDLESS},
        {OPTION_SEED, OPTION_DAILY},        {OPTION_DAILY, OPTION_ENDLESS},
        {OPTION_KIOSK, OPTION_RECORD},      {OPTION_PACK, OPTION_SEED},
        {OPTION_PACK, OPTION_DAILY},        {OPTION_PACK, OPTION_ENDLESS},
        {OPTION_INSTALL, OPTION_UNINSTALL}, {OPTION_INSTALL, OPTION_PORT},
        {OPTION_INSTALL, OPTION_LISTEN},    {OPTION_INSTALL, OPTION_OPEN},
        {OPTION_UNINSTALL, OPTION_PORT},    {OPTION_UNINSTALL, OPTION_LISTEN},
        {OPTION_UNINSTALL, OPTION_OPEN},    {OPTION_TOGETHER, OPTION_LEVEL},
        {OPTION_TOGETHER, OPTION_SEED},     {OPTION_TOGETHER, OPTION_DAILY},
        {OPTION_TOGETHER, OPTION_ENDLESS},  {OPTION_TOGETHER, OPTION_DEMO},
    };
    for (size_t i = 0; i < COUNT_OF(clashes); i++) {
        if (options_has(options, clashes[i][0]) && options_has(options, clashes[i][1])) {
            return error_set(error, 0, "--%s cannot go with --%s", OPTIONS[clashes[i][0]].name,
                             OPTIONS[clashes[i][1]].name);
        }
    }
    if ((options->verb == VERB_WHO || options->verb == VERB_WATCH) &&
        !options_has(options, OPTION_SCORES_DIR)) {
        return error_set(error, 0, "%s needs --scores-dir", VERBS[options->verb].name);
    }
    if ((options->verb == VERB_LOBBY || options_has(options, OPTION_TOGETHER)) &&
        !options_has(options, OPTION_SCORES_DIR) && !options_has(options, OPTION_KIOSK)) {
        return error_set(error, 0, "%s needs --scores-dir",
                         options->verb == VERB_LOBBY ? "lobby" : "--together");
    }
    if (options_has(options, OPTION_SCORES_DIR) &&
        strpbrk(options->values[OPTION_SCORES_DIR], "\r\n") != NULL) {
        return error_set(error, 0, "the name of --scores-dir cannot hold a line break");
    }
    const bool names_file = options->verb == VERB_EDIT || options->verb == VERB_REPLAY ||
                            options->verb == VERB_IMPORT || options->verb == VERB_HOST;
    if (options_has(options, OPTION_DOOR) && !options_has(options, OPTION_KIOSK)) {
        return error_set(error, 0, "--door goes with --kiosk");
    }
    return !(names_file && options_has(options, OPTION_KIOSK)) ||
           error_set(error, 0, "a kiosk opens no files, so it has no %s command",
                     VERBS[options->verb].name);
}

static bool check_together(const Options *options, Error *error)
{
    const Game *const game = options->game;
    const int first = game_mode_together(game);
    if (first < 0) {
        return error_set(error, 0, "%s cannot be played together", game->name);
    }
    return !options_has(options, OPTION_MODE) || game->modes[options->mode].together != NULL ||
           error_set(error, 0, "%s is played together only with --mode %s", game->name,
                     game->modes[first].name);
}

static bool read_game_flags(Options *options, Error *error)
{
    const Game *const game = options->game;
    if (options->verb != VERB_PLAY) {
        return true;
    }
    if (game->levels == NULL &&
        (options_has(options, OPTION_LEVEL) || options_has(options, OPTION_PACK) ||
         options_has(options, OPTION_ENDLESS))) {
        return error_set(error, 0, "%s has no levels", game->name);
    }
    const char *const mode = options->values[OPTION_MODE];
    options->mode = mode != NULL ? game_find_mode(game, mode) : 0;
    if (options->mode < 0) {
        Buffer modes = {0};
        for (int i = 0; i < game_mode_count(game); i++) {
            buffer_print(&modes, "%s%s", i > 0 ? ", " : "", game->modes[i].name);
        }
        error_set(error, 0, "%s has no mode '%.40s', only: %s", game->name, mode, modes.bytes);
        buffer_release(&modes);
    }
    return options->mode >= 0 &&
           (!options_has(options, OPTION_TOGETHER) || check_together(options, error));
}

/* Leaves `value` as it is if the option is not given. */
static bool read_number(const Options *options, Option option, int least, int most, int *value,
                        Error *error)
{
    if (!options_has(options, option)) {
        return true;
    }
    char what[16];
    text_format(what, sizeof what, "--%s", OPTIONS[option].name);
    Line line = line_of(options->values[option]);
    return line_count(&line, what, least, most, value, error) && line_finish(&line, error);
}

static bool read_numbers(Options *options, Error *error)
{
    options->idle_seconds = options_has(options, OPTION_KIOSK) ? KIOSK_IDLE_SECONDS : 0;
    options->port = SERVER_PORT;
    return read_number(options, OPTION_IDLE, 0, IDLE_SECONDS_MAX, &options->idle_seconds, error) &&
           read_number(options, OPTION_PORT, 1, UINT16_MAX, &options->port, error);
}

bool options_parse(Options *options, int argc, char **argv, Error *error)
{
    *options = (Options){.program = argc > 0 ? argv[0] : "swerve"};
    if (!read_flags(options, argc, argv, error)) {
        return false;
    }
    if (options_has(options, OPTION_HELP) || options_has(options, OPTION_VERSION)) {
        return true;
    }
    if (!read_verb(options, error)) {
        return false;
    }
#ifdef SCORES_DIR /* from configure; the host's commands find their own folder */
    if (!options_has(options, OPTION_SCORES_DIR) && options->verb != VERB_HOST &&
        options->verb != VERB_ADMIN) {
        options->values[OPTION_SCORES_DIR] = SCORES_DIR;
    }
#endif
    return check_each(options, error) && check_pairs(options, error) &&
           read_game_flags(options, error) && read_numbers(options, error);
}

/* Cuts an option and the spaces before it off the end of `words`. Returns whether it was there. */
static bool take_option(char *words, const char *option)
{
    char *end = strstr(words, option);
    if (end == NULL || strcmp(end, option) != 0) {
        return false;
    }
    while (end > words && end[-1] == ' ') {
        end--;
    }
    *end = '\0';
    return true;
}

void options_heed_guest(Options *options, char *command)
{
    if (!options_has(options, OPTION_KIOSK) || command == NULL) {
        return;
    }
    /* A name may hold spaces, so all that follows the verb is one operand. */
    char *const verb = command + strspn(command, " ");
    char *rest = verb + strcspn(verb, " ");
    if (*rest != '\0') {
        *rest++ = '\0';
    }
    if (options->verb == VERB_PLAY && *verb != '\0' && registry_find(verb) != options->game) {
        error_set(&options->unheeded, 0, "this arcade offers only %s", options->game->name);
    }
    if (options->verb != VERB_MENU || *verb == '\0') {
        return;
    }
    if (text_matches(verb, "help") || text_matches(verb, "--help") || text_matches(verb, "-h")) {
        options->values[OPTION_HELP] = "";
        options->is_guests_choice = true;
        return;
    }
    Options asked = *options;
    rest += strspn(rest, " ");
    asked.values[OPTION_JSON] =
        text_matches(verb, "scores") && take_option(rest, "--json") ? "" : NULL;
    asked.values[OPTION_TOGETHER] =
        registry_find(verb) != NULL && take_option(rest, "--together") ? "" : NULL;
    asked.guest_words[0] = options->guest_words[0] = verb;
    asked.guest_words[1] = options->guest_words[1] = rest;
    asked.operands = options->guest_words;
    asked.operand_count = *rest != '\0' ? 2 : 1;
    asked.is_guests_choice = true;
    Error error;
    const bool is_read = read_verb(&asked, &error) && read_game_flags(&asked, &error);
    if (asked.verb != VERB_MENU && (GUEST_VERBS & ONLY(asked.verb)) == 0) {
        error_set(&options->unheeded, 0, "'%s' is not for guests; try 'help'",
                  VERBS[asked.verb].name);
    } else if (!is_read) {
        error_set(&options->unheeded, 0, "%s; try 'help'", error.cause);
    } else {
        *options = asked;
    }
}

static void print_entry(FILE *stream, const char *prefix, const char *name, const char *value,
                        const char *help)
{
    char usage[48];
    text_format(usage, sizeof usage, "%s%s %s", prefix, name, value != NULL ? value : "");
    fprintf(stream, "  %-25s%s\n", usage, help);
}

static void print_games(FILE *stream)
{
    fputs("\nGames:\n", stream);
    for (int i = 0; i < registry_count(); i++) {
        print_entry(stream, "", registry_game(i)->name, NULL, registry_game(i)->tagline);
    }
}

static void print_guests_help(FILE *stream)
{
    fputs("This is a swerve arcade. Connect with no command for the menu, or put one of\n"
          "these after the host's name. The first four need \"ssh -t\".\n\n"
          "  GAME [--together]        play a game, alone or in a room\n"
          "  lobby                    see who is here, and talk\n"
          "  sprint                   race whoever is here, or bots\n"
          "  watch [NAME]             look on\n"
          "  who                      list who is playing\n"
          "  scores [GAME] [--json]   print the high scores\n"
          "  stats                    print your medals, streak, totals and charts\n"
          "  export - >FILE           take your progress home\n",
          stream);
    print_games(stream);
}

void options_print_help(const Options *options, FILE *stream)
{
    if (options->is_guests_choice) {
        print_guests_help(stream);
        return;
    }
    fputs("Usage: swerve [COMMAND] [OPTIONS]\n"
          "Draw a path with the mouse, and watch an arrow fly it.\n\nCommands:\n",
          stream);
    for (Verb verb = 0; verb < VERB_COUNT; verb++) {
        print_entry(stream, "swerve ", VERBS[verb].name, VERBS[verb].operands, VERBS[verb].help);
    }
    print_games(stream);
    fputs("\nOptions:\n", stream);
    for (Option option = 0; option < OPTION_COUNT; option++) {
        print_entry(stream, "--", OPTIONS[option].name, OPTIONS[option].value,
                    OPTIONS[option].help);
    }
    fputs("\nA LEVEL is a number in the pack, a file, a share or challenge code, seed:TEXT\n"
          "or daily. In play, ? shows the keys. The manual is swerve(6).\n",
          stream);
}
