#include "ui/screens/round/play_view.h"

#include <string.h>

#include "ui/widgets/bars.h"
#include "ui/widgets/widgets.h"

enum {
    PAUSE_BUTTON_WIDTH = 3,
};

static const char *const NEXT_GHOSTS[] = {
    [GHOST_RIVAL] = "own ghost", [GHOST_OWN_BEST] = "no ghost", [GHOST_NONE] = "ghost"};

static Offer hurry_offer(const Play *play)
{
    return (Offer){ACTION_HURRY, play->try.is_hurried ? "slow down" : "fast-forward"};
}

/* A tall screen has room above the plane for the figures that the status line has none for. */
static void draw_spare_figures(const PlayView *view, const Figures *figures, Frame *frame)
{
    const int row = view->layout.viewport.area.row - 2;
    char line[FIGURES_MAX * sizeof figures->items[0].text] = "";
    for (int i = figures->count - 1; i >= 0; i--) {
        text_format(line, sizeof line, "%s%s%s", line, figures->items[i].text, i > 0 ? "   " : "");
    }
    if (row > 0) {
        grid_write_centred(&frame->grid, (Area){0, row, frame->grid.columns, 1}, line, STYLE_MUTED);
    }
}

static void draw_status_line(const PlayView *view, const Caption *caption, Frame *frame)
{
    const Play *const play = view->play;
    char badge[48];
    const int speed = play->course.contest.speed;
    const Title title = course_title(&play->course, caption->title);
    text_format(badge, sizeof badge, speed == SPEED_NORMAL ? "%s" : "%s %d%%",
                play->course.contest.game->title, speed);
    /* With no key row, the way on takes the place of the badge and the title. */
    const bool can_hurry = play_traits(play)->can_hurry && round_is_running(play->try.round);
    const Offer offer = can_hurry ? hurry_offer(play) : caption->offers[0];
    if (!view->layout.has_key_row && (can_hurry || offer.action == ACTION_CONFIRM)) {
        Flow way_on = {0};
        flow_add_offer(&way_on, frame, offer);
        const int width = flow_entry_width(&way_on.entries[0]);
        text_format(badge, sizeof badge, "%*s", width - 2, "");
        widget_status_line(frame, badge, "", &caption->figures, PAUSE_BUTTON_WIDTH + 1);
        grid_fill(&frame->grid, (Area){0, 0, width, 1}, ' ', (Style){.paper = &ROLE_PANEL});
        flow_entry_draw(&way_on.entries[0], frame, 0, 0, &ROLE_PANEL);
    } else {
        const Figures spare =
            widget_status_line(frame, badge, title.text, &caption->figures, PAUSE_BUTTON_WIDTH + 1);
        draw_spare_figures(view, &spare, frame);
    }
    /* This is the mouse's way to the keys that have no room under the plane. */
    const Area button = {frame->grid.columns - PAUSE_BUTTON_WIDTH, 0, PAUSE_BUTTON_WIDTH, 1};
    grid_write(&frame->grid, button.column, 0, " ≡ ", (Style){&ROLE_ACCENT, &ROLE_PANEL, 0});
    frame_mark_action(frame, button, round_is_final(play->try.round) ? ACTION_CLOSE : ACTION_PAUSE);
}

static bool may_have_ghosts(const Play *play)
{
    return play_traits(play)->is_planned
               ? score_counts(play->attempts.best) || play->attempts.is_cleared ||
                     play->course.rival.length > 0
               : play->course.contest.kind != CONTEST_RANDOM;
}

static void draw_key_row(const PlayView *view, const Caption *caption, Frame *frame)
{
    const Play *const play = view->play;
    const Traits *const traits = play_traits(play);
    const bool is_final = round_is_final(play->try.round);
    /* While nothing moves, the keys may cover the plane to show them all. */
    const bool shows_all =
        is_final ? view->hides_card : play->try.is_paused && !round_is_running(play->try.round);
    const int rows = shows_all ? KEY_ROWS_MAX : layout_key_rows(view->layout, frame);
    if (rows == 0) {
        frame->key_rows = 0;
        return;
    }
    Flow keys = {0};
    for (int i = 0; i < OFFERS_MAX && caption->offers[i].action != ACTION_NONE; i++) {
        const Action action = caption->offers[i].action;
        if (action != ACTION_HURRY && (action != ACTION_CONFIRM || play_offer(play) == NULL)) {
            flow_add_offer(&keys, frame, caption->offers[i]);
        }
    }
    if (traits->can_hurry && round_is_running(play->try.round)) {
        flow_add_offer(&keys, frame, hurry_offer(play));
    } else if (traits->shows_ghosts && may_have_ghosts(play)) {
        const GhostChoice ghost = play->services->ghost;
        const char *const toggled = ghost == GHOST_NONE ? "ghosts" : "no ghosts";
        flow_add_offer(&keys, frame,
                       (Offer){ACTION_GHOST, traits->is_planned ? NEXT_GHOSTS[ghost] : toggled});
    }
    if (!is_final) {
        flow_add_offer(&keys, frame, (Offer){ACTION_PAUSE, "pause"});
    } else if (play->replay.length > 0) {
        flow_add_offer(&keys, frame, (Offer){ACTION_WATCH, "replay"});
    }
    flow_add_offer(&keys, frame, (Offer){ACTION_RESTART, "restart"});
    widget_key_rows(frame, &keys, rows);
}

/* Says who is watching, if anyone is. A brief figure names nobody. */
static void add_watchers(const Services *services, bool is_brief, Figures *figures)
{
    const Visitors *const others = presence_others(services->presence);
    const char *name = NULL;
    int count = 0;
    for (int i = 0; i < others->count && !services->settings.refuses_watchers; i++) {
        const Visitor *const other = &others->items[i];
        if (other->occupation.doing == DOING_WATCHING &&
            other->occupation.subject == presence_id(services->presence)) {
            name = other->name.text;
            count++;
        }
    }
    if (count == 1 && !is_brief && strlen(name) <= PLAYER_NAME_CELLS) {
        figures_add(figures, IMPORTANCE_HIGH, "%s watching", name);
    } else if (count > 0) {
        figures_add(figures, IMPORTANCE_HIGH, "%d watching", count);
    }
}

void play_view_draw(PlayView *view, Frame *frame)
{
    const Play *const play = view->play;
    Ghost ghosts[GHOSTS_MAX];
    const Scene scene = {
        .state = round_state(play->try.round),
        .controls = play->attempts.controls,
        .ghosts = ghosts,
        .ghost_count = ghosts_show(&play->ghosts, play_record(play), ghosts),
        .earlier_tries = play->attempts.earlier_tries,
        .chapter = course_chapter(&play->course),
    };
    view->layout = layout_for(frame->grid.columns, frame->grid.rows);
    Caption caption =
        layout_draw(view->layout, frame, record_mode(play_record(play)), &scene, &view->particles);
    if (play->course.contest.kind == CONTEST_RUN) {
        figures_add(&caption.figures, IMPORTANCE_HIGH, "%.*s%.*s",
                    (int)strlen("♥") * play->course.lives, "♥♥♥",
                    (int)strlen("·") * (RUN_LIVES - play->course.lives), "···");
    }
    add_watchers(play->services, frame_is_narrow(frame), &caption.figures);
    draw_status_line(view, &caption, frame);
    draw_key_row(view, &caption, frame);
    play_cards_draw(view, &caption, frame);
}
