/* Score tables as aligned plain text, for `swerve scores`. */
#ifndef SWERVE_STORE_SCORES_REPORT_H
#define SWERVE_STORE_SCORES_REPORT_H

#include "base/buffer.h"
#include "games/game.h"
#include "store/levels/pack_library.h"
#include "store/scores/ranking.h"

/* Appends each of `game`'s tables that has an entry, or one line to say that none has. A blank
 * line parts each table from what `text` holds before it. `library` has the game's packs. */
void report_scores(const Viewpoint *view, const Game *game, const PackLibrary *library,
                   Buffer *text);

/* The same with every entry that is kept, in a table for each contest. */
void report_all_scores(const Viewpoint *view, const Game *game, Buffer *text);

#endif
