/* Any share code is refused with a cause, or gives a level that survives being shared again. */
#include "games/arrow/codes/share.h"

#include "games/arrow/codes/share_bits.h"
#include "support/fuzz.h"

static Buffer share_again(const char *level)
{
    Buffer code = {0};
    Buffer text = {0};
    Error error;
    fuzz_require(share_encode(level, &code, &error), "a valid level has a code");
    fuzz_require(code.length <= SHARE_CODE_MAX, "a code fits its limit");
    fuzz_require(share_is_code(buffer_text(&code)), "a code is known for one");
    fuzz_require(share_decode(buffer_text(&code), &text, &error), "a fresh code decodes");
    buffer_release(&code);
    return text;
}

static void try_code(const char *code)
{
    Buffer first = {0};
    Error error = {0};
    (void)share_is_code(code);
    if (!share_decode(code, &first, &error)) {
        fuzz_require_cause(&error);
        fuzz_require(first.length == 0, "a damaged code gives no text");
        return;
    }
    Buffer second = share_again(buffer_text(&first));
    fuzz_require_same(&first, &second, "a level survives its code");
}

/* Mutations never get past the checksum, though anyone could compute one. So the input is also
 * tried as the bits behind it. */
static void try_payload(const uint8_t *data, size_t size)
{
    Bits bits = {0};
    for (size_t i = 0; i < size && i < BITS_MAX / 8; i++) {
        bits_put(&bits, 8, data[i]);
    }
    Level level = {0};
    if (!bits_unpack_level(&bits, &level)) {
        return;
    }
    Buffer text = {0};
    Error error;
    level_write(&level, &text);
    if (level_parse(&level, buffer_text(&text), &error)) {
        Buffer first = share_again(buffer_text(&text));
        Buffer second = share_again(buffer_text(&first));
        fuzz_require_same(&first, &second, "a level survives its code");
    }
    buffer_release(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    try_payload(data, size);
    return fuzz_as_text(data, size, try_code);
}
