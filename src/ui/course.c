#include "ui/course.h"

#include <ctype.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/text.h"

enum {
    ANY_DIFFICULTY = 0
};

static uint64_t fresh_seed(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return hash_integer(hash_integer(hash_integer(HASH_START, now.tv_sec), now.tv_nsec), getpid());
}

static void load_level(Course *course)
{
    const Levels *const levels = course->game->levels;
    buffer_clear(&course->level);
    if (course->kind == COURSE_CAMPAIGN) {
        buffer_print(&course->level, "%s", levels->text(course->number));
    } else if (course->kind == COURSE_ENDLESS) {
        levels->generate(hash_integer(course->seed, course->number), course->number,
                         &course->level);
    } else if (levels != NULL) {
        levels->generate(course->seed, ANY_DIFFICULTY, &course->level);
    }
}

Course course_random(const Game *game)
{
    return (Course){.game = game, .kind = COURSE_RANDOM};
}

Course course_seeded(const Game *game, const char *seed)
{
    Course course = {.game = game, .kind = COURSE_SEEDED, .seed = hash_text(HASH_START, seed)};
    load_level(&course);
    return course;
}

Course course_daily(const Game *game)
{
    Course course = {.game = game, .kind = COURSE_DAILY, .day = calendar_day(calendar_now())};
    /* The date is the seed's text, so `--seed 2030-01-31` plays that day's round again. */
    course.seed = hash_text(HASH_START, calendar_date(course.day).text);
    load_level(&course);
    return course;
}

Course course_campaign(const Game *game, int number)
{
    Course course = {.game = game, .kind = COURSE_CAMPAIGN, .number = number};
    load_level(&course);
    return course;
}

Course course_endless(const Game *game, const char *seed, int number)
{
    Course course = {.game = game, .kind = COURSE_ENDLESS, .number = number};
    course.seed = seed != NULL ? hash_text(HASH_START, seed) : fresh_seed();
    load_level(&course);
    return course;
}

Course course_custom(const Game *game, const char *level)
{
    Course course = {.game = game, .kind = COURSE_CUSTOM};
    buffer_append(&course.level, level, strlen(level));
    return course;
}

void course_release(Course *course)
{
    buffer_release(&course->level);
}

Setup course_setup(Course *course)
{
    if (course->kind == COURSE_RANDOM) {
        course->seed = fresh_seed();
    }
    return (Setup){course->game->rules, course->mode, course->seed, course->level.bytes};
}

bool course_has_next_level(const Course *course)
{
    return course->kind == COURSE_ENDLESS ||
           (course->kind == COURSE_CAMPAIGN && course->number < course->game->levels->count);
}

void course_advance(Course *course)
{
    course->number++;
    load_level(course);
}

static bool is_in_last_mode(const Course *course)
{
    return course->mode + 1 == game_mode_count(course->game);
}

const char *course_next_mode(const Course *course)
{
    if (course->game->levels != NULL || course->kind == COURSE_SEEDED) {
        return NULL;
    }
    if (course->kind == COURSE_DAILY) {
        return course->game->modes[0];
    }
    return is_in_last_mode(course) ? "daily" : course->game->modes[course->mode + 1];
}

void course_change_mode(Course *course)
{
    if (course->kind == COURSE_DAILY) {
        *course = course_random(course->game);
    } else if (is_in_last_mode(course)) {
        *course = course_daily(course->game);
    } else {
        course->mode++;
    }
}

void course_title(const Course *course, const char *name, char *title, size_t size)
{
    char kind[32] = "";
    if (course->kind == COURSE_CAMPAIGN) {
        text_format(kind, sizeof kind, "%d", course->number);
    } else if (course->kind == COURSE_ENDLESS) {
        text_format(kind, sizeof kind, "Endless %d", course->number);
    } else if (course->kind == COURSE_DAILY) {
        text_format(kind, sizeof kind, "Daily");
    }
    if (course->mode > 0) {
        const size_t used = strlen(kind);
        text_format(kind + used, sizeof kind - used, "%s%s", used > 0 ? " " : "",
                    course->game->modes[course->mode]);
        kind[0] = (char)toupper((unsigned char)kind[0]);
    }
    text_format(title, size, "%s%s%s", kind, *kind != '\0' && *name != '\0' ? " · " : "", name);
}
