#include "ui/frame.h"

#include <stdlib.h>

#include "core/scalar.h"

static void mark(Frame *frame, Hotspot hotspot)
{
    if (frame->hotspot_count < HOTSPOTS_MAX) {
        frame->hotspots[frame->hotspot_count++] = hotspot;
    }
}

void frame_mark_action(Frame *frame, Area area, Action action)
{
    mark(frame, (Hotspot){area, action, NO_ITEM});
}

void frame_mark_item(Frame *frame, Area area, int item)
{
    mark(frame, (Hotspot){area, ACTION_NONE, item});
}

Hotspot frame_hotspot_at(const Frame *frame, int column, int row)
{
    for (int i = frame->hotspot_count - 1; i >= 0; i--) {
        if (area_contains(frame->hotspots[i].area, column, row)) {
            return frame->hotspots[i];
        }
    }
    return (Hotspot){.item = NO_ITEM};
}

Area frame_item_area(const Frame *frame, int item)
{
    for (int i = 0; i < frame->hotspot_count; i++) {
        if (frame->hotspots[i].item == item) {
            return frame->hotspots[i].area;
        }
    }
    return (Area){0};
}

int places_next_in_line(const Area *places, int count, int from, int way)
{
    enum {
        FAR = 10000 /* cells, which is more than any screen has */
    };
    const Area start = places[from];
    int nearest = from;
    int least = FAR * FAR;
    for (int item = 0; item < count; item++) {
        const Area place = places[item];
        const int distance = FAR * int_wrap(way * (place.row - start.row) - 1, FAR) +
                             abs(2 * (place.column - start.column) + place.width - start.width);
        if (place.width > 0 && distance < least) {
            nearest = item;
            least = distance;
        }
    }
    return nearest;
}

bool frame_is_narrow(const Frame *frame)
{
    return frame->grid.columns < SCREEN_COLUMNS_WIDE;
}

Area frame_body(const Frame *frame)
{
    return (Area){0, 1, frame->grid.columns, frame->grid.rows - 1 - int_max(frame->key_rows, 1)};
}
