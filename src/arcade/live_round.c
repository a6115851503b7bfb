#include "arcade/live_round.h"

#include "round/round_log.h"

static void take_lines(LiveRound *round, Lines *lines)
{
    if (round->visitor.occupation.doing == DOING_ROUND &&
        round_log_read(&round->runner, &round->level, lines, &round->error) &&
        round->reader.is_unfit) {
        error_set(&round->error, 0, "the file is too long, or is not text");
    }
}

bool live_round_open(LiveRound *round, const Presence *presence, VisitorId id)
{
    *round = (LiveRound){.visitor.id = id, .reader = presence_follow(presence, id)};
    live_reader_read(&round->reader, VISITOR_HEAD_MAX, &round->lines);
    Lines lines = lines_open(buffer_text(&round->lines));
    if (!visitor_read(&round->visitor, &lines, &round->error)) {
        live_round_close(round);
        return false;
    }
    take_lines(round, &lines);
    live_round_read(round);
    return true;
}

void live_round_read(LiveRound *round)
{
    /* In this order, nothing can be written between the last read and the leaving. */
    const bool is_left = live_reader_is_left(&round->reader);
    round->is_left = !live_reader_read(&round->reader, LIVE_READ_MAX, &round->lines) && is_left;
    Lines lines = lines_open(buffer_text(&round->lines));
    take_lines(round, &lines);
}

void live_round_close(LiveRound *round)
{
    runner_release(&round->runner);
    buffer_release(&round->level);
    live_reader_close(&round->reader);
    buffer_release(&round->lines);
    *round = (LiveRound){0};
}
