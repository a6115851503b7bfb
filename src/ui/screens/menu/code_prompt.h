/* Taking a friend's share code or challenge, whether it is asked for or simply pasted. */
#ifndef SWERVE_UI_SCREENS_MENU_CODE_PROMPT_H
#define SWERVE_UI_SCREENS_MENU_CODE_PROMPT_H

#include "ui/screen.h"
#include "ui/widgets/text_field.h"

/* The prompt for a code, which begins with `text`. */
Screen *code_prompt_create(Services *services, const char *text);

/* For a screen that takes a pasted code, which some terminals send as plain keys. `typed` keeps the
 * latest of those. Returns the prompt once a code has begun to arrive, and until then NULL. */
Screen *code_prompt_catch(Services *services, TextField *typed, const Event *event);

#endif
