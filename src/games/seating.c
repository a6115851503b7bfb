#include "games/seating.h"

#include "base/text.h"
#include "core/scalar.h"

#define BOT_NAME "bot"

Command seating_command(int seat, Sitter sitter, bool is_new)
{
    return (Command){COMMAND_SEAT, (int32_t)sitter, is_new, seat};
}

bool seating_filter(Seating *seating, Command command)
{
    const int seat = command.seat;
    if (command.kind != COMMAND_SEAT) {
        return seating->sitters[seat] != SITTER_NOBODY;
    }
    seating->sitters[seat] = (Sitter)int_clamp(command.x, SITTER_NOBODY, SITTER_BOT);
    seating->had_person[seat] |= command.x == SITTER_PERSON;
    if (command.y != 0) {
        seating->points[seat][SITTER_PERSON] = 0;
    }
    return false;
}

void seating_credit(Seating *seating, int seat, int points)
{
    seating->points[seat][seating->sitters[seat]] += points;
    seating->total += seating->sitters[seat] == SITTER_PERSON ? points : 0;
}

int seating_count(const Seating *seating)
{
    int count = 0;
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        count += seating->sitters[seat] != SITTER_NOBODY;
    }
    return count;
}

/* Puts a placing in order among those from `first` on. */
static void insert(Placings *placings, int first, Placing placing)
{
    int at = placings->count++;
    for (; at > first && placings->items[at - 1].points < placing.points; at--) {
        placings->items[at] = placings->items[at - 1];
    }
    placings->items[at] = placing;
}

Placings seating_rank(const Seating *seating)
{
    Placings placings = {0};
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        if (seating->had_person[seat]) {
            insert(&placings, 0, (Placing){seat, seating->points[seat][SITTER_PERSON], 0});
        }
    }
    placings.people = placings.count;
    for (int i = 0; i < placings.people; i++) {
        Placing *const placing = &placings.items[i];
        placing->place = i > 0 && placing[-1].points == placing->points ? placing[-1].place : i + 1;
    }
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        if (seating->sitters[seat] == SITTER_BOT) {
            insert(&placings, placings.people,
                   (Placing){seat, seating->points[seat][SITTER_BOT], 0});
        }
    }
    return placings;
}

int seating_best(const Seating *seating)
{
    int best = 0;
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        best = int_max(best, seating->points[seat][SITTER_PERSON]);
    }
    return best;
}

int place_points(int place)
{
    static const int POINTS[PLACES_WITH_POINTS] = {5, 3, 2, 1};
    return place <= PLACES_WITH_POINTS ? POINTS[place - 1] : 0;
}

static const char *name_of(const Seating *seating, const SeatNames *names, int seat, bool is_bot)
{
    const bool is_unnamed = names->of[seat][0] == '\0' || (is_bot && seating->had_person[seat]);
    return is_unnamed ? BOT_NAME : names->of[seat];
}

const char *seating_name(const Seating *seating, const SeatNames *names, int seat)
{
    return name_of(seating, names, seat, seating->sitters[seat] == SITTER_BOT);
}

const char *placing_name(const Seating *seating, const SeatNames *names, Placing placing)
{
    return name_of(seating, names, placing.seat, placing.place == 0);
}

void seating_name_winner(const Seating *seating, const SeatNames *names, char *words, size_t size)
{
    const Placings placings = seating_rank(seating);
    const Placing first = placings.items[0];
    if (placings.people > 1 && placings.items[1].place == 1) {
        text_format(words, size, "A tie at %d.", first.points);
    } else {
        text_format(words, size, "%s %s %d.", placing_name(seating, names, first),
                    placings.people > 1 ? "wins with" : "scored", first.points);
    }
}

/* They are faint so that, where there is no palette, only the player is solid. */
static const Role *const SEAT_ROLES[SEATS_MAX] = {
    &(const Role){203, 160, HUE_RED, WEIGHT_FAINT, '1'},
    &(const Role){75, 26, HUE_BLUE, WEIGHT_FAINT, '2'},
    &(const Role){213, 163, HUE_MAGENTA, WEIGHT_FAINT, '3'},
    &(const Role){44, 30, HUE_CYAN, WEIGHT_FAINT, '4'},
    &(const Role){208, 166, HUE_YELLOW, WEIGHT_FAINT, '5'},
    &(const Role){252, 240, HUE_PLAIN, WEIGHT_FAINT, '6'},
    &(const Role){141, 92, HUE_MAGENTA, WEIGHT_FAINT, '7'},
    &(const Role){149, 64, HUE_GREEN, WEIGHT_FAINT, '8'},
};

const Role *seat_role(int seat)
{
    return SEAT_ROLES[seat];
}

Hash hash_seating(Hash hash, const Seating *seating)
{
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        hash = hash_integer(hash_integer(hash, seating->sitters[seat]), seating->had_person[seat]);
        hash = hash_integer(hash, seating->points[seat][SITTER_PERSON]);
    }
    return hash;
}
