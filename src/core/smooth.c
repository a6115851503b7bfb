/* The stroke is resampled evenly, giving r, and each axis of the fitted points p minimises
 *
 *     sum of trust (p - r)² / h²  +  sum of stiffness (second difference of p)²
 *
 * where h is half a cell. Refitting with less stiffness wherever the last fit bent most lets
 * corners sharpen while straight runs straighten. Where the result grazes an obstacle that the
 * reports missed, trust rises; as a last resort the path follows the reports exactly. */
#include "core/smooth.h"

#include "core/scalar.h"

enum {
    SAMPLES_MAX = PATH_POINTS_MAX * 3 / 4, /* the rest is for stretches that are followed exactly */
    FITTING_ROUNDS = 4,
    TRUSTING_ROUNDS = 4,
    NEARBY = 2, /* samples by which a fitted point may have slid along the stroke */
};
#define STIFFNESS 100.0
#define YIELDING_BEND 0.015 /* in spacings: the second difference at which stiffness halves */
#define SLACK 1.35 /* half cells by which a fit may stray freely; a staircase alone makes 1 */
#define REIN 5.0   /* the trust gained for each half cell beyond that */
#define TRUST_GROWTH 5.0

/* In units. A flight takes short cuts between ticks, and commands are rounded. */
#define SAFE_ROOM 0.1

typedef struct {
    Vector reported; /* on the line through the reports */
    Vector fitted;
    double trust;
    double stiffness;
    int next_report; /* the index of the first report beyond this sample */
    bool is_exact;   /* the path goes through `reported` and the reports on either side */
} Sample;

typedef struct {
    const Stroke *stroke;
    double spacing;   /* between samples, in units */
    double stiffness; /* where the fit is straight */
    int count;
    Sample samples[SAMPLES_MAX];
} Fit;

/* A row of a symmetric five-band system: the diagonal, the two entries right of it, and the
 * right-hand side, which solving replaces with the answer. */
typedef struct {
    double band[3];
    double value;
} Row;

void stroke_clear(Stroke *stroke)
{
    stroke->count = 0;
    stroke->cell = (Vector){0, 0};
}

bool stroke_add(Stroke *stroke, Vector point, Vector cell)
{
    if (stroke->count > 0 && vector_distance(point, stroke->points[stroke->count - 1]) == 0) {
        return true;
    }
    if (stroke->count == STROKE_POINTS_MAX) {
        return false;
    }
    stroke->points[stroke->count++] = point;
    stroke->cell = (Vector){real_max(stroke->cell.x, cell.x), real_max(stroke->cell.y, cell.y)};
    return true;
}

/* The distance to report `index` from the one before. */
static double step_length(const Stroke *stroke, int index)
{
    return vector_distance(stroke->points[index - 1], stroke->points[index]);
}

/* Takes samples a cell's width apart, or further if that would be too many. */
static void resample(Fit *fit, const Stroke *stroke)
{
    double length = 0;
    for (int i = 1; i < stroke->count; i++) {
        length += step_length(stroke, i);
    }
    const int steps =
        int_max(real_round(real_min(length / vector_least(stroke->cell), SAMPLES_MAX - 1)), 1);
    fit->stroke = stroke;
    fit->count = steps + 1;
    fit->spacing = length / steps;

    /* Stiffness reaches over a number of samples that goes as its fourth root. */
    const double density = real_min(vector_least(stroke->cell) / fit->spacing, 1);
    fit->stiffness = STIFFNESS * density * density * density * density;

    int next = 1;
    double passed = 0;
    for (int i = 0; i <= steps; i++) {
        const double along = i * fit->spacing;
        while (next < stroke->count - 1 && passed + step_length(stroke, next) < along) {
            passed += step_length(stroke, next++);
        }
        const double share = i == steps ? 1 : (along - passed) / step_length(stroke, next);
        const Vector at = vector_mix(stroke->points[next - 1], stroke->points[next], share);
        fit->samples[i] = (Sample){at, at, 1, fit->stiffness, next, false};
    }
}

/* Gaussian elimination. The system is positive definite, so it needs no pivoting. */
static void solve_rows(Row *rows, int count)
{
    for (int i = 0; i < count; i++) {
        for (int below = 1; below <= 2 && i + below < count; below++) {
            const double factor = rows[i].band[below] / rows[i].band[0];
            for (int column = below; column <= 2; column++) {
                rows[i + below].band[column - below] -= factor * rows[i].band[column];
            }
            rows[i + below].value -= factor * rows[i].value;
        }
    }
    for (int i = count - 1; i >= 0; i--) {
        for (int right = 1; right <= 2 && i + right < count; right++) {
            rows[i].value -= rows[i].band[right] * rows[i + right].value;
        }
        rows[i].value /= rows[i].band[0];
    }
}

/* Moves the fitted points along the unit vector `axis` to their best places. The unknowns are the
 * offsets from the reports of all samples but the two ends, which are held. */
static void fit_axis(Fit *fit, Vector axis)
{
    const double coarseness = vector_dot(fit->stroke->cell, axis) / vector_least(fit->stroke->cell);
    const int inner = fit->count - 2;
    Row rows[SAMPLES_MAX];
    for (int i = 0; i < inner; i++) {
        rows[i] = (Row){{fit->samples[i + 1].trust / (coarseness * coarseness), 0, 0}, 0};
    }

    static const double DIFFERENCE[3] = {1, -2, 1};
    for (int first = 0; first < inner; first++) {
        const Sample *three = &fit->samples[first];
        double bend = 0;
        for (int i = 0; i < 3; i++) {
            bend += DIFFERENCE[i] * vector_dot(three[i].reported, axis);
        }
        for (int i = first > 0 ? 0 : 1; i < 3 && first + i <= inner; i++) {
            Row *row = &rows[first + i - 1];
            row->value -= three[1].stiffness * DIFFERENCE[i] * bend;
            for (int j = i; j < 3; j++) {
                row->band[j - i] += three[1].stiffness * DIFFERENCE[i] * DIFFERENCE[j];
            }
        }
    }
    solve_rows(rows, inner);

    for (int i = 0; i < inner; i++) {
        Sample *sample = &fit->samples[i + 1];
        const double offset = vector_dot(vector_subtract(sample->fitted, sample->reported), axis);
        sample->fitted = vector_advance(sample->fitted, axis, rows[i].value - offset);
    }
}

static void refit(Fit *fit)
{
    fit_axis(fit, (Vector){1, 0});
    fit_axis(fit, (Vector){0, 1});
}

static void yield_at_corners(Fit *fit)
{
    for (int i = 1; i < fit->count - 1; i++) {
        Sample *sample = &fit->samples[i];
        const Vector straight = vector_mix(sample[-1].fitted, sample[1].fitted, 0.5);
        const double bend = 2 * vector_distance(sample->fitted, straight) / fit->spacing;
        sample->stiffness = fit->stiffness / (1 + bend / YIELDING_BEND);
    }
}

/* The hand was inside each reported cell, so a fit that strays far is pulled back. */
static void rein_in_strays(Fit *fit)
{
    const Vector cell = fit->stroke->cell;
    for (int i = 0; i < fit->count; i++) {
        Sample *sample = &fit->samples[i];
        const Vector offset = vector_subtract(sample->fitted, sample->reported);
        const double stray = 2 * real_max(fabs(offset.x) / cell.x, fabs(offset.y) / cell.y);
        sample->trust *= 1 + REIN * real_max(stray - SLACK, 0);
    }
}

static int held_index(const Fit *fit, int index)
{
    return int_clamp(index, 0, fit->count - 1);
}

static Vector control_point(const Fit *fit, int index)
{
    const Sample *sample = &fit->samples[held_index(fit, index)];
    return sample->is_exact ? sample->reported : sample->fitted;
}

/* Whether the Bézier piece of a sample may touch an obstacle. It strays from its chord by at most
 * half of its control point's distance from the chord's middle. */
static bool piece_grazes(const Fit *fit, int index, const Obstacles *obstacles)
{
    const Vector control = control_point(fit, index);
    const Segment chord = {vector_mix(control, control_point(fit, index - 1), 0.5),
                           vector_mix(control, control_point(fit, index + 1), 0.5)};
    const double bulge = vector_distance(control, segment_nearest(chord, control)) / 2;
    return obstacles->room(obstacles->context, chord) < bulge + SAFE_ROOM;
}

static bool reports_are_clear_near(const Fit *fit, int index, const Obstacles *obstacles)
{
    const Sample *first = &fit->samples[held_index(fit, index - NEARBY)];
    const Sample *last = &fit->samples[held_index(fit, index + NEARBY)];
    Vector from = first->reported;
    for (int i = first->next_report; i <= last->next_report; i++) {
        const Vector to = i < last->next_report ? fit->stroke->points[i] : last->reported;
        if (obstacles->room(obstacles->context, (Segment){from, to}) < 0) {
            return false;
        }
        from = to;
    }
    return true;
}

static bool is_unfair(const Fit *fit, int index, const Obstacles *obstacles)
{
    return piece_grazes(fit, index, obstacles) && reports_are_clear_near(fit, index, obstacles);
}

/* Trusts the reports more wherever the fit is unfair. Returns whether there was such a place. */
static bool raise_trust(Fit *fit, const Obstacles *obstacles)
{
    bool has_changed = false;
    for (int i = 0; i < fit->count; i++) {
        if (is_unfair(fit, i, obstacles)) {
            fit->samples[i].trust *= TRUST_GROWTH;
            has_changed = true;
        }
    }
    return has_changed;
}

/* Gives up smoothing wherever the fit is still unfair. That moves the pieces on either side, so
 * the search steps back to look at them again. */
static void follow_reports(Fit *fit, const Obstacles *obstacles)
{
    int i = 0;
    while (i < fit->count) {
        Sample *before = &fit->samples[held_index(fit, i - 1)];
        Sample *here = &fit->samples[i];
        Sample *after = &fit->samples[held_index(fit, i + 1)];
        const bool is_settled = before->is_exact && here->is_exact && after->is_exact;
        if (is_settled || !is_unfair(fit, i, obstacles)) {
            i++;
            continue;
        }
        before->is_exact = here->is_exact = after->is_exact = true;
        i = held_index(fit, i - 2);
    }
}

static bool add_corner(Path *path, Vector corner)
{
    const bool has_room = path_add(path, corner);
    return has_room && path_add(path, corner);
}

static bool emit(const Fit *fit, Path *path)
{
    for (int i = 0; i < fit->count; i++) {
        const Sample *sample = &fit->samples[i];
        if (i > 0 && sample[-1].is_exact && sample->is_exact) {
            for (int report = sample[-1].next_report; report < sample->next_report; report++) {
                if (!add_corner(path, fit->stroke->points[report])) {
                    return false;
                }
            }
        }
        if (!path_add(path, control_point(fit, i))) {
            return false;
        }
    }
    return true;
}

bool smooth_stroke(const Stroke *stroke, const Obstacles *obstacles, Path *path)
{
    if (stroke->count < 2) {
        return stroke->count == 0 || path_add(path, stroke->points[0]);
    }

    Fit fit;
    resample(&fit, stroke);
    refit(&fit);
    for (int round = 1; round < FITTING_ROUNDS; round++) {
        yield_at_corners(&fit);
        rein_in_strays(&fit);
        refit(&fit);
    }
    if (obstacles) {
        for (int round = 0; round < TRUSTING_ROUNDS && raise_trust(&fit, obstacles); round++) {
            refit(&fit);
        }
        follow_reports(&fit, obstacles);
    }
    return emit(&fit, path);
}
