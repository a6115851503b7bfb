#include "ui/widgets/card.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/text.h"
#include "core/scalar.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/widgets.h"

enum {
    INSIDE_MIN = 24,
    OFFERS_WIDTH_MAX = 46, /* a longer row of keys wraps rather than widen the card */
    OFFER_GAP = 3,
    MARGIN = 3, /* the border and two spaces */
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
    int end; /* the index after its last offer */
    int width;
} OfferRow;

static OfferRow offer_row(const Card *card, const Frame *frame, int first)
{
    OfferRow row = {first + 1, widget_offer_width(frame, card->offers[first])};
    for (; row.end < card->offer_count; row.end++) {
        const int wider = row.width + OFFER_GAP + widget_offer_width(frame, card->offers[row.end]);
        if (wider > OFFERS_WIDTH_MAX) {
            break;
        }
        row.width = wider;
    }
    return row;
}

static Area place(const Card *card, const Frame *frame, Area room)
{
    int width = int_max(INSIDE_MIN, text_width(card->title) + 2);
    int height = 2 + card->line_count + (card->offer_count > 0);
    if (card->banner != NULL) {
        width = int_max(width, banner_width(card->banner));
        height += BANNER_ROWS + 1;
    }
    for (int i = 0; i < card->line_count; i++) {
        width = int_max(width, text_width(card->lines[i].text));
    }
    for (int first = 0; first < card->offer_count; height++) {
        const OfferRow row = offer_row(card, frame, first);
        width = int_max(width, row.width);
        first = row.end;
    }
    const Grid *const grid = &frame->grid;
    width = int_min(width + 2 * MARGIN, grid->columns);
    return (Area){int_clamp(room.column + (room.width - width) / 2, 0, grid->columns - width),
                  int_clamp(room.row + (room.height - height) / 2, 1, grid->rows - height), width,
                  height};
}

void card_draw(const Card *card, Frame *frame, Area room)
{
    const Area area = place(card, frame, room);
    widget_box(frame, area, card->title, (Style){.ink = card->role});

    Area line = {area.column + 1, area.row + 1, area.width - 2, 1};
    if (card->banner != NULL) {
        const int indent = (line.width - banner_width(card->banner)) / 2;
        banner_draw(&frame->grid, line.column + indent, line.row, card->banner);
        line.row += BANNER_ROWS + 1;
    }
    for (int i = 0; i < card->line_count; i++, line.row++) {
        grid_write_centred(&frame->grid, line, card->lines[i].text, card->lines[i].style);
    }
    for (int next = 0; next < card->offer_count;) {
        const OfferRow row = offer_row(card, frame, next);
        int column = line.column + (line.width - row.width) / 2;
        line.row++;
        for (; next < row.end; next++) {
            column = widget_offer(frame, column, line.row, card->offers[next], NULL) + OFFER_GAP;
        }
    }
}
