#include "games/track/track.h"

#include <stdio.h>

#include "base/memory.h"
#include "core/angle.h"
#include "core/scalar.h"
#include "games/kit/shared_view.h"
#include "gfx/paint.h"
#include "gfx/words.h"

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
    NOTICE_HOPS = 2, /* how long before a new kind of ring it is announced */
};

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

/* The line that the arrow would leave along: dotted for a miss, and solid for a catch. */
static void draw_guide(Canvas *canvas, const Track *track, TrackShot shot)
{
    const Vector from = track_position(track);
    const Vector forward = angle_direction(track_heading(track));
    const Vector rim = vector_advance(from, forward, shot.length);
    const Role *const role = shot.outcome == TRACK_CENTRED ? &ROLE_PLAYER : &ROLE_TEXT;
    if (shot.outcome == TRACK_MISS) {
        paint_dotted_line(canvas, from, vector_advance(from, forward, GUIDE_LENGTH),
                          canvas_shows_dots(canvas) ? 3 : 6, brush_dots(role));
    } else if (canvas_shows_scenery(canvas)) {
        path_view_draw_chord(canvas, from, rim, role);
    } else {
        paint_line(canvas, from, rim, brush_dots(role));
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
                      (Style){ghost_role(ghost), NULL, ATTRIBUTE_BOLD});
        ghost_name_draw(canvas, at, arrow_size(canvas), ghost);
    }
}

static void draw_play(Canvas *canvas, const Scene *scene)
{
    const Track *const track = scene->state;
    const TrackShot shot = track_shot(track);
    track_draw_rings(canvas, track, shot);
    for (int i = 0; i < scene->ghost_count; i++) {
        draw_ghost(canvas, scene->ghosts[i]);
    }
    if (track->is_flying) {
        draw_wake(canvas, track);
    } else {
        draw_guide(canvas, track, shot);
    }
    draw_arrow(canvas, track_position(track), track_heading(track), arrow_size(canvas),
               track->phase == PHASE_LOST ? &ROLE_DANGER : &ROLE_PLAYER);
}

/* Says what a new kind of ring does, from a little before its first until that is left. */
static void announce(Canvas *canvas, const Track *track)
{
    static const char *const notices[RING_KINDS] = {
        [RING_SLIDING] = " Sliding ring: aim where it is going ",
        [RING_FORK] = " Fork: the small ring pays more ",
        [RING_CRUMBLING] = " Broken ring: leave before it crumbles ",
    };
    for (RingKind kind = RING_SLIDING; kind < RING_KINDS; kind++) {
        const int debut = track->chain.order->debuts[kind];
        if (debut > 0 && track->hops >= debut - NOTICE_HOPS && track->hops <= debut) {
            words_write(canvas, canvas_spot(canvas, 0.5, 0), notices[kind],
                        (Style){&ROLE_TEXT, &ROLE_PANEL, ATTRIBUTE_BOLD});
        }
    }
}

static const char *explain_loss(const Track *track)
{
    if (!track->is_flying) {
        return "The ring crumbled before you left it.";
    }
    const double turn_left = track_turn_left(track, track_shot(track).ring.centre);
    if (fabs(turn_left) > ANGLE_QUARTER_TURN) {
        return "Wait until the line points at the next ring.";
    }
    return turn_left > 0 ? "You hopped too early." : "You hopped too late.";
}

static void write_caption(const Track *track, Caption *caption)
{
    if (track->streak > 1) {
        snprintf(caption->title, sizeof caption->title, "%d bullseyes in a row", track->streak);
    }
    caption->player = track_position(track);
    figures_add(&caption->figures, IMPORTANCE_HIGH, "Score %d", track->score);
    figures_add(&caption->figures, IMPORTANCE_LOW, "Hops %d", track->hops);
    figures_add(&caption->figures, IMPORTANCE_LOW, "Speed %d%%",
                real_round(100 * track_pace(track)));
    if (track->phase == PHASE_LOST) {
        caption->verdict = "Game over";
        snprintf(caption->advice, sizeof caption->advice, "%s", explain_loss(track));
    } else {
        snprintf(caption->advice, sizeof caption->advice,
                 "Hop when the line points at the next ring.");
        caption_offer(caption, ACTION_TAP, track->phase == PHASE_READY ? "start" : "hop");
    }
}

void track_show(const Scene *scene, Canvas *canvas, Caption *caption)
{
    const Track *const track = scene->state;
    const Camera camera = camera_on(canvas, shown_focus(track));
    track_draw_sky(canvas, track->hops);
    canvas_aim(canvas, camera);
    draw_play(canvas, scene);
    if (canvas_shows_scenery(canvas) && canvas_shows_dots(canvas)) {
        canvas_aim(canvas, CAMERA_PLANE);
        track_draw_map(canvas, track);
        canvas_aim(canvas, camera);
    }
    if (track->phase == PHASE_PLAYING) {
        announce(canvas, track);
    }
    write_caption(track, caption);
}

static void draw_emblem_ring(Canvas *canvas, Ring ring, const Role *role)
{
    paint_disc(canvas, ring.centre, ring.radius, brush_solid(role));
    paint_disc(canvas, ring.centre, ring.radius - 11, brush_eraser());
}

void track_picture(Canvas *canvas)
{
    const Ring target = {{116, 44}, 44};
    draw_emblem_ring(canvas, target, &ROLE_ACCENT);
    paint_disc(canvas, target.centre, 12, brush_solid(&ROLE_ACCENT));
    draw_arrow(canvas, (Vector){29, 44}, 0, 29, &ROLE_PLAYER);
}

void track_expert_picture(Canvas *canvas)
{
    const Ring target = {{128, 44}, 33};
    for (int row = -1; row <= 1; row++) {
        paint_box(canvas, (Box){row == 0 ? 0 : 10, 39 + 22 * row, 24, 10},
                  brush_solid(&ROLE_MUTED));
    }
    draw_emblem_ring(canvas, target, &ROLE_DANGER);
    draw_arrow(canvas, (Vector){62, 44}, 0, 26, &ROLE_PLAYER);
}
