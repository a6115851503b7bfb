#include "round/agenda.h"

#include <stdlib.h>

#include "base/memory.h"

void agenda_add(Agenda *agenda, Tick tick, Command command)
{
    agenda->items =
        memory_reserve(agenda->items, &agenda->capacity, agenda->end + 1, sizeof(TimedCommand));
    size_t at = agenda->end++;
    for (; at > agenda->first && agenda->items[at - 1].tick > tick; at--) {
        agenda->items[at] = agenda->items[at - 1];
    }
    agenda->items[at] = (TimedCommand){tick, command};
}

size_t agenda_gather(const Agenda *agenda, size_t index, Tick tick, Commands *commands)
{
    commands->count = 0;
    for (; index < agenda->end && agenda->items[index].tick <= tick; index++) {
        commands_append(commands, agenda->items[index].command);
    }
    return index;
}

void agenda_release(Agenda *agenda)
{
    free(agenda->items);
    *agenda = (Agenda){0};
}
