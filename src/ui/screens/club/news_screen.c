#include "ui/screens/club/news_screen.h"

#include "base/memory.h"
#include "core/scalar.h"
#include "games/registry.h"
#include "play/referee.h"
#include "play/rivals.h"
#include "store/calendar_clock.h"
#include "store/levels/pack_library.h"
#include "ui/screens/club/league_screen.h"
#include "ui/screens/course_screen.h"
#include "ui/widgets/bars.h"
#include "ui/widgets/logo.h"
#include "ui/widgets/prose.h"
#include "ui/widgets/stack.h"
#include "ui/widgets/table.h"

enum {
    OVERTAKINGS_MAX = 5,
    NEWS_LINES_MAX = OVERTAKINGS_MAX + HOST_EVENTS_MAX + 16,
    NEWS_WIDTH = 64,
    LEAST_ROWS = 4, /* of the list, however long the host's message is */
};

/* A heading; or a contest, and whom to race in it. */
typedef struct {
    const char *heading;
    Contest contest;
    char subject[48];
    Entry rival;  /* zeroed for nobody */
    char own[24]; /* how the player stands */
    bool is_race;
    const ClubEvent *event; /* in place of a contest */
} NewsLine;

typedef struct {
    Screen screen;
    Services *services;
    const char *message;
    NewsLine lines[NEWS_LINES_MAX];
    List list;
    Referee referee;
    bool has_news; /* that the player has not seen before */
} NewsScreen;

static NewsLine describe_overtaking(const Overtaking *overtaking)
{
    const Contest *const contest = &overtaking->contest;
    const Game *const game = contest->game;
    const Pack *const pack = contest_built_in_pack(contest);
    NewsLine line = {.contest = *contest, .rival = overtaking->theirs, .is_race = true};
    char detail[sizeof line.subject] = "";
    if (pack != NULL) {
        text_format(detail, sizeof detail, "%s %d", pack == game_map(game) ? "level" : pack->name,
                    pack_find(pack, contest->key));
    } else if (contest->kind == CONTEST_LEVEL) {
        text_format(detail, sizeof detail, "%s", contest->name);
    } else if (contest->kind == CONTEST_DAILY || contest->kind == CONTEST_SEED) {
        text_format(detail, sizeof detail, contest->kind == CONTEST_SEED ? "on a seed" : "daily");
    } else if (contest->kind != CONTEST_RANDOM || contest->mode > 0) {
        text_format(detail, sizeof detail, "%s",
                    contest->mode > 0 ? game->modes[contest->mode].name : "endless");
    }
    text_format(line.subject, sizeof line.subject, "%s %s", game->title, detail);
    text_format(line.own, sizeof line.own, "you %s", score_title(overtaking->own).text);
    return line;
}

static NewsLine describe_daily(Scoreboard board, const Game *game, int speed)
{
    NewsLine line = {.contest = contest_of(game, CONTEST_DAILY, (uint64_t)local_day(board.now))};
    line.contest.speed = speed;
    text_format(line.subject, sizeof line.subject, "%s", game->title);
    const Ranking ranking = scoreboard_top(board, &line.contest, PERIOD_WHOLE);
    for (const Entry *entry = ranking.items; entry < ranking.items + ranking.count; entry++) {
        line.rival = entry->rank == 1 ? *entry : line.rival;
    }
    const int rank = entries_own_rank(ranking.items, ranking.count, board.viewer);
    if (rank > 0) {
        text_format(line.own, sizeof line.own, rank == 1 ? "you lead" : "you are #%d", rank);
    }
    return line;
}

/* Moves the focus off a heading, the way that it was going. */
static void pass_headings(NewsScreen *news, int way)
{
    List *const list = &news->list;
    list->focus = int_clamp(list->focus, 0, int_max(list->count - 1, 0));
    while (list->count > 0 && news->lines[list->focus].heading != NULL) {
        list->focus = int_wrap(list->focus + way, list->count);
    }
    list->first = int_clamp(list->first, 0, int_max(list->focus - 1, 0));
}

/* A heading comes with the first of its lines, so that none stands over nothing. */
static void add_line(NewsScreen *news, const char **heading, NewsLine line)
{
    int *const count = &news->list.count;
    if (*heading != NULL && *count > 0) {
        news->lines[(*count)++] = (NewsLine){.heading = ""};
    }
    if (*heading != NULL) {
        news->lines[(*count)++] = (NewsLine){.heading = *heading};
    }
    *heading = NULL;
    news->lines[(*count)++] = line;
    referee_add(&news->referee, news->services->store, &line.rival);
}

static void add_events(NewsScreen *news, Timestamp last_visit)
{
    const Services *const services = news->services;
    const HostRules *const rules = store_rules(services->store);
    const Day today = calendar_today();
    const char *heading = "Events";
    for (const ClubEvent *event = rules->events; event < rules->events + rules->event_count;
         event++) {
        if (today < event->first || today > event->last) {
            continue;
        }
        PackLibrary library =
            pack_library_open(services->puzzle, store_shared_folder(services->store), true);
        const Pack *const pack = pack_library_named(&library, event->pack);
        if (pack != NULL) {
            NewsLine line = {.event = event};
            text_format(line.subject, sizeof line.subject, "%s", pack->title);
            add_line(news, &heading, line);
            news->has_news |= local_day(last_visit) < today;
        }
        pack_library_release(&library);
    }
}

static void gather(NewsScreen *news)
{
    Store *const store = news->services->store;
    const Timestamp last_visit = store_identity(store)->previous_visit;
    const Scoreboard board = store_scoreboard(store);
    const int speed = news->services->settings.speed;
    Overtaking found[OVERTAKINGS_MAX];
    const int count = scoreboard_overtakings(board, speed, last_visit, found, OVERTAKINGS_MAX);
    const char *heading = "Beaten since your last visit";
    news->message = store_rules(store)->message;
    news->has_news = count > 0 || news->message[0] != '\0';
    news->list.count = 0;
    for (int i = 0; i < count; i++) {
        add_line(news, &heading, describe_overtaking(&found[i]));
    }
    add_events(news, last_visit);
    heading = "Today's dailies, and who leads";
    for (int i = 0; i < registry_count(); i++) {
        const NewsLine line = describe_daily(board, registry_game(i), speed);
        if (line.rival.player != 0) {
            add_line(news, &heading, line);
            news->has_news |= line.rival.player != board.viewer && line.rival.time >= last_visit;
        }
    }
    pass_headings(news, 1);
}

static Screen *open_line(const NewsScreen *news, const NewsLine *line)
{
    Services *const services = news->services;
    const Entry *const rival = &line->rival;
    if (line->event != NULL) {
        return league_screen_create(services, line->event);
    }
    if (rival->player == store_scoreboard(services->store).viewer) {
        return course_screen_create(services, course_of_day(line->contest.game, calendar_today()));
    }
    Course course;
    Error error;
    if (!rivals_race(services->store, &line->contest, rival, &course, &error)) {
        services_notify(services, "Cannot race %s: %s", rival->name.text, error.cause);
        return NULL;
    }
    services_notify(services, "To beat: %s by %s", score_title(rival->score).text,
                    rival->name.text);
    return course_screen_create(services, course);
}

static Transition handle(Screen *screen, const Message *message)
{
    NewsScreen *const news = (NewsScreen *)screen;
    const Action action = message_action(message);
    if (action == ACTION_TAP || action_dismisses(action) ||
        (news->list.count == 0 && message_says_go(message))) {
        return POP;
    }
    if (news->list.count == 0) {
        return STAY;
    }
    if (list_choose(&news->list, message)) {
        return PUSH(open_line(news, &news->lines[news->list.focus]));
    }
    const int before = news->list.focus;
    list_move(&news->list, message);
    const bool is_going_up = news->list.focus == before - 1 && action != ACTION_NONE;
    pass_headings(news,
                  is_going_up || (news->list.focus > 0 && news->list.focus < before) ? -1 : 1);
    return STAY;
}

static void write_row(const void *context, int index, TableRow *row)
{
    const NewsLine *const line = &((const NewsScreen *)context)->lines[index];
    row->is_heading = line->heading != NULL;
    row_say(row, 0, row->is_heading ? STYLE_ACCENT : STYLE_PLAIN, "%s",
            row->is_heading ? line->heading : line->subject);
    if (line->rival.player != 0) {
        row_say(row, 1, STYLE_STRONG, "%s", line->rival.name.text);
        row_say(row, 2, STYLE_PRIZE, "%s", score_title(line->rival.score).text);
    } else if (line->event != NULL) {
        const int days = line->event->last - calendar_today() + 1;
        row_say(row, 1, STYLE_MUTED, "%d day%s left", days, text_plural(days));
    }
    row_say(row, 3, STYLE_MUTED, " %s", line->own);
}

static void draw(Screen *screen, Frame *frame)
{
    NewsScreen *const news = (NewsScreen *)screen;
    const Column columns[] = {{.stretches = true},
                              {.width = frame_is_narrow(frame) ? 12 : PLAYER_NAME_CELLS},
                              {.width = 9, .is_right = true},
                              {.width = 14, .needs = NEWS_WIDTH - 6}};
    const Offer offers[] = {
        {ACTION_CONFIRM, news->lines[news->list.focus].is_race ? "race" : "play"},
        {ACTION_TAP, "menu"},
        {0}};
    const char *const message =
        *news->message != '\0' || news->list.count > 0 ? news->message : "There is no news.";
    char title[PLAYER_NAME_SIZE + 16];
    text_format(title, sizeof title, "Hello, %s", store_name(news->services->store));
    widget_status_line(frame, "News", title, NULL, 1);
    widget_key_row(frame, news->list.count > 0 ? offers : offers + 1);

    const Area body = area_inset(frame_body(frame), 1, 0);
    const int width = int_min(body.width, NEWS_WIDTH);
    const int words = int_min(prose_height(message, width), body.height - LEAST_ROWS);
    Band bands[] = {
        {.rows = 8, .least = 4, .sacrifice = 1, .margin = 2},
        {.rows = words, .width = width},
        {.rows = news->list.count, .least = LEAST_ROWS, .width = width},
    };
    stack_lay_out(body, bands, COUNT_OF(bands), 1);
    if (bands[0].area.height > 0) {
        logo_draw(frame, bands[0].area, 1);
    }
    prose_draw_centred(frame, bands[1].area, message, STYLE_PLAIN);
    table_draw(&(Table){.columns = columns,
                        .column_count = COUNT_OF(columns),
                        .write_row = write_row,
                        .context = news},
               &news->list, frame, bands[2].area);
}

static Transition tick(Screen *screen, int lag)
{
    (void)lag;
    NewsScreen *const news = (NewsScreen *)screen;
    if (referee_work(&news->referee, news->services->store, 0)) {
        gather(news);
    }
    return STAY;
}

static Activity activity(const Screen *screen)
{
    return (Activity){.is_moving = ((const NewsScreen *)screen)->referee.count > 0};
}

static const char *help(const Screen *screen)
{
    (void)screen;
    return "Click a line, or choose it and press Enter, to race that player or to play that "
           "daily.\n"
           "\n"
           "A race on someone's own seed has a table apart from the random rounds.\n";
}

static void set_covered(Screen *screen, bool is_covered)
{
    if (!is_covered) {
        gather((NewsScreen *)screen);
    }
}

static void release(Screen *screen)
{
    referee_release(&((NewsScreen *)screen)->referee);
}

static const ScreenType NEWS_SCREEN = {
    .handle = handle,
    .draw = draw,
    .tick = tick,
    .activity = activity,
    .help = help,
    .set_covered = set_covered,
    .release = release,
};

bool news_is_offered(const Services *services)
{
    return store_shared_folder(services->store) != NULL;
}

Screen *news_screen_create(Services *services)
{
    NewsScreen *const news = memory_zeroed(1, sizeof *news);
    news->screen.type = &NEWS_SCREEN;
    news->services = services;
    gather(news);
    return &news->screen;
}

Screen *news_screen_create_if_any(Services *services)
{
    Screen *const screen = news_screen_create(services);
    const bool is_news = ((NewsScreen *)screen)->has_news;
    if (!is_news) {
        screen_destroy(screen);
    }
    return is_news ? screen : NULL;
}
