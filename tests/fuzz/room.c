/* Whatever a room's log holds can be followed, run and drawn, and gives a replay that verifies.
 * The checksums are passed over, or no line would ever get in. */
#include <stdlib.h>

#include "arcade/room/room.h"
#include "base/memory.h"
#include "play/sprint/heat.h"
#include "round/shared_round.h"
#include "support/fuzz.h"

enum {
    TICKS_MAX = 400
};

static void check_record(const Record *record, const void *state)
{
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        fuzz_require_harmless(record->names.of[seat]);
    }
    fuzz_draw(record_mode(record), (Scene){.state = state, .names = &record->names});
    Buffer text = {0};
    Replay replay;
    Error error;
    replay_write(record, "all", &text);
    fuzz_require(record->ticks == 0 || replay_open(&replay, text.bytes, &error),
                 "its replay verifies");
    if (record->ticks > 0) {
        replay_release(&replay);
    }
    buffer_release(&text);
}

static void play(const Contest *contest, Roster *roster)
{
    SharedRound *const round = memory_zeroed(1, sizeof *round);
    Record *const record = &round->settled.replay.record;
    const Tick end = roster_settled(roster) < TICKS_MAX ? roster_settled(roster) : TICKS_MAX;
    Effects effects;
    shared_round_open(round, contest->game, &(Setup){contest->rules, contest->mode, 1, NULL, true});
    shared_round_settle(round, &roster->agenda, end);
    shared_round_show(round, &roster->agenda, record->ticks + 20, record->ticks + 10, 0, &effects);
    record->names = roster_names(roster, record->ticks);
    record_checkpoint(record, round->settled.state);
    check_record(record, round->shown);
    shared_round_close(round);
    free(round);
}

static void sprint(const Game *game, Roster *roster)
{
    Schedule schedule = {.count = SPRINT_LEVELS, .time_limit = TICKS_MAX};
    schedule_read(&schedule, &roster->agenda, roster_settled(roster));
    const SeatNames names = roster_names(roster, RECORD_TICKS_MAX);
    Heat heat = {0};
    heat_open(&heat, game, pack_level(game_map(game), 1), 0);
    heat_run(&heat, &schedule.legs[0], &names, false);
    check_record(&heat.flights.replay.record, heat.flights.state);
    heat_release(&heat);
    schedule_release(&schedule);
}

static size_t count_before(const Agenda *agenda, Tick tick)
{
    size_t count = agenda->end;
    while (count > 0 && agenda->items[count - 1].tick >= tick) {
        count--;
    }
    return count;
}

static void try_text(const char *text)
{
    RoomLog log = {0};
    Error error;
    Lines lines = lines_open(text);
    if (!room_log_read_head(&log, &lines, &error)) {
        fuzz_require_cause(&error);
        buffer_release(&log.plan.pack);
        return;
    }
    Roster roster = roster_of(room_rules(&log.plan.contest));
    for (Line line; lines_next(&lines, &line);) {
        const Tick settled = roster_settled(&roster);
        const size_t before = count_before(&roster.agenda, settled);
        line_word(&line);
        roster_read(&roster, &line);
        fuzz_require(count_before(&roster.agenda, settled) == before, "what is settled stays so");
    }
    fuzz_require_harmless(room_title(&log.plan.contest).text);
    if (roster.start != NOT_YET && log.plan.contest.kind == CONTEST_SPRINT) {
        sprint(log.plan.contest.game, &roster);
    } else if (roster.start != NOT_YET) {
        play(&log.plan.contest, &roster);
    }
    agenda_release(&roster.agenda);
    buffer_release(&log.plan.pack);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    return fuzz_as_text(data, size, try_text);
}
