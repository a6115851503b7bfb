#include "support/emulator.h"

#include <stdlib.h>
#include <string.h>

enum {
    DEFAULT_COLUMNS = 80,
    DEFAULT_ROWS = 24,
    CELL_TEXT_SIZE = 4 * VTERM_MAX_CHARS_PER_CELL,
    SEQUENCE_MAX = 40, /* of those that are looked at here */
};

static void on_reply(const char *bytes, size_t length, void *context)
{
    Emulator *const emulator = context;
    if (!(emulator->is_feeding && emulator->silent)) {
        buffer_append(&emulator->replies, bytes, length);
    }
}

static int on_bell(void *context)
{
    Emulator *const emulator = context;
    emulator->bells++;
    return 1;
}

static int on_damage(VTermRect cells, void *context)
{
    Emulator *const emulator = context;
    const VTermRect watched = emulator->watched;
    if (cells.start_row < watched.end_row && cells.end_row > watched.start_row &&
        cells.start_col < watched.end_col && cells.end_col > watched.start_col) {
        emulator->watched_writes++;
    }
    return 1;
}

void emulator_open(Emulator *emulator, const Launch *launch)
{
    static const VTermScreenCallbacks CALLBACKS = {.damage = on_damage, .bell = on_bell};
    *emulator = (Emulator){
        .vterm = vterm_new(launch->rows > 0 ? launch->rows : DEFAULT_ROWS,
                           launch->columns > 0 ? launch->columns : DEFAULT_COLUMNS),
        .silent = launch->silent,
        .x10 = launch->x10,
        .light = launch->light,
        .name = launch->name,
        .key_flags = launch->key_flags,
        .modes = {[MODE_WRAP] = true, [MODE_CURSOR_SHOWN] = true},
    };
    vterm_set_utf8(emulator->vterm, 1);
    vterm_output_set_callback(emulator->vterm, on_reply, emulator);
    VTermScreen *const screen = vterm_obtain_screen(emulator->vterm);
    vterm_screen_set_callbacks(screen, &CALLBACKS, emulator);
    vterm_screen_enable_altscreen(screen, 1);
    vterm_screen_reset(screen, 1);
}

void emulator_close(Emulator *emulator)
{
    vterm_free(emulator->vterm);
    images_release(&emulator->images);
    buffer_release(&emulator->received);
    buffer_release(&emulator->replies);
    buffer_release(&emulator->text);
}

static void note_mode(Emulator *emulator, long mode, bool is_on)
{
    static const char FORGET_SGR[] = "\033[?1006l";
    if (mode == MODE_SGR_MOUSE && emulator->x10) {
        vterm_input_write(emulator->vterm, FORGET_SGR, strlen(FORGET_SGR));
    }
    if (mode >= 0 && mode < MODE_LIMIT) {
        emulator->modes[mode] = is_on;
    }
}

/* `list` is what has followed "CSI ?" so far. */
static void note_modes(Emulator *emulator, const char *list)
{
    const char *const final = list + strspn(list, "0123456789;");
    if (strcmp(final, "h") != 0 && strcmp(final, "l") != 0) {
        return;
    }
    while (list < final) {
        char *end = NULL;
        note_mode(emulator, strtol(list, &end, 10), *final == 'h');
        list = end + 1;
    }
}

/* Attends to what libvterm ignores or does not tell, as the last byte of it arrives. */
static void note_sequence(Emulator *emulator, const char *sequence)
{
    static const char PRIVATE[] = "\033[?";
    if (strcmp(sequence, "\033[?u") == 0 && emulator->key_flags != 0) {
        buffer_print(&emulator->replies, "\033[?%du",
                     emulator->key_pushes > 0 ? emulator->key_flags : 0);
    } else if (strcmp(sequence, "\033[>31u") == 0 || strcmp(sequence, "\033[<u") == 0) {
        emulator->key_pushes += sequence[2] == '>' ? 1 : -1;
    } else if (strncmp(sequence, PRIVATE, strlen(PRIVATE)) == 0) {
        note_modes(emulator, sequence + strlen(PRIVATE));
    } else if (strcmp(sequence, "\033]11;?") == 0) {
        const char *const answer = emulator->light ? "\033]11;rgb:ffff/ffff/ffff\033\\"
                                                   : "\033]11;rgb:0000/0000/0000\033\\";
        on_reply(answer, strlen(answer), emulator);
    } else if (emulator->name != NULL && strcmp(sequence, "\033[>0") == 0) {
        /* That is before libvterm can give its own. */
        buffer_print(&emulator->replies, "\033P>|%s(1.0)\033\\\033[6;20;10t", emulator->name);
    } else if (emulator->name != NULL && strcmp(sequence, "\033_G") == 0) {
        emulator->is_in_image = true;
        vterm_input_write(emulator->vterm, "\030", 1); /* which cancels what it has begun */
    }
}

/* Acts on a graphics command that has come whole, but for its end. */
static void note_image(Emulator *emulator)
{
    const char *const command = emulator->received.bytes + emulator->escape_at + strlen("\033_G");
    VTermPos cursor;
    vterm_state_get_cursorpos(vterm_obtain_state(emulator->vterm), &cursor);
    images_obey(&emulator->images, command, (Position){cursor.col, cursor.row});
    if (strstr(command, "a=q") != NULL) {
        buffer_print(&emulator->replies, "\033_Gi=1;OK\033\\");
    }
    emulator->is_in_image = false;
}

void emulator_feed(Emulator *emulator, const char *bytes, size_t length)
{
    Buffer *const received = &emulator->received;
    emulator->is_feeding = true;
    /* Byte by byte, which also keeps libvterm from garbling a character split between reads. */
    for (size_t i = 0; i < length; i++) {
        if (bytes[i] == '\033' && emulator->is_in_image) {
            note_image(emulator);
        }
        if (bytes[i] == '\033') {
            emulator->escape_at = received->length;
        }
        buffer_append(received, &bytes[i], 1);
        if (emulator->is_in_image) {
            continue;
        }
        /* The G that begins a graphics command is kept from it too. */
        if (emulator->name == NULL ||
            strcmp(received->bytes + emulator->escape_at, "\033_G") != 0) {
            vterm_input_write(emulator->vterm, &bytes[i], 1);
        }
        if (bytes[i] != '\0' && received->length - emulator->escape_at <= SEQUENCE_MAX) {
            note_sequence(emulator, received->bytes + emulator->escape_at);
        }
    }
    emulator->is_feeding = false;
}

/* Fills `bytes` with the cell's text, moves `at` past the cell, and returns the text's length. */
static size_t read_cell(const Emulator *emulator, VTermPos *at, char bytes[CELL_TEXT_SIZE])
{
    const VTermRect cell = {at->row, at->row + 1, at->col, at->col + 1};
    at->col += emulator_cell(emulator, at->col, at->row).width > 1 ? 2 : 1;
    bytes[0] = ' ';
    const size_t length =
        vterm_screen_get_text(vterm_obtain_screen(emulator->vterm), bytes, CELL_TEXT_SIZE, cell);
    return length > 0 ? length : 1;
}

static void append_row(Emulator *emulator, int row, int columns)
{
    for (VTermPos at = {row, 0}; at.col < columns;) {
        char bytes[CELL_TEXT_SIZE];
        const size_t length = read_cell(emulator, &at, bytes);
        buffer_append(&emulator->text, bytes, length);
    }
    buffer_append(&emulator->text, "\n", 1);
}

const char *emulator_text(Emulator *emulator)
{
    int rows = 0;
    int columns = 0;
    vterm_get_size(emulator->vterm, &rows, &columns);
    buffer_clear(&emulator->text);
    for (int row = 0; row < rows; row++) {
        append_row(emulator, row, columns);
    }
    return buffer_text(&emulator->text);
}

VTermScreenCell emulator_cell(const Emulator *emulator, int column, int row)
{
    VTermScreenCell cell = {0};
    vterm_screen_get_cell(vterm_obtain_screen(emulator->vterm), (VTermPos){row, column}, &cell);
    if (cell.chars[0] == 0) {
        cell.chars[0] = ' ';
        cell.chars[1] = 0;
    }
    return cell;
}

int emulator_column_at(const Emulator *emulator, int row, size_t offset)
{
    VTermPos at = {row, 0};
    for (size_t passed = 0; passed < offset;) {
        char bytes[CELL_TEXT_SIZE];
        passed += read_cell(emulator, &at, bytes);
    }
    return at.col;
}

static VTermValue pen_attribute(const Emulator *emulator, VTermAttr attribute)
{
    VTermValue value = {0};
    vterm_state_get_penattr(vterm_obtain_state(emulator->vterm), attribute, &value);
    return value;
}

bool emulator_has_plain_pen(const Emulator *emulator)
{
    const VTermColor ink = pen_attribute(emulator, VTERM_ATTR_FOREGROUND).color;
    const VTermColor paper = pen_attribute(emulator, VTERM_ATTR_BACKGROUND).color;
    return VTERM_COLOR_IS_DEFAULT_FG(&ink) && VTERM_COLOR_IS_DEFAULT_BG(&paper) &&
           !pen_attribute(emulator, VTERM_ATTR_BOLD).boolean &&
           !pen_attribute(emulator, VTERM_ATTR_REVERSE).boolean &&
           pen_attribute(emulator, VTERM_ATTR_UNDERLINE).number == 0;
}
