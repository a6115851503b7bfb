/* Puzzles of rooms, in which the nearest gem is seldom the one to take first. */
#include "games/arrow/generator/layouts/layouts.h"

#include "core/angle.h"
#include "core/scalar.h"
#include "games/arrow/flight/flyer.h"
#include "games/arrow/generator/layouts/network.h"

enum {
    WHEEL_SPOKES = 6,
};
#define POST_RADIUS 5.0
#define THRESHOLD 3.0    /* on each side of a doorway, over which the solution goes straight */
#define CURFEW_GRACE 0.4 /* least seconds from the solution's passing a gate to its shutting */
#define CURFEW_CYCLE 20.0

/* A corner of a grid's rooms. The inner row of corners is moved sideways by `lean`. */
static Vector grid_corner(int columns, int rows, int column, int row, double lean)
{
    const bool is_inner_row = row > 0 && row < rows;
    const double x = CELL_WIDTH * real_round(PLANE_WIDTH * column / columns / CELL_WIDTH);
    const double y = PLANE_HEIGHT * row / rows;
    return (Vector){x + (column > 0 && column < columns ? (row % 2 == 1 ? lean : -lean) : 0),
                    is_inner_row ? draft_cell_centre((Vector){0, y}).y : y};
}

static Network grid_of(int columns, int rows, double lean)
{
    Network network = {.room_count = columns * rows};
    for (int room = 0; room < network.room_count; room++) {
        const int column = room % columns;
        const int row = room / columns;
        Vector corners[4];
        for (int i = 0; i < 4; i++) {
            corners[i] = grid_corner(columns, rows, column + i % 2, row + i / 2, lean);
        }
        network.centres[room] = draft_cell_centre(vector_mix(
            vector_mix(corners[0], corners[3], 0.5), vector_mix(corners[1], corners[2], 0.5), 0.5));
        if (column + 1 < columns) {
            network_join(&network, room, room + 1, (Segment){corners[1], corners[3]});
        }
        if (row + 1 < rows) {
            network_join(&network, room, room + columns, (Segment){corners[2], corners[3]});
        }
    }
    return network;
}

static Vector middle_of(const Passage *passage)
{
    return vector_mix(passage->side.from, passage->side.to, 0.5);
}

/* The way straight through a passage, from `room`. */
static Vector way_through(const Network *network, const Passage *passage, int room)
{
    const Vector way =
        vector_perpendicular(vector_unit(vector_subtract(passage->side.to, passage->side.from)));
    const Vector toward = vector_subtract(middle_of(passage), network->centres[room]);
    return vector_scale(way, vector_dot(way, toward) > 0 ? 1 : -1);
}

static void draw_tour(Draft *draft, const Network *network)
{
    Vector points[3 * NETWORK_MOVES_MAX];
    int count = 0;
    unsigned wanted = 1U << network->goal;
    for (int i = 0; i < network->pickup_count; i++) {
        wanted |= 1U << network->pickups[i];
    }
    for (int i = 0, room = network->start; i < network->move_count; i++) {
        const Passage *const passage = &network->passages[network->moves[i]];
        const Vector way = way_through(network, passage, room);
        points[count++] = vector_advance(middle_of(passage), way, -THRESHOLD);
        points[count++] = vector_advance(middle_of(passage), way, THRESHOLD);
        room = passage_beyond(passage, room);
        if ((wanted >> room & 1) != 0) {
            points[count++] = network->centres[room];
        }
        wanted &= ~(1U << room);
    }
    draft_curve(draft, points, count);
}

/* A gate that is open from the launch until the solution has passed it. */
static void draw_curfew(Draft *draft, Segment beam)
{
    const Path *const path = &draft->plan->paths[0];
    beam = (Segment){draft_place(draft, beam.from), draft_place(draft, beam.to)};
    int along = 0;
    while (along < path_length(path) &&
           segment_distance_to_point(beam, path_point_at(path, along)) > 1) {
        along++;
    }
    /* Half seconds keep the sums exact, so that it opens at the very launch. */
    const double open =
        real_ceil(2 * (along / arrow_tuning(ARROW_RULES)->speed + CURFEW_GRACE)) / 2;
    const double shut = CURFEW_CYCLE - open;
    draft_add(draft, (Element){.kind = ELEMENT_GATE,
                               .values = {beam.from.x, beam.from.y, beam.to.x, beam.to.y, shut,
                                          open, 100 * shut / CURFEW_CYCLE}});
}

static void draw_passage(Draft *draft, const Network *network, const Passage *passage, double width)
{
    const Segment side = passage->side;
    if (passage->kind == PASSAGE_PORTAL) {
        const Vector *const centres = network->centres;
        draft_line(draft, ELEMENT_PORTAL,
                   (Segment){centres[passage->rooms[0]], centres[passage->rooms[1]]},
                   passage->letter);
        return;
    }
    if (passage->kind == PASSAGE_WALL) {
        draft_bar(draft, side.from, side.to);
        return;
    }
    const Vector middle = middle_of(passage);
    const Vector along = vector_unit(vector_subtract(side.to, side.from));
    const bool is_all_doorway = segment_length(side) < width + 2 * THIN;
    const double reach = is_all_doorway ? segment_length(side) / 2 : (width + THIN) / 2;
    const Segment gap = {vector_advance(middle, along, -reach),
                         vector_advance(middle, along, reach)};
    if (!is_all_doorway) {
        draft_bar(draft, side.from, gap.from);
        draft_bar(draft, gap.to, side.to);
    }
    if (passage->kind == PASSAGE_ONEWAY) {
        const Vector at = draft_place(draft, middle);
        const Vector ahead = vector_add(middle, way_through(network, passage, passage->rooms[0]));
        const double angle = angle_of(vector_subtract(draft_place(draft, ahead), at));
        draft_add(draft,
                  (Element){.kind = ELEMENT_ONEWAY,
                            .values = {at.x, at.y, reach - 1, real_round(angle / ANGLE_DEGREE)}});
    } else if (passage->kind == PASSAGE_DOOR) {
        draft_door(draft,
                   box_about(middle, real_max(fabs(along.x) * reach, THIN / 2.0),
                             real_max(fabs(along.y) * reach, THIN / 2.0)),
                   passage->letter);
    } else if (passage->kind == PASSAGE_GATE) {
        draw_curfew(draft, gap);
    }
}

/* `width` is that of a doorway, at most. A way through portals is left to the solver. */
static void draw_network(Draft *draft, Network *network, const Furnishing *furnishing, double width)
{
    network_furnish(network, draft, furnishing);
    draft_start(draft, network->centres[network->start], 0);
    draft_goal(draft, network->centres[network->goal], GOAL_RADIUS, 0);
    if (furnishing->counts[PASSAGE_PORTAL] == 0) {
        draw_tour(draft, network);
    }
    for (int i = 0; i < network->pickup_count; i++) {
        if (i < furnishing->counts[PASSAGE_DOOR]) {
            draft_key(draft, network->centres[network->pickups[i]], i + 1);
        } else {
            draft_gem(draft, network->centres[network->pickups[i]]);
        }
    }
    for (int i = 0; i < network->passage_count; i++) {
        draw_passage(draft, network, &network->passages[i], width);
    }
}

/* A field of posts, with one-way gates between them. */
void layout_turnstiles(Draft *draft)
{
    const int columns = draft_scale(draft, 4, 5);
    Network network = grid_of(columns, 3, 0);
    Furnishing furnishing = {.counts = {[PASSAGE_WALL] = 1, [PASSAGE_ONEWAY] = 3 * columns - 2}};
    furnishing.gems = draft_scale(draft, 2, 4);
    furnishing.moves = draft_scale(draft, 10, 16);
    draw_network(draft, &network, &furnishing, PLANE_WIDTH);
    for (int column = 1; column < columns; column++) {
        for (int row = 1; row < 3; row++) {
            draft_disc(draft, grid_corner(columns, 3, column, row, 0), POST_RADIUS);
        }
    }
}

/* A house with locked doors, and doorways that let nobody back. */
void layout_locks(Draft *draft)
{
    Network network = grid_of(4, 3, 0);
    Furnishing furnishing = {.counts = {[PASSAGE_WALL] = 2, [PASSAGE_ONEWAY] = 4}, .gems = 2};
    furnishing.counts[PASSAGE_DOOR] = draft->hardness < 0.3 ? 1 : 2;
    furnishing.moves = draft_scale(draft, 10, 14);
    draw_network(draft, &network, &furnishing, 16);
}

/* A hub and its spokes, with a gate that soon shuts for good. What is near has to be left for
 * later. */
void layout_curfew(Draft *draft)
{
    const double waist = CELL_WIDTH * draft_pick(draft, 9, 12);
    const double splay = CELL_WIDTH * draft_pick(draft, 2, 8);
    const Segment spokes[WHEEL_SPOKES / 2] = {
        {{60 - waist, 44}, {0, 44}}, {{62, 26}, {62 - splay, 0}}, {{98, 26}, {98 + splay, 0}}};
    const Vector centres[WHEEL_SPOKES / 2] = {{27, 18}, {81, 10}, {133, 18}};
    const Vector whole = {PLANE_WIDTH, PLANE_HEIGHT};
    Network network = {.room_count = WHEEL_SPOKES + 1};
    Segment all[WHEEL_SPOKES];
    for (int i = 0; i < WHEEL_SPOKES / 2; i++) {
        all[i] = spokes[i];
        all[i + 3] =
            (Segment){vector_subtract(whole, spokes[i].from), vector_subtract(whole, spokes[i].to)};
        network.centres[i] = centres[i];
        network.centres[i + 3] = vector_subtract(whole, centres[i]);
    }
    network.centres[WHEEL_SPOKES] = draft_cell_centre(MIDDLE);
    for (int i = 0; i < WHEEL_SPOKES; i++) {
        const int next = (i + 1) % WHEEL_SPOKES;
        network_join(&network, i, next, all[next]);
        network_join(&network, i, WHEEL_SPOKES, (Segment){all[i].from, all[next].from});
    }
    Furnishing furnishing = {
        .counts = {[PASSAGE_WALL] = 1, [PASSAGE_ONEWAY] = 4, [PASSAGE_GATE] = 1}, .gems = 3};
    furnishing.moves = draft_scale(draft, 7, 9);
    draw_network(draft, &network, &furnishing, 24);
    for (int i = 0; i < WHEEL_SPOKES; i++) {
        draft_disc(draft, all[i].from, POST_RADIUS);
    }
}

/* Slanting rooms, of which some can be reached or left only by a portal. */
void layout_warren(Draft *draft)
{
    const double lean = CELL_WIDTH * draft_pick(draft, 2, 3);
    Network network = grid_of(4, 2, lean);
    Furnishing furnishing = {
        .counts = {[PASSAGE_WALL] = 2, [PASSAGE_ONEWAY] = 4, [PASSAGE_PORTAL] = 2}, .gems = 2};
    furnishing.moves = draft_scale(draft, 8, 12);
    draw_network(draft, &network, &furnishing, 20);
}
