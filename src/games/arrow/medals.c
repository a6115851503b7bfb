#include "games/arrow/medals.h"

#include "base/memory.h"
#include "games/arrow/plan.h"

typedef struct {
    Hash identity;
    int length;
    const Command *launch; /* ends with ARROW_COMMAND_LAUNCH */
} AuthorFlight;

static const AuthorFlight FLIGHTS[] = {
#include "games/arrow/levels/medals.inc"
};

static const AuthorFlight *find_flight(Hash identity)
{
    for (size_t i = 0; i < COUNT_OF(FLIGHTS); i++) {
        if (FLIGHTS[i].identity == identity) {
            return &FLIGHTS[i];
        }
    }
    return NULL;
}

int medal_length(Hash identity)
{
    const AuthorFlight *const flight = find_flight(identity);
    return flight != NULL ? flight->length : 0;
}

void medal_launch(Hash identity, Commands *launch)
{
    const AuthorFlight *const flight = find_flight(identity);
    if (flight == NULL) {
        return;
    }
    for (const Command *point = flight->launch; point->kind != ARROW_COMMAND_LAUNCH; point++) {
        commands_add(launch, point->kind, point->x, point->y);
    }
    commands_add(launch, ARROW_COMMAND_LAUNCH, 0, 0);
}
