#include "ui/screen.h"

#include <stdlib.h>

void screen_destroy(Screen *screen)
{
    if (screen != NULL && screen->type->release != NULL) {
        screen->type->release(screen);
    }
    free(screen);
}

Action message_action(const Message *message)
{
    return message->event.kind == EVENT_KEY ? message->event.action : ACTION_NONE;
}

bool action_chooses(Action action)
{
    return action == ACTION_CONFIRM || action == ACTION_TAP;
}

bool action_dismisses(Action action)
{
    return action == ACTION_BACK || action == ACTION_CLOSE;
}
