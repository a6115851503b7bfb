#include "support/room_bot.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "games/registry.h"

Contest room_bot_contest(const char *game)
{
    Contest contest = contest_of(registry_find(game), CONTEST_ROOM, 0);
    contest.mode = game_mode_together(contest.game);
    return contest;
}

RoomBot *room_bot_join(const char *shared, const char *name, const Contest *contest)
{
    RoomBot *const member = memory_zeroed(1, sizeof *member);
    Error error;
    member->room = (Room){.presence = presence_open(shared, name, &member->notices),
                          .name = player_name(name, strlen(name))};
    error_insist(room_enter(&member->room, &(RoomPlan){.contest = *contest}, &error), &error);
    return member;
}

static void play(RoomBot *member, int lag)
{
    Room *const room = &member->room;
    const Record *const record = &member->round.settled.replay.record;
    const Tick clock = room_round_clock(room);
    Effects unseen;
    if (member->bot == NULL || member->bot->seat != room_seat(room)) {
        bot_destroy(member->bot);
        member->bot =
            bot_create_seated(record->game, &record->setup, room_seat(room), (Skill){0, 1});
    }
    shared_round_show(&member->round, &room->roster.agenda, clock, clock - lag, room_seat(room),
                      &unseen);
    bot_play(member->bot, member->round.seen, &member->commands);
    room_give(room, &member->commands, lag);
}

bool room_bot_tick(RoomBot *member, int lag)
{
    Room *const room = &member->room;
    const Contest *const contest = &room->log.plan.contest;
    const Runner *const settled = &member->round.settled;
    room_tick(room, 0);
    if (room_has_started(room) && settled->state == NULL) {
        shared_round_open(&member->round, contest->game,
                          &(Setup){contest->rules, contest->mode, room_seed(room), NULL, true});
    }
    if (room_has_started(room) &&
        shared_round_settle(&member->round, &room->roster.agenda, roster_settled(&room->roster))) {
        room_compare(room, &settled->replay.record);
        if (room_is_playing(room) && room_round_clock(room) > lag && !settled->is_whole) {
            play(member, lag);
        }
    }
    return settled->is_whole || room->fault.cause[0] != '\0';
}

void room_bot_replay(RoomBot *member, Buffer *replay)
{
    Runner *const settled = &member->round.settled;
    Record *const record = &settled->replay.record;
    record->names = roster_names(&member->room.roster, record->ticks);
    record_checkpoint(record, settled->state);
    replay_write(record, "all", replay);
}

void room_bot_destroy(RoomBot *member, bool is_killed)
{
    if (is_killed) {
        error_set(&member->room.fault, 0, "a room with a fault is written to no more");
    }
    room_leave(&member->room);
    presence_close(member->room.presence);
    shared_round_close(&member->round);
    bot_destroy(member->bot);
    notices_release(&member->notices);
    free(member);
}
