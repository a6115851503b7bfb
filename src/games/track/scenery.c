#include "games/track/track.h"

#include "base/memory.h"
#include "core/scalar.h"
#include "gfx/paint.h"

enum {
    STARS = 36,      /* for each dot to a unit: a larger screen has more */
    BRIGHT_STAR = 6, /* one in so many */
    MAP_RECENT = 8   /* rings; the older ones are fainter */
};

#define MAP_WIDTH 32.0

static const Role STAR = {60, 146, HUE_PLAIN, WEIGHT_FAINT, '.'};

/* Its colours are all fainter than those of the rings that pass over it. */
typedef struct {
    Role space;
    Ring planet;  /* on the plane; it always runs off an edge, so that it is not taken for a ring */
    Vector light; /* the way to its sun */
    Role lit;
    Role shade;
} TrackSky;

static const TrackSky SKIES[] = {
    {BACKDROP(232, 231), {{14, 176}, 112}, {0.3, -0.95}, BACKDROP(18, 153), BACKDROP(17, 189)},
    {BACKDROP(233, 255), {{166, 96}, 52}, {-0.8, -0.6}, BACKDROP(94, 180), BACKDROP(236, 223)},
    {BACKDROP(232, 230), {{-8, -6}, 48}, {0.9, 0.5}, BACKDROP(240, 251), BACKDROP(236, 254)},
    {BACKDROP(233, 231), {{130, 200}, 134}, {-0.5, -0.9}, BACKDROP(54, 183), BACKDROP(53, 225)},
    {BACKDROP(232, 255), {{-10, 84}, 46}, {0.9, -0.4}, BACKDROP(30, 116), BACKDROP(23, 152)},
};

static void draw_planet(Canvas *canvas, const TrackSky *sky)
{
    static const struct {
        double aside; /* from the point nearest to the sun */
        double depth; /* under the horizon */
        double radius;
    } craters[] = {{-42, 13, 6}, {-16, 15, 4}, {4, 22, 7}, {20, 13, 3.5}};
    const Ring planet = sky->planet;
    const Vector corner = box_nearest((Box){0, 0, PLANE_WIDTH, PLANE_HEIGHT}, planet.centre);
    canvas_aim(canvas, canvas_camera_keeping(canvas, corner));
    paint_disc(canvas, planet.centre, planet.radius, brush_solid(&sky->lit));
    paint_disc(canvas, vector_advance(planet.centre, sky->light, -3), planet.radius - 3.5,
               brush_solid(&sky->shade));
    for (size_t i = 0; i < COUNT_OF(craters); i++) {
        const Vector out = vector_unit(
            vector_place((Vector){0, 0}, sky->light, (Vector){planet.radius, craters[i].aside}));
        paint_ellipse(canvas, vector_advance(planet.centre, out, planet.radius - craters[i].depth),
                      (Vector){craters[i].radius * 0.6, craters[i].radius}, out,
                      brush_solid(&sky->lit));
    }
    canvas_aim(canvas, CAMERA_PLANE);
}

static void draw_stars(Canvas *canvas, uint64_t seed)
{
    const Vector size = canvas_size(canvas);
    /* As letters they are as large as the marks of a ring. */
    const double count = STARS * canvas_scale(canvas) / (canvas_shows_dots(canvas) ? 1 : 3);
    Random random = random_seeded(seed);
    for (int i = 0; i < real_round(count); i++) {
        const int x = random_below(&random, (int)size.x);
        const int y = random_below(&random, (int)size.y);
        if (i % BRIGHT_STAR == 0) {
            canvas_symbol(canvas, canvas_from_dots(canvas, (Vector){x, y}), U'+',
                          (Style){.ink = &STAR});
        } else {
            canvas_dot(canvas, x, y, brush_dots(&STAR));
        }
    }
}

void track_draw_sky(Canvas *canvas, int hops)
{
    /* A new sky sends the whole picture again, so a thin link keeps the first. */
    const bool is_whole = canvas_look(canvas)->cutback == CUTBACK_NONE;
    const size_t number = is_whole ? (size_t)(hops / TRACK_RINGS_A_SKY) : 0;
    const TrackSky *const sky = &SKIES[number % COUNT_OF(SKIES)];
    canvas_flood(canvas, &sky->space);
    if (canvas_shows_scenery(canvas)) {
        draw_stars(canvas, number);
    }
    if (is_whole && canvas_shows_paint(canvas)) {
        draw_planet(canvas, sky);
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
