#include "ui/screens/menu/code_prompt.h"

#include "ui/dialogs/prompt_screen.h"
#include "ui/screens/course_screen.h"

enum {
    CODE_PREFIX_MAX = 16
};

static Transition accept_code(void *context, const char *code, Error *error)
{
    Services *const services = context;
    Course course;
    return REPLACE(course_from_code(&course, services->puzzle, code, error)
                       ? course_screen_create(services, course)
                       : NULL);
}

Screen *code_prompt_create(Services *services, const char *text)
{
    const Prompt prompt = {"Share code", "Paste the code of a friend's level or challenge.",
                           "play",       TEXT_FIELD_SIZE,
                           accept_code,  services};
    return prompt_screen_create(prompt, text);
}

/* Whether a code has begun to arrive. If so, `typed` holds its start. */
static bool is_code_arriving(const Game *game, TextField *typed, const Event *event)
{
    if (event->kind == EVENT_PASTE) {
        text_field_set(typed, "");
        return text_field_handle(typed, event, TEXT_FIELD_SIZE);
    }
    if (!text_field_handle(typed, event, TEXT_FIELD_SIZE)) {
        return false;
    }
    const TextField whole = *typed;
    const size_t first = whole.length > CODE_PREFIX_MAX ? whole.length - CODE_PREFIX_MAX : 0;
    for (size_t start = first; start < whole.length; start++) {
        if (course_is_code(game, whole.text + start)) {
            text_field_set(typed, whole.text + start);
            return true;
        }
    }
    text_field_set(typed, whole.text + first);
    return false;
}

Screen *code_prompt_catch(Services *services, TextField *typed, const Event *event)
{
    return is_code_arriving(services->puzzle, typed, event)
               ? code_prompt_create(services, typed->text)
               : NULL;
}
