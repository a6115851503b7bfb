/* Whom the player races on a level: a friend who sent a challenge, or else whoever is just ahead.
 */
#ifndef SWERVE_UI_PLAY_RIVAL_H
#define SWERVE_UI_PLAY_RIVAL_H

#include "round/ghosts.h"
#include "ui/play/round_source.h"
#include "ui/services.h"

/* How the author's flight on the source's level ends; all zero if there is none. On a generated
 * level, that is the stored solution. Appends its replay, unless `replay` is NULL. */
Status rival_author(RoundSource *source, Buffer *replay);

/* Adds the ghost that `services` asks for, if there is one, beside a round in `contest`. Until the
 * level is cleared there is none but a challenger's, as a ghost gives the way away. */
void rival_add_ghost(Ghosts *ghosts, Services *services, RoundSource *source,
                     const Contest *contest, const Record *beside);

/* Says by how much a clear beat a rival's flight, or lost to it. */
void rival_compare(const Replay *rival, Status result, char *words, size_t size);

#endif
