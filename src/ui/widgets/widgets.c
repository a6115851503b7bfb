#include "ui/widgets/widgets.h"

#include <string.h>

#include "base/text.h"
#include "core/scalar.h"
#include "store/results/outcome.h"

enum {
    OFFER_GAP = 2,
    FIGURE_GAP = 2,
};

static int figures_width(const Figures *figures)
{
    int width = 0;
    for (int i = 0; i < figures->count; i++) {
        width += FIGURE_GAP + text_width(figures->items[i].text);
    }
    return width;
}

/* Removes figures of one importance, from the last, until the rest fit in `room` cells. */
static void drop_figures(Figures *figures, Importance importance, int room)
{
    for (int i = figures->count - 1; i >= 0 && figures_width(figures) > room; i--) {
        if (figures->items[i].importance == importance) {
            memmove(&figures->items[i], &figures->items[i + 1],
                    (size_t)(--figures->count - i) * sizeof figures->items[0]);
        }
    }
}

void widget_status_line(Frame *frame, const char *badge, const char *title, const Figures *figures,
                        int margin)
{
    Grid *const grid = &frame->grid;
    /* The line is also the plane's top edge, so it needs a mark of its own with no paper. */
    const Attributes edge = grid->look.has_palette ? 0 : ATTRIBUTE_UNDERLINE;
    const Style bar = {NULL, &ROLE_PANEL, edge};
    grid_fill(grid, (Area){0, 0, grid->columns, 1}, ' ', bar);

    const int badge_width = text_width(badge) + 2;
    grid_fill(grid, (Area){0, 0, badge_width, 1}, ' ', STYLE_SELECTED);
    grid_write(grid, 1, 0, badge, STYLE_SELECTED);

    const int room = grid->columns - margin - badge_width - 1;
    Figures kept = figures != NULL ? *figures : (Figures){0};
    drop_figures(&kept, IMPORTANCE_LOW, room - text_width(title));
    drop_figures(&kept, IMPORTANCE_MIDDLING, room + FIGURE_GAP);
    drop_figures(&kept, IMPORTANCE_HIGH, room + FIGURE_GAP);
    int column = grid->columns - margin - figures_width(&kept);
    for (int i = 0; i < kept.count; i++) {
        column = grid_write(grid, column + FIGURE_GAP, 0, kept.items[i].text, bar);
    }
    grid_write_within(grid, badge_width + 1, 0, room - figures_width(&kept), title,
                      (Style){NULL, &ROLE_PANEL, edge | ATTRIBUTE_BOLD});
}

int widget_offer_width(const Frame *frame, Offer offer)
{
    return text_width(bindings_key_name(frame->bindings, offer.action).text) + 1 +
           text_width(offer.label);
}

/* Returns the cells that answer to a click: the words, and one more on each side. */
static Area write_key(Grid *grid, int column, int row, Shortcut shortcut, const Role *paper)
{
    const Style words = {&ROLE_MUTED, paper, 0};
    int end =
        grid_write(grid, column, row, shortcut.key, (Style){&ROLE_ACCENT, paper, ATTRIBUTE_BOLD});
    end = grid_write(grid, grid_write(grid, end, row, " ", words), row, shortcut.label, words);
    return (Area){column - 1, row, end - column + 2, 1};
}

int widget_offer(Frame *frame, int column, int row, Offer offer, const Role *paper)
{
    const KeyName key = bindings_key_name(frame->bindings, offer.action);
    const Shortcut shortcut = {key.text, offer.label, NO_ITEM};
    frame_mark_action(frame, write_key(&frame->grid, column, row, shortcut, paper), offer.action);
    return column + widget_offer_width(frame, offer);
}

Offer widget_back_offer(const Frame *frame)
{
    return (Offer){ACTION_BACK, frame->is_root ? "quit" : "back"};
}

/* Draws the bar with help and back, and returns the column where those begin. */
static int begin_key_row(Frame *frame)
{
    const Offer always[] = {widget_back_offer(frame), {ACTION_HELP, "help"}};
    const int row = frame->grid.rows - 1;
    grid_fill(&frame->grid, (Area){0, row, frame->grid.columns, 1}, ' ',
              (Style){.paper = &ROLE_PANEL});

    int right = frame->grid.columns + 1;
    for (int i = 0; i < 2; i++) {
        right -= widget_offer_width(frame, always[i]) + OFFER_GAP;
        widget_offer(frame, right, row, always[i], &ROLE_PANEL);
    }
    return right;
}

void widget_key_row(Frame *frame, const Offer *offers)
{
    const int row = frame->grid.rows - 1;
    const int right = begin_key_row(frame);
    for (int column = 1; offers->action != ACTION_NONE; offers++) {
        if (column + widget_offer_width(frame, *offers) + OFFER_GAP > right) {
            break;
        }
        column = widget_offer(frame, column, row, *offers, &ROLE_PANEL) + OFFER_GAP;
    }
}

void widget_shortcut_row(Frame *frame, const Shortcut *shortcuts)
{
    const int right = begin_key_row(frame);
    for (int column = 1; shortcuts->key != NULL; shortcuts++) {
        const int next =
            column + text_width(shortcuts->key) + 1 + text_width(shortcuts->label) + OFFER_GAP;
        if (next > right) {
            break;
        }
        frame_mark_item(
            frame, write_key(&frame->grid, column, frame->grid.rows - 1, *shortcuts, &ROLE_PANEL),
            shortcuts->item);
        column = next;
    }
}

int widget_button(Frame *frame, int column, int row, const char *label, int item, bool is_selected)
{
    const Style style = is_selected ? STYLE_SELECTED : STYLE_PLAIN;
    const Area area = {column, row, text_width(label) + 2, 1};
    grid_fill(&frame->grid, area, ' ', style);
    grid_write(&frame->grid, column + 1, row, label, style);
    frame_mark_item(frame, area, item);
    return column + area.width;
}

void widget_border(Frame *frame, Area area, Style style)
{
    Grid *const grid = &frame->grid;
    const int right = area.column + area.width - 1;
    const int bottom = area.row + area.height - 1;
    grid_fill(grid, (Area){area.column, area.row, area.width, 1}, U'─', style);
    grid_fill(grid, (Area){area.column, bottom, area.width, 1}, U'─', style);
    grid_fill(grid, (Area){area.column, area.row, 1, area.height}, U'│', style);
    grid_fill(grid, (Area){right, area.row, 1, area.height}, U'│', style);
    grid_write(grid, area.column, area.row, "╭", style);
    grid_write(grid, right, area.row, "╮", style);
    grid_write(grid, area.column, bottom, "╰", style);
    grid_write(grid, right, bottom, "╯", style);
}

void widget_box(Frame *frame, Area area, const char *title, Style style)
{
    Grid *const grid = &frame->grid;
    grid_fill(grid, area, ' ', STYLE_PLAIN);
    widget_border(frame, area, style);
    if (title != NULL) {
        char padded[128];
        text_format(padded, sizeof padded, " %s ", title);
        style.attributes |= ATTRIBUTE_BOLD;
        grid_write_centred(grid, (Area){area.column + 1, area.row, area.width - 2, 1}, padded,
                           style);
    }
}

Area widget_centred(const Frame *frame, int width, int height)
{
    width = int_min(width, frame->grid.columns);
    height = int_min(height, frame->grid.rows);
    return (Area){(frame->grid.columns - width) / 2, (frame->grid.rows - height) / 2, width,
                  height};
}

int widget_stars(Frame *frame, int column, int row, int earned)
{
    for (int star = 0; star < STARS_MAX; star++) {
        column = star < earned ? grid_write(&frame->grid, column, row, "★", STYLE_PRIZE)
                               : grid_write(&frame->grid, column, row, "☆", STYLE_MUTED);
    }
    return column;
}

void widget_thumbnail(Frame *frame, Area area, const Game *game, const char *level)
{
    canvas_begin(frame->canvas, &frame->grid, viewport_fit(area));
    game->levels->preview(level, 0, frame->canvas);
    canvas_finish(frame->canvas);
}
