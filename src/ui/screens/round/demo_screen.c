#include "ui/screens/round/demo_screen.h"

#include "base/memory.h"
#include "play/demo.h"
#include "ui/screens/round/generating_screen.h"
#include "ui/screens/round/viewer.h"
#include "ui/widgets/bars.h"
#include "ui/widgets/notices_view.h"

typedef struct {
    Viewer viewer;
    Demo demo;
} DemoScreen;

static Transition begin_round(DemoScreen *self, bool is_next)
{
    if (is_next && demo_advance(&self->demo)) {
        return REPLACE(demo_screen_create(self->viewer.services, course_take(&self->demo.course)));
    }
    demo_begin(&self->demo);
    self->viewer.particles.count = 0;
    self->viewer.is_paused = false;
    return STAY;
}

static Transition tick(Screen *screen, int lag)
{
    (void)lag;
    DemoScreen *const self = (DemoScreen *)screen;
    Effects effects;
    const bool goes_on = demo_tick(&self->demo, &effects);
    viewer_tick(&self->viewer, &effects);
    return goes_on ? STAY : begin_round(self, true);
}

static Transition handle(Screen *screen, const Message *message)
{
    DemoScreen *const self = (DemoScreen *)screen;
    const Action action = message_action(message);
    if (action == ACTION_BACK || (action == ACTION_CLOSE && self->demo.opening.is_running)) {
        return POP;
    }
    self->viewer.is_paused ^= action == ACTION_PAUSE || action == ACTION_CLOSE;
    return action == ACTION_RESTART || action == ACTION_NEXT
               ? begin_round(self, action == ACTION_NEXT)
               : STAY;
}

static void draw(Screen *screen, Frame *frame)
{
    static const Offer offers[] = {
        {ACTION_PAUSE, "pause"}, {ACTION_NEXT, "next"}, {ACTION_RESTART, "restart"}, {0}};
    const DemoScreen *const self = (DemoScreen *)screen;
    const Demo *const demo = &self->demo;
    const Caption caption = viewer_draw(&self->viewer, frame);
    char badge[48];
    text_format(badge, sizeof badge, "%s demo", demo->course.contest.game->title);
    widget_status_line(frame, badge, course_title(&demo->course, caption.title).text,
                       &caption.figures, 1);
    widget_key_row(frame, offers);
    if (demo->opening.is_running && !self->viewer.is_paused) {
        notices_draw_working(frame, frame->grid.rows - 2, "Looking for a way", demo->opening.age);
    } else {
        viewer_advise(&self->viewer, frame, &caption, demo->is_stuck ? "No way found" : NULL);
    }
}

static Activity activity(const Screen *screen)
{
    const DemoScreen *const self = (const DemoScreen *)screen;
    return viewer_activity(&self->viewer, !self->demo.is_stuck);
}

static const char *help(const Screen *screen)
{
    return ((const DemoScreen *)screen)->demo.course.contest.game->help;
}

static void release(Screen *screen)
{
    demo_release(&((DemoScreen *)screen)->demo);
}

static const ScreenType DEMO_SCREEN = {
    .handle = handle,
    .draw = draw,
    .tick = tick,
    .activity = activity,
    .help = help,
    .release = release,
    .has_rounds = true,
};

static Screen *open_demo(Services *services, Course course)
{
    DemoScreen *const self = memory_zeroed(1, sizeof *self);
    self->viewer =
        (Viewer){.screen = {&DEMO_SCREEN}, .services = services, .runner = &self->demo.runner};
    self->demo.services = services;
    self->demo.course = course;
    demo_begin(&self->demo);
    return &self->viewer.screen;
}

Screen *demo_screen_create(Services *services, Course course)
{
    return generating_screen_create(services, NULL, course, open_demo);
}
