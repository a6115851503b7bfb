/* The sections of the benchmark. Each runs its trials and adds its rows to the table. */
#ifndef SWERVE_BENCH_SSH_SECTIONS_H
#define SWERVE_BENCH_SSH_SECTIONS_H

#include "bench/ssh/table.h"

/* bytes.c: the size of a frame, and the writes that it takes. */
void measure_bytes(Table *table);

/* finishes.c: processor time and bytes in mosaic and in pixels. */
void measure_finishes(Table *table);

/* pace.c: frame rate and delay on four kinds of link, quitting on the narrow one, and how soon a
 * round finds its pace on the thinnest. */
void measure_start(Table *table);
void measure_thin_links(Table *table);
void measure_long_link(Table *table);
void measure_narrow_link(Table *table);
void measure_compressed_link(Table *table);

/* traffic.c: bytes and frame rate in a crowded sky. */
void measure_traffic(Table *table);

/* lag.c: what a round trip costs a player who times keys by the screen. */
void measure_lag(Table *table);

/* peers.c: starting, memory, processor time and idling, beside nsnake and ninvaders. */
void measure_peers(Table *table);

/* crowd.c: many players on one host. */
void measure_crowd(Table *table);

/* arrival.c: coming to a host with many guests, and saving there. */
void measure_arrival(Table *table);

/* watchers.c: a host full of players who are all watched, and coming late to a long round. */
void measure_watchers(Table *table);
void measure_local_watchers(Table *table);
void measure_joining(Table *table);

/* arena.c: eight in one room, near and far. */
void measure_arena(Table *table);

/* kills.c: what the death of one player after another does to the rest. */
void measure_kills(Table *table);

#endif
