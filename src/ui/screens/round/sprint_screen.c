#include "ui/screens/round/sprint_screen.h"

#include "arcade/sprint/sprint.h"
#include "base/memory.h"
#include "games/registry.h"

enum {
    /* A tap that was meant for the stage before must not dismiss a result unseen. */
    GUARD_TICKS = TICKS_PER_SECOND / 3
};

static Screen *create(Services *services, uint64_t seed, bool takes_any);

/* Only one who is alone can stop the clock. */
static void pause_if_alone(Sprint *sprint)
{
    if (party_others(sprint->party) == 0 && sprint->stage != SPRINT_PODIUM) {
        sprint->is_paused = true;
        party_rest(sprint->party);
    }
}

static bool is_go(const Message *message)
{
    const Action action = message_action(message);
    return message->event.kind == EVENT_PRESS || action == ACTION_TAP || action == ACTION_CONFIRM;
}

static void handle_drawing(Sprint *sprint, const Message *message)
{
    const Event *const event = &message->event;
    const Vector way = action_direction(message_action(message));
    sprint->uses_keys |= way.x != 0 || way.y != 0;
    if (event->kind != EVENT_RESIZE && event->kind != EVENT_WHEEL && event->kind != EVENT_PASTE) {
        sprint_forward(sprint, event);
    }
}

static Transition handle(Screen *screen, const Message *message)
{
    Sprint *const sprint = (Sprint *)screen;
    const Action action = message_action(message);
    const bool is_alone = party_others(sprint->party) == 0;
    const bool is_over = sprint->stage == SPRINT_PODIUM;
    const bool toggles = action == ACTION_PAUSE || action == ACTION_CLOSE;
    if (action == ACTION_BACK || (action == ACTION_CLOSE && sprint->stage == SPRINT_MAKING)) {
        return POP;
    }
    if (action == ACTION_RESTART && (is_alone || is_over)) {
        return REPLACE(create(sprint->services, party_seed(sprint->party), false));
    }
    if (is_over) {
        const bool goes_on = action == ACTION_CONFIRM || action == ACTION_NEXT;
        return goes_on && sprint->age >= GUARD_TICKS
                   ? REPLACE(sprint_screen_create(sprint->services, NULL))
                   : STAY;
    }
    if (sprint->is_paused) {
        sprint->is_paused = !toggles && !is_go(message);
        return STAY;
    }
    if (sprint->stage == SPRINT_DRAWING) {
        handle_drawing(sprint, message);
    } else if (sprint->stage == SPRINT_TABLE && is_go(message) && is_alone &&
               sprint->age >= GUARD_TICKS) {
        sprint_leave_table(sprint);
    }
    if ((toggles || action == ACTION_RESTART) && !is_alone) {
        services_notify(sprint->services, "Others are racing too, so the clock runs on");
    } else if (toggles || message->event.kind == EVENT_AWAY) {
        pause_if_alone(sprint);
    }
    return STAY;
}

static Transition tick(Screen *screen, int lag)
{
    (void)lag;
    sprint_tick((Sprint *)screen);
    return STAY;
}

static Activity activity(const Screen *screen)
{
    const Sprint *const sprint = (const Sprint *)screen;
    const bool is_settled = sprint->stage == SPRINT_PODIUM && sprint->age >= GUARD_TICKS &&
                            sprint->particles.count == 0;
    return (Activity){.is_moving = !sprint->is_paused && !is_settled,
                      .is_playing = !sprint->is_paused && sprint->stage != SPRINT_PODIUM,
                      .is_paused = sprint->is_paused,
                      .round_clock = sprint->heat.tick};
}

static const char *help(const Screen *screen)
{
    (void)screen;
    return "Five short levels. Draw one line on each within 20 seconds, or 30 by keyboard. Then "
           "all the arrows fly at once, through each other.\n"
           "Reach the goal, with the most gems, by the shortest way, for 5, 3, 2 or 1 points.\n"
           "\n"
           "Drag from the arrow, and let go. Or click, or move the pen and press Space, to pin "
           "points; then press Enter.\n"
           "Past attempts and bots fill the empty seats.\n";
}

static void set_covered(Screen *screen, bool is_covered)
{
    if (is_covered) {
        pause_if_alone((Sprint *)screen);
    }
}

static void release(Screen *screen)
{
    Sprint *const sprint = (Sprint *)screen;
    sprint_release_level(sprint);
    job_destroy(sprint->making);
    party_close(sprint->party);
}

static const ScreenType SPRINT_SCREEN = {
    .handle = handle,
    .draw = sprint_draw,
    .tick = tick,
    .activity = activity,
    .help = help,
    .set_covered = set_covered,
    .release = release,
    .has_rounds = true,
};

static Screen *create(Services *services, uint64_t seed, bool takes_any)
{
    Sprint *const sprint = memory_zeroed(1, sizeof *sprint);
    sprint->screen.type = &SPRINT_SCREEN;
    sprint->services = services;
    sprint->game = registry_game_with_levels();
    sprint->party =
        party_open(services->presence, store_confirmed_name(services->store), seed, takes_any);
    sprint->layout = layout_for(SCREEN_COLUMNS_MIN, SCREEN_ROWS_MIN);
    return &sprint->screen;
}

Screen *sprint_screen_create(Services *services, const char *seed)
{
    return create(services, seed != NULL ? hash_text(HASH_START, seed) : calendar_unique(),
                  seed == NULL);
}
