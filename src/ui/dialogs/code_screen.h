/* Shows a share code, a challenge code or an invitation, bare so that it can be selected, and
 * offers it to the clipboard. */
#ifndef SWERVE_UI_DIALOGS_CODE_SCREEN_H
#define SWERVE_UI_DIALOGS_CODE_SCREEN_H

#include "round/record.h"
#include "ui/screen.h"

/* If `level` has no code, says why in a notice and returns NULL. */
Screen *code_screen_create(Services *services, const Game *game, const char *level);

/* The same for the challenge of a round, whose line comes before its code. */
Screen *code_screen_create_challenge(Services *services, const Record *record);

/* The same for the invitation to the arcade that the player hosts. */
Screen *code_screen_create_invitation(Services *services);

#endif
