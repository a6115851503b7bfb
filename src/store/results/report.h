/* Score tables as aligned plain text, for `swerve scores`. */
#ifndef SWERVE_STORE_RESULTS_REPORT_H
#define SWERVE_STORE_RESULTS_REPORT_H

#include "base/buffer.h"
#include "games/game.h"
#include "store/pack_library.h"
#include "store/results/scores.h"

/* Appends each of `game`'s tables that has an entry, or one line to say that none has. A blank
 * line parts each table from what `text` holds before it. `library` has the game's packs. */
void report_scores(const Scores *scores, const Game *game, const PackLibrary *library,
                   Timestamp now, Buffer *text);

#endif
