#include "games/arrow/view/view.h"

#include "base/text.h"
#include "games/arrow/elements/palette.h"
#include "games/kit/shared_view.h"
#include "gfx/paint.h"

static const Role ROLE_LOSS = {213, 163, HUE_MAGENTA, WEIGHT_BOLD, '%'};

/* The first mark at which an arrow has flown so far, or else its last. */
static const Mark *mark_after(const ArrowForecast *flight, double flown)
{
    const Mark *mark = flight->marks;
    while (mark < forecast_end(flight) && mark->flown < flown) {
        mark++;
    }
    return mark;
}

static void draw_stretch(Canvas *canvas, const Loss *loss, const ArrowForecast *own,
                         const ArrowForecast *rival)
{
    const Mark *last = mark_after(rival, loss->rival_to);
    for (const Mark *mark = mark_after(rival, loss->rival_from); mark < last; mark++) {
        paint_point(canvas, mark->at, brush_sparks(ghost_role((Ghost){0})));
    }
    last = mark_after(own, loss->to);
    for (const Mark *mark = mark_after(own, loss->from); mark < last; mark++) {
        if (!mark[1].follows_jump) {
            path_view_draw_chord(canvas, mark->at, mark[1].at, &ROLE_LOSS);
        }
    }
}

LossLabels loss_draw_stretches(const Scene *scene, Canvas *canvas)
{
    const ArrowState *const state = scene->state;
    LossLabels labels = {0};
    if (state->flight.phase != PHASE_WON || scene->ghost_count != 1) {
        return labels;
    }
    const ArrowState *const ghost = scene->ghosts[0].state;
    Forecast own;
    Forecast rival;
    forecast_make(&own, &state->level, &state->plan, HORIZON_NONE);
    forecast_make(&rival, &ghost->level, &ghost->plan, HORIZON_NONE);
    Loss losses[LOSSES_MAX];
    /* Lengths compare only with as many gems, and a flight that has won the race has lost nothing.
     */
    if (rival.status.phase == PHASE_WON && rival.status.gems == own.status.gems &&
        rival.status.length < own.status.length) {
        labels.count = losses_find(&state->level, &own, &rival, losses);
    }
    for (int i = 0; i < labels.count; i++) {
        const Loss *const loss = &losses[i];
        draw_stretch(canvas, loss, &own.arrows[loss->arrow], &rival.arrows[loss->arrow]);
        labels.places[i] = mark_after(&own.arrows[loss->arrow], (loss->from + loss->to) / 2)->at;
        labels.lengths[i] = loss_length(loss);
    }
    return labels;
}

void loss_draw_labels(const LossLabels *labels, Canvas *canvas)
{
    for (int i = 0; i < labels->count; i++) {
        char words[24];
        text_format(words, sizeof words, "%.1f to save", labels->lengths[i]);
        palette_label_near(canvas, labels->places[i], words,
                           (Style){&ROLE_LOSS, NULL, ATTRIBUTE_BOLD | ATTRIBUTE_REVERSE});
    }
}
