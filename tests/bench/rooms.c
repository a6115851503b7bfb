/* Rooms: whether they are fair to a slow link, and whether their members agree.
 *
 * usage: rooms fairness ROUNDS
 *        rooms agreement ROOMS */
#include <inttypes.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "games/snake/arena/habits.h"
#include "round/record_text.h"
#include "store/folder.h"
#include "support/room_bot.h"

/* Fairness. Eight copies of the arena's bot play through one roster. Each sees the others as they
 * were shown a round trip ago, mistakes and all, and knows what it has itself done since. */

enum {
    NEAR_LAG = 2, /* ticks, for 30 ms */
    FAR_LAG = 15, /* for 250 ms */
};

typedef struct {
    Roster roster;
    SharedRound round;
    Bot *bots[SEATS_MAX];
    Arena shown[FAR_LAG + 1];
    Commands commands;
} Melee;

static void feed(Melee *melee, Tick stamp, int seat, const char *words)
{
    Buffer text = {0};
    buffer_print(&text, "%" PRId32 " %d %s", stamp, seat + 1, words);
    Line line = line_of(text.bytes);
    roster_read(&melee->roster, &line);
    buffer_release(&text);
}

static void act(Melee *melee, Tick clock, int seat, int lag)
{
    Effects unseen;
    Arena picture = melee->shown[(clock - lag) % (FAR_LAG + 1)];
    if (picture.ticks % habit_of(&picture, seat)->glance_ticks != 0) {
        return;
    }
    shared_round_show(&melee->round, &melee->roster.agenda, clock - lag, clock - lag, seat,
                      &unseen);
    picture.serpents[seat] = ((const Arena *)melee->round.shown)->serpents[seat];
    bot_play(melee->bots[seat], &picture, &melee->commands);
    Buffer words = {0};
    buffer_print(&words, "give %d", lag);
    for (size_t i = 0; i < melee->commands.count; i++) {
        record_text_write_command(melee->commands.items[i], &words);
    }
    feed(melee, melee->roster.start + clock, seat, words.bytes);
    buffer_release(&words);
}

/* The seats take turns at being far. */
static bool is_far(int seat, uint64_t seed)
{
    return ((uint64_t)seat + seed) % 2 == 0;
}

static Placings play_melee(uint64_t seed)
{
    const Contest contest = room_bot_contest("snake");
    const Setup setup = {contest.rules, contest.mode, seed, NULL, true};
    Melee *const melee = memory_zeroed(1, sizeof *melee);
    melee->roster = roster_of(room_rules(&contest));
    shared_round_open(&melee->round, contest.game, &setup);
    for (int i = 0; i < 2 * SEATS_MAX; i++) {
        feed(melee, 0, i % SEATS_MAX, i < SEATS_MAX ? "join bot" : "ready");
    }
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        melee->bots[seat] = bot_create_seated(contest.game, &setup, seat, (Skill){0, 1});
    }
    for (Tick stamp = 0; !melee->round.settled.is_whole; stamp++) {
        const Tick clock = stamp - melee->roster.start;
        Effects unseen;
        for (int seat = 0; seat < SEATS_MAX; seat++) {
            feed(melee, stamp, seat, "beat");
        }
        shared_round_settle(&melee->round, &melee->roster.agenda, roster_settled(&melee->roster));
        for (int seat = 0; seat < SEATS_MAX; seat++) {
            const int lag = is_far(seat, seed) ? FAR_LAG : NEAR_LAG;
            if (clock > lag) {
                act(melee, clock, seat, lag);
            }
        }
        if (clock > 0) {
            shared_round_show(&melee->round, &melee->roster.agenda, clock, clock, 0, &unseen);
            melee->shown[clock % (FAR_LAG + 1)] = *(const Arena *)melee->round.shown;
        }
    }
    const Placings placings = seating_rank(melee_seating(melee->round.settled.state));
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        bot_destroy(melee->bots[seat]);
    }
    shared_round_close(&melee->round);
    agenda_release(&melee->roster.agenda);
    free(melee);
    return placings;
}

static int measure_fairness(int rounds)
{
    int wins[2] = {0};
    double points[2] = {0};
    for (uint64_t seed = 1; seed <= (uint64_t)rounds; seed++) {
        const Placings placings = play_melee(seed);
        for (const Placing *one = placings.items; one < placings.items + placings.people; one++) {
            wins[is_far(one->seat, seed)] += one->place == 1;
            points[is_far(one->seat, seed)] += one->points / (rounds * SEATS_MAX / 2.0);
        }
    }
    printf("%d arenas, with four bots at 30 ms and four at 250 ms\n", rounds);
    printf("near: %d wins, %.1f points a round\nfar:  %d wins, %.1f points a round\n", wins[0],
           points[0], wins[1], points[1]);
    printf("far wins %.0f%% as often (goal: 90 to 110)\n", 100.0 * wins[1] / wins[0]);
    return EXIT_SUCCESS;
}

/* Agreement. Each member is a process, which ticks about once a millisecond. */

enum {
    TROUBLES = 12,
    TROUBLE_MS_MAX = 120, /* between two */
    STOP_MS_MAX = 400,    /* longer than a member may be silent */
};

/* Writes the hash of its replay, or 0 if that does not verify. */
static _Noreturn void be_member(const char *shared, const Contest *contest, int index, int members,
                                int start, int results)
{
    RoomBot *const member =
        room_bot_join(shared, (char[]){'p', (char)('0' + index), '\0'}, contest);
    while (roster_count(&member->room.roster) < members && !room_has_started(&member->room)) {
        room_bot_tick(member, 0);
        poll(NULL, 0, 1);
    }
    room_get_ready(&member->room);
    close(start);
    while (!room_bot_tick(member, 2 * index)) {
        poll(NULL, 0, member->room.clock % 4 == 0);
    }
    Buffer text = {0};
    Replay replay;
    Error error;
    room_bot_replay(member, &text);
    const bool is_true =
        member->room.fault.cause[0] == '\0' && replay_open(&replay, text.bytes, &error);
    const Hash hash = is_true ? hash_text(HASH_START, text.bytes) : 0;
    _exit(write(results, &hash, sizeof hash) != sizeof hash);
}

/* The first member is never killed, so that somebody remains. */
static void make_trouble(Random *random, const pid_t *members, int count)
{
    for (int i = 0; i < TROUBLES; i++) {
        const int index = random_below(random, count);
        poll(NULL, 0, random_below(random, TROUBLE_MS_MAX));
        if (index > 0 && random_chance(random, 0.2)) {
            kill(members[index], SIGKILL);
        } else {
            kill(members[index], random_chance(random, 0.6) ? SIGSTOP : SIGCONT);
        }
    }
    poll(NULL, 0, random_below(random, STOP_MS_MAX));
    for (int i = 0; i < count; i++) {
        kill(members[i], SIGCONT);
    }
}

/* Returns how many remained, or 0 unless they all agree. */
static int hold_room(const char *shared, uint64_t seed)
{
    static const char *const GAMES[] = {"snake", "traffic", "flap", "track"};
    const Contest contest = room_bot_contest(GAMES[seed % COUNT_OF(GAMES)]);
    Random random = random_seeded(seed);
    const int count = 2 + random_below(&random, room_rules(&contest).together->seats - 1);
    pid_t members[SEATS_MAX];
    int start[2];
    int results[2];
    if (pipe(start) != 0 || pipe(results) != 0) {
        return 0;
    }
    for (int i = 0; i < count; i++) {
        members[i] = fork();
        if (members[i] == 0) {
            be_member(shared, &contest, i, count, start[1], results[1]);
        }
    }
    close(start[1]);
    close(results[1]);
    poll(&(struct pollfd){start[0], POLLIN, 0}, 1, -1);
    make_trouble(&random, members, count);
    int remained = 0;
    bool agree = true;
    for (Hash hash = 0, first = 0; read(results[0], &hash, sizeof hash) == sizeof hash;
         remained++) {
        first = remained == 0 ? hash : first;
        agree = agree && hash == first && hash != 0;
    }
    while (wait(NULL) > 0) {
    }
    close(start[0]);
    close(results[0]);
    return agree ? remained : 0;
}

static int measure_agreement(int rooms)
{
    char shared[] = "/tmp/swerve-rooms-XXXXXX";
    int agreed = 0;
    int remained = 0;
    for (uint64_t seed = 1; seed <= (uint64_t)rooms && (seed > 1 || mkdtemp(shared) != NULL);
         seed++) {
        const int count = hold_room(shared, seed);
        agreed += count > 0;
        remained += count;
        if (count == 0) {
            printf("room %" PRIu64 " disagrees\n", seed);
            fflush(stdout);
        }
    }
    Error error;
    folder_remove(shared, &error);
    printf("%d of %d rooms: all who remained have one replay, which verifies (%d members)\n",
           agreed, rooms, remained);
    return agreed == rooms ? EXIT_SUCCESS : EXIT_FAILURE;
}

int main(int argc, char **argv)
{
    const int count = argc == 3 ? (int)strtol(argv[2], NULL, 10) : 0;
    if (count > 0 && strcmp(argv[1], "fairness") == 0) {
        return measure_fairness(count);
    }
    if (count > 0 && strcmp(argv[1], "agreement") == 0) {
        return measure_agreement(count);
    }
    fputs("usage: rooms fairness ROUNDS | agreement ROOMS\n", stderr);
    return 2;
}
