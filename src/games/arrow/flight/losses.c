#include "games/arrow/flight/losses.h"

#include "core/scalar.h"

enum {
    SAMPLES = 96 /* of each flight, evenly spaced */
};

/* In units. */
#define TOGETHER 2.5
#define LOSS_LEAST 1.0   /* as two flights cannot be lined up more finely */
#define LENGTH_BIAS 60.0 /* added to a stretch's length, so that a mere kink is not the worst */

/* How far each has flown at a place where they are together. */
typedef struct {
    double own;
    double rival;
} Meeting;

typedef struct {
    int count;
    Meeting items[SAMPLES];
} Meetings;

double loss_length(const Loss *loss)
{
    return (loss->to - loss->from) - (loss->rival_to - loss->rival_from);
}

static const Mark *sample_of(const ArrowForecast *flight, int sample)
{
    return &flight->marks[sample * (flight->count - 1) / (SAMPLES - 1)];
}

/* Pairs each sample of `own` with one of `rival`, in order and as near as can be: dynamic time
 * warping. Order matters, as a flight may pass one place twice. */
static void pair_samples(const ArrowForecast *own, const ArrowForecast *rival,
                         int partners[SAMPLES])
{
    double costs[SAMPLES][SAMPLES];
    for (int i = 0; i < SAMPLES; i++) {
        double least = HUGE_VAL; /* of pairing the sample before with any up to this one */
        for (int j = 0; j < SAMPLES; j++) {
            least = i > 0 ? real_min(least, costs[i - 1][j]) : 0;
            costs[i][j] = least + vector_distance(sample_of(own, i)->at, sample_of(rival, j)->at);
        }
    }
    for (int i = SAMPLES - 1, limit = SAMPLES - 1; i >= 0; limit = partners[i--]) {
        partners[i] = 0;
        for (int j = 1; j <= limit; j++) {
            partners[i] = costs[i][j] < costs[i][partners[i]] ? j : partners[i];
        }
    }
}

/* Adds a meeting if the rival passes `mark` nearby and the same way, within a sample of `partner`.
 * The two are level across the middle of their headings, which favours neither where they part. */
static void add_meeting(Meetings *meetings, const Mark *mark, const ArrowForecast *rival,
                        int partner)
{
    const Vector way = vector_unit(vector_subtract(mark[1].at, mark->at));
    const Mark *const last = sample_of(rival, int_min(partner + 1, SAMPLES - 1));
    double least = HUGE_VAL;
    double flown = 0;
    for (const Mark *from = sample_of(rival, int_max(partner - 1, 0)); from < last; from++) {
        const Vector rival_way = vector_unit(vector_subtract(from[1].at, from->at));
        const double agreement = vector_dot(way, rival_way);
        const double gap = segment_distance_to_point((Segment){from->at, from[1].at}, mark->at);
        if (!from[1].follows_jump && agreement > 0 && gap < least) {
            const Vector offset = vector_subtract(mark->at, from->at);
            least = gap;
            flown = from->flown + vector_dot(offset, vector_add(way, rival_way)) / (1 + agreement);
        }
    }
    if (least <= TOGETHER && !mark[1].follows_jump) {
        meetings->items[meetings->count++] = (Meeting){mark->flown, flown};
    }
}

/* They begin together, and any part of the goal counts as the same place. */
static void find_meetings(const ArrowForecast *own, const ArrowForecast *rival, Meetings *meetings)
{
    int partners[SAMPLES];
    pair_samples(own, rival, partners);
    *meetings = (Meetings){.count = 1};
    for (int i = 1; own->count > 1 && i < SAMPLES - 1; i++) {
        add_meeting(meetings, sample_of(own, i), rival, partners[i]);
    }
    meetings->items[meetings->count++] =
        (Meeting){forecast_end(own)->flown, forecast_end(rival)->flown};
}

static double badness(const Loss *loss)
{
    return loss_length(loss) / (loss->to - loss->from + LENGTH_BIAS);
}

static bool overlaps(const Loss *loss, const Loss *others, int count)
{
    for (const Loss *other = others; other < others + count; other++) {
        if (other->arrow == loss->arrow && other->from < loss->to && loss->from < other->to) {
            return true;
        }
    }
    return false;
}

/* Replaces `losses[count]` with any of this arrow's that is worse, and overlaps none before it. */
static void find_worst(const Meetings *meetings, int arrow, Loss *losses, int count)
{
    const Meeting *const end = meetings->items + meetings->count;
    for (const Meeting *from = meetings->items; from < end; from++) {
        for (const Meeting *to = from + 1; to < end; to++) {
            const Loss loss = {arrow, from->own, to->own, from->rival, to->rival};
            if (loss_length(&loss) >= LOSS_LEAST && to->rival >= from->rival &&
                badness(&loss) > badness(&losses[count]) && !overlaps(&loss, losses, count)) {
                losses[count] = loss;
            }
        }
    }
}

int losses_find(const Level *level, const Forecast *own, const Forecast *rival,
                Loss losses[LOSSES_MAX])
{
    const int arrows = level_count(level, ELEMENT_START);
    Meetings meetings[LEVEL_ARROWS_MAX];
    for (int arrow = 0; arrow < arrows; arrow++) {
        find_meetings(&own->arrows[arrow], &rival->arrows[arrow], &meetings[arrow]);
    }
    for (int count = 0; count < LOSSES_MAX; count++) {
        losses[count] = (Loss){0};
        for (int arrow = 0; arrow < arrows; arrow++) {
            find_worst(&meetings[arrow], arrow, losses, count);
        }
        if (loss_length(&losses[count]) == 0) {
            return count;
        }
    }
    return LOSSES_MAX;
}
