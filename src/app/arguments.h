/* Opens the packs, levels and replays that a command line names. Each function complains of a
 * failure. */
#ifndef SWERVE_APP_ARGUMENTS_H
#define SWERVE_APP_ARGUMENTS_H

#include "app/complain.h"
#include "app/options.h"
#include "play/course.h"
#include "round/replay.h"

/* Sets the pack in `options`: the one that --pack names, or else the campaign. A file that is to be
 * played joins the player's packs. The caller destroys `pack_file`. */
ExitStatus argument_open_pack(Options *options, const char *shared);

/* Opens a valid level given as a number in that pack, a file, a share code, seed:TEXT or daily. */
ExitStatus argument_open_level(const Options *options, const char *argument, Course *course);

/* Fails if showing that level's text or its answer would give away today's daily. */
ExitStatus argument_check_not_secret(Store *store, const Course *course);

/* The same for showing someone else's flight. */
ExitStatus argument_check_replay_not_secret(Store *store, const Replay *replay);

/* The same for the level in a file, if it holds one. */
ExitStatus argument_check_file_not_secret(Store *store, const char *path);

/* What to call that level in a message: a whole share code would bury it. */
const char *argument_level_name(const char *argument);

ExitStatus argument_open_replay(const char *argument, Replay *replay);

/* Fails if --scores-dir is given and names no folder. */
ExitStatus argument_check_shared(const Options *options);

/* Whether `argument` is a LEVEL of some other form, and no file has that name. */
bool argument_is_no_file(const char *argument);

#endif
