/* Three guests of one arcade, for a test of screens. ann and bob have keys, and cat has none. */
#ifndef SWERVE_SUPPORT_CLUB_FIXTURE_H
#define SWERVE_SUPPORT_CLUB_FIXTURE_H

#include "support/suite.h"
#include "support/ui_driver.h"

static Scratch shared;
static UiDriver ann;
static UiDriver bob;
static UiDriver cat;

static inline void club_join(UiDriver *driver, const char *name)
{
    Error error;
    driver_join(driver, name, &shared);
    ck_assert(identity_choose_name(store_identity(driver->services.store), name, &error));
}

static inline void club_set_up(void)
{
    shared = scratch_create();
    scratch_write(&shared, "ann", "publickey ssh-ed25519 AAAAann\n");
    scratch_write(&shared, "bob", "publickey ssh-ed25519 AAAAbob\n");
    driver_start(&ann, 80, 24);
    driver_start_beside(&bob, &ann);
    driver_start_beside(&cat, &ann);
    club_join(&ann, "ann");
    club_join(&bob, "bob");
    club_join(&cat, "cat");
}

static inline void club_tear_down(void)
{
    driver_finish(&cat);
    driver_finish(&bob);
    driver_finish(&ann);
    scratch_remove(&shared);
}

/* They take turns, and each looks at who is here before every tick. */
static inline void club_pass(int ticks)
{
    UiDriver *const drivers[] = {&ann, &bob, &cat};
    for (int i = 0; i < 3 * ticks; i++) {
        presence_look(drivers[i % 3]->services.presence);
        if (drivers[i % 3]->ui != NULL && !ui_is_finished(drivers[i % 3]->ui)) {
            driver_pass(drivers[i % 3], 1);
        }
    }
}

#endif
