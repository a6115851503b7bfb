/* A question that is answered with one line of text. */
#ifndef SWERVE_UI_DIALOGS_PROMPT_SCREEN_H
#define SWERVE_UI_DIALOGS_PROMPT_SCREEN_H

#include "ui/screen.h"

/* Its texts and its context must outlive the screen. */
typedef struct {
    const char *title;
    const char *question;
    const char *verb; /* what Enter does */
    size_t limit;     /* bytes */

    /* Says what happens next; or refuses the answer by filling in `error` and staying. */
    Transition (*accept)(void *context, const char *answer, Error *error);
    void *context;
} Prompt;

/* The answer starts as `text`. The prompt shows over the screen below, if there is one. */
Screen *prompt_screen_create(Prompt prompt, const char *text);

#endif
