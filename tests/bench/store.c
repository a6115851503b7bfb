/* How long the screens take to open, and a result to be saved, as what is stored grows.
 *
 *     store FOLDER
 *
 * It fills FOLDER, which takes a few minutes and 700 MB, unless an earlier run has. Each time runs
 * from opening the store to the first frame at 80x24, and is the median of 31. */
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/memory.h"
#include "core/random.h"
#include "core/scalar.h"
#include "games/registry.h"
#include "store/calendar_clock.h"
#include "store/folder.h"
#include "ui/screens/club/league_screen.h"
#include "ui/screens/club/news_screen.h"
#include "ui/screens/map_screen.h"
#include "ui/screens/menu/game_screen.h"
#include "ui/screens/menu/menu_screen.h"
#include "ui/screens/menu/today_screen.h"
#include "ui/screens/scores_screen.h"
#include "ui/screens/stats_screen.h"
#include "ui/ui.h"

enum {
    TRIALS = 31,
    RESULTS_EACH = 100,
    YEAR = 365,
    REPLAY_BYTES = 3000,
};

typedef enum {
    WORK_MENU,
    WORK_MAP,
    WORK_SCORES,
    WORK_TABLES,
    WORK_CALENDAR,
    WORK_GAME,
    WORK_STATS,
    WORK_SAVE,
    WORK_NEWS,
    WORK_LEAGUE,
    WORK_PACKS,
} Work;

static const struct {
    const char *name;
    int goal; /* ms */
} WORKS[] = {{"the menu", 15},       {"the map", 15},
             {"the scores", 15},     {"any key there", 15},
             {"Today", 15},          {"a game's screen", 15},
             {"the statistics", 50}, {"a save", 10},
             {"the news", 15},       {"any key in the league", 50},
             {"the list", 50}};

static double now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

/* Two fifths are on the campaign, a quarter each are random rounds and dailies, and the rest are
 * in runs or on chosen seeds. */
static Outcome any_outcome(Random *random, Day day)
{
    const Game *const arrow = registry_game_with_levels();
    const Game *const game = registry_game(random_below(random, registry_count()));
    const int share = random_below(random, 100);
    Outcome outcome = {.round = calendar_unique() | 1, .is_ranked = true};
    if (share < 40) {
        outcome.contest =
            contest_of_level(game_map(arrow), 1 + random_below(random, game_map(arrow)->count));
    } else if (share < 65) {
        outcome.contest = contest_of(game, CONTEST_DAILY, (uint64_t)day);
    } else if (game == arrow) {
        outcome.contest = contest_of(arrow, CONTEST_RUN, 0);
    } else {
        outcome.contest =
            share < 95 ? contest_of(game, CONTEST_RANDOM, 0)
                       : contest_of(game, CONTEST_SEED, 1 + (uint64_t)random_below(random, 1000));
    }
    outcome.score =
        contest_has_stars(&outcome.contest)
            ? (Score){0, 1 + random_below(random, STARS_MAX), 1000 + random_below(random, 3000)}
            : (Score){1 + random_below(random, 500), 0, 0};
    return outcome;
}

static void add(Database *database, Outcome outcome, Timestamp time, PlayerId owner,
                PlayerId player)
{
    const Save save = {.version = 1,
                       .time = time,
                       .outcome_count = 1,
                       .outcomes = {outcome},
                       .is_witnessed = true,
                       .replay = "a replay, kept short so that the folder stays small"};
    save_apply(&save, database, owner, player);
}

static void add_match(Database *database, Random *random, int players, Timestamp time)
{
    const Game *const game = registry_game(random_below(random, registry_count()));
    Match match = {.id = calendar_unique() | 1, .game = game, .count = 4};
    for (int i = 0; i < match.count; i++) {
        MatchPlayer *const one = &match.finishers[i];
        text_format(one->name.text, sizeof one->name.text, "p%d",
                    1 + random_below(random, players));
        one->place = i + 1;
    }
    matches_add(database, &match, 1, accounts_by_name(database, match.finishers->name.text).id,
                time);
}

/* A year of play, which ends now, with a round in a room for every ten results. */
static void fill_arcade(Database *database, int players)
{
    Random random = random_seeded(1);
    for (int i = 1; i <= players; i++) {
        char name[16];
        text_format(name, sizeof name, "p%d", i);
        accounts_note_visit(database, accounts_add(database, name, HOME_OWNER + i), 1, true);
    }
    const int count = players * RESULTS_EACH;
    for (int i = 0; i < count; i++) {
        const Timestamp time = calendar_now() - (Timestamp)YEAR * DAY_SECONDS * (count - i) / count;
        const PlayerId player = HOME_OWNER + 1 + i % players;
        add(database, any_outcome(&random, calendar_day(time)), time, player, player);
        if (i % 10 == 0) {
            add_match(database, &random, players, time);
        }
    }
}

static void fill_dailies(Database *database, int days)
{
    Random random = random_seeded(1);
    const PlayerId player = accounts_add(database, "p1", 0);
    for (Day day = calendar_today() - days + 1; day <= calendar_today(); day++) {
        for (int i = 0; i < registry_count(); i++) {
            Outcome outcome = {calendar_unique() | 1,
                               contest_of(registry_game(i), CONTEST_DAILY, (uint64_t)day),
                               {0, STARS_MAX, 2000},
                               true,
                               0};
            if (!contest_has_stars(&outcome.contest)) {
                outcome.score = (Score){1 + random_below(&random, 500), 0, 0};
            }
            add(database, outcome, (Timestamp)day * DAY_SECONDS, HOME_OWNER, player);
        }
    }
}

/* Each has the campaign's first twenty levels. */
static void fill_packs(Database *database, int count)
{
    const Pack *const campaign = game_map(registry_game_with_levels());
    char *const data = folder_of(database_path(database));
    char *const folder = folder_join(data, "packs");
    for (int i = 0; i < count; i++) {
        Buffer text = {0};
        Buffer path = {0};
        Error error;
        buffer_print(&text, "swerve-pack 1\nname Pack %d\nchapter All\n", i);
        for (int number = 1; number <= 20; number++) {
            buffer_print(&text, "%s", pack_level(campaign, number));
        }
        buffer_print(&path, "%s/%d.pack", folder, i);
        error_insist(folder_create(folder, &error) &&
                         file_write(path.bytes, FILE_UNSYNCED, text.bytes, &error),
                     &error);
        buffer_release(&path);
        buffer_release(&text);
    }
    free(folder);
    free(data);
}

static Screen *open_screen(Services *services, Work work)
{
    switch (work) {
    case WORK_MAP:
        return map_screen_create(services, game_map(services->puzzle));
    case WORK_SCORES:
    case WORK_TABLES:
        return scores_screen_create(services, 0);
    case WORK_CALENDAR:
        return today_screen_create(services);
    case WORK_GAME:
        return game_screen_create(services, services->puzzle);
    case WORK_STATS:
        return stats_screen_create(services, services->puzzle, 0);
    case WORK_NEWS:
        /* Every best of theirs is then searched for news. */
        store_identity(services->store)->previous_visit = calendar_now() - 30L * DAY_SECONDS;
        return news_screen_create(services);
    case WORK_LEAGUE:
        return league_screen_create(services, NULL);
    case WORK_PACKS:
        return map_screen_list_packs(services, "");
    default:
        return menu_screen_create(services);
    }
}

/* The slowest key on the way through every game's tables. */
static double time_tables(Ui *ui)
{
    double worst = 0;
    for (int game = 0; game < registry_count(); game++) {
        for (const char *key = "lllll\t"; *key != '\0'; key++) {
            const double start = now_ms();
            ui_handle(ui, (Event){.kind = EVENT_KEY, .key = (Keycode)*key});
            ui_draw(ui);
            worst = now_ms() - start > worst ? now_ms() - start : worst;
        }
    }
    return worst;
}

/* With the rank that the result card shows. */
static double time_save(Store *store, int trial)
{
    static char replay[REPLAY_BYTES + 1];
    Random random = random_seeded((uint64_t)trial);
    const Outcome outcome = any_outcome(&random, calendar_today());
    const double start = now_ms();
    store_save(store,
               (Save){.version = 1,
                      .time = calendar_now(),
                      .outcome_count = 1,
                      .outcomes = {outcome},
                      .is_latest = true,
                      .replay = memset(replay, 'x', REPLAY_BYTES)},
               false);
    scoreboard_rank(store_scoreboard(store), &outcome.contest, PERIOD_WHOLE, outcome.round);
    return now_ms() - start;
}

static double time_once(const StoreOptions *options, Work work, int trial)
{
    const double start = now_ms();
    Services services = {.store = store_open(options),
                         .puzzle = registry_game_with_levels(),
                         .settings = settings_default()};
    Ui *const ui = ui_create(&services, open_screen(&services, work));
    const Display display = {.columns = 80, .rows = 24, .colours = 256, .has_unicode = true};
    ui_observe(ui, display, CUTBACK_NONE, (Link){0});
    ui_draw(ui);
    double time = now_ms() - start;
    if (work == WORK_TABLES || work == WORK_SAVE) {
        time = work == WORK_SAVE ? time_save(services.store, trial) : time_tables(ui);
    }
    if (work == WORK_LEAGUE) {
        time = real_max(time, time_tables(ui));
    }
    if (services_notice(&services)[0] != '\0') {
        fprintf(stderr, "%s\n", services_notice(&services));
        exit(EXIT_FAILURE);
    }
    ui_destroy(ui);
    store_close(services.store);
    return time;
}

static int compare_times(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

typedef struct {
    const char *title;
    const char *folder;
    void (*fill)(Database *database, int size);
    int size;
    Work first;
    Work last;
} Trial;

static double time_median(const char *root, const Trial *trial, int size, Work work)
{
    Buffer home = {0};
    buffer_print(&home, "%s/%s-%d", root, trial->folder, size);
    setenv("XDG_DATA_HOME", home.bytes, 1);
    setenv("XDG_CONFIG_HOME", home.bytes, 1);
    const bool is_arcade = trial->fill == fill_arcade;
    const StoreOptions options = {
        .name = "p1", .scores_folder = is_arcade ? home.bytes : NULL, .is_guest = is_arcade};
    if (access(home.bytes, F_OK) != 0) {
        Store *const store = store_open(&options);
        Database *const database = store_profile(store).database;
        Error error;
        error_insist(database_begin(database, &error), &error);
        trial->fill(database, size);
        error_insist(database_commit(database, &error), &error);
        store_close(store);
        sync(); /* or else the first saves would wait for all of that */
    }
    double times[TRIALS];
    for (int i = 0; i < TRIALS; i++) {
        times[i] = time_once(&options, work, i);
    }
    buffer_release(&home);
    qsort(times, TRIALS, sizeof times[0], compare_times);
    return times[TRIALS / 2];
}

int main(int argc, char **argv)
{
    static const Trial ALL[] = {
        {"10,000 players, 1,000,000 results", "arcade", fill_arcade, 10000, WORK_MENU, WORK_LEAGUE},
        {"ten years of every daily", "dailies", fill_dailies, 10 * YEAR, WORK_MENU, WORK_SAVE},
        {"500 packs", "packs", fill_packs, 500, WORK_PACKS, WORK_PACKS},
    };
    if (argc != 2) {
        fprintf(stderr, "usage: store FOLDER\n");
        return EXIT_FAILURE;
    }
    setlocale(LC_CTYPE, "C.UTF-8");
    char *const root = folder_absolute(argv[1]);
    for (const Trial *trial = ALL; trial < ALL + COUNT_OF(ALL); trial++) {
        printf("%-36s goal      ms   with a hundredth\n", trial->title);
        for (Work work = trial->first; work <= trial->last; work++) {
            const double small = time_median(root, trial, trial->size / 100, work);
            const double large = time_median(root, trial, trial->size, work);
            const bool reads_all = work >= WORK_LEAGUE || work == WORK_STATS;
            const bool is_missed = large > WORKS[work].goal || (!reads_all && large > 2 * small);
            printf("  %-34s %4d %7.2f %7.2f%s\n", WORKS[work].name, WORKS[work].goal, large, small,
                   is_missed ? "  MISSED" : "");
            fflush(stdout);
        }
    }
    free(root);
    return EXIT_SUCCESS;
}
