/* A snake that steers freely. Its body lies where its head has been. In units and seconds. */
#ifndef SWERVE_GAMES_SNAKE_ARENA_SERPENT_H
#define SWERVE_GAMES_SNAKE_ARENA_SERPENT_H

#include <stdbool.h>

#include "core/vector.h"

enum {
    SERPENT_JOINTS = 56
};

#define SERPENT_JOINT_GAP 4.0
#define SERPENT_SPEED 26.0

typedef struct {
    bool is_alive;
    int length; /* in fruit; the body follows it as far as the joints allow */
    Vector at;  /* of the head */
    double heading;
    double wanted_heading;
    int burst_ticks;
    double extent;                 /* from the head to the tip of the tail */
    int joints_laid;               /* ever */
    Vector joints[SERPENT_JOINTS]; /* newest first; they never move */
} Serpent;

/* It lies straight out behind `at`. */
Serpent serpent_create(Vector at, double heading, int length);

/* The heading after `seconds` of turning toward `wanted` as hard as a serpent can. */
double serpent_turn(double heading, double wanted, double seconds);

/* Turns and moves for one tick. */
void serpent_advance(Serpent *serpent);

/* Spends length on a moment of speed, unless it is too short or in a burst already. */
bool serpent_burst(Serpent *serpent);

double serpent_speed(const Serpent *serpent);
double serpent_radius(const Serpent *serpent);

/* The point of the spine that is `back` units from the head, up to its extent. */
Vector serpent_point(const Serpent *serpent, double back);

/* From `point` to its skin, negative inside; or `limit` if that is less. */
double serpent_gap(const Serpent *serpent, Vector point, double limit);

Hash serpent_hash(Hash hash, const Serpent *serpent);

#endif
