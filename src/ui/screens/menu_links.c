#include "ui/screens/menu_links.h"

#include <string.h>

#include "base/text.h"
#include "core/scalar.h"
#include "games/registry.h"
#include "ui/dialogs/prompt_screen.h"
#include "ui/live/company.h"
#include "ui/screens/account_screen.h"
#include "ui/screens/daily_screen.h"
#include "ui/screens/map_screen.h"
#include "ui/screens/my_levels_screen.h"
#include "ui/screens/news_screen.h"
#include "ui/screens/round/play_screen.h"
#include "ui/screens/round/sprint_screen.h"
#include "ui/screens/scores_screen.h"
#include "ui/screens/settings_screen.h"
#include "ui/screens/watch_screen.h"

enum {
    COMPANY_WIDTH_MAX = 72
};

static Screen *open_daily(const MenuState *menu)
{
    return play_screen_create(menu->services,
                              source_daily(registry_game(menu->game), calendar_today()));
}

static Screen *open_sprint(const MenuState *menu)
{
    return sprint_screen_create(menu->services, NULL);
}

static Screen *open_watch(const MenuState *menu)
{
    return watch_screen_create(menu->services, NULL);
}

static Screen *open_calendar(const MenuState *menu)
{
    return daily_screen_create(menu->services, menu->game);
}

static Screen *open_packs(const MenuState *menu)
{
    return map_screen_list_packs(menu->services, "");
}

static Screen *open_endless(const MenuState *menu)
{
    return play_screen_create(menu->services, source_endless(registry_game_with_levels(), NULL));
}

static Screen *open_my_levels(const MenuState *menu)
{
    return my_levels_screen_create(menu->services, registry_game_with_levels());
}

static Transition accept_code(void *services, const char *code, Error *error)
{
    RoundSource source;
    return REPLACE(source_from_code(&source, code, error) ? play_screen_create(services, source)
                                                          : NULL);
}

Screen *menu_open_code(const MenuState *menu)
{
    const Prompt prompt = {"Share code", "Paste the code of a friend's level or challenge.",
                           "play",       TEXT_FIELD_SIZE,
                           accept_code,  menu->services};
    return prompt_screen_create(prompt, menu->typed.text);
}

static Screen *open_scores(const MenuState *menu)
{
    return scores_screen_create(menu->services, registry_game(menu->game), 0);
}

static Screen *open_settings(const MenuState *menu)
{
    return settings_screen_create(menu->services);
}

static Screen *open_news(const MenuState *menu)
{
    return news_screen_create(menu->services);
}

static Screen *open_account(const MenuState *menu)
{
    return account_screen_create(menu->services);
}

static Screen *open_unfinished(const MenuState *menu)
{
    return play_screen_continue(menu->services, &menu->unfinished.items[0]);
}

static bool has_unfinished(const MenuState *menu)
{
    return menu->unfinished.count > 0;
}

static bool has_files(const MenuState *menu)
{
    return !menu->services->is_kiosk;
}

static bool has_news(const MenuState *menu)
{
    return news_is_offered(menu->services);
}

static bool has_account(const MenuState *menu)
{
    return account_is_offered(menu->services);
}

static bool has_company(const MenuState *menu)
{
    return presence_others(menu->services->presence)->count > 0;
}

static void label_unfinished(const MenuState *menu, int columns, char *label)
{
    (void)columns;
    text_format(label, MENU_LABEL_SIZE, "Continue %s", menu->unfinished.items[0].game);
}

static void label_company(const MenuState *menu, int columns, char *label)
{
    company_line(menu->services, int_min(columns - 2, COMPANY_WIDTH_MAX), label, MENU_LABEL_SIZE);
}

/* Names the chosen game's daily, with as much of how it stands as fits. */
static void label_daily(const MenuState *menu, int columns, char *label)
{
    const Game *const game = registry_game(menu->game);
    char state[96];
    daily_describe(store_daily(menu->services->store, game, 0, calendar_today()), state,
                   sizeof state);
    const int streak = store_streak(menu->services->store, game);
    const size_t used = strlen(state);
    if (streak > 0) {
        text_format(state + used, sizeof state - used, " · streak %d", streak);
    }
    text_format(label, MENU_LABEL_SIZE, "Daily %s: %s", game->name, state);
    if (text_width(label) + 2 > columns) {
        text_format(label, MENU_LABEL_SIZE, "Daily: %s", state);
    }
}

const MenuLink MENU_LINKS[] = {
    {"Daily", "Today's round, the same for everyone", open_daily, NULL, label_daily},
    {"Continue", "The round that you left unfinished", open_unfinished, has_unfinished,
     label_unfinished},
    {"Sprint", "Race others, or bots, over five levels", open_sprint, NULL, NULL},
    {"News", "Who has beaten you, and who leads", open_news, has_news, NULL},
    {"Who is here", "Watch them play, or race them", open_watch, has_company, label_company},
    {"Calendar", "Every game's dailies, and your streak", open_calendar, NULL, NULL},
    {"Endless", "Ever harder levels, on three lives", open_endless, NULL, NULL},
    {"Packs", "The master puzzles, and friends' packs", open_packs, NULL, NULL},
    {"My levels", "Make your own, and share them", open_my_levels, has_files, NULL},
    {"Share code", "Paste a friend's level or challenge", menu_open_code, NULL, NULL},
    {"Scores", "The tables, and the replays behind them", open_scores, NULL, NULL},
    {"Account", "Your name and your keys", open_account, has_account, NULL},
    {"Settings", "Looks, sound, speed and keys", open_settings, NULL, NULL},
};
