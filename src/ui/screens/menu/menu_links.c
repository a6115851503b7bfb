#include "ui/screens/menu/menu_links.h"

#include <string.h>

#include "base/text.h"
#include "core/scalar.h"
#include "games/registry.h"
#include "store/calendar_clock.h"
#include "ui/dialogs/choice_screen.h"
#include "ui/dialogs/code_screen.h"
#include "ui/screens/account_screen.h"
#include "ui/screens/club/league_screen.h"
#include "ui/screens/club/lobby_screen.h"
#include "ui/screens/club/news_screen.h"
#include "ui/screens/club/published_screen.h"
#include "ui/screens/course_screen.h"
#include "ui/screens/menu/today_screen.h"
#include "ui/screens/rooms/room_screen.h"
#include "ui/screens/scores_screen.h"
#include "ui/screens/settings_screen.h"

enum {
    OTHERS_WIDTH_MAX = 72,
    TAIL_CELLS = sizeof " · 10 more" - 2,
};

static Screen *open_today(const MenuState *menu)
{
    return today_screen_create(menu->services);
}

/* The menu gets the choice as a click on that link. */
static Screen *open_together(const MenuState *menu)
{
    Choices choices = {.title = "Together"};
    for (int link = 0; link < MENU_LINK_COUNT; link++) {
        if (menu_link_is_in(menu, link, MENU_ROW_TOGETHER)) {
            choices_add(&choices, MENU_LINKS[link].name, MENU_LINKS[link].about, link);
        }
    }
    return choice_screen_create(&choices);
}

static Screen *open_sprint(const MenuState *menu)
{
    return room_screen_create_sprint(menu->services, 0, NULL);
}

static Screen *open_lobby(const MenuState *menu)
{
    return lobby_screen_create(menu->services);
}

/* With one other here, there is nobody to choose among. */
static Screen *open_others(const MenuState *menu)
{
    const Visitors *const others = presence_others(menu->services->presence);
    const Visitor only = others->count == 1 ? others->items[0] : (Visitor){0};
    return visitor_is_playing(&only) ? lobby_go_to(menu->services, &only, false) : open_lobby(menu);
}

static Screen *open_league(const MenuState *menu)
{
    return league_screen_create(menu->services, NULL);
}

static Screen *open_published(const MenuState *menu)
{
    return published_screen_create(menu->services);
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

static Screen *open_invitation(const MenuState *menu)
{
    return code_screen_create_invitation(menu->services);
}

static Screen *open_unfinished(const MenuState *menu)
{
    return course_screen_continue(menu->services, &menu->unfinished.items[0]);
}

static bool has_unfinished(const MenuState *menu)
{
    return menu->unfinished.count > 0;
}

static bool has_news(const MenuState *menu)
{
    return news_is_offered(menu->services);
}

static bool has_account(const MenuState *menu)
{
    return account_is_offered(menu->services);
}

static bool is_hosting(const MenuState *menu)
{
    return menu->services->invitation != NULL;
}

static bool is_shared(const MenuState *menu)
{
    return has_news(menu) || has_account(menu);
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
OthersLine menu_others_line(const MenuState *menu, int columns)
{
    static const Doing ORDER[] = {DOING_ROOM,   DOING_ROUND,    DOING_LOBBY,
                                  DOING_UNSEEN, DOING_WATCHING, DOING_NOTHING};
    const Visitors *const others = presence_others(menu->services->presence);
    const int width = int_min(columns - 2, OTHERS_WIDTH_MAX);
    int left = others->count;
    OthersLine line = {0};
    char *const label = line.text;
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
        if (line.count == MENU_NAMES_MAX ||
            text_width(longer) + (left > 1 ? TAIL_CELLS : 0) > width) {
            text_format(label + strlen(label), MENU_LABEL_SIZE - strlen(label),
                        *label != '\0' ? " · %d more" : "● %d more here", left);
            break;
        }
        text_format(label, MENU_LABEL_SIZE, "%s", longer);
        line.ids[line.count] = visitor->id;
        line.ends[line.count++] = text_width(label);
        left--;
    }
    return line;
}

static void label_others(const MenuState *menu, int columns, char *label)
{
    text_format(label, MENU_LABEL_SIZE, "%s", menu_others_line(menu, columns).text);
}

/* A tick says that the streak is safe for today. */
static void label_today(const MenuState *menu, int columns, char *label)
{
    (void)columns;
    const Profile profile = store_profile(menu->services->store);
    const Day today = calendar_today();
    const int streak = profile_streak(profile, today).current;
    bool is_played = false;
    for (int game = 0; game < registry_count() && streak > 0; game++) {
        is_played |= profile_has_played(profile, registry_game(game), today);
    }
    text_format(label, MENU_LABEL_SIZE, streak > 0 ? "Today%s · streak %d" : "Today%s",
                is_played ? " ✓" : "", streak);
}

const MenuLink MENU_LINKS[] = {
    {MENU_ROW_UPPER, "Continue", "The round that you left unfinished", open_unfinished,
     has_unfinished, label_unfinished},
    {MENU_ROW_UPPER, "Who is here", "Talk to them, watch them, or join them", open_others,
     has_others, label_others},
    {MENU_ROW_LOWER, "Today", "Each game's daily, and your streak", open_today, NULL, label_today},
    {MENU_ROW_LOWER, "Together", "The lobby, the league, and the news", open_together, is_shared,
     NULL},
    {MENU_ROW_LOWER, "Scores", "The tables, replays and your statistics", open_scores, NULL, NULL},
    {MENU_ROW_LOWER, "Settings", "Looks, sound, speed and keys", open_settings, NULL, NULL},
    {MENU_ROW_TOGETHER, "Lobby", "Who is here, their talk, and rooms", open_lobby, has_news, NULL},
    {MENU_ROW_TOGETHER, "League", "The week, events, wins and teams", open_league, has_news, NULL},
    {MENU_ROW_TOGETHER, "Club levels", "Made by the players here", open_published, has_news, NULL},
    {MENU_ROW_TOGETHER, "News", "Who has beaten you, and who leads", open_news, has_news, NULL},
    {MENU_ROW_TOGETHER, "Sprint", "Race others over five arrow levels", open_sprint, NULL, NULL},
    {MENU_ROW_TOGETHER, "Account", "Your name and your keys", open_account, has_account, NULL},
    {MENU_ROW_TOGETHER, "Invite", "What to send to your friends", open_invitation, is_hosting,
     NULL},
};

bool menu_link_is_in(const MenuState *menu, int link, MenuRow row)
{
    return MENU_LINKS[link].row == row &&
           (MENU_LINKS[link].is_offered == NULL || MENU_LINKS[link].is_offered(menu));
}
