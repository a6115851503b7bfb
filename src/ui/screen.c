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

bool message_says_go(const Message *message)
{
    return message->event.kind == EVENT_PRESS || action_chooses(message_action(message));
}

bool message_is_for_game(const Message *message)
{
    const EventKind kind = message->event.kind;
    return kind != EVENT_WHEEL && kind != EVENT_PASTE;
}
