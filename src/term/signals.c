#include "term/signals.h"

#include <signal.h>
#include <stddef.h>
#include <sys/select.h>
#include <unistd.h>

#include "base/memory.h"
#include "term/clock.h"

enum {
    RESCUE_STACK_SIZE = 1 << 16,
    ENDING_SECONDS_MAX = 10,
};

static const int NOTED_SIGNALS[SIGNAL_COUNT] = {SIGWINCH, SIGTSTP, SIGCONT};
static const int ENDING_SIGNALS[] = {SIGHUP,  SIGINT,  SIGTERM, SIGQUIT,
                                     SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU};
static const int FATAL_SIGNALS[] = {SIGILL, SIGTRAP, SIGABRT, SIGBUS, SIGFPE, SIGSEGV, SIGSYS};

static volatile sig_atomic_t noticed[SIGNAL_COUNT];
static volatile sig_atomic_t ending;
static void (*volatile run_rescue)(void);

static struct sigaction earlier_noted_actions[SIGNAL_COUNT];
static struct sigaction earlier_ending_actions[COUNT_OF(ENDING_SIGNALS)];
static struct sigaction earlier_fatal_actions[COUNT_OF(FATAL_SIGNALS)];

static void on_noted(int number)
{
    for (int i = 0; i < SIGNAL_COUNT; i++) {
        if (NOTED_SIGNALS[i] == number) {
            noticed[i] = 1;
        }
    }
}

static void on_fatal(int number)
{
    run_rescue();
    signal(number, SIG_DFL);
    raise(number);
}

/* ncurses goes on with a write that a stalled link has blocked, so the alarm is a last resort. */
static void on_ending(int number)
{
    if (ending == 0) {
        alarm(ENDING_SECONDS_MAX);
    } else if (number == SIGALRM) {
        on_fatal(number);
    }
    ending = number;
}

static void install(int number, void (*handler)(int), int flags, struct sigaction *earlier)
{
    struct sigaction action = {.sa_flags = flags};
    action.sa_handler = handler;
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, earlier);
}

/* The rescue has a stack of its own, as the crash may be an overflow of the usual one. */
static void provide_rescue_stack(void)
{
    static char memory[RESCUE_STACK_SIZE];
    stack_t stack;
    if (sigaltstack(NULL, &stack) == 0 && (stack.ss_flags & SS_DISABLE) != 0) {
        stack = (stack_t){.ss_sp = memory, .ss_size = sizeof memory};
        sigaltstack(&stack, NULL);
    }
}

void signals_catch(void (*rescue)(void))
{
    run_rescue = rescue;
    ending = 0;
    provide_rescue_stack();
    for (size_t i = 0; i < SIGNAL_COUNT; i++) {
        install(NOTED_SIGNALS[i], on_noted, SA_RESTART, &earlier_noted_actions[i]);
    }
    /* These do not restart, so that they can end a write to a link that has stalled. */
    for (size_t i = 0; i < COUNT_OF(ENDING_SIGNALS); i++) {
        install(ENDING_SIGNALS[i], on_ending, 0, &earlier_ending_actions[i]);
    }
    for (size_t i = 0; i < COUNT_OF(FATAL_SIGNALS); i++) {
        install(FATAL_SIGNALS[i], on_fatal, SA_ONSTACK, &earlier_fatal_actions[i]);
    }
}

static void reinstate(const int *numbers, const struct sigaction *actions, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        sigaction(numbers[i], &actions[i], NULL);
    }
}

void signals_release(void)
{
    alarm(0);
    reinstate(NOTED_SIGNALS, earlier_noted_actions, SIGNAL_COUNT);
    reinstate(ENDING_SIGNALS, earlier_ending_actions, COUNT_OF(ENDING_SIGNALS));
    reinstate(FATAL_SIGNALS, earlier_fatal_actions, COUNT_OF(FATAL_SIGNALS));
}

int signals_ending(void)
{
    return ending;
}

bool signals_take(SignalKind kind)
{
    if (!noticed[kind]) {
        return false;
    }
    noticed[kind] = 0;
    return true;
}

static bool has_news(void)
{
    return ending || noticed[SIGNAL_RESIZE] || noticed[SIGNAL_SUSPEND] || noticed[SIGNAL_CONTINUE];
}

/* Signals are blocked from the test of the flags to the sleep, so that none slips in between. */
int signals_wait(int first, int other, Microseconds deadline)
{
    sigset_t all;
    sigset_t usual;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &usual);

    const Microseconds wait = has_news() ? 0 : clock_later(0, deadline - clock_now());
    const struct timespec timeout = clock_timespec(wait);
    const bool is_endless = wait > 0 && deadline == TIME_NEVER;
    fd_set readable;
    FD_ZERO(&readable);
    FD_SET(first, &readable);
    if (other >= 0) {
        FD_SET(other, &readable);
    }
    const int ready = pselect((first > other ? first : other) + 1, &readable, NULL, NULL,
                              is_endless ? NULL : &timeout, &usual);

    sigprocmask(SIG_SETMASK, &usual, NULL);
    return ready <= 0 ? -1 : FD_ISSET(first, &readable) ? first : other;
}

void signals_stop_job(void)
{
    struct sigaction ours;
    install(SIGTSTP, SIG_DFL, 0, &ours);
    kill(0, SIGTSTP);
    sigaction(SIGTSTP, &ours, NULL);
    noticed[SIGNAL_CONTINUE] = 0;
}
