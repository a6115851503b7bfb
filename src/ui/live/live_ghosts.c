#include "ui/live/live_ghosts.h"

enum {
    CATCH_UP_TICKS = 1000 /* of one ghost, at a time */
};

void live_ghosts_begin(LiveGhosts *ghosts, Services *services, const Record *record)
{
    live_ghosts_release(ghosts);
    ghosts->game = record->game;
    ghosts->seed = record->setup.seed;
    ghosts->setup = record_identity(record);
    live_ghosts_seek(ghosts, services, record->ticks);
}

/* The place for a visitor's round: a free one, or that of a round which they left unplayed. */
static LiveRound *place_for(LiveGhosts *ghosts, VisitorId id)
{
    for (int i = 0; i < ghosts->count; i++) {
        LiveRound *const round = &ghosts->rounds[i];
        if (round->visitor.id == id) {
            const Record *const record = follower_record(round->follower);
            return round->is_left && (record == NULL || record->ticks == 0) ? round : NULL;
        }
    }
    return ghosts->count < LIVE_GHOSTS_MAX ? &ghosts->rounds[ghosts->count] : NULL;
}

static void take_in(LiveGhosts *ghosts, const Presence *presence, VisitorId id)
{
    LiveRound *const place = place_for(ghosts, id);
    LiveRound round;
    if (place != NULL && live_round_open(&round, presence, id)) {
        ghosts->count += place == &ghosts->rounds[ghosts->count];
        live_round_close(place);
        *place = round;
    }
}

/* The head of a file may lie, and a view must never be given a state of another game. */
static bool is_beside(const LiveGhosts *ghosts, const LiveRound *round)
{
    const Record *const record = follower_record(round->follower);
    return record != NULL && record->game == ghosts->game && record->setup.seed == ghosts->seed &&
           round->visitor.occupation.subject == ghosts->setup;
}

void live_ghosts_seek(LiveGhosts *ghosts, const Services *services, Tick tick)
{
    const Visitors *const others = presence_others(services->presence);
    for (int i = 0; i < others->count && ghosts->game != NULL; i++) {
        const Visitor *const other = &others->items[i];
        if (other->occupation.doing == DOING_ROUND && other->occupation.subject == ghosts->setup) {
            take_in(ghosts, services->presence, other->id);
        }
    }
    for (int i = 0; i < ghosts->count; i++) {
        LiveRound *const round = &ghosts->rounds[i];
        if (!round->is_left) {
            live_round_read(round);
        }
        for (int steps = 0; steps < CATCH_UP_TICKS && follower_tick(round->follower) < tick &&
                            follower_backlog(round->follower) > 0;
             steps++) {
            Effects unseen;
            follower_step(round->follower, &unseen);
        }
    }
}

int live_ghosts_show(const LiveGhosts *ghosts, const Ghosts *stored,
                     Ghost shown[LIVE_GHOSTS_MAX + GHOSTS_MAX])
{
    int count = 0;
    for (int i = 0; i < ghosts->count; i++) {
        const LiveRound *const round = &ghosts->rounds[i];
        if (is_beside(ghosts, round) && follower_record(round->follower)->ticks > 0) {
            shown[count++] =
                (Ghost){follower_scene(round->follower).state, round->visitor.name.text};
        }
    }
    const int live = count;
    for (int i = 0; i < stored->count; i++) {
        if (!ghosts_have_name(shown, live, stored->shown[i].name)) {
            shown[count++] = stored->shown[i];
        }
    }
    return count;
}

void live_ghosts_release(LiveGhosts *ghosts)
{
    for (int i = 0; i < ghosts->count; i++) {
        live_round_close(&ghosts->rounds[i]);
    }
    *ghosts = (LiveGhosts){0};
}
