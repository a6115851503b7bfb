#include "core/collide.h"

#include "core/scalar.h"

Vector segment_nearest(Segment segment, Vector point)
{
    const Vector way = vector_subtract(segment.to, segment.from);
    const double length_squared = vector_dot(way, way);
    if (length_squared == 0) {
        return segment.from;
    }
    const double share = vector_dot(vector_subtract(point, segment.from), way) / length_squared;
    return vector_advance(segment.from, way, real_clamp(share, 0, 1));
}

double segment_distance_to_point(Segment segment, Vector point)
{
    return vector_distance(segment_nearest(segment, point), point);
}

bool segment_crosses(Segment a, Segment b, double *share)
{
    const Vector way_a = vector_subtract(a.to, a.from);
    const Vector way_b = vector_subtract(b.to, b.from);
    const Vector offset = vector_subtract(b.from, a.from);
    const double slant = vector_cross(way_a, way_b);
    /* Below this, rounding alone could make collinear segments that lie far apart cross. */
    if (fabs(slant) < 1e-9) {
        return false;
    }
    const double along_a = vector_cross(offset, way_b) / slant;
    const double along_b = vector_cross(offset, way_a) / slant;
    if (along_a < 0 || along_a > 1 || along_b < 0 || along_b > 1) {
        return false;
    }
    if (share != NULL) {
        *share = along_a;
    }
    return true;
}

double segment_distance_to_segment(Segment a, Segment b)
{
    if (segment_crosses(a, b, NULL)) {
        return 0;
    }
    return real_min(
        real_min(segment_distance_to_point(a, b.from), segment_distance_to_point(a, b.to)),
        real_min(segment_distance_to_point(b, a.from), segment_distance_to_point(b, a.to)));
}

double segment_distance_to_box(Segment segment, Box box)
{
    const Vector corners[] = {
        {box.x, box.y},
        {box.x + box.width, box.y},
        {box.x + box.width, box.y + box.height},
        {box.x, box.y + box.height},
    };
    double least = real_min(vector_distance(segment.from, box_nearest(box, segment.from)),
                            vector_distance(segment.to, box_nearest(box, segment.to)));
    for (int i = 0; i < 4; i++) {
        if (segment_crosses(segment, (Segment){corners[i], corners[(i + 1) % 4]}, NULL)) {
            return 0;
        }
        least = real_min(least, segment_distance_to_point(segment, corners[i]));
    }
    return least;
}

Vector box_nearest(Box box, Vector point)
{
    return (Vector){real_clamp(point.x, box.x, box.x + box.width),
                    real_clamp(point.y, box.y, box.y + box.height)};
}

Vector box_centre(Box box)
{
    return (Vector){box.x + box.width / 2, box.y + box.height / 2};
}

Box box_about(Vector centre, double across, double down)
{
    return (Box){centre.x - across, centre.y - down, 2 * across, 2 * down};
}

Box box_grown(Box box, double margin)
{
    return (Box){box.x - margin, box.y - margin, box.width + 2 * margin, box.height + 2 * margin};
}

bool box_contains(Box box, Vector point)
{
    return point.x >= box.x && point.x <= box.x + box.width && point.y >= box.y &&
           point.y <= box.y + box.height;
}

bool box_overlaps(Box a, Box b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}
