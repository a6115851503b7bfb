#include "ui/screens/my_levels_screen.h"

#include <limits.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "play/daily.h"
#include "play/together/publishing.h"
#include "store/folder.h"
#include "ui/dialogs/choice_screen.h"
#include "ui/dialogs/code_screen.h"
#include "ui/dialogs/prompt_screen.h"
#include "ui/screens/course_screen.h"
#include "ui/screens/editor/editor_screen.h"
#include "ui/screens/map_screen.h"
#include "ui/screens/packs/own_levels.h"
#include "ui/screens/packs/pack_maker.h"
#include "ui/widgets/bars.h"
#include "ui/widgets/text_field.h"

enum {
    ITEM_DELETE = INT_MAX /* the other items are rows */
};

/* The first row makes a new level. */
typedef struct {
    Screen screen;
    Services *services;
    OwnLevels levels;
    char *to_delete; /* the path that was last asked about deleting */
} MyLevels;

/* NULL for the first row. */
static const char *focused_path(const MyLevels *mine)
{
    return mine->levels.rows[mine->levels.list.focus].path;
}

static Screen *edit(const MyLevels *mine)
{
    const char *const path = focused_path(mine);
    if (path == NULL) {
        return editor_screen_create_copy(mine->services, mine->levels.game, NULL);
    }
    Error error;
    Screen *const editor = editor_screen_create(mine->services, mine->levels.game, path, &error);
    if (editor == NULL) {
        services_notify(mine->services, "Cannot edit it: %s", error.cause);
    }
    return editor;
}

static bool check_not_secret(const MyLevels *mine, const char *level, Error *error)
{
    return !daily_is_secret_level(mine->services->store, mine->levels.game, level) ||
           error_set(error, 0, DAILY_SECRET);
}

static Transition accept_code(void *context, const char *code, Error *error)
{
    MyLevels *const mine = context;
    Buffer level = {0};
    const bool is_kept =
        mine->levels.game->levels->decode(code, &level, error) &&
        check_not_secret(mine, buffer_text(&level), error) &&
        services_keep_level(mine->services, mine->levels.game, buffer_text(&level), error);
    buffer_release(&level);
    return is_kept ? POP : STAY;
}

static Screen *ask_for_code(MyLevels *mine)
{
    const Prompt prompt = {"Share code", "Paste the code of a friend's level.",
                           "keep",       TEXT_FIELD_SIZE,
                           accept_code,  mine};
    return prompt_screen_create(prompt, "");
}

static Transition show_pack(void *services, const char *path)
{
    return REPLACE(map_screen_list_packs(services, path));
}

static Screen *ask_before_deleting(MyLevels *mine)
{
    free(mine->to_delete);
    mine->to_delete = memory_copy_text(focused_path(mine));
    char question[120];
    text_format(question, sizeof question, "Delete %s for good?",
                own_levels_title(&mine->levels, mine->levels.list.focus));
    return choice_screen_ask("Delete", question, "Keep it", NO_ITEM, "Delete it", ITEM_DELETE);
}

static void delete_level(MyLevels *mine)
{
    Error error;
    if (!shelf_delete(mine->levels.shelf, mine->to_delete, &error)) {
        services_notify(mine->services, "Cannot delete it: %s", error.cause);
    }
    own_levels_scan(&mine->levels);
}

static Screen *play(const MyLevels *mine)
{
    return course_screen_create(
        mine->services, course_of_level(mine->levels.game, buffer_text(&mine->levels.text)));
}

static Screen *publish(const MyLevels *mine)
{
    const char *const level = buffer_text(&mine->levels.text);
    if (!publishing_is_cleared(mine->services->store, mine->levels.game, level)) {
        services_notify(mine->services, "Clear it as it now is, and then publish it");
        return play(mine);
    }
    publishing_publish(mine->services, mine->levels.game, level);
    return NULL;
}

/* What an action opens for the valid level that has the focus, or NULL. */
static Screen *use_level(const MyLevels *mine, Action action)
{
    const char *const level = buffer_text(&mine->levels.text);
    switch (action) {
    case ACTION_TAP:
        return play(mine);
    case ACTION_SHARE:
        return code_screen_create(mine->services, mine->levels.game, level);
    case ACTION_REVEAL:
        return editor_screen_create_copy(mine->services, mine->levels.game, level);
    case ACTION_PAUSE:
        return mine->services->presence != NULL ? publish(mine) : NULL;
    default:
        return NULL;
    }
}

static bool can_make_pack(const MyLevels *mine)
{
    return mine->levels.list.count > 1 && !mine->services->is_kiosk;
}

static Transition handle(Screen *screen, const Message *message)
{
    MyLevels *const mine = (MyLevels *)screen;
    const Action action = message_action(message);
    const int focus = mine->levels.list.focus;
    if (message->item == ITEM_DELETE) {
        delete_level(mine);
        return STAY;
    }
    if (action == ACTION_UNDO && focus > 0) {
        return PUSH(ask_before_deleting(mine));
    }
    if (action == ACTION_CONFIRM || (action == ACTION_TAP && focus == 0) ||
        message->item == focus || message->item == 0) {
        mine->levels.list.focus = message->item == 0 ? 0 : focus;
        return PUSH(edit(mine));
    }
    Screen *const next = focus > 0 && mine->levels.is_valid ? use_level(mine, action) : NULL;
    if (next != NULL) {
        return PUSH(next);
    }
    if (action == ACTION_NEXT) {
        return PUSH(ask_for_code(mine));
    }
    if (action == ACTION_MODE && can_make_pack(mine)) {
        return PUSH(pack_maker_create(mine->services, true, show_pack, mine->services));
    }
    own_levels_move(&mine->levels, message);
    return action == ACTION_BACK ? POP : STAY;
}

static void write_row(const void *context, int index, TableRow *row)
{
    const MyLevels *const mine = context;
    row_say(row, 0, STYLE_PLAIN, "%s",
            index > 0 ? own_levels_title(&mine->levels, index) : "+ Make a level");
}

static void draw(Screen *screen, Frame *frame)
{
    MyLevels *const mine = (MyLevels *)screen;
    const bool is_on_level = mine->levels.list.focus > 0;
    const Offer offers[] = {
        {ACTION_CONFIRM, "edit"},
        {is_on_level ? ACTION_TAP : ACTION_NONE, "play"},
        {is_on_level && mine->services->presence != NULL ? ACTION_PAUSE : ACTION_NONE, "publish"},
        {is_on_level ? ACTION_SHARE : ACTION_NONE, "share"},
        {is_on_level ? ACTION_REVEAL : ACTION_NONE, "copy"},
        {is_on_level ? ACTION_UNDO : ACTION_NONE, "delete"},
        {ACTION_NEXT, "add a code"},
        {can_make_pack(mine) ? ACTION_MODE : ACTION_NONE, "make a pack"}};
    Flow keys = {0};
    for (const Offer *offer = offers; offer < offers + COUNT_OF(offers); offer++) {
        if (offer->action != ACTION_NONE) {
            flow_add_offer(&keys, frame, *offer);
        }
    }
    widget_status_line(frame, "My levels", "", NULL, 1);
    widget_key_rows(frame, &keys, KEY_ROWS_MAX);

    const char *const path = mine->services->is_kiosk ? NULL : focused_path(mine);
    own_levels_draw(&mine->levels,
                    &(Table){&(Column){.stretches = true}, 1, write_row, mine, .pitch = 1},
                    path != NULL ? folder_name_in(path) : "", frame);
}

static const char *help(const Screen *screen)
{
    if (((const MyLevels *)screen)->services->is_kiosk) {
        return "You have room for 20 levels here. Once you have cleared one, you can publish it "
               "for the others to beat.\n";
    }
    return "Your levels are text files in swerve/levels, under $XDG_DATA_HOME or else "
           "~/.local/share. Any that you put there show up here.\n"
           "\n"
           "A pack holds those that you choose in one file for a friend, with your best flights as "
           "its medals.\n";
}

static void set_covered(Screen *screen, bool is_covered)
{
    if (!is_covered) {
        own_levels_scan(&((MyLevels *)screen)->levels);
    }
}

static void release(Screen *screen)
{
    MyLevels *const mine = (MyLevels *)screen;
    own_levels_release(&mine->levels);
    free(mine->to_delete);
}

static const ScreenType MY_LEVELS_SCREEN = {
    .handle = handle,
    .draw = draw,
    .help = help,
    .set_covered = set_covered,
    .release = release,
};

Screen *my_levels_screen_create(Services *services, const Game *game)
{
    OwnLevels levels;
    if (!own_levels_open(&levels, services, game)) {
        return NULL;
    }
    MyLevels *const mine = memory_zeroed(1, sizeof *mine);
    *mine = (MyLevels){{&MY_LEVELS_SCREEN}, services, levels, NULL};
    return &mine->screen;
}
