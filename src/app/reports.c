#include "app/reports.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "app/arguments.h"
#include "arcade/visitors.h"
#include "base/memory.h"
#include "base/text.h"
#include "core/scalar.h"
#include "play/medals.h"
#include "play/packing.h"
#include "round/autoplay.h"
#include "round/challenge.h"
#include "ui/widgets/table.h"

enum {
    PROGRESS_MS = 200,
    CHAPTER_WIDTH_MIN = 8,
    NAME_WIDTH_MIN = 23,
};

typedef struct {
    const Pack *pack;
    Score bests[PACK_LEVELS_MAX];
    OpenLevels open;
} LevelList;

static void write_level(const void *context, int index, TableRow *row)
{
    const LevelList *const list = context;
    const Pack *const pack = list->pack;
    const Score best = list->bests[index];
    const char *const level = pack_level(pack, index + 1);
    const LevelFacts facts = game_level_facts(pack->game, level);
    const bool has_medal = medal_is_won(medals_length(pack->game, level), best.stars, best.length);
    row_say(row, 0, STYLE_PLAIN, "%d", index + 1);
    row_say(row, 1, STYLE_PLAIN, "%s", pack->chapters[pack_chapter_of(pack, index + 1)].name);
    row_say(row, 2, STYLE_PLAIN, "%s", facts.name);
    row_say(row, 3, STYLE_PLAIN, "%.*s%.*s", best.stars, "***", STARS_MAX - best.stars, "...");
    if (best.stars > 0) {
        row_say(row, 4, STYLE_PLAIN, "%6.1f%s", best.length / 10.0, has_medal ? "  medal" : "");
    } else if (!list->open.is_open[index]) {
        row_say(row, 4, STYLE_PLAIN, "locked");
    }
}

ExitStatus run_levels(const Options *options, Store *store)
{
    const Pack *const pack = options->pack;
    LevelList list = {.pack = pack, .open = course_open_levels(store_profile(store), pack)};
    Column columns[] = {{.width = pack->count > 99 ? 3 : 2, .is_right = true},
                        {.width = CHAPTER_WIDTH_MIN},
                        {.width = NAME_WIDTH_MIN},
                        {.width = STARS_MAX},
                        {.width = 0}};
    for (int number = 1; number <= pack->count; number++) {
        const LevelFacts facts = game_level_facts(pack->game, pack_level(pack, number));
        columns[1].width = int_max(columns[1].width,
                                   text_width(pack->chapters[pack_chapter_of(pack, number)].name));
        columns[2].width = int_max(columns[2].width, text_width(facts.name));
    }
    Buffer text = {0};
    profile_pack(store_profile(store), pack, list.bests);
    table_print(&(Table){columns, COUNT_OF(columns), write_level, &list, .pitch = 1}, pack->count,
                &text);
    fputs(buffer_text(&text), stdout);
    buffer_release(&text);
    return EXIT_FINE;
}

ExitStatus run_print(const Options *options, Store *store)
{
    Course course;
    ExitStatus status = argument_open_level(options, options->operands[0], &course);
    if (status != EXIT_FINE) {
        return status;
    }
    status = argument_check_not_secret(store, &course);
    if (status != EXIT_FINE) {
        course_release(&course);
        return status;
    }
    const Levels *const levels = course.contest.game->levels;
    Buffer text = {0};
    Error error;
    if (!options_has(options, OPTION_CODE)) {
        levels->tidy(course_level(&course, store), &text);
        fputs(buffer_text(&text), stdout);
    } else if (levels->encode(course_level(&course, store), &text, &error)) {
        puts(buffer_text(&text));
        if (error.cause[0] != '\0') {
            complain(EXIT_FINE, "%s", error.cause);
        }
    } else {
        status = complain_of(argument_level_name(options->operands[0]), &error);
    }
    buffer_release(&text);
    course_release(&course);
    return status;
}

ExitStatus run_pack(const Options *options, Store *store)
{
    if (options->operand_count > PACK_LEVELS_MAX) {
        return complain(EXIT_WRONG_CALL, "a pack holds at most %d levels", PACK_LEVELS_MAX);
    }
    const char *const title =
        options_has(options, OPTION_TITLE) ? options->values[OPTION_TITLE] : PACK_USUAL_TITLE;
    Packing packing = {0};
    Error error;
    ExitStatus status = packing_begin(&packing, store, title, &error)
                            ? EXIT_FINE
                            : complain(EXIT_WRONG_CALL, "%s", error.cause);
    for (int i = 0; i < options->operand_count && status == EXIT_FINE; i++) {
        Course course;
        status = argument_open_level(options, options->operands[i], &course);
        if (status == EXIT_FINE) {
            status = argument_check_not_secret(store, &course);
            packing_add(&packing, course.contest.game, course_level(&course, store));
            course_release(&course);
        }
    }
    if (status == EXIT_FINE) {
        fputs(buffer_text(&packing.text), stdout);
    }
    packing_release(&packing);
    return status;
}

static void fly_by_bot(const void *round, Buffer *result)
{
    const Record *const start = round_record(round);
    Error error;
    Round *const flown = round_create(start->game, &start->setup, &error);
    autoplay(flown, SKILL_PERFECT);
    buffer_append(result, (const char *)&round_record(flown)->result, sizeof(Status));
    round_destroy(flown);
}

/* Has the bot fly a level. If that is slow, a terminal is shown that it is still going on. */
static bool try_level(Course *course, Store *store, Status *result, Error *error)
{
    course_level(course, store);
    const Setup setup = course_setup(course);
    Round *const round = round_create(course->contest.game, &setup, error);
    Job *const job = job_start(fly_by_bot, round);
    int shown = 0;
    for (int waits = 1; !job_wait(job, PROGRESS_MS); waits++) {
        if (isatty(STDERR_FILENO)) {
            shown = fprintf(stderr, "\rsearching for a way, %.1f s", waits * PROGRESS_MS / 1000.0);
        }
    }
    if (shown > 0) {
        fprintf(stderr, "\r%*s\r", shown - 1, "");
    }
    const Buffer *const answer = job_result(job, error);
    if (answer != NULL) {
        memcpy(result, answer->bytes, sizeof *result);
    }
    job_destroy(job);
    round_destroy(round);
    return answer != NULL;
}

static ExitStatus check_level(const Options *options, Store *store, const char *argument)
{
    char label[256];
    text_format(label, sizeof label, "%s", argument_level_name(argument));
    Course course;
    const ExitStatus status = argument_open_level(options, argument, &course);
    if (status != EXIT_FINE) {
        printf("%s: invalid\n", label);
        return status;
    }
    Status result;
    Error error;
    if (!try_level(&course, store, &result, &error)) {
        course_release(&course);
        return complain_of(label, &error);
    }
    const LevelFacts facts = game_level_facts(course.contest.game, course_level(&course, store));
    const bool is_named = *facts.name != '\0';
    if (result.phase == PHASE_WON) {
        printf("%s: ok: %s%s%d star%s, length %.1f\n", label, facts.name, is_named ? ", " : "",
               result.stars, text_plural(result.stars), result.length / 10.0);
    } else {
        printf("%s: no way found%s%s\n", label, is_named ? ": " : "", facts.name);
        if (course.pack != NULL && options->pack_file != NULL) {
            error_set(&error, pack_file_line(options->pack_file, course.number),
                      "level %d: no way found", course.number);
            complain_of(options->values[OPTION_PACK], &error);
        }
    }
    course_release(&course);
    return result.phase == PHASE_WON ? EXIT_FINE : EXIT_FAULT;
}

ExitStatus run_check(const Options *options, Store *store)
{
    const bool checks_pack = options->operand_count == 0;
    const int count = checks_pack ? options->pack->count : options->operand_count;
    ExitStatus worst = EXIT_FINE;
    for (int i = 0; i < count; i++) {
        char number[16];
        text_format(number, sizeof number, "%d", i + 1);
        const ExitStatus status =
            check_level(options, store, checks_pack ? number : options->operands[i]);
        worst = status > worst ? status : worst;
    }
    return worst;
}

ExitStatus run_verify(const Options *options)
{
    Replay replay;
    const ExitStatus status = argument_open_replay(options->operands[0], &replay);
    if (status != EXIT_FINE) {
        return status;
    }
    const Record *const record = &replay.record;
    const Status result = record->result;
    const bool is_won = result.phase == PHASE_WON;
    printf("%s by %s: ", record->game->name, replay.player);
    if (record->setup.is_together) {
        printf(record->level != NULL ? "Together" : "Together, score %d", result.score);
    } else if (record->game->traits.judging == JUDGED_BY_SCORE) {
        printf("%s, score %d", is_won ? "Cleared" : "Game over", result.score);
    } else {
        printf("%s, %d star%s, length %.1f", is_won ? "Cleared" : "Crashed", result.stars,
               text_plural(result.stars), result.length / 10.0);
    }
    printf(", %d ticks, verified\n", (int)record->ticks);
    replay_release(&replay);
    return EXIT_FINE;
}

ExitStatus run_challenge(const Options *options)
{
    Replay replay;
    ExitStatus status = argument_open_replay(options->operands[0], &replay);
    if (status != EXIT_FINE) {
        return status;
    }
    Buffer code = {0};
    Error error;
    if (challenge_write(&replay.record, replay.player, &code, &error)) {
        puts(buffer_text(&code));
    } else {
        status = complain_of(argument_level_name(options->operands[0]), &error);
    }
    buffer_release(&code);
    replay_release(&replay);
    return status;
}

ExitStatus run_who(const Options *options)
{
    Visitors visitors = visitors_of(options->values[OPTION_SCORES_DIR]);
    for (int i = 0; i < visitors.count; i++) {
        char doing[128];
        visitor_describe(&visitors.items[i], doing, sizeof doing);
        printf("%s %s\n", visitors.items[i].name.text, doing);
    }
    visitors_release(&visitors);
    return EXIT_FINE;
}
