#include "term/input/decoder.h"

#include <stdio.h>
#include <string.h>

#include "base/buffer.h"
#include "base/memory.h"
#include "support/suite.h"

/* A decoder, and what it has given so far, one word each. */
typedef struct {
    Decoder decoder;
    Microseconds now;
    Buffer words;
} Listener;

static void describe_key(Buffer *words, Event event)
{
    static const char *const names[] = {"Up",  "Down",   "Left",     "Right",  "Home",
                                        "End", "PageUp", "PageDown", "Delete", "EraseWord"};
    static const char *const keystrokes[] = {"", "maybe-", "indeed-", "repeat-"};
    buffer_print(words, "%s", event.reports_release ? "down-" : "");
    buffer_print(words, "%s", keystrokes[event.keystroke]);
    buffer_print(words, "%s", event.is_shifted ? "Shift-" : "");
    if (event.key >= KEYCODE_UP) {
        buffer_print(words, "%s ", names[event.key - KEYCODE_UP]);
    } else if (event.key == KEYCODE_ESCAPE) {
        buffer_print(words, "Esc ");
    } else {
        buffer_print(words, event.key > ' ' && event.key < 0x7F ? "%c " : "U+%X ", event.key);
    }
}

static void describe_answer(Buffer *words, const Answer *answer)
{
    static const char *const kinds[] = {
        [ANSWER_STATUS] = "status",     [ANSWER_IDENTITY] = "identity",
        [ANSWER_CELL_SIZE] = "cell",    [ANSWER_SCREEN_SIZE] = "screen",
        [ANSWER_KEYBOARD] = "keyboard", [ANSWER_SCHEME] = "scheme"};
    switch (answer->kind) {
    case ANSWER_CURSOR:
        buffer_print(words, "cursor%d ", answer->column);
        break;
    case ANSWER_BACKGROUND:
        buffer_print(words, answer->is_light ? "light " : "dark ");
        break;
    case ANSWER_NAME:
        buffer_print(words, "name:%s ", answer->name);
        break;
    case ANSWER_MODEL:
        buffer_print(words, "model%d.%d ", answer->model, answer->version);
        break;
    case ANSWER_CELL_SIZE:
    case ANSWER_SCREEN_SIZE:
        buffer_print(words, "%s%dx%d ", kinds[answer->kind], answer->width, answer->height);
        break;
    case ANSWER_IMAGES:
        buffer_print(words, answer->is_ok ? "images " : "no-images ");
        break;
    default:
        buffer_print(words, "%s ", kinds[answer->kind]);
    }
}

static void describe(Buffer *words, const Arrival *arrival)
{
    static const char *const kinds[] = {"", "press", "drag", "release", "move", "wheel", "paste"};
    const Event event = arrival->event;
    if (arrival->answer.kind != ANSWER_NONE) {
        describe_answer(words, &arrival->answer);
    } else if (event.kind == EVENT_AWAY) {
        buffer_print(words, "away ");
    } else if (event.kind == EVENT_CANCEL) {
        buffer_print(words, "cancel ");
    } else if (event.kind == EVENT_KEY_UP) {
        buffer_print(words, "up-");
        describe_key(words, event);
    } else if (event.key != 0) {
        buffer_print(words, "%s", kinds[event.kind]);
        describe_key(words, event);
    } else {
        buffer_print(words, "%s%d@%d,%d ", kinds[event.kind], event.button, event.column,
                     event.row);
    }
}

static void pass_time(Listener *listener, Microseconds duration)
{
    listener->now += duration;
    Arrival arrival;
    while (decoder_next(&listener->decoder, listener->now, &arrival)) {
        describe(&listener->words, &arrival);
    }
}

static void hear(Listener *listener, const char *bytes, size_t length)
{
    for (size_t fed = 0; fed < length;) {
        fed += decoder_feed(&listener->decoder, bytes + fed, length - fed, listener->now);
        pass_time(listener, 0);
    }
}

static void hear_text(Listener *listener, const char *text)
{
    hear(listener, text, strlen(text));
}

/* Checks what has been given since the last check. */
static void expect(Listener *listener, const char *words)
{
    ck_assert_str_eq(buffer_text(&listener->words), words);
    buffer_release(&listener->words);
}

static int count_of(const Buffer *words, const char *word)
{
    int count = 0;
    for (size_t i = 0; i + strlen(word) <= words->length; i++) {
        count += memcmp(words->bytes + i, word, strlen(word)) == 0;
    }
    return count;
}

#define PROMISE "\033[?31u"

static const struct {
    const char *bytes;
    const char *words;
} SAMPLES[] = {
    {"a \r\n\t\b\177\023", "a U+20 U+D U+D U+9 U+7F U+7F U+13 "},
    {"é日😀", "U+E9 U+65E5 U+1F600 "},
    {"\x80z\xC3z\xC0\x80\xED\xA0\x80\xFFz", "z z z "},
    {"\033[A\033OB\033[C\033OD", "Up Down Right Left "},
    {"\033[1;2A\033[1;5B\033[1;6C\033[d\033[Z", "Shift-Up Down Shift-Right Shift-Left Shift-U+9 "},
    {"\033[H\033OF\033[1~\033[8~\033[5~\033[6~\033[3~",
     "Home End Home End PageUp PageDown Delete "},
    {"\033[15~\033OP\033[[A\033[3$\033[?2026;2$y\033[=1;2c\033[57441ux", "x "},
    {"\033P>|xterm(379)\033\\\033]52;c;AAAA\a\033_Gi=1;OK\033\\x", "name:xterm images x "},
    {"\033P>|tmux "
     "3.3a\033\\\033P>|a-name-that-is-far-too-long\a\033P1$r0m\033\\\033_Gi=1;EINVAL:OK\033\\",
     "name:tmux name:a-name-that-is- no-images "},
    {"\033[>65;7006;1c\033[6;20;9t\033[4;552;800t\033[8;24;80t\033[?0u",
     "model65.7006 cell9x20 screen800x552 keyboard "},
    {"\033]0;never ended\003", "U+3 "},
    {"\033[1;\033[A", "Up "},
    {"\033q\033\033[A\033Pam\033Oz\033é\033\r\033[1;3A\033[1;9Ax", "a m z x "},
    {"\033\177\033\b\033[127;5u\033\003", "EraseWord EraseWord EraseWord U+3 "},
    {"\033\033[0n\033\033q", "Esc status Esc "},
    {"\033Oq\033Op\033Oy\033OM\033Oj\033Ok\033Om\033On\033Oo\033OX\033O2A",
     "1 0 9 U+D * + - . / = Shift-Up "},
    {"\033[97;5u\033[107;2u\033[107;65u\033[113;3u\033[27u\033[1079::112u\033[9;2u",
     "U+1 Shift-K k Esc U+437 Shift-U+9 "},
    {"\033[57400u\033[57414u\033[57419u\033[57426u\033[55296u\033[99999999u", "1 U+D Up Delete "},
    {"\033[27;5;115~\033[27;3;113~\033[27;2;13~", "U+13 Shift-U+D "},
    {"\033[?997;2n\033[?997;1n\033[?996;1n", "scheme scheme "},
    {"\033[<0;1;1M\033[<2;1;1M\033[<2;1;1m\033[<32;2;1M\033[<0;2;1m",
     "press0@0,0 drag0@1,0 release0@1,0 "},
    {"\033[M !!\033[M\"!!\033[M#!!\033[M@\"!\033[M#\"!", "press0@0,0 drag0@1,0 release0@1,0 "},
    {"\033[I\033[<0;1;1M\033[<0;1;1m\033[<0;2;2M", "press0@1,1 "},
    {"\033[0n\033[?62;22c\033[1;3R", "status identity cursor2 "},
    {"\033]11;rgb:ffff/ffff/dddd\033\\\033]11;rgb:0/0/f\a\033]11;rgba:ee/ee/ee/00\a",
     "light dark light "},
    {"\033]11;rgb:ff/ff\a\033]11;?\a\033]10;rgb:f/f/f\a", ""},
    {"\033[<0;1;2M\033[<32;-3;0M\033[<0;300;4m", "press0@0,1 drag0@-4,-1 release0@299,3 "},
    {"\033[M\"!\"\033[MB\xFF#\033[M#!!", "press2@0,1 drag2@222,2 release2@0,0 "},
    {"\033[<64;1;1M\033[<65;1;1M\033[<66;1;1M\033[<128;1;1M", "wheelUp wheelDown "},
    {"\033[<32;5;5M\033[<35;6;5M\033[<0;6;5m", "move0@4,4 move0@5,4 "},
    {"\033[<0;1;1M\033[<0;2;2M\033[<35;3;3M\033[<0;3;3m", "press0@0,0 press0@1,1 move0@2,2 "},
    {"\033[<0;1;1M\033[O\033[I\033[<0;1;1m", "press0@0,0 away "},
    {"\033[<0;1;1M\033\033[<0;1;1m", "press0@0,0 cancel "},
    {"\033[<0;99999999999999999999;1M", "press0@9998,0 "},
    {"\033[200~q\003\033[A\033[0né\033[201~q", "pasteq pasteU+3 status pasteU+E9 q "},
    {"\033[M \003", "U+3 "},
    /* What keys type, in kitty's protocol. */
    {"\033[97:65;2;65u\033[98;65;66u\033[47:63;2;63u\033[49:33;2u\033[101;;233u\033[1079::112;;"
     "1079u",
     "A B ? ! U+E9 U+437 "},
    {"\033[57400;129;49u\033[57414;129u\033[57417u\033[1;193A\033[57441;2u\033[57358;65u\033[32;2;"
     "32u",
     "1 U+D Left Up U+20 "},
    {"\033[99;197u\033[1103::122;5u\033[92;5u\033[91;5u\033[104;5u\033[106;5u\033[105;5u",
     "U+3 U+1A U+1C Esc U+7F U+D U+9 "},
    {"\033[0;;26085:26412:128512ux\033[0;;3u\033[0;1:3;97:98u", "U+65E5 U+672C U+1F600 x "},
    /* Keys that go up. */
    {PROMISE "\033[C\033[119;;119u\033[119;1:2;119u\033[1;1:3C\033[119;1:3u\033[119;1:3u",
     "keyboard down-Right down-w down-repeat-w up-Right up-w "},
    {PROMISE "\033[47:63;2;63u\033[47;3:3u", "keyboard down-? up-? "},
    {PROMISE "\033[A\033[O\033[1;1:3A\033[A", "keyboard down-Up away down-Up "},
    {PROMISE "\033[A\033[A\033[B\033[1;1:3B\033[B", "keyboard down-Up Up Down down-Down "},
    {"\033[?1u\033[A\033[27u", "keyboard Up Esc "},
};

START_TEST(a_sample_reads_the_same_whole_and_byte_by_byte)
{
    Listener whole = {0};
    hear_text(&whole, SAMPLES[_i].bytes);
    expect(&whole, SAMPLES[_i].words);

    Listener slow = {0};
    for (const char *byte = SAMPLES[_i].bytes; *byte != '\0'; byte++) {
        hear(&slow, byte, 1);
    }
    expect(&slow, SAMPLES[_i].words);
}
END_TEST

static const struct {
    const char *terminal;
    int reports;
} DRAGS[] = {{"xterm", 57}, {"tmux", 57},  {"screen", 57},    {"urxvt", 55}, {"vte", 58},
             {"st", 59},    {"kitty", 62}, {"alacritty", 62}, {"pterm", 202}};

static size_t load_drag(const char *terminal, const char *encoding, char *bytes, size_t size)
{
    char path[1024];
    snprintf(path, sizeof path, "%s/drags/%s-%s.bin", TEST_DATA, terminal, encoding);
    FILE *const file = fopen(path, "rb");
    ck_assert_ptr_nonnull(file);
    const size_t length = fread(bytes, 1, size, file);
    fclose(file);
    return length;
}

START_TEST(a_recorded_drag_reads_the_same_split_at_every_byte)
{
    char bytes[4096];
    const size_t length =
        load_drag(DRAGS[_i / 2].terminal, _i % 2 ? "x10" : "sgr", bytes, sizeof bytes);
    Listener whole = {0};
    hear(&whole, bytes, length);
    ck_assert_int_eq(count_of(&whole.words, "press0"), 1);
    ck_assert_int_eq(count_of(&whole.words, "drag0"), DRAGS[_i / 2].reports - 2);
    ck_assert_int_eq(count_of(&whole.words, "release0"), 1);
    ck_assert_int_eq(count_of(&whole.words, " "), DRAGS[_i / 2].reports);

    for (size_t split = 1; split < length; split++) {
        Listener listener = {0};
        hear(&listener, bytes, split);
        /* Before the press is known, an ESC left alone for this long is rightly the Esc key. */
        pass_time(&listener, split > 1 ? 3 * ONE_SECOND : 0);
        hear(&listener, bytes + split, length - split);
        expect(&listener, buffer_text(&whole.words));
    }
    buffer_release(&whole.words);
}
END_TEST

START_TEST(a_burst_of_5000_reports_loses_nothing)
{
    Buffer burst = {0};
    Buffer words = {0};
    for (int i = 0; i < 5000; i++) {
        const int code = i == 0 ? 0 : 32;
        if (_i == 0) {
            buffer_print(&burst, "\033[<%d;%d;%dM", code, 1 + i % 200, 1 + i % 60);
        } else {
            buffer_print(&burst, "\033[M%c%c%c", 32 + code, 33 + i % 200, 33 + i % 60);
        }
        buffer_print(&words, "%s0@%d,%d ", i == 0 ? "press" : "drag", i % 200, i % 60);
    }
    Listener listener = {0};
    hear(&listener, burst.bytes, burst.length);
    expect(&listener, buffer_text(&words));
    buffer_release(&burst);
    buffer_release(&words);
}
END_TEST

START_TEST(an_x10_column_past_223_is_held_there)
{
    Listener listener = {0};
    hear(&listener, "\033[M \0!", 6);
    expect(&listener, "press0@223,0 ");
}
END_TEST

START_TEST(a_lone_escape_becomes_the_key_but_its_late_tail_is_still_a_sequence)
{
    Listener listener = {0};
    hear_text(&listener, "\033");
    expect(&listener, "");
    pass_time(&listener, decoder_deadline(&listener.decoder));
    expect(&listener, "Esc ");
    ck_assert_int_eq(decoder_deadline(&listener.decoder), TIME_NEVER);

    pass_time(&listener, 60 * ONE_SECOND);
    for (const char *tail = "[<0;7;8M"; *tail != '\0'; tail++) {
        hear(&listener, tail, 1);
        pass_time(&listener, 400 * ONE_MILLISECOND);
    }
    expect(&listener, "press0@6,7 ");
}
END_TEST

START_TEST(keys_after_the_escape_key_are_keys)
{
    Listener listener = {0};
    for (const char *key = "\033q\033]\033\033"; *key != '\0'; key++) {
        hear(&listener, key, 1);
        pass_time(&listener, 2 * ONE_SECOND);
    }
    expect(&listener, "Esc q Esc ] Esc Esc ");
}
END_TEST

START_TEST(a_click_well_after_the_focus_is_a_click)
{
    Listener listener = {0};
    hear_text(&listener, "\033[I");
    pass_time(&listener, ONE_SECOND / 2);
    hear_text(&listener, "\033[<0;1;1M");
    expect(&listener, "press0@0,0 ");
}
END_TEST

START_TEST(a_key_well_after_escape_in_a_drag_is_no_chord)
{
    Listener listener = {0};
    hear_text(&listener, "\033[<0;1;1M\033");
    pass_time(&listener, ONE_SECOND * (_i == 0 ? 1 : 5));
    expect(&listener, _i == 0 ? "press0@0,0 " : "press0@0,0 cancel ");
    hear_text(&listener, "q");
    expect(&listener, _i == 0 ? "cancel q " : "q ");
}
END_TEST

static const struct {
    const char *key;
    int gaps[6]; /* milliseconds from each arrival to the next, until a 0 */
    const char *words;
} RHYTHMS[] = {
    {"x", {660, 40, 40, 40}, "x maybe-x maybe-x repeat-x repeat-x "},
    {"x", {500, 90, 90}, "x maybe-x maybe-x maybe-x "},
    {"x", {250, 1, 1, 150, 1}, "x maybe-x maybe-x maybe-x maybe-x maybe-x "},
    {"x", {660, 40, 40, 300}, "x maybe-x maybe-x repeat-x maybe-x indeed-x "},
    {"x", {660}, "x maybe-x indeed-x "},
    {"x", {80, 120, 1, 2000}, "x x x x x "},
    {"\033", {660, 40, 40}, "Esc maybe-Esc maybe-Esc maybe-Esc "},
    {"\033", {500, 90, 90}, "Esc maybe-Esc maybe-Esc maybe-Esc "},
};

START_TEST(a_held_key_is_told_from_presses)
{
    Listener listener = {0};
    hear_text(&listener, RHYTHMS[_i].key);
    for (const int *gap = RHYTHMS[_i].gaps; *gap != 0; gap++) {
        pass_time(&listener, *gap * ONE_MILLISECOND);
        hear_text(&listener, RHYTHMS[_i].key);
    }
    pass_time(&listener, 2 * ONE_SECOND);
    expect(&listener, RHYTHMS[_i].words);
}
END_TEST

START_TEST(a_key_in_doubt_is_confirmed_before_the_next)
{
    Listener listener = {0};
    hear_text(&listener, "x");
    pass_time(&listener, ONE_SECOND / 2);
    hear_text(&listener, "x\033[0ny");
    expect(&listener, "x maybe-x status indeed-x y ");
}
END_TEST

START_TEST(an_overlong_sequence_is_swallowed_whole)
{
    Listener listener = {0};
    hear_text(&listener, _i == 0 ? "\033]52;c;" : "\033[?");
    for (int i = 0; i < DECODER_CAPACITY; i++) {
        hear_text(&listener, "1234;");
    }
    hear_text(&listener, _i == 0 ? "\033\\x" : "yx");
    expect(&listener, "x ");
}
END_TEST

START_TEST(a_paste_that_never_ends_does_not_take_the_keyboard_for_good)
{
    Listener listener = {0};
    hear_text(&listener, "\033[200~a");
    pass_time(&listener, 10 * ONE_SECOND);
    hear_text(&listener, "q");
    expect(&listener, "pastea q ");
}
END_TEST

START_TEST(a_key_that_is_known_to_have_gone_up_is_pressed_again_without_doubt)
{
    Listener listener = {0};
    hear_text(&listener, PROMISE "\033[105;;105u\033[105;1:3u");
    pass_time(&listener, ONE_SECOND / 2);
    hear_text(&listener, "\033[105;;105u");
    expect(&listener, "keyboard down-i up-i down-i ");
    ck_assert_int_eq(decoder_deadline(&listener.decoder), TIME_NEVER);
}
END_TEST

START_TEST(a_terminal_that_promises_releases_and_sends_none_is_not_believed_for_long)
{
    Listener listener = {0};
    hear_text(&listener, PROMISE "\033[A");
    pass_time(&listener, 2 * ONE_SECOND);
    hear_text(&listener, "\033[C\033[B");
    expect(&listener, "keyboard down-Up Right Down ");
}
END_TEST

static const char *const UNFINISHED[] = {"\033[200~", "\033[1;",  "\033[<0;1", "\033[M",  "\033O",
                                         "\033]11;r", "\033P>|x", "\033_G",    "\xE2\x82"};

START_TEST(a_sequence_whose_end_never_comes_is_given_up)
{
    Listener listener = {0};
    hear_text(&listener, UNFINISHED[_i]);
    ck_assert_int_le(decoder_deadline(&listener.decoder), 4 * ONE_SECOND);
    pass_time(&listener, decoder_deadline(&listener.decoder));
    hear_text(&listener, "q");
    expect(&listener, "q ");
}
END_TEST

START_TEST(answers_do_not_keep_a_paste_open_and_ctrl_c_need_not_wait)
{
    Listener listener = {0};
    hear_text(&listener, "\033[200~a");
    pass_time(&listener, ONE_SECOND / 4);
    hear_text(&listener, _i == 0 ? "\003" : "\033[99;5u");
    expect(&listener, "pastea U+3 ");
    for (int i = 0; i < 2; i++) {
        pass_time(&listener, ONE_SECOND);
        hear_text(&listener, "\033[0n");
    }
    hear_text(&listener, "q");
    expect(&listener, "status status q ");
}
END_TEST

START_TEST(much_text_at_once_is_a_paste_even_without_brackets)
{
    char text[3 * DECODER_BURST];
    memset(text, 't', sizeof text);
    Listener listener = {0};
    hear(&listener, text, sizeof text);
    ck_assert_int_eq(count_of(&listener.words, "pastet "), sizeof text);
    buffer_release(&listener.words);
    pass_time(&listener, ONE_SECOND / 4);
    hear_text(&listener, "t");
    expect(&listener, "t ");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_key_that_is_known_to_have_gone_up_is_pressed_again_without_doubt);
    tcase_add_test(tests,
                   a_terminal_that_promises_releases_and_sends_none_is_not_believed_for_long);
    tcase_add_loop_test(tests, a_sequence_whose_end_never_comes_is_given_up, 0,
                        COUNT_OF(UNFINISHED));
    tcase_add_loop_test(tests, answers_do_not_keep_a_paste_open_and_ctrl_c_need_not_wait, 0, 2);
    tcase_add_test(tests, much_text_at_once_is_a_paste_even_without_brackets);
    tcase_add_loop_test(tests, a_sample_reads_the_same_whole_and_byte_by_byte, 0,
                        COUNT_OF(SAMPLES));
    tcase_add_loop_test(tests, a_recorded_drag_reads_the_same_split_at_every_byte, 0,
                        2 * COUNT_OF(DRAGS));
    tcase_add_loop_test(tests, a_burst_of_5000_reports_loses_nothing, 0, 2);
    tcase_add_test(tests, an_x10_column_past_223_is_held_there);
    tcase_add_test(tests, a_lone_escape_becomes_the_key_but_its_late_tail_is_still_a_sequence);
    tcase_add_test(tests, keys_after_the_escape_key_are_keys);
    tcase_add_test(tests, a_click_well_after_the_focus_is_a_click);
    tcase_add_loop_test(tests, a_key_well_after_escape_in_a_drag_is_no_chord, 0, 2);
    tcase_add_loop_test(tests, a_held_key_is_told_from_presses, 0, COUNT_OF(RHYTHMS));
    tcase_add_test(tests, a_key_in_doubt_is_confirmed_before_the_next);
    tcase_add_loop_test(tests, an_overlong_sequence_is_swallowed_whole, 0, 2);
    tcase_add_test(tests, a_paste_that_never_ends_does_not_take_the_keyboard_for_good);
}
