#include "ui/widgets/list.h"

#include "core/scalar.h"
#include "ui/widgets/widgets.h"

int list_page_turn(const Message *message)
{
    const Event *const event = &message->event;
    if (event->kind != EVENT_KEY) {
        return 0;
    }
    const bool is_click = event->key == 0;
    return is_click ? (int)action_direction(event->action).y
                    : (event->key == KEYCODE_PAGE_DOWN) - (event->key == KEYCODE_PAGE_UP);
}

int list_wheel_turn(const Message *message)
{
    if (message->event.kind != EVENT_WHEEL) {
        return 0;
    }
    return message->event.key == KEYCODE_UP ? -1 : 1;
}

/* The focus goes along, so that it reaches either end even when the view cannot move. */
static void scroll_by(List *list, int rows)
{
    list->first = int_clamp(list->first + rows, 0, int_max(list->count - list->shown, 0));
    list->focus = int_clamp(list->focus + rows, 0, int_max(list->count - 1, 0));
}

static int rows_scrolled(const List *list, const Message *message)
{
    return list_wheel_turn(message) + list_page_turn(message) * int_max(list->shown - 1, 1);
}

void list_move(List *list, const Message *message)
{
    if (rows_scrolled(list, message) != 0) {
        scroll_by(list, rows_scrolled(list, message));
        return;
    }
    const Action action = message_action(message);
    const int cycle = message->event.is_shifted ? -1 : 1;
    const int way = action == ACTION_CYCLE ? cycle : (int)action_direction(action).y;
    list->focus = int_wrap(list->focus + way, int_max(list->count, 1));
}

bool list_choose(List *list, const Message *message)
{
    list->focus = message->item != NO_ITEM ? message->item : list->focus;
    return message->item != NO_ITEM || action_chooses(message_action(message));
}

bool list_scroll(List *list, const Message *message)
{
    int rows = rows_scrolled(list, message);
    rows = rows != 0 ? rows : (int)action_direction(message_action(message)).y;
    scroll_by(list, rows);
    list->focus = list->first;
    return rows != 0 && list->count > list->shown;
}

static void mark_more(Frame *frame, int column, int row, const char *symbol, Action action)
{
    grid_write(&frame->grid, column, row, symbol, STYLE_ACCENT);
    const int width = int_min(3, frame->grid.columns - column + 1);
    frame_mark_action(frame, (Area){column - 1, row, width, 1}, action);
}

int list_fit(List *list, int shown)
{
    list->shown = shown;
    list->first = int_clamp(list->first, list->focus - shown + 1, list->focus);
    list->first = int_clamp(list->first, 0, int_max(0, list->count - shown));
    return int_min(list->count, list->first + shown);
}

void list_mark_more(const List *list, Frame *frame, Area area)
{
    if (list->first > 0) {
        mark_more(frame, area.column + area.width, area.row, "▲", ACTION_UP);
    }
    if (list->first + list->shown < list->count) {
        mark_more(frame, area.column + area.width, area.row + area.height - 1, "▼", ACTION_DOWN);
    }
}

int list_lay_out(List *list, Frame *frame, Area area)
{
    const int end = list_fit(list, area.height);
    list_mark_more(list, frame, area);
    return end;
}
