#include "ui/screens/keys_screen.h"

#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "core/scalar.h"
#include "ui/widgets/bars.h"
#include "ui/widgets/keyboard.h"
#include "ui/widgets/prose.h"
#include "ui/widgets/stack.h"
#include "ui/widgets/table.h"

/* The entries are the actions in order, and then the one that resets them all. */
enum {
    RESET_ALL = ACTION_COUNT - ACTION_UP,
    ENTRY_COUNT,
    ENTRIES_DOWN = (ENTRY_COUNT + 1) / 2,
    ENTRY_WIDTH = 28,
    LABEL_WIDTH = 14,
    PURPOSE_ROWS = 2,
    PROMPT_WIDTH = 46,
    PROMPT_HEIGHT = 10,
};

/* For the actions whose names do not say it all. */
static const char *const PURPOSES[ACTION_COUNT] = {
    [ACTION_TAP] = "Starts a round; flaps, hops, or pins a point.",
    [ACTION_CONFIRM] = "Opens what is chosen, or launches a path.",
    [ACTION_UNDO] = "Takes back the last pin or bend.",
    [ACTION_CYCLE] = "Turns to the next chapter or game.",
    [ACTION_CLOSE] = "Pauses, or closes a card.",
    [ACTION_REVEAL] = "Shows a hint, or what can collide.",
    [ACTION_GHOST] = "Races a rival, your best flight, or nobody.",
    [ACTION_NEXT] = "Goes on to the next level.",
    [ACTION_SHARE] = "Copies a challenge or a daily result.",
    [ACTION_LINK] = "Shows the frame rate, round trip and bytes a second.",
};

typedef enum {
    ASKING_NOTHING,
    ASKING_REPLACEMENT,
    ASKING_ADDITION,
} Asking;

/* A hotspot's item is an entry or, while a key is asked for, a key. */
typedef struct {
    Screen screen;
    Services *services;
    List list;
    Asking asking;
} Keys;

static Action action_of(int entry)
{
    return (Action)(entry + ACTION_UP);
}

static void adopt(const Keys *keys, const Bindings *bindings)
{
    Settings *const settings = &keys->services->settings;
    const Settings before = *settings;
    settings->bindings = *bindings;
    store_save_settings(keys->services->store, &before, settings);
}

/* Gives the chosen action `count` keys, unless that would leave another with none. */
static void assign(const Keys *keys, const Keycode *codes, int count)
{
    const Bindings *const before = &keys->services->settings.bindings;
    const Action action = action_of(keys->list.focus);
    Bindings after = *before;
    bindings_assign(&after, action, codes, count);
    for (Action other = ACTION_UP; other < ACTION_COUNT; other++) {
        if (other == action || bindings_agree(before, &after, other)) {
            continue;
        }
        if (bindings_count(&after, other) == 0) {
            services_notify(keys->services, "That is the only key for '%s'", ACTION_NAMES[other]);
            return;
        }
        services_notify(keys->services, "The key for '%s' is now %s", ACTION_NAMES[other],
                        key_name(after.keys[other][0]).text);
    }
    adopt(keys, &after);
}

/* The ready-made set that is not in use. */
static Keyboard other_keyboard(const Bindings *bindings)
{
    return bindings_owner(bindings, 'q') == ACTION_LEFT ? KEYBOARD_QWERTY : KEYBOARD_AZERTY;
}

static void change_keyboard(const Keys *keys)
{
    Bindings bindings = keys->services->settings.bindings;
    bindings_suit(&bindings, other_keyboard(&bindings));
    adopt(keys, &bindings);
    services_notify(keys->services, "Up is now %s, left is %s and back is %s",
                    key_name(bindings.keys[ACTION_UP][1]).text,
                    key_name(bindings.keys[ACTION_LEFT][1]).text,
                    key_name(bindings.keys[ACTION_BACK][0]).text);
}

static void take_key(const Keys *keys, Keycode key, Asking asking)
{
    const Bindings *const bindings = &keys->services->settings.bindings;
    const Action action = action_of(keys->list.focus);
    const int kept = asking == ASKING_ADDITION ? bindings_count(bindings, action) : 0;
    Error error;
    if (!key_check_bindable(key, &error)) {
        services_notify(keys->services, "Not changed: %s", error.cause);
    } else if (kept == BINDING_KEYS_MAX) {
        services_notify(keys->services, "An action has at most %d keys", BINDING_KEYS_MAX);
    } else {
        Keycode codes[BINDING_KEYS_MAX];
        memcpy(codes, bindings->keys[action], sizeof codes);
        codes[kept] = key;
        assign(keys, codes, kept + 1);
    }
}

static void handle_answer(Keys *keys, const Message *message)
{
    const Event *const event = &message->event;
    if (event->kind != EVENT_KEY && event->kind != EVENT_PRESS) {
        return;
    }
    const Asking asking = keys->asking;
    keys->asking = ASKING_NOTHING;
    if (message->item != NO_ITEM) {
        take_key(keys, (Keycode)message->item, asking);
    } else if (event->kind == EVENT_KEY && event->key != 0 && event->key != KEYCODE_ESCAPE) {
        take_key(keys, event->key, asking);
    }
}

static Transition handle(Screen *screen, const Message *message)
{
    Keys *const keys = (Keys *)screen;
    if (keys->asking != ASKING_NOTHING) {
        handle_answer(keys, message);
        return STAY;
    }
    const Action action = message_action(message);
    const Vector way = action_direction(action);
    const bool is_go = message->item != NO_ITEM || action_chooses(action);
    const Bindings defaults = bindings_default();
    keys->list.focus = message->item != NO_ITEM
                           ? message->item
                           : int_wrap(keys->list.focus + ENTRIES_DOWN * (int)way.x, ENTRY_COUNT);
    if (action != ACTION_CYCLE) {
        list_move(&keys->list, message);
    }

    if (action == ACTION_MODE) {
        change_keyboard(keys);
    } else if (keys->list.focus == RESET_ALL) {
        if (is_go) {
            adopt(keys, &defaults);
            services_notify(keys->services, "Every key is back to its default");
        }
    } else if (is_go || action == ACTION_CYCLE) {
        keys->asking = is_go ? ASKING_REPLACEMENT : ASKING_ADDITION;
    } else if (action == ACTION_UNDO) {
        const Action chosen = action_of(keys->list.focus);
        assign(keys, defaults.keys[chosen], bindings_count(&defaults, chosen));
    }
    return action_dismisses(action) ? POP : STAY;
}

static void write_row(const void *context, int entry, TableRow *row)
{
    const Bindings *const bindings = &((const Keys *)context)->services->settings.bindings;
    if (entry == RESET_ALL) {
        row_say(row, 0, STYLE_MUTED, "Reset all");
        return;
    }
    const Action action = action_of(entry);
    char names[64] = "";
    for (int i = 0; i < bindings_count(bindings, action); i++) {
        text_format(names, sizeof names, "%s%s%s", names, i > 0 ? " " : "",
                    key_name(bindings->keys[action][i]).text);
    }
    row_say(row, 0, STYLE_PLAIN, "%s", ACTION_NAMES[action]);
    row_say(row, 1, STYLE_ACCENT, "%s", names[0] != '\0' ? names : "none");
}

static void draw_prompt(const Keys *keys, Frame *frame)
{
    Band band = {.rows = PROMPT_HEIGHT, .width = PROMPT_WIDTH};
    stack_lay_out(frame_body(frame), &band, 1, 0);
    const Area box = band.area;
    char question[64];
    text_format(question, sizeof question, "Press %s key for '%s'",
                keys->asking == ASKING_ADDITION ? "another" : "the new",
                ACTION_NAMES[action_of(keys->list.focus)]);
    frame->hotspot_count = 0; /* a click anywhere else cancels */
    widget_box(frame, box, NULL, STYLE_ACCENT);
    grid_write_centred(&frame->grid, (Area){box.column + 1, box.row + 1, box.width - 2, 1},
                       question, STYLE_STRONG);
    grid_put_cursor(&frame->grid, box.column + (box.width - text_width(question)) / 2, box.row + 1);
    keyboard_draw(frame, (Area){box.column, box.row + 3, box.width, KEYBOARD_ROWS});
    grid_write_centred(&frame->grid, (Area){box.column, box.row + box.height - 2, box.width, 1},
                       "Esc, or a click outside, cancels", STYLE_MUTED);
}

static void draw(Screen *screen, Frame *frame)
{
    const Offer offers[] = {{ACTION_CONFIRM, "set"},
                            {ACTION_CYCLE, "add"},
                            {ACTION_UNDO, "default"},
                            {ACTION_MODE, KEYBOARD_NAMES[other_keyboard(frame->bindings)]},
                            {0}};
    Keys *const keys = (Keys *)screen;
    widget_status_line(frame, "Settings", "Keys", ONE_FIGURE("the arrows always move"), 1);
    widget_key_row(frame, offers);
    if (keys->asking != ASKING_NOTHING) {
        draw_prompt(keys, frame);
        return;
    }

    static const Column COLUMNS[] = {{.width = LABEL_WIDTH}, {.stretches = true}};
    const Area body = frame_body(frame);
    const bool has_halves = !frame_is_narrow(frame) && body.height >= ENTRIES_DOWN + 3;
    const Table table = {COLUMNS, COUNT_OF(COLUMNS), write_row, keys,
                         .pitch = has_halves && body.height > 3 * ENTRIES_DOWN ? 2 : 1};
    Band bands[] = {
        has_halves
            ? (Band){.rows = table_height(&table, ENTRIES_DOWN) + 2, .width = 2 * ENTRY_WIDTH + 2}
            : (Band){.rows = ENTRY_COUNT, .least = 1, .width = SCREEN_COLUMNS_MIN - 4},
        {.rows = has_halves ? 1 : PURPOSE_ROWS, .width = body.width - 2},
    };
    stack_lay_out(body, bands, COUNT_OF(bands), 0);
    if (has_halves) {
        widget_border(frame, bands[0].area, STYLE_FAINT);
        table_draw_in_halves(&table, &keys->list, frame, area_inset(bands[0].area, 1, 1));
    } else {
        table_draw(&table, &keys->list, frame, bands[0].area);
    }
    if (keys->list.focus < RESET_ALL && PURPOSES[action_of(keys->list.focus)] != NULL) {
        prose_draw_centred(frame, bands[1].area, PURPOSES[action_of(keys->list.focus)],
                           STYLE_MUTED);
    }
}

static Activity activity(const Screen *screen)
{
    return (Activity){.takes_text = ((const Keys *)screen)->asking != ASKING_NOTHING};
}

static const char *help(const Screen *screen)
{
    (void)screen;
    return "Click an action, or choose it and press Enter. Then press its new key.\n"
           "\n"
           "Taking another action's only key swaps the two. An action can have up to four keys.\n"
           "\n"
           "The azerty set steers by z q s d, and goes back by a.\n"
           "\n"
           "The arrows, Ctrl-C, Ctrl-L and Ctrl-Z never change.\n";
}

static const ScreenType KEYS_SCREEN = {
    .handle = handle,
    .draw = draw,
    .activity = activity,
    .help = help,
};

Screen *keys_screen_create(Services *services)
{
    Keys *const keys = memory_zeroed(1, sizeof *keys);
    keys->screen.type = &KEYS_SCREEN;
    keys->services = services;
    keys->list.count = ENTRY_COUNT;
    return &keys->screen;
}
