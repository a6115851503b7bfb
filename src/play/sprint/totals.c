#include "play/sprint/totals.h"

#include <stdlib.h>
#include <string.h>

static int compare(const void *one, const void *other)
{
    const Total *const a = one;
    const Total *const b = other;
    if (a->points != b->points) {
        return b->points - a->points;
    }
    if (a->racer.kind != b->racer.kind) {
        return (int)a->racer.kind - (int)b->racer.kind;
    }
    const int order = strcmp(a->racer.name, b->racer.name);
    return order != 0 ? order : a->racer.seat - b->racer.seat;
}

/* A further racer is left out once it is full. */
static void totals_add(Totals *totals, const Racer *racer, int points)
{
    const int index = totals_find(totals, racer);
    if (index >= 0) {
        totals->items[index] = (Total){*racer, totals->items[index].points + points};
    } else if (totals->count < TOTALS_MAX) {
        totals->items[totals->count++] = (Total){*racer, points};
    }
    qsort(totals->items, (size_t)totals->count, sizeof totals->items[0], compare);
}

void totals_add_heat(Totals *totals, const Heat *heat, bool ranks_all)
{
    for (const Entrant *one = heat->entrants; one < heat->entrants + heat->count; one++) {
        if (ranks_all || one->racer.kind == RACER_LIVE) {
            totals_add(totals, &one->racer, one->points);
        }
    }
}

int totals_find(const Totals *totals, const Racer *racer)
{
    for (int i = 0; i < totals->count; i++) {
        if (racer_is(&totals->items[i].racer, racer)) {
            return i;
        }
    }
    return -1;
}

int totals_place(const Totals *totals, int index)
{
    while (index > 0 && totals->items[index - 1].points == totals->items[index].points) {
        index--;
    }
    return index + 1;
}
