#include "support/fuzz.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/lines.h"
#include "base/memory.h"

int fuzz_as_text(const uint8_t *data, size_t size, void (*try_text)(const char *text))
{
    char *const text = memory_zeroed(size + 1, 1);
    memcpy(text, data, size);
    Error error = {0};
    if (lines_check_text(text, size, &error)) {
        try_text(text);
    } else {
        fuzz_require_cause(&error);
    }
    free(text);
    return 0;
}

void fuzz_require(bool holds, const char *promise)
{
    if (!holds) {
        (void)fprintf(stderr, "broken promise: %s\n", promise);
        abort();
    }
}

void fuzz_require_cause(const Error *error)
{
    fuzz_require(error->cause[0] != '\0' && error->line >= 0, "a failure has a cause");
    fuzz_require_harmless(error->cause);
}

void fuzz_require_harmless(const char *text)
{
    for (const unsigned char *at = (const unsigned char *)text; *at != '\0'; at++) {
        const bool is_c1_control = at[0] == 0xC2 && at[1] >= 0x80 && at[1] <= 0x9F;
        fuzz_require(*at >= ' ' && *at != 0x7F && !is_c1_control, "text holds no control code");
    }
}

void fuzz_require_same(Buffer *first, Buffer *second, const char *promise)
{
    const bool are_same = strcmp(buffer_text(first), buffer_text(second)) == 0;
    if (!are_same) {
        (void)fprintf(stderr, "%s\n-- became --\n%s\n", buffer_text(first), buffer_text(second));
    }
    fuzz_require(are_same, promise);
    buffer_release(first);
    buffer_release(second);
}

void fuzz_draw(const Mode *mode, Scene scene)
{
    const Display display = {.columns = 80, .rows = 24, .colours = 256, .has_unicode = true};
    const Ghost ghost = {scene.state, "ghost", NULL};
    Canvas *const canvas = canvas_create();
    Grid grid = {0};
    scene.ghosts = &ghost;
    scene.ghost_count = 1;
    grid_begin(&grid, 80, 24, look_choose(&display, GLYPHS_AUTO, THEME_DARK, CUTBACK_NONE));
    canvas_begin(canvas, &grid, viewport_fit(&grid.look, (Area){0, 1, 80, 22}));
    Caption caption = {0};
    mode->show(&scene, canvas, &caption);
    fuzz_require_harmless(caption.title);
    canvas_destroy(canvas);
    grid_release(&grid);
}
