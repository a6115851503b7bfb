/* Commands that have yet to be run, in the order of their ticks. */
#ifndef SWERVE_ROUND_AGENDA_H
#define SWERVE_ROUND_AGENDA_H

#include "round/record.h"

typedef struct {
    Tick tick;
    Command command;
} TimedCommand;

/* It holds the items from `first` up to `end`. A zeroed Agenda is empty. */
typedef struct {
    TimedCommand *items;
    size_t first;
    size_t end;
    size_t capacity;
} Agenda;

/* Adds a command after any others of its tick. */
void agenda_add(Agenda *agenda, Tick tick, Command command);

/* Replaces `commands` with the items from `index` on that are due by `tick`. Returns the index
 * after them. */
size_t agenda_gather(const Agenda *agenda, size_t index, Tick tick, Commands *commands);

void agenda_release(Agenda *agenda);

#endif
