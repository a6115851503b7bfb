/* The screens, driven tick by tick and without a terminal, for a player called Ada. */
#ifndef SWERVE_SUPPORT_UI_DRIVER_H
#define SWERVE_SUPPORT_UI_DRIVER_H

#include "play/course.h"
#include "support/scratch.h"
#include "ui/ui.h"

/* It points into itself, so it cannot be copied. */
typedef struct {
    Scratch home;
    Services services;
    Ui *ui;
    Display display;
} UiDriver;

/* Starts with no screen, in a new home; or as a second copy of the game in another's. */
void driver_start(UiDriver *driver, int columns, int rows);
void driver_start_beside(UiDriver *driver, const UiDriver *other);

/* Arrives in the folder `shared` as the guest `name`. A file there of that name may give a key. */
void driver_join(UiDriver *driver, const char *name, const Scratch *shared);

/* Closes any screens, as quitting does, and then opens `screen` unless it is NULL. */
void driver_open(UiDriver *driver, Screen *screen);

/* The same with a play screen, once its level is ready. */
void driver_play(UiDriver *driver, Course course);

void driver_resize(UiDriver *driver, int columns, int rows);

/* Closes everything, and removes the home if the driver made it. */
void driver_finish(UiDriver *driver);

/* Where the screen shows `text`, as a press there; or on row -1. */
Event driver_find(const UiDriver *driver, const char *text);

bool driver_shows(const UiDriver *driver, const char *text);

/* Fails, printing the screen, unless it shows `text`. */
void driver_expect(const UiDriver *driver, const char *text);

void driver_click(const UiDriver *driver, const char *text);
void driver_type(const UiDriver *driver, const char *keys);

/* Lets up to `ticks` pass, while anything moves. */
void driver_pass(const UiDriver *driver, int ticks);

/* Lets ticks pass until the screen shows `text`, or fails. */
void driver_await(const UiDriver *driver, const char *text);

#endif
