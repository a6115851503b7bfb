#include "ui/widgets/working.h"

#include "base/text.h"
#include "ui/widgets/flow.h"

enum {
    TURN_TICKS = 8
};

void working_draw(Frame *frame, int row, const char *work, int ticks)
{
    static const char marks[] = "|/-\\";
    const Style style = {NULL, &ROLE_PANEL, ATTRIBUTE_BOLD};
    char words[80];
    text_format(words, sizeof words, " %c %s ", marks[ticks / TURN_TICKS % 4], work);
    Flow stop = {0};
    flow_add_offer(&stop, frame, (Offer){ACTION_CLOSE, "stop"});

    const int width = text_width(words) + flow_entry_width(&stop.entries[0]);
    const Area area = {(frame->grid.columns - width) / 2, row, width, 1};
    grid_fill(&frame->grid, area, ' ', style);
    flow_entry_draw(&stop.entries[0], frame,
                    grid_write(&frame->grid, area.column, row, words, style), row, &ROLE_PANEL);
}
