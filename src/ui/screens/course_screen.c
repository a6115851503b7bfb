#include "ui/screens/course_screen.h"

#include "ui/screens/editor/editor_screen.h"
#include "ui/screens/round/play_screen.h"

static Screen *open_when_ready(Services *services, Course course)
{
    static const PlayLinks LINKS = {course_screen_create, editor_screen_create_copy};
    return play_screen_create(services, course, &LINKS);
}

Screen *course_screen_create(Services *services, Course course)
{
    return generating_screen_create(services, services->store, course, open_when_ready);
}

Screen *course_screen_continue(Services *services, const Unfinished *round)
{
    Course course;
    return keeping_claim(services, round, NULL, &course) ? course_screen_create(services, course)
                                                         : NULL;
}
