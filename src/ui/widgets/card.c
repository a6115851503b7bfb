#include "ui/widgets/card.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/memory.h"
#include "base/text.h"
#include "core/scalar.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/flow.h"
#include "ui/widgets/prose.h"
#include "ui/widgets/widgets.h"

enum {
    INSIDE_MIN = 24,
    OFFERS_WIDTH_MAX = 48, /* a longer row of keys wraps rather than widen the card */
    MARGIN = 2,            /* the border and a space */
};

void card_say(Card *card, Style style, const char *format, ...)
{
    if (card->line_count == CARD_LINES_MAX) {
        return;
    }
    CardLine *const line = &card->lines[card->line_count++];
    line->style = style;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line->text, sizeof line->text, format, arguments);
    va_end(arguments);
}

void card_offer(Card *card, Action action, const char *label)
{
    if (card->offer_count < CARD_OFFERS_MAX) {
        card->offers[card->offer_count++] = (Offer){action, label};
    }
}

typedef struct {
    Flow offers;
    int inside; /* the cells that a row of text may take */
    int height;
    bool has_blank_rows;
    bool has_large_banner;
} CardFit;

static int line_height(const CardLine *line, const CardFit *fit)
{
    return int_max(prose_height(line->text, fit->inside), fit->has_blank_rows);
}

static int banner_height(const Card *card, const CardFit *fit)
{
    if (card->banner == NULL) {
        return 0;
    }
    return (fit->has_large_banner ? BANNER_ROWS : 1) +
           (fit->has_blank_rows && card->line_count > 0);
}

static int measure_height(const Card *card, const CardFit *fit)
{
    int height = 2 + banner_height(card, fit) + flow_height(&fit->offers, fit->inside + 2);
    for (int i = 0; i < card->line_count; i++) {
        height += line_height(&card->lines[i], fit);
    }
    return height + (fit->has_blank_rows && card->offer_count > 0);
}

static CardFit fit_card(const Card *card, const Frame *frame)
{
    const int widest = frame->grid.columns - 2 * MARGIN;
    const int banner = card->banner != NULL ? banner_width(card->banner) : 0;
    CardFit fit = {.has_blank_rows = true, .has_large_banner = banner <= widest};
    for (int i = 0; i < card->offer_count; i++) {
        flow_add_offer(&fit.offers, frame, card->offers[i]);
    }
    fit.inside = int_max(banner, text_width(card->title) + 2);
    fit.inside = int_max(fit.inside, card->offer_count > 0 ? INSIDE_MIN : 0);
    fit.inside = int_max(fit.inside, flow_width(&fit.offers, OFFERS_WIDTH_MAX));
    for (int i = 0; i < card->line_count; i++) {
        fit.inside = int_max(fit.inside, text_width(card->lines[i].text) + 2);
    }
    fit.inside = int_min(fit.inside, widest);
    const int room = frame_body(frame).height;
    fit.has_blank_rows = measure_height(card, &fit) <= room;
    if (measure_height(card, &fit) > room) {
        fit.has_large_banner = false;
    }
    fit.height = measure_height(card, &fit);
    return fit;
}

static Area place(const CardFit *fit, const Frame *frame, Area room)
{
    const Area body = frame_body(frame);
    const int width = fit->inside + 2 * MARGIN;
    const int column = room.column + (room.width - width) / 2;
    const int row = int_max(room.row + (room.height - fit->height) / 2, body.row);
    return (Area){int_clamp(column, 0, body.width - width),
                  int_max(int_min(row, body.row + body.height - fit->height), 0), width,
                  fit->height};
}

void card_draw(const Card *card, Frame *frame, Area room)
{
    if (frame->is_covered) {
        return;
    }
    const CardFit fit = fit_card(card, frame);
    const Area area = place(&fit, frame, room);
    widget_box(frame, area, card->title, (Style){.ink = card->role});

    Area rest = {area.column + MARGIN, area.row + 1, fit.inside, area.height};
    if (card->banner != NULL && fit.has_large_banner) {
        const int indent = (rest.width - banner_width(card->banner)) / 2;
        banner_draw(&frame->grid, rest.column + indent, rest.row, card->banner);
    } else if (card->banner != NULL) {
        banner_draw_small(&frame->grid, rest, card->banner);
    }
    rest.row += banner_height(card, &fit);
    for (int i = 0; i < card->line_count; i++) {
        rest.height = line_height(&card->lines[i], &fit);
        prose_draw_centred(frame, rest, card->lines[i].text, card->lines[i].style);
        rest.row += rest.height;
    }
    flow_draw(&fit.offers, frame,
              (Area){area.column + 1, rest.row + fit.has_blank_rows, area.width - 2, 1});
}

/* How far a cell lies outside `area`, in rows, or in columns at half their worth. */
static int clearance(Area area, int column, int row)
{
    const int across = int_max(area.column - column, column - (area.column + area.width - 1));
    const int down = int_max(area.row - row, row - (area.row + area.height - 1));
    return int_max(across / 2, down);
}

static Area place_clear_of(const Card *card, const Frame *frame, Area room, int column, int row)
{
    /* In halves of the room that is left over, best first. */
    static const int places[][2] = {{1, 1}, {1, 0}, {1, 2}, {2, 1}, {0, 1},
                                    {2, 0}, {0, 0}, {2, 2}, {0, 2}};
    const CardFit fit = fit_card(card, frame);
    const Area middle = place(&fit, frame, room);
    const int enough = room.height / 5;
    Area best = middle;
    for (size_t i = 0; i < COUNT_OF(places) && clearance(best, column, row) <= enough; i++) {
        Area moved = middle;
        moved.column = room.column + places[i][0] * (room.width - middle.width) / 2;
        moved.row = room.row + places[i][1] * (room.height - middle.height) / 2;
        moved = place(&fit, frame, moved);
        best = clearance(moved, column, row) > clearance(best, column, row) ? moved : best;
    }
    return best;
}

void card_draw_clear_of(const Card *card, Frame *frame, Area room, int column, int row)
{
    Card shown = *card;
    if (card->banner != NULL &&
        area_contains(place_clear_of(card, frame, room, column, row), column, row)) {
        shown.banner = NULL;
        shown.line_count = 0;
        card_say(&shown, STYLE_PRIZE, "%s%s", card->label != NULL ? card->label : "", card->banner);
        for (const CardLine *line = card->lines; line < card->lines + card->line_count; line++) {
            card_say(&shown, line->style, "%s", line->text);
        }
    }
    card_draw(&shown, frame, place_clear_of(&shown, frame, room, column, row));
}
