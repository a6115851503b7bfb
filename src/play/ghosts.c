#include "play/ghosts.h"

#include <string.h>

bool ghosts_add(Ghosts *ghosts, const char *text, const char *name, const Record *beside,
                Error *error)
{
    if (ghosts->count == GHOSTS_MAX - LIVE_GHOSTS_MAX) {
        return error_set(error, 0, "there is room for only %d ghosts", ghosts->count);
    }
    LiveRound ghost = {.is_left = true};
    if (!runner_open(&ghost.runner, text, error)) {
        return false;
    }
    if (record_identity(&ghost.runner.replay.record) != record_identity(beside) ||
        ghost.runner.replay.record.setup.rules != beside->setup.rules ||
        ghost.runner.replay.record.setup.is_together) {
        runner_release(&ghost.runner);
        return error_set(error, 0, "the replay is of another round");
    }
    name = name != NULL ? name : ghost.runner.replay.player;
    ghost.visitor.name = player_name(name, strlen(name));
    ghosts->rounds[ghosts->count++] = ghost;
    return true;
}

const LiveRound *ghosts_find(const Ghosts *ghosts, const char *name)
{
    for (int i = 0; i < ghosts->count; i++) {
        if (player_is_same(ghosts->rounds[i].visitor.name.text, name)) {
            return &ghosts->rounds[i];
        }
    }
    return NULL;
}

/* The place for a visitor's round: a free one, or that of a round which they left unplayed. */
static LiveRound *place_for(Ghosts *ghosts, VisitorId id)
{
    for (LiveRound *round = ghosts->rounds; round < ghosts->rounds + ghosts->count; round++) {
        if (round->visitor.id == id) {
            return round->is_left && round->runner.replay.record.ticks == 0 ? round : NULL;
        }
    }
    return ghosts->live_count < LIVE_GHOSTS_MAX ? &ghosts->rounds[ghosts->count] : NULL;
}

static void take_in(Ghosts *ghosts, VisitorId id)
{
    LiveRound *const place = place_for(ghosts, id);
    LiveRound round;
    if (place != NULL && live_round_open(&round, ghosts->presence, id)) {
        const bool is_new = place == &ghosts->rounds[ghosts->count];
        ghosts->count += is_new;
        ghosts->live_count += is_new;
        live_round_close(place);
        *place = round;
    }
}

void ghosts_follow(Ghosts *ghosts, const Record *beside)
{
    const Visitors *const others = presence_others(ghosts->presence);
    for (int i = 0; i < others->count; i++) {
        const Visitor *const other = &others->items[i];
        if (other->occupation.doing == DOING_ROUND &&
            other->occupation.subject == record_identity(beside)) {
            take_in(ghosts, other->id);
        }
    }
    for (LiveRound *round = ghosts->rounds; round < ghosts->rounds + ghosts->count; round++) {
        if (!round->is_left) {
            live_round_read(round);
        }
        runner_seek(&round->runner, beside->ticks);
    }
}

/* The head of a live file may lie, and a view must never be given a state of another mode. */
static bool is_beside(const LiveRound *round, const Record *beside)
{
    const Record *const record = &round->runner.replay.record;
    return record->ticks > 0 && record_mode(record) == record_mode(beside) &&
           (record->level != NULL || record->setup.seed == beside->setup.seed);
}

int ghosts_show(const Ghosts *ghosts, const Record *beside, Ghost shown[GHOSTS_MAX])
{
    const int stored = ghosts->count - ghosts->live_count;
    int count = 0;
    int live = 0;
    for (int i = 0; i < ghosts->count; i++) {
        const LiveRound *const round = &ghosts->rounds[(stored + i) % ghosts->count];
        bool is_shown = is_beside(round, beside);
        for (int other = 0; other < live && round->visitor.id == 0; other++) {
            is_shown &= !player_is_same(shown[other].name, round->visitor.name.text);
        }
        if (is_shown) {
            shown[count++] = (Ghost){round->runner.state, round->visitor.name.text, NULL};
            live += round->visitor.id != 0;
        }
    }
    return count;
}

void ghosts_release(Ghosts *ghosts)
{
    for (int i = 0; i < ghosts->count; i++) {
        live_round_close(&ghosts->rounds[i]);
    }
    ghosts->count = ghosts->live_count = 0;
    ghosts->presence = NULL;
}
