/* How long the editor's keys take, in processor time, on levels at every limit: 80 elements, and
 * three arrows whose stored solutions have all their points and are flown in slow zones. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/memory.h"
#include "core/scalar.h"
#include "games/arrow/codes/share.h"
#include "games/arrow/editor/editor.h"
#include "support/offscreen.h"

enum {
    KEY_GOAL = 50 /* milliseconds */
};

/* Each arrow has a lane, and flies up and down it. The other elements lie between the lanes. */
static void write_level(const char *filler, Buffer *text)
{
    buffer_print(text, "swerve-level 1\nslow 0 0 160 88\n");
    for (int arrow = 0; arrow < LEVEL_ARROWS_MAX; arrow++) {
        const int y = 14 + 30 * arrow;
        buffer_print(text, "start 4 %d 0 %c\ngoal 157 %d 1\nsolution %c", y, 'A' + arrow, y,
                     'A' + arrow);
        for (int i = 1; i < SOLUTION_POINTS_MAX; i++) {
            buffer_print(text, " %d %d", i / 2 % 2 == 0 ? 4 : 150, y);
        }
        buffer_print(text, " 157 %d\n", y);
    }
    for (int i = 1 + 2 * LEVEL_ARROWS_MAX; i < LEVEL_ELEMENTS_MAX; i++) {
        const int keyword = (int)strcspn(filler, " ");
        buffer_print(text, "%.*s %d %d%s\n", keyword, filler, 2 * i - 6, 29 + i % 2 * 30,
                     filler + keyword);
    }
}

static void move_last(Editor *editor)
{
    editor->selection = editor->level.element_count - 1;
    element_move(&editor->level.elements[editor->selection], (Vector){-1, 0});
    editor_commit(editor);
}

static void show_later(Editor *editor)
{
    editor_show_time(editor, 15 * TICKS_PER_SECOND);
}

static void share(Editor *editor)
{
    Buffer text = {0};
    Buffer code = {0};
    Error error;
    editor_write(editor, &text);
    error_insist(share_encode(buffer_text(&text), &code, &error), &error);
    buffer_release(&code);
    buffer_release(&text);
}

static const struct {
    const char *name;
    void (*press)(Editor *editor);
} KEYS[] = {
    {"nothing", editor_commit}, {"move", move_last},
    {"undo", editor_undo},      {"catch up", editor_catch_up},
    {"time", show_later},       {"delete", editor_delete},
    {"share", share},
};

/* As on the screen, each key is followed by writing the level and drawing it. */
static void time_keys(const char *filler)
{
    Buffer text = {0};
    Error error;
    write_level(filler, &text);
    Editor *const editor = editor_open(buffer_text(&text), &error);
    error_insist(editor != NULL, &error);
    Offscreen offscreen = offscreen_create(200, 58);
    double most = 0;
    printf("%s:", filler);
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        const clock_t start = clock();
        KEYS[i].press(editor);
        buffer_clear(&text);
        editor_write(editor, &text);
        editor_draw(editor, offscreen_begin(&offscreen));
        offscreen_finish(&offscreen);
        const double milliseconds = 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
        printf(" %s %.1f,", KEYS[i].name, milliseconds);
        most = real_max(most, milliseconds);
    }
    printf(" most %.1f ms (goal %d)  %s\n", most, KEY_GOAL, most <= KEY_GOAL ? "met" : "missed");
    offscreen_destroy(&offscreen);
    editor_close(editor);
    buffer_release(&text);
}

int main(void)
{
    time_keys("rotor 12 0 180 6");
    time_keys("disc 0.5");
    time_keys("wall 0.5 12");
    return EXIT_SUCCESS;
}
