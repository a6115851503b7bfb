#include "ui/play/rival.h"

#include <stdlib.h>

#include "base/memory.h"
#include "play/search.h"
#include "round/autoplay.h"

enum {
    LEADERS_RACED = 3
};

Merit merit_of_result(Status result)
{
    return (Merit){result.score, result.stars, result.length};
}

Status rival_author(RoundSource *source, Buffer *replay)
{
    const Game *const game = source->game;
    Round *const round = source_create_round(source);
    Commands *const launch = memory_zeroed(1, sizeof *launch);
    Buffer unwanted = {0};
    game->levels->author(source_level(source), launch);
    if (launch->count == 0 && source->pack == NULL && source->kind != SOURCE_CUSTOM) {
        search_by_bot(round_record(round), launch);
    }
    const Status result = autoplay_opening(game, &round_record(round)->setup, launch, "Author",
                                           replay != NULL ? replay : &unwanted);
    buffer_release(&unwanted);
    free(launch);
    round_destroy(round);
    return result.phase == PHASE_WON ? result : (Status){0};
}

static bool add_from_table(Ghosts *ghosts, Store *store, const Contest *contest,
                           const Record *beside)
{
    if (contest->kind != CONTEST_CAMPAIGN && contest->kind != CONTEST_DAILY) {
        return false;
    }
    const Viewpoint view = store_viewpoint(store);
    const Score *const ahead = ranking_just_ahead(&view, contest, store_best(store, contest));
    Buffer replay = {0};
    Error error;
    if (ahead != NULL && (!store_score_replay(store, ahead, &replay, &error) ||
                          !ghosts_add(ghosts, buffer_text(&replay), beside, &error))) {
        notices_fail(store_notices(store), "race a flight in the table", NULL, &error);
    }
    buffer_release(&replay);
    return ghosts->count > 0;
}

/* A round of reflexes gives nothing away, so the player's best on the seed flies along, and so do
 * the leaders. A replay that is false or lost is only a ghost the fewer. */
static void add_rounds_on_seed(Ghosts *ghosts, Services *services, const RoundSource *source,
                               const Contest *contest, const Record *beside)
{
    Error error;
    if (source->rival.length > 0 &&
        !ghosts_add(ghosts, buffer_text(&source->rival), beside, &error)) {
        services_notify(services, "Cannot show the ghost: %s", error.cause);
    }
    const Viewpoint view = store_viewpoint(services->store);
    const Ranking ranking =
        ranking_of(&view, contest, source->kind == SOURCE_DAILY ? PERIOD_DAILY : PERIOD_ALL_TIME);
    Buffer replay = {0};
    for (const RankedScore *row = ranking.items; row < ranking.items + ranking.count; row++) {
        const char *const name = row->score->player.text;
        const bool is_wanted = row->rank <= LEADERS_RACED || text_matches(name, view.player.text);
        if (is_wanted && row->verdict != VERDICT_FALSE &&
            !ghosts_have_name(ghosts->shown, ghosts->count, name) &&
            store_score_replay(services->store, row->score, &replay, &error)) {
            ghosts_add(ghosts, buffer_text(&replay), beside, &error);
        }
    }
    buffer_release(&replay);
}

void rival_add_ghosts(Ghosts *ghosts, Services *services, RoundSource *source,
                      const Contest *contest, const Record *beside)
{
    if (!source->game->traits.is_planned) {
        if (services->ghost != GHOST_NONE && source->kind != SOURCE_RANDOM) {
            add_rounds_on_seed(ghosts, services, source, contest, beside);
        }
        return;
    }
    const Merit best = store_best(services->store, contest);
    const bool wants_rival = services->ghost == GHOST_RIVAL;
    const bool is_challenged = wants_rival && source->rival.length > 0;
    if (services->ghost == GHOST_NONE || (!is_challenged && !merit_counts(best)) ||
        (wants_rival && !is_challenged &&
         add_from_table(ghosts, services->store, contest, beside))) {
        return;
    }
    Buffer replay = {0};
    Error error;
    const bool is_found =
        is_challenged ||
        (wants_rival && merit_compare(merit_of_result(rival_author(source, &replay)), best) > 0) ||
        store_best_replay(services->store, contest, &replay, &error);
    if (!is_found || !ghosts_add(ghosts, buffer_text(is_challenged ? &source->rival : &replay),
                                 beside, &error)) {
        services_notify(services, "Cannot show the ghost: %s", error.cause);
    }
    buffer_release(&replay);
}

void rival_compare(const Replay *rival, Status result, char *words, size_t size)
{
    const Status theirs = rival->record.result;
    const int order = merit_compare(merit_of_result(result), merit_of_result(theirs));
    const int stars = abs(result.stars - theirs.stars);
    char margin[32];
    if (stars > 0) {
        text_format(margin, sizeof margin, "%d star%s", stars, stars > 1 ? "s" : "");
    } else {
        text_format(margin, sizeof margin, "%.1f", abs(result.length - theirs.length) / 10.0);
    }
    if (order == 0) {
        text_format(words, size, "A dead heat with %s", rival->player);
    } else if (order > 0) {
        text_format(words, size, "You beat %s by %s", rival->player, margin);
    } else {
        text_format(words, size, "%s leads by %s", rival->player, margin);
    }
}
