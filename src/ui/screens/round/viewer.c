#include "ui/screens/round/viewer.h"

#include "ui/widgets/widgets.h"

void viewer_tick(Viewer *viewer, const Effects *effects)
{
    particles_tick(&viewer->particles);
    Effects own = *effects;
    effects_keep_for(&own, viewer->seat);
    layout_show_effects(&own, &viewer->particles, viewer->services);
}

static PlaneLayout layout_of(const Viewer *viewer, const Frame *frame)
{
    return layout_with_key_row(frame, layout_fitting(record_mode(&viewer->runner->replay.record)));
}

Caption viewer_draw(const Viewer *viewer, Frame *frame)
{
    const Runner *const runner = viewer->runner;
    const Scene scene = {.state = runner->state,
                         .chapter = runner->chapter,
                         .seat = viewer->seat,
                         .names = &runner->replay.record.names};
    return layout_draw(layout_of(viewer, frame), frame, record_mode(&runner->replay.record), &scene,
                       &viewer->particles);
}

void viewer_advise(const Viewer *viewer, Frame *frame, const Caption *caption, const char *advice)
{
    const Runner *const runner = viewer->runner;
    const PlaneLayout layout = layout_of(viewer, frame);
    const Phase phase = runner_status(runner).phase;
    if (runner->fault.cause[0] != '\0') {
        layout_advise(layout, frame, runner->fault.cause, STYLE_SELECTED);
    } else if (phase == PHASE_WON || phase == PHASE_LOST) {
        const Caption paused = {.verdict = caption->verdict, .advice = "Paused"};
        layout_announce(layout, frame, viewer->is_paused ? &paused : caption, phase == PHASE_WON);
    } else if (viewer->is_paused || advice != NULL) {
        layout_advise(layout, frame, viewer->is_paused ? "Paused" : advice, STYLE_SELECTED);
    }
}

Activity viewer_activity(const Viewer *viewer, bool is_running)
{
    return (Activity){
        .is_moving = !viewer->is_paused && (is_running || viewer->particles.count > 0),
        .is_playing = !viewer->is_paused && is_running,
        .is_paused = viewer->is_paused,
        .round_clock = viewer->runner->tick,
    };
}
