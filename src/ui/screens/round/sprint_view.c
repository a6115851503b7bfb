/* Draws the sprint screen: the level, the clock and the bars. */
#include "arcade/sprint/sprint.h"
#include "base/memory.h"
#include "ui/widgets/bars.h"
#include "ui/widgets/card.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/working.h"

enum {
    CLOCK_WIDTH = 6,
    RULES_TICKS = 6 * TICKS_PER_SECOND, /* for which the first level says what counts */
};

static Caption draw_plane(const Sprint *sprint, Frame *frame)
{
    const Heat *const heat = &sprint->heat;
    const Entrant *const shown = sprint_shown(sprint);
    Ghost ghosts[COUNT_OF(heat->entrants)];
    Scene scene = {
        .state = shown != NULL ? shown->state : round_state(sprint->round),
        .controls = sprint->stage == SPRINT_DRAWING ? sprint->controls : NULL,
        .ghosts = ghosts,
    };
    for (const Entrant *other = heat->entrants; other < heat->entrants + heat->count; other++) {
        if (other != shown && other->state != NULL) {
            ghosts[scene.ghost_count++] = (Ghost){other->state, other->label};
        }
    }
    return layout_draw(sprint->layout, frame, sprint->game->modes, &scene, &sprint->particles);
}

static void draw_status_line(const Sprint *sprint, const Caption *caption, Frame *frame)
{
    const int company = party_others(sprint->party);
    const bool has_clock = sprint->stage == SPRINT_DRAWING;
    char words[128] = "Result";
    Figures figures = sprint->stage < SPRINT_TABLE ? caption->figures : (Figures){0};
    if (company > 0) {
        figures_add(&figures, IMPORTANCE_MIDDLING, "%d players", company + 1);
    }
    if (sprint->stage != SPRINT_PODIUM) {
        const char *const title = frame_is_narrow(frame) ? "" : caption->title;
        text_format(words, sizeof words, "%d of %d%s%s", party_level(sprint->party), SPRINT_LEVELS,
                    *title != '\0' ? " · " : "", title);
    }
    widget_status_line(frame, "Sprint", words, &figures, 1 + (has_clock ? CLOCK_WIDTH : 0));
    if (has_clock) {
        const int seconds = sprint_seconds_left(sprint);
        const Role *const role = seconds <= SPRINT_URGENT_SECONDS ? &ROLE_DANGER : &ROLE_PRIZE;
        text_format(words, sizeof words, " %2d s ", seconds);
        grid_write(&frame->grid, frame->grid.columns - CLOCK_WIDTH, 0, words,
                   (Style){role, NULL, ATTRIBUTE_BOLD | ATTRIBUTE_REVERSE});
    }
}

static void draw_keys(const Sprint *sprint, const Caption *caption, Frame *frame)
{
    const bool is_alone = party_others(sprint->party) == 0;
    Flow keys = {0};
    for (int i = 0; i < OFFERS_MAX && sprint->stage == SPRINT_DRAWING && !sprint->is_paused; i++) {
        /* There are no hints in a race. */
        if (caption->offers[i].action != ACTION_NONE &&
            caption->offers[i].action != ACTION_REVEAL) {
            flow_add_offer(&keys, frame, caption->offers[i]);
        }
    }
    if (sprint->stage == SPRINT_PODIUM) {
        flow_add_offer(&keys, frame, (Offer){ACTION_CONFIRM, "new sprint"});
        flow_add_offer(&keys, frame, (Offer){ACTION_RESTART, "same again"});
    } else if (is_alone) {
        if (sprint->stage == SPRINT_TABLE) {
            flow_add_offer(&keys, frame, (Offer){ACTION_CONFIRM, "go on"});
        }
        flow_add_offer(&keys, frame, (Offer){ACTION_PAUSE, "pause"});
    }
    widget_key_rows(frame, &keys, layout_key_rows(sprint->layout, frame));
}

static void advise_drawing(const Sprint *sprint, const Caption *caption, Frame *frame)
{
    const int seconds = sprint_seconds_left(sprint);
    if (seconds <= SPRINT_URGENT_SECONDS) {
        char words[32];
        text_format(words, sizeof words, "Hurry: %d", seconds);
        layout_advise(sprint->layout, frame, words,
                      (Style){&ROLE_DANGER, NULL, ATTRIBUTE_BOLD | ATTRIBUTE_REVERSE});
    } else if (party_is_late(sprint->party)) {
        layout_advise(sprint->layout, frame, "Be quick, or join at the next level.", STYLE_ACCENT);
    } else if (party_level(sprint->party) == 1 && sprint->age < RULES_TICKS) {
        layout_advise(
            sprint->layout, frame,
            frame_is_narrow(frame)
                ? "Draw to the goal: most gems, least ink"
                : "Draw to the goal, by mouse or arrow keys. Most gems wins, then least ink.",
            STYLE_ACCENT);
    } else if (party_level(sprint->party) == 1 && *caption->advice != '\0') {
        layout_advise(sprint->layout, frame, caption->advice, STYLE_MUTED);
    }
}

static void advise(const Sprint *sprint, const Caption *caption, Frame *frame)
{
    const char *name = NULL;
    const int awaited = party_awaited(sprint->party, &name);
    const Entrant *const shown = sprint_shown(sprint);
    char words[160] = "";
    if (sprint->stage == SPRINT_DRAWING) {
        advise_drawing(sprint, caption, frame);
    } else if (sprint->stage == SPRINT_WAITING && awaited > 0) {
        text_format(words, sizeof words,
                    awaited > 1 ? "%s and %d more are drawing" : "%s is drawing", name,
                    awaited - 1);
    } else if (sprint->stage == SPRINT_READY && party_others(sprint->party) > 0) {
        text_format(words, sizeof words, "All lines are in");
    } else if (shown != NULL && !racer_is(&shown->racer, party_self(sprint->party))) {
        text_format(words, sizeof words, "No line in time: this is %s", shown->label);
    }
    if (words[0] != '\0') {
        layout_advise(sprint->layout, frame, words, STYLE_SELECTED);
    }
}

/* The level is hidden, or a pause would be time to think. */
static void draw_pause(Frame *frame)
{
    Card card = {.title = "Paused", .role = &ROLE_ACCENT};
    card_offer(&card, ACTION_PAUSE, "go on");
    card_offer(&card, ACTION_RESTART, "start again");
    card_draw(&card, frame, frame_body(frame));
}

void sprint_draw(Screen *screen, Frame *frame)
{
    Sprint *const sprint = (Sprint *)screen;
    const SprintStage stage = sprint->stage;
    Caption caption = {0};
    sprint->layout = layout_with_key_row(frame);
    if (stage == SPRINT_PODIUM) {
        canvas_begin(frame->canvas, &frame->grid, sprint->layout.viewport);
        particles_draw(&sprint->particles, frame->canvas);
        canvas_finish(frame->canvas);
    } else if (stage != SPRINT_MAKING && !sprint->is_paused) {
        caption = draw_plane(sprint, frame);
    }
    draw_status_line(sprint, &caption, frame);
    draw_keys(sprint, &caption, frame);
    if (sprint->is_paused) {
        draw_pause(frame);
    } else if (stage == SPRINT_MAKING) {
        working_draw(frame, frame->grid.rows / 2, "Making a level", sprint->age);
    } else if (stage == SPRINT_TABLE) {
        sprint_draw_table(sprint, frame);
    } else if (stage == SPRINT_PODIUM) {
        sprint_draw_podium(sprint, frame);
    } else {
        advise(sprint, &caption, frame);
    }
}
