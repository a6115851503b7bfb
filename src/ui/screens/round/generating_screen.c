#include "ui/screens/round/generating_screen.h"

#include "base/memory.h"
#include "ui/widgets/bars.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/working.h"

typedef struct {
    Screen screen;
    Services *services;
    RoundSource source;
    SourceOpener *open;
    int age; /* in ticks */
} GeneratingScreen;

static Transition handle(Screen *screen, const Message *message)
{
    (void)screen;
    const Action action = message_action(message);
    return action_dismisses(action) ? POP : STAY;
}

static Transition tick(Screen *screen, int lag)
{
    (void)lag;
    GeneratingScreen *const self = (GeneratingScreen *)screen;
    self->age++;
    if (!source_await_level(&self->source, 0)) {
        return STAY;
    }
    return REPLACE(self->open(self->services, source_take(&self->source)));
}

static void draw(Screen *screen, Frame *frame)
{
    const GeneratingScreen *const self = (GeneratingScreen *)screen;
    char title[64];
    source_title(&self->source, "", title, sizeof title);
    widget_status_line(frame, self->source.game->title, title, NULL, 1);
    widget_key_row(frame, &(Offer){0});
    working_draw(frame, frame->grid.rows / 2, "Making a level", self->age);
}

static Activity activity(const Screen *screen)
{
    (void)screen;
    return (Activity){.is_moving = true};
}

static void release(Screen *screen)
{
    source_release(&((GeneratingScreen *)screen)->source);
}

static const ScreenType GENERATING_SCREEN = {
    .handle = handle,
    .draw = draw,
    .tick = tick,
    .activity = activity,
    .release = release,
};

Screen *generating_screen_create(Services *services, RoundSource source, SourceOpener *open)
{
    if (source_await_level(&source, JOB_BRIEF_MS)) {
        return open(services, source);
    }
    GeneratingScreen *const self = memory_zeroed(1, sizeof *self);
    *self = (GeneratingScreen){{&GENERATING_SCREEN}, services, source, open, 0};
    return &self->screen;
}
