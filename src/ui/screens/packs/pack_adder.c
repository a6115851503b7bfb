#include "ui/screens/packs/pack_adder.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "store/file.h"
#include "store/levels/pack_library.h"
#include "store/levels/typed_path.h"
#include "ui/dialogs/prompt_screen.h"
#include "ui/widgets/text_field.h"

#define PASTED "(the text of a pack)"

/* A prompt holds one short line, so this screen stands round it and keeps the whole of a paste. */
typedef struct {
    Screen screen;
    Services *services;
    PackArrival *arrive;
    void *context;
    Screen *prompt;
    Buffer pasted;
    bool has_text;   /* what was pasted is a pack, for which the prompt shows PASTED */
    bool is_pasting; /* no key or click has come since */
} PackAdder;

static bool read_answer(const PackAdder *adder, const char *answer, Buffer *text, Error *error)
{
    if (adder->has_text && strcmp(answer, PASTED) == 0) {
        buffer_append(text, adder->pasted.bytes, adder->pasted.length);
        return text->length <= PACK_TEXT_MAX ||
               error_set(error, 0, "the text is too large: the limit is %d bytes", PACK_TEXT_MAX);
    }
    char *const path = typed_path_read(answer);
    const bool is_read = *path != '\0'
                             ? file_read(path, FILE_OWN, PACK_TEXT_MAX, text, error) == FILE_READ
                             : error_set(error, 0, "give the name of a pack's file");
    free(path);
    return is_read;
}

static Transition accept(void *context, const char *answer, Error *error)
{
    const PackAdder *const adder = context;
    Services *const services = adder->services;
    Buffer text = {0};
    char *path = NULL;
    const Keeping keeping =
        read_answer(adder, answer, &text, error)
            ? pack_library_add(services->puzzle, buffer_text(&text), &path, error)
            : KEEPING_FAILED;
    buffer_release(&text);
    if (keeping == KEEPING_FAILED) {
        const Error fault = *error;
        if (fault.line > 0) {
            error_set(error, 0, "Line %d: %s", fault.line, fault.cause);
        }
        return STAY;
    }
    services_notify(services, keeping == KEEPING_ADDED ? "Added to your packs"
                                                       : "You have this pack already");
    const Transition next = adder->arrive(adder->context, path);
    free(path);
    return next;
}

static void ask(PackAdder *adder, const char *answer)
{
    const Prompt prompt = {
        "Add a pack", "Type the name of its file, drop the file here, or paste its text.",
        "add it",     TEXT_FIELD_SIZE,
        accept,       adder};
    screen_destroy(adder->prompt);
    adder->prompt = prompt_screen_create(prompt, answer);
}

static void take_pasted(PackAdder *adder, Keycode character)
{
    if (!adder->is_pasting) {
        buffer_clear(&adder->pasted);
        adder->has_text = false;
        adder->is_pasting = true;
    }
    if (character != '\0' && adder->pasted.length <= PACK_TEXT_MAX) {
        char bytes[TEXT_CHARACTER_MAX];
        buffer_append(&adder->pasted, bytes, text_encode(character, bytes));
    }
    const bool ends_line = character == '\r' || character == '\n';
    if (!adder->has_text && ends_line && adder->pasted.length < TEXT_FIELD_SIZE &&
        pack_file_is_meant(adder->pasted.bytes)) {
        adder->has_text = true;
        ask(adder, PASTED);
    }
}

static Transition handle(Screen *screen, const Message *message)
{
    PackAdder *const adder = (PackAdder *)screen;
    const EventKind kind = message->event.kind;
    if (kind == EVENT_PASTE) {
        take_pasted(adder, message->event.key);
    } else if (kind == EVENT_KEY || kind == EVENT_PRESS) {
        adder->is_pasting = false;
    }
    return kind == EVENT_PASTE && adder->has_text
               ? STAY
               : adder->prompt->type->handle(adder->prompt, message);
}

static void draw(Screen *screen, Frame *frame)
{
    Screen *const prompt = ((PackAdder *)screen)->prompt;
    prompt->type->draw(prompt, frame);
}

static Activity activity(const Screen *screen)
{
    const Screen *const prompt = ((const PackAdder *)screen)->prompt;
    return prompt->type->activity(prompt);
}

static void release(Screen *screen)
{
    PackAdder *const adder = (PackAdder *)screen;
    screen_destroy(adder->prompt);
    buffer_release(&adder->pasted);
}

static const ScreenType PACK_ADDER = {
    .handle = handle, .draw = draw, .activity = activity, .release = release, .is_overlay = true};

Screen *pack_adder_create(Services *services, const char *path, const Message *pasted,
                          PackArrival *arrive, void *context)
{
    PackAdder *const adder = memory_zeroed(1, sizeof *adder);
    *adder = (PackAdder){{&PACK_ADDER}, services, arrive, .context = context};
    ask(adder, path);
    if (pasted != NULL) {
        handle(&adder->screen, pasted);
    }
    return &adder->screen;
}
