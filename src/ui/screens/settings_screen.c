#include "ui/screens/settings_screen.h"

#include "base/memory.h"
#include "base/text.h"
#include "core/scalar.h"
#include "ui/screens/keys_screen.h"
#include "ui/widgets/gallery.h"
#include "ui/widgets/widgets.h"

enum {
    KEYS_ROW = SETTING_COUNT,
    ROW_COUNT,
    STEP_COUNT = 5,
    CHOICES_MAX = STEP_COUNT + 1, /* the file may hold a number between the steps */
    BOX_WIDTH = 58,
    LABEL_WIDTH = 15,
    WORD_WIDTH = 9,
    NUMBER_WIDTH = 7,
};

static const struct {
    const char *label;
    const char *advice;
    const char *unit;      /* of a number */
    int steps[STEP_COUNT]; /* the numbers on offer */
} ROWS[ROW_COUNT] = {
    [SETTING_GLYPHS] = {"Glyphs", "If the pictures look broken, try blocks or ascii.", NULL, {0}},
    [SETTING_THEME] = {"Theme", "Auto follows the terminal's background.", NULL, {0}},
    [SETTING_FPS] = {"Frame rate",
                     "Fewer frames send fewer bytes. Play is no slower.",
                     "",
                     {10, 15, 20, 30, FPS_MAX}},
    [SETTING_MOTION] = {"Motion", "Reduced leaves out sparks and moving scenery.", NULL, {0}},
    [SETTING_SOUND] = {"Sound", "Over SSH, or with no player, audio rings the bell.", NULL, {0}},
    [SETTING_SPEED] = {"Game speed",
                       "Scores at each speed are kept apart.",
                       "%",
                       {SPEED_MIN, 75, SPEED_NORMAL, 125, SPEED_MAX}},
    [SETTING_OUTPUT] = {"Output", "Compact sends fewer bytes. Auto takes it over SSH.", NULL, {0}},
    [KEYS_ROW] = {"Keys", "Give any action another key.", NULL, {0}},
};

/* A hotspot's item is ROW_COUNT * (1 + choice) + row; or just the row, away from its choices. */
typedef struct {
    Screen screen;
    Services *services;
    int row;
} SettingsScreen;

typedef struct {
    int values[CHOICES_MAX];
    int count;
    int current; /* an index */
} RowValues;

static RowValues choices_for(const SettingsScreen *self, Setting setting)
{
    const int current = settings_value(&self->services->settings, setting);
    const SettingRange *const range = &SETTING_RANGES[setting];
    RowValues choices = {0};
    for (int value = range->least, step = 0; value <= range->most; value++) {
        const bool is_step = step < STEP_COUNT && value == ROWS[setting].steps[step];
        step += is_step;
        if (value == current) {
            choices.current = choices.count;
        }
        if (range->words != NULL || is_step || value == current) {
            choices.values[choices.count++] = value;
        }
    }
    return choices;
}

static void choose(const SettingsScreen *self, Setting setting, int value)
{
    /* Start from the file, not from what is in force: choosing what a flag has set saves it. */
    Services *const services = self->services;
    const Settings saved = store_load_settings(services->store);
    Settings changed = saved;
    settings_change(&changed, setting, value);
    store_save_settings(services->store, &saved, &changed);

    settings_change(&services->settings, setting, value);
    if (setting == SETTING_SOUND) {
        services->cues |= 1U << CUE_CLEAR;
    }
}

static Transition handle(Screen *screen, const Message *message)
{
    SettingsScreen *const self = (SettingsScreen *)screen;
    const Action action = message_action(message);
    const bool is_go = action == ACTION_CONFIRM || action == ACTION_TAP;
    const bool is_on_choice = message->item >= ROW_COUNT;
    const int across = (int)action_direction(action).x;
    self->row = message->item != NO_ITEM
                    ? message->item % ROW_COUNT
                    : int_wrap(self->row + (int)action_direction(action).y, ROW_COUNT);

    if (self->row == KEYS_ROW) {
        if (is_go || across > 0 || message->item != NO_ITEM) {
            return PUSH(keys_screen_create(self->services));
        }
    } else if (is_go || across != 0 || is_on_choice) {
        const RowValues choices = choices_for(self, (Setting)self->row);
        const int index =
            is_on_choice ? message->item / ROW_COUNT - 1 : choices.current + (is_go ? 1 : across);
        choose(self, (Setting)self->row, choices.values[int_wrap(index, choices.count)]);
    }
    return action == ACTION_BACK || action == ACTION_CLOSE ? POP : STAY;
}

static void draw_choices(const SettingsScreen *self, Frame *frame, Setting setting, int column,
                         int row)
{
    const RowValues choices = choices_for(self, setting);
    const char *const *const words = SETTING_RANGES[setting].words;
    for (int i = 0; i < choices.count; i++) {
        char name[16];
        if (words != NULL) {
            text_format(name, sizeof name, "%s", words[choices.values[i]]);
        } else {
            text_format(name, sizeof name, "%d%s", choices.values[i], ROWS[setting].unit);
        }
        char label[24];
        const bool is_current = i == choices.current;
        text_format(label, sizeof label, is_current ? "[%s]" : " %s ", name);
        const Style style = !is_current                 ? STYLE_MUTED
                            : self->row == (int)setting ? STYLE_SELECTED
                                                        : STYLE_ACCENT;
        const int width = words != NULL ? WORD_WIDTH : NUMBER_WIDTH;
        grid_write(&frame->grid, column + i * width, row, label, style);
        frame_mark_item(frame, (Area){column + i * width, row, width, 1},
                        ROW_COUNT * (1 + i) + (int)setting);
    }
}

static void draw_row(const SettingsScreen *self, Frame *frame, int index, Area line)
{
    const bool has_focus = index == self->row;
    frame_mark_item(frame, line, index);
    grid_write(&frame->grid, line.column + 1, line.row, has_focus ? "▸" : " ", STYLE_ACCENT);
    grid_write(&frame->grid, line.column + 3, line.row, ROWS[index].label,
               has_focus ? STYLE_STRONG : STYLE_PLAIN);
    if (index == KEYS_ROW) {
        grid_write(&frame->grid, line.column + LABEL_WIDTH, line.row, " change › ",
                   has_focus ? STYLE_SELECTED : STYLE_MUTED);
    } else {
        draw_choices(self, frame, (Setting)index, line.column + LABEL_WIDTH, line.row);
    }
}

static void draw(Screen *screen, Frame *frame)
{
    static const Offer offers[] = {{ACTION_DOWN, "next"}, {ACTION_RIGHT, "change"}, {0}};
    const SettingsScreen *const self = (SettingsScreen *)screen;
    widget_status_line(frame, "Settings", "", ONE_FIGURE("saved as you choose"), 1);
    widget_key_row(frame, offers);

    /* The games' pictures show what the glyphs and the theme do. */
    const Area body = frame_body(frame);
    const int pitch = body.height >= 3 * ROW_COUNT + 1 ? 2 : 1;
    const int box_height = pitch * (ROW_COUNT - 1) + 3;
    const int pictures = gallery_height(frame, body.height - box_height - 1);
    const int spare = body.height - pictures - box_height - 1;
    const int gap = int_min(spare / 3, 2);
    const int top = body.row + (spare - gap + 1) / 2;
    gallery_draw(frame, top, pictures, NO_ITEM, NO_ITEM);

    const Area box = {(body.width - BOX_WIDTH) / 2, top + pictures + gap, BOX_WIDTH, box_height};
    widget_border(frame, box, STYLE_FAINT);
    for (int index = 0; index < ROW_COUNT; index++) {
        draw_row(self, frame, index,
                 (Area){box.column + 1, box.row + 1 + pitch * index, box.width - 2, 1});
    }
    grid_write_centred(&frame->grid, (Area){0, box.row + box.height, body.width, 1},
                       ROWS[self->row].advice, STYLE_MUTED);
}

/* Not paused, so that a sound that is chosen can be heard. */
static Activity activity(const Screen *screen)
{
    (void)screen;
    return (Activity){0};
}

static const char *help(const Screen *screen)
{
    (void)screen;
    return "Click a value, or choose with the arrows.\n"
           "Each change applies at once, and is saved.\n"
           "\n"
           "A flag such as --theme wins for one run, and is\n"
           "saved only if you choose it here.\n"
           "\n"
           "The settings are also a text file that you can\n"
           "edit: see FILES in the manual.\n";
}

static const ScreenType SETTINGS_SCREEN = {
    .handle = handle,
    .draw = draw,
    .activity = activity,
    .help = help,
};

Screen *settings_screen_create(Services *services)
{
    SettingsScreen *const self = memory_zeroed(1, sizeof *self);
    self->screen.type = &SETTINGS_SCREEN;
    self->services = services;
    return &self->screen;
}
