/* Opens the levels and replays that a command line names. Each function complains of a failure. */
#ifndef SWERVE_APP_ARGUMENTS_H
#define SWERVE_APP_ARGUMENTS_H

#include "app/complain.h"
#include "app/options.h"
#include "round/replay.h"
#include "ui/play/round_source.h"

/* Opens a valid level given as a campaign number, a file, a share code, seed:TEXT or daily. */
ExitStatus argument_open_level(const Options *options, const char *argument, RoundSource *source);

/* What to call that level in a message: a whole share code would bury it. */
const char *argument_level_name(const char *argument);

ExitStatus argument_open_replay(const char *path, Replay *replay);

/* Whether `argument` is a LEVEL of some other form, and no file has that name. */
bool argument_is_no_file(const char *argument);

#endif
