/* The frames that a program has sent, kept to be studied afterwards. Studying them as they came
 * would delay the answers, and the game would take that for a slow link. */
#ifndef SWERVE_BENCH_SSH_RECORDING_H
#define SWERVE_BENCH_SSH_RECORDING_H

#include <vterm.h>

#include "base/buffer.h"
#include "term/clock.h"

typedef struct {
    int columns;
    int rows;
} Size;

typedef struct {
    size_t offset; /* in the output */
    Microseconds time;
} FrameEnd;

/* Zeroed but for its size, it is empty. */
typedef struct {
    Size size;
    Buffer output;
    FrameEnd *frames; /* each ends with the query that the game paces itself by */
    size_t frame_count;
} Recording;

/* The frames from `first` up to, but not including, `end`. */
typedef struct {
    size_t first;
    size_t end;
} FrameRange;

/* Totals over the frames that changed the picture. The floor is the UTF-8 of the cells whose look
 * changed, and nothing else: the least that could redraw them in place. */
typedef struct {
    long frames;
    long bytes;
    long floor;
} Cost;

/* Notes that the output so far completes a frame, which arrived at `time`. */
void recording_end_frame(Recording *recording, Microseconds time);

void recording_release(Recording *recording);

Cost recording_cost(const Recording *recording, FrameRange range);

/* Frames a second while a round was running, which leaves out a demo's rests between rounds. The
 * line of link figures must have been showing. */
double recording_frame_rate(const Recording *recording, FrameRange range);

/* When a tick was first shown. */
typedef struct {
    int tick;
    Microseconds time;
} TickShown;

/* Lists up to `most` changes of the tick in that line, and returns how many. */
size_t recording_ticks(const Recording *recording, FrameRange range, TickShown *ticks, size_t most);

/* The round's tick, as the line of link figures shows it; -1 if that line is not on the screen. */
int shown_tick(VTerm *vterm);

#endif
