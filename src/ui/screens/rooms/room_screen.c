#include "ui/screens/rooms/room_screen.h"

#include "games/registry.h"
#include "play/sprint/sprint.h"
#include "ui/dialogs/choice_screen.h"
#include "ui/screens/rooms/match_screen.h"
#include "ui/screens/rooms/sprint_screen.h"

static Screen *show(Services *services, const Room *room)
{
    return room->log.plan.contest.kind == CONTEST_SPRINT ? sprint_screen_create(services, room)
                                                         : match_screen_create(services, room);
}

/* Takes over the plan. */
static Screen *enter(Services *services, RoomPlan plan)
{
    Room room;
    const bool is_in = rooms_enter(services, &room, &plan);
    buffer_release(&plan.pack);
    return is_in ? show(services, &room) : NULL;
}

Screen *room_screen_create_sprint(Services *services, uint64_t seed, const Pack *pack)
{
    return enter(services, sprint_plan(services->puzzle, seed, pack));
}

Screen *room_screen_create(Services *services, const Game *game, int mode)
{
    if (game->levels != NULL) {
        return room_screen_create_sprint(services, 0, NULL);
    }
    RoomPlan plan = {.contest = contest_of(game, CONTEST_ROOM, 0),
                     .takes_any_mode = mode == ANY_MODE};
    plan.contest.mode = mode == ANY_MODE ? game_mode_together(game) : mode;
    return enter(services, plan);
}

Screen *room_screen_visit(Services *services, RoomId id, bool only_watches)
{
    Room room;
    return rooms_visit(services, &room, id, only_watches) ? show(services, &room) : NULL;
}

static void add_choices(Choices *choices, const Game *game)
{
    for (int index = 0; index < game_mode_count(game); index++) {
        const Mode *const mode = &game->modes[index];
        char label[sizeof choices->items[0].label] = "Sprint";
        if (mode->together == NULL) {
            continue;
        }
        if (game->levels == NULL) {
            text_format(label, sizeof label, "%s %s", game->title, mode->together->noun);
        }
        const bool names_mode =
            game->levels == NULL && !text_matches(mode->name, mode->together->noun);
        choices_add(choices, label, names_mode ? mode->name : "",
                    ITEM_ROOMS + registry_index(game) * MODES_MAX + index);
    }
}

Screen *room_screen_choose(Services *services, const Game *game)
{
    Choices choices = {.title = "Play together"};
    for (int i = 0; i < registry_count(); i++) {
        if (game == NULL || game == registry_game(i)) {
            add_choices(&choices, registry_game(i));
        }
    }
    return choices.count > 1 ? choice_screen_create(&choices)
                             : room_screen_create_chosen(services, choices.items[0].item);
}

Screen *room_screen_create_chosen(Services *services, int item)
{
    const int number = item - ITEM_ROOMS;
    return room_screen_create(services, registry_game(number / MODES_MAX), number % MODES_MAX);
}
