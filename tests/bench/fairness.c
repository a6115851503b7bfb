/* Holds the newest generator's levels to the campaign's audit, whose drags go through the controls
 * and whose noise is not the generator's own. Fails if any falls short.
 *
 * usage: fairness [SEEDS [FIRST]] */
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "core/scalar.h"
#include "games/arrow/generator/generator.h"
#include "games/arrow/players/players.h"
#include "support/audit.h"

enum {
    USUAL_SEEDS = 300,
    SEEDS_MAX = 1000000,
    SHORT_EVERY = 8,
};

typedef struct {
    int faults;
    int clears;
    int worst;
    int with_portals;
    int with_flocks;
} Findings;

static void examine_seed(Level *level, int seed, Findings *findings)
{
    const int difficulty = seed % (GENERATOR_HARDEST + 1);
    const int day = seed % 4 == 1 ? seed : 0;
    generator_make(level, (LevelRequest){(uint64_t)seed, difficulty, day, seed % SHORT_EVERY == 0});
    const int clears = audit_shaken_clears(level);
    const int stars = naive_player_try(level).stars;
    const bool is_easy = difficulty > 0 && difficulty < GENERATOR_MIDDLING;
    if (clears < AUDIT_CLEARS_MIN || stars > (day > 0 ? 1 : 2 + is_easy)) {
        printf("seed %d, %s: %d clears, %d naive stars\n", seed, level->name, clears, stars);
        findings->faults++;
    }
    findings->clears += clears;
    findings->worst = int_min(findings->worst, clears);
    findings->with_portals += level_count(level, ELEMENT_PORTAL) > 0;
    findings->with_flocks += level_count(level, ELEMENT_START) > 1;
}

int main(int count, char **arguments)
{
    const long seeds = count > 1 ? strtol(arguments[1], NULL, 10) : USUAL_SEEDS;
    const long first = count > 2 ? strtol(arguments[2], NULL, 10) : 0;
    if (count > 3 || seeds < 1 || seeds > SEEDS_MAX || first < 0 || first > SEEDS_MAX) {
        fprintf(stderr, "usage: fairness [SEEDS [FIRST]]\n");
        return 2;
    }
    Level *const level = memory_zeroed(1, sizeof *level);
    Findings findings = {.worst = AUDIT_TRIES};
    for (int i = 0; i < seeds; i++) {
        examine_seed(level, (int)first + i, &findings);
    }
    free(level);
    printf("%ld levels, %d with portals, %d with flocks, %d at fault\n", seeds,
           findings.with_portals, findings.with_flocks, findings.faults);
    printf("shaken drags clear %.1f times in %d, and at worst %d\n",
           (double)findings.clears / (double)seeds, AUDIT_TRIES, findings.worst);
    return findings.faults == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
