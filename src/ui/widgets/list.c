#include "ui/widgets/list.h"

#include "core/scalar.h"
#include "ui/widgets/widgets.h"

void list_move(List *list, const Message *message)
{
    const Event *const event = &message->event;
    const Action action = message_action(message);
    int way = (int)action_direction(action).y;
    if (action == ACTION_CYCLE) {
        way = event->is_shifted ? -1 : 1;
    } else if (event->kind == EVENT_WHEEL) {
        way = event->key == KEYCODE_UP ? -1 : 1;
    }
    list->focus = int_wrap(list->focus + way, int_max(list->count, 1));
}

static void mark_more(Frame *frame, int column, int row, const char *symbol, Action action)
{
    grid_write(&frame->grid, column, row, symbol, STYLE_ACCENT);
    frame_mark_action(frame, (Area){column, row, 1, 1}, action);
}

int list_lay_out(List *list, Frame *frame, Area area)
{
    list->first = int_clamp(list->first, list->focus - area.height + 1, list->focus);
    list->first = int_clamp(list->first, 0, int_max(0, list->count - area.height));
    const int end = int_min(list->count, list->first + area.height);
    if (list->first > 0) {
        mark_more(frame, area.column + area.width, area.row, "▲", ACTION_UP);
    }
    if (end < list->count) {
        mark_more(frame, area.column + area.width, area.row + area.height - 1, "▼", ACTION_DOWN);
    }
    return end;
}
