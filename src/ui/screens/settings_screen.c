#include "ui/screens/settings_screen.h"

#include "base/memory.h"
#include "base/text.h"
#include "core/scalar.h"
#include "ui/screens/keys_screen.h"
#include "ui/widgets/bars.h"
#include "ui/widgets/gallery.h"
#include "ui/widgets/prose.h"
#include "ui/widgets/stack.h"
#include "ui/widgets/table.h"

enum {
    KEYS_ROW = SETTING_COUNT,
    ROW_COUNT,
    STEP_COUNT = 5,
    VALUES_MAX = STEP_COUNT + 1, /* the file may hold a number between the steps */
    BOX_WIDTH = 65,
    LABEL_WIDTH = 11,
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
    [SETTING_FORECAST] = {"Forecast", "With full, arrow's dailies and runs rank apart.", NULL, {0}},
    [SETTING_OUTPUT] = {"Output", "Compact sends fewer bytes. Auto takes it over SSH.", NULL, {0}},
    [SETTING_WATCHERS] = {"Watchers", "On a shared host, others can watch you play.", NULL, {0}},
    [KEYS_ROW] = {"Keys", "Give any action another key.", NULL, {0}},
};

/* A hotspot's item is ROW_COUNT * (1 + choice) + row; or just the row, away from its choices. */
typedef struct {
    Screen screen;
    Services *services;
    List list;
} SettingsScreen;

typedef struct {
    int values[VALUES_MAX];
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
    services_choose(self->services, setting, value);
    if (setting == SETTING_SOUND) {
        self->services->cues |= 1U << CUE_CLEAR;
    }
}

static Transition handle(Screen *screen, const Message *message)
{
    SettingsScreen *const self = (SettingsScreen *)screen;
    const Action action = message_action(message);
    const bool is_go = action_chooses(action);
    const bool is_on_choice = message->item >= ROW_COUNT;
    const int across = (int)action_direction(action).x;
    if (message->item != NO_ITEM) {
        self->list.focus = message->item % ROW_COUNT;
    }
    list_move(&self->list, message);

    if (self->list.focus == KEYS_ROW) {
        if (is_go || across > 0 || message->item != NO_ITEM) {
            return PUSH(keys_screen_create(self->services));
        }
    } else if (is_go || across != 0 || is_on_choice) {
        const RowValues choices = choices_for(self, (Setting)self->list.focus);
        const int index =
            is_on_choice ? message->item / ROW_COUNT - 1 : choices.current + (is_go ? 1 : across);
        choose(self, (Setting)self->list.focus, choices.values[int_wrap(index, choices.count)]);
    }
    return action_dismisses(action) ? POP : STAY;
}

static int choice_item(Setting setting, int choice)
{
    return ROW_COUNT * (1 + choice) + (int)setting;
}

static void name_choice(Setting setting, int value, char *name, size_t size)
{
    if (SETTING_RANGES[setting].words != NULL) {
        text_format(name, size, "%s", SETTING_RANGES[setting].words[value]);
    } else {
        text_format(name, size, "%d%s", value, ROWS[setting].unit);
    }
}

/* Choices line up with those of the other rows, unless there are too many. They then stand as far
 * apart as `line` allows. */
static void draw_choices(const SettingsScreen *self, Frame *frame, Setting setting, Area line)
{
    const RowValues choices = choices_for(self, setting);
    const bool is_narrow = frame_is_narrow(frame);
    const int width =
        SETTING_RANGES[setting].words != NULL || is_narrow ? WORD_WIDTH : NUMBER_WIDTH;
    const bool lines_up = is_narrow || choices.count * width <= line.width;
    char names[VALUES_MAX][16];
    int spare = line.width - 1;
    for (int i = 0; i < choices.count; i++) {
        name_choice(setting, choices.values[i], names[i], sizeof names[i]);
        spare -= text_width(names[i]);
    }
    int column = line.column;
    if (is_narrow) {
        /* The current choice stands alone, between arrows to its neighbours. */
        column = widget_button(frame, column, line.row, "◀",
                               choice_item(setting, choices.current + choices.count - 1), false);
        widget_button(frame, column + width, line.row, "▶",
                      choice_item(setting, choices.current + 1), false);
    }
    const int end = is_narrow ? choices.current + 1 : choices.count;
    for (int i = is_narrow ? choices.current : 0; i < end; i++) {
        const bool is_current = i == choices.current;
        const bool has_focus = is_current && self->list.focus == (int)setting;
        const int pitch = lines_up ? width : text_width(names[i]) + spare / choices.count;
        char label[24];
        text_format(label, sizeof label, is_current ? "[%s]" : "%s", names[i]);
        grid_write(&frame->grid, column + !is_current, line.row, label,
                   has_focus    ? STYLE_SELECTED
                   : is_current ? STYLE_ACCENT
                                : STYLE_MUTED);
        if (has_focus) {
            grid_put_cursor(&frame->grid, column + 1, line.row);
        }
        frame_mark_item(frame, (Area){column, line.row, pitch, 1}, choice_item(setting, i));
        column += pitch;
    }
}

static void write_row(const void *context, int index, TableRow *row)
{
    const bool has_focus = index == ((const SettingsScreen *)context)->list.focus;
    row_say(row, 0, STYLE_ACCENT, "%s", has_focus ? "▸" : "");
    row_say(row, 1, has_focus ? STYLE_STRONG : STYLE_PLAIN, "%s", ROWS[index].label);
    row_say(row, 2, has_focus ? STYLE_SELECTED : STYLE_MUTED, "%s",
            index == KEYS_ROW ? " change › " : "");
}

static void draw(Screen *screen, Frame *frame)
{
    static const Offer offers[] = {{ACTION_RIGHT, "change"}, {0}};
    SettingsScreen *const self = (SettingsScreen *)screen;
    widget_status_line(frame, "Settings", "", ONE_FIGURE("saved as you choose"), 1);
    widget_key_row(frame, offers);

    static const Column COLUMNS[] = {{.width = 1}, {.width = LABEL_WIDTH}, {.stretches = true}};
    const Area body = frame_body(frame);
    const Table table = {COLUMNS,
                         COUNT_OF(COLUMNS),
                         write_row,
                         self,
                         body.height >= 3 * ROW_COUNT + 1 ? 2 : 1,
                         .hides_focus = true};
    const int advice = frame_is_narrow(frame) ? 2 : 1;
    const int boxed = table_height(&table, ROW_COUNT) + 2 + advice;
    /* The games' pictures show what the glyphs and the theme do. */
    const Gallery games = gallery_of_games(NO_ITEM, NO_ITEM);
    Band bands[] = {
        {.rows = gallery_has_pictures(&games, frame, body.height - boxed)
                     ? gallery_height(&games, frame, body.height - boxed)
                     : 0},
        {.rows = boxed,
         .least = 1,
         .width = frame_is_narrow(frame) ? SCREEN_COLUMNS_MIN - 4 : BOX_WIDTH},
    };
    stack_lay_out(body, bands, COUNT_OF(bands), 2);
    if (bands[0].rows > 0) {
        gallery_draw(&games, frame, bands[0].area);
    }
    Area box = bands[1].area;
    box.height -= advice;
    const Area inside = area_inset(box, 1, 1);
    widget_border(frame, box, STYLE_FAINT);
    table_draw(&table, &self->list, frame, inside);
    const Area label = table_cell_area(&table, &self->list, inside, self->list.focus, 1);
    grid_put_cursor(&frame->grid, label.column, label.row); /* until its value takes it */
    for (int i = self->list.first; i < int_min(self->list.first + self->list.shown, KEYS_ROW);
         i++) {
        draw_choices(self, frame, (Setting)i, table_cell_area(&table, &self->list, inside, i, 2));
    }
    prose_draw_centred(frame, (Area){1, box.row + box.height, body.width - 2, advice},
                       ROWS[self->list.focus].advice, STYLE_MUTED);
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
    return "Click a value, or choose with the arrows. Each change applies at once, and is saved.\n"
           "\n"
           "A flag such as --theme wins for one run, and is saved only if you choose it here.\n"
           "\n"
           "The settings are also a text file that you can edit: see swerve-files(5).\n";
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
    self->list.count = ROW_COUNT;
    return &self->screen;
}
