#include "ui/screens/round/generating_screen.h"

#include "base/memory.h"
#include "ui/widgets/bars.h"
#include "ui/widgets/notices_view.h"

typedef struct {
    Screen screen;
    Services *services;
    Store *store;
    Course course;
    CourseOpener *open;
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
    if (!course_await_level(&self->course, self->store, 0)) {
        return STAY;
    }
    return REPLACE(self->open(self->services, course_take(&self->course)));
}

static void draw(Screen *screen, Frame *frame)
{
    const GeneratingScreen *const self = (GeneratingScreen *)screen;
    widget_status_line(frame, self->course.contest.game->title,
                       course_title(&self->course, "").text, NULL, 1);
    widget_key_row(frame, &(Offer){0});
    notices_draw_working(frame, frame->grid.rows / 2, "Making a level", self->age);
}

static Activity activity(const Screen *screen)
{
    (void)screen;
    return (Activity){.is_moving = true};
}

static void release(Screen *screen)
{
    course_release(&((GeneratingScreen *)screen)->course);
}

static const ScreenType GENERATING_SCREEN = {
    .handle = handle,
    .draw = draw,
    .tick = tick,
    .activity = activity,
    .release = release,
};

Screen *generating_screen_create(Services *services, Store *store, Course course,
                                 CourseOpener *open)
{
    if (course_await_level(&course, store, JOB_BRIEF_MS)) {
        return open(services, course);
    }
    GeneratingScreen *const self = memory_zeroed(1, sizeof *self);
    *self = (GeneratingScreen){{&GENERATING_SCREEN}, services, store, course, open, 0};
    return &self->screen;
}
