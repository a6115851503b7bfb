#include "games/arrow/generator/draft.h"

#include "core/scalar.h"

#define CORNER_INSET 8.0
#define HANDLE_MOST 7.0 /* from a point that a curve goes through to its control points */

void draft_clear(Draft *draft)
{
    draft->level->element_count = 0;
    for (int arrow = 0; arrow < LEVEL_ARROWS_MAX; arrow++) {
        path_clear(&draft->plan->paths[arrow]);
    }
}

bool draft_has(const Draft *draft, Feature feature)
{
    return (draft->features >> feature & 1) != 0;
}

int draft_pick(Draft *draft, int least, int most)
{
    return least + random_below(draft->random, most - least + 1);
}

int draft_scale(Draft *draft, int easy, int hard)
{
    const double share = draft->hardness + random_between(draft->random, -0.2, 0.3);
    return real_round(real_mix(easy, hard, real_clamp(share, 0, 1)));
}

void draft_shuffle(Draft *draft, int *order, int count)
{
    for (int i = 0; i < count; i++) {
        const int place = draft_pick(draft, 0, i);
        order[i] = i;
        order[i] = order[place];
        order[place] = i;
    }
}

Vector draft_place(const Draft *draft, Vector point)
{
    return (Vector){draft->flips_across ? PLANE_WIDTH - point.x : point.x,
                    draft->flips_down ? PLANE_HEIGHT - point.y : point.y};
}

void draft_turn_round(Draft *draft)
{
    draft->flips_across = !draft->flips_across;
    draft->flips_down = !draft->flips_down;
}

static Vector cell_corner(Vector point)
{
    return (Vector){CELL_WIDTH * real_round(point.x / CELL_WIDTH),
                    CELL_HEIGHT * real_round(point.y / CELL_HEIGHT)};
}

Vector draft_cell_centre(Vector point)
{
    return (Vector){CELL_WIDTH * (real_floor(point.x / CELL_WIDTH) + 0.5),
                    CELL_HEIGHT * (real_floor(point.y / CELL_HEIGHT) + 0.5)};
}

static Box place_box(const Draft *draft, Box box)
{
    const Vector far = {box.x + box.width, box.y + box.height};
    const Vector a = draft_place(draft, cell_corner((Vector){box.x, box.y}));
    const Vector b = draft_place(draft, cell_corner(far));
    return (Box){real_min(a.x, b.x), real_min(a.y, b.y), fabs(a.x - b.x), fabs(a.y - b.y)};
}

void draft_add(Draft *draft, Element element)
{
    for (int i = 0; i < element_field_count(element.kind); i++) {
        element_set(&element, i, element.values[i]);
    }
    level_add(draft->level, &element);
}

void draft_box(Draft *draft, ElementKind kind, Box box)
{
    box = place_box(draft, box);
    if (box.width > 0 && box.height > 0) {
        draft_add(draft, (Element){.kind = kind, .values = {box.x, box.y, box.width, box.height}});
    }
}

void draft_line(Draft *draft, ElementKind kind, Segment line, double fifth_value)
{
    const Vector from = draft_place(draft, line.from);
    const Vector to = draft_place(draft, line.to);
    draft_add(draft, (Element){.kind = kind, .values = {from.x, from.y, to.x, to.y, fifth_value}});
}

void draft_gem(Draft *draft, Vector point)
{
    draft_add(draft, element_create(ELEMENT_GEM, draft_place(draft, draft_cell_centre(point))));
}

void draft_key(Draft *draft, Vector point, int letter)
{
    point = draft_place(draft, draft_cell_centre(point));
    draft_add(draft, (Element){.kind = ELEMENT_KEY, .values = {point.x, point.y, letter}});
}

void draft_door(Draft *draft, Box box, int letter)
{
    box = place_box(draft, box);
    draft_add(draft, (Element){.kind = ELEMENT_DOOR,
                               .values = {box.x, box.y, box.width, box.height, letter}});
}

void draft_mirror(Draft *draft, Vector from, Vector to)
{
    draft_line(draft, ELEMENT_MIRROR, (Segment){from, to}, 0);
}

void draft_wall(Draft *draft, Box box)
{
    draft_box(draft, ELEMENT_WALL, box);
}

void draft_disc(Draft *draft, Vector centre, double radius)
{
    centre = draft_place(draft, centre);
    draft_add(draft, (Element){.kind = ELEMENT_DISC, .values = {centre.x, centre.y, radius}});
}

void draft_bar(Draft *draft, Vector from, Vector to)
{
    draft_line(draft, ELEMENT_BAR, (Segment){from, to}, THIN);
}

void draft_pierced_wall(Draft *draft, Box box, double middle, double width)
{
    Box before = box;
    Box doorway = box;
    Box after = box;
    if (box.width > box.height) {
        before.width = middle - width / 2;
        doorway.x += before.width;
        doorway.width = width;
        after.x = doorway.x + width;
        after.width -= before.width + width;
    } else {
        before.height = middle - width / 2;
        doorway.y += before.height;
        doorway.height = width;
        after.y = doorway.y + width;
        after.height -= before.height + width;
    }
    draft_wall(draft, before);
    draft_doorway(draft, doorway);
    draft_wall(draft, after);
}

static Path *latest_path(const Draft *draft)
{
    return &draft->plan->paths[level_count(draft->level, ELEMENT_START) - 1];
}

void draft_start(Draft *draft, Vector point, int letter)
{
    point = draft_place(draft, draft_cell_centre(point));
    draft_add(draft, (Element){.kind = ELEMENT_START, .values = {point.x, point.y, 0, letter}});
    path_add(latest_path(draft), point);
}

void draft_goal(Draft *draft, Vector point, double radius, int letter)
{
    point = draft_place(draft, point);
    draft_add(draft, (Element){.kind = ELEMENT_GOAL, .values = {point.x, point.y, radius, letter}});
}

/* Tenths keep a stored solution short. */
void draft_bend(Draft *draft, Vector point)
{
    point = draft_place(draft, point);
    path_add(latest_path(draft),
             plan_round((Vector){element_round(point.x), element_round(point.y)}));
}

void draft_corner(Draft *draft, Vector point)
{
    draft_bend(draft, point);
    draft_bend(draft, point);
}

/* A path goes through the middle of any two control points in a row. */
void draft_curve(Draft *draft, const Vector *points, int count)
{
    const Path *const path = latest_path(draft);
    Vector before = draft_place(draft, path->points[path->count - 1]);
    for (int i = 0; i + 1 < count; before = points[i++]) {
        const Vector in = vector_subtract(points[i], before);
        const Vector out = vector_subtract(points[i + 1], points[i]);
        const Vector sum = vector_add(vector_unit(in), vector_unit(out));
        const Vector way = vector_unit(vector_length(sum) > 0 ? sum : vector_perpendicular(in));
        const double handle =
            real_min(real_min(vector_length(in), vector_length(out)) / 3, HANDLE_MOST) *
            real_max(vector_length(sum) / 2, 0.5);
        draft_bend(draft, vector_advance(points[i], way, -handle));
        draft_bend(draft, vector_advance(points[i], way, handle));
    }
    draft_bend(draft, points[count - 1]);
}

static void add_arrow(Draft *draft, Vector start, Vector goal, int letter)
{
    draft_start(draft, start, letter);
    draft_goal(draft, goal, GOAL_RADIUS, letter);
}

static Vector mirrored(Vector point, Formation formation)
{
    return formation == FORMATION_OPPOSED ? (Vector){PLANE_WIDTH - point.x, point.y}
                                          : (Vector){point.x, PLANE_HEIGHT - point.y};
}

void draft_ends(Draft *draft, Vector start, Vector goal)
{
    start = draft_cell_centre(start);
    goal = cell_corner(goal);
    if (!draft_has(draft, FEATURE_FLOCK)) {
        add_arrow(draft, start, goal, 0);
        return;
    }
    add_arrow(draft, start, goal, 1);
    add_arrow(draft, mirrored(start, draft->formation), mirrored(goal, draft->formation), 2);
    if (draft->formation == FORMATION_TRIO) {
        const double middle = PLANE_HEIGHT / 2;
        add_arrow(draft, (Vector){start.x, middle}, (Vector){goal.x, middle}, 3);
    }
}

void draft_spot(Draft *draft, Vector point)
{
    if (draft->spot_count < SPOTS_MAX) {
        draft->spots[draft->spot_count++] = draft_place(draft, draft_cell_centre(point));
    }
}

static void note_place(const Draft *draft, Places *places, Box box)
{
    if (places->count < PLACES_MAX) {
        places->boxes[places->count++] = place_box(draft, box);
    }
}

void draft_room(Draft *draft, Box box)
{
    note_place(draft, &draft->rooms, box);
    if (draft->is_short) {
        return;
    }
    /* In a narrow room, the corners at each end meet in the middle. */
    const Vector centre = box_centre(box);
    const double across = box.width < 32 ? 0 : box.width / 2 - CORNER_INSET - 1;
    const double down = box.height < 32 ? 0 : box.height / 2 - CORNER_INSET - 2;
    for (int corner = 0; corner < 4; corner++) {
        draft_spot(draft, (Vector){centre.x + (corner % 2 == 0 ? -across : across),
                                   centre.y + (corner < 2 ? -down : down)});
    }
}

void draft_doorway(Draft *draft, Box box)
{
    note_place(draft, &draft->doorways, box);
}

void draft_orbit(Draft *draft, Box box)
{
    note_place(draft, &draft->orbits, box);
}
