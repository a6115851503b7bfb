#include "term/output/budget.h"

#include "core/scalar.h"

#define PERIOD (500 * ONE_MILLISECOND)

/* A link that sets the frame rate keeps frames waiting longer than this. */
#define DELAYED (35 * ONE_MILLISECOND)

/* Half the time between frames. Where they take less, the link could bear twice as much. */
#define PROMPT (8 * ONE_MILLISECOND)

enum {
    SLOW_RATE = 48,     /* frames a second, which are too few to play by */
    HOPELESS_RATE = 38, /* which no one step would mend */
    BUSY_PERIODS = 2,   /* one alone may be a change of scene */
    LULL_PERIODS = 4,   /* a shorter calm may lie between bursts, such as the pans of a camera */
    TRIAL_PERIODS = 20,
    REPAINT_PERIODS = 2, /* into which the sending of every cell may fall */

    /* A calm period earns one credit, or more if the link shows room to spare. */
    ROOMY_CREDIT = 4,
    STEP_CREDIT = 6 * ROOMY_CREDIT,
    RELAPSES_MAX = 4, /* each doubles the credit that a step takes */
};

static void give_up_step(Budget *budget, int rate)
{
    if (budget->trial_periods > 0) {
        budget->relapses = int_min(budget->relapses + 1, RELAPSES_MAX);
    }
    /* Each change of look sends the whole picture again, so steps that cannot be enough are
     * skipped. Particles save so little that even a link that is not slow loses the next step after
     * one more busy period. */
    if (rate < HOPELESS_RATE && 2 * budget->held_back > budget->answers &&
        budget->trial_periods == 0) {
        budget->cutback = CUTBACK_COLOURS;
    } else {
        budget->cutback += budget->cutback == CUTBACK_NONE && rate < SLOW_RATE ? 2 : 1;
    }
    budget->busy_periods = budget->cutback == CUTBACK_PARTICLES ? BUSY_PERIODS - 1 : 0;
    budget->trial_periods = 0;
}

/* `rate` is the period's frames a second. */
static void end_busy_period(Budget *budget, int rate)
{
    if (budget->trial_periods > TRIAL_PERIODS - REPAINT_PERIODS &&
        budget->cutback == CUTBACK_COLOURS - 1) {
        budget->trial_periods--; /* bringing the colours back has sent every cell again */
        return;
    }
    const bool was_busy = budget->lull_periods == LULL_PERIODS;
    budget->credit = 0;
    budget->busy_periods = budget->lull_periods > 0 ? budget->busy_periods + 1 : 1;
    budget->lull_periods = LULL_PERIODS;
    const bool is_too_dear = budget->busy_periods >= BUSY_PERIODS || budget->trial_periods > 0 ||
                             (was_busy && rate < SLOW_RATE);
    if (is_too_dear && budget->cutback < CUTBACK_COLOURS) {
        give_up_step(budget, rate);
    }
}

static void end_calm_period(Budget *budget)
{
    budget->lull_periods = int_max(budget->lull_periods - 1, 0);
    if (budget->trial_periods > 0 && --budget->trial_periods == 0) {
        budget->relapses = 0;
    }
    if (budget->cutback > CUTBACK_NONE) {
        budget->credit += 4 * budget->prompt >= 3 * budget->answers ? ROOMY_CREDIT : 1;
    }
    if (budget->credit >= STEP_CREDIT << budget->relapses) {
        budget->cutback--;
        budget->credit = 0;
        budget->trial_periods = TRIAL_PERIODS;
    }
}

void budget_note(Budget *budget, Microseconds now, Microseconds queueing, bool filled_link)
{
    if (budget->answers == 0) {
        budget->period_start = now;
    }
    budget->answers++;
    budget->delayed += queueing > DELAYED;
    budget->held_back += filled_link;
    budget->prompt += queueing < PROMPT;
    if (now - budget->period_start >= PERIOD) {
        if (4 * budget->delayed >= budget->answers) {
            end_busy_period(budget,
                            (int)(budget->answers * ONE_SECOND / (now - budget->period_start)));
        } else {
            end_calm_period(budget);
        }
        budget->answers = budget->delayed = budget->prompt = budget->held_back = 0;
    }
}
