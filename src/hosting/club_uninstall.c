#include "hosting/club.h"

#include <grp.h>
#include <pwd.h>
#include <sys/stat.h>
#include <unistd.h>

#include "arcade/visitors.h"
#include "base/child.h"
#include "base/memory.h"

/* The games need the account's files until they have saved. */
static bool dismiss_players(const void *context, Error *error)
{
    (void)error;
    visitors_dismiss(((const Club *)context)->shared, HOST_HAS_CLOSED);
    return true;
}

/* userdel leaves a group that has other members. One that cannot be removed does no harm. */
static bool remove_leftovers(const void *context, Error *error)
{
    (void)context;
    child_run(WORDS("groupdel", CLUB_USER), NULL, error);
    rmdir(CLUB_SHELL_FOLDER);
    return true;
}

/* The account's home, unless that is a folder of someone else's, such as "/". */
static const char *own_home(const Club *club)
{
    const struct passwd *const account = getpwnam(CLUB_USER);
    struct stat status;
    const bool is_own =
        account != NULL && stat(club->home, &status) == 0 && status.st_uid == account->pw_uid;
    return is_own ? club->home : NULL;
}

/* An arcade that was for friends must not open to all when it is installed again. */
static void plan_keeping(const Club *club, Changes *plan)
{
    changes_make_folder(plan, CLUB_KEPT);
    changes_write(plan, CLUB_KEPT_COMMAND, 0644, buffer_text(&club->command));
    changes_write(plan, CLUB_KEPT_DROP_IN, 0644, buffer_text(&club->drop_in));
    changes_write(plan, CLUB_KEPT_HOME, 0644, own_home(club));
    buffer_print(&plan->summary,
                 "- keep the kiosk's options, and who is admitted, in " CLUB_KEPT "\n");
}

/* What the account leaves goes to root, or else to the next account that is given its number. */
static void plan_departure(const Club *club, Changes *plan)
{
    const char *const folders[] = {club->shared, own_home(club)};
    changes_call(plan, dismiss_players, club);
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        if (folders[i] != NULL && access(folders[i], F_OK) == 0) {
            changes_hand_over(plan, folders[i], CLUB_USER, "0");
            if (getgrnam(CLUB_USER) != NULL) {
                changes_hand_over(plan, folders[i], ":" CLUB_USER, ":0");
            }
            buffer_print(&plan->summary, "- keep %s, and give it to root\n", folders[i]);
        }
    }
    buffer_print(&plan->summary, "- end the games, and remove the account " CLUB_USER "\n");
}

/* Removing the account cannot be undone, and so comes after all that can fail. */
void club_plan_uninstall(const Club *club, Changes *plan)
{
    const char *const files[] = {CLUB_DROP_IN, CLUB_SHELL};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        if (changes_write(plan, files[i], 0, NULL)) {
            buffer_print(&plan->summary, "- remove %s\n", files[i]);
        }
    }
    const char *const lines[][2] = {{CLUB_SSHD_CONFIG, CLUB_INCLUDE_LINES},
                                    {CLUB_PAM_CONFIG, CLUB_PAM_LINES}};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        if (changes_set_lines(plan, lines[i][0], lines[i][1], false)) {
            buffer_print(&plan->summary, "- take swerve's line out of %s\n", lines[i][0]);
        }
    }
    if (plan->count == 0 && club->shell == NULL) {
        return;
    }
    changes_run(plan, WORDS(club->sshd, "-t"), NULL);
    if (club->shell != NULL) {
        plan_keeping(club, plan);
        plan_departure(club, plan);
        changes_run(plan, WORDS("userdel", "--force", CLUB_USER), NULL);
        changes_call(plan, remove_leftovers, club);
    }
    changes_call(plan, club_reload_server, club);
    buffer_print(&plan->summary, "- reload sshd\n");
}
