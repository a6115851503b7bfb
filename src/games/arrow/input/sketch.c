#include "games/arrow/input/sketch.h"

#include "core/scalar.h"

static double room_between_walls(const void *level, Segment segment)
{
    return level_wall_clearance(level, segment);
}

Obstacles sketch_obstacles(const Level *level)
{
    return (Obstacles){room_between_walls, level};
}

static Vector head_end(const Sketch *sketch)
{
    return sketch->head.points[sketch->head.count - 1];
}

void sketch_begin(Sketch *sketch, Vector start)
{
    path_clear(&sketch->head);
    (void)path_add(&sketch->head, start);
    sketch->pins.count = 0;
    sketch->pen = start;
}

Vector sketch_anchor(const Sketch *sketch)
{
    const Pins *pins = &sketch->pins;
    return pins->count > 0 ? pins->points[pins->count - 1] : head_end(sketch);
}

static bool pen_is_anchored(const Sketch *sketch)
{
    return vector_distance(sketch->pen, sketch_anchor(sketch)) == 0;
}

bool sketch_is_blank(const Sketch *sketch)
{
    return sketch->head.count == 1 && sketch->pins.count == 0 && pen_is_anchored(sketch);
}

void sketch_pin(Sketch *sketch)
{
    if (!pen_is_anchored(sketch)) {
        (void)pins_add(&sketch->pins, sketch->pen);
    }
}

void sketch_unpin(Sketch *sketch, int index)
{
    pins_remove(&sketch->pins, index);
    sketch->pen = sketch_anchor(sketch);
}

bool sketch_trace(const Sketch *sketch, const Level *level, Path *path)
{
    const Obstacles walls = sketch_obstacles(level);
    Pins pins = sketch->pins;
    const bool reaches_pen = pen_is_anchored(sketch) || pins_add(&pins, sketch->pen);
    *path = sketch->head;
    return pins_trace(&pins, &walls, path) && reaches_pen;
}

void sketch_settle(Sketch *sketch, const Path *path, int count)
{
    if (path != &sketch->head) {
        sketch->head = *path;
    }
    path_truncate(&sketch->head, int_max(count, 1));
    sketch->pins.count = 0;
    sketch->pen = head_end(sketch);
}

void sketch_open_stroke(const Sketch *sketch, Stroke *stroke)
{
    stroke_clear(stroke);
    (void)stroke_add(stroke, head_end(sketch), (Vector){0, 0});
}

bool sketch_trace_stroke(const Sketch *sketch, const Stroke *stroke, const Level *level, Path *path)
{
    const Obstacles walls = sketch_obstacles(level);
    *path = sketch->head;
    path_truncate(path, path->count - 1); /* the stroke brings that point again */
    return smooth_stroke(stroke, &walls, path);
}
