#include "games/track/track.h"

#include <stdio.h>

#include "base/memory.h"
#include "core/angle.h"
#include "core/scalar.h"
#include "gfx/paint.h"

#define RIM 1.8 /* the depth of a solid ring's */

enum {
    RIPPLE_TICKS = 14,
    SHARDS = 6, /* of a ring that crumbles */
};

typedef struct {
    Role bright; /* the rings of this hop */
    Role dim;    /* those to come */
    Role link;
    Role glow; /* inside the next ring */
} Tint;

/* clang-format off */
#define TINT(hue, dark, light, dim_dark, dim_light, glow_dark, glow_light) \
    {{dark, light, hue, WEIGHT_BOLD, 'O'}, \
     {dim_dark, dim_light, hue, WEIGHT_NORMAL, 'o'}, \
     {dim_dark, dim_light, hue, WEIGHT_FAINT, '.'}, \
     {glow_dark, glow_light, hue, WEIGHT_SUBTLE, ' '}}
/* clang-format on */

/* None is yellow or red, which mark the arrow, a prize and a ring that crumbles. */
static const Tint TINTS[] = {
    TINT(HUE_CYAN, 51, 26, 38, 32, 23, 159),     TINT(HUE_MAGENTA, 213, 127, 170, 134, 53, 219),
    TINT(HUE_GREEN, 84, 28, 35, 35, 22, 157),    TINT(HUE_BLUE, 147, 56, 99, 98, 18, 183),
    TINT(HUE_PLAIN, 195, 24, 109, 66, 239, 152),
};

static const Role TREASURE = {214, 172, HUE_YELLOW, WEIGHT_BOLD, '$'};
static const Role RUBBLE = {203, 160, HUE_RED, WEIGHT_BOLD, 'x'};
static const Role EMBERS = BACKDROP(88, 224);
static const Role GOLDEN_RIPPLE = {220, 172, HUE_YELLOW, WEIGHT_FAINT, '.'};

/* A ring that has been left behind: from the age of `hops` its dots are `spacing` apart. */
typedef struct {
    int hops;
    double spacing;
    Role role;
} Fading;

static const Fading FADINGS[] = {
    {1, 2, {245, 244, HUE_PLAIN, WEIGHT_FAINT, '.'}},
    {2, 3, {242, 247, HUE_PLAIN, WEIGHT_FAINT, '.'}},
    {15, 4, {240, 249, HUE_PLAIN, WEIGHT_FAINT, '.'}},
    {35, 6, {238, 251, HUE_PLAIN, WEIGHT_FAINT, '.'}},
};

/* Whether the link can bear the bytes that old rings, thick lines and smooth sliding cost. */
static bool shows_everything(const Canvas *canvas)
{
    return canvas_look(canvas)->cutback == CUTBACK_NONE;
}

/* It takes colours and costs bytes. */
static bool shows_solid_target(const Canvas *canvas)
{
    return canvas_shows_paint(canvas) && canvas_shows_scenery(canvas);
}

static const Tint *tint_of(int number)
{
    return &TINTS[(size_t)(number / TRACK_RINGS_A_SKY) % COUNT_OF(TINTS)];
}

static const Fading *fading_at(int age)
{
    size_t stage = COUNT_OF(FADINGS) - 1;
    while (stage > 0 && FADINGS[stage].hops > age) {
        stage--;
    }
    return &FADINGS[stage];
}

/* A circle whose rim is `thickness` deep, and at least a dot. */
static void draw_hoop(Canvas *canvas, Ring ring, double thickness, const Role *role)
{
    if (thickness * canvas_scale(canvas) < 1.5 || !canvas_shows_solids(canvas)) {
        paint_ring(canvas, ring.centre, ring.radius, brush_dots(role));
        return;
    }
    paint_disc(canvas, ring.centre, ring.radius + thickness / 4, brush_dots(role));
    paint_disc(canvas, ring.centre, ring.radius - thickness * 3 / 4, brush_dot_eraser());
}

/* The rim of a ring that crumbles is in pieces, which fall one by one. */
static void draw_shards(Canvas *canvas, Ring ring, double crumbled, Brush brush)
{
    static const Vector shard[] = {{1.02, -0.38}, {1.12, 0}, {1.02, 0.38},
                                   {0.76, 0.26},  {0.8, 0},  {0.76, -0.26}};
    for (int i = (int)(crumbled * SHARDS); i < SHARDS; i++) {
        const Vector outward = angle_direction(ANGLE_FULL_TURN * (i + 0.5) / SHARDS);
        paint_shape(canvas, shard, COUNT_OF(shard), ring.centre, vector_scale(outward, ring.radius),
                    brush);
    }
}

static void draw_broken_ring(Canvas *canvas, Ring ring, double crumbled)
{
    if (shows_solid_target(canvas) && crumbled < 1) {
        const int fallen = (int)(crumbled * SHARDS);
        paint_disc(canvas, ring.centre, ring.radius * (SHARDS - fallen) / SHARDS,
                   brush_solid(&EMBERS));
    }
    draw_shards(canvas, ring, crumbled,
                shows_solid_target(canvas) ? brush_solid(&RUBBLE) : brush_dots(&RUBBLE));
}

static void draw_bullseye(Canvas *canvas, Vector centre, double radius, const Role *role)
{
    if (!canvas_shows_dots(canvas) && radius * canvas_scale(canvas) < 4) {
        canvas_symbol(canvas, centre, U'◆', (Style){.ink = role});
    } else {
        paint_disc(canvas, centre, radius,
                   shows_solid_target(canvas) ? brush_solid(role) : brush_dots(role));
    }
}

/* A ring of this hop. */
static void draw_near_ring(Canvas *canvas, Ring ring, const Role *rim, const Role *inside)
{
    if (!shows_solid_target(canvas)) {
        draw_hoop(canvas, ring, canvas_shows_scenery(canvas) ? RIM : 0.7, rim);
        return;
    }
    paint_disc(canvas, ring.centre, ring.radius + RIM / 4, brush_solid(rim));
    paint_disc(canvas, ring.centre, ring.radius - RIM * 3 / 4, brush_solid(inside));
}

static void draw_far_ring(Canvas *canvas, Ring ring, const Role *role)
{
    const bool is_thick = canvas_shows_dots(canvas) && shows_everything(canvas);
    draw_hoop(canvas, ring, is_thick ? 1.3 : 0.7, role);
}

/* The rail that a ring slides on, with an arrow at each end. */
static void draw_rail(Canvas *canvas, const Chain *chain, int number, const Role *role)
{
    const Ring room = chain_ring(chain, number);
    const Vector along = chain_across(chain, number);
    for (int side = -1; side <= 1; side += 2) {
        const Vector end = vector_advance(room.centre, along, side * (room.radius + 2));
        paint_dotted_line(canvas, room.centre, end, canvas_shows_scenery(canvas) ? 1 : 5,
                          brush_dots(role));
        canvas_symbol(canvas, end, canvas_arrow(canvas, angle_of(vector_scale(along, side))),
                      (Style){role, NULL, ATTRIBUTE_BOLD});
    }
}

static void draw_rich_ring(Canvas *canvas, const Track *track, int number)
{
    const Ring ring = track_ring(track, number, TRACK_WAY_RICH);
    if (number == track->hops + 1) {
        char points[16];
        snprintf(points, sizeof points, "+%d", track->tuning->rich_points);
        draw_near_ring(canvas, ring, &TREASURE, &TREASURE);
        canvas_label(canvas, ring.centre, points,
                     (Style){&TREASURE, &ROLE_TEXT, ATTRIBUTE_BOLD | ATTRIBUTE_REVERSE});
    } else {
        paint_ring(canvas, ring.centre, ring.radius, brush_dots(&TREASURE));
        canvas_symbol(canvas, ring.centre, U'★', (Style){.ink = &TREASURE});
    }
}

static void draw_link(Canvas *canvas, Ring from, Ring to, double spacing, const Role *role)
{
    const Vector way = vector_unit(vector_subtract(to.centre, from.centre));
    paint_dotted_line(canvas, vector_advance(from.centre, way, from.radius + 2),
                      vector_advance(to.centre, way, -to.radius - 2), spacing, brush_dots(role));
}

static void draw_rings_behind(Canvas *canvas, const Track *track)
{
    for (int number = track->chain.oldest; number < track->hops; number++) {
        const Fading *const fading = fading_at(track->hops - number);
        const Ring ring = track_ring(track, number, TRACK_WAY_SAFE);
        draw_link(canvas, ring, track_ring(track, number + 1, TRACK_WAY_SAFE), fading->spacing + 1,
                  &fading->role);
        paint_dotted_ring(canvas, ring.centre, ring.radius, fading->spacing,
                          brush_dots(&fading->role));
    }
}

/* The ring that the arrow is on, or has just left. */
static void draw_perch(Canvas *canvas, const Track *track)
{
    const Ring ring = track_ring(track, track->hops, TRACK_WAY_SAFE);
    const Tint *const tint = tint_of(track->hops);
    if (chain_kind(&track->chain, track->hops) == RING_CRUMBLING) {
        draw_broken_ring(canvas, ring, track_crumbled(track));
    } else if (canvas_shows_paint(canvas) && shows_everything(canvas)) {
        paint_disc(canvas, ring.centre, ring.radius, brush_solid(&tint->glow));
    } else {
        draw_far_ring(canvas, ring, &tint->bright);
    }
}

/* On a thin link, one that slides does so a column or half a row at a time. */
static Ring shown_ring(const Canvas *canvas, const Track *track, int number)
{
    Ring ring = track_ring(track, number, TRACK_WAY_SAFE);
    if (!shows_everything(canvas) && chain_kind(&track->chain, number) == RING_SLIDING) {
        ring.centre =
            canvas_align(canvas, ring.centre, (Vector){CELL_DOTS_ACROSS, CELL_DOTS_ACROSS});
    }
    return ring;
}

static void draw_ring_ahead(Canvas *canvas, const Track *track, int number)
{
    const RingKind kind = chain_kind(&track->chain, number);
    const Ring ring = shown_ring(canvas, track, number);
    const Tint *const tint = tint_of(number);
    const bool is_next = number == track->hops + 1;
    if (kind == RING_SLIDING) {
        draw_rail(canvas, &track->chain, number, is_next ? &tint->bright : &tint->dim);
    } else if (kind == RING_FORK) {
        draw_rich_ring(canvas, track, number);
    }
    if (kind == RING_CRUMBLING && is_next) {
        draw_broken_ring(canvas, ring, 0);
    } else if (kind == RING_CRUMBLING) {
        draw_shards(canvas, ring, 0, brush_dots(&RUBBLE));
    } else if (is_next) {
        draw_near_ring(canvas, ring, &tint->bright, &tint->glow);
    } else {
        draw_far_ring(canvas, ring, &tint->dim);
    }
}

/* Every ring in view is sent again as the camera pans, so a thin link gets only this hop's. */
static void draw_rings_ahead(Canvas *canvas, const Track *track)
{
    const Chain *const chain = &track->chain;
    const int next = track->hops + 1;
    for (int number = canvas_shows_scenery(canvas) ? chain->shown - 1 : next; number >= next;
         number--) {
        if (number > next) {
            draw_link(canvas, chain_ring(chain, number - 1), chain_ring(chain, number), 3,
                      &tint_of(number)->link);
        }
        draw_ring_ahead(canvas, track, number);
    }
}

/* A catch spreads a ripple, and a centred one spreads it further and in gold. */
static void draw_ripple(Canvas *canvas, const Track *track)
{
    if (track->hops == 0 || track->is_flying || track->ticks_on_ring >= RIPPLE_TICKS ||
        !canvas_shows_motion(canvas)) {
        return;
    }
    const Ring ring = track_ring(track, track->hops, TRACK_WAY_SAFE);
    const bool is_centred = track->streak > 0;
    const double spread = (is_centred ? 8.0 : 4.0) * track->ticks_on_ring / RIPPLE_TICKS;
    const double radius = ring.radius + 1 + spread;
    /* The dots keep their number, so that each flies straight outward. */
    const double spacing = 3 * canvas_scale(canvas) * radius / (ring.radius + 3);
    paint_dotted_ring(canvas, ring.centre, radius, spacing,
                      brush_dots(is_centred ? &GOLDEN_RIPPLE : &tint_of(track->hops)->link));
}

void track_draw_rings(Canvas *canvas, const Track *track, TrackShot shot)
{
    if (shows_everything(canvas)) {
        draw_rings_behind(canvas, track);
    }
    draw_ripple(canvas, track);
    draw_rings_ahead(canvas, track);
    /* The camera pans during a hop, and a thin link is spared the ring that has been left. */
    if (canvas_shows_scenery(canvas) || track_hop_progress(track) == 0) {
        draw_perch(canvas, track);
    }

    const int next = track->hops + 1;
    const bool is_centred = shot.outcome == TRACK_CENTRED && shot.way == TRACK_WAY_SAFE;
    draw_bullseye(canvas, shown_ring(canvas, track, next).centre, track->tuning->bullseye,
                  is_centred ? &ROLE_PLAYER : &tint_of(next)->bright);
}
