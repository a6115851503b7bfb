#include "play/together/rooms.h"

#include <string.h>

#include "play/chat.h"
#include "store/calendar_clock.h"

static PlayerName own_name(const Services *services)
{
    const PlayerName name = store_identity(services->store)->name;
    return name.text[0] != '\0' ? name : (PlayerName){NAME_OF_ANYONE};
}

static Room room_for(Services *services, bool only_watches)
{
    return (Room){
        .presence = services->presence, .name = own_name(services), .only_watches = only_watches};
}

bool rooms_enter(Services *services, Room *room, const RoomPlan *plan)
{
    Error error;
    *room = room_for(services, false);
    bool is_in = room_enter(room, plan, &error);
    if (!is_in) {
        services_notify(services, "Cannot open a room: %s", error.cause);
        room->presence = NULL;
        is_in = plan->contest.kind == CONTEST_SPRINT && room_enter(room, plan, &error);
    }
    if (room->is_overflow) {
        services_notify(services, "The first room is full, so you have opened another");
    }
    if (is_in && room->is_opened && presence_others(room->presence)->count > 0) {
        chat_tell_news(services, NULL, "opened %s", room_title(&plan->contest).text);
    }
    return is_in;
}

bool rooms_visit(Services *services, Room *room, RoomId id, bool only_watches)
{
    Error error;
    *room = room_for(services, only_watches);
    if (!room_visit(room, id, &error)) {
        services_notify(services, "Cannot go in: %s", error.cause);
        return false;
    }
    return true;
}

bool rooms_move_on(Services *services, Room *room)
{
    Error error;
    if (room->fault.cause[0] != '\0') {
        services_notify(services, "The round was stopped: %s", room->fault.cause);
    }
    room->name = own_name(services);
    if (!room_move_on(room, &error)) {
        services_notify(services, "The room has closed: %s", error.cause);
        return false;
    }
    return true;
}

static bool has_finisher(const Match *match, const char *name)
{
    int index = match->count - 1;
    while (index >= 0 && !player_is_same(match->finishers[index].name.text, name)) {
        index--;
    }
    return index >= 0;
}

/* Of two seats under one name, the better counts. */
Match rooms_match(const Room *room, const Placings *placings, const SeatNames *names, int own_seat)
{
    const bool is_team = room->roster.rules.together->is_team;
    Match match = {.id = room->log.nonce | 1, .game = room->log.plan.contest.game};
    for (const Placing *one = placings->items; one < placings->items + placings->people; one++) {
        const char *const name = names->of[one->seat];
        if (has_finisher(&match, name)) {
            continue;
        }
        const int index = player_is_same(name, names->of[own_seat]) ? 0 : match.count;
        match.finishers[match.count++] = match.finishers[index];
        match.finishers[index] =
            (MatchPlayer){player_name(name, strlen(name)), is_team ? 0 : one->place};
    }
    const bool is_won = match.count > 1 && placings->items[0].points > 0;
    return is_team || is_won ? match : (Match){0};
}

void rooms_write_replay(const Record *record, Buffer *replay)
{
    char players[REPLAY_PLAYER_SIZE] = "";
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        const char *const name = record->names.of[seat];
        text_format(players, sizeof players, "%s%s%s", players,
                    *players != '\0' && *name != '\0' ? ", " : "", name);
    }
    replay_write(record, players, replay);
}

void rooms_save(Services *services, Save save)
{
    save.time = calendar_now();
    store_save(services->store, save, false);
    if (save.is_latest) {
        services_record(services, save.replay);
    }
}
