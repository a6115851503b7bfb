/* Looking, in the background, for the commands that open a planned round. What a search finds, or
 * that it found nothing, is kept until it is released. */
#ifndef SWERVE_PLAY_SEARCH_H
#define SWERVE_PLAY_SEARCH_H

#include "base/job.h"
#include "round/record.h"

/* A zeroed Search has not begun. */
typedef struct {
    Job *job;
    bool is_running;
    int age; /* in ticks */
} Search;

/* Appends an opening to `commands`, or nothing if it finds none. It may take seconds. */
typedef void SearchMethod(const void *context, Commands *commands);

/* The method of a game's perfect bot. Its context is the Record of a round with the same setup. */
void search_by_bot(const void *record, Commands *commands);

/* Begins the search, unless it has been begun, and gives it a moment in which to finish. */
void search_begin(Search *search, SearchMethod *method, const void *context);

/* Lets a tick pass. Returns whether a running search has just finished. */
bool search_tick(Search *search);

/* Replaces `commands` with what a finished search found: none, if it found no way. */
bool search_result(const Search *search, Commands *commands, Error *error);

/* Calls it off if it is running, and forgets it. */
void search_release(Search *search);

#endif
