#include "games/flap/view.h"

#include "core/scalar.h"
#include "games/flap/bird.h"
#include "games/flap/rules.h"
#include "games/flap/scenery.h"
#include "gfx/paint.h"

#define LIP_HEIGHT 4.0
#define LIP_OVERHANG 2.0 /* the lip is as wide as the rules' pipe, and the tube is narrower */
#define SHINE_WIDTH 2.0

enum {
    WINGBEAT_TICKS = 16
};

typedef struct {
    Role tube;
    Role shine;
} PipeColours;

static const PipeColours STILL_PIPE = {
    {34, 34, HUE_GREEN, WEIGHT_NORMAL, '#'},
    {83, 77, HUE_GREEN, WEIGHT_NORMAL, '='},
};
static const PipeColours SWAYING_PIPE = {
    {31, 31, HUE_CYAN, WEIGHT_NORMAL, '%'},
    {81, 74, HUE_CYAN, WEIGHT_NORMAL, '='},
};

static void draw_pipe(Canvas *canvas, Box gap, double ground, const PipeColours *colours)
{
    const double x = flap_snap(canvas, gap.x);
    const double bottom = gap.y + gap.height;
    const Box tubes[] = {
        {x + LIP_OVERHANG, 0, gap.width - 2 * LIP_OVERHANG, gap.y},
        {x + LIP_OVERHANG, bottom, gap.width - 2 * LIP_OVERHANG, ground - bottom},
    };
    const double lips[] = {gap.y - LIP_HEIGHT, bottom};
    for (int i = 0; i < 2; i++) {
        paint_box(canvas, tubes[i], brush_solid(&colours->tube));
        paint_box(canvas, (Box){tubes[i].x, tubes[i].y, SHINE_WIDTH, tubes[i].height},
                  brush_solid(&colours->shine));
        paint_box(canvas, (Box){x, lips[i], gap.width, LIP_HEIGHT}, brush_solid(&colours->shine));
    }
}

static FlapPose pose_of(const Flap *flap)
{
    const FlapTuning *const tuning = flap->tuning;
    return (FlapPose){
        .centre = {tuning->perch.x, flap->height},
        .size = 1,
        .tilt = flap_tilt(flap->fall),
        .wingbeat = real_min((double)flap->glide / WINGBEAT_TICKS, 1),
        .is_dazed = flap->is_stunned || flap->phase == PHASE_LOST,
    };
}

void flap_draw(const Scene *scene, Canvas *canvas)
{
    const Flap *const flap = scene->state;
    const double ground = flap->tuning->ground;
    if (canvas_shows_scenery(canvas) && !scene->is_thumbnail) {
        flap_draw_backdrop(canvas, ground, flap->distance);
    }
    for (int i = 0; i < FLAP_PIPES; i++) {
        const FlapPipe *const pipe = &flap->pipes[i];
        draw_pipe(canvas, flap_gap(flap, pipe), ground,
                  pipe->sway == 0 ? &STILL_PIPE : &SWAYING_PIPE);
    }
    flap_draw_ground(canvas, ground, flap->distance);
    flap_draw_bird(canvas, pose_of(flap));
}

void flap_picture(Canvas *canvas)
{
    draw_pipe(canvas, (Box){120, 22, 34, 44}, PLANE_HEIGHT, &STILL_PIPE);
    flap_draw_bird(canvas, (FlapPose){.centre = {54, 44}, .size = 6});
}
