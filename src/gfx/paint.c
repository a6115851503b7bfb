#include "gfx/paint.h"

#include "base/memory.h"
#include "core/angle.h"
#include "core/scalar.h"

/* Far enough off any screen, and near enough to fit an int. */
#define DOTS_LIMIT 1e6

/* The cosine of the widest turn that an outline makes along a curve, and not at a corner. */
#define GENTLE_TURN 0.7

static int dot_holding(double position)
{
    return (int)real_floor(real_clamp(position, -DOTS_LIMIT, DOTS_LIMIT));
}

/* The first dot whose centre lies beyond `position`. */
static int dot_after(double position)
{
    return dot_holding(position + 0.5);
}

static void mark(Canvas *canvas, Vector dots, Brush brush)
{
    canvas_dot(canvas, dot_holding(dots.x), dot_holding(dots.y), brush);
}

/* Whether anything within `reach` units of `centre` could be in the picture. */
static bool is_near_view(const Canvas *canvas, Vector centre, double reach)
{
    const Vector cell = canvas_cell_size(canvas);
    return box_contains(box_grown(canvas_view(canvas), reach + cell.x + cell.y), centre);
}

/* Makes a fine finish show a solid mark as a spot one dot wide. */
static void refine_point(Canvas *canvas, Vector dots, Brush brush)
{
    const Region spot = region_ellipse(dots, (Vector){0.5, 0}, (Vector){0, 0.5});
    canvas_refine(canvas, &spot, brush);
}

/* The same for a solid line, as a strip. */
static void refine_line(Canvas *canvas, Vector from, Vector to, Brush brush)
{
    const Vector along = vector_scale(vector_unit(vector_subtract(to, from)), 0.5);
    const Vector corners[] = {
        vector_place(from, along, (Vector){-0.5, -1}), vector_place(to, along, (Vector){0.5, -1}),
        vector_place(to, along, (Vector){0.5, 1}), vector_place(from, along, (Vector){-0.5, 1})};
    const Region strip = region_polygon(corners, COUNT_OF(corners));
    canvas_refine(canvas, &strip, brush);
}

void paint_point(Canvas *canvas, Vector point, Brush brush)
{
    const Vector dots = canvas_to_dots(canvas, point);
    mark(canvas, dots, brush);
    if (brush.medium == MEDIUM_SOLID) {
        refine_point(canvas, dots, brush);
    }
}

/* One dot for each step along the longer axis keeps the line thin, even in short pieces. */
static void mark_line(Canvas *canvas, Vector start, Vector end, Brush brush)
{
    const Vector way = vector_subtract(end, start);
    const bool is_steep = fabs(way.y) > fabs(way.x);
    const double origin = is_steep ? start.y : start.x;
    const double extent = is_steep ? way.y : way.x;
    if (extent == 0) {
        mark(canvas, start, brush);
        return;
    }
    const Vector size = canvas_size(canvas);
    const int first = dot_after(real_max(real_min(origin, origin + extent), 0));
    const int limit =
        dot_after(real_min(real_max(origin, origin + extent), is_steep ? size.y : size.x));
    for (int step = first; step < limit; step++) {
        mark(canvas, vector_advance(start, way, (step + 0.5 - origin) / extent), brush);
    }
}

void paint_line(Canvas *canvas, Vector from, Vector to, Brush brush)
{
    const Vector start = canvas_to_dots(canvas, from);
    const Vector end = canvas_to_dots(canvas, to);
    mark_line(canvas, start, end, brush);
    if (brush.medium == MEDIUM_SOLID) {
        refine_line(canvas, start, end, brush);
    }
}

void paint_dotted_line(Canvas *canvas, Vector from, Vector to, double spacing, Brush brush)
{
    const double length = vector_distance(from, to);
    if (!is_near_view(canvas, from, length)) {
        return;
    }
    const int gaps = int_max(1, real_round(length * canvas_scale(canvas) / spacing));
    for (int i = 0; i <= gaps; i++) {
        paint_point(canvas, vector_mix(from, to, (double)i / gaps), brush);
    }
}

void paint_arc(Canvas *canvas, Vector centre, double radius, double start, double sweep,
               Brush brush)
{
    if (!is_near_view(canvas, centre, radius)) {
        return;
    }
    const int chords = 4 + (int)(fabs(sweep) * radius * canvas_scale(canvas) / 2);
    const Vector turn = angle_direction(sweep / chords);
    Vector spoke = vector_scale(angle_direction(start), radius);
    for (int i = 0; i < chords; i++) {
        const Vector next = vector_place((Vector){0, 0}, turn, spoke);
        paint_line(canvas, vector_add(centre, spoke), vector_add(centre, next), brush);
        spoke = next;
    }
}

void paint_ring(Canvas *canvas, Vector centre, double radius, Brush brush)
{
    paint_arc(canvas, centre, radius, 0, ANGLE_FULL_TURN, brush);
}

void paint_dotted_ring(Canvas *canvas, Vector centre, double radius, double spacing, Brush brush)
{
    if (!is_near_view(canvas, centre, radius)) {
        return;
    }
    /* A multiple of four is symmetrical. */
    const double quarter = ANGLE_QUARTER_TURN * radius * canvas_scale(canvas);
    const int count = 4 * int_max(1, real_round(quarter / spacing));
    for (int i = 0; i < count; i++) {
        const Vector way = angle_direction(ANGLE_FULL_TURN * (i + 0.5) / count);
        paint_point(canvas, vector_advance(centre, way, radius), brush);
    }
}

/* Makes a side that is too short to hold any dot into the one dot nearest to it. */
static void widen_to_a_dot(double *low, double *high)
{
    if (*high - *low < 1) {
        const bool has_dot = dot_after(*low) < dot_after(*high);
        *low = has_dot ? dot_after(*low) : dot_holding((*low + *high) / 2);
        *high = *low + 1;
    }
}

static Region box_in_dots(const Canvas *canvas, Box box)
{
    const Vector a = canvas_to_dots(canvas, (Vector){box.x, box.y});
    const Vector b = canvas_to_dots(canvas, (Vector){box.x + box.width, box.y + box.height});
    Region region = region_box((Vector){real_min(a.x, b.x), real_min(a.y, b.y)},
                               (Vector){real_max(a.x, b.x), real_max(a.y, b.y)});
    widen_to_a_dot(&region.low.x, &region.high.x);
    widen_to_a_dot(&region.low.y, &region.high.y);
    return region;
}

void paint_frame(Canvas *canvas, Box box, Brush brush)
{
    const Region whole = box_in_dots(canvas, box);
    const Vector low = whole.low;
    const Vector high = whole.high;
    const Region sides[] = {region_box(low, (Vector){high.x, low.y + 1}),
                            region_box(low, (Vector){low.x + 1, high.y}),
                            region_box((Vector){low.x, high.y - 1}, high),
                            region_box((Vector){high.x - 1, low.y}, high)};
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        canvas_fill(canvas, &sides[i], brush);
    }
}

void paint_box(Canvas *canvas, Box box, Brush brush)
{
    const Region region = box_in_dots(canvas, box);
    canvas_fill(canvas, &region, brush);
}

/* Whether something of that radius could slip between the dots. */
static bool is_thin(const Canvas *canvas, double radius)
{
    return radius * canvas_scale(canvas) < 1;
}

void paint_disc(Canvas *canvas, Vector centre, double radius, Brush brush)
{
    if (is_thin(canvas, radius)) {
        paint_point(canvas, centre, brush);
    }
    paint_ellipse(canvas, centre, (Vector){radius, radius}, (Vector){1, 0}, brush);
}

void paint_capsule(Canvas *canvas, Segment spine, double radius, Brush brush)
{
    const Vector forward = vector_unit(vector_subtract(spine.to, spine.from));
    const Vector side = vector_scale(vector_perpendicular(forward), radius);
    const Vector corners[] = {vector_add(spine.from, side), vector_add(spine.to, side),
                              vector_subtract(spine.to, side), vector_subtract(spine.from, side)};
    paint_polygon(canvas, corners, 4, brush);
    if (is_thin(canvas, radius)) {
        paint_line(canvas, spine.from, spine.to, brush);
    }
    paint_disc(canvas, spine.from, radius, brush);
    paint_disc(canvas, spine.to, radius, brush);
}

void paint_ellipse(Canvas *canvas, Vector centre, Vector radii, Vector forward, Brush brush)
{
    if (radii.x <= 0 || radii.y <= 0 || vector_dot(forward, forward) == 0) {
        return;
    }
    const Vector middle = canvas_to_dots(canvas, centre);
    const Vector nose = canvas_to_dots(canvas, vector_place(centre, forward, (Vector){radii.x, 0}));
    const Vector flank =
        canvas_to_dots(canvas, vector_place(centre, forward, (Vector){0, radii.y}));
    const Region region =
        region_ellipse(middle, vector_subtract(nose, middle), vector_subtract(flank, middle));
    canvas_fill(canvas, &region, brush);
}

void paint_polygon(Canvas *canvas, const Vector *corners, size_t count, Brush brush)
{
    Vector dots[PAINT_CORNERS_MAX];
    count = count < PAINT_CORNERS_MAX ? count : PAINT_CORNERS_MAX;
    for (size_t i = 0; i < count; i++) {
        dots[i] = canvas_to_dots(canvas, corners[i]);
    }
    if (count > 0) {
        const Region region = region_polygon(dots, count);
        canvas_fill(canvas, &region, brush);
    }
}

/* The way that a curve runs through `at`, toward `to`. At a sharp corner it heads straight there.
 */
static Vector tangent(Vector from, Vector at, Vector to)
{
    const Vector before = vector_unit(vector_subtract(at, from));
    const Vector after = vector_unit(vector_subtract(to, at));
    return vector_dot(before, after) > GENTLE_TURN ? vector_unit(vector_add(before, after)) : after;
}

void paint_rounded(Canvas *canvas, const Vector *corners, size_t count, Brush brush)
{
    const size_t steps = count > 0 && canvas_shows_curves(canvas) ? PAINT_CORNERS_MAX / count : 1;
    if (steps <= 1) {
        paint_polygon(canvas, corners, count, brush);
        return;
    }
    Vector curve[PAINT_CORNERS_MAX];
    for (size_t i = 0; i < count; i++) {
        const Vector from = corners[i];
        const Vector to = corners[(i + 1) % count];
        const Vector chord = vector_unit(vector_subtract(to, from));
        const Vector leaving = tangent(corners[(i + count - 1) % count], from, to);
        const Vector returning = tangent(corners[(i + 2) % count], to, from);
        for (size_t step = 0; step < steps; step++) {
            /* Hermite's cubic, as its distance from the chord. */
            const double share = (double)step / (double)steps;
            const Vector bulge =
                vector_mix(vector_subtract(leaving, chord), vector_add(returning, chord), share);
            curve[i * steps + step] =
                vector_advance(vector_mix(from, to, share), bulge,
                               share * (1 - share) * vector_distance(from, to));
        }
    }
    paint_polygon(canvas, curve, count * steps, brush);
}

void paint_shape(Canvas *canvas, const Vector *shape, size_t count, Vector at, Vector forward,
                 Brush brush)
{
    Vector corners[PAINT_CORNERS_MAX];
    for (size_t i = 0; i < count && i < PAINT_CORNERS_MAX; i++) {
        corners[i] = vector_place(at, forward, shape[i]);
    }
    paint_polygon(canvas, corners, count, brush);
}
