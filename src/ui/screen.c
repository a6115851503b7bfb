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
