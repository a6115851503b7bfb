#include "term/output/budget.h"

#include "core/scalar.h"

#define PERIOD (500 * ONE_MILLISECOND)

/* A link that sets the frame rate keeps nearly every frame waiting longer than this. */
#define DELAYED (35 * ONE_MILLISECOND)

enum {
    BUSY_PERIODS = 2, /* one alone may be a change of scene */
    CALM_PERIODS = 8,
    TRIAL_PERIODS = 20,
    RELAPSES_MAX = 4, /* each doubles the calm that is needed */
};

static void give_up_step(Budget *budget)
{
    if (budget->trial_periods > 0) {
        budget->relapses = int_min(budget->relapses + 1, RELAPSES_MAX);
    }
    budget->thrift++;
    budget->busy_periods = 0;
    budget->trial_periods = 0;
}

static void take_back_step(Budget *budget)
{
    budget->thrift--;
    budget->calm_periods = 0;
    budget->trial_periods = TRIAL_PERIODS;
}

static void end_period(Budget *budget)
{
    const bool is_busy = 4 * budget->delayed >= 3 * budget->answers;
    const bool is_calm = 4 * budget->delayed <= budget->answers;
    budget->busy_periods = is_busy ? int_min(budget->busy_periods + 1, BUSY_PERIODS) : 0;
    budget->calm_periods = is_calm && budget->thrift > THRIFT_NONE ? budget->calm_periods + 1 : 0;
    if (budget->trial_periods > 0 && --budget->trial_periods == 0) {
        budget->relapses = 0;
    }
    if (budget->busy_periods == BUSY_PERIODS && budget->thrift < THRIFT_COLOURS) {
        give_up_step(budget);
    } else if (budget->calm_periods >= CALM_PERIODS << budget->relapses) {
        take_back_step(budget);
    }
}

void budget_note(Budget *budget, Microseconds now, Microseconds queueing)
{
    if (budget->answers == 0) {
        budget->period_start = now;
    }
    budget->answers++;
    budget->delayed += queueing > DELAYED;
    if (now - budget->period_start >= PERIOD) {
        end_period(budget);
        budget->answers = 0;
        budget->delayed = 0;
    }
}
