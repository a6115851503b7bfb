#include "ui/widgets/text_field.h"

#include <string.h>

#include "base/text.h"
#include "ui/widgets/widgets.h"

void text_field_set(TextField *field, const char *text)
{
    text_clean(field->text, sizeof field->text, text, strlen(text));
    field->length = strlen(field->text);
}

/* Where the character that ends at `end` begins. */
static size_t character_before(const TextField *field, size_t end)
{
    while (end > 0 && ((unsigned char)field->text[--end] & 0xC0) == 0x80) {
    }
    return end;
}

/* Where the last word begins. Spaces after it count as part of it. */
static size_t last_word(const TextField *field)
{
    size_t start = field->length;
    while (start > 0 && field->text[start - 1] == ' ') {
        start--;
    }
    while (start > 0 && field->text[start - 1] != ' ') {
        start--;
    }
    return start;
}

bool text_field_handle(TextField *field, const Event *event, size_t limit)
{
    const bool is_key = event->kind == EVENT_KEY;
    const bool is_character = event->key < KEYCODE_UP && !text_is_control(event->key);
    if (is_key && event->key == KEYCODE_BACKSPACE) {
        field->length = character_before(field, field->length);
    } else if (is_key && (event->key == KEYCODE_ERASE_WORD || event->key == KEYCODE_CONTROL('w'))) {
        field->length = last_word(field);
    } else if (is_key && event->key == KEYCODE_CONTROL('u')) {
        field->length = 0;
    } else if ((is_key || event->kind == EVENT_PASTE) && is_character) {
        char bytes[TEXT_CHARACTER_MAX];
        const size_t count = text_encode(event->key, bytes);
        if (field->length + count <= limit && field->length + count < sizeof field->text) {
            memcpy(field->text + field->length, bytes, count);
            field->length += count;
        }
    } else {
        return event->kind == EVENT_PASTE;
    }
    field->text[field->length] = '\0';
    return true;
}

void text_field_draw(const TextField *field, Frame *frame, Area area)
{
    size_t start = field->length;
    while (start > 0 && text_width(field->text + character_before(field, start)) < area.width) {
        start = character_before(field, start);
    }
    const Style style = {NULL, &ROLE_PANEL, ATTRIBUTE_UNDERLINE};
    area.height = 1;
    grid_fill(&frame->grid, area, ' ', style);
    const int end = grid_write(&frame->grid, area.column, area.row, field->text + start, style);
    grid_write(&frame->grid, end, area.row, " ", STYLE_SELECTED);
    grid_put_cursor(&frame->grid, end, area.row);
}
