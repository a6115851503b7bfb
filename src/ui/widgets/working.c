#include "ui/widgets/working.h"

#include "base/text.h"
#include "ui/widgets/widgets.h"

enum {
    TURN_TICKS = 8
};

void working_draw(Frame *frame, int row, const char *work, int ticks)
{
    static const char marks[] = "|/-\\";
    const Offer stop = {ACTION_CLOSE, "stop"};
    const Style style = {NULL, &ROLE_PANEL, ATTRIBUTE_BOLD};
    char words[80];
    text_format(words, sizeof words, " %c %s  ", marks[ticks / TURN_TICKS % 4], work);

    const int width = text_width(words) + widget_offer_width(frame, stop) + 1;
    const Area area = {(frame->grid.columns - width) / 2, row, width, 1};
    grid_fill(&frame->grid, area, ' ', style);
    widget_offer(frame, grid_write(&frame->grid, area.column, row, words, style), row, stop,
                 &ROLE_PANEL);
}
