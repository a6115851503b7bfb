#include "games/arrow/generator/draft.h"

#include "core/scalar.h"

#define GOAL_RADIUS 6.0
#define ECHO_GOAL_RADIUS 8.0 /* the error of every lap has added up by then */
#define CORNER_INSET 8.0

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

/* Where a glyph stands, and a click lands. */
static Vector cell_centre(Vector point)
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
    draft_add(draft, element_create(ELEMENT_GEM, draft_place(draft, cell_centre(point))));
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

static void add_arrow(Draft *draft, Vector start, Vector goal, int letter)
{
    const double radius = draft_has(draft, FEATURE_ECHO) ? ECHO_GOAL_RADIUS : GOAL_RADIUS;
    draft_add(draft, (Element){.kind = ELEMENT_START, .values = {start.x, start.y, 0, letter}});
    draft_add(draft, (Element){.kind = ELEMENT_GOAL, .values = {goal.x, goal.y, radius, letter}});
}

static Vector mirrored(Vector point, Formation formation)
{
    return formation == FORMATION_OPPOSED ? (Vector){PLANE_WIDTH - point.x, point.y}
                                          : (Vector){point.x, PLANE_HEIGHT - point.y};
}

void draft_ends(Draft *draft, Vector start, Vector goal)
{
    start = draft_place(draft, cell_centre(start));
    goal = draft_place(draft, cell_corner(goal));
    if (!draft_has(draft, FEATURE_FLOCK)) {
        add_arrow(draft, start, goal, 0);
        return;
    }
    add_arrow(draft, start, goal, 1);
    add_arrow(draft, mirrored(start, draft->formation), mirrored(goal, draft->formation), 2);
    if (draft->formation == FORMATION_TRIO) {
        const double middle = PLANE_HEIGHT / 2;
        add_arrow(draft, cell_centre((Vector){start.x, middle}), (Vector){goal.x, middle}, 3);
    }
}

void draft_spot(Draft *draft, Vector point)
{
    if (draft->spot_count < SPOTS_MAX) {
        draft->spots[draft->spot_count++] = draft_place(draft, cell_centre(point));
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
