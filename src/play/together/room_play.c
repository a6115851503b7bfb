#include "play/together/room_play.h"

#include <stdlib.h>

#include "base/memory.h"
#include "core/scalar.h"
#include "play/together/league.h"
#include "round/round.h"

enum {
    ENDING_TICKS = 2 * TICKS_PER_SECOND,
    OUT_TICKS = TICKS_PER_SECOND, /* for which the picture stays with a racer who is out */
};

static const Contest *contest_of_room(const RoomPlay *play)
{
    return &play->room.log.plan.contest;
}

const Together *room_play_together(const RoomPlay *play)
{
    return play->room.roster.rules.together;
}

const Seating *room_play_seating(const RoomPlay *play)
{
    return room_play_together(play)->seating(play->round.shown);
}

static void enter_stage(RoomPlay *play, RoomStage stage)
{
    play->age = stage == play->stage ? play->age : 0;
    play->stage = stage;
}

void room_play_open(RoomPlay *play, Services *services, const Room *room)
{
    play->services = services;
    play->room = *room;
    play->own_seat = NO_SEAT;
    play->stage = room_has_started(room) ? ROOM_CATCHING_UP : ROOM_GATHERING;
}

static void begin_round(RoomPlay *play)
{
    const Contest *const contest = contest_of_room(play);
    const Mode *const mode = &room_play_together(play)->mode;
    const Setup setup = {contest->rules, contest->mode, room_seed(&play->room), NULL, true};
    shared_round_open(&play->round, contest->game, &setup);
    play->controls = memory_zeroed(1, contest->game->controls_size + 1);
    if (mode->prepare != NULL) {
        mode->prepare(play->controls, play->round.shown, NULL);
    }
}

static void drop_round(RoomPlay *play)
{
    shared_round_close(&play->round);
    free(play->controls);
    play->controls = NULL;
    play->own_seat = NO_SEAT;
}

/* Keeping */

/* Those who stay decide a match, so one who leaves it early keeps only a team's score. */
static void keep(RoomPlay *play, bool is_decided)
{
    const RoomResult *const last = &play->last;
    const Record *const record = &play->round.settled.replay.record;
    const bool is_team = room_play_together(play)->is_team;
    if (play->own_seat == NO_SEAT ||
        !player_is_same(last->names.of[play->own_seat], play->room.name.text)) {
        return;
    }
    Save save = {.version = record->ticks, .is_latest = true, .replay = buffer_text(&last->replay)};
    if (is_team || is_decided) {
        save.match = rooms_match(&play->room, &last->placings, &last->names, play->own_seat);
    }
    if (is_team && last->score > 0) {
        save.outcomes[save.outcome_count++] =
            (Outcome){match_round(save.match.id, play->room.name.text), *contest_of_room(play),
                      (Score){.points = last->score}, true, 0};
    }
    rooms_save(play->services, save);
    if (save.match.count > 0) {
        play->last.standing = league_standing(play->services->store, contest_of_room(play));
    }
}

static void sum_up(RoomPlay *play, bool is_decided)
{
    Runner *const settled = &play->round.settled;
    Record *const record = &settled->replay.record;
    if (settled->state == NULL || record->ticks == 0 || play->room.is_astray) {
        return;
    }
    RoomResult *const last = &play->last;
    record->names = roster_names(&play->room.roster, record->ticks);
    record_checkpoint(record, settled->state);
    buffer_release(&last->replay);
    *last = (RoomResult){.seating = *record_seating(record, settled->state),
                         .names = record->names,
                         .score = record->result.score};
    last->placings = seating_rank(&last->seating);
    rooms_write_replay(record, &last->replay);
    keep(play, is_decided);
}

static void move_on(RoomPlay *play)
{
    const bool was_waiting = play->room.is_ready && play->own_seat == NO_SEAT;
    drop_round(play);
    enter_stage(play, rooms_move_on(play->services, &play->room) ? ROOM_GATHERING : ROOM_CLOSED);
    if (was_waiting && play->stage == ROOM_GATHERING) {
        room_get_ready(&play->room);
    }
}

void room_play_close(RoomPlay *play)
{
    if (play->stage == ROOM_PLAYING) {
        sum_up(play, roster_count_ready(&play->room.roster) <= 1);
    }
    drop_round(play);
    room_leave(&play->room);
    buffer_release(&play->last.replay);
}

/* Showing */

static bool is_worth_following(const Seating *seating, int seat)
{
    return seating->sitters[seat] != SITTER_NOBODY && !seating->is_out[seat];
}

bool room_play_is_in_control(const RoomPlay *play)
{
    return (play->stage == ROOM_PLAYING || play->stage == ROOM_COUNTING) &&
           room_is_playing(&play->room) && play->followed == room_seat(&play->room);
}

static void follow_next(RoomPlay *play, int way)
{
    for (int step = 1; step < SEATS_MAX; step++) {
        const int seat = int_wrap(play->followed + way * step, SEATS_MAX);
        if (is_worth_following(room_play_seating(play), seat)) {
            play->followed = seat;
            play->out_ticks = 0;
            return;
        }
    }
}

void room_play_follow_next(RoomPlay *play, int way)
{
    if (play->stage == ROOM_PLAYING && !room_play_is_in_control(play)) {
        follow_next(play, way);
    }
}

static void choose_followed(RoomPlay *play)
{
    const Seating *const seating = room_play_seating(play);
    const int own = room_is_playing(&play->room) ? room_seat(&play->room) : NO_SEAT;
    play->own_seat = own != NO_SEAT ? own : play->own_seat;
    play->followed = own != NO_SEAT && is_worth_following(seating, own) ? own : play->followed;
    play->out_ticks = is_worth_following(seating, play->followed) ? 0 : play->out_ticks + 1;
    if (play->out_ticks > OUT_TICKS || seating->sitters[play->followed] == SITTER_NOBODY) {
        follow_next(play, 1);
    }
}

/* In the countdown it shows the first tick, on which everyone is in place. */
static void show(RoomPlay *play, int lag)
{
    const Tick clock = room_round_clock(&play->room);
    const Tick seen = clock - int_min(lag, ROUND_REWIND_MAX);
    shared_round_show(&play->round, &play->room.roster.agenda, int_max(clock, 1), int_max(seen, 1),
                      play->followed, &play->effects);
    play->names = roster_names(&play->room.roster, play->round.clock);
    choose_followed(play);
    if (clock <= 0) {
        play->effects.count = 0;
        play->services->cues |=
            clock % TICKS_PER_SECOND == 0 ? 1U << (clock < 0 ? CUE_TAP : CUE_START) : 0;
    }
    enter_stage(play, clock < 0 ? ROOM_COUNTING : ROOM_PLAYING);
}

static void run_round(RoomPlay *play, int lag)
{
    Room *const room = &play->room;
    if (play->round.shown == NULL) {
        begin_round(play);
    }
    const Runner *const settled = &play->round.settled;
    const bool is_settled =
        shared_round_settle(&play->round, &room->roster.agenda, roster_settled(&room->roster));
    if (!is_settled || (room->is_behind && play->stage != ROOM_PLAYING)) {
        enter_stage(play, ROOM_CATCHING_UP);
        return;
    }
    room_compare(room, &settled->replay.record);
    const bool was_shown = play->stage == ROOM_PLAYING;
    show(play, lag);
    if (settled->is_whole) {
        sum_up(play, true);
        enter_stage(play, ROOM_ENDING);
        play->age = was_shown ? 0 : ENDING_TICKS;
    }
}

void room_play_tick(RoomPlay *play, int lag)
{
    Room *const room = &play->room;
    play->effects.count = 0;
    play->age++;
    room_tick(room, play->services->ticks_owed);
    if (play->stage != ROOM_ENDING && room_has_started(room)) {
        run_round(play, lag);
    }
    if (play->stage == ROOM_ENDING) {
        if (play->age >= ENDING_TICKS) {
            move_on(play);
        }
    } else if (room->fault.cause[0] != '\0' && play->stage != ROOM_CATCHING_UP) {
        sum_up(play, false);
        move_on(play);
    } else if (room_is_deserted(room)) {
        services_notify(play->services, "Everyone has left the room");
        enter_stage(play, ROOM_CLOSED);
    }
}

void room_play_give(RoomPlay *play, Input input, int lag)
{
    if (play->stage == ROOM_PLAYING && room_play_is_in_control(play)) {
        input.seat = play->followed;
        input.tick = play->round.clock;
        play->commands.count = 0;
        room_play_together(play)->mode.interpret(play->controls, play->round.seen, &input,
                                                 &play->commands);
        room_give(&play->room, &play->commands, int_min(lag, ROUND_REWIND_MAX));
    }
}

Scene room_play_scene(const RoomPlay *play)
{
    return (Scene){.state = play->round.shown,
                   .controls = room_play_is_in_control(play) ? play->controls : NULL,
                   .settling = play->stage == ROOM_ENDING
                                   ? int_max(SCENE_SETTLING_TICKS - play->age, 0)
                                   : SCENE_SETTLING_TICKS,
                   .seat = play->followed,
                   .names = &play->names};
}
