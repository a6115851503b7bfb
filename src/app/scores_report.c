#include "app/scores_report.h"

#include <limits.h>
#include <stdlib.h>

#include "app/scores_json.h"
#include "base/memory.h"
#include "games/registry.h"
#include "gfx/glyphs.h"
#include "store/calendar_clock.h"
#include "store/levels/pack_library.h"
#include "store/local_time.h"
#include "ui/screens/score_table.h"
#include "ui/screens/stats_screen.h"

enum {
    SEEDS_SHOWN = 5 /* of a game: those last played */
};

typedef struct {
    Store *store;
    Buffer *text;
    bool is_json;
    PackLibrary library;
    Referee referee;
    ScoreTable scores;
    Column columns[SCORE_COLUMNS];
    int rank; /* of the last entry, in a list of them all */
} Report;

/* Begins the table that is set in `scores`. */
static void append_heading(Report *report, const Contest *titled, const char *detail)
{
    const Title title = contest_title(titled, detail);
    if (report->is_json) {
        scores_json_add_table(&report->scores, title.text, report->text);
    } else {
        const Table table = score_table_rows(&report->scores, report->columns);
        buffer_print(report->text, "%s%s\n", report->text->length > 0 ? "\n" : "", title.text);
        table_print_headings(&table, report->text);
    }
}

static void append_row(Report *report, int index)
{
    if (report->is_json) {
        scores_json_add_entry(&report->scores, &report->scores.entries[index], report->text);
    } else {
        const Table table = score_table_rows(&report->scores, report->columns);
        table_print_row(&table, index, report->text);
    }
}

/* Appends the table that is set in `scores`, once its replays have been run, unless it is empty. */
static void append_table(Report *report, const Contest *titled, const char *detail)
{
    do {
        score_table_fill(&report->scores, report->store, &report->referee);
    } while (referee_work(&report->referee, report->store, INT_MAX));
    if (report->scores.count > 0) {
        append_heading(report, titled, detail);
    }
    for (int i = 0; i < report->scores.count; i++) {
        append_row(report, i);
    }
}

static void append_top(Report *report, Contest contest, Period period, const char *detail)
{
    report->scores.kind = SCORES_TOP;
    report->scores.contest = contest;
    report->scores.period = period;
    append_table(report, &contest, detail);
}

static void append_pack(Report *report, const Contest *variant, const Pack *pack)
{
    Contest whole = contest_of_pack(pack);
    const Contest unnamed = contest_beside(variant, CONTEST_RANDOM, 0);
    char detail[2 * CONTEST_NAME_SIZE];
    text_format(detail, sizeof detail, "best on each level%s%s",
                pack == game_map(pack->game) ? "" : " of ",
                pack == game_map(pack->game) ? "" : whole.name);
    whole.rules = variant->rules;
    whole.speed = variant->speed;
    report->scores.contest = whole;
    report->scores.pack = pack;
    report->scores.kind = SCORES_STANDINGS;
    append_table(report, &whole, "");
    if (report->scores.count > 0) {
        report->scores.kind = SCORES_LEVELS;
        append_table(report, &unnamed, detail);
    }
}

static void append_variant(Report *report, const Contest *variant)
{
    const bool has_levels = variant->game->levels != NULL;
    const Contest open = contest_beside(variant, has_levels ? CONTEST_RUN : CONTEST_RANDOM, 0);
    const Day today = local_day(store_scoreboard(report->store).now);
    for (int i = 0; !variant->is_foreseen && i < report->library.count; i++) {
        const Pack *const pack = pack_library_read(&report->library, i)->pack;
        if (pack != NULL) {
            append_pack(report, variant, pack);
        }
    }
    append_top(report, open, PERIOD_WHOLE, "all time");
    append_top(report, open, PERIOD_WEEK, "this week");
    if (!variant->is_foreseen) {
        append_top(report, contest_beside(variant, CONTEST_RUN_WITHOUT_LIVES, 0), PERIOD_WHOLE,
                   "all time");
    }
    append_top(report, contest_beside(variant, CONTEST_DAILY, (uint64_t)today), PERIOD_WHOLE, "");
}

static void append_tables(Report *report, const Game *game)
{
    const Scoreboard board = store_scoreboard(report->store);
    for (int mode = 0; mode < game_mode_count(game); mode++) {
        Contest usual = contest_of(game, CONTEST_RANDOM, 0);
        usual.mode = mode;
        append_variant(report, &usual);
        Contest other = usual;
        for (other.rules = 0; scoreboard_next_variant(board, &other);) {
            if (contest_id(&other) != contest_id(&usual)) {
                append_variant(report, &other);
            }
        }
    }
    Contest seeds[SEEDS_SHOWN];
    const int count = scoreboard_seeds(board, game, seeds, SEEDS_SHOWN);
    for (int i = 0; i < count; i++) {
        append_top(report, seeds[i], PERIOD_WHOLE, "");
    }
}

/* Each entry is printed as a table of one row, as there may be a great many. */
static void append_entry(void *context, const Contest *contest, const Entry *entry)
{
    Report *const report = context;
    ScoreTable *const scores = &report->scores;
    const bool is_first = scores->count == 0 || contest_id(contest) != contest_id(&scores->contest);
    scores->contest = *contest;
    scores->count = 1;
    scores->entries[0] = *entry;
    if (is_first) {
        report->rank = 0;
        append_heading(report, contest, contest->key == 0 ? "every score" : "");
    }
    scores->entries[0].rank = entry->proof != PROOF_FAILED ? ++report->rank : 0;
    append_row(report, 0);
}

static void check_all(Report *report, const Game *game)
{
    const Ids ids = scoreboard_unchecked_in(store_scoreboard(report->store), game);
    for (size_t i = 0; i < ids.count; i++) {
        referee_add_result(&report->referee, report->store, ids.items[i]);
        if (!referee_has_room(&report->referee) || i == ids.count - 1) {
            referee_work(&report->referee, report->store, INT_MAX);
        }
    }
    free(ids.items);
}

static void append_game(const Options *options, Store *store, const Game *game, Buffer *text)
{
    Report *const report = memory_zeroed(1, sizeof *report);
    const size_t start = text->length;
    report->store = store;
    report->text = text;
    report->is_json = options_has(options, OPTION_JSON);
    if (options_has(options, OPTION_ALL)) {
        check_all(report, game);
        scoreboard_visit_all(store_scoreboard(store), game, append_entry, report);
    } else {
        report->library =
            pack_library_open(game, store_shared_folder(store), store_identity(store)->is_guest);
        append_tables(report, game);
    }
    if (text->length == start && !report->is_json) {
        buffer_print(text, "%s%s: no scores yet\n", start > 0 ? "\n" : "", game->title);
    }
    pack_library_release(&report->library);
    free(report);
}

static void recognise_guest(const Options *options, Store *store)
{
    if (options_has(options, OPTION_KIOSK)) {
        identity_recognise(store_identity(store), getenv("SSH_USER_AUTH"));
    }
}

ExitStatus run_scores(const Options *options, Store *store)
{
    recognise_guest(options, store);
    Buffer text = {0};
    if (options_has(options, OPTION_JSON)) {
        scores_json_begin(calendar_now(), &text);
    }
    for (int i = 0; i < registry_count(); i++) {
        if (options->game == NULL || options->game == registry_game(i)) {
            append_game(options, store, registry_game(i), &text);
        }
    }
    if (options_has(options, OPTION_JSON)) {
        scores_json_end(&text);
    }
    fputs(buffer_text(&text), stdout);
    buffer_release(&text);
    return EXIT_FINE;
}

ExitStatus run_stats(const Options *options, Store *store)
{
    recognise_guest(options, store);
    Settings settings = store_load_settings(store);
    options_apply(options, &settings);
    if (text_character_width(glyph_braille(1)) != 1) {
        settings.glyphs = GLYPHS_ASCII;
    }
    Buffer text = {0};
    stats_print(store, &settings, &text);
    fputs(buffer_text(&text), stdout);
    buffer_release(&text);
    return EXIT_FINE;
}
