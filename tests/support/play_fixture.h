/* The fixture of a test that drives one Play in a throw-away home. A test program is one file, so
 * its variables are defined here. */
#ifndef SWERVE_SUPPORT_PLAY_FIXTURE_H
#define SWERVE_SUPPORT_PLAY_FIXTURE_H

#include "support/home.h"
#include "support/play_driver.h"

static Scratch home;
static PlayDriver driver;
static Play *const play = &driver.play;

static void set_up(void)
{
    home = home_enter();
    playing_start(&driver);
}

static void tear_down(void)
{
    playing_finish(&driver);
    scratch_remove(&home);
}

#endif
