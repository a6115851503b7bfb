#include "ui/widgets/bars.h"

#include <string.h>

#include "base/text.h"
#include "round/contest.h"
#include "ui/widgets/widgets.h"

enum {
    FIGURE_GAP = 2,
    OWN_TITLE_CELLS = 28, /* the game gives nothing a longer name */
};

static int figures_width(const Figures *figures)
{
    int width = 0;
    for (int i = 0; i < figures->count; i++) {
        width += FIGURE_GAP + text_width(figures->items[i].text);
    }
    return width;
}

/* Moves figures of one importance to `dropped`, from the last, until the rest fit in `room`. */
static void drop_figures(Figures *figures, Importance importance, int room, Figures *dropped)
{
    for (int i = figures->count - 1; i >= 0 && figures_width(figures) > room; i--) {
        if (figures->items[i].importance == importance) {
            dropped->items[dropped->count++] = figures->items[i];
            memmove(&figures->items[i], &figures->items[i + 1],
                    (size_t)(--figures->count - i) * sizeof figures->items[0]);
        }
    }
}

static void shorten_figures(Figures *figures, int room)
{
    for (int i = 0; i < figures->count && figures_width(figures) > room; i++) {
        char *const text = figures->items[i].text;
        if (figures->items[i].can_lose_word) {
            text_format(text, sizeof figures->items[i].text, "%s", text + strcspn(text, " ") + 1);
        }
    }
}

/* Takes away parts of `title` until it fits in `room`: a number before it, and then the last. */
static void shorten_title(char *title, int room)
{
    static const char SEPARATOR[] = " · ";
    if (text_width(title) > room && strspn(title, "0123456789") == strcspn(title, " ") &&
        strstr(title, SEPARATOR) != NULL) {
        const char *const name = strstr(title, SEPARATOR) + sizeof SEPARATOR - 1;
        memmove(title, name, strlen(name) + 1);
    }
    for (size_t end = strlen(title); end > 0 && text_width(title) > room; end--) {
        if (strncmp(title + end, SEPARATOR, sizeof SEPARATOR - 1) == 0) {
            title[end] = '\0';
        }
    }
}

/* A name that is too long is cut, and not a remark in brackets after it. */
static void write_title(Grid *grid, Area area, char *title, Style style)
{
    char *const bracket = strrchr(title, '(');
    char remark[24] = "";
    if (bracket != NULL && bracket > title && bracket[-1] == ' ' &&
        text_width(bracket) + 1 < area.width && strlen(bracket) + 1 < sizeof remark) {
        text_format(remark, sizeof remark, " %s", bracket);
        bracket[-1] = '\0';
    }
    const int after = grid_write_within(grid, area.column, area.row,
                                        area.width - text_width(remark), title, style);
    grid_write(grid, after, area.row, remark, style);
}

/* Whether there is anything to show of `title`, when only the chief figures are kept. A short one
 * is whole or absent. */
static bool has_room_for(const char *title, Figures figures, int room)
{
    Figures dropped = {0};
    char words[256];
    drop_figures(&figures, IMPORTANCE_LOW, 0, &dropped);
    drop_figures(&figures, IMPORTANCE_MIDDLING, 0, &dropped);
    room -= figures_width(&figures);
    text_format(words, sizeof words, "%s", title);
    shorten_title(words, room);
    return text_width(words) <= room ||
           (room > 0 && (text_width(words) > OWN_TITLE_CELLS || strstr(words, " (") != NULL));
}

Figures widget_status_line(Frame *frame, const char *badge, const char *title,
                           const Figures *figures, int margin)
{
    Grid *const grid = &frame->grid;
    /* The line is also the plane's top edge, so it needs a mark of its own with no paper. */
    const Attributes edge = grid->look.has_palette ? 0 : ATTRIBUTE_UNDERLINE;
    const Style bar = {NULL, &ROLE_PANEL, edge};
    grid_fill(grid, (Area){0, 0, grid->columns, 1}, ' ', bar);

    const int room = grid->columns - margin - 1;
    Figures kept = figures != NULL ? *figures : (Figures){0};
    title = has_room_for(title, kept, room) ? title : "";
    int badge_width = text_width(badge) + 2;
    const int spare = room - badge_width - text_width(title);
    Figures dropped = {0};
    drop_figures(&kept, IMPORTANCE_LOW, spare, &dropped);
    drop_figures(&kept, IMPORTANCE_MIDDLING, spare, &dropped);
    if (*title != '\0' && figures_width(&kept) > spare) {
        badge_width = 0;
    } else {
        widget_button(frame, 0, 0, badge, NO_ITEM, true);
    }
    shorten_figures(&kept, room - badge_width + FIGURE_GAP);
    drop_figures(&kept, IMPORTANCE_HIGH, room - badge_width + FIGURE_GAP, &dropped);

    int column = grid->columns - margin - figures_width(&kept);
    for (int i = 0; i < kept.count; i++) {
        column = grid_write(grid, column + FIGURE_GAP, 0, kept.items[i].text, bar);
    }
    char words[256];
    const int title_room = room - badge_width - figures_width(&kept);
    text_format(words, sizeof words, "%s", title);
    shorten_title(words, title_room);
    write_title(grid, (Area){badge_width + 1, 0, title_room, 1}, words,
                (Style){NULL, &ROLE_PANEL, edge | ATTRIBUTE_BOLD});
    return dropped;
}

void figures_add_speed(Figures *figures, int speed)
{
    if (speed != SPEED_NORMAL) {
        figures_add(figures, IMPORTANCE_HIGH, "at %d%% speed", speed);
    }
}

Offer widget_back_offer(const Frame *frame)
{
    return (Offer){ACTION_BACK, frame->is_root ? "quit" : "back"};
}

/* Places as many of `keys` as fit in `rows`, with `reserved` cells left at the end of the last.
 * Returns how many. Their rows count from 0. */
static int place_keys(const Flow *keys, int columns, int rows, int reserved, Area *places)
{
    Area place = {.height = 1};
    for (int i = 0; i < keys->count; i++) {
        place.column += place.width;
        place.width = flow_entry_width(&keys->entries[i]);
        if (place.column + place.width > columns) {
            place.column = 0;
            place.row++;
        }
        if (place.row == rows ||
            (place.row == rows - 1 && place.column + place.width > columns - reserved)) {
            return i;
        }
        places[i] = place;
    }
    return keys->count;
}

void widget_key_rows(Frame *frame, const Flow *keys, int rows)
{
    Grid *const grid = &frame->grid;
    Flow always = {0};
    flow_add_offer(&always, frame, (Offer){ACTION_HELP, "help"});
    flow_add_offer(&always, frame, widget_back_offer(frame));
    const int reserved =
        flow_entry_width(&always.entries[0]) + flow_entry_width(&always.entries[1]);

    Area places[FLOW_ENTRIES_MAX];
    int count = 0;
    frame->key_rows = 0;
    do {
        count = place_keys(keys, grid->columns, ++frame->key_rows, reserved, places);
    } while (count < keys->count && frame->key_rows < rows);

    const int top = grid->rows - frame->key_rows;
    grid_fill(grid, (Area){0, top, grid->columns, frame->key_rows}, ' ',
              (Style){.paper = &ROLE_PANEL});
    for (int i = 0; i < count; i++) {
        flow_entry_draw(&keys->entries[i], frame, places[i].column, top + places[i].row,
                        &ROLE_PANEL);
    }
    for (int i = 0, column = grid->columns - reserved; i < always.count; i++) {
        column = flow_entry_draw(&always.entries[i], frame, column, grid->rows - 1, &ROLE_PANEL);
    }
}

void widget_key_row(Frame *frame, const Offer *offers)
{
    Flow keys = {0};
    for (; offers->action != ACTION_NONE; offers++) {
        flow_add_offer(&keys, frame, *offers);
    }
    widget_key_rows(frame, &keys, KEY_ROWS_MAX);
}
