#include "app/hosting/tasks.h"

#include <inttypes.h>
#include <stdlib.h>

#include "store/club/published.h"
#include "store/local_time.h"

ExitStatus task_levels(const TaskCall *call)
{
    const Ids numbers = published_list(call->tables);
    for (size_t i = 0; i < numbers.count; i++) {
        const Published level = published_find(call->tables, numbers.items[i]);
        printf("%4" PRId64 "  %s  %s, by %s\n", level.number,
               calendar_date(local_day(level.time)).text, level.title, level.author_name.text);
    }
    if (numbers.count == 0) {
        puts("no level is published");
    }
    free(numbers.items);
    return EXIT_FINE;
}

ExitStatus task_unpublish(const TaskCall *call)
{
    Line line = line_of(call->operands[0]);
    Error error;
    int number = 0;
    if (!line_count(&line, "the level's number", 1, INT32_MAX, &number, &error) ||
        !line_finish(&line, &error)) {
        return complain(EXIT_WRONG_CALL, "%s; 'swerve admin levels' lists them", error.cause);
    }
    const Published level = published_find(call->tables, number);
    if (level.number == 0) {
        return complain(EXIT_FAULT, "there is no level %d; 'swerve admin levels' lists them",
                        number);
    }
    if (!published_remove(call->tables, number, true, &error)) {
        return complain(EXIT_FAULT, "cannot remove it: %s", error.cause);
    }
    printf("removed %s, by %s\n", level.title, level.author_name.text);
    return EXIT_FINE;
}
