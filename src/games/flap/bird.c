#include "games/flap/bird.h"

#include "base/memory.h"
#include "core/angle.h"
#include "core/scalar.h"
#include "gfx/paint.h"

static const Role PLUMAGE = {220, 214, HUE_YELLOW, WEIGHT_BOLD, '@'};
static const Role WING = {230, 130, HUE_PLAIN, WEIGHT_BOLD, '='};
static const Role BEAK = {202, 160, HUE_RED, WEIGHT_BOLD, '>'};
static const Role PUPIL = {16, 16, HUE_PLAIN, WEIGHT_BOLD, 'o'};

double flap_tilt(double fall)
{
    return real_clamp(fall * 0.45, -20, 55) * ANGLE_DEGREE;
}

static Vector place(FlapPose pose, double along, double across)
{
    return vector_place(pose.centre, angle_direction(pose.tilt),
                        vector_scale((Vector){along, across}, pose.size));
}

void flap_draw_bird(Canvas *canvas, FlapPose pose)
{
    const Vector beak[] = {place(pose, 4, -1.2), place(pose, 9, 0.8), place(pose, 4, 2.6)};
    paint_polygon(canvas, beak, COUNT_OF(beak), brush_solid(&BEAK));
    paint_ellipse(canvas, pose.centre, vector_scale((Vector){5.5, 4.2}, pose.size),
                  angle_direction(pose.tilt), brush_solid(&PLUMAGE));
    const double raise = angle_cosine(pose.wingbeat * ANGLE_FULL_TURN);
    const Vector wing[] = {place(pose, 0, 0), place(pose, -7, -5 * raise), place(pose, -5, 1.5)};
    paint_polygon(canvas, wing, COUNT_OF(wing), brush_solid(&WING));
    canvas_symbol(canvas, place(pose, 2.5, -1), pose.is_dazed ? U'×' : U'●',
                  (Style){&PUPIL, &PLUMAGE, 0});
}
