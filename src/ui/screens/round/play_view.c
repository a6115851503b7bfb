#include "ui/screens/round/play_view.h"

#include <string.h>

#include "core/scalar.h"
#include "ui/screens/round/result_strip.h"
#include "ui/widgets/bars.h"
#include "ui/widgets/card.h"
#include "ui/widgets/medal_view.h"
#include "ui/widgets/notices_view.h"
#include "ui/widgets/widgets.h"

enum {
    PAUSE_BUTTON_WIDTH = 3,
};

static const char *const NEXT_GHOSTS[] = {
    [GHOST_RIVAL] = "own ghost", [GHOST_OWN_BEST] = "no ghost", [GHOST_NONE] = "ghost"};

bool play_can_share(const Play *play)
{
    return play_record(play)->level != NULL && play->test_flight == NULL &&
           !round_is_running(play->try.round);
}

/* Draws a card where it leaves the player in view. */
static void draw_beside_player(const PlayView *view, const Card *card, const Caption *caption,
                               Frame *frame)
{
    const Area plane = view->layout.viewport.area;
    const Vector dots = canvas_to_dots(frame->canvas, caption->player);
    card_draw_clear_of(card, frame, plane, plane.column + (int)(dots.x / CELL_DOTS_ACROSS),
                       plane.row + (int)(dots.y / CELL_DOTS_DOWN));
}

static void offer_unfinished(const Play *play, Card *card)
{
    card_say(card, STYLE_ACCENT, "Unfinished: %s", keeping_describe(play_offer(play)).text);
    card_offer(card, ACTION_CONFIRM, "continue");
    if (play->try.unfinished.count > 1) {
        card_offer(card, ACTION_NEXT, "next unfinished");
    }
}

static void offer_mode(const Play *play, Card *card)
{
    if (course_next_mode(&play->course) != NULL) {
        card_offer(card, ACTION_MODE, course_next_mode(&play->course));
    }
}

/* The next thing to try for, after the marks of any medals that have been won. */
static void say_target(Card *card, const Ladder *ladder, const char *target)
{
    const Medal won = ladder_medal(ladder);
    if (target[0] != '\0' && won > MEDAL_NONE) {
        card_say(card, medal_style(won), "%s %s", medal_marks(won), target);
    } else if (target[0] != '\0') {
        card_say(card, STYLE_PLAIN, "%s", target);
    }
}

static void draw_ready_card(const PlayView *view, const Caption *caption, Frame *frame)
{
    const Play *const play = view->play;
    const Game *const game = play->course.contest.game;
    Card card = {.title = game->title, .role = &ROLE_ACCENT};
    card_say(&card, STYLE_STRONG, "%s",
             play->course.contest.mode > 0 ? record_mode(play_record(play))->tagline
                                           : game->tagline);
    card_say(&card, STYLE_PLAIN, "%s", caption->advice);
    if (play->attempts.best.points > 0) {
        card_say(&card, STYLE_PRIZE, "Your best%s: %d",
                 play->course.contest.kind == CONTEST_DAILY ? " today" : "",
                 play->attempts.best.points);
    }
    say_target(&card, &play->attempts.ladder, ladder_next(&play->attempts.ladder).text);
    if (play_offer(play) != NULL) {
        offer_unfinished(play, &card);
    }
    card_offer(&card, ACTION_TAP, "or click to start");
    offer_mode(play, &card);
    draw_beside_player(view, &card, caption, frame);
}

static void draw_pause_card(const PlayView *view, const Caption *caption, Frame *frame)
{
    const Play *const play = view->play;
    Card card = {.title = "Paused", .role = &ROLE_ACCENT};
    card_offer(&card, ACTION_PAUSE, "resume");
    card_offer(&card, ACTION_RESTART, "restart");
    if (play_can_share(play)) {
        card_offer(&card, ACTION_MODE, "more");
    }
    if (play->broadcast.announcement != 0) {
        card_offer(&card, ACTION_WATCH,
                   play->broadcast.is_watchable ? "no watchers" : "allow watchers");
    }
    card_offer(&card, ACTION_HELP, "help");
    card_offer(&card, ACTION_BACK, widget_back_offer(frame).label);
    draw_beside_player(view, &card, caption, frame);
}

static void offer_share_line(const Play *play, Card *card)
{
    if (play->try.share_line.text[0] != '\0') {
        card_say(card, STYLE_PLAIN, "%s", "");
        card_say(card, STYLE_ACCENT, "%s", play->try.share_line.text);
        card_offer(card, ACTION_SHARE, "copy");
    }
}

static void draw_score_card(const PlayView *view, const Caption *caption, Frame *frame)
{
    const Play *const play = view->play;
    const Summary *const summary = &play->try.summary;
    char score[16];
    text_format(score, sizeof score, "%d", play_record(play)->result.score);
    Card card = {
        .title = caption->verdict != NULL ? caption->verdict : "Game over",
        .role = play_is_won(play) ? &ROLE_GOOD : &ROLE_DANGER,
        .banner = score,
        .label = "Score ",
    };
    card_say(&card, STYLE_PLAIN, "%s", caption->advice);
    if (summary->new_medal != MEDAL_NONE) {
        card.role = medal_style(summary->new_medal).ink;
        card_say(&card, (Style){card.role, NULL, ATTRIBUTE_BOLD}, "%s",
                 medal_news(summary->new_medal).text);
    }
    if (summary->praise[0] != '\0') {
        card_say(&card, summary->is_best ? STYLE_PRIZE : STYLE_MUTED, "%s", summary->praise);
    }
    say_target(&card, &summary->ladder, summary->target);
    card_offer(&card, ACTION_TAP, "retry");
    card_offer(&card, ACTION_WATCH, "replay");
    offer_share_line(play, &card);
    offer_mode(play, &card);
    card_offer(&card, ACTION_BACK, widget_back_offer(frame).label);
    draw_beside_player(view, &card, caption, frame);
}

static void draw_run_over_card(const PlayView *view, const Caption *caption, Frame *frame)
{
    const Play *const play = view->play;
    const int cleared = play->course.number - 1;
    const Contest runs = contest_beside(&play->course.contest, CONTEST_RUN, 0);
    const int furthest = profile_best(store_profile(play->services->store), &runs).points;
    char banner[16];
    text_format(banner, sizeof banner, "%d", cleared);
    Card card = {.title = "Run over", .role = &ROLE_DANGER, .banner = banner};
    card_say(&card, STYLE_STRONG, "level%s cleared", text_plural(cleared));
    if (play_record(play)->result.phase == PHASE_LOST) {
        card_say(&card, STYLE_PLAIN, "%s", caption->advice);
    }
    if (furthest > 0) {
        card_say(&card, furthest == cleared ? STYLE_PRIZE : STYLE_MUTED, "Your best: %d", furthest);
    }
    Title target = ladder_next(&play->attempts.ladder);
    if (target.text[0] == '\0') {
        text_format(target.text, sizeof target.text, "Next: clear level %d",
                    1 + (play->course.is_ranked ? furthest : cleared));
    }
    say_target(&card, &play->attempts.ladder, target.text);
    card_offer(&card, ACTION_CONFIRM, "new run");
    offer_share_line(play, &card);
    card_offer(&card, ACTION_BACK, widget_back_offer(frame).label);
    card_draw(&card, frame, view->layout.viewport.area);
}

static void draw_result(const PlayView *view, const Caption *caption, Frame *frame)
{
    const Play *const play = view->play;
    if (view->hides_card) {
        layout_announce(view->layout, frame, caption, play_is_won(play));
    } else if (play_run_is_over(play)) {
        draw_run_over_card(view, caption, frame);
    } else if (play_traits(play)->is_planned) {
        result_strip_draw(play, caption, view->layout, frame);
    } else if (view->result_age >= PLAY_LULL_TICKS) {
        draw_score_card(view, caption, frame);
    }
}

/* A ghost under the player's own name would be taken for someone else's. */
static const char *name_of(const Play *play, const char *ghost)
{
    const bool is_own = play_traits(play)->is_planned && play->course.rival.length == 0 &&
                        player_is_same(ghost, store_name(play->services->store));
    return is_own ? "your best" : ghost;
}

/* Until the player sets to work, it gives the rival's result, unless the game has more to say to
 * someone who was not challenged. */
static void advise_planner(const PlayView *view, const Caption *caption, Frame *frame)
{
    const Play *const play = view->play;
    const LiveRound *const rival = &play->ghosts.rounds[0];
    if (play->ghosts.count == 0 || play->try.has_prepared || round_is_running(play->try.round) ||
        (caption->advice[0] != '\0' && play->course.rival.length == 0)) {
        layout_advise(view->layout, frame, caption->advice, STYLE_MUTED);
        return;
    }
    char words[160];
    text_format(words, sizeof words, "To beat: %s, %s", name_of(play, rival->visitor.name.text),
                score_title(rivals_score(rival)).text);
    layout_advise(view->layout, frame, words, STYLE_PRIZE);
}

/* Draws the card, or the line of words, that the moment calls for. */
static void draw_card(const PlayView *view, const Caption *caption, Frame *frame)
{
    const Play *const play = view->play;
    if (play->try.count_left > 0) {
        char number[8];
        text_format(number, sizeof number, "%d", 1 + (play->try.count_left - 1) / PLAY_COUNT_TICKS);
        draw_beside_player(view, &(Card){.title = "Ready", .role = &ROLE_ACCENT, .banner = number},
                           caption, frame);
    } else if (play->try.resumed_ticks > 0) {
        layout_advise(view->layout, frame, "Catching up", STYLE_SELECTED);
    } else if (play->try.is_paused) {
        draw_pause_card(view, caption, frame);
    } else if (play->attempts.hint.is_running) {
        notices_draw_working(frame, frame->grid.rows - 2, "Looking for a way",
                             play->attempts.hint.age);
    } else if (round_is_final(play->try.round)) {
        draw_result(view, caption, frame);
    } else if (play_traits(play)->is_planned && play_offer(play) != NULL) {
        Card card = {.title = play->course.contest.game->title, .role = &ROLE_ACCENT};
        offer_unfinished(play, &card);
        card_say(&card, STYLE_MUTED, "Or start on this one.");
        draw_beside_player(view, &card, caption, frame);
    } else if (play_traits(play)->is_planned) {
        advise_planner(view, caption, frame);
    } else if (play_record(play)->command_count == 0) {
        draw_ready_card(view, caption, frame);
    }
}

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

/* Those of the caption that apply, after the key for a day's result if there is one. */
static void offer_games_keys(const Play *play, const Caption *caption, const Frame *frame,
                             Flow *keys)
{
    const bool is_final = round_is_final(play->try.round);
    if (play_traits(play)->is_planned && (is_final || !play->try.has_prepared) &&
        play->try.share_line.text[0] != '\0') {
        flow_add_offer(keys, frame, (Offer){ACTION_SHARE, "copy result"});
    }
    const bool has_no_hint = play->course.contest.kind == CONTEST_DAILY && play_is_secret(play);
    for (int i = 0; i < OFFERS_MAX && caption->offers[i].action != ACTION_NONE; i++) {
        const Action action = caption->offers[i].action;
        if (action != ACTION_HURRY && !(action == ACTION_REVEAL && has_no_hint) &&
            (action != ACTION_CONFIRM || play_offer(play) == NULL)) {
            flow_add_offer(keys, frame, caption->offers[i]);
        }
    }
}

/* Those that every game has: before a round, during it, and after it. */
static void offer_rounds_keys(const Play *play, const Frame *frame, Flow *keys)
{
    if (round_is_final(play->try.round)) {
        if (play->replay.length > 0) {
            flow_add_offer(keys, frame, (Offer){ACTION_WATCH, "replay"});
        }
        flow_add_offer(keys, frame,
                       (Offer){ACTION_RESTART, play_run_is_over(play) ? "new run" : "retry"});
    } else {
        const bool resumes = play->try.is_paused && play->try.count_left == 0;
        flow_add_offer(keys, frame, (Offer){ACTION_PAUSE, resumes ? "resume" : "pause"});
        flow_add_offer(keys, frame, (Offer){ACTION_RESTART, "restart"});
    }
    if (!round_is_running(play->try.round) && course_next_mode(&play->course) != NULL) {
        flow_add_offer(keys, frame, (Offer){ACTION_MODE, course_next_mode(&play->course)});
    }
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
    Flow keys = {0};
    if (is_final && !shows_all && traits->is_planned && play_is_won(play)) {
        result_strip_offer(play, frame, &keys);
        widget_key_rows(frame, &keys, KEY_ROWS_MAX);
        return;
    }
    if (rows == 0) {
        frame->key_rows = 0;
        return;
    }
    if (!play_run_is_over(play)) {
        offer_games_keys(play, caption, frame, &keys);
    }
    if (traits->can_hurry && round_is_running(play->try.round)) {
        flow_add_offer(&keys, frame, hurry_offer(play));
    } else if (traits->shows_ghosts && play_may_have_ghosts(play)) {
        const GhostChoice ghost = play->services->ghost;
        const char *const toggled = ghost == GHOST_NONE ? "ghosts" : "no ghosts";
        flow_add_offer(&keys, frame,
                       (Offer){ACTION_GHOST, traits->is_planned ? NEXT_GHOSTS[ghost] : toggled});
    }
    offer_rounds_keys(play, frame, &keys);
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
        .settling = round_is_final(play->try.round)
                        ? int_max(SCENE_SETTLING_TICKS - view->result_age, 0)
                        : 0,
        .chapter = course_chapter(&play->course),
    };
    for (int i = 0; i < scene.ghost_count; i++) {
        ghosts[i].name = name_of(play, ghosts[i].name);
    }
    const Mode *const mode = record_mode(play_record(play));
    view->layout = layout_for(&frame->grid, layout_fitting(mode));
    Caption caption = layout_draw(view->layout, frame, mode, &scene, &view->particles);
    if (play->course.contest.is_foreseen) {
        figures_add(&caption.figures, IMPORTANCE_MIDDLING, "full forecast");
    }
    if (play->course.contest.kind == CONTEST_RUN) {
        figures_add_lives(&caption.figures, play->course.lives, RUN_LIVES);
    }
    add_watchers(play->services, frame_is_narrow(frame), &caption.figures);
    draw_status_line(view, &caption, frame);
    draw_key_row(view, &caption, frame);
    draw_card(view, &caption, frame);
}
