#include "play/search.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "games/bot.h"

typedef struct {
    SearchMethod *method;
    const void *context;
} SearchOrder;

void search_by_bot(const void *record, Commands *commands)
{
    const Record *const round = record;
    Error error;
    void *const state = record_first_state(round, &error);
    error_insist(state != NULL, &error);
    Bot *const bot = bot_create(round->game, round->setup.mode, SKILL_PERFECT, round->setup.seed);
    bot_play(bot, state, commands);
    bot_destroy(bot);
    free(state);
}

static void work(const void *context, Buffer *result)
{
    const SearchOrder *const order = context;
    Commands *const commands = memory_zeroed(1, sizeof *commands);
    order->method(order->context, commands);
    buffer_append(result, (const char *)commands->items, commands->count * sizeof(Command));
    free(commands);
}

void search_begin(Search *search, SearchMethod *method, const void *context)
{
    if (search->job == NULL) {
        search->job = job_start(work, &(SearchOrder){method, context});
        search->is_running = !job_wait(search->job, JOB_BRIEF_MS);
    }
}

bool search_tick(Search *search)
{
    if (!search->is_running) {
        return false;
    }
    search->age++;
    search->is_running = !job_wait(search->job, 0);
    return !search->is_running;
}

bool search_result(const Search *search, Commands *commands, Error *error)
{
    const Buffer *const result = job_result(search->job, error);
    commands->count = result != NULL ? result->length / sizeof(Command) : 0;
    if (commands->count > 0) {
        memcpy(commands->items, result->bytes, result->length);
    }
    return result != NULL;
}

void search_release(Search *search)
{
    job_destroy(search->job);
    *search = (Search){0};
}
