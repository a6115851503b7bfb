/* `swerve scores`: the score tables as aligned plain text. */
#ifndef SWERVE_APP_SCORES_REPORT_H
#define SWERVE_APP_SCORES_REPORT_H

#include "store/store.h"

/* Appends each of `game`'s tables that has an entry, or one line to say that none has. A blank line
 * parts each table from what `text` holds before it. With `lists_all`, there is a table for each
 * contest, which has every entry. */
void scores_report(Store *store, const Game *game, bool lists_all, Buffer *text);

#endif
