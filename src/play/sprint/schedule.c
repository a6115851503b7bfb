#include "play/sprint/schedule.h"

/* NULL once the sprint is over. */
static SprintLeg *present_leg(Schedule *schedule)
{
    return schedule->passed < schedule->count ? &schedule->legs[schedule->passed] : NULL;
}

static void close_if_due(Schedule *schedule, Tick now)
{
    SprintLeg *const leg = present_leg(schedule);
    if (leg == NULL || leg->is_closed) {
        return;
    }
    const Tick limit = leg->opened + schedule->time_limit;
    if (now >= limit || (leg->entered != 0 && (leg->awaited & ~leg->entered) == 0)) {
        leg->is_closed = true;
        leg->closed = now < limit ? now : limit;
    }
}

static void change_seat(Schedule *schedule, SprintLeg *leg, TimedCommand item)
{
    const SeatSet seat = 1U << item.command.seat;
    const bool sits = item.command.x == SITTER_PERSON;
    schedule->seated = sits ? schedule->seated | seat : schedule->seated & ~seat;
    schedule->owed[item.command.seat] = 0;
    if (!leg->is_closed) {
        const bool is_in_time = sits && item.tick <= leg->opened + SPRINT_WELCOME_TICKS;
        leg->awaited = is_in_time ? leg->awaited | seat : leg->awaited & ~seat;
        leg->people = schedule->seated | leg->entered;
    }
}

static void take_line(Schedule *schedule, SprintLeg *leg, TimedCommand item)
{
    const Command command = item.command;
    const int seat = command.seat;
    if (schedule->owed[seat] > 0) {
        schedule->owed[seat]--;
        if (schedule->is_taken[seat] && !leg->is_closed) {
            agenda_add(&leg->lines, seat, command);
        }
    } else {
        schedule->owed[seat] =
            command.y > 0 && command.y < COMMANDS_MAX / SEATS_MAX ? command.y : 0;
        schedule->is_taken[seat] =
            command.x == schedule->passed + 1 && (leg->entered & 1U << seat) == 0;
    }
    schedule->is_taken[seat] &= !leg->is_closed;
    if (schedule->owed[seat] == 0 && schedule->is_taken[seat]) {
        leg->entered |= 1U << seat;
        leg->entered_at[seat] = item.tick;
    }
}

static void open_next(Schedule *schedule, Tick now)
{
    schedule->passed++;
    SprintLeg *const leg = present_leg(schedule);
    if (leg != NULL) {
        *leg = (SprintLeg){.opened = now, .people = schedule->seated, .awaited = schedule->seated};
    }
}

static void obey(Schedule *schedule, SprintLeg *leg, TimedCommand item)
{
    const Command command = item.command;
    if (command.kind == COMMAND_SEAT) {
        change_seat(schedule, leg, item);
    } else if (schedule->owed[command.seat] > 0 || command.kind == SPRINT_LINE) {
        take_line(schedule, leg, item);
    } else if (command.kind == SPRINT_NEXT && leg->is_closed && command.x == schedule->passed + 1) {
        open_next(schedule, item.tick);
    }
}

void schedule_read(Schedule *schedule, Agenda *agenda, Tick now)
{
    for (; agenda->first < agenda->end; agenda->first++) {
        const TimedCommand item = agenda->items[agenda->first];
        close_if_due(schedule, item.tick);
        if (present_leg(schedule) != NULL) {
            obey(schedule, present_leg(schedule), item);
        }
        close_if_due(schedule, item.tick);
    }
    close_if_due(schedule, now);
}

void schedule_release(Schedule *schedule)
{
    for (int i = 0; i < SPRINT_LEVELS; i++) {
        agenda_release(&schedule->legs[i].lines);
    }
}
