#include "app/scores_json.h"

#include <string.h>

/* What HTML acts on is escaped too, so that the text can stand in a script element. Names and
 * titles are valid UTF-8. */
static void add_text(const char *key, const char *value, Buffer *text)
{
    buffer_print(text, "\"%s\": \"", key);
    for (const char *at = value; *at != '\0'; at++) {
        const bool is_special = (unsigned char)*at < ' ' || strchr("\"\\<>&'", *at) != NULL;
        buffer_print(text, is_special ? "\\u%04x" : "%c", *at);
    }
    buffer_print(text, "\", ");
}

static void add_time(Timestamp time, Buffer *text)
{
    const int seconds = (int)(time % DAY_SECONDS);
    buffer_print(text, "\"time\": \"%sT%02d:%02d:%02dZ\", ", calendar_date(calendar_day(time)).text,
                 seconds / 3600, seconds / 60 % 60, seconds % 60);
}

static bool is_list_empty(const Buffer *text)
{
    return text->bytes[text->length - 1] == '[';
}

void scores_json_begin(Timestamp now, Buffer *text)
{
    buffer_print(text, "{\"version\": 1, ");
    add_time(now, text);
    buffer_print(text, "\"tables\": [");
}

/* A table always has an entry. */
void scores_json_add_table(const ScoreTable *scores, const char *title, Buffer *text)
{
    static const char *const LISTS[] = {
        [SCORES_TOP] = "scores", [SCORES_STANDINGS] = "standings", [SCORES_LEVELS] = "levels"};
    const Contest *const contest = &scores->contest;
    const bool is_weekly = scores->kind == SCORES_TOP && scores->period == PERIOD_WEEK;
    buffer_print(text, "%s\n {", is_list_empty(text) ? "" : "]},");
    add_text("title", title, text);
    add_text("game", contest->game->name, text);
    add_text("mode", contest->game->modes[contest->mode].name, text);
    add_text("kind", contest_kind_name(contest), text);
    add_text("list", LISTS[scores->kind], text);
    add_text("period", is_weekly ? "week" : "all", text);
    buffer_print(text, "\"rules\": %d, \"speed\": %d, \"entries\": [", contest->rules,
                 contest->speed);
}

void scores_json_add_entry(const ScoreTable *scores, const Entry *entry, Buffer *text)
{
    const Score score = entry->score;
    buffer_print(text, "%s\n  {\"%s\": ", is_list_empty(text) ? "" : ",",
                 scores->kind == SCORES_LEVELS ? "level" : "rank");
    buffer_print(text, entry->rank > 0 ? "%d, " : "null, ", entry->rank);
    add_text("name", entry->name.text, text);
    if (scores->kind == SCORES_STANDINGS) {
        buffer_print(text, "\"stars\": %d, \"levels\": %d, ", score.points, score.stars);
    } else if (score_table_has_points(scores)) {
        buffer_print(text, "\"points\": %d, ", score.points);
    } else {
        buffer_print(text, "\"stars\": %d, ", score.stars);
    }
    if (!score_table_has_points(scores)) {
        buffer_print(text, "\"length\": %.1f, ", score.length / 10.0);
    }
    if (entry->launch > 0) {
        buffer_print(text, "\"launch\": %d, ", entry->launch);
    }
    if (scores->kind != SCORES_STANDINGS) {
        add_time(entry->time, text);
    }
    buffer_print(text, "\"verified\": %s}", entry->proof == PROOF_FAILED ? "false" : "true");
}

void scores_json_end(Buffer *text)
{
    buffer_print(text, "%s]}\n", is_list_empty(text) ? "" : "]}\n");
}
