#include "app/hosting/tasks.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "app/ask.h"
#include "arcade/visitors.h"
#include "base/memory.h"
#include "core/scalar.h"
#include "hosting/door.h"
#include "hosting/site.h"
#include "store/calendar_clock.h"
#include "ui/widgets/table.h"

static PlayerName name_at(const TaskCall *call, int index)
{
    return player_name(call->operands[index], strlen(call->operands[index]));
}

static Account named_account(const TaskCall *call)
{
    return accounts_by_name(call->tables, name_at(call, 0).text);
}

static bool complain_unless(bool has_succeeded, const TaskCall *call, const Error *error)
{
    if (!has_succeeded) {
        complain(EXIT_FAULT, "%s: %s", call->shared, error->cause);
    }
    return has_succeeded;
}

/* No question is asked between these two, as nobody can save meanwhile. */
static bool begin(const TaskCall *call)
{
    Error error;
    return complain_unless(database_begin(call->tables, &error), call, &error);
}

static bool commit(const TaskCall *call)
{
    Error error;
    return complain_unless(database_commit(call->tables, &error), call, &error);
}

/* All are told, as a game may still be listed under an earlier name. */
static void tell_of_change(const TaskCall *call)
{
    visitors_ring(call->shared, NULL, BELL_CHECK, "names");
}

typedef struct {
    Database *tables;
    Ids players;
    Visitors visitors;
    PlayerId *present; /* who each visitor is */
} Roll;

static void write_player(const void *context, int index, TableRow *row)
{
    const Roll *const roll = context;
    const Account account = accounts_by_id(roll->tables, roll->players.items[index]);
    char doing[128] = "";
    for (int i = 0; i < roll->visitors.count; i++) {
        if (roll->present[i] == account.id) {
            visitor_describe(&roll->visitors.items[i], doing, sizeof doing);
        }
    }
    row_say(row, 0, STYLE_PLAIN, "%s", account.name.text);
    row_say(row, 1, STYLE_PLAIN, "%d", account.key_count);
    row_say(row, 2, STYLE_PLAIN, "%d", accounts_count_entries(roll->tables, account.id));
    row_say(row, 3, STYLE_PLAIN, "%s",
            account.visited > 0 ? calendar_date(local_day(account.visited)).text : "");
    row_say(row, 4, STYLE_PLAIN, "%s", account.is_banned ? "is banned" : doing);
}

ExitStatus task_list(const TaskCall *call)
{
    Column columns[] = {{"Name", .width = PLAYER_NAME_CELLS},
                        {"Keys", .width = 4, .is_right = true},
                        {"Scores", .width = 7, .is_right = true},
                        {"Last visit", .width = 10},
                        {"", .width = 0}};
    Roll roll = {call->tables, accounts_list(call->tables), visitors_of(call->shared), NULL};
    roll.present = memory_zeroed((size_t)roll.visitors.count + 1, sizeof *roll.present);
    for (int i = 0; i < roll.visitors.count; i++) {
        roll.present[i] = accounts_by_name(call->tables, roll.visitors.items[i].name.text).id;
    }
    for (size_t i = 0; i < roll.players.count; i++) {
        const Account account = accounts_by_id(call->tables, roll.players.items[i]);
        columns[0].width = int_max(columns[0].width, text_width(account.name.text));
    }
    Buffer text = {0};
    table_print(&(Table){columns, COUNT_OF(columns), write_player, &roll, .pitch = 1},
                (int)roll.players.count, &text);
    printf("%s%zu player%s, %d here\n", roll.players.count > 0 ? buffer_text(&text) : "",
           roll.players.count, text_plural((int64_t)roll.players.count), roll.visitors.count);
    buffer_release(&text);
    free(roll.present);
    free(roll.players.items);
    visitors_release(&roll.visitors);
    return EXIT_FINE;
}

ExitStatus task_say(const TaskCall *call)
{
    static const char SPEAKER[] = "Host:";
    Buffer text = {0};
    buffer_print(&text, "%s", SPEAKER);
    for (int i = 0; i < call->operand_count; i++) {
        buffer_print(&text, " %s", call->operands[i]);
    }
    const bool fits = text.length < BELL_TEXT_SIZE;
    if (fits) {
        const int told = visitors_ring(call->shared, NULL, BELL_SAY, text.bytes);
        printf("told %d player%s\n", told, text_plural(told));
    }
    buffer_release(&text);
    return fits ? EXIT_FINE
                : complain(EXIT_WRONG_CALL, "TEXT holds at most %zu bytes",
                           BELL_TEXT_SIZE - 1 - sizeof SPEAKER);
}

ExitStatus task_kick(const TaskCall *call)
{
    const PlayerName name = name_at(call, 0);
    if (visitors_ring(call->shared, name.text, BELL_LEAVE, "the host has ended your visit") == 0) {
        return complain(EXIT_FAULT, "%s is not here", name.text);
    }
    printf("kicked %s\n", name.text);
    return EXIT_FINE;
}

static ExitStatus remove_scores(const TaskCall *call)
{
    if (!begin(call)) {
        return EXIT_FAULT;
    }
    const Account account = named_account(call);
    const int count = account.id != 0 ? results_move_entries(call->tables, account.id, 0) : 0;
    if (!commit(call)) {
        return EXIT_FAULT;
    }
    printf("removed %d score%s of %s\n", count, text_plural(count), name_at(call, 0).text);
    return EXIT_FINE;
}

static bool agrees_to_remove(const TaskCall *call, int count)
{
    return ask(call->options, "Remove %d score%s of %s from the tables, for good?", count,
               text_plural(count), name_at(call, 0).text);
}

ExitStatus task_remove(const TaskCall *call)
{
    const int count = accounts_count_entries(call->tables, named_account(call).id);
    if (count == 0) {
        return complain(EXIT_FAULT, "%s has no scores", name_at(call, 0).text);
    }
    return agrees_to_remove(call, count) ? remove_scores(call) : ask_in_vain();
}

/* A key that owns no name has played as NAME_OF_ANYONE. */
static bool is_banned_key(const void *context, const char *key)
{
    const TaskCall *const call = context;
    const Account account = accounts_by_key(call->tables, key);
    return account.id != 0 ? account.is_banned
                           : player_is_same(name_at(call, 0).text, NAME_OF_ANYONE);
}

/* With the old code, whoever is banned could come back under another key. */
static ExitStatus renew_invitation(const TaskCall *call)
{
    char *const folder = site_server_folder(call->shared);
    KeyCode code;
    Error error;
    const bool is_safe = folder == NULL || (door_code(folder, true, &code, &error) &&
                                            door_forget_keys(folder, is_banned_key, call, &error));
    if (folder != NULL && is_safe) {
        printf("the invitation's code is now %s\n", code.text);
    }
    free(folder);
    return is_safe ? EXIT_FINE : complain(EXIT_FAULT, "cannot change the code: %s", error.cause);
}

ExitStatus task_ban(const TaskCall *call)
{
    const PlayerName name = name_at(call, 0);
    if (!begin(call)) {
        return EXIT_FAULT;
    }
    const bool is_known = named_account(call).id != 0;
    const PlayerId player = accounts_add(call->tables, name.text, 0);
    accounts_set_banned(call->tables, player, true);
    if (!commit(call)) {
        return EXIT_FAULT;
    }
    tell_of_change(call);
    printf("banned %s%s\n", name.text, is_known ? "" : ", but that name has never been seen here");
    const ExitStatus status = is_known ? renew_invitation(call) : EXIT_FINE;

    const int count = accounts_count_entries(call->tables, player);
    const bool can_ask = isatty(STDIN_FILENO) || options_has(call->options, OPTION_YES);
    if (count > 0 && can_ask && agrees_to_remove(call, count)) {
        return remove_scores(call) == EXIT_FINE ? status : EXIT_FAULT;
    }
    if (count > 0) {
        printf("kept %d score%s, which 'admin remove' would take out\n", count, text_plural(count));
    }
    return status;
}

ExitStatus task_unban(const TaskCall *call)
{
    const Account account = named_account(call);
    if (!account.is_banned) {
        return complain(EXIT_FAULT, "%s is not banned", name_at(call, 0).text);
    }
    if (!begin(call)) {
        return EXIT_FAULT;
    }
    accounts_set_banned(call->tables, account.id, false);
    if (!commit(call)) {
        return EXIT_FAULT;
    }
    printf("unbanned %s\n", name_at(call, 0).text);
    return EXIT_FINE;
}

/* Two players are never made one, as that could not be undone. */
static bool check_renaming(const TaskCall *call, const Account *account, const char *name,
                           Error *error)
{
    const Account other = accounts_by_name(call->tables, name);
    if (account->id == 0) {
        return error_set(error, 0, "nobody here is called %s", name_at(call, 0).text);
    }
    if (!account->is_guest && (account->visited > 0 || account->key_count > 0)) {
        return error_set(error, 0, "%s is a user of this machine, who chooses a name with --name",
                         account->name.text);
    }
    if (player_is_same(account->name.text, NAME_OF_ANYONE) ||
        player_is_same(name, NAME_OF_ANYONE)) {
        return error_set(error, 0, NAME_OF_ANYONE " is the name of all who give none");
    }
    return (other.id == 0 || other.id == account->id ||
            error_set(error, 0, "there is a player called %s already", other.name.text)) &&
           accounts_check_new_name(call->tables, name, account->id, error);
}

ExitStatus task_rename(const TaskCall *call)
{
    const PlayerName name = name_at(call, 1);
    Error error;
    if (!begin(call)) {
        return EXIT_FAULT;
    }
    const Account account = named_account(call);
    if (!check_renaming(call, &account, name.text, &error)) {
        database_rollback(call->tables);
        return complain(EXIT_FAULT, "%s", error.cause);
    }
    accounts_rename(call->tables, account.id, name.text);
    if (!commit(call)) {
        return EXIT_FAULT;
    }
    char news[BELL_TEXT_SIZE];
    text_format(news, sizeof news, "The host has changed your name to %s", name.text);
    visitors_ring(call->shared, account.name.text, BELL_SAY, news);
    tell_of_change(call);
    printf("renamed %s to %s\n", account.name.text, name.text);
    return EXIT_FINE;
}

ExitStatus task_release(const TaskCall *call)
{
    const Account account = named_account(call);
    if (account.key_count == 0) {
        return complain(EXIT_FAULT, "no key owns %s", name_at(call, 0).text);
    }
    /* A script is not asked, as the owner can take the name again. */
    if (isatty(STDIN_FILENO) &&
        !ask(call->options,
             "Remove %d key%s from %s? Whoever gives that name next gets its progress.",
             account.key_count, text_plural(account.key_count), account.name.text)) {
        return ask_in_vain();
    }
    if (!begin(call)) {
        return EXIT_FAULT;
    }
    accounts_drop_keys(call->tables, account.id, NULL);
    if (!commit(call)) {
        return EXIT_FAULT;
    }
    printf("released %s, for the next key that gives that name\n", name_at(call, 0).text);
    return EXIT_FINE;
}

ExitStatus task_prune(const TaskCall *call)
{
    Line line = line_of(call->operands[0]);
    int days = 0;
    Error error;
    if (!line_count(&line, "DAYS", 0, HOST_DAYS_MAX, &days, &error) ||
        !line_finish(&line, &error)) {
        return complain(EXIT_WRONG_CALL, "%s", error.cause);
    }
    const Timestamp limit = calendar_now() - (Timestamp)days * DAY_SECONDS;
    if (!begin(call)) {
        return EXIT_FAULT;
    }
    const Ids absent = accounts_absent_guests(call->tables, limit);
    const int total = accounts_count_guests(call->tables);
    free(absent.items);
    database_rollback(call->tables);
    if (absent.count > 0 &&
        !ask(call->options, "Remove the progress and keys of %zu of the %d guest%s, for good?",
             absent.count, total, text_plural(total))) {
        return ask_in_vain();
    }
    if (!begin(call)) {
        return EXIT_FAULT;
    }
    const int count = absent.count > 0 ? accounts_forget_guests(call->tables, limit) : 0;
    if (!commit(call)) {
        return EXIT_FAULT;
    }
    printf("forgot %d guest%s\n", count, text_plural(count));
    return EXIT_FINE;
}
