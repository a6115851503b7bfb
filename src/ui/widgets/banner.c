#include "ui/widgets/banner.h"

#include <string.h>

#include "base/text.h"

enum {
    GAP = 1
};

/* Each row holds every symbol, side by side. */
static const char *const DIGITS[BANNER_ROWS] = {
    " ▄▄▄  ▄▄   ▄▄▄ ▄▄▄▄ ▄  ▄ ▄▄▄▄▄ ▄▄▄ ▄▄▄▄▄ ▄▄▄  ▄▄▄ ",
    "█   █  █  ▀   █    ██  █ █▄▄▄ █▄▄▄    ▄▀▀▄▄▄▀█   █",
    "█   █  █   ▄▀▀  ▀▀▀▄▀▀▀█▀    ██   █  █  █   █ ▀▀▀█",
    "▀▄▄▄▀ ▄█▄ █▄▄▄▄▄▄▄▄▀   █ ▀▄▄▄▀▀▄▄▄▀  █  ▀▄▄▄▀ ▄▄▄▀",
};
static const char *const ASCII_DIGITS[BANNER_ROWS] = {
    " ___   _   ___  ___ _   _ ____ ___ ____  ___  ___ ",
    "|   | /|      |    ||   ||___ |___     /(___)|   |",
    "|   |  |  .---'  --|'---|    ||   |   / |   |'---|",
    "|___| _|_ |____ ___|    | ___||___|  /  |___| ___|",
};
static const char *const STARS[BANNER_ROWS] = {
    "    ▄        ▄    ",
    "▄▄▄███▄▄▄▄▄▄▀ ▀▄▄▄",
    " ▀█████▀  ▀▄   ▄▀ ",
    " ▄█▀ ▀█▄  ▄█▀▀▀█▄ ",
};
static const char *const ASCII_STARS[BANNER_ROWS] = {
    "    .        .    ",
    "___/#\\______/ \\___",
    " '#####'  '.   .' ",
    " /#' '#\\  /.' '.\\ ",
};

typedef struct {
    const char *const *rows;
    int index;
    int width;
    const Role *role;
} BigSymbol;

static BigSymbol big_symbol(char symbol, bool has_symbols)
{
    if (symbol >= '0' && symbol <= '9') {
        return (BigSymbol){has_symbols ? DIGITS : ASCII_DIGITS, symbol - '0', 5, &ROLE_PRIZE};
    }
    const bool is_won = symbol == '*';
    return (BigSymbol){has_symbols ? STARS : ASCII_STARS, is_won ? 0 : 1, 9,
                       is_won ? &ROLE_PRIZE : &ROLE_FAINT};
}

int banner_width(const char *text)
{
    int width = -GAP;
    for (; *text != '\0'; text++) {
        width += big_symbol(*text, true).width + GAP;
    }
    return width;
}

static void draw_big_symbol(Grid *grid, int column, int row, BigSymbol big)
{
    for (int y = 0; y < BANNER_ROWS; y++) {
        const char *cursor = big.rows[y];
        const char *const end = cursor + strlen(cursor);
        for (int x = -big.index * big.width; x < big.width; x++) {
            const Glyph glyph = text_decode(&cursor, end);
            if (x >= 0) {
                grid_fill(grid, (Area){column + x, row + y, 1, 1}, glyph, (Style){.ink = big.role});
            }
        }
    }
}

void banner_draw(Grid *grid, int column, int row, const char *text)
{
    for (; *text != '\0'; text++) {
        const BigSymbol big = big_symbol(*text, grid->look.has_symbols);
        draw_big_symbol(grid, column, row, big);
        column += big.width + GAP;
    }
}

void banner_draw_small(Grid *grid, Area area, const char *text)
{
    Area cell = {area.column + (area.width - text_width(text)) / 2, area.row, 1, 1};
    for (; *text != '\0'; text++, cell.column++) {
        const Glyph glyph = *text == '*' ? U'★' : *text == '.' ? U'☆' : (Glyph)*text;
        grid_fill(grid, cell, glyph, (Style){big_symbol(*text, true).role, NULL, ATTRIBUTE_BOLD});
    }
}
