#include "games/track/track.h"

#include "base/memory.h"
#include "core/scalar.h"
#include "gfx/paint.h"

enum {
    STARS = 14,     /* for each dot to a unit: a larger screen has more */
    SKY_SEED = 11,  /* of a pattern that has no clumps */
    MAP_RECENT = 25 /* rings; the older ones are fainter */
};

#define STAR_DRIFT 0.15 /* plane units for each unit that the camera moves */
#define MAP_WIDTH 32.0

static const Role STAR = {60, 146, HUE_PLAIN, WEIGHT_FAINT, '.'};

static const Role SPACE = BACKDROP(232, 231);

/* It is too far off to move, but rings cost more as they pass over it. From the air inward, each
 * layer lies a little further from the light. */
static void draw_planet(Canvas *canvas)
{
    static const struct {
        Ring disc;
        Role role;
    } layers[] = {
        {{{18, 178}, 123}, BACKDROP(234, 195)},
        {{{18, 178}, 118}, BACKDROP(19, 153)},
        {{{14, 180}, 117}, BACKDROP(17, 189)},
    };
    canvas_aim(canvas, canvas_camera_keeping(canvas, (Vector){0, PLANE_HEIGHT}));
    for (size_t i = 0; i < COUNT_OF(layers) && canvas_shows_paint(canvas); i++) {
        paint_disc(canvas, layers[i].disc.centre, layers[i].disc.radius,
                   brush_solid(&layers[i].role));
    }
    canvas_aim(canvas, CAMERA_PLANE);
}

static void draw_stars(Canvas *canvas, Vector focus)
{
    const double scale = canvas_scale(canvas);
    const Vector size = canvas_size(canvas);
    const double drift = canvas_look(canvas)->reduces_motion ? 0 : STAR_DRIFT * scale;
    /* In whole dots, so that all the stars step on the same frame. */
    const Vector shift = {real_floor(focus.x * drift), real_floor(focus.y * drift)};
    Random random = random_seeded(SKY_SEED);
    for (int i = 0; i < real_round(STARS * scale); i++) {
        const int x = random_below(&random, (int)size.x);
        const int y = random_below(&random, (int)size.y);
        const int column = (int)real_wrap(x - shift.x, size.x);
        canvas_dot(canvas, column, (int)real_wrap(y - shift.y, size.y), brush_dots(&STAR));
    }
}

void track_draw_sky(Canvas *canvas, Vector focus)
{
    /* The flood stays on a thin link, as to take it away would send the whole picture again. */
    canvas_flood(canvas, &SPACE);
    if (canvas_shows_scenery(canvas)) {
        draw_stars(canvas, focus);
    }
    if (canvas_look(canvas)->cutback == CUTBACK_NONE) {
        draw_planet(canvas);
    }
}

void track_draw_map(Canvas *canvas, const Track *track)
{
    const Chain *const chain = &track->chain;
    const Box arena = {0, 0, chain->tuning->arena.x, chain->tuning->arena.y};
    const double zoom = MAP_WIDTH / arena.width;
    const Box view = canvas_view(canvas);
    canvas_aim(canvas, (Camera){{(MAP_WIDTH - view.x - view.width) / zoom, -view.y / zoom}, zoom});
    paint_box(canvas, arena, brush_eraser());
    paint_frame(canvas, arena, brush_dots(&STAR));
    for (int number = chain->oldest + 1; number < chain->shown; number++) {
        const Role *const role = number > track->hops                ? &ROLE_ACCENT
                                 : number > track->hops - MAP_RECENT ? &ROLE_MUTED
                                                                     : &ROLE_FAINT;
        paint_line(canvas, chain_ring(chain, number - 1).centre, chain_ring(chain, number).centre,
                   brush_dots(role));
    }
    canvas_symbol(canvas, chain_ring(chain, track->hops).centre, U'•',
                  (Style){.ink = &ROLE_PLAYER});
    canvas_aim(canvas, CAMERA_PLANE);
}
