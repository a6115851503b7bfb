/* Whom the player races: a friend who sent a challenge, or else those ahead in the table. */
#ifndef SWERVE_UI_PLAY_RIVAL_H
#define SWERVE_UI_PLAY_RIVAL_H

#include "play/services.h"
#include "round/ghosts.h"
#include "ui/play/round_source.h"

/* What the tables keep of a result. */
Merit merit_of_result(Status result);

/* How the author's flight on the source's level ends; all zero if there is none. On a generated
 * level, that is the stored solution. Appends its replay, unless `replay` is NULL. */
Status rival_author(RoundSource *source, Buffer *replay);

/* Adds the ghosts that `services` asks for, if there are any, beside a round in `contest`. Until a
 * level is cleared there is none but a challenger's, as a ghost gives the way away. */
void rival_add_ghosts(Ghosts *ghosts, Services *services, RoundSource *source,
                      const Contest *contest, const Record *beside);

/* Says by how much a clear beat a rival's flight, or lost to it. */
void rival_compare(const Replay *rival, Status result, char *words, size_t size);

#endif
