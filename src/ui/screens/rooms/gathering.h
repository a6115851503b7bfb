/* A room between its rounds: who is there and who is ready, how the last round ended, and the talk.
 */
#ifndef SWERVE_UI_SCREENS_ROOMS_GATHERING_H
#define SWERVE_UI_SCREENS_ROOMS_GATHERING_H

#include "play/together/room_play.h"
#include "ui/widgets/flow.h"

/* Adds the key that says "ready", under that `label`, unless the player has. */
void gathering_offer(const Room *room, const Frame *frame, const char *label, Flow *keys);

/* Says what the start is waiting for. */
Title gathering_prompt(const Room *room, const Frame *frame);

/* Fills the frame's body. `aim` says what the round is about; `last` may be zeroed. */
void gathering_draw(Services *services, const Room *room, const char *aim, const RoomResult *last,
                    Frame *frame);

#endif
