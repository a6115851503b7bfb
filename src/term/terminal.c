#include "term/terminal.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "term/clock.h"
#include "term/escapes.h"
#include "term/input/decoder.h"
#include "term/output/output.h"
#include "term/output/pacer.h"
#include "term/output/tiles.h"
#include "term/probe.h"
#include "term/signals.h"
#include "term/tty.h"

/* How long the first frame waits for a nearby terminal to answer each round of questions. */
#define PROBE_WAIT (20 * ONE_MILLISECOND)

static const char *const POINTER_ESCAPES[] = {
    [POINTER_DRAGS] = ESCAPE_DRAGS_ON,
    [POINTER_MOVES] = ESCAPE_DRAGS_ON ESCAPE_MOVES_ON,
    [POINTER_UNREPORTED] = "",
};

/* Of kitty's keyboard protocol. */
typedef enum {
    PROTOCOL_ABSENT,
    PROTOCOL_OFFERED,
    PROTOCOL_IN_USE,
    PROTOCOL_PARTIAL, /* it was tried, and lacks releases or text */
} KeyProtocol;

struct Terminal {
    Output *output;
    OutputMode mode;
    bool shows_pixels; /* in the last frame */
    Decoder decoder;
    Pacer pacer;
    Probe probe;
    KeyProtocol protocol;
    Display display;
    Buffer pending; /* waiting to be sent */
    Microseconds first_frame_time;
    bool is_remote;
    bool can_suspend;
    PointerReports pointer;
    bool is_seized;
    int other_descriptor; /* that ends a wait, or -1 */
    bool has_hung_up;
};

void terminal_choose_locale(void)
{
    charset_choose();
}

bool terminal_is_remote(void)
{
    return environment_has("SSH_CONNECTION") || environment_has("SSH_CLIENT") ||
           environment_has("SSH_TTY");
}

static void add(Terminal *terminal, const char *sequence)
{
    buffer_append(&terminal->pending, sequence, strlen(sequence));
}

/* Sends what has been added, and then `queries`, in one write. */
static void send_output(Terminal *terminal, Queries queries)
{
    add(terminal, queries & QUERY_MARKER ? ESCAPE_ASK_IDENTITY : "");
    add(terminal, queries & QUERY_STATUS ? ESCAPE_ASK_STATUS : "");
    tty_write(terminal->pending.bytes, terminal->pending.length);
    buffer_clear(&terminal->pending);
}

/* Reads input that is ready into the decoder. */
static void receive(Terminal *terminal)
{
    char bytes[DECODER_CAPACITY];
    size_t length = 0;
    terminal->has_hung_up = !tty_read(bytes, decoder_room(&terminal->decoder), &length);
    decoder_feed(&terminal->decoder, bytes, length, clock_now());
}

static void note_answer(Terminal *terminal, const Answer *answer)
{
    if (answer->kind == ANSWER_STATUS || answer->kind == ANSWER_IDENTITY) {
        pacer_answer(&terminal->pacer, terminal->decoder.fed_at,
                     answer->kind == ANSWER_STATUS ? QUERY_STATUS : QUERY_MARKER);
    }
}

static const char *reports_off(const Terminal *terminal)
{
    return terminal->protocol == PROTOCOL_IN_USE ? ESCAPE_KEYS_OFF ESCAPE_REPORTS_OFF
                                                 : ESCAPE_REPORTS_OFF;
}

/* Some terminals would print the removal of images, so it waits until this one is known. */
static void prepare_rescue(const Terminal *terminal)
{
    Buffer reset = {0};
    buffer_print(&reset, "%s%s",
                 terminal->display.images != IMAGES_NONE ? TILES_BREAK TILES_REMOVAL : "",
                 reports_off(terminal));
    output_describe_leaving(&reset);
    tty_prepare_rescue(buffer_text(&reset));
    buffer_release(&reset);
}

static void use_protocol(Terminal *terminal)
{
    terminal->protocol = PROTOCOL_IN_USE;
    prepare_rescue(terminal);
    add(terminal, ESCAPE_KEYS_ON ESCAPE_ASK_KEYS);
}

/* The first answer shows that the terminal has the protocol, and the next, how much of it. */
static void note_protocol(Terminal *terminal, int flags)
{
    if (terminal->protocol == PROTOCOL_ABSENT) {
        terminal->protocol = PROTOCOL_OFFERED;
    } else if (terminal->protocol == PROTOCOL_IN_USE && flags != KEYS_FLAGS) {
        terminal->protocol = PROTOCOL_PARTIAL;
        prepare_rescue(terminal);
        add(terminal, ESCAPE_KEYS_OFF);
    }
}

/* Further questions wait until the pacer has had an answer. Only then will drain() ask something
 * after them, and so be sure to take in their answers. */
static void follow_up(Terminal *terminal)
{
    if (terminal->pacer.is_answering) {
        if (terminal->protocol == PROTOCOL_OFFERED) {
            use_protocol(terminal);
        }
        probe_follow_up(&terminal->probe, &terminal->pending);
        send_output(terminal, 0);
    }
}

static void measure(Terminal *terminal)
{
    tty_measure(&terminal->display.columns, &terminal->display.rows);
    probe_measure(&terminal->probe, tty_size(), &terminal->display);
}

/* Makes the terminal raw, and sets it up. Some of that is left pending. */
static void seize(Terminal *terminal)
{
    /* After a stop that could not be caught, the flags are still on the stack. */
    const bool is_pushed = terminal->protocol == PROTOCOL_IN_USE && terminal->is_seized;
    terminal->protocol =
        terminal->protocol == PROTOCOL_IN_USE ? PROTOCOL_OFFERED : terminal->protocol;
    prepare_rescue(terminal);
    tty_seize(terminal->can_suspend);

    terminal->is_seized = true;
    output_enter(terminal->output);
    add(terminal, is_pushed ? ESCAPE_KEYS_OFF : "");
    add(terminal, ESCAPE_REPORTS_ON);
    add(terminal, POINTER_ESCAPES[terminal->pointer]);
}

/* Takes in the answers and reports that are on their way, which would land on the prompt. */
static void drain(Terminal *terminal)
{
    send_output(terminal, pacer_finish(&terminal->pacer, clock_now()));
    for (;;) {
        Arrival arrival;
        while (decoder_next(&terminal->decoder, clock_now(), &arrival)) {
            note_answer(terminal, &arrival.answer);
        }
        const Microseconds deadline = pacer_drain_time(&terminal->pacer);
        if (terminal->has_hung_up || clock_now() >= deadline || !tty_await_input(deadline)) {
            return;
        }
        receive(terminal);
    }
}

static void release(Terminal *terminal)
{
    if (terminal->is_seized) {
        if (tty_await_room()) {
            if (terminal->shows_pixels && signals_ending() != 0) {
                tty_write(TILES_BREAK, strlen(TILES_BREAK));
            }
            tty_write(reports_off(terminal), strlen(reports_off(terminal)));
            output_leave(terminal->output);
        }
        drain(terminal);
        tty_release();
        terminal->is_seized = false;
    }
}

Terminal *terminal_open(bool can_suspend, Error *error)
{
    if (!tty_await_foreground()) {
        error_set(error, 0, "the game needs a terminal; over SSH, use ssh -t");
        return NULL;
    }
    const Charset charset = charset_choose();
    signals_catch(tty_rescue);
    Output *const output = output_open(getenv("TERM"), error);
    if (output == NULL) {
        signals_release();
        return NULL;
    }
    Terminal *const terminal = memory_zeroed(1, sizeof *terminal);
    terminal->other_descriptor = -1;
    terminal->output = output;
    terminal->is_remote = terminal_is_remote();
    terminal->mode = OUTPUT_AUTO;
    terminal->can_suspend = can_suspend;
    terminal->display.colours = output_colours(output);
    seize(terminal);
    terminal->probe =
        probe_start(&terminal->display, charset, terminal->is_remote, &terminal->pending);
    measure(terminal);
    terminal->first_frame_time = terminal->is_remote ? 0 : clock_now() + PROBE_WAIT;
    send_output(terminal, pacer_start(&terminal->pacer, clock_now()));
    return terminal;
}

int terminal_close(Terminal *terminal)
{
    release(terminal);
    output_close(terminal->output);
    buffer_release(&terminal->pending);
    free(terminal);
    signals_release();
    return signals_ending();
}

void terminal_choose_output(Terminal *terminal, OutputMode mode)
{
    terminal->mode = mode;
}

/* Under images, ncurses can only be trusted with a row at a time, which is slow. */
static const Presenter *presenter(const Terminal *terminal)
{
    const bool is_compact = terminal->mode == OUTPUT_AUTO
                                ? terminal->is_remote || terminal->shows_pixels
                                : terminal->mode == OUTPUT_COMPACT;
    return is_compact ? &COMPACT_PRESENTER : &CURSES_PRESENTER;
}

Display terminal_display(const Terminal *terminal)
{
    return terminal->display;
}

static Wake give_event(Event *event, EventKind kind)
{
    *event = (Event){.kind = kind};
    return WAKE_EVENT;
}

static Wake resume(Terminal *terminal, Event *event)
{
    if (signals_ending() != 0) {
        return WAKE_QUIT;
    }
    seize(terminal);
    measure(terminal);
    terminal->decoder = (Decoder){0};
    send_output(terminal, pacer_start(&terminal->pacer, clock_now()));
    return give_event(event, EVENT_AWAY);
}

static Wake suspend(Terminal *terminal, Event *event)
{
    if (!terminal->can_suspend) {
        return WAKE_TIME;
    }
    release(terminal);
    signals_stop_job();
    return resume(terminal, event);
}

/* Makes the next frame a whole one, at the size that the screen now has. */
static void start_afresh(Terminal *terminal)
{
    measure(terminal);
    follow_up(terminal);
    output_forget(terminal->output);
}

/* Each act_on_ function returns WAKE_TIME if it has nothing to tell. */
static Wake act_on_signals(Terminal *terminal, Event *event)
{
    if (signals_ending() != 0 || terminal->has_hung_up) {
        return WAKE_QUIT;
    }
    if (signals_take(SIGNAL_SUSPEND)) {
        return suspend(terminal, event);
    }
    if (signals_take(SIGNAL_CONTINUE)) {
        return resume(terminal, event);
    }
    if (signals_take(SIGNAL_RESIZE)) {
        start_afresh(terminal);
        return give_event(event, EVENT_RESIZE);
    }
    return WAKE_TIME;
}

static Wake act_on_event(Terminal *terminal, Event *event)
{
    switch (event->kind == EVENT_KEY && event->keystroke != KEYSTROKE_CONFIRMED ? event->key : 0) {
    case KEYCODE_CONTROL('C'):
        return WAKE_QUIT;
    case KEYCODE_CONTROL('Z'):
        return suspend(terminal, event);
    case KEYCODE_CONTROL('\\'):
        /* Under kitty's protocol, the device does not know its quit key. */
        return terminal->can_suspend && raise(SIGQUIT) == 0 ? WAKE_QUIT : WAKE_TIME;
    case KEYCODE_CONTROL('L'):
        start_afresh(terminal);
        return WAKE_REDRAW;
    default:
        return WAKE_EVENT;
    }
}

/* A terminal that has once fallen behind with pixels is not given them again unasked. */
static void give_up_pixels(Terminal *terminal)
{
    terminal->display.images = IMAGES_OFFERED;
    terminal->pacer.budget = (Budget){0};
}

static Wake act_on_answer(Terminal *terminal, const Answer *answer)
{
    const Cutback cutback = terminal_cutback(terminal);
    const bool was_answering = terminal->pacer.is_answering;
    note_answer(terminal, answer);
    if (answer->kind == ANSWER_KEYBOARD) {
        note_protocol(terminal, answer->flags);
    }
    const bool has_learnt = probe_learn(&terminal->probe, answer, &terminal->display);
    follow_up(terminal);
    if (answer->kind == ANSWER_IMAGES) {
        prepare_rescue(terminal);
    }
    if (terminal_cutback(terminal) > cutback && terminal->display.images == IMAGES_PREFERRED &&
        terminal->shows_pixels) {
        give_up_pixels(terminal);
        return WAKE_REDRAW;
    }
    if (terminal->pacer.is_answering && !terminal->probe.awaits_images) {
        terminal->first_frame_time = 0;
    } else if (terminal->pacer.is_answering && !was_answering &&
               clock_now() < terminal->first_frame_time) {
        terminal->first_frame_time = clock_now() + PROBE_WAIT;
    }
    return has_learnt || terminal_cutback(terminal) != cutback ? WAKE_REDRAW : WAKE_TIME;
}

static Wake act_on_input(Terminal *terminal, Microseconds now, Event *event)
{
    Wake wake = WAKE_TIME;
    Arrival arrival;
    while (wake == WAKE_TIME && decoder_next(&terminal->decoder, now, &arrival)) {
        if (arrival.answer.kind == ANSWER_NONE) {
            *event = arrival.event;
            wake = act_on_event(terminal, event);
        } else {
            wake = act_on_answer(terminal, &arrival.answer);
        }
    }
    return wake;
}

static Wake act_on_silence(Terminal *terminal, Event *event)
{
    const bool was_stalled = pacer_is_stalled(&terminal->pacer);
    send_output(terminal, pacer_expire(&terminal->pacer, clock_now()));
    return pacer_is_stalled(&terminal->pacer) && !was_stalled ? give_event(event, EVENT_AWAY)
                                                              : WAKE_TIME;
}

static Microseconds room_time(const Terminal *terminal)
{
    return clock_later(terminal->first_frame_time, pacer_room_time(&terminal->pacer));
}

Wake terminal_wait(Terminal *terminal, Microseconds deadline, Event *event)
{
    const Microseconds promised = room_time(terminal);
    /* Time spent elsewhere is no silence: more may have come that is yet to be read. */
    Wake wake = act_on_input(terminal, terminal->decoder.fed_at, event);
    while (wake == WAKE_TIME) {
        if (room_time(terminal) < promised && clock_now() < promised) {
            deadline = clock_earlier(deadline, room_time(terminal));
        }
        const Microseconds own_deadline =
            clock_earlier(decoder_deadline(&terminal->decoder), pacer_deadline(&terminal->pacer));
        const int ready = signals_wait(STDIN_FILENO, terminal->other_descriptor,
                                       clock_earlier(deadline, own_deadline));
        if (ready == STDIN_FILENO) {
            receive(terminal);
        }
        wake = act_on_signals(terminal, event);
        wake = wake == WAKE_TIME ? act_on_input(terminal, clock_now(), event) : wake;
        wake = wake == WAKE_TIME ? act_on_silence(terminal, event) : wake;
        wake = wake == WAKE_TIME && ready > STDIN_FILENO ? WAKE_OTHER : wake;
        if (clock_now() >= deadline) {
            break;
        }
    }
    return wake;
}

void terminal_wake_on(Terminal *terminal, int descriptor)
{
    terminal->other_descriptor = descriptor;
}

Microseconds terminal_frame_time(const Terminal *terminal, int fps)
{
    return clock_later(terminal->first_frame_time, pacer_frame_time(&terminal->pacer, fps));
}

void terminal_present(Terminal *terminal, const Grid *grid, int64_t stamp)
{
    const Microseconds now = clock_now();
    terminal->shows_pixels = grid->look.finish == FINISH_PIXELS;
    const bool has_changed =
        output_draw(terminal->output, presenter(terminal), grid, &terminal->pending);
    const size_t bytes = has_changed ? terminal->pending.length + strlen(ESCAPE_ASK_STATUS) : 0;
    send_output(terminal, pacer_frame(&terminal->pacer, now, stamp, bytes));
}

Link terminal_link(const Terminal *terminal)
{
    Link link = pacer_link(&terminal->pacer, clock_now());
    link.counts_bytes = presenter(terminal) == &COMPACT_PRESENTER;
    link.bytes_per_second = link.counts_bytes ? link.bytes_per_second : 0;
    return link;
}

Cutback terminal_cutback(const Terminal *terminal)
{
    return terminal->pacer.budget.cutback;
}

void terminal_report_pointer(Terminal *terminal, PointerReports reports)
{
    if (reports == terminal->pointer) {
        return;
    }
    add(terminal, terminal->pointer == POINTER_MOVES ? ESCAPE_MOVES_OFF : "");
    if (reports == POINTER_UNREPORTED) {
        add(terminal, ESCAPE_DRAGS_OFF);
        terminal->decoder.buttons = (Buttons){0}; /* no release will come */
    }
    add(terminal, POINTER_ESCAPES[reports]);
    terminal->pointer = reports;
    send_output(terminal, 0);
}

void terminal_copy(Terminal *terminal, const char *text)
{
    escapes_copy(&terminal->pending, text, terminal->probe.is_in_screen);
    send_output(terminal, 0);
}

void terminal_bell(Terminal *terminal)
{
    add(terminal, ESCAPE_BELL);
    send_output(terminal, 0);
}
