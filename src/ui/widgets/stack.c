#include "ui/widgets/stack.h"

#include "core/scalar.h"

static int rows_used(const Band *bands, int count)
{
    int rows = 0;
    for (int i = 0; i < count; i++) {
        rows += bands[i].area.height > 0 ? bands[i].area.height + bands[i].margin : 0;
    }
    return rows;
}

/* The band that gives up rows next, or NULL. */
static Band *next_to_shrink(Band *bands, int count)
{
    Band *chosen = NULL;
    for (Band *band = bands; band < bands + count; band++) {
        const int least = band->least > 0 ? band->least : band->rows;
        const bool can_shrink = band->area.height > (band->sacrifice > 0 ? 0 : least);
        if (can_shrink && (chosen == NULL || band->sacrifice > chosen->sacrifice)) {
            chosen = band;
        }
    }
    return chosen;
}

void stack_lay_out(Area room, Band *bands, int count, int gap)
{
    int shown = 0;
    int spare = room.height;
    for (Band *band = bands; band < bands + count; band++) {
        const int width = band->width > 0 ? int_min(band->width, room.width) : room.width;
        band->area = (Area){room.column + (room.width - width) / 2, 0, width, band->rows};
    }
    for (Band *band;
         rows_used(bands, count) > room.height && (band = next_to_shrink(bands, count)) != NULL;) {
        band->area.height =
            band->least > 0 && band->area.height > band->least ? band->area.height - 1 : 0;
    }
    for (int i = 0; i < count; i++) {
        shown += bands[i].area.height > 0;
        spare -= bands[i].area.height;
    }
    spare = int_max(spare, 0);
    gap = int_min(gap, spare / int_max(shown, 1));
    int row = room.row + (spare - gap * (shown - 1)) / 2;
    for (Band *band = bands; band < bands + count; band++) {
        band->area.row = row;
        row += band->area.height > 0 ? band->area.height + gap : 0;
    }
}

Area area_inset(Area area, int columns, int rows)
{
    return (Area){area.column + columns, area.row + rows, int_max(area.width - 2 * columns, 0),
                  int_max(area.height - 2 * rows, 0)};
}
