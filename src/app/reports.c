#include "app/reports.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "app/arguments.h"
#include "arcade/visitors.h"
#include "base/text.h"
#include "core/scalar.h"
#include "games/registry.h"
#include "round/autoplay.h"
#include "round/challenge.h"
#include "store/scores/report.h"

enum {
    PROGRESS_MS = 200,
    CHAPTER_WIDTH_MIN = 9,
    NAME_WIDTH = 24,
};

/* Prints `text` and a space, in a column at least `width` cells wide. */
static void print_column(const char *text, int width)
{
    printf("%s%*s ", text, int_max(width - text_width(text), 0), "");
}

ExitStatus run_levels(const Options *options, Store *store)
{
    const Pack *const pack = options->pack;
    int chapter_width = CHAPTER_WIDTH_MIN;
    for (int i = 0; i < pack->chapter_count; i++) {
        chapter_width = int_max(chapter_width, text_width(pack->chapters[i].name));
    }
    for (int number = 1; number <= pack->count; number++) {
        const Merit best = store_level_best(store, pack, number);
        const LevelFacts facts = game_level_facts(pack->game, pack_level(pack, number));
        printf("%*d  ", pack->count > 99 ? 3 : 2, number);
        print_column(pack->chapters[pack_chapter_of(pack, number)].name, chapter_width);
        print_column(facts.name, NAME_WIDTH);
        printf("%.*s%.*s", best.stars, "***", STARS_MAX - best.stars, "...");
        if (best.stars > 0) {
            printf("  %6.1f%s", best.length / 10.0,
                   medal_is_won(facts.medal, best.stars, best.length) ? "  medal" : "");
        }
        puts(store_level_is_open(store, pack, number) ? "" : "  locked");
    }
    return EXIT_FINE;
}

ExitStatus run_print(const Options *options)
{
    RoundSource source;
    ExitStatus status = argument_open_level(options, options->operands[0], &source);
    if (status != EXIT_FINE) {
        return status;
    }
    const Levels *const levels = source.game->levels;
    Buffer text = {0};
    Error error;
    if (!options_has(options, OPTION_CODE)) {
        levels->tidy(source_level(&source), &text);
        fputs(buffer_text(&text), stdout);
    } else if (levels->encode(source_level(&source), &text, &error)) {
        puts(buffer_text(&text));
        if (error.cause[0] != '\0') {
            complain(EXIT_FINE, "%s", error.cause);
        }
    } else {
        status = complain_of(argument_level_name(options->operands[0]), &error);
    }
    buffer_release(&text);
    source_release(&source);
    return status;
}

ExitStatus run_pack(const Options *options, Store *store)
{
    if (options->operand_count > PACK_LEVELS_MAX) {
        return complain(EXIT_WRONG_CALL, "a pack holds at most %d levels", PACK_LEVELS_MAX);
    }
    const char *const title =
        options_has(options, OPTION_TITLE) ? options->values[OPTION_TITLE] : PACK_USUAL_TITLE;
    Buffer text = {0};
    Error error;
    ExitStatus status = pack_file_write_heading(title, store_name(store), &text, &error)
                            ? EXIT_FINE
                            : complain(EXIT_WRONG_CALL, "%s", error.cause);
    for (int i = 0; i < options->operand_count && status == EXIT_FINE; i++) {
        RoundSource source;
        status = argument_open_level(options, options->operands[i], &source);
        if (status == EXIT_FINE) {
            pack_file_write_level(source.game, source_level(&source), i + 1, &text);
            source_release(&source);
        }
    }
    if (status == EXIT_FINE) {
        fputs(buffer_text(&text), stdout);
    }
    buffer_release(&text);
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
static bool try_level(RoundSource *source, Status *result, Error *error)
{
    Round *const round = source_create_round(source);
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

static ExitStatus check_level(const Options *options, const char *argument)
{
    char label[256];
    text_format(label, sizeof label, "%s", argument_level_name(argument));
    RoundSource source;
    const ExitStatus status = argument_open_level(options, argument, &source);
    if (status != EXIT_FINE) {
        printf("%s: invalid\n", label);
        return status;
    }
    Status result;
    Error error;
    if (!try_level(&source, &result, &error)) {
        source_release(&source);
        return complain_of(label, &error);
    }
    const LevelFacts facts = game_level_facts(source.game, source_level(&source));
    const bool is_named = *facts.name != '\0';
    if (result.phase == PHASE_WON) {
        printf("%s: ok: %s%s%d star%s, length %.1f\n", label, facts.name, is_named ? ", " : "",
               result.stars, result.stars == 1 ? "" : "s", result.length / 10.0);
    } else {
        printf("%s: no way found%s%s\n", label, is_named ? ": " : "", facts.name);
        if (source.kind == SOURCE_PACK && options->pack_file != NULL) {
            error_set(&error, pack_file_line(options->pack_file, source.number),
                      "level %d: no way found", source.number);
            complain_of(options->values[OPTION_PACK], &error);
        }
    }
    source_release(&source);
    return result.phase == PHASE_WON ? EXIT_FINE : EXIT_FAULT;
}

ExitStatus run_check(const Options *options)
{
    const bool checks_pack = options->operand_count == 0;
    const int count = checks_pack ? options->pack->count : options->operand_count;
    ExitStatus worst = EXIT_FINE;
    for (int i = 0; i < count; i++) {
        char number[16];
        text_format(number, sizeof number, "%d", i + 1);
        const ExitStatus status = check_level(options, checks_pack ? number : options->operands[i]);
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
    if (record->game->traits.judging == JUDGED_BY_SCORE) {
        printf("%s, score %d", is_won ? "Cleared" : "Game over", result.score);
    } else {
        printf("%s, %d star%s, length %.1f", is_won ? "Cleared" : "Crashed", result.stars,
               result.stars == 1 ? "" : "s", result.length / 10.0);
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

ExitStatus run_scores(const Options *options, Store *store)
{
    if (options_has(options, OPTION_KIOSK)) {
        identity_recognise(store_identity(store), getenv("SSH_USER_AUTH"));
    }
    const Viewpoint view = store_viewpoint(store);
    Buffer text = {0};
    for (int i = 0; i < registry_count(); i++) {
        const bool is_wanted = options->game == NULL || options->game == registry_game(i);
        if (is_wanted && options_has(options, OPTION_ALL)) {
            report_all_scores(&view, registry_game(i), &text);
        } else if (is_wanted) {
            PackLibrary library =
                pack_library_open(registry_game(i), options_has(options, OPTION_KIOSK));
            report_scores(&view, registry_game(i), &library, &text);
            pack_library_release(&library);
        }
    }
    fputs(buffer_text(&text), stdout);
    buffer_release(&text);
    return EXIT_FINE;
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
