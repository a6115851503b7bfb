/* The command line: one table of options, which both the parser and --help read. */
#ifndef SWERVE_APP_OPTIONS_H
#define SWERVE_APP_OPTIONS_H

#include <stdio.h>

#include "games/pack_file.h"
#include "hosting/door.h"
#include "hosting/server.h"
#include "store/settings/settings.h"

typedef enum {
    VERB_MENU,
    VERB_PLAY, /* a game's name */
    VERB_LEVELS,
    VERB_PRINT,
    VERB_CHECK,
    VERB_PACK,
    VERB_EDIT,
    VERB_REPLAY,
    VERB_SCORES,
    VERB_STATS,
    VERB_EXPORT,
    VERB_IMPORT,
    VERB_SPRINT,
    VERB_LOBBY,
    VERB_WHO,
    VERB_WATCH,
    VERB_HOST,
    VERB_ADMIN,
    VERB_COUNT,
} Verb;

typedef enum {
    OPTION_LEVEL,
    OPTION_PACK,
    OPTION_SEED,
    OPTION_DAILY,
    OPTION_ENDLESS,
    OPTION_MODE,
    OPTION_TOGETHER,
    OPTION_DEMO,
    OPTION_RECORD,
    OPTION_CODE,
    OPTION_TITLE,
    OPTION_VERIFY,
    OPTION_ALL,
    OPTION_JSON,
    OPTION_YES,
    OPTION_PORT,
    OPTION_LISTEN,
    OPTION_OPEN,
    OPTION_INSTALL,
    OPTION_UNINSTALL,
    OPTION_GLYPHS,
    OPTION_THEME,
    OPTION_FPS,
    OPTION_OUTPUT,
    OPTION_SOUND,
    OPTION_NAME,
    OPTION_SCORES_DIR,
    OPTION_KIOSK,
    OPTION_DOOR,
    OPTION_IDLE,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT,
} Option;

/* A command line that makes sense. Its texts point into argv. */
typedef struct {
    const char *program; /* as it was called */
    Verb verb;
    const Game *game; /* to play, or whose scores to list; otherwise NULL */
    char *const *operands;
    int operand_count;
    char *guest_words[2];             /* what `operands` then points into */
    const char *values[OPTION_COUNT]; /* NULL if not given; empty for one that takes no value */
    bool is_guests_choice;            /* the verb is what a kiosk's guest asked for */
    Error unheeded;                   /* has a cause if that made no sense */
    int mode;
    int port;
    int idle_seconds; /* 0 for no limit */

    /* What level numbers refer to, and its file if it has one. argument_open_pack sets them. */
    const Pack *pack;
    PackFile *pack_file;

    /* Where --scores-dir came from if it was not given: host_start and admin_prepare set these. */
    Server *server;
    char *found_shared;

    Door door; /* that --door names, once the guest has come to it */
} Options;

/* Fails, with the cause, for a wrong call. */
bool options_parse(Options *options, int argc, char **argv, Error *error);

/* In a kiosk whose host gave no command, heeds what the guest typed after the host's name, if that
 * is a game or one of a few harmless commands. `command` is cut into words, and must outlive the
 * options. */
void options_heed_guest(Options *options, char *command);

bool options_has(const Options *options, Option option);

/* Lays the flags over `settings`. */
void options_apply(const Options *options, Settings *settings);

/* A guest who asks is shown only what a guest may ask for. */
void options_print_help(const Options *options, FILE *stream);

#endif
