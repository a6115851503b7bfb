#include "gfx/region.h"

#include "core/scalar.h"

/* A scan in progress. */
typedef struct {
    const Lattice *lattice;
    SpanTaker *take;
    void *context;
    int top;    /* the first row that the region reaches */
    int bottom; /* the row after its last */
} Scanning;

/* A side of a polygon, in the lattice's points. */
typedef struct {
    int top;
    int bottom;
    double x; /* where it crosses the middle of row `top` */
    double slope;
} Side;

Region region_box(Vector low, Vector high)
{
    return (Region){.kind = REGION_BOX, .low = low, .high = high};
}

Region region_ellipse(Vector middle, Vector first, Vector second)
{
    const Vector reach = {vector_length((Vector){first.x, second.x}),
                          vector_length((Vector){first.y, second.y})};
    return (Region){
        .kind = REGION_ELLIPSE,
        .low = vector_subtract(middle, reach),
        .high = vector_add(middle, reach),
        .half_width = fabs(vector_cross(first, second)) / reach.y,
        .shear = (first.x * first.y + second.x * second.y) / (reach.y * reach.y),
    };
}

Region region_polygon(const Vector *corners, size_t count)
{
    Region region = {REGION_POLYGON, corners[0], corners[0], .corners = corners, .count = count};
    for (const Vector *corner = corners; corner < corners + count; corner++) {
        region.low = (Vector){real_min(region.low.x, corner->x), real_min(region.low.y, corner->y)};
        region.high =
            (Vector){real_max(region.high.x, corner->x), real_max(region.high.y, corner->y)};
    }
    return region;
}

static Vector on_lattice(const Lattice *lattice, Vector point)
{
    return vector_multiply(vector_subtract(point, lattice->origin), lattice->density);
}

/* How many of a row of `count` points lie before `position`. */
static int points_before(double position, int count)
{
    return (int)(real_clamp(position, 0, count) + 0.5);
}

static void give_span(const Scanning *scanning, double from, double to, int y)
{
    const int left = points_before(from, scanning->lattice->width);
    const int right = points_before(to, scanning->lattice->width) - 1;
    if (left <= right) {
        scanning->take(scanning->context, left, right, y);
    }
}

static void scan_ellipse(const Scanning *scanning, const Region *ellipse)
{
    const Lattice *const lattice = scanning->lattice;
    const Vector middle = on_lattice(lattice, vector_mix(ellipse->low, ellipse->high, 0.5));
    const double reach = (ellipse->high.y - ellipse->low.y) / 2 * lattice->density.y;
    const double flattening = ellipse->half_width * lattice->density.x / reach;
    const double shear = ellipse->shear * lattice->density.x / lattice->density.y;
    for (int y = scanning->top; y < scanning->bottom; y++) {
        const double down = y + 0.5 - middle.y;
        const double half = flattening * sqrt(real_max(0, reach * reach - down * down));
        const double x = middle.x + shear * down;
        give_span(scanning, x - half, x + half, y);
    }
}

/* Lists the sides that cross any row of the lattice, and returns how many there are. */
static size_t list_sides(const Lattice *lattice, const Region *polygon, Side *sides)
{
    size_t count = 0;
    Vector from = on_lattice(lattice, polygon->corners[polygon->count - 1]);
    for (size_t i = 0; i < polygon->count; i++) {
        const Vector to = on_lattice(lattice, polygon->corners[i]);
        const int top = points_before(real_min(from.y, to.y), lattice->height);
        const int bottom = points_before(real_max(from.y, to.y), lattice->height);
        if (top < bottom) {
            const double slope = (to.x - from.x) / (to.y - from.y);
            sides[count++] = (Side){top, bottom, from.x + slope * (top + 0.5 - from.y), slope};
        }
        from = to;
    }
    return count;
}

static void scan_polygon(const Scanning *scanning, const Region *polygon)
{
    Side sides[REGION_CORNERS_MAX];
    const size_t side_count = list_sides(scanning->lattice, polygon, sides);
    for (int y = scanning->top; y < scanning->bottom; y++) {
        double crossings[REGION_CORNERS_MAX]; /* from left to right */
        size_t count = 0;
        for (const Side *side = sides; side < sides + side_count; side++) {
            if (y < side->top || y >= side->bottom) {
                continue;
            }
            const double x = side->x + side->slope * (y - side->top);
            size_t place = count++;
            for (; place > 0 && crossings[place - 1] > x; place--) {
                crossings[place] = crossings[place - 1];
            }
            crossings[place] = x;
        }
        for (size_t i = 0; i + 1 < count; i += 2) {
            give_span(scanning, crossings[i], crossings[i + 1], y);
        }
    }
}

void region_scan(const Region *region, const Lattice *lattice, SpanTaker *take, void *context)
{
    const Vector low = on_lattice(lattice, region->low);
    const Vector high = on_lattice(lattice, region->high);
    const Scanning scanning = {lattice, take, context, points_before(low.y, lattice->height),
                               points_before(high.y, lattice->height)};
    const int left = points_before(low.x, lattice->width);
    const int right = points_before(high.x, lattice->width) - 1;
    if (left > right || scanning.top >= scanning.bottom) {
        return;
    }
    if (region->kind == REGION_ELLIPSE) {
        scan_ellipse(&scanning, region);
    } else if (region->kind == REGION_POLYGON) {
        scan_polygon(&scanning, region);
    } else {
        for (int y = scanning.top; y < scanning.bottom; y++) {
            take(context, left, right, y);
        }
    }
}
