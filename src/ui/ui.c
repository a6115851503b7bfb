#include "ui/ui.h"

#include <stdlib.h>

#include "base/memory.h"
#include "ui/dialogs/help_screen.h"
#include "ui/widgets/notices_view.h"

enum {
    LAG_MAX = 10 * TICKS_PER_SECOND,
    READING_TICKS = 5 * TICKS_PER_SECOND,
};

/* A terminal sends the same for Caps Lock as for Shift, so the player is asked. */
typedef enum {
    CAPITALS_UNUSED,
    CAPITALS_QUERIED,
    CAPITALS_MEANT, /* a small letter has come since, on this screen */
} Capitals;

struct Ui {
    Services *services;
    Screen **screens; /* from the bottom up */
    size_t depth;
    Frame frame;
    Display display;
    Cutback cutback;
    Link link;
    int64_t clock;
    int64_t notice_held; /* until this tick, the keys of a round leave the notice up */
    char whisper[256];
    int64_t whisper_held; /* until this tick; or, where nothing moves, the next key */
    bool shows_link;
    bool ignores_drag; /* the button went down on an action, or before the scale changed */
    bool was_typed;    /* the last key to be pressed went into a text field */
    bool has_put_off;  /* a doubtful key is waiting to be confirmed */
    Capitals capitals;
};

static Screen *top(const Ui *ui)
{
    return ui->screens[ui->depth - 1];
}

static void push(Ui *ui, Screen *screen)
{
    ui->screens = memory_resize(ui->screens, ui->depth + 1, sizeof(Screen *));
    ui->screens[ui->depth++] = screen;
    ui->capitals = CAPITALS_UNUSED;
}

static void pop(Ui *ui)
{
    screen_destroy(ui->screens[--ui->depth]);
}

static void set_top_covered(Ui *ui, bool is_covered)
{
    if (ui->depth > 0 && top(ui)->type->set_covered != NULL) {
        top(ui)->type->set_covered(top(ui), is_covered);
    }
}

static void follow(Ui *ui, Transition transition)
{
    while (transition.kind == TRANSITION_ANSWER) {
        pop(ui);
        set_top_covered(ui, false);
        const Message answer = {.event.kind = EVENT_KEY, .item = transition.item};
        transition = top(ui)->type->handle(top(ui), &answer);
    }
    if (transition.kind == TRANSITION_PUSH && transition.screen != NULL) {
        set_top_covered(ui, true);
        push(ui, transition.screen);
    } else if (transition.kind == TRANSITION_REPLACE && transition.screen != NULL) {
        pop(ui);
        push(ui, transition.screen);
    } else if (transition.kind == TRANSITION_POP) {
        pop(ui);
        set_top_covered(ui, false);
    }
}

Ui *ui_create(Services *services, Screen *first)
{
    Ui *const ui = memory_zeroed(1, sizeof *ui);
    ui->services = services;
    ui->frame.canvas = canvas_create();
    ui->frame.bindings = &services->settings.bindings;
    push(ui, first);
    return ui;
}

void ui_destroy(Ui *ui)
{
    while (ui->depth > 0) {
        pop(ui);
    }
    canvas_destroy(ui->frame.canvas);
    grid_release(&ui->frame.grid);
    free(ui->screens);
    free(ui);
}

bool ui_is_finished(const Ui *ui)
{
    return ui->depth == 0;
}

void ui_observe(Ui *ui, Display display, Cutback cutback, Link link)
{
    ui->display = display;
    ui->cutback = cutback;
    ui->link = link;
}

static bool is_too_small(const Ui *ui)
{
    return ui->display.columns < SCREEN_COLUMNS_MIN || ui->display.rows < SCREEN_ROWS_MIN;
}

static int lag(const Ui *ui)
{
    const int64_t ticks = ui->clock - ui->link.seen;
    if (!ui->link.is_answering || !ui->services->rewinds) {
        return 0;
    }
    return ticks < LAG_MAX ? (int)ticks : LAG_MAX;
}

static Look look(const Ui *ui)
{
    const Settings *const settings = &ui->services->settings;
    Look look = look_choose(&ui->display, settings->glyphs, settings->theme, ui->cutback);
    look.reduces_motion = settings->reduces_motion;
    return look;
}

static void cycle_glyphs(Ui *ui)
{
    const Settings *const settings = &ui->services->settings;
    const GlyphSet next = look_next_glyph_set(&ui->display, settings->glyphs, settings->theme);
    services_choose(ui->services, SETTING_GLYPHS, (int)next);
    const Look chosen = look_choose(&ui->display, next, settings->theme, CUTBACK_NONE);
    services_notify(ui->services, "Glyphs: %s%s%s", GLYPH_SET_NAMES[look_glyph_set(&chosen)],
                    next == GLYPHS_AUTO ? " (auto)" : "",
                    chosen.finish != look(ui).finish ? ", once the link allows" : "");
}

/* As with glyphs, coming round to what `auto` shows is a return to `auto`. */
static void cycle_theme(Ui *ui)
{
    const Theme shown = look(ui).theme;
    const Theme next = shown == THEME_MONO ? THEME_DARK : shown + 1;
    const bool is_automatic = look_choose(&ui->display, GLYPHS_AUTO, next, ui->cutback).theme ==
                              look_choose(&ui->display, GLYPHS_AUTO, THEME_AUTO, ui->cutback).theme;
    services_choose(ui->services, SETTING_THEME, (int)(is_automatic ? THEME_AUTO : next));
    services_notify(ui->services, "Theme: %s%s", THEME_NAMES[look(ui).theme],
                    is_automatic ? " (auto)" : "");
}

/* Deals with the keys that mean the same on every screen. Returns whether this was one. */
static bool handle_common(Ui *ui, Action action)
{
    const Screen *const screen = top(ui);
    if (action == ACTION_GLYPHS) {
        cycle_glyphs(ui);
    } else if (action == ACTION_THEME) {
        cycle_theme(ui);
    } else if (action == ACTION_LINK) {
        ui->shows_link = !ui->shows_link;
    } else if (action == ACTION_HELP && !help_screen_is(screen)) {
        follow(ui, PUSH(help_screen_create(screen)));
    } else {
        return false;
    }
    return true;
}

/* Finds what a press landed on. The screen may have changed since the last frame was sent, so its
 * hotspots are laid out afresh. */
static void resolve_press(Ui *ui, Message *message)
{
    ui_draw(ui);
    const Hotspot hotspot = frame_hotspot_at(&ui->frame, message->event.column, message->event.row);
    message->item = hotspot.item;
    ui->ignores_drag = hotspot.action != ACTION_NONE;
    if (ui->ignores_drag) {
        message->event = (Event){.kind = EVENT_KEY, .action = hotspot.action};
    }
}

/* Whether holding a key is a way to use it. */
static bool is_repeatable(const Ui *ui, const Event *key, bool is_typing)
{
    if (is_typing || ui->was_typed) {
        return is_typing && ui->was_typed && key->key != KEYCODE_ENTER &&
               key->key != KEYCODE_ESCAPE;
    }
    return action_is_direction(key->action) || key->key == KEYCODE_PAGE_UP ||
           key->key == KEYCODE_PAGE_DOWN;
}

/* One press is one act, so a doubtful key waits to be confirmed; but a tap in play cannot wait. */
static bool admits_key(Ui *ui, const Event *key, bool is_typing)
{
    bool admits = true;
    if (key->keystroke == KEYSTROKE_CONFIRMED) {
        admits = ui->has_put_off;
    } else if (key->keystroke != KEYSTROKE_PRESS) {
        const bool is_urgent = key->action == ACTION_TAP && ui_activity(ui).is_playing;
        admits = is_repeatable(ui, key, is_typing) ||
                 (is_urgent && key->keystroke == KEYSTROKE_DOUBTFUL);
    }
    ui->has_put_off = !admits && key->keystroke == KEYSTROKE_DOUBTFUL;
    ui->was_typed = admits ? is_typing : ui->was_typed;
    return admits;
}

/* Shift changes the length of a step, and the commands that a screen has besides the actions. */
static void query_capitals(Ui *ui, const Event *key)
{
    if (key->key >= 'a' && key->key <= 'z' && ui->capitals == CAPITALS_QUERIED) {
        ui->capitals = CAPITALS_MEANT;
    }
    if (key->key >= 'A' && key->key <= 'Z' && key->is_shifted && key->action <= ACTION_RIGHT &&
        ui->capitals != CAPITALS_MEANT && ui->services->notice[0] == '\0' &&
        !ui_activity(ui).is_playing) {
        ui->capitals = CAPITALS_QUERIED;
        services_notify(ui->services, "That was Shift-%c. Is Caps Lock on?", (char)key->key);
    }
}

static void dismiss_notice(Ui *ui, const Event *event)
{
    if ((event->kind == EVENT_KEY || event->kind == EVENT_PRESS) && !ui_activity(ui).is_moving) {
        ui->whisper_held = 0;
    }
    const bool is_being_read = ui->clock < ui->notice_held && ui_activity(ui).is_playing;
    if ((event->kind == EVENT_KEY || event->kind == EVENT_PRESS) && !is_being_read) {
        ui->services->notice[0] = '\0';
    }
}

void ui_handle(Ui *ui, Event event)
{
    const bool is_typing = event.kind == EVENT_KEY && ui_activity(ui).takes_text;
    if (event.kind == EVENT_KEY) {
        const Keycode typed = event.key;
        bindings_apply(ui->frame.bindings, &event);
        event.key = is_typing ? typed : event.key;
        if (!admits_key(ui, &event, is_typing)) {
            if (top(ui)->type->note_held_key != NULL) {
                top(ui)->type->note_held_key(top(ui), &(Message){event, NO_ITEM, 0});
            }
            return;
        }
    } else if (event.kind == EVENT_KEY_UP) {
        if (!ui_activity(ui).follows_keys) {
            return;
        }
        bindings_apply(ui->frame.bindings, &event);
    }
    Message message = {event, NO_ITEM, lag(ui)};
    if (event.kind == EVENT_PRESS) {
        resolve_press(ui, &message);
    } else if (ui->ignores_drag && (event.kind == EVENT_DRAG || event.kind == EVENT_RELEASE)) {
        return;
    }
    ui->ignores_drag |= event.kind == EVENT_RESIZE;
    const Action action = message_action(&message);
    const bool is_news = event.kind == EVENT_RESIZE || event.kind == EVENT_AWAY;
    if (is_too_small(ui) && !is_news && action != ACTION_BACK) {
        return;
    }
    dismiss_notice(ui, &event);
    if (is_typing || !handle_common(ui, action)) {
        follow(ui, top(ui)->type->handle(top(ui), &message));
    }
    if (event.kind == EVENT_KEY && !is_typing && !ui_is_finished(ui)) {
        query_capitals(ui, &event);
    }
}

void ui_announce(Ui *ui, const char *text)
{
    services_notify(ui->services, "%s", text);
    ui->notice_held = ui->clock + READING_TICKS;
}

void ui_whisper(Ui *ui, const char *text)
{
    text_format(ui->whisper, sizeof ui->whisper, "%s", text);
    ui->whisper_held = ui->clock + READING_TICKS;
}

static bool moves_unseen(const Screen *screen)
{
    return screen->type->is_live && screen->type->activity != NULL &&
           screen->type->activity(screen).is_moving;
}

static void tick_covered(Ui *ui, size_t index)
{
    const Transition transition = ui->screens[index]->type->tick(ui->screens[index], 0);
    if (transition.kind != TRANSITION_STAY) {
        while (ui->depth > index + 1) {
            follow(ui, POP);
        }
        follow(ui, transition);
    }
}

void ui_tick(Ui *ui)
{
    const int ticks_behind = lag(ui);
    ui->clock++;
    for (size_t index = 0; index + 1 < ui->depth; index++) {
        if (moves_unseen(ui->screens[index])) {
            tick_covered(ui, index);
        }
    }
    if (ui->depth > 0 && top(ui)->type->tick != NULL) {
        follow(ui, top(ui)->type->tick(top(ui), ticks_behind));
    }
}

int64_t ui_clock(const Ui *ui)
{
    return ui->clock;
}

Activity ui_activity(const Ui *ui)
{
    const Screen *const screen = top(ui);
    Activity activity = screen->type->activity == NULL || is_too_small(ui)
                            ? (Activity){.is_paused = true}
                            : screen->type->activity(screen);
    for (size_t index = 0; index < ui->depth; index++) {
        activity.is_moving |= moves_unseen(ui->screens[index]);
    }
    return activity;
}

static void draw_screen(Ui *ui, size_t index)
{
    ui->frame.hotspot_count = 0;
    ui->frame.grid.has_cursor = false;
    ui->frame.is_root = index == 0;
    ui->frame.is_covered = index < ui->depth - 1;
    ui->screens[index]->type->draw(ui->screens[index], &ui->frame);
}

/* Of several dialogs only the top one shows, as it would leave parts of the others. */
static void draw_screens(Ui *ui)
{
    size_t lowest = ui->depth - 1;
    while (lowest > 0 && ui->screens[lowest]->type->is_overlay) {
        lowest--;
    }
    if (!ui->screens[lowest]->type->is_overlay && lowest < ui->depth - 1) {
        draw_screen(ui, lowest);
    }
    draw_screen(ui, ui->depth - 1);
}

Frame *ui_frame(Ui *ui)
{
    return &ui->frame;
}

const ScreenType *ui_top_type(const Ui *ui)
{
    return top(ui)->type;
}

const Grid *ui_draw(Ui *ui)
{
    Frame *const frame = &ui->frame;
    grid_begin(&frame->grid, ui->display.columns, ui->display.rows, look(ui));
    if (is_too_small(ui)) {
        frame->hotspot_count = 0;
        notices_draw_too_small(frame);
        return &frame->grid;
    }
    frame->has_notice = services_notice(ui->services)[0] != '\0';
    draw_screens(ui);
    if (ui->clock < ui->whisper_held && !ui_activity(ui).shows_talk &&
        !ui_activity(ui).takes_text) {
        notices_draw_whisper(frame, ui->whisper);
    }
    if (ui->shows_link) {
        notices_draw_link(frame, ui->link, ui_activity(ui).round_clock);
    }
    notices_draw_message(frame, services_notice(ui->services));
    return &frame->grid;
}
