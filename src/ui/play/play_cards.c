/* What the play screen says over the round: before it, in a pause, and after it. */
#include "ui/play/play.h"

#include "base/text.h"
#include "ui/play/rival.h"
#include "ui/widgets/bars.h"
#include "ui/widgets/card.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/working.h"

static bool is_won(const Play *play)
{
    return round_record(play->round)->result.phase == PHASE_WON;
}

/* Draws a card where it leaves the player in view. */
static void draw_beside_player(const Play *play, const Card *card, const Caption *caption,
                               Frame *frame)
{
    const Area plane = play->layout.viewport.area;
    const Vector dots = canvas_to_dots(frame->canvas, caption->player);
    card_draw_clear_of(card, frame, plane, plane.column + (int)(dots.x / CELL_DOTS_ACROSS),
                       plane.row + (int)(dots.y / CELL_DOTS_DOWN));
}

static void offer_unfinished(const Play *play, Card *card)
{
    char words[96];
    source_summarise(&play->unfinished.items[play->offered], words, sizeof words);
    card_say(card, STYLE_ACCENT, "Unfinished: %s", words);
    card_offer(card, ACTION_CONFIRM, "Continue");
    if (play->unfinished.count > 1) {
        card_offer(card, ACTION_NEXT, "another");
    }
}

static void offer_mode(const Play *play, Card *card)
{
    if (source_next_mode(&play->source) != NULL) {
        card_offer(card, ACTION_MODE, source_next_mode(&play->source));
    }
}

static void draw_ready_card(const Play *play, const Caption *caption, Frame *frame)
{
    const Game *const game = play->source.game;
    Card card = {.title = game->title, .role = &ROLE_ACCENT};
    card_say(&card, STYLE_STRONG, "%s", game->tagline);
    card_say(&card, STYLE_PLAIN, "%s", caption->advice);
    if (play->summary.best.score > 0) {
        card_say(&card, STYLE_PRIZE, "Your best%s: %d",
                 play->source.kind == SOURCE_DAILY ? " today" : "", play->summary.best.score);
    }
    if (play_offers_unfinished(play)) {
        offer_unfinished(play, &card);
    }
    card_offer(&card, ACTION_TAP, "or click to start");
    offer_mode(play, &card);
    draw_beside_player(play, &card, caption, frame);
}

static void draw_pause_card(const Play *play, const Caption *caption, Frame *frame)
{
    Card card = {.title = "Paused", .role = &ROLE_ACCENT};
    card_offer(&card, ACTION_PAUSE, "resume");
    card_offer(&card, ACTION_RESTART, "restart");
    if (play_can_share(play)) {
        card_offer(&card, ACTION_MODE, "share or keep");
    }
    if (play->broadcast.announcement != 0) {
        card_offer(&card, ACTION_WATCH,
                   play->broadcast.is_watchable ? "no watchers" : "allow watchers");
    }
    card_offer(&card, ACTION_HELP, "help");
    card_offer(&card, ACTION_BACK, widget_back_offer(frame).label);
    draw_beside_player(play, &card, caption, frame);
}

static void finish_result_card(const Play *play, Card *card, const Frame *frame)
{
    const RoundSummary *const summary = &play->summary;
    if (summary->praise[0] != '\0') {
        card_say(card, summary->is_best ? STYLE_PRIZE : STYLE_MUTED, "%s", summary->praise);
    }
    card_offer(card, ACTION_WATCH, "replay");
    if (summary->share_line[0] != '\0') {
        card_say(card, STYLE_PLAIN, "%s", "");
        card_say(card, STYLE_ACCENT, "%s", summary->share_line);
        card_offer(card, ACTION_SHARE, "copy");
    } else if (play_can_share(play)) {
        card_offer(card, ACTION_SHARE, "challenge");
    }
    if (play_can_share(play)) {
        card_offer(card, ACTION_MODE, "more");
    }
    offer_mode(play, card);
    card_offer(card, ACTION_BACK, widget_back_offer(frame).label);
}

static void draw_score_card(const Play *play, const Caption *caption, Frame *frame)
{
    char score[16];
    text_format(score, sizeof score, "%d", round_record(play->round)->result.score);
    Card card = {
        .title = caption->verdict != NULL ? caption->verdict : "Game over",
        .role = is_won(play) ? &ROLE_GOOD : &ROLE_DANGER,
        .banner = score,
    };
    card_say(&card, STYLE_PLAIN, "%s", caption->advice);
    card_offer(&card, ACTION_TAP, "retry");
    finish_result_card(play, &card, frame);
    draw_beside_player(play, &card, caption, frame);
}

static void say_medal(const Play *play, Card *card)
{
    const Status result = round_record(play->round)->result;
    const int medal = play->summary.medal;
    if (medal_is_won(medal, result.stars, result.length)) {
        card_say(card, STYLE_PRIZE, "◆ The author's medal ◆");
    } else if (medal > 0 && result.stars == STARS_MAX) {
        card_say(card, STYLE_MUTED, "◇ The author's medal is at %.1f", medal / 10.0);
    }
}

static void draw_run_over_card(const Play *play, const Caption *caption, Frame *frame)
{
    const int cleared = play->source.number - 1;
    const int furthest = store_endless_reached(play->services->store, play->source.game->name);
    char banner[16];
    text_format(banner, sizeof banner, "%d", cleared);
    Card card = {.title = "Run over", .role = &ROLE_DANGER, .banner = banner};
    card_say(&card, STYLE_STRONG, "level%s cleared", cleared == 1 ? "" : "s");
    if (round_record(play->round)->result.phase == PHASE_LOST) {
        card_say(&card, STYLE_PLAIN, "%s", caption->advice);
    }
    if (furthest > 0) {
        card_say(&card, furthest == cleared ? STYLE_PRIZE : STYLE_MUTED, "Your furthest: %d",
                 furthest);
    }
    card_offer(&card, ACTION_CONFIRM, "new run");
    card_offer(&card, ACTION_BACK, widget_back_offer(frame).label);
    card_draw(&card, frame, play->layout.viewport.area);
}

static void draw_stars_card(const Play *play, const Caption *caption, Frame *frame)
{
    static const char *const banners[] = {"...", "*..", "**.", "***"};
    Card card = {
        .title = caption->verdict,
        .role = &ROLE_GOOD,
        .banner = banners[round_record(play->round)->result.stars],
    };
    card_say(&card, STYLE_PLAIN, "%s", caption->advice);
    say_medal(play, &card);
    if (play->race[0] != '\0') {
        card_say(&card, STYLE_STRONG, "%s", play->race);
    }
    if (source_has_next_level(&play->source)) {
        card_offer(&card, ACTION_NEXT, "next level");
    } else if (play->test_flight != NULL) {
        card_offer(&card, ACTION_CONFIRM, "keep it");
    } else if (play->source.kind == SOURCE_PACK) {
        card_say(&card, STYLE_STRONG, "That was the last level. Well flown!");
    }
    card_offer(&card, ACTION_RESTART, "retry");
    finish_result_card(play, &card, frame);
    card_draw(&card, frame, play->layout.viewport.area);
}

static void draw_result(const Play *play, const Caption *caption, Frame *frame)
{
    const Traits *const traits = play_traits(play);
    const bool is_starred = traits->judging == JUDGED_BY_STARS;
    if (play_run_is_over(play) && !play->hides_card) {
        draw_run_over_card(play, caption, frame);
    } else if (play->hides_card || (!is_won(play) && (traits->is_planned || is_starred))) {
        /* A plan that has failed stays in view, as the next try begins by studying it. */
        layout_announce(play->layout, frame, caption, is_won(play));
    } else if (traits->is_planned || play->result_age >= PLAY_LULL_TICKS) {
        (is_starred ? draw_stars_card : draw_score_card)(play, caption, frame);
    }
}

/* Until the player sets to work, it gives the rival's result, unless the game has more to say to
 * someone who was not challenged. */
static void advise_planner(const Play *play, const Caption *caption, Frame *frame)
{
    const Replay *const rival = &play->ghosts.replays[0];
    if (play->ghosts.count == 0 || play->has_prepared || round_is_running(play->round) ||
        (caption->advice[0] != '\0' && play->source.rival.length == 0)) {
        layout_advise(play->layout, frame, caption->advice, STYLE_MUTED);
        return;
    }
    char words[sizeof play->race];
    text_format(words, sizeof words, "To beat: %s, %s", rival->player,
                summary_name_merit(merit_of_result(rival->record.result)).text);
    layout_advise(play->layout, frame, words, STYLE_PRIZE);
}

void play_draw_card(const Play *play, const Caption *caption, Frame *frame)
{
    if (play->count_left > 0) {
        char number[8];
        text_format(number, sizeof number, "%d", 1 + (play->count_left - 1) / PLAY_COUNT_TICKS);
        draw_beside_player(play, &(Card){.title = "Ready", .role = &ROLE_ACCENT, .banner = number},
                           caption, frame);
    } else if (play->is_paused) {
        draw_pause_card(play, caption, frame);
    } else if (play->hint.is_running) {
        working_draw(frame, frame->grid.rows - 2, "Looking for a way", play->hint.age);
    } else if (round_is_final(play->round)) {
        draw_result(play, caption, frame);
    } else if (play_traits(play)->is_planned && play_offers_unfinished(play)) {
        Card card = {.title = play->source.game->title, .role = &ROLE_ACCENT};
        offer_unfinished(play, &card);
        card_say(&card, STYLE_MUTED, "Or start on this one.");
        draw_beside_player(play, &card, caption, frame);
    } else if (play_traits(play)->is_planned) {
        advise_planner(play, caption, frame);
    } else if (round_record(play->round)->command_count == 0) {
        draw_ready_card(play, caption, frame);
    }
}
