#include "hosting/door.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/file.h>
#include <unistd.h>

#include "support/home.h"
#include "support/suite.h"

#define KEY "ssh-ed25519 AAAA"

static Scratch folder;
static Door hosts;
static KeyCode code;
static Error error;

static void set_up(void)
{
    folder = scratch_create();
    ck_assert(door_code(folder.path, false, &code, &error));
    ck_assert(door_open(&hosts, folder.path, true, &error));
}

static void tear_down(void)
{
    door_release(&hosts);
    scratch_remove(&folder);
}

START_TEST(the_code_admits_one_key_however_it_is_spaced)
{
    Door door = door_find(folder.path);
    char typed[32];
    text_format(typed, sizeof typed, " %.4s %.4s%.4s\r", code.text, code.text + 5, code.text + 10);
    ck_assert(!door_admits(&door, KEY));
    ck_assert(door_try_code(&door, KEY, typed, &error));
    ck_assert(door_admits(&door, KEY));
    ck_assert(!door_admits(&door, KEY "A") && !door_admits(&door, "ssh-ed25519 AAA"));
    ck_assert(!door_admits(&door, NULL));
    door_release(&door);
}
END_TEST

START_TEST(a_guest_of_one_evening_is_not_one_of_the_next)
{
    Door door = door_find(folder.path);
    ck_assert(door_is_open(&door));
    door_release(&hosts);
    ck_assert(door_open(&hosts, folder.path, false, &error));
    ck_assert(!door_is_open(&door));
    door_release(&door);

    door = door_find(folder.path);
    ck_assert(door_is_open(&door) && door_admits(&door, NULL));
    door_release(&door);
}
END_TEST

START_TEST(a_file_with_no_code_admits_nobody)
{
    scratch_write(&folder, DOOR_CODE_NAME, "");
    ck_assert(!door_try_code(&hosts, KEY, "", &error));
}
END_TEST

static int penalties;

/* It takes the place of the C library's, to see how things stand while a guesser waits. */
unsigned sleep(unsigned seconds)
{
    const int turn = open(scratch_at(&folder, DOOR_CODE_NAME).path, O_RDONLY);
    sigset_t blocked;
    sigprocmask(SIG_BLOCK, NULL, &blocked);
    ck_assert(seconds > 0 && flock(turn, LOCK_EX | LOCK_NB) != 0 && sigismember(&blocked, SIGHUP));
    close(turn);
    penalties++;
    return 0;
}

START_TEST(a_wrong_guess_holds_up_all_others_even_if_its_guest_hangs_up)
{
    ck_assert(!door_try_code(&hosts, KEY, "", &error) && !door_try_code(&hosts, KEY, "1", &error));
    ck_assert(!door_admits(&hosts, KEY));
    ck_assert(door_try_code(&hosts, KEY, code.text, &error));
    ck_assert_int_eq(penalties, 2);
}
END_TEST

START_TEST(stored_files_are_read)
{
    home_copy_sample("hosting", &folder);
    ck_assert(door_code(folder.path, false, &code, &error));
    ck_assert_str_eq(code.text, "0107-2472-9649");
    ck_assert(
        door_admits(&hosts, "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIHUvjbN0123456789abcdefghij"));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, the_code_admits_one_key_however_it_is_spaced);
    tcase_add_test(tests, a_guest_of_one_evening_is_not_one_of_the_next);
    tcase_add_test(tests, a_file_with_no_code_admits_nobody);
    tcase_add_test(tests, a_wrong_guess_holds_up_all_others_even_if_its_guest_hangs_up);
    tcase_add_test(tests, stored_files_are_read);
}
