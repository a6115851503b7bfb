#include "ui/screens/round/result_strip.h"

#include "play/daily.h"
#include "ui/widgets/medal_view.h"

static bool is_in_line(const Buffer *text)
{
    return text->length > 0 && buffer_text(text)[text->length - 1] != '\n';
}

/* Adds `part` to the last line of `text`, unless it is empty. */
static void add_part(Buffer *text, const char *part)
{
    if (part[0] != '\0') {
        buffer_print(text, "%s%s", is_in_line(text) ? " · " : "", part);
    }
}

static void tell_win(const Play *play, const Caption *caption, Buffer *text)
{
    const Summary *const summary = &play->try.summary;
    const bool is_last = play->course.pack != NULL && !course_has_next_level(&play->course);
    buffer_print(text, " %s", score_stars(play_record(play)->result.stars));
    add_part(text, summary->is_ace ? "Ace!" : "");
    add_part(text, summary->is_hinted ? "with a hint" : "");
    add_part(text, play->test_flight != NULL ? caption->advice : summary->target);
    buffer_print(text, "\n");
    if (summary->new_medal != MEDAL_NONE) {
        buffer_print(text, "%s: %s", ladder_title(&summary->ladder).text,
                     medal_news(summary->new_medal).text);
    }
    add_part(text, summary->wins_life ? "Three stars win back a life" : "");
    add_part(text, play->try.race.text);
    add_part(text, summary->praise);
    add_part(text, is_last ? "That was the last level" : "");
}

static void add_launches(const Play *play, Buffer *text)
{
    const Tries tries = play->attempts.tries;
    buffer_print(text, "%s%s", is_in_line(text) ? "\n" : "", summary_of_launches(tries).text);
    const int left = daily_launches_left(tries);
    if (left > 0) {
        buffer_print(text, "   %d launch%s left", left, left == 1 ? "" : "es");
    } else {
        buffer_print(text, "   That was the last");
    }
    if (play->try.share_line.text[0] != '\0') {
        buffer_print(text, " · new daily in %s", daily_countdown().text);
    }
}

void result_strip_draw(const Play *play, const Caption *caption, PlaneLayout layout, Frame *frame)
{
    Buffer text = {0};
    add_part(&text, caption->verdict != NULL ? caption->verdict : "Game over");
    if (play_is_won(play)) {
        tell_win(play, caption, &text);
    } else {
        add_part(&text, caption->advice);
    }
    if (play->course.contest.kind == CONTEST_DAILY) {
        add_launches(play, &text);
    }
    const Role *const role = play_is_won(play) ? &ROLE_GOOD : &ROLE_DANGER;
    layout_advise(layout, frame, buffer_text(&text), (Style){role, NULL, ATTRIBUTE_REVERSE});
    buffer_release(&text);
}

void result_strip_offer(const Play *play, const Frame *frame, Flow *keys)
{
    if (course_has_next_level(&play->course)) {
        flow_add_offer(keys, frame, (Offer){ACTION_NEXT, "next level"});
    } else if (play->test_flight != NULL) {
        flow_add_offer(keys, frame, (Offer){ACTION_CONFIRM, "keep it"});
    } else {
        const bool has_line = play->try.share_line.text[0] != '\0';
        flow_add_offer(keys, frame, (Offer){ACTION_SHARE, has_line ? "copy result" : "challenge"});
    }
    flow_add_offer(keys, frame, (Offer){ACTION_RESTART, "retry"});
    flow_add_offer(keys, frame,
                   play->test_flight == NULL ? (Offer){ACTION_MODE, "more"}
                                             : (Offer){ACTION_WATCH, "replay"});
}
