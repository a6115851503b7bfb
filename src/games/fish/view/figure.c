#include "games/fish/view/species.h"

#include <string.h>

#include "core/angle.h"
#include "core/scalar.h"
#include "gfx/paint.h"
#include "gfx/sprite.h"

/* Radii, in dots. */
#define SPRITE_RADIUS 4.4    /* under which prey is a sprite */
#define MINIATURE_RADIUS 6.0 /* under which the player is one */
#define PLAIN_RADIUS 7.5     /* under which a fish stays level */
#define GILLS_RADIUS 13.0
#define PUPIL_RADIUS 18.0 /* from which an eye is larger than a glyph */

/* Sines of the angle from level. */
#define LEVEL_SLOPE 0.4 /* under which a fish of middling size is drawn level */
#define TILTED_SLOPE 0.5

#define ASCII_COARSENESS 3.0 /* a shape in ASCII is as clear as one this many times smaller */
#define SPINE_DOTS 1.7
#define RIM_DOTS 1.5
#define THREAT_RIM_DOTS 2.5 /* a gap between blocks must be wider to show */
#define SPINE_RADIUS 0.12   /* in radii, on a fish that is too small for SPINE_DOTS */
#define EYE_RADIUS 0.2      /* in radii */
#define TAIL_ROOT (-1.15)   /* in radii: what is behind this swings with each stroke */

static const Role ROLE_TOOTH = {15, 239, HUE_PLAIN, WEIGHT_BOLD, 'V'};

static const Sprite SMALL_PREY[] = {
    {1, {"#  ## ", " #####", "#  ## "}},
    {1, {"#  ### ", " ######", "#  ### "}},
    {1, {"    ###  ", "#  ###o# ", "#########", "#  ##### ", "    ###  "}},
    {1, {"#    ####  ", "## #####o# ", " ##########", "## ####### ", "#    ####  "}},
};

/* How a fish lies in the picture. */
typedef struct {
    const Species *species;
    const Role *coat;
    bool is_solid;
    Vector at;
    Vector forward;
    double radius;
    double dots;   /* its radius on the screen */
    double detail; /* the radius in dots at which blocks would show as much of it */
    double side;   /* 1, or -1 where it is mirrored */
    double swing;  /* of the tail, in radii */
    bool is_dead;
} Pose;

static bool is_player(const Species *species)
{
    return species->build == BUILD_SOLID;
}

static const Cartoon *cartoon_for(const Species *species, double dots)
{
    const Cartoon *cartoon = species->cartoons;
    while (cartoon->rows[0] != NULL && dots >= cartoon->radius_limit) {
        cartoon++;
    }
    return cartoon->rows[0] != NULL ? cartoon : NULL;
}

static char mirrored(char letter)
{
    static const char pairs[] = "<>(){}/\\`'";
    const char *const found = strchr(pairs, letter);
    if (found == NULL) {
        return letter;
    }
    return pairs[(found - pairs) ^ 1];
}

static void draw_letter(Canvas *canvas, Vector at, char letter, bool faces_left,
                        const Species *species)
{
    const bool is_flesh = letter == '#' || letter == 'o';
    Style style = {species->role, NULL, 0};
    if (species->build == BUILD_SOLID) {
        style = is_flesh ? (Style){species->role, NULL, ATTRIBUTE_REVERSE}
                         : (Style){species->fin_role, NULL, ATTRIBUTE_BOLD};
    }
    if (letter == '#') {
        letter = species->skin;
    }
    canvas_symbol(canvas, at, (Glyph)(faces_left ? mirrored(letter) : letter), style);
}

/* Draws `fish`, level. Returns false, having drawn nothing, if it is too large for letters. */
static bool fish_draw_letters(Canvas *canvas, const Fish *fish, const Species *species)
{
    const Cartoon *const cartoon = cartoon_for(species, fish->radius * canvas_scale(canvas));
    if (cartoon == NULL) {
        return false;
    }
    const int width = (int)strlen(cartoon->rows[0]);
    int height = 0;
    while (height < CARTOON_ROWS_MAX && cartoon->rows[height] != NULL) {
        height++;
    }
    const Vector way = {fish->faces_west ? -1 : 1, angle_sine(fish->heading)};
    const int facing = canvas_way(canvas, way).x < 0 ? -1 : 1;
    for (int row = 0; row < height; row++) {
        for (int column = 0; column < width; column++) {
            const Vector at = canvas_cells_from(
                canvas, fish->at, facing * (column - (width - 1) / 2.0), row - (height - 1) / 2.0);
            const char letter = cartoon->rows[row][column];
            if (letter != ' ') {
                draw_letter(canvas, at, letter, facing < 0, species);
            }
        }
    }
    return true;
}

/* A shape that moves by whole steps keeps its outline, rather than shimmering. */
static Vector snapped(const Canvas *canvas, Vector point, Vector step, bool is_solid)
{
    return is_solid ? canvas_align_solid(canvas, point, step) : canvas_align(canvas, point, step);
}

/* Each change of place or size sends the whole fish again, so a thin link gets fewer of them: of
 * the other fish first, and then of the player. */
static bool moves_coarsely(const Canvas *canvas, const Species *species)
{
    return canvas_look(canvas)->cutback >=
           (is_player(species) ? CUTBACK_SCENERY : CUTBACK_PARTICLES);
}

/* To save steps, it moves sideways only as it takes one forward. The player's is left as it is:
 * along a wall it does not swim the way that it heads. */
static Vector shown_place(const Canvas *canvas, const Fish *fish, const Species *species,
                          bool is_solid)
{
    const Vector way = angle_direction(fish->heading);
    const bool is_coarse = moves_coarsely(canvas, species);
    const double stride = !is_player(species) && canvas_takes_long_steps(canvas) ? 2 : 1;
    const Vector step = {stride * (is_coarse ? CELL_DOTS_ACROSS : 1),
                         stride * (is_solid || is_coarse ? 2 : 1)};
    const Vector nearest = snapped(canvas, fish->at, step, is_solid);
    return is_player(species)
               ? nearest
               : snapped(canvas, vector_level_with(fish->at, way, nearest), step, is_solid);
}

/* The smaller a fish, the less it can tilt and still look like one. */
static double shown_slope(double heading, double dots, Build build)
{
    const double slope = angle_sine(heading);
    if (dots >= GILLS_RADIUS) {
        return slope;
    }
    if (dots < PLAIN_RADIUS || build != BUILD_SOLID || fabs(slope) < LEVEL_SLOPE) {
        return 0;
    }
    return slope < 0 ? -TILTED_SLOPE : TILTED_SLOPE;
}

static Pose pose_of(const Canvas *canvas, const Fish *fish, const Species *species, bool is_dead)
{
    const bool is_solid = species->build == BUILD_SOLID ||
                          (species->build == BUILD_PAINTED && canvas_shows_paint(canvas));
    const double exact = fish->radius * canvas_scale(canvas);
    const double dots = moves_coarsely(canvas, species) && exact >= PLAIN_RADIUS
                            ? real_floor(2 * exact) / 2
                            : exact;
    Pose pose = {
        .species = species,
        .coat = &species->role[species->has_coats ? fish->coat : 0],
        .is_solid = is_solid,
        .at = shown_place(canvas, fish, species, is_solid),
        .radius = dots / canvas_scale(canvas),
        .dots = dots,
        .detail = is_solid ? dots * canvas_fineness(canvas) : dots,
        .is_dead = is_dead,
    };
    const double detail = canvas_shows_solids(canvas) ? pose.detail : pose.dots / ASCII_COARSENESS;
    const double slope = shown_slope(fish->heading, detail, species->build);
    const double run = sqrt(real_max(0, 1 - slope * slope));
    pose.forward = (Vector){fish->faces_west ? -run : run, slope};
    /* On a turned plane most swim up or down the screen, and must not flip at every wobble. */
    const bool faces_left = canvas_is_turned(canvas)
                                ? canvas_way(canvas, pose.forward).x < -LEVEL_SLOPE
                                : fish->faces_west;
    pose.side = faces_left != is_dead ? -1 : 1;
    if (canvas_shows_motion(canvas)) {
        pose.swing = 0.12 * real_round(angle_sine(fish->swum / 16));
    }
    return pose;
}

static Vector on_fish(const Pose *pose, Vector local)
{
    const double across = local.y + (local.x < TAIL_ROOT ? pose->swing : 0);
    return vector_place(pose->at, pose->forward,
                        vector_scale((Vector){local.x, across * pose->side}, pose->radius));
}

static void fill_outline(Canvas *canvas, const Pose *pose, Outline outline, Brush brush)
{
    Vector corners[OUTLINE_MAX];
    for (size_t i = 0; i < outline.count; i++) {
        corners[i] = on_fish(pose, outline.points[i]);
    }
    paint_rounded(canvas, corners, outline.count, brush);
}

/* Joins each `stride`th point to the next. */
static void trace_outline(Canvas *canvas, const Pose *pose, Outline outline, size_t stride,
                          Brush brush)
{
    for (size_t i = 0; i < outline.count; i += stride) {
        paint_line(canvas, on_fish(pose, outline.points[i]),
                   on_fish(pose, outline.points[(i + 1) % outline.count]), brush);
    }
}

/* A solid line one dot thick would fall to pieces in blocks. */
static void draw_spines(Canvas *canvas, const Pose *pose, Brush brush)
{
    const Outline spines = pose->species->spines;
    const double radius = real_min(SPINE_DOTS / 2 / pose->dots, SPINE_RADIUS) * pose->radius;
    for (size_t i = 0; i < spines.count; i += 2) {
        const Segment spine = {on_fish(pose, spines.points[i]),
                               on_fish(pose, spines.points[i + 1])};
        paint_capsule(canvas, spine, radius, brush);
    }
}

static void draw_large_eye(Canvas *canvas, const Pose *pose, Vector at)
{
    const bool has_white = canvas_look(canvas)->has_palette;
    paint_disc(canvas, at, EYE_RADIUS * pose->radius,
               has_white ? brush_solid(&ROLE_EYE) : brush_eraser());
    if (pose->is_dead) {
        sprite_eye(canvas, at, EYE_RADIUS * pose->radius, true);
    } else {
        paint_ellipse(canvas, vector_advance(at, pose->forward, 0.04 * pose->radius),
                      vector_scale((Vector){0.1, 0.1}, pose->radius), pose->forward,
                      brush_solid(has_white ? &ROLE_PUPIL : &ROLE_TEXT));
    }
}

static void draw_eye(Canvas *canvas, const Pose *pose)
{
    const Species *const species = pose->species;
    const Vector at = on_fish(pose, species->eye);
    const double dot = pose->radius / pose->dots;
    if (species->eye.x == 0) {
        return;
    }
    if (!canvas_shows_solids(canvas)) {
        canvas_label(canvas, at, pose->is_dead ? "(x)" : "(o)",
                     (Style){&ROLE_TEXT, NULL, ATTRIBUTE_BOLD});
    } else if (pose->is_solid && pose->detail >= PUPIL_RADIUS) {
        draw_large_eye(canvas, pose, at);
    } else if (pose->is_solid) {
        sprite_eye(canvas, at, EYE_RADIUS * pose->radius, pose->is_dead);
    } else if (species->build == BUILD_HOLLOW) {
        paint_disc(canvas, at, 0.08 * pose->radius, brush_dots(species->role));
    } else {
        paint_disc(canvas, canvas_align(canvas, at, (Vector){1, 1}),
                   real_max(0.1 * pose->radius, dot), brush_dot_eraser());
    }
}

/* Sets a fish off from another of its kind that it passes. */
static void clear_rim(Canvas *canvas, const Pose *pose)
{
    static const Vector ways[] = {{1, 1}, {1, -1}, {-1, 1}, {-1, -1}};
    const bool is_threat = pose->species->build == BUILD_PAINTED;
    const double rim = is_threat ? THREAT_RIM_DOTS : RIM_DOTS;
    const Brush eraser = is_threat ? brush_eraser() : brush_dot_eraser();
    Pose shifted = *pose;
    const bool needs_gap = !pose->is_solid || !canvas_shows_curves(canvas);
    for (size_t i = 0; i < COUNT_OF(ways) && needs_gap; i++) {
        shifted.at = vector_advance(pose->at, ways[i], rim / canvas_scale(canvas));
        fill_outline(canvas, &shifted, pose->species->body, eraser);
        fill_outline(canvas, &shifted, pose->species->fins, eraser);
    }
}

static void draw_shape(Canvas *canvas, const Pose *pose)
{
    const Species *const species = pose->species;
    const Brush skin = pose->is_solid ? brush_solid(pose->coat) : brush_dots(pose->coat);
    const Brush fin = pose->is_solid ? brush_solid(species->fin_role) : skin;
    if (species->build == BUILD_HOLLOW) {
        trace_outline(canvas, pose, species->body, 1, skin);
    } else {
        if (species->build != BUILD_SOLID) {
            clear_rim(canvas, pose);
        }
        draw_spines(canvas, pose, fin);
        fill_outline(canvas, pose, species->fins, fin);
        fill_outline(canvas, pose, species->teeth,
                     pose->is_solid ? brush_solid(&ROLE_TOOTH) : skin);
        fill_outline(canvas, pose, species->body, skin);
        if (canvas_shows_scenery(canvas)) {
            fill_outline(canvas, pose, species->markings, fin);
        }
    }
    /* Without paint, the player alone is solid all through, and a threat alone has a solid edge. */
    if (species->build == BUILD_PAINTED && !pose->is_solid && canvas_shows_solids(canvas) &&
        pose->dots >= SPRITE_RADIUS) {
        trace_outline(canvas, pose, species->body, 1, brush_solid(pose->coat));
    }
    if (pose->dots >= GILLS_RADIUS) {
        trace_outline(canvas, pose, species->gills, 2, pose->is_solid ? fin : brush_dot_eraser());
    }
    draw_eye(canvas, pose);
}

static bool is_small_prey(const Species *species, double dots)
{
    return species == &SPECIES_PREY && dots < SPRITE_RADIUS;
}

/* Paints the parts of the miniature that are marked with `letter`. */
static void draw_miniature_layer(Canvas *canvas, const Pose *pose, char letter, const Role *role)
{
    char rows[MINIATURE_ROWS][MINIATURE_WIDTH_MAX + 1] = {0};
    Sprite sprite = {.row_height = 2};
    for (int row = 0; row < MINIATURE_ROWS; row++) {
        const char *const drawn = pose->species->miniature[row];
        for (int i = 0; i < MINIATURE_WIDTH_MAX && drawn[i] != '\0'; i++) {
            rows[row][i] = drawn[i] == letter ? '#' : ' ';
        }
        sprite.rows[row] = rows[row];
    }
    sprite_lay(canvas, &sprite, pose->at, (Vector){pose->forward.x, pose->is_dead ? -1 : 1},
               brush_solid(role));
}

static void draw_miniature(Canvas *canvas, const Pose *pose)
{
    const Species *const species = pose->species;
    const double radius = MINIATURE_RADIUS * pose->radius / pose->dots;
    draw_miniature_layer(canvas, pose, '+', species->fin_role);
    draw_miniature_layer(canvas, pose, '#', species->role);
    sprite_eye(canvas, vector_advance(pose->at, pose->forward, species->eye.x * radius),
               EYE_RADIUS * pose->radius, pose->is_dead);
}

static void draw_pose(Canvas *canvas, const Pose *pose)
{
    const Species *const species = pose->species;
    const double dots = pose->dots;
    const Vector facing = {pose->forward.x, pose->is_dead ? -1 : 1};
    if (is_small_prey(species, dots)) {
        const int size = (dots >= 1.6) + (dots >= 2.6) + (dots >= 3.5);
        sprite_lay(canvas, &SMALL_PREY[size], pose->at, facing, brush_dots(species->role));
    } else if (is_player(species) && pose->detail < MINIATURE_RADIUS) {
        draw_miniature(canvas, pose);
    } else {
        draw_shape(canvas, pose);
    }
}

void fish_draw_figure(Canvas *canvas, const Fish *fish, const Species *species, bool is_dead)
{
    const Pose pose = pose_of(canvas, fish, species, is_dead);
    const bool wants_letters = !canvas_shows_solids(canvas) ||
                               (!canvas_shows_dots(canvas) && is_small_prey(species, pose.dots));
    if (!wants_letters || !fish_draw_letters(canvas, fish, species)) {
        draw_pose(canvas, &pose);
    }
}
