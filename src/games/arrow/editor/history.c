#include "games/arrow/editor/editor.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* A level is plain data, so a step is just the stretch of bytes that it changed. They are kept as
 * before XOR after, which turns either into the other. */
struct Change {
    size_t offset;
    size_t length;
    unsigned char *flips;
};

static void forget_undone(History *history)
{
    while (history->count > history->done) {
        free(history->changes[--history->count].flips);
    }
}

bool history_commit(History *history, const Level *level)
{
    const unsigned char *const before = (const unsigned char *)&history->settled;
    const unsigned char *const after = (const unsigned char *)level;
    size_t first = 0;
    size_t end = sizeof *level;
    while (first < end && before[first] == after[first]) {
        first++;
    }
    while (end > first && before[end - 1] == after[end - 1]) {
        end--;
    }
    if (first == end) {
        return false;
    }

    const Change change = {first, end - first, memory_zeroed(end - first, 1)};
    for (size_t i = first; i < end; i++) {
        change.flips[i - first] = before[i] ^ after[i];
    }
    forget_undone(history);
    history->changes = memory_resize(history->changes, history->count + 1, sizeof(Change));
    history->changes[history->count++] = change;
    history->done = history->count;
    memcpy(&history->settled, level, sizeof *level);
    return true;
}

bool history_step(History *history, Level *level, bool goes_back)
{
    if (history->done == (goes_back ? 0 : history->count)) {
        return false;
    }
    const Change *const change = &history->changes[goes_back ? --history->done : history->done++];
    unsigned char *const bytes = (unsigned char *)&history->settled + change->offset;
    for (size_t i = 0; i < change->length; i++) {
        bytes[i] ^= change->flips[i];
    }
    memcpy(level, &history->settled, sizeof *level);
    return true;
}

void history_release(History *history)
{
    history->done = 0;
    forget_undone(history);
    free(history->changes);
    history->changes = NULL;
}
