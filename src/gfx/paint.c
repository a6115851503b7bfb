#include "gfx/paint.h"

#include "core/angle.h"
#include "core/scalar.h"

/* Far enough off any screen, and near enough to fit an int. */
#define DOTS_LIMIT 1e6

/* The dots whose centres lie in some stretch of one axis. */
typedef struct {
    int first;
    int last;
} Range;

static int dot_holding(double position)
{
    return (int)real_floor(real_clamp(position, -DOTS_LIMIT, DOTS_LIMIT));
}

static Range dots_between(double low, double high)
{
    return (Range){dot_holding(low + 0.5), dot_holding(high + 0.5) - 1};
}

static Range visible_rows(const Canvas *canvas, Range rows)
{
    return (Range){int_max(rows.first, 0), int_min(rows.last, (int)canvas_size(canvas).y - 1)};
}

static void fill_row(Canvas *canvas, double left, double right, int y, Brush brush)
{
    const Range dots = dots_between(left, right);
    canvas_span(canvas, dots.first, dots.last, y, brush);
}

static void mark(Canvas *canvas, Vector dots, Brush brush)
{
    const int x = dot_holding(dots.x);
    canvas_span(canvas, x, x, dot_holding(dots.y), brush);
}

/* Whether anything within `reach` units of `centre` could be in the picture. */
static bool is_near_view(const Canvas *canvas, Vector centre, double reach)
{
    const Vector size = canvas_size(canvas);
    const Box view = box_grown((Box){0, 0, size.x, size.y}, reach * canvas_scale(canvas) + 1);
    return box_contains(view, canvas_to_dots(canvas, centre));
}

void paint_point(Canvas *canvas, Vector point, Brush brush)
{
    mark(canvas, canvas_to_dots(canvas, point), brush);
}

void paint_line(Canvas *canvas, Vector from, Vector to, Brush brush)
{
    /* One dot for each step along the longer axis keeps the line thin, even in short pieces. */
    const Vector start = canvas_to_dots(canvas, from);
    const Vector way = vector_subtract(canvas_to_dots(canvas, to), start);
    const bool is_steep = fabs(way.y) > fabs(way.x);
    const double origin = is_steep ? start.y : start.x;
    const double extent = is_steep ? way.y : way.x;
    if (extent == 0) {
        mark(canvas, start, brush);
        return;
    }
    const Vector size = canvas_size(canvas);
    const Range steps =
        dots_between(real_max(real_min(origin, origin + extent), 0),
                     real_min(real_max(origin, origin + extent), is_steep ? size.y : size.x));
    for (int step = steps.first; step <= steps.last; step++) {
        mark(canvas, vector_advance(start, way, (step + 0.5 - origin) / extent), brush);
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

/* The dots of a box's side, or the one dot nearest to a side too short to have any. */
static Range side_dots(double start, double length)
{
    const Range dots = dots_between(start, start + length);
    const int middle = dot_holding(start + length / 2);
    return dots.first <= dots.last ? dots : (Range){middle, middle};
}

static void trace_box(Canvas *canvas, Box box, bool is_hollow, Brush brush)
{
    const Vector corner = canvas_to_dots(canvas, (Vector){box.x, box.y});
    const Range across = side_dots(corner.x, box.width * canvas_scale(canvas));
    const Range down = side_dots(corner.y, box.height * canvas_scale(canvas));
    const Range rows = visible_rows(canvas, down);
    for (int y = rows.first; y <= rows.last; y++) {
        if (is_hollow && y != down.first && y != down.last) {
            canvas_span(canvas, across.first, across.first, y, brush);
            canvas_span(canvas, across.last, across.last, y, brush);
        } else {
            canvas_span(canvas, across.first, across.last, y, brush);
        }
    }
}

void paint_frame(Canvas *canvas, Box box, Brush brush)
{
    trace_box(canvas, box, true, brush);
}

void paint_box(Canvas *canvas, Box box, Brush brush)
{
    trace_box(canvas, box, false, brush);
}

void paint_disc(Canvas *canvas, Vector centre, double radius, Brush brush)
{
    paint_point(canvas, centre, brush);
    paint_ellipse(canvas, centre, (Vector){radius, radius}, (Vector){1, 0}, brush);
}

void paint_capsule(Canvas *canvas, Segment spine, double radius, Brush brush)
{
    const Vector forward = vector_unit(vector_subtract(spine.to, spine.from));
    const Vector side = vector_scale(vector_perpendicular(forward), radius);
    const Vector corners[] = {vector_add(spine.from, side), vector_add(spine.to, side),
                              vector_subtract(spine.to, side), vector_subtract(spine.from, side)};
    paint_polygon(canvas, corners, 4, brush);
    paint_line(canvas, spine.from, spine.to, brush);
    paint_disc(canvas, spine.from, radius, brush);
    paint_disc(canvas, spine.to, radius, brush);
}

void paint_ellipse(Canvas *canvas, Vector centre, Vector radii, Vector forward, Brush brush)
{
    if (radii.x <= 0 || radii.y <= 0) {
        return;
    }
    /* A tilted ellipse is an upright one, sheared: each row's middle moves in step with y. */
    const Vector middle = canvas_to_dots(canvas, centre);
    const double a = radii.x * canvas_scale(canvas);
    const double b = radii.y * canvas_scale(canvas);
    const double reach = vector_length((Vector){a * forward.y, b * forward.x});
    const double shear = (a * a - b * b) * forward.x * forward.y / (reach * reach);
    const Range rows = visible_rows(canvas, dots_between(middle.y - reach, middle.y + reach));
    for (int y = rows.first; y <= rows.last; y++) {
        const double down = y + 0.5 - middle.y;
        const double half = a * b / reach * sqrt(real_max(0, 1 - down * down / (reach * reach)));
        const double x = middle.x + shear * down;
        fill_row(canvas, x - half, x + half, y, brush);
    }
}

/* Finds where the outline crosses the level `y`, from left to right. Returns how many times. */
static size_t find_crossings(const Vector *corners, size_t count, double y, double *crossings)
{
    size_t found = 0;
    for (size_t i = 0; i < count; i++) {
        const Vector a = corners[i];
        const Vector b = corners[(i + 1) % count];
        if ((a.y <= y) == (b.y <= y)) {
            continue;
        }
        const double x = real_mix(a.x, b.x, (y - a.y) / (b.y - a.y));
        size_t place = found++;
        for (; place > 0 && crossings[place - 1] > x; place--) {
            crossings[place] = crossings[place - 1];
        }
        crossings[place] = x;
    }
    return found;
}

void paint_polygon(Canvas *canvas, const Vector *corners, size_t count, Brush brush)
{
    Vector dots[PAINT_CORNERS_MAX];
    double top = DOTS_LIMIT;
    double bottom = -DOTS_LIMIT;
    count = count < PAINT_CORNERS_MAX ? count : PAINT_CORNERS_MAX;
    for (size_t i = 0; i < count; i++) {
        dots[i] = canvas_to_dots(canvas, corners[i]);
        top = real_min(top, dots[i].y);
        bottom = real_max(bottom, dots[i].y);
    }
    const Range rows = visible_rows(canvas, dots_between(top, bottom));
    for (int y = rows.first; y <= rows.last; y++) {
        double crossings[PAINT_CORNERS_MAX];
        const size_t found = find_crossings(dots, count, y + 0.5, crossings);
        for (size_t i = 0; i + 1 < found; i += 2) {
            fill_row(canvas, crossings[i], crossings[i + 1], y, brush);
        }
    }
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
