#include "app/loop.h"

#include "play/chat.h"
#include "sound/sound.h"
#include "term/clipboard.h"

/* Time lost beyond this is let go, so play never lurches. */
#define CATCH_UP_MAX (50 * ONE_MILLISECOND)

/* How often a guest of `swerve host` looks whether the host has gone. */
#define DOOR_INTERVAL ONE_SECOND

enum {
    PASTE_BATCH = 256 /* characters */
};

typedef struct {
    Terminal *terminal;
    Ui *ui;
    Services *services;
    Sound *sound;
    Clipboard clipboard;
    Microseconds next_tick;  /* TIME_NEVER while nothing moves */
    Microseconds next_retry; /* of a save that is waiting */
    Microseconds next_look;  /* at the door */
    const Door *door;
    int idle_seconds;
    Microseconds last_attention; /* input, or a tick of something that is watched */
    Error *ending;
    bool needs_frame;
    bool is_woken; /* by another player, through the presence */
} Loop;

static void observe(const Loop *loop)
{
    ui_observe(loop->ui, terminal_display(loop->terminal), terminal_cutback(loop->terminal),
               terminal_link(loop->terminal));
}

/* The simulation keeps its own pace, whatever becomes of the frames. */
static void run_due_ticks(Loop *loop, Microseconds now)
{
    while (!ui_is_finished(loop->ui)) {
        if (!ui_activity(loop->ui).is_moving) {
            loop->next_tick = TIME_NEVER;
            return;
        }
        if (loop->next_tick == TIME_NEVER) {
            loop->next_tick = now;
        } else if (loop->next_tick < now - CATCH_UP_MAX) {
            loop->next_tick = now - CATCH_UP_MAX;
        } else if (loop->next_tick > now) {
            return;
        }
        if (ui_activity(loop->ui).is_watched) {
            loop->last_attention = now;
        }
        loop->services->ticks_owed = (int)((now - loop->next_tick) * TICKS_PER_SECOND / ONE_SECOND);
        ui_tick(loop->ui);
        loop->next_tick = clock_next_beat(loop->next_tick, TICKS_PER_SECOND);
        loop->needs_frame = true;
    }
}

/* A guest in a kiosk may start no program, and has no business with the host's desktop. */
static void update_clipboard(Loop *loop, Microseconds now)
{
    Services *const services = loop->services;
    Clipboard *const clipboard = &loop->clipboard;
    if (services->clipboard.length > 0) {
        const char *const text = buffer_text(&services->clipboard);
        terminal_copy(loop->terminal, text);
        if (services->is_kiosk) {
            services_note_copying(services, text, COPYING_OFFERED);
        } else {
            clipboard_start(clipboard, text, terminal_is_remote());
        }
        buffer_clear(&services->clipboard);
    }
    if (clipboard_update(clipboard, now)) {
        services_note_copying(services, buffer_text(&clipboard->text), clipboard->copying);
        loop->needs_frame = true;
    }
}

/* Carries out what the screens have asked for beyond the picture. */
static void serve(const Loop *loop, Microseconds now)
{
    Services *const services = loop->services;
    const Activity activity = ui_activity(loop->ui);
    terminal_choose_output(loop->terminal, services->settings.output);
    terminal_report_pointer(loop->terminal, activity.frees_pointer     ? POINTER_UNREPORTED
                                            : activity.follows_pointer ? POINTER_MOVES
                                                                       : POINTER_DRAGS);
    if (sound_update(loop->sound, services->settings.sound, services->cues, activity.is_playing,
                     activity.is_paused, now)) {
        terminal_bell(loop->terminal);
    }
    services->cues = 0;
}

static void update_presence(Loop *loop, Microseconds now)
{
    Services *const services = loop->services;
    if (services->presence != NULL) {
        loop->needs_frame |=
            presence_update(services->presence, store_name(services->store), loop->is_woken, now);
        loop->is_woken = false;
        terminal_wake_on(loop->terminal, presence_wake_pipe(services->presence));
    }
}

static void hear_talk(Loop *loop)
{
    const Activity activity = ui_activity(loop->ui);
    const Remark *const remark = chat_catch_up(loop->services, activity.hears_talk);
    if (remark != NULL && !activity.shows_talk) {
        char words[PLAYER_NAME_SIZE + REMARK_SIZE + 2];
        remark_describe(remark, words, sizeof words);
        ui_whisper(loop->ui, words);
    }
    loop->needs_frame = true;
}

static void heed_bell(Loop *loop, Microseconds now)
{
    const Rings rings = presence_take_rings(loop->services->presence);
    if (rings.texts[BELL_TALK][0] != '\0' && !ui_is_finished(loop->ui)) {
        hear_talk(loop);
    }
    if (rings.texts[BELL_CHECK][0] != '\0') {
        if (store_identity(loop->services->store)->is_banned) {
            error_set(loop->ending, 0, "the host has banned you");
        }
        update_presence(loop, now);
    }
    if (rings.texts[BELL_SAY][0] != '\0') {
        ui_announce(loop->ui, rings.texts[BELL_SAY]);
        loop->needs_frame = true;
    }
    if (rings.texts[BELL_LEAVE][0] != '\0') {
        error_set(loop->ending, 0, "%s", rings.texts[BELL_LEAVE]);
    }
    if (now >= loop->next_look) {
        loop->next_look = now + DOOR_INTERVAL;
        if (!door_is_open(loop->door)) {
            error_set(loop->ending, 0, HOST_HAS_CLOSED);
        }
    }
}

static void update_store(Loop *loop, Microseconds now)
{
    Store *const store = loop->services->store;
    const int notices = store_notices(store)->count;
    loop->next_retry = store_update(store, now);
    loop->needs_frame |= store_notices(store)->count != notices;
}

static Microseconds frame_time(const Loop *loop)
{
    return loop->needs_frame ? terminal_frame_time(loop->terminal, loop->services->settings.fps)
                             : TIME_NEVER;
}

static Microseconds idle_time(const Loop *loop)
{
    return loop->idle_seconds > 0 ? loop->last_attention + loop->idle_seconds * ONE_SECOND
                                  : TIME_NEVER;
}

/* Pasted text comes a character at a time, and a whole turn of the loop for each would be slow.
 * Hands over what has arrived of it, and returns what is next. */
static Wake take_paste(Loop *loop, Wake wake, Event *event)
{
    for (int i = 0; i < PASTE_BATCH && wake == WAKE_EVENT && event->kind == EVENT_PASTE; i++) {
        ui_handle(loop->ui, *event);
        loop->last_attention = clock_now();
        loop->needs_frame = true;
        wake = ui_is_finished(loop->ui) ? WAKE_TIME : terminal_wait(loop->terminal, 0, event);
    }
    return wake;
}

/* Sleeps until there is something to do. Returns false if that is to quit. */
static bool await(Loop *loop)
{
    const Microseconds deadline =
        clock_earlier(clock_earlier(loop->next_tick, frame_time(loop)),
                      clock_earlier(sound_deadline(loop->sound), idle_time(loop)));
    const Microseconds chores =
        clock_earlier(clock_earlier(loop->next_retry, clipboard_deadline(&loop->clipboard)),
                      clock_earlier(presence_deadline(loop->services->presence), loop->next_look));
    Event event;
    Wake wake = terminal_wait(loop->terminal, clock_earlier(deadline, chores), &event);
    wake = take_paste(loop, wake, &event);
    loop->is_woken = wake == WAKE_OTHER;
    observe(loop);
    if (wake == WAKE_EVENT) {
        if (event.kind == EVENT_KEY || event.kind == EVENT_PRESS) {
            loop->services->is_at_keyboard = event.kind == EVENT_KEY;
        }
        ui_handle(loop->ui, event);
        if (event.kind != EVENT_AWAY && event.kind != EVENT_RESIZE) {
            loop->last_attention = clock_now();
        }
    }
    /* While things move, the next tick's frame will do, and frames stay in step with ticks. */
    const bool is_key_up = wake == WAKE_EVENT && event.kind == EVENT_KEY_UP;
    if (wake != WAKE_TIME && wake != WAKE_OTHER && !is_key_up && !ui_is_finished(loop->ui) &&
        !ui_activity(loop->ui).is_moving) {
        loop->needs_frame = true;
    }
    return wake != WAKE_QUIT;
}

void loop_run(Terminal *terminal, Ui *ui, Services *services, LoopLimits limits, Error *ending)
{
    *ending = (Error){0};
    Loop loop = {
        .terminal = terminal,
        .ui = ui,
        .services = services,
        .sound = sound_create(!services->is_kiosk && !terminal_is_remote()),
        .next_tick = TIME_NEVER,
        .next_look = limits.door != NULL ? 0 : TIME_NEVER,
        .door = limits.door,
        .idle_seconds = limits.idle_seconds,
        .ending = ending,
        .last_attention = clock_now(),
        .needs_frame = true,
    };
    observe(&loop);
    do {
        const Microseconds now = clock_now();
        update_presence(&loop, now);
        heed_bell(&loop, now);
        run_due_ticks(&loop, now);
        if (now >= idle_time(&loop)) {
            error_set(ending, 0, "closed after %d idle seconds", limits.idle_seconds);
        }
        if (ui_is_finished(ui) || ending->cause[0] != '\0') {
            break;
        }
        update_clipboard(&loop, now);
        serve(&loop, now);
        update_store(&loop, now);
        if (frame_time(&loop) <= now) {
            terminal_present(terminal, ui_draw(ui), ui_clock(ui));
            loop.needs_frame = false;
        }
    } while (await(&loop));
    clipboard_release(&loop.clipboard);
    sound_destroy(loop.sound);
}
