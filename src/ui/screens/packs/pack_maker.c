#include "ui/screens/packs/pack_maker.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "core/scalar.h"
#include "play/medals.h"
#include "play/packing.h"
#include "store/levels/level_folder.h"
#include "store/levels/pack_library.h"
#include "ui/dialogs/prompt_screen.h"
#include "ui/screens/packs/own_levels.h"
#include "ui/widgets/bars.h"
#include "ui/widgets/notices_view.h"

enum {
    ITEM_NAMED = INT_MAX /* the other items are rows */
};

/* The first row chooses all the levels, or none. */
typedef struct {
    Screen screen;
    Services *services;
    PackArrival *arrive;
    void *context;
    OwnLevels levels;
    int medal;                   /* that the level with the focus would have */
    int chosen[PACK_LEVELS_MAX]; /* rows, in the pack's order */
    int count;
    Packing packing;
    bool is_packing; /* a level each tick, as their flights take time to check */
} PackMaker;

/* A row's place in the pack, from 1; or 0. */
static int place_of(const PackMaker *maker, int row)
{
    int place = maker->count;
    while (place > 0 && maker->chosen[place - 1] != row) {
        place--;
    }
    return place;
}

static void toggle(PackMaker *maker, int row)
{
    const int place = place_of(maker, row);
    if (place > 0) {
        memmove(&maker->chosen[place - 1], &maker->chosen[place],
                (size_t)(maker->count-- - place) * sizeof maker->chosen[0]);
    } else if (maker->count < PACK_LEVELS_MAX) {
        maker->chosen[maker->count++] = row;
    } else {
        services_notify(maker->services, "A pack holds at most %d levels", PACK_LEVELS_MAX);
    }
}

static bool has_all(const PackMaker *maker)
{
    return maker->count == int_min(maker->levels.list.count - 1, PACK_LEVELS_MAX);
}

static void toggle_all(PackMaker *maker)
{
    if (has_all(maker)) {
        maker->count = 0;
        return;
    }
    for (int row = 1; row < maker->levels.list.count; row++) {
        if (place_of(maker, row) == 0) {
            toggle(maker, row);
        }
    }
}

static void find_medal(PackMaker *maker)
{
    const OwnLevels *const levels = &maker->levels;
    maker->medal = 0;
    if (levels->is_valid) {
        Buffer flown = {0};
        medals_set(maker->services->store, levels->game, buffer_text(&levels->text), &flown);
        maker->medal = medals_length(levels->game, buffer_text(&flown));
        buffer_release(&flown);
    }
}

static Transition accept_title(void *context, const char *title, Error *error)
{
    PackMaker *const maker = context;
    return packing_begin(&maker->packing, maker->services->store, title, error) ? ANSWER(ITEM_NAMED)
                                                                                : STAY;
}

static Screen *ask_for_title(PackMaker *maker)
{
    if (maker->count == 0) {
        services_notify(maker->services, "Choose its levels first");
        return NULL;
    }
    const Prompt prompt = {"New pack",   "Name the pack. You are its author.",
                           "make it",    PACK_TITLE_SIZE - 1,
                           accept_title, maker};
    return prompt_screen_create(prompt, "");
}

static Transition handle(Screen *screen, const Message *message)
{
    PackMaker *const maker = (PackMaker *)screen;
    const Action action = message_action(message);
    if (maker->is_packing || message->item == ITEM_NAMED) {
        maker->is_packing = !action_dismisses(action);
        return STAY;
    }
    if (action == ACTION_CONFIRM) {
        return PUSH(ask_for_title(maker));
    }
    if (own_levels_move(&maker->levels, message)) {
        find_medal(maker);
    }
    const bool toggles = action == ACTION_TAP || message->item != NO_ITEM;
    if (toggles && maker->levels.list.focus == 0) {
        toggle_all(maker);
    } else if (toggles) {
        toggle(maker, maker->levels.list.focus);
    }
    return action_dismisses(action) ? POP : STAY;
}

static void pack_next_level(PackMaker *maker)
{
    const OwnLevels *const levels = &maker->levels;
    const char *const path = levels->rows[maker->chosen[maker->packing.count]].path;
    Buffer level = {0};
    Error error;
    maker->is_packing = level_folder_read(levels->shelf, levels->game, path, &level, &error);
    if (maker->is_packing) {
        packing_add(&maker->packing, levels->game, buffer_text(&level));
    } else {
        services_notify(maker->services, "%s:%d: %s", folder_name_in(path), int_max(error.line, 1),
                        error.cause);
    }
    buffer_release(&level);
}

static Transition save(PackMaker *maker)
{
    const Packing *const packing = &maker->packing;
    char *path = NULL;
    Error error;
    maker->is_packing = false;
    if (pack_library_add(maker->levels.game, buffer_text(&packing->text), &path, &error) ==
        KEEPING_FAILED) {
        services_notify(maker->services, "Cannot save it: %s", error.cause);
        return STAY;
    }
    services_notify(maker->services, "Saved, with a medal on %d of %d. Send this file: %s",
                    packing->medals, packing->count, path);
    const Transition next = maker->arrive(maker->context, path);
    free(path);
    return next;
}

static Transition tick(Screen *screen, int lag)
{
    (void)lag;
    PackMaker *const maker = (PackMaker *)screen;
    if (maker->is_packing && maker->packing.count == maker->count) {
        return save(maker);
    }
    if (maker->is_packing) {
        pack_next_level(maker);
    }
    return STAY;
}

static Activity activity(const Screen *screen)
{
    return (Activity){.is_moving = ((const PackMaker *)screen)->is_packing, .is_paused = true};
}

static void write_row(const void *context, int index, TableRow *row)
{
    const PackMaker *const maker = context;
    const int place = place_of(maker, index);
    if (index == 0) {
        row_say(row, 1, STYLE_MUTED, "Choose %s", has_all(maker) ? "none" : "all");
        return;
    }
    row_say(row, 0, place > 0 ? STYLE_ACCENT : STYLE_MUTED, place > 0 ? "%d" : "·", place);
    row_say(row, 1, place > 0 ? STYLE_STRONG : STYLE_PLAIN, "%s",
            own_levels_title(&maker->levels, index));
}

static void draw(Screen *screen, Frame *frame)
{
    PackMaker *const maker = (PackMaker *)screen;
    const int focus = maker->levels.list.focus;
    const Offer offers[] = {{ACTION_TAP, place_of(maker, focus) > 0 ? "leave out" : "choose"},
                            {ACTION_CONFIRM, "name it"},
                            {0}};
    Figures figures = {0};
    figures_add(&figures, IMPORTANCE_HIGH, "%d chosen", maker->count);
    widget_status_line(frame, "New pack", "Choose its levels · in their order", &figures, 1);
    widget_key_row(frame, offers);

    static const Column COLUMNS[] = {{.width = 3, .is_right = true}, {.stretches = true}};
    char caption[32];
    text_format(caption, sizeof caption, maker->medal > 0 ? "Medal: %.1f" : "No medal yet",
                maker->medal / 10.0);
    own_levels_draw(&maker->levels,
                    &(Table){COLUMNS, COUNT_OF(COLUMNS), write_row, maker, .pitch = 1},
                    focus > 0 ? caption : NULL, frame);
    if (maker->is_packing) {
        notices_draw_working(frame, frame->grid.rows / 2, "Making the pack", maker->packing.count);
    }
}

static const char *help(const Screen *screen)
{
    (void)screen;
    return "Click each level, or choose it with Space, in the order in which they are to be "
           "played. Choose one again to leave it out.\n"
           "\n"
           "Your best three-star flight on a level is its medal, for your friends to beat. To give "
           "a level one, play it in My levels first.\n";
}

static void release(Screen *screen)
{
    PackMaker *const maker = (PackMaker *)screen;
    own_levels_release(&maker->levels);
    packing_release(&maker->packing);
}

static const ScreenType PACK_MAKER = {
    .handle = handle,
    .draw = draw,
    .tick = tick,
    .activity = activity,
    .help = help,
    .release = release,
};

Screen *pack_maker_create(Services *services, bool starts_with_all, PackArrival *arrive,
                          void *context)
{
    OwnLevels levels;
    if (!own_levels_open(&levels, services, services->puzzle)) {
        return NULL;
    }
    if (levels.list.count == 1) {
        services_notify(services, "A pack is made of your own levels: make some in My levels");
        own_levels_release(&levels);
        return NULL;
    }
    PackMaker *const maker = memory_zeroed(1, sizeof *maker);
    *maker = (PackMaker){{&PACK_MAKER}, services, arrive, context, .levels = levels};
    own_levels_move(&maker->levels, &(Message){.item = 1});
    find_medal(maker);
    if (starts_with_all) {
        toggle_all(maker);
    }
    return &maker->screen;
}
