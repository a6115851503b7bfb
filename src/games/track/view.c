#include "games/track/track.h"

#include <stdio.h>

#include "base/memory.h"
#include "core/angle.h"
#include "core/scalar.h"
#include "games/kit/shared_view.h"
#include "gfx/paint.h"

/* At the nearest, the longest upright hop just fits the plane with both its rings. A screen with
 * dots to spare spends some on showing more of the chain. */
#define NEAREST_ZOOM 1.45
#define FURTHEST_ZOOM 1.0

/* While the focus is this near the middle of a hop, the camera rests there. */
#define RESTING_REACH 5.5

#define GUIDE_LENGTH 28.0
#define WAKE_LENGTH 14.0

/* In dots: the least sizes at which an arrow has the larger sprite, and a shape of its own. */
#define SPRITE_ARROW 5.0
#define SHAPED_ARROW 7.5

enum {
    OPENING_TICKS = 8,
    RIPPLE_TICKS = 14,
    RINGS_A_COLOUR = 10, /* and between numbered rings */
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

/* None is yellow, which is the arrow's. */
static const Tint TINTS[] = {
    TINT(HUE_CYAN, 51, 26, 38, 32, 23, 195),    TINT(HUE_MAGENTA, 213, 127, 170, 134, 53, 225),
    TINT(HUE_GREEN, 84, 28, 35, 35, 22, 194),   TINT(HUE_BLUE, 147, 56, 99, 98, 18, 189),
    TINT(HUE_RED, 211, 161, 168, 168, 52, 224),
};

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

/* It takes colours and costs bytes. */
static bool shows_solid_target(const Canvas *canvas)
{
    return canvas_shows_paint(canvas) && canvas_shows_scenery(canvas);
}

static const Tint *tint_of(int number)
{
    return &TINTS[(size_t)(number / RINGS_A_COLOUR) % COUNT_OF(TINTS)];
}

static const Fading *fading_at(int age)
{
    size_t stage = COUNT_OF(FADINGS) - 1;
    while (stage > 0 && FADINGS[stage].hops > age) {
        stage--;
    }
    return &FADINGS[stage];
}

static Vector pull_toward_hop(const Track *track, int hops)
{
    const Vector way = vector_subtract(track_hop_focus(track, hops), track->focus);
    return vector_scale(way, RESTING_REACH / real_max(vector_length(way), RESTING_REACH));
}

/* The focus never quite arrives, and its last dots would come as jolts while the player aims, each
 * of which sends the whole picture again. So the camera leaves each hop later and reaches the next
 * sooner. A round opens away from its first hop's middle, so that one's pull comes in gently. */
static Vector shown_focus(const Track *track)
{
    const double share = track_hop_progress(track);
    const double opening = track->hops > 0 ? 1 : (double)track->ticks_on_ring / OPENING_TICKS;
    const Vector back = vector_scale(pull_toward_hop(track, 0), real_min(opening, 1));
    return vector_add(track->focus,
                      vector_mix(back, pull_toward_hop(track, 1), share * share * (3 - 2 * share)));
}

/* It moves by whole dots, so that rings keep their shape as it pans and are still once it is. */
static Camera camera_on(const Canvas *canvas, Vector focus)
{
    const double zoom =
        real_clamp(NEAREST_ZOOM / sqrt(canvas_scale(canvas)), FURTHEST_ZOOM, NEAREST_ZOOM);
    const Vector cell = canvas_cell_size(canvas);
    const double rows = canvas_look(canvas)->cutback == CUTBACK_COLOURS ? 2 : 1;
    const Vector step =
        canvas_takes_long_steps(canvas)
            ? vector_multiply(cell, (Vector){2 * rows / zoom, rows / zoom})
            : (Vector){cell.x / CELL_DOTS_ACROSS / zoom, cell.y / CELL_DOTS_DOWN / zoom};
    const Vector corner = vector_advance(focus, (Vector){PLANE_WIDTH, PLANE_HEIGHT}, -0.5 / zoom);
    return (Camera){
        {real_floor(corner.x / step.x) * step.x, real_floor(corner.y / step.y) * step.y}, zoom};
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

static void draw_target(Canvas *canvas, Ring ring, const Tint *tint)
{
    const double thickness = canvas_takes_long_steps(canvas) ? 0.7 : 1.8;
    if (!shows_solid_target(canvas)) {
        draw_hoop(canvas, ring, thickness, &tint->bright);
        return;
    }
    paint_disc(canvas, ring.centre, ring.radius + thickness / 4, brush_solid(&tint->bright));
    paint_disc(canvas, ring.centre, ring.radius - thickness * 3 / 4, brush_solid(&tint->glow));
}

static void draw_link(Canvas *canvas, Ring from, Ring to, double spacing, const Role *role)
{
    const Vector way = vector_unit(vector_subtract(to.centre, from.centre));
    paint_dotted_line(canvas, vector_advance(from.centre, way, from.radius + 2),
                      vector_advance(to.centre, way, -to.radius - 2), spacing, brush_dots(role));
}

static void draw_rings_behind(Canvas *canvas, const Track *track)
{
    const Chain *const chain = &track->chain;
    for (int number = chain->oldest; number < track->hops; number++) {
        const Fading *const fading = fading_at(track->hops - number);
        const Ring ring = chain_ring(chain, number);
        draw_link(canvas, ring, chain_ring(chain, number + 1), fading->spacing + 1, &fading->role);
        paint_dotted_ring(canvas, ring.centre, ring.radius, fading->spacing,
                          brush_dots(&fading->role));
    }
}

/* Every ring in view is sent again as the camera pans, so a thin link gets only this hop's. */
static void draw_rings_ahead(Canvas *canvas, const Track *track)
{
    const Chain *const chain = &track->chain;
    const int next = track->hops + 1;
    const bool is_thick = canvas_shows_dots(canvas) && canvas_look(canvas)->cutback == CUTBACK_NONE;
    const bool shows_all = canvas_shows_scenery(canvas);
    for (int number = shows_all ? chain->shown - 1 : next; number >= track->hops; number--) {
        const Tint *const tint = tint_of(number);
        const Ring ring = chain_ring(chain, number);
        if (number >= next && shows_all) {
            draw_link(canvas, chain_ring(chain, number - 1), ring, 3, &tint->link);
        }
        if (number == next) {
            draw_target(canvas, ring, tint);
        } else {
            draw_hoop(canvas, ring, is_thick ? 1.3 : 0.7,
                      number < next ? &tint->bright : &tint->dim);
        }
        if (number != next && number > 0 && number % RINGS_A_COLOUR == 0) {
            char label[16];
            snprintf(label, sizeof label, "%d", number);
            canvas_label(canvas, ring.centre, label, (Style){.ink = &tint->bright});
        }
    }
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

/* A catch spreads a ripple, and a centred one spreads it further and in gold. */
static void draw_ripple(Canvas *canvas, const Track *track)
{
    if (track->hops == 0 || track->is_flying || track->ticks_on_ring >= RIPPLE_TICKS ||
        !canvas_shows_motion(canvas)) {
        return;
    }
    const Ring ring = chain_ring(&track->chain, track->hops);
    const bool is_centred = track->streak > 0;
    const double spread = (is_centred ? 8.0 : 4.0) * track->ticks_on_ring / RIPPLE_TICKS;
    const double radius = ring.radius + 1 + spread;
    /* The dots keep their number, so that each flies straight outward. */
    const double spacing = 3 * canvas_scale(canvas) * radius / (ring.radius + 3);
    paint_dotted_ring(canvas, ring.centre, radius, spacing,
                      brush_dots(is_centred ? &GOLDEN_RIPPLE : &tint_of(track->hops)->link));
}

/* The line that the arrow would leave along: dotted for a miss, and solid for a catch. */
static void draw_guide(Canvas *canvas, const Track *track, TrackShot shot)
{
    const Vector from = track_position(track);
    const Vector forward = angle_direction(track_heading(track));
    if (shot.outcome == TRACK_MISS) {
        paint_dotted_line(canvas, from, vector_advance(from, forward, GUIDE_LENGTH),
                          canvas_shows_dots(canvas) ? 3 : 6, brush_dots(&ROLE_TEXT));
    } else {
        paint_line(canvas, from, vector_advance(from, forward, shot.length),
                   brush_dots(shot.outcome == TRACK_CENTRED ? &ROLE_PLAYER : &ROLE_TEXT));
    }
}

/* A lost round shows the whole of the flight that missed. */
static void draw_wake(Canvas *canvas, const Track *track)
{
    const bool is_lost = track->phase == PHASE_LOST;
    const double length = is_lost ? track->flown : real_min(track->flown, WAKE_LENGTH);
    const Vector head = track_position(track);
    paint_line(canvas, vector_advance(head, angle_direction(track_heading(track)), -length), head,
               brush_dots(is_lost ? &ROLE_DANGER : &ROLE_PLAYER));
}

static void draw_arrow(Canvas *canvas, Vector at, double heading, double size, const Role *role)
{
    static const Vector dart[] = {{1.2, 0}, {-0.9, 0.68}, {-0.4, 0}, {-0.9, -0.68}};
    const double dots = size * canvas_scale(canvas) * canvas_fineness(canvas);
    const Octant octant = steer_nearest_octant(heading);
    if (dots >= SHAPED_ARROW) {
        paint_shape(canvas, dart, COUNT_OF(dart), at, vector_scale(angle_direction(heading), size),
                    brush_solid(role));
    } else if (canvas_shows_solids(canvas)) {
        dart_sprite_paint(canvas, at, octant, dots < SPRITE_ARROW, role);
    } else {
        paint_disc(canvas, at, size * 1.15, brush_dot_eraser());
    }
    /* Naming a paper keeps the dart from turning reverse video into a hole. */
    canvas_symbol(canvas, at, glyph_arrow(octant),
                  (Style){role, &ROLE_TEXT, ATTRIBUTE_BOLD | ATTRIBUTE_REVERSE});
}

/* It takes a dozen dots to show which way an arrow points, so a small screen has a larger one. */
static double arrow_size(const Canvas *canvas)
{
    return 2.6 + 2.6 / canvas_scale(canvas);
}

/* One that is out of view, and still flying, shows at the edge on its side. */
static void draw_ghost(Canvas *canvas, Ghost ghost)
{
    const Track *const other = ghost.state;
    const Box view = box_grown(canvas_view(canvas), -1);
    const Vector place = track_position(other);
    const Vector at = box_nearest(view, place);
    const bool is_in_view = vector_distance(at, place) == 0;
    const bool is_lost = other->phase == PHASE_LOST;
    if (is_in_view || !is_lost) {
        const Glyph flying =
            is_in_view ? glyph_arrow(steer_nearest_octant(track_heading(other))) : U'·';
        canvas_symbol(canvas, at, is_lost ? U'×' : flying,
                      (Style){&ROLE_GHOST, NULL, ATTRIBUTE_BOLD});
        ghost_name_draw(canvas, at, arrow_size(canvas), ghost.name);
    }
}

static void draw_play(Canvas *canvas, const Scene *scene)
{
    const Track *const track = scene->state;
    const TrackShot shot = track_shot(track);
    const int next = track->hops + 1;
    if (canvas_shows_scenery(canvas)) {
        draw_rings_behind(canvas, track);
    }
    draw_rings_ahead(canvas, track);
    draw_ripple(canvas, track);
    for (int i = 0; i < scene->ghost_count; i++) {
        draw_ghost(canvas, scene->ghosts[i]);
    }
    draw_bullseye(canvas, chain_ring(&track->chain, next).centre, track->tuning->bullseye,
                  shot.outcome == TRACK_CENTRED ? &ROLE_PLAYER : &tint_of(next)->bright);
    if (track->is_flying) {
        draw_wake(canvas, track);
    } else {
        draw_guide(canvas, track, shot);
    }
    draw_arrow(canvas, track_position(track), track_heading(track), arrow_size(canvas),
               track->phase == PHASE_LOST ? &ROLE_DANGER : &ROLE_PLAYER);
}

static const char *explain_miss(const Track *track)
{
    const double turn_left = track_turn_left(track);
    if (fabs(turn_left) > ANGLE_QUARTER_TURN) {
        return "Wait until the line points at the next ring.";
    }
    return turn_left > 0 ? "You let go too early." : "You let go too late.";
}

static void write_caption(const Track *track, Caption *caption)
{
    if (track->streak > 0) {
        snprintf(caption->title, sizeof caption->title, "Streak %d", track->streak);
    }
    caption->player = track_position(track);
    figures_add(&caption->figures, IMPORTANCE_HIGH, "Score %d", track->score);
    figures_add(&caption->figures, IMPORTANCE_LOW, "Hops %d", track->hops);
    figures_add(&caption->figures, IMPORTANCE_LOW, "Pace %.2f", track_pace(track));
    if (track->phase == PHASE_LOST) {
        caption->verdict = "Game over";
        snprintf(caption->advice, sizeof caption->advice, "%s", explain_miss(track));
    } else {
        snprintf(caption->advice, sizeof caption->advice,
                 "Space, Up or a click lets go along the line.");
        caption_offer(caption, ACTION_TAP, track->phase == PHASE_READY ? "start" : "let go");
    }
}

void track_show(const Scene *scene, Canvas *canvas, Caption *caption)
{
    const Track *const track = scene->state;
    const Vector focus = shown_focus(track);
    const Camera camera = camera_on(canvas, focus);
    track_draw_sky(canvas, focus);
    canvas_aim(canvas, camera);
    draw_play(canvas, scene);
    if (canvas_shows_scenery(canvas) && canvas_shows_dots(canvas)) {
        canvas_aim(canvas, CAMERA_PLANE);
        track_draw_map(canvas, track);
        canvas_aim(canvas, camera);
    }
    write_caption(track, caption);
}

void track_picture(Canvas *canvas)
{
    const Ring from = {{29, 58}, 25};
    const Ring to = {{128, 32}, 27};
    draw_hoop(canvas, from, 9, &TINTS[0].bright);
    draw_hoop(canvas, to, 10, &TINTS[1].bright);
    draw_bullseye(canvas, to.centre, 8, &TINTS[1].bright);
    draw_arrow(canvas, (Vector){72, to.centre.y}, 0, 27, &ROLE_PLAYER);
}
