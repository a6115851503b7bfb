#include <stdio.h>

#include "games/flap/flap.h"

#include "core/angle.h"
#include "core/scalar.h"
#include "games/kit/shared_view.h"
#include "gfx/paint.h"

/* As shares of a pipe's width. Only its lip is as wide as the rules say. */
#define LIP_HEIGHT 0.34
#define LIP_OVERHANG (1.0 / 7)
#define SHINE_WIDTH (1.0 / 7)

/* Below this many dots to a unit, a shine would cost a seventh of each frame's bytes. */
#define SHINE_SCALE 1.25

#define GHOST_RADIUS 3.6
#define GHOST_NAME_GAP 9.0 /* clear of the tail of the player's bird */

enum {
    WINGBEAT_TICKS = 18
};

typedef struct {
    Role tube;
    Role shine;
    Role lip;
} PipeColours;

/* Pipes are most of what a frame changes, and the first sixteen colours take half the bytes. */
static const PipeColours STILL_PIPE = {
    {2, 2, HUE_GREEN, WEIGHT_NORMAL, '#'},
    {10, 10, HUE_GREEN, WEIGHT_NORMAL, '#'},
    {10, 10, HUE_GREEN, WEIGHT_BOLD, '='},
};
static const PipeColours SWAYING_PIPE = {
    {6, 6, HUE_CYAN, WEIGHT_NORMAL, '%'},
    {14, 14, HUE_CYAN, WEIGHT_NORMAL, '%'},
    {14, 14, HUE_CYAN, WEIGHT_BOLD, '='},
};

static Box box_between(double x, double width, double y, double other_y)
{
    return (Box){x, real_min(y, other_y), width, fabs(y - other_y)};
}

/* One of a pair, from its open `mouth` to its `root`. A cell has only two colours, so the lip
 * meets the tube between two rows. */
static void draw_pipe(Canvas *canvas, Box gap, double mouth, double root,
                      const PipeColours *colours)
{
    const int grain =
        canvas_shows_solids(canvas) && !canvas_takes_long_steps(canvas) ? 1 : CELL_DOTS_ACROSS;
    const double x = flap_snap(canvas, gap.x, grain);
    const double width = flap_snap(canvas, gap.width, CELL_DOTS_ACROSS);
    const double overhang = flap_snap(canvas, width * LIP_OVERHANG, grain);
    const double lip = width * LIP_HEIGHT;
    const double rim = flap_snap_down(canvas, mouth, CELL_DOTS_DOWN / 2);
    const double neck = flap_snap_down(canvas, rim + (root > rim ? lip : -lip), CELL_DOTS_DOWN);

    Box tube = box_between(x + overhang, width - 2 * overhang, neck, root);
    paint_box(canvas, tube, brush_solid(&colours->tube));
    if (canvas_shows_scenery(canvas) &&
        canvas_scale(canvas) * canvas_fineness(canvas) >= SHINE_SCALE) {
        tube.width = flap_snap(canvas, width * SHINE_WIDTH, CELL_DOTS_ACROSS);
        paint_box(canvas, tube, brush_solid(&colours->shine));
    }
    paint_box(canvas, box_between(x, width, rim, neck), brush_solid(&colours->lip));
}

static void draw_pipes(Canvas *canvas, Box gap, double ground, const PipeColours *colours)
{
    draw_pipe(canvas, gap, gap.y, canvas_view(canvas).y, colours);
    draw_pipe(canvas, gap, gap.y + gap.height, ground, colours);
}

/* Says which way a swaying gap is going, on both of its pipes. */
static void mark_sway(Canvas *canvas, const Flap *flap, FlapPipe pipe)
{
    const Box gap = flap_gap(flap, &pipe);
    pipe.x -= 1;
    const Glyph arrow = flap_gap(flap, &pipe).y < gap.y ? U'▲' : U'▼';
    const double x = box_centre(gap).x;
    const double inset = gap.width * LIP_HEIGHT + 3;
    /* In its pipe's own colour, a symbol is cut out of the solid. */
    const Style style = {&SWAYING_PIPE.tube, NULL,
                         canvas_shows_solids(canvas) ? 0 : ATTRIBUTE_REVERSE};
    canvas_symbol(canvas, (Vector){x, gap.y - inset}, arrow, style);
    canvas_symbol(canvas, (Vector){x, gap.y + gap.height + inset}, arrow, style);
}

static FlapPose pose_of(const Flap *flap)
{
    return (FlapPose){
        .centre = flap_position(flap),
        .size = 1,
        .tilt = flap_tilt(flap->fall),
        .wingbeat = real_min((double)flap->glide / WINGBEAT_TICKS, 1),
        .is_dazed = flap->is_stunned || flap->phase == PHASE_LOST,
    };
}

/* One that has fallen, or whose player is a moment behind, is left where it has got to. */
static void draw_ghost(Canvas *canvas, const Flap *flap, Ghost ghost)
{
    const Flap *const other = ghost.state;
    const FlapPose pose = pose_of(other);
    const Vector at = {pose.centre.x + other->distance - flap->distance, pose.centre.y};
    const Vector forward = angle_direction(pose.tilt);
    if (!box_contains(canvas_view(canvas), (Vector){at.x, PLANE_HEIGHT / 2})) {
        return;
    }
    if (canvas_shows_dots(canvas)) {
        paint_ring(canvas, at, GHOST_RADIUS, brush_dots(ghost_role(ghost)));
        paint_line(canvas, vector_advance(at, forward, GHOST_RADIUS),
                   vector_advance(at, forward, 2 * GHOST_RADIUS), brush_dots(ghost_role(ghost)));
    }
    canvas_symbol(canvas, at, pose.is_dazed ? U'×' : U'●', (Style){.ink = ghost_role(ghost)});
    ghost_name_draw(canvas, at, GHOST_NAME_GAP, ghost);
}

static void write_caption(const Flap *flap, Caption *caption)
{
    caption->player = flap_position(flap);
    figures_add(&caption->figures, IMPORTANCE_HIGH, "Score %d", flap->score);
    if (flap->phase == PHASE_LOST) {
        caption->verdict = "Game over";
        snprintf(caption->advice, sizeof caption->advice, "You hit %s.",
                 flap->is_stunned ? "a pipe" : "the ground");
    } else {
        snprintf(caption->advice, sizeof caption->advice, "Space, Up or a click lifts the bird.");
        caption_offer(caption, ACTION_TAP, "flap");
    }
}

void flap_show(const Scene *scene, Canvas *canvas, Caption *caption)
{
    const Flap *const flap = scene->state;
    const double ground = flap_snap_down(canvas, flap->tuning->ground, CELL_DOTS_DOWN);
    const double scroll = canvas_look(canvas)->reduces_motion ? 0 : flap->distance;
    canvas_aim(canvas, canvas_camera_keeping(canvas, (Vector){flap->tuning->perch.x, ground}));
    if (canvas_shows_scenery(canvas)) {
        flap_draw_backdrop(canvas, ground, scroll);
    }
    for (int i = 0; i < FLAP_PIPES; i++) {
        const FlapPipe pipe = flap->pipes[i];
        draw_pipes(canvas, flap_gap(flap, &pipe), ground,
                   pipe.sway == 0 ? &STILL_PIPE : &SWAYING_PIPE);
        if (pipe.sway != 0) {
            mark_sway(canvas, flap, pipe);
        }
    }
    flap_draw_ground(canvas, ground, scroll);
    for (int i = 0; i < scene->ghost_count; i++) {
        draw_ghost(canvas, flap, scene->ghosts[i]);
    }
    flap_draw_bird(canvas, pose_of(flap));
    write_caption(flap, caption);
}

void flap_picture(Canvas *canvas)
{
    draw_pipes(canvas, (Box){122, 33, 36, 28}, PLANE_HEIGHT, &STILL_PIPE);
    flap_draw_bird(canvas, (FlapPose){.centre = {56, 46}, .size = 6.2, .wingbeat = 0.25});
}

void flap_expert_picture(Canvas *canvas)
{
    draw_pipes(canvas, (Box){0, 55, 32, 14}, PLANE_HEIGHT, &SWAYING_PIPE);
    draw_pipes(canvas, (Box){128, 22, 32, 14}, PLANE_HEIGHT, &SWAYING_PIPE);
    flap_draw_bird(canvas,
                   (FlapPose){.centre = {80, 46}, .size = 4.8, .tilt = -0.3, .wingbeat = 0.25});
}
