#include "bench/ssh/recording.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "support/emulator.h"

enum {
    DEFAULT_INK = -1,
    DEFAULT_PAPER = -2,
};

/* What can be seen of a cell, so that cells which look alike are equal. It has no padding. */
typedef struct {
    uint32_t glyph;
    int32_t ink;
    int32_t paper;
    uint32_t is_bold;
} Appearance;

typedef struct {
    Appearance shown;
    bool is_written; /* in this frame */
} Place;

/* A terminal on which a recording is shown again. */
typedef struct {
    const Recording *recording;
    Emulator emulator;
    Place *places; /* row by row */
} Showing;

void recording_end_frame(Recording *recording, Microseconds time)
{
    recording->frames =
        memory_resize(recording->frames, recording->frame_count + 1, sizeof(FrameEnd));
    recording->frames[recording->frame_count++] = (FrameEnd){recording->output.length, time};
}

void recording_release(Recording *recording)
{
    buffer_release(&recording->output);
    free(recording->frames);
}

int shown_tick(VTerm *vterm)
{
    static const char LABEL[] = "B/s  tick ";
    int rows = 0;
    int columns = 0;
    vterm_get_size(vterm, &rows, &columns);
    /* The figures are on the first row under the top bar that has no words of the game's. */
    for (int row = 1; row < rows; row++) {
        char text[1024] = "";
        vterm_screen_get_text(vterm_obtain_screen(vterm), text, sizeof text - 1,
                              (VTermRect){row, row + 1, 0, columns});
        const char *const label = strstr(text, LABEL);
        if (label != NULL) {
            return (int)strtol(label + strlen(LABEL), NULL, 10);
        }
    }
    return -1;
}

static int note_writing(VTermRect area, void *context)
{
    const Showing *const showing = context;
    for (int row = area.start_row; row < area.end_row; row++) {
        for (int column = area.start_col; column < area.end_col; column++) {
            showing->places[row * showing->recording->size.columns + column].is_written = true;
        }
    }
    return 1;
}

static void open_showing(Showing *showing, const Recording *recording)
{
    static const VTermScreenCallbacks CALLBACKS = {.damage = note_writing};
    const Size size = recording->size;
    showing->recording = recording;
    showing->places = memory_zeroed((size_t)size.columns * (size_t)size.rows, sizeof(Place));
    emulator_open(&showing->emulator, &(Launch){.columns = size.columns, .rows = size.rows});
    vterm_screen_set_callbacks(vterm_obtain_screen(showing->emulator.vterm), &CALLBACKS, showing);
}

static void close_showing(Showing *showing)
{
    emulator_close(&showing->emulator);
    free(showing->places);
}

/* Returns the frame's length. */
static size_t show_frame(const Showing *showing, size_t frame)
{
    const Recording *const recording = showing->recording;
    const size_t start = frame > 0 ? recording->frames[frame - 1].offset : 0;
    return vterm_input_write(showing->emulator.vterm, recording->output.bytes + start,
                             recording->frames[frame].offset - start);
}

static int32_t colour_number(const VTermColor *colour)
{
    if (VTERM_COLOR_IS_DEFAULT_FG(colour)) {
        return DEFAULT_INK;
    }
    if (VTERM_COLOR_IS_DEFAULT_BG(colour)) {
        return DEFAULT_PAPER;
    }
    return VTERM_COLOR_IS_INDEXED(colour)
               ? colour->indexed.idx
               : 1 << 24 | colour->rgb.red << 16 | colour->rgb.green << 8 | colour->rgb.blue;
}

static Appearance inverted(Appearance cell, uint32_t glyph)
{
    return (Appearance){glyph, cell.paper, cell.ink, cell.is_bold};
}

static Appearance appearance_of(VTermScreenCell cell)
{
    /* In pairs: the first looks like the second with ink and paper exchanged. */
    static const uint32_t COMPLEMENTS[] = U"█ ▄▀▐▌▟▘▙▝▜▖▛▗▞▚";
    Appearance seen = {cell.chars[0], colour_number(&cell.fg), colour_number(&cell.bg),
                       cell.attrs.bold};
    seen = cell.attrs.reverse ? inverted(seen, seen.glyph) : seen;
    for (const uint32_t *pair = COMPLEMENTS; *pair != 0; pair += 2) {
        seen = seen.glyph == pair[0] ? inverted(seen, pair[1]) : seen;
    }
    const bool is_flat = seen.glyph == ' ' || seen.ink == seen.paper;
    return is_flat ? (Appearance){.glyph = ' ', .paper = seen.paper} : seen;
}

/* Of what has been shown since the last call. */
static long floor_of_changes(const Showing *showing)
{
    long bytes = 0;
    Place *place = showing->places;
    for (int row = 0; row < showing->recording->size.rows; row++) {
        for (int column = 0; column < showing->recording->size.columns; column++, place++) {
            if (!place->is_written) {
                continue;
            }
            const Appearance seen = appearance_of(emulator_cell(&showing->emulator, column, row));
            if (memcmp(&seen, &place->shown, sizeof seen) != 0) {
                bytes += 1 + (seen.glyph >= 0x80) + (seen.glyph >= 0x800) + (seen.glyph >= 0x10000);
            }
            *place = (Place){seen, false};
        }
    }
    return bytes;
}

Cost recording_cost(const Recording *recording, FrameRange range)
{
    Showing showing;
    open_showing(&showing, recording);
    Cost cost = {0};
    for (size_t frame = 0; frame < range.end; frame++) {
        const long bytes = (long)show_frame(&showing, frame);
        const long least = floor_of_changes(&showing);
        if (frame >= range.first && least > 0) {
            cost = (Cost){cost.frames + 1, cost.bytes + bytes, cost.floor + least};
        }
    }
    close_showing(&showing);
    return cost;
}

double recording_frame_rate(const Recording *recording, FrameRange range)
{
    Showing showing;
    open_showing(&showing, recording);
    long frames = 0;
    Microseconds time = 0;
    int last_tick = -1;
    for (size_t frame = 0; frame < range.end; frame++) {
        show_frame(&showing, frame);
        const int tick = shown_tick(showing.emulator.vterm);
        if (frame >= range.first && last_tick > 0 && tick > last_tick) {
            frames++;
            time += recording->frames[frame].time - recording->frames[frame - 1].time;
        }
        last_tick = tick;
    }
    close_showing(&showing);
    return time > 0 ? (double)(frames * ONE_SECOND) / (double)time : 0;
}

size_t recording_ticks(const Recording *recording, FrameRange range, TickShown *ticks, size_t most)
{
    Showing showing;
    open_showing(&showing, recording);
    size_t count = 0;
    int last_tick = -1;
    for (size_t frame = 0; frame < range.end && count < most; frame++) {
        show_frame(&showing, frame);
        const int tick = shown_tick(showing.emulator.vterm);
        if (frame >= range.first && tick != last_tick) {
            ticks[count++] = (TickShown){tick, recording->frames[frame].time};
        }
        last_tick = tick;
    }
    close_showing(&showing);
    return count;
}
