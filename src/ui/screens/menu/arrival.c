#include "ui/screens/menu/arrival.h"

#include "base/memory.h"
#include "ui/screens/club/news_screen.h"
#include "ui/screens/menu/menu_screen.h"

/* It is never seen: whenever it comes to the top, its first tick brings the next screen. */
typedef struct {
    Screen screen;
    Services *services;
    Screen *first; /* until it is shown */
    bool has_told_news;
    bool owes_greeting;
} ArrivalScreen;

#define QUESTION "What name shall your stars and scores go under?"

const char *arrival_question(const Identity *identity)
{
    return identity->key != NULL
               ? QUESTION " Your SSH key will keep it. To add this key to a name that you have, "
                          "type its code."
               : QUESTION " Anyone can use it, until you give it with an SSH key.";
}

void arrival_greet(Services *services)
{
    const Identity *const identity = store_identity(services->store);
    const char *const name = identity->name.text;
    if (identity->is_guest && identity->key_count > 0) {
        services_notify(services,
                        identity->is_returning ? "Welcome back, %s"
                                               : "Welcome, %s. Your key now keeps that name",
                        name);
    }
}

static Transition tick(Screen *screen, int lag)
{
    (void)lag;
    ArrivalScreen *const arrival = (ArrivalScreen *)screen;
    Screen *next = arrival->first;
    arrival->first = NULL;
    if (next == NULL && !arrival->has_told_news) {
        arrival->has_told_news = true;
        next = news_screen_create_if_any(arrival->services);
        arrival->owes_greeting &= next == NULL;
    }
    if (next == NULL && arrival->owes_greeting) {
        arrival_greet(arrival->services);
    }
    return next != NULL ? PUSH(next) : REPLACE(menu_screen_create(arrival->services));
}

static Transition handle(Screen *screen, const Message *message)
{
    (void)screen;
    return message_action(message) == ACTION_BACK ? POP : STAY;
}

static void draw(Screen *screen, Frame *frame)
{
    (void)screen;
    (void)frame;
}

static Activity activity(const Screen *screen)
{
    (void)screen;
    return (Activity){.is_moving = true};
}

static void release(Screen *screen)
{
    screen_destroy(((ArrivalScreen *)screen)->first);
}

static const ScreenType ARRIVAL_SCREEN = {
    .handle = handle, .draw = draw, .tick = tick, .activity = activity, .release = release};

Screen *arrival_screen_create(Services *services, Screen *first)
{
    if (first == NULL && !news_is_offered(services)) {
        return menu_screen_create(services);
    }
    ArrivalScreen *const arrival = memory_zeroed(1, sizeof *arrival);
    *arrival = (ArrivalScreen){{&ARRIVAL_SCREEN}, services, first, false, first == NULL};
    return &arrival->screen;
}
