/* The benchmark of play over SSH. Start it with `run`, which prepares its server and its folder.
 *
 * usage: bench [SECTION...] */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "bench/ssh/sections.h"

typedef struct {
    const char *name;
    void (*measure)(Table *table);
} Section;

static const Section SECTIONS[] = {
    {"bytes", measure_bytes},
    {"finishes", measure_finishes},
    {"start", measure_start},
    {"thin", measure_thin_links},
    {"long", measure_long_link},
    {"narrow", measure_narrow_link},
    {"compressed", measure_compressed_link},
    {"traffic", measure_traffic},
    {"lag", measure_lag},
    {"peers", measure_peers},
    {"crowd", measure_crowd},
    {"arrival", measure_arrival},
    {"watchers", measure_watchers},
    {"local", measure_local_watchers},
    {"arena", measure_arena},
    {"joining", measure_joining},
    {"kills", measure_kills},
};

static const Section *find_section(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(SECTIONS); i++) {
        if (strcmp(name, SECTIONS[i].name) == 0) {
            return &SECTIONS[i];
        }
    }
    fprintf(stderr, "bench: there is no section '%s', only:", name);
    for (size_t i = 0; i < COUNT_OF(SECTIONS); i++) {
        fprintf(stderr, " %s", SECTIONS[i].name);
    }
    fputs("\n", stderr);
    exit(2);
}

int main(int argc, char **argv)
{
    for (int i = 1; i < argc; i++) {
        find_section(argv[i]);
    }
    setvbuf(stdout, NULL, _IOLBF, 0);
    puts("At 80x24 with a round trip of 100 ms, unless stated. Delay is from key to screen.");
    Table table = {0};
    const size_t count = argc > 1 ? (size_t)argc - 1 : COUNT_OF(SECTIONS);
    for (size_t i = 0; i < count; i++) {
        (argc > 1 ? find_section(argv[i + 1]) : &SECTIONS[i])->measure(&table);
    }
    printf("\n%d goals met, %d missed\n", table.met, table.missed);
    return EXIT_SUCCESS;
}
