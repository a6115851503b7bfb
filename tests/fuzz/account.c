/* Any text gives a harmless account or a cause, and a key that can be kept in an account or none.
 */
#include "store/accounts/account.h"

#include <stdlib.h>

#include "support/fuzz.h"

static void try_writing(const Account *account)
{
    Account again;
    Buffer first = {0};
    Buffer second = {0};
    Error error;
    account_write(account, &first);
    fuzz_require(account_parse(&again, buffer_text(&first), &error), "a written account is sound");
    account_write(&again, &second);
    fuzz_require_same(&first, &second, "a written account reads as the same account");
    account_release(&again);
}

static void try_account(const char *text)
{
    Account account;
    Error error = {0};
    if (account_parse(&account, text, &error)) {
        fuzz_require_harmless(account.name.text);
        fuzz_require_harmless(player_fold(account.name.text).text);
        try_writing(&account);
        account_release(&account);
    } else {
        fuzz_require_cause(&error);
    }
    fuzz_require_harmless(player_from_file_name(text).text);

    char *const key = account_key_proved(text);
    account = (Account){.name = {"ada"}};
    if (key != NULL && account_add_key(&account, key, &error)) {
        try_writing(&account);
    }
    account_release(&account);
    free(key);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    return fuzz_as_text(data, size, try_account);
}
