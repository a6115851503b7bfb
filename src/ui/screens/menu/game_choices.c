#include "ui/screens/menu/game_choices.h"

#include "play/daily.h"
#include "play/practice.h"
#include "play/summary.h"
#include "store/calendar_clock.h"
#include "ui/dialogs/choice_screen.h"
#include "ui/screens/club/published_screen.h"
#include "ui/screens/course_screen.h"
#include "ui/screens/map_screen.h"
#include "ui/screens/menu/code_prompt.h"
#include "ui/screens/menu/emblems.h"
#include "ui/screens/my_levels_screen.h"
#include "ui/screens/rooms/room_screen.h"

/* Before the first star, a map would offer only one level. */
static Screen *open_mode(Services *services, const GameChoice *choice)
{
    const Pack *const map = game_map(choice->game);
    if (map == NULL) {
        return course_screen_create(services, course_of_mode(choice->game, choice->mode));
    }
    const bool is_newcomer = !course_open_levels(store_profile(services->store), map).is_open[1];
    return is_newcomer ? course_screen_create(services, course_in_pack(map, 1))
                       : map_screen_create(services, map);
}

static Screen *open_daily(Services *services, const GameChoice *choice)
{
    return course_screen_create(services, course_of_day(choice->game, calendar_today()));
}

static Screen *open_practice(Services *services, const GameChoice *choice)
{
    const Boards *const boards = choice->game->modes[choice->mode].boards;
    const int furthest = practice_furthest_board(services->store, choice->game, choice->mode);
    Choices choices = {.title = "Practice"};
    text_format(choices.question, sizeof choices.question, "You have reached board %d of %d.",
                furthest, boards->count);
    for (int board = furthest; board > 0; board--) {
        char name[sizeof choices.items[0].label];
        boards->name(board, name, sizeof name);
        text_format(name, sizeof name, "%d %s", board, name);
        choices_add(&choices, name, "", ITEM_BOARDS + board);
    }
    return choice_screen_create(&choices);
}

static Screen *open_endless(Services *services, const GameChoice *choice)
{
    return course_screen_create(services, course_of(contest_of(choice->game, CONTEST_RUN, 0)));
}

static Screen *open_packs(Services *services, const GameChoice *choice)
{
    (void)choice;
    return map_screen_list_packs(services, "");
}

static Screen *open_room(Services *services, const GameChoice *choice)
{
    return room_screen_choose(services, choice->game);
}

static Screen *open_published(Services *services, const GameChoice *choice)
{
    (void)choice;
    return published_screen_create(services);
}

static Screen *open_my_levels(Services *services, const GameChoice *choice)
{
    return my_levels_screen_create(services, choice->game);
}

static Screen *open_code(Services *services, const GameChoice *choice)
{
    (void)choice;
    return code_prompt_create(services, "");
}

static const GameChoice DAILY = {.word = "daily",
                                 .tile = {.title = {"Daily"}, .picture = emblem_daily},
                                 .about = "Today's round, the same for everyone",
                                 .open = open_daily};
static const GameChoice PRACTICE = {.word = "practice",
                                    .tile = {.title = {"Practice"}, .picture = emblem_practice},
                                    .about = "Start at any board that you have reached",
                                    .open = open_practice};
static const GameChoice ENDLESS = {.word = "endless",
                                   .tile = {.title = {"Endless"}, .picture = emblem_endless},
                                   .about = "Ever harder levels, on three lives",
                                   .open = open_endless};
static const GameChoice PACKS = {.word = "packs",
                                 .tile = {.title = {"Packs"}, .picture = emblem_packs},
                                 .about = "The master puzzles, and friends' packs",
                                 .open = open_packs};
static const GameChoice SPRINT = {.word = "sprint",
                                  .tile = {.title = {"Sprint"}, .picture = emblem_sprint},
                                  .about = "Race others, or bots, over five levels",
                                  .open = open_room};
static const GameChoice TOGETHER = {.word = "together",
                                    .tile = {.title = {"Together"}, .picture = emblem_together},
                                    .about = "In one round with the others who are here",
                                    .open = open_room};
static const GameChoice PUBLISHED = {.word = "club",
                                     .tile = {.title = {"Club levels"}, .picture = emblem_together},
                                     .about = "Made by the players here, for you to beat",
                                     .open = open_published};
static const GameChoice MY_LEVELS = {.word = "editor",
                                     .tile = {.title = {"My levels"}, .picture = emblem_editor},
                                     .about = "Make your own in the editor, and share them",
                                     .open = open_my_levels};
static const GameChoice CODE = {.word = "code",
                                .tile = {.title = {"Share code"}, .picture = emblem_code},
                                .about = "Paste a friend's level or challenge",
                                .open = open_code};

static GameChoice *add(GameChoices *choices, const Game *game, GameChoice choice)
{
    choice.game = game;
    choices->items[choices->count] = choice;
    return &choices->items[choices->count++];
}

static void give_ladder(GameChoice *choice, const Services *services, int index)
{
    const Profile profile = store_profile(services->store);
    const Ladder ladder = ladder_at(profile, &services->settings, choice->game, index);
    const int earlier = ladder_earlier_best(profile, &ladder);
    char *const words = choice->standing.text;
    const size_t size = sizeof choice->standing.text;
    choice->ladder = ladder;
    choice->tile.has_medals = true;
    choice->tile.medal = ladder_medal(&ladder);
    if (ladder.best > 0) {
        const Title best = ladder_score_title(&ladder, ladder.best);
        text_format(choice->tile.note, sizeof choice->tile.note, "%s", best.text);
        text_format(words, size, "Your best: %s", best.text);
    }
    if (earlier > ladder.best) {
        text_format(words, size, "%s%sUnder earlier rules: %d", words, *words != '\0' ? " · " : "",
                    earlier);
    } else if (ladder.best == 0) {
        choice->standing = ladder_next(&ladder);
    }
}

static void add_mode(GameChoices *choices, const Services *services, const Game *game, int index)
{
    const Mode *const mode = &game->modes[index];
    const GameChoice choice = {.mode = index,
                               .word = mode->name,
                               .tile = {.title = mode_title(mode), .picture = mode->picture},
                               .about = mode->tagline,
                               .open = open_mode};
    give_ladder(add(choices, game, choice), services, index);
}

static void add_daily(GameChoices *choices, const Services *services, const Game *game)
{
    GameChoice *const choice = add(choices, game, DAILY);
    const Contest daily = daily_to_play(services, game, calendar_today());
    text_format(choice->tile.note, sizeof choice->tile.note, "%s",
                summary_mark_daily(services->store, &daily).text);
    text_format(choice->standing.text, sizeof choice->standing.text, "Today: %s",
                summary_of_daily(services->store, &daily).text);
}

GameChoices game_choices_list(Services *services, const Game *game)
{
    GameChoices choices = {0};
    for (int mode = 0; mode < game_mode_count(game); mode++) {
        add_mode(&choices, services, game, mode);
    }
    add_daily(&choices, services, game);
    for (int mode = 0; mode < game_mode_count(game); mode++) {
        if (game->modes[mode].boards != NULL) {
            add(&choices, game, PRACTICE)->mode = mode;
        }
    }
    if (game->levels != NULL) {
        give_ladder(add(&choices, game, ENDLESS), services, game_mode_count(game));
        add(&choices, game, PACKS);
        add(&choices, game, SPRINT);
        add(&choices, game, MY_LEVELS);
        add(&choices, game, CODE);
    }
    if (services->presence != NULL && game_mode_together(game) >= 0) {
        add(&choices, game, game->levels != NULL ? PUBLISHED : TOGETHER);
    }
    return choices;
}
