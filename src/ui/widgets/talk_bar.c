#include "ui/widgets/talk_bar.h"

#include <string.h>

#include "core/scalar.h"
#include "play/chat.h"
#include "ui/widgets/bars.h"
#include "ui/widgets/prose.h"
#include "ui/widgets/widgets.h"

enum {
    ITEM_OPEN = 1 << 20,
    ITEM_PHRASES,
};

static void open_bar(TalkBar *bar, Services *services)
{
    const Speech speech = chat_allowance(services);
    bar->is_open = speech != SPEECH_NONE;
    bar->is_typing = speech == SPEECH_FREE;
    if (!bar->is_open) {
        services_notify(services, "Talk is off here");
    }
}

void talk_bar_close(TalkBar *bar)
{
    bar->is_open = bar->is_typing = false;
}

/* The phrase that a message asks for, or -1. A digit that the player has bound keeps its action. */
static int phrase_of(const TalkBar *bar, const Message *message)
{
    const Event *const event = &message->event;
    if (message->item >= ITEM_PHRASES) {
        return message->item - ITEM_PHRASES;
    }
    const bool is_digit = event->kind == EVENT_KEY && event->action == ACTION_NONE &&
                          event->key >= '1' && event->key < '1' + PHRASE_COUNT;
    return is_digit && !bar->is_typing ? (int)(event->key - '1') : -1;
}

/* A line that is refused stays, to be sent again. */
static void send_line(TalkBar *bar, Services *services)
{
    const char *const text = bar->field.text + strspn(bar->field.text, " ");
    if (*text == '\0' || chat_say(services, text)) {
        text_field_set(&bar->field, "");
        talk_bar_close(bar);
    }
}

static bool handle_open(TalkBar *bar, Services *services, const Message *message)
{
    const Event *const event = &message->event;
    const bool is_clicked = event->kind == EVENT_KEY && event->key == 0;
    const Action action = bar->is_typing && !is_clicked ? ACTION_NONE : message_action(message);
    const bool is_key = event->kind == EVENT_KEY;
    if (bar->is_typing && (action == ACTION_CONFIRM || (is_key && event->key == KEYCODE_ENTER))) {
        send_line(bar, services);
    } else if (!bar->is_typing && is_key && !is_clicked && event->key != KEYCODE_ESCAPE) {
        services_notify(services, "Only set phrases can be sent: choose one by its number");
    } else if (action_dismisses(action) || (is_key && event->key == KEYCODE_ESCAPE) ||
               event->kind == EVENT_PRESS) {
        talk_bar_close(bar);
    } else if (bar->is_typing) {
        Event typed = *event;
        typed.key = event->kind == EVENT_PASTE && text_is_control(event->key) ? ' ' : event->key;
        text_field_handle(&bar->field, &typed, REMARK_SIZE - 1);
    }
    return is_key || event->kind == EVENT_PRESS || event->kind == EVENT_PASTE;
}

bool talk_bar_handle(TalkBar *bar, Services *services, const Message *message)
{
    const Event *const event = &message->event;
    if (services->presence == NULL) {
        return false;
    }
    if (phrase_of(bar, message) >= 0) {
        chat_say(services, PHRASES[phrase_of(bar, message)]);
        talk_bar_close(bar);
        return true;
    }
    if (bar->is_open) {
        return handle_open(bar, services, message);
    }
    if (message->item == ITEM_OPEN ||
        (event->kind == EVENT_KEY && event->key == '/' && event->action == ACTION_NONE)) {
        open_bar(bar, services);
        return true;
    }
    return false;
}

static void draw_open(const TalkBar *bar, Frame *frame)
{
    static const char *const DIGITS[PHRASE_COUNT] = {"1", "2", "3", "4", "5", "6"};
    const int columns = frame->grid.columns;
    const int last = frame->grid.rows - 1;
    Flow phrases = {0};
    for (int i = 0; i < PHRASE_COUNT; i++) {
        if (bar->is_typing) {
            flow_add_styled_button(&phrases, PHRASES[i], ITEM_PHRASES + i, false,
                                   (Style){&ROLE_MUTED, &ROLE_PANEL, 0});
        } else {
            flow_add_shortcut(&phrases, DIGITS[i], PHRASES[i], ITEM_PHRASES + i);
        }
    }
    frame->key_rows = flow_height(&phrases, columns) + 1;
    const Area area = {0, last + 1 - frame->key_rows, columns, frame->key_rows};
    grid_cover(&frame->grid, area, (Style){.paper = &ROLE_PANEL});
    flow_draw(&phrases, frame, area);

    Flow keys = {0};
    flow_add_offer(&keys, frame, (Offer){ACTION_CLOSE, "close"});
    if (bar->is_typing && !frame_is_narrow(frame)) {
        flow_add_offer(&keys, frame, (Offer){ACTION_CONFIRM, "send"});
    }
    int right = columns;
    for (int i = 0; i < keys.count; i++) {
        right -= flow_entry_width(&keys.entries[i]);
        flow_entry_draw(&keys.entries[i], frame, right, last, &ROLE_PANEL);
    }
    if (bar->is_typing) {
        text_field_draw(&bar->field, frame, (Area){1, last, right - 1, 1});
    }
}

void talk_bar_draw(const TalkBar *bar, Services *services, Frame *frame, Flow *keys, int rows)
{
    if (bar->is_open) {
        draw_open(bar, frame);
        return;
    }
    if (services->presence != NULL && store_rules(services->store)->speech != SPEECH_NONE) {
        flow_add_shortcut(keys, "/", "talk", ITEM_OPEN);
    }
    widget_key_rows(frame, keys, rows);
}

/* A remark wraps under itself, so that none of its rows can pass for another's. */
void talk_draw_remarks(Services *services, Frame *frame, Area area, int skipped)
{
    const Remarks *const remarks = chat_remarks(services);
    int bottom = area.row + area.height;
    for (int i = remarks->count - 1 - skipped; i >= 0; i--) {
        const Remark *const remark = &remarks->items[i];
        const int name_width = int_min(text_width(remark->name.text), area.width / 3);
        const int indent = name_width + (remark->is_news ? 1 : 2);
        const int rows = int_min(prose_height(remark->text, area.width - indent), area.height);
        bottom -= rows;
        if (bottom < area.row) {
            return;
        }
        const bool is_own = player_is_same(remark->name.text, store_name(services->store));
        const Style name = remark->is_news ? STYLE_MUTED : is_own ? STYLE_ACCENT : STYLE_STRONG;
        if (rows > 0) {
            grid_write_within(&frame->grid, area.column, bottom, name_width, remark->name.text,
                              name);
            grid_write(&frame->grid, area.column + name_width, bottom, remark->is_news ? "" : ":",
                       name);
            prose_draw(frame, (Area){area.column + indent, bottom, area.width - indent, rows},
                       remark->text, remark->is_news ? STYLE_MUTED : STYLE_PLAIN, 0);
        }
    }
}
