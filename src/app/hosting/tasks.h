/* The tasks of `swerve admin`. */
#ifndef SWERVE_APP_HOSTING_TASKS_H
#define SWERVE_APP_HOSTING_TASKS_H

#include "app/complain.h"
#include "app/options.h"
#include "store/store.h"

typedef struct {
    const Options *options;
    Store *store;
    Database *tables;
    const char *shared;
    char *const *operands; /* as many as the task takes */
    int operand_count;
} TaskCall;

typedef ExitStatus AdminTask(const TaskCall *call);

/* player_tasks.c: those that deal with players */
AdminTask task_list, task_say, task_kick, task_rename, task_ban, task_unban, task_release,
    task_remove, task_prune;

/* level_tasks.c: those that deal with the levels that players have published */
AdminTask task_levels, task_unpublish;

/* data_tasks.c: those that deal with the arcade's data as a whole */
AdminTask task_verify, task_backup, task_restore;

#endif
