#include "play/together/league.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "core/scalar.h"
#include "games/registry.h"
#include "store/local_time.h"

/* A row is ranked with the one above if `is_level`. */
static ClubRow *add_row(ClubTable *table, const char *name, int first, int second, bool is_level)
{
    ClubRow *const row = &table->rows[table->count++];
    *row = (ClubRow){.rank = is_level ? row[-1].rank : table->count, .figures = {first, second}};
    text_format(row->name, sizeof row->name, "%s", name);
    return row;
}

static void list_tallies(ClubTable *table, const Tally *tallies, size_t count, PlayerId viewer)
{
    table->count = 0;
    for (size_t i = 0; i < count && i < TALLIES_MAX; i++) {
        const Tally *const tally = &tallies[i];
        add_row(table, tally->name.text, tally->first, tally->second,
                i > 0 && tally->first == tally[-1].first)
            ->is_own = tally->player == viewer;
    }
}

/* The week */

typedef struct {
    Store *store;
    Referee *referee;
    Tally *tallies;
    size_t count;
} Week;

static void credit(Week *week, Tally gain)
{
    size_t index = 0;
    while (index < week->count && week->tallies[index].player != gain.player) {
        index++;
    }
    if (index == week->count) {
        week->tallies = memory_resize(week->tallies, ++week->count, sizeof gain);
        week->tallies[index] = (Tally){.player = gain.player, .name = gain.name};
    }
    week->tallies[index].first += gain.first;
    week->tallies[index].second += gain.second;
}

static void count_table(Week *week, Contest contest, Period period)
{
    Entry entries[PLACES_WITH_POINTS];
    const int count = scoreboard_leaders(store_scoreboard(week->store), &contest, period, entries,
                                         COUNT_OF(entries));
    for (int i = 0; i < count; i++) {
        credit(week, (Tally){entries[i].player, entries[i].name,
                             count > 1 ? place_points(i + 1) : 1, i == 0});
        referee_add(week->referee, week->store, &entries[i]);
    }
}

static void count_game(Week *week, const Game *game, Day monday, Day today)
{
    Contest open = contest_of(game, game->levels != NULL ? CONTEST_RUN : CONTEST_RANDOM, 0);
    for (open.mode = 0; open.mode < game_mode_count(game); open.mode++) {
        count_table(week, open, PERIOD_WEEK);
    }
    for (Day day = monday; day <= today; day++) {
        count_table(week, contest_of(game, CONTEST_DAILY, (uint64_t)day), PERIOD_WHOLE);
    }
}

static int compare_tallies(const void *one, const void *other)
{
    const Tally *const a = one;
    const Tally *const b = other;
    const int order = a->first != b->first ? b->first - a->first : b->second - a->second;
    return order != 0 ? order : strcmp(a->name.text, b->name.text);
}

void league_of_week(ClubTable *table, Store *store, Referee *referee)
{
    const Scoreboard board = store_scoreboard(store);
    const Day today = local_day(board.now);
    const Day monday = today - calendar_weekday(today);
    Week week = {store, referee, memory_zeroed(1, sizeof(Tally)), 0};
    for (int i = 0; i < registry_count(); i++) {
        count_game(&week, registry_game(i), monday, today);
    }
    const Tallies wins = matches_wins_since(board.database, local_day_start(monday));
    for (const Tally *one = wins.items; one < wins.items + wins.count && one->first > 0; one++) {
        credit(&week, (Tally){one->player, one->name, int_min(one->first, LEAGUE_WINS_MAX), 0});
    }
    qsort(week.tallies, week.count, sizeof(Tally), compare_tallies);
    list_tallies(table, week.tallies, week.count, board.viewer);
    free(week.tallies);
}

/* The others */

void league_of_event(ClubTable *table, Store *store, const ClubEvent *event, const Pack *pack,
                     Referee *referee)
{
    const Scoreboard board = store_scoreboard(store);
    const Ranking ranking = scoreboard_standings_between(board, pack, local_day_start(event->first),
                                                         local_day_start(event->last + 1));
    table->count = 0;
    for (const Entry *entry = ranking.items; entry < ranking.items + ranking.count; entry++) {
        ClubRow *const row =
            add_row(table, entry->name.text, entry->score.points, entry->score.stars, false);
        row->rank = entry->rank;
        row->is_own = entry->player == board.viewer;
        referee_add(referee, store, entry);
    }
}

void league_of_wins(ClubTable *table, Store *store, const Game *game)
{
    const Scoreboard board = store_scoreboard(store);
    const Tallies wins = matches_wins(board.database, game);
    list_tallies(table, wins.items, (size_t)wins.count, board.viewer);
}

/* Each member has an entry, and a team is listed by the first of those. */
void league_of_teams(ClubTable *table, Store *store, const Contest *contest, Referee *referee)
{
    const Scoreboard board = store_scoreboard(store);
    Entry entries[TALLIES_MAX];
    RoundId listed[TALLIES_MAX];
    Buffer names = {0};
    const int count = scoreboard_leaders(board, contest, PERIOD_WHOLE, entries, TALLIES_MAX);
    table->count = 0;
    for (const Entry *entry = entries; entry < entries + count; entry++) {
        listed[table->count] = matches_team(board.database, entry->result, &names);
        int index = 0;
        while (listed[index] != listed[table->count]) {
            index++;
        }
        if (index == table->count) {
            add_row(table, names.length > 0 ? names.bytes : entry->name.text, entry->score.points,
                    0, false)
                ->result = entry->result;
        }
        if (referee != NULL) {
            referee_add(referee, store, entry);
        }
        table->rows[index].is_own |= entry->player == board.viewer;
    }
    buffer_release(&names);
}

void league_of_rivals(ClubTable *table, Store *store)
{
    const Scoreboard board = store_scoreboard(store);
    const Tallies rivals = matches_rivals(board.database, board.viewer);
    list_tallies(table, rivals.items, (size_t)rivals.count, board.viewer);
}

Title league_standing(Store *store, const Contest *contest)
{
    const bool is_team = contest->game->modes[contest->mode].together->is_team;
    ClubTable *const table = memory_zeroed(1, sizeof *table);
    Title title = {""};
    if (is_team) {
        league_of_teams(table, store, contest, NULL);
    } else {
        league_of_wins(table, store, contest->game);
    }
    for (const ClubRow *row = table->rows; row < table->rows + table->count; row++) {
        if (row->is_own) {
            text_format(title.text, sizeof title.text,
                        is_team ? "Your best team has %d, and is #%d." : "You have won %d of %d.",
                        row->figures[0], is_team ? row->rank : row->figures[1]);
        }
    }
    free(table);
    return title;
}
