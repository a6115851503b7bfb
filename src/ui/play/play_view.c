/* Draws the play screen: the round and the bars. */
#include "ui/play/play.h"

#include <string.h>

#include "base/text.h"
#include "ui/live/company.h"
#include "ui/widgets/bars.h"
#include "ui/widgets/widgets.h"

enum {
    PAUSE_BUTTON_WIDTH = 3,
};

static const char *const NEXT_GHOSTS[] = {
    [GHOST_RIVAL] = "own ghost", [GHOST_OWN_BEST] = "no ghost", [GHOST_NONE] = "ghost"};

static Offer hurry_offer(const Play *play)
{
    return (Offer){ACTION_HURRY, play->is_hurried ? "slow down" : "fast-forward"};
}

/* A tall screen has room above the plane for the figures that the status line has none for. */
static void draw_spare_figures(const Play *play, const Figures *figures, Frame *frame)
{
    const int row = play->layout.viewport.area.row - 2;
    char line[FIGURES_MAX * sizeof figures->items[0].text] = "";
    for (int i = figures->count - 1; i >= 0; i--) {
        text_format(line, sizeof line, "%s%s%s", line, figures->items[i].text, i > 0 ? "   " : "");
    }
    if (row > 0) {
        grid_write_centred(&frame->grid, (Area){0, row, frame->grid.columns, 1}, line, STYLE_MUTED);
    }
}

static void draw_status_line(const Play *play, const Caption *caption, Frame *frame)
{
    char title[160];
    char badge[48];
    const int speed = play->summary.contest.speed;
    source_title(&play->source, caption->title, title, sizeof title);
    text_format(badge, sizeof badge, speed == SPEED_NORMAL ? "%s" : "%s %d%%",
                play->source.game->title, speed);
    /* With no key row, the way on takes the place of the badge and the title. */
    const bool can_hurry = play_traits(play)->can_hurry && round_is_running(play->round);
    const Offer offer = can_hurry ? hurry_offer(play) : caption->offers[0];
    if (!play->layout.has_key_row && (can_hurry || offer.action == ACTION_CONFIRM)) {
        Flow way_on = {0};
        flow_add_offer(&way_on, frame, offer);
        const int width = flow_entry_width(&way_on.entries[0]);
        text_format(badge, sizeof badge, "%*s", width - 2, "");
        widget_status_line(frame, badge, "", &caption->figures, PAUSE_BUTTON_WIDTH + 1);
        grid_fill(&frame->grid, (Area){0, 0, width, 1}, ' ', (Style){.paper = &ROLE_PANEL});
        flow_entry_draw(&way_on.entries[0], frame, 0, 0, &ROLE_PANEL);
    } else {
        const Figures spare =
            widget_status_line(frame, badge, title, &caption->figures, PAUSE_BUTTON_WIDTH + 1);
        draw_spare_figures(play, &spare, frame);
    }
    /* This is the mouse's way to the keys that have no room under the plane. */
    const Area button = {frame->grid.columns - PAUSE_BUTTON_WIDTH, 0, PAUSE_BUTTON_WIDTH, 1};
    grid_write(&frame->grid, button.column, 0, " ≡ ", (Style){&ROLE_ACCENT, &ROLE_PANEL, 0});
    frame_mark_action(frame, button, round_is_final(play->round) ? ACTION_CLOSE : ACTION_PAUSE);
}

static bool may_have_ghosts(const Play *play)
{
    return play_traits(play)->is_planned
               ? merit_counts(play->summary.best) || play->source.rival.length > 0
               : play->source.kind != SOURCE_RANDOM;
}

static void draw_key_row(const Play *play, const Caption *caption, Frame *frame)
{
    const Traits *const traits = play_traits(play);
    const bool is_final = round_is_final(play->round);
    /* While nothing moves, the keys may cover the plane to show them all. */
    const bool shows_all =
        is_final ? play->hides_card : play->is_paused && !round_is_running(play->round);
    const int rows = shows_all ? KEY_ROWS_MAX : layout_key_rows(play->layout, frame);
    if (rows == 0) {
        frame->key_rows = 0;
        return;
    }
    Flow keys = {0};
    for (int i = 0; i < OFFERS_MAX && caption->offers[i].action != ACTION_NONE; i++) {
        const Action action = caption->offers[i].action;
        if (action != ACTION_HURRY && (action != ACTION_CONFIRM || !play_offers_unfinished(play))) {
            flow_add_offer(&keys, frame, caption->offers[i]);
        }
    }
    if (traits->can_hurry && round_is_running(play->round)) {
        flow_add_offer(&keys, frame, hurry_offer(play));
    } else if (traits->shows_ghosts && may_have_ghosts(play)) {
        const GhostChoice ghost = play->services->ghost;
        const char *const toggled = ghost == GHOST_NONE ? "ghosts" : "no ghosts";
        flow_add_offer(&keys, frame,
                       (Offer){ACTION_GHOST, traits->is_planned ? NEXT_GHOSTS[ghost] : toggled});
    }
    if (!is_final) {
        flow_add_offer(&keys, frame, (Offer){ACTION_PAUSE, "pause"});
    } else if (play->summary.replay.length > 0) {
        flow_add_offer(&keys, frame, (Offer){ACTION_WATCH, "replay"});
    }
    flow_add_offer(&keys, frame, (Offer){ACTION_RESTART, "restart"});
    widget_key_rows(frame, &keys, rows);
}

void play_draw(Screen *screen, Frame *frame)
{
    Play *const play = (Play *)screen;
    Ghost ghosts[LIVE_GHOSTS_MAX + GHOSTS_MAX];
    const Scene scene = {
        .state = round_state(play->round),
        .controls = play->controls,
        .ghosts = ghosts,
        .ghost_count = live_ghosts_show(&play->live_ghosts, &play->ghosts, ghosts),
        .earlier_tries = play->earlier_tries,
        .chapter = source_chapter(&play->source),
    };
    play->layout = layout_for(frame->grid.columns, frame->grid.rows);
    Caption caption = layout_draw(play->layout, frame, play_mode(play), &scene, &play->particles);
    if (play->source.kind == SOURCE_ENDLESS) {
        figures_add(&caption.figures, IMPORTANCE_HIGH, "%.*s%.*s",
                    (int)strlen("♥") * play->source.lives, "♥♥♥",
                    (int)strlen("·") * (RUN_LIVES - play->source.lives), "···");
    }
    company_add_watchers(play->services, frame_is_narrow(frame), &caption.figures);
    draw_status_line(play, &caption, frame);
    draw_key_row(play, &caption, frame);
    play_draw_card(play, &caption, frame);
}
