#include "bench/ssh/usage.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The number after `field` in one of the process's files under /proc, or 0. */
static long figure(pid_t process, const char *name, const char *field)
{
    char line[256];
    snprintf(line, sizeof line, "/proc/%ld/%s", (long)process, name);
    FILE *const file = fopen(line, "r");
    if (file == NULL) {
        return 0;
    }
    long value = 0;
    while (fgets(line, sizeof line, file) != NULL) {
        if (strncmp(line, field, strlen(field)) == 0) {
            value = strtol(line + strlen(field), NULL, 10);
        }
    }
    fclose(file);
    return value;
}

Usage usage_of(pid_t process)
{
    clockid_t clock = 0;
    struct timespec time;
    if (clock_getcpuclockid(process, &clock) != 0 || clock_gettime(clock, &time) != 0) {
        fputs("bench: a process ended before it was measured\n", stderr);
        exit(EXIT_FAILURE);
    }
    return (Usage){
        .processor = time.tv_sec * ONE_SECOND + time.tv_nsec / 1000,
        .wake_ups = figure(process, "status", "voluntary_ctxt_switches:") +
                    figure(process, "status", "nonvoluntary_ctxt_switches:"),
        .writes = figure(process, "io", "syscw:"),
        .peak_kilobytes = figure(process, "status", "VmHWM:"),
        .private_kilobytes = figure(process, "status", "RssAnon:"),
    };
}

Usage usage_since(pid_t process, Usage before)
{
    Usage usage = usage_of(process);
    usage.processor -= before.processor;
    usage.wake_ups -= before.wake_ups;
    usage.writes -= before.writes;
    return usage;
}
