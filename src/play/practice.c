#include "play/practice.h"

#include "core/scalar.h"
#include "round/replay.h"
#include "store/calendar_clock.h"

/* The furthest board is kept as the count of tries here, since that only ever rises. */
static Contest tally_of(const Contest *contest)
{
    return contest_beside(contest, CONTEST_BOARD, 0);
}

void practice_note_board(Store *store, const Contest *contest, int board)
{
    const Contest tally = tally_of(contest);
    if (board > int_max(profile_tries(store_profile(store), &tally).count, 1)) {
        const Save save = {.version = 1,
                           .time = calendar_now(),
                           .tried = tally,
                           .tries = {.count = board},
                           .replay = ""};
        store_save(store, save, false);
    }
}

/* A best may be older than the count, and then only its replay can tell. */
static int board_of_best(Profile profile, const Contest *contest)
{
    Buffer text = {0};
    Replay replay;
    Error error; /* a replay that is lost opens no board */
    int board = 0;
    if (profile_best_replay(profile, contest, &text, &error) &&
        replay_open(&replay, buffer_text(&text), &error)) {
        board = replay.record.result.board;
        replay_release(&replay);
    }
    buffer_release(&text);
    return board;
}

int practice_furthest_board(Store *store, const Game *game, int mode)
{
    const Profile profile = store_profile(store);
    Contest contest = contest_of(game, CONTEST_RANDOM, 0);
    contest.mode = mode;
    const Contest tally = tally_of(&contest);
    const int furthest =
        int_max(profile_tries(profile, &tally).count, board_of_best(profile, &contest));
    return int_clamp(furthest, 1, game->modes[mode].boards->count);
}

Course practice_course(const Game *game, int mode, int board)
{
    Contest contest = contest_of(game, CONTEST_BOARD, (uint64_t)board);
    contest.mode = mode;
    return course_of(contest);
}
