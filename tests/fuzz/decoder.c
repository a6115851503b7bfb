/* Any bytes decode alike however they are split, and no timing jams the decoder. */
#include "term/input/decoder.h"

#include "support/fuzz.h"

enum {
    LONG_PAUSE = 10000000,             /* microseconds */
    PAUSE_EVERY = 3,                   /* pieces */
    LONGEST_PIECE = DECODER_BURST / 2, /* more at once could be taken for a paste */
};

typedef struct {
    Decoder decoder;
    Microseconds now;
    bool is_pressed;
    int keys_down;
    Keycode doubted;
    Buffer arrivals;
} Run;

static void take_arrivals(Run *run)
{
    Arrival arrival;
    while (decoder_next(&run->decoder, run->now, &arrival)) {
        const Event event = arrival.event;
        const Answer answer = arrival.answer;
        buffer_print(&run->arrivals, "%d %d %d %d %s %d.%d %dx%d: ", answer.kind, answer.column,
                     answer.is_light, answer.is_ok, answer.name, answer.model, answer.version,
                     answer.width, answer.height);
        buffer_print(&run->arrivals, "%d %u %d %d %d %d %d,%d\n", event.kind, event.key,
                     event.is_shifted, event.keystroke, event.reports_release, event.button,
                     event.column, event.row);
        if (answer.kind == ANSWER_NONE && event.kind == EVENT_RELEASE) {
            fuzz_require(run->is_pressed, "a release follows a press");
            run->is_pressed = false;
        } else if (answer.kind == ANSWER_NONE && event.kind == EVENT_PRESS) {
            run->is_pressed = true;
        } else if (answer.kind == ANSWER_NONE && event.kind == EVENT_KEY) {
            fuzz_require(event.keystroke != KEYSTROKE_CONFIRMED || event.key == run->doubted,
                         "only the key in doubt is confirmed");
            run->keys_down += event.reports_release;
            run->doubted = event.keystroke == KEYSTROKE_DOUBTFUL ? event.key : 0;
        } else if (answer.kind == ANSWER_NONE && event.kind == EVENT_KEY_UP) {
            fuzz_require(run->keys_down-- > 0, "only a key that went down goes up");
        }
    }
    fuzz_require(decoder_room(&run->decoder) > 0, "a drained decoder has room");
    fuzz_require(decoder_deadline(&run->decoder) > run->now, "a drained decoder can sleep");
}

/* Returns a line for each arrival. */
static Buffer decode(const char *bytes, size_t size, size_t piece, Microseconds pause)
{
    Run run = {.now = 1};
    for (size_t fed = 0, count = 0; fed < size; count++) {
        const size_t length = size - fed < piece ? size - fed : piece;
        fed += decoder_feed(&run.decoder, bytes + fed, length, run.now);
        take_arrivals(&run);
        run.now += count % PAUSE_EVERY == 0 ? pause : 0;
        take_arrivals(&run);
    }
    return run.arrivals;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *const bytes = (const char *)data;
    Buffer whole = decode(bytes, size, LONGEST_PIECE, 0);
    Buffer split = decode(bytes, size, 1, 0);
    fuzz_require_same(&whole, &split, "splitting changes nothing");
    Buffer delayed = decode(bytes, size, 1, LONG_PAUSE);
    buffer_release(&delayed);
    return 0;
}
