#include "ui/screens/menu_links.h"

#include <string.h>

#include "base/text.h"
#include "core/scalar.h"
#include "games/registry.h"
#include "play/summary.h"
#include "store/calendar_clock.h"
#include "ui/dialogs/prompt_screen.h"
#include "ui/screens/account_screen.h"
#include "ui/screens/course_screen.h"
#include "ui/screens/daily_screen.h"
#include "ui/screens/map_screen.h"
#include "ui/screens/my_levels_screen.h"
#include "ui/screens/news_screen.h"
#include "ui/screens/round/sprint_screen.h"
#include "ui/screens/scores_screen.h"
#include "ui/screens/settings_screen.h"
#include "ui/screens/watch_screen.h"

enum {
    OTHERS_WIDTH_MAX = 72,
    TAIL_CELLS = sizeof " · 10 more" - 2,
};

static Screen *open_daily(const MenuState *menu)
{
    return course_screen_create(menu->services,
                                course_of_day(registry_game(menu->game), calendar_today()));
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
    return course_screen_create(menu->services,
                                course_of(contest_of(menu->services->puzzle, CONTEST_RUN, 0)));
}

static Screen *open_my_levels(const MenuState *menu)
{
    return my_levels_screen_create(menu->services, menu->services->puzzle);
}

static Transition accept_code(void *context, const char *code, Error *error)
{
    Services *const services = context;
    Course course;
    return REPLACE(course_from_code(&course, services->puzzle, code, error)
                       ? course_screen_create(services, course)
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
    return scores_screen_create(menu->services, menu->game);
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
    return course_screen_continue(menu->services, &menu->unfinished.items[0]);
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

static bool has_others(const MenuState *menu)
{
    return presence_others(menu->services->presence)->count > 0;
}

static void label_unfinished(const MenuState *menu, int columns, char *label)
{
    (void)columns;
    text_format(label, MENU_LABEL_SIZE, "Continue %s",
                menu->unfinished.items[0].contest.game->name);
}

/* Says who is playing what, as far as that fits. The most inviting come first. */
static void label_others(const MenuState *menu, int columns, char *label)
{
    static const Doing ORDER[] = {DOING_SPRINT, DOING_ROUND, DOING_UNSEEN, DOING_WATCHING,
                                  DOING_NOTHING};
    const Visitors *const others = presence_others(menu->services->presence);
    const int width = int_min(columns - 2, OTHERS_WIDTH_MAX);
    int left = others->count;
    label[0] = '\0';
    for (int i = 0; i < DOING_COUNT * others->count; i++) {
        const Visitor *const visitor = &others->items[i % others->count];
        if (visitor->occupation.doing != ORDER[i / others->count]) {
            continue;
        }
        char doing[128];
        char longer[512];
        visitor_describe(visitor, doing, sizeof doing);
        text_format(longer, sizeof longer, "%s%s%s %s", label, *label != '\0' ? " · " : "● ",
                    visitor->name.text, doing);
        if (text_width(longer) + (left > 1 ? TAIL_CELLS : 0) > width) {
            text_format(label + strlen(label), MENU_LABEL_SIZE - strlen(label),
                        *label != '\0' ? " · %d more" : "● %d more here", left);
            break;
        }
        text_format(label, MENU_LABEL_SIZE, "%s", longer);
        left--;
    }
}

/* Names the chosen game's daily, with as much of how it stands as fits. */
static void label_daily(const MenuState *menu, int columns, char *label)
{
    const Game *const game = registry_game(menu->game);
    Store *const store = menu->services->store;
    Contest daily = contest_of(game, CONTEST_DAILY, (uint64_t)calendar_today());
    daily.speed = menu->services->settings.speed;
    const int streak = profile_streak(store_profile(store), game, calendar_today());
    char state[96];
    text_format(state, sizeof state, streak > 0 ? "%s · streak %d" : "%s",
                summary_of_daily(store, &daily).text, streak);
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
    {"Who is here", "Watch them play, or race them", open_watch, has_others, label_others},
    {"Calendar", "Every game's dailies, and your streak", open_calendar, NULL, NULL},
    {"Endless", "Ever harder levels, on three lives", open_endless, NULL, NULL},
    {"Packs", "The master puzzles, and friends' packs", open_packs, NULL, NULL},
    {"My levels", "Make your own, and share them", open_my_levels, has_files, NULL},
    {"Share code", "Paste a friend's level or challenge", menu_open_code, NULL, NULL},
    {"Scores", "The tables, and the replays behind them", open_scores, NULL, NULL},
    {"Account", "Your name and your keys", open_account, has_account, NULL},
    {"Settings", "Looks, sound, speed and keys", open_settings, NULL, NULL},
};
