#include "hosting/club.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <pwd.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/child.h"
#include "base/memory.h"
#include "hosting/sshd.h"
#include "store/accounts/host_rules.h"
#include "store/database/database.h"
#include "store/file.h"

#define NEW_HOME "/var/lib/swerve"
#define SHARED_OPTION "--scores-dir"

#ifdef SCORES_DIR /* from configure */
#define USUAL_SHARED SCORES_DIR
#else
#define USUAL_SHARED "/var/games/swerve"
#endif

enum {
    RELOAD_MS_MAX = 10000,
    RELOAD_MS_STEP = 5,
};

/* Empty if it cannot be read. */
static Buffer text_of(const char *path)
{
    Buffer text = {0};
    Error error;
    file_read(path, FILE_OWN, CLUB_FILE_MAX, &text, &error);
    return text;
}

/* The last that is no comment; empty if there is none. */
static Buffer last_line_of(const char *path)
{
    Buffer text = text_of(path);
    Buffer last = {0};
    Lines lines = lines_open(buffer_text(&text));
    for (Line line; lines_next(&lines, &line);) {
        buffer_clear(&last);
        buffer_append(&last, line.whole.start, line.whole.length);
    }
    buffer_release(&text);
    return last;
}

static char *shared_in(const char *command)
{
    const char *at = strstr(command, SHARED_OPTION);
    if (at == NULL) {
        return NULL;
    }
    at += strlen(SHARED_OPTION);
    at += strspn(at, "= \t");
    const char quote[] = {*at, '\0'};
    const bool is_quoted = *at == '\'' || *at == '"';
    at += is_quoted;
    return strndup(at, strcspn(at, is_quoted ? quote : " \t"));
}

char *club_find_shared(void)
{
    Buffer command = last_line_of(CLUB_SHELL);
    char *const shared = command.length > 0                ? shared_in(command.bytes)
                         : access(USUAL_SHARED, F_OK) == 0 ? memory_copy_text(USUAL_SHARED)
                                                           : NULL;
    buffer_release(&command);
    return shared;
}

/* sshd checks for a folder that only its service makes, and that may not have run yet. */
bool club_ask_sshd(const Club *club, Buffer *settings, Error *error)
{
    const char *const *const words =
        WORDS(club->sshd, "-T", "-C", ("user=" CLUB_USER ",host=guest,addr=192.0.2.1"));
    return child_run(words, settings, error) ||
           (strstr(buffer_text(settings), "directory: /run/sshd") != NULL &&
            mkdir("/run/sshd", 0755) == 0 && child_run(words, settings, error));
}

static bool check_quotable(const char *path, Error *error)
{
    return strpbrk(path, "'\r\n") == NULL ||
           error_set(error, 0, "the kiosk cannot be given a path with a quote or a line break: %s",
                     path);
}

/* The account will be given the folder, so a slip such as /var must be refused. */
static bool check_arcade(const char *shared, Error *error)
{
    Paths all = folder_list(shared, "", "");
    Paths ours = folder_find(shared, WORDS(DATABASE_NAME, HOST_RULES_NAME, "live", "*-scores"));
    const bool is_arcade = all.count == 0 || ours.count > 0;
    paths_release(&ours);
    paths_release(&all);
    return is_arcade ||
           error_set(error, 0,
                     "%s holds other files than an arcade's: give a new folder with " SHARED_OPTION,
                     shared);
}

/* The kiosk's command is in the login shell, or in a ForceCommand that a host wrote by hand. */
static void find_command(Club *club)
{
    const char *const settings = buffer_text(&club->settings);
    club->command = last_line_of(club->shell != NULL ? CLUB_SHELL : CLUB_KEPT_COMMAND);
    if (club->command.length == 0 && sshd_forces_kiosk(settings)) {
        const Span forced = sshd_setting(settings, "ForceCommand");
        buffer_append(&club->command, forced.start, forced.length);
    }
    club->shared = shared_in(buffer_text(&club->command));
}

static bool make_command(Club *club, const char *program, const char *shared, Error *error)
{
    free(club->shared);
    club->shared = memory_copy_text(shared != NULL ? shared : USUAL_SHARED);
    buffer_clear(&club->command);
    buffer_print(&club->command, "exec '%s' --kiosk " SHARED_OPTION " '%s'", program, club->shared);
    return check_quotable(program, error) && check_quotable(club->shared, error);
}

static bool choose_command(Club *club, const char *program, const char *shared, Error *error)
{
    find_command(club);
    const bool is_new = club->command.length == 0;
    const bool moves = shared != NULL && club->shared != NULL &&
                       strcmp(shared, club->shared) != 0 && !folder_is_same(shared, club->shared);
    if (club->shell != NULL && is_new && strcmp(club->shell, CLUB_SHELL) != 0) {
        return error_set(error, 0,
                         "there is an account " CLUB_USER " that is no arcade's, and it is left "
                         "alone. To have an arcade, rename or remove it");
    }
    if (club->shell != NULL && moves) {
        return error_set(error, 0,
                         "this machine's arcade is in %s already: leave out " SHARED_OPTION,
                         club->shared);
    }
    return (!(is_new || moves) || make_command(club, program, shared, error)) &&
           (club->shell != NULL || check_arcade(club->shared, error));
}

bool club_survey(Club *club, const char *program, const char *shared, Error *error)
{
    const struct passwd *const account = getpwnam(CLUB_USER);
    const bool was_kept = account == NULL && access(CLUB_KEPT, F_OK) == 0;
    *club = (Club){.home = account != NULL ? memory_copy_text(account->pw_dir)
                                           : last_line_of(CLUB_KEPT_HOME).bytes,
                   .shell = memory_copy_text(account != NULL ? account->pw_shell : NULL)};
    club->home = club->home != NULL ? club->home : memory_copy_text(NEW_HOME);
    club->drop_in =
        text_of(was_kept && access(CLUB_DROP_IN, F_OK) != 0 ? CLUB_KEPT_DROP_IN : CLUB_DROP_IN);
    club->sshd = sshd_find(error);
    if (club->sshd == NULL || !club_ask_sshd(club, &club->settings, error)) {
        return false;
    }
    /* An arcade that admits all by an empty password never learns their keys. */
    const char *const settings = buffer_text(&club->settings);
    club->needs_admission = (club->shell == NULL && !was_kept && club->drop_in.length == 0) ||
                            (sshd_forces_kiosk(settings) &&
                             sshd_setting_holds(settings, "PermitEmptyPasswords", "yes") &&
                             !sshd_setting_holds(settings, "AuthorizedKeysCommand", SSHD_ANY_KEY));
    return choose_command(club, program, shared, error);
}

void club_release(Club *club)
{
    free(club->sshd);
    free(club->shared);
    free(club->home);
    free(club->shell);
    buffer_release(&club->settings);
    buffer_release(&club->command);
    buffer_release(&club->drop_in);
}

static char *pid_path(const Club *club)
{
    const Span setting = sshd_setting(buffer_text(&club->settings), "PidFile");
    return strndup(setting.start, setting.length);
}

/* The file may be left from an sshd that has ended, and its number may now be another program's. */
pid_t club_find_server(const Club *club)
{
    char *const path = pid_path(club);
    Buffer text = text_of(path);
    Error error;
    int number = 0;
    Line line = line_of(buffer_text(&text));
    char name[32] = "";
    if (line_int(&line, "a process", 2, INT_MAX, &number, &error)) {
        text_format(name, sizeof name, "/proc/%d/comm", number);
    }
    file_read(name, FILE_OWN, CLUB_FILE_MAX, &text, &error);
    const bool is_sshd = strcmp(buffer_text(&text), "sshd\n") == 0;
    buffer_release(&text);
    free(path);
    return is_sshd ? number : 0;
}

/* sshd removes the file that holds its number, and writes a new one when it is ready. */
bool club_reload_server(const void *context, Error *error)
{
    const Club *const club = context;
    const pid_t server = club_find_server(club);
    if (server == 0) {
        return true;
    }
    char *const path = pid_path(club);
    const int old = open(path, O_RDONLY | O_CLOEXEC);
    const bool is_told =
        kill(server, SIGHUP) == 0 || error_set(error, 0, "cannot reload sshd: %s", strerror(errno));
    struct stat status;
    for (int waited = 0; is_told && waited < RELOAD_MS_MAX; waited += RELOAD_MS_STEP) {
        if (fstat(old, &status) == 0 && status.st_nlink == 0 && club_find_server(club) != 0) {
            break;
        }
        poll(NULL, 0, RELOAD_MS_STEP);
    }
    close(old);
    free(path);
    return is_told && (club_find_server(club) != 0 ||
                       error_set(error, 0, "sshd stopped when it was reloaded: start it again"));
}
