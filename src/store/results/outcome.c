#include "store/results/outcome.h"

int merit_compare(Merit a, Merit b)
{
    if (a.score != b.score) {
        return a.score - b.score;
    }
    return a.stars != b.stars ? a.stars - b.stars : b.length - a.length;
}

bool merit_counts(Merit merit)
{
    return merit.score > 0 || merit.stars > 0;
}
