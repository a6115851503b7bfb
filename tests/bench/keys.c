/* How long a key waits on the worst legal level: the time to take it, run a tick and draw.
 *
 *     keys LEVEL
 *
 * It plays in $HOME, so give it a throw-away one. */
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "core/scalar.h"
#include "games/registry.h"
#include "store/file.h"
#include "ui/screens/course_screen.h"
#include "ui/screens/editor/editor_screen.h"
#include "ui/ui.h"

enum {
    GOAL_MS = 50,
    ZIGZAGS = 30, /* across the whole plane, which fills each arrow's pins */
};

static double now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

/* Returns the longest that any of the keys took. */
static double type(Ui *ui, const char *keys, int times)
{
    double worst = 0;
    for (int i = 0; i < times; i++) {
        for (const char *key = keys; *key != '\0'; key++) {
            const double start = now_ms();
            ui_handle(ui, (Event){.kind = EVENT_KEY, .key = (Keycode)*key});
            if (ui_activity(ui).is_moving) {
                ui_tick(ui);
            }
            ui_draw(ui);
            worst = real_max(worst, now_ms() - start);
        }
    }
    return worst;
}

static void report(const char *scene, double worst)
{
    printf("%-34s %5.1f ms%s\n", scene, worst, worst > GOAL_MS ? "  MISSED" : "");
}

static Ui *show(Services *services, Screen *screen)
{
    Ui *const ui = ui_create(services, screen);
    const Display display = {.columns = 200, .rows = 60, .colours = 256, .has_unicode = true};
    ui_observe(ui, display, CUTBACK_NONE, (Link){0});
    return ui;
}

static void time_play(Services *services, const char *level)
{
    const Course course = course_of_level(registry_game_with_levels(), level);
    Ui *const ui = show(services, course_screen_create(services, course));
    report("asking for the hint", type(ui, "c", 10));
    double worst = 0;
    for (int arrow = 0; arrow < 3; arrow++) {
        worst = real_max(worst, type(ui, "LLLLLLLLLj HHHHHHHHHk ", ZIGZAGS));
        worst = real_max(worst, type(ui, "m", 1));
    }
    report("drawing three full lines meanwhile", worst);
    report("flying them, and the result", real_max(type(ui, "\rf", 1), type(ui, "i", 600)));
    ui_destroy(ui);
}

static void time_editor(Services *services, const char *level)
{
    Ui *const ui =
        show(services, editor_screen_create_copy(services, registry_game_with_levels(), level));
    report("asking the editor's solver", type(ui, "v", 10));
    report("editing meanwhile", type(ui, "\t lllj u", 20));
    ui_destroy(ui);
}

static void time_generator(Services *services)
{
    double worst = 0;
    for (int number = 20; number < 30; number++) {
        Course course = course_of(contest_of(registry_game_with_levels(), CONTEST_RUN, 0));
        course.number = number;
        const double start = now_ms();
        Ui *const ui = show(services, course_screen_create(services, course));
        worst = real_max(worst, now_ms() - start);
        while (ui_activity(ui).is_moving) {
            worst = real_max(worst, type(ui, "i", 1));
        }
        ui_destroy(ui);
    }
    report("generating ten hard levels", worst);
}

int main(int argc, char **argv)
{
    Buffer level = {0};
    Error error = {.cause = "usage: keys LEVEL"};
    if (argc != 2 || file_read(argv[1], FILE_NAMED, LEVEL_TEXT_MAX, &level, &error) != FILE_READ ||
        !game_check_level(registry_game_with_levels(), buffer_text(&level), &error)) {
        fprintf(stderr, "%s\n", error.cause);
        return EXIT_FAILURE;
    }
    setlocale(LC_CTYPE, "C.UTF-8");
    Services services = {.store = store_open(&(StoreOptions){0}),
                         .puzzle = registry_game_with_levels(),
                         .settings = settings_default()};
    time_play(&services, buffer_text(&level));
    time_editor(&services, buffer_text(&level));
    time_generator(&services);
    store_close(services.store);
    buffer_release(&level);
    return EXIT_SUCCESS;
}
