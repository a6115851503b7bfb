#include "games/game.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/lines.h"
#include "base/text.h"

void effects_add_for(Effects *effects, SeatSet audience, Cue cue, Vector at, int points)
{
    if (effects->count < EFFECTS_MAX) {
        effects->items[effects->count++] = (Effect){cue, at, points, audience};
    }
}

void effects_add(Effects *effects, Cue cue, Vector at, int points)
{
    effects_add_for(effects, 0, cue, at, points);
}

void effects_address(Effects *effects, size_t first, SeatSet audience)
{
    for (size_t i = first; i < effects->count; i++) {
        effects->items[i].audience = audience;
    }
}

void effects_keep_for(Effects *effects, int seat)
{
    size_t kept = 0;
    for (size_t i = 0; i < effects->count; i++) {
        const Effect effect = effects->items[i];
        if (effect.audience == 0 || (effect.audience & 1U << seat) != 0) {
            effects->items[kept++] = effect;
        }
    }
    effects->count = kept;
}

void effects_add_all(Effects *effects, const Effects *more)
{
    for (size_t i = 0; i < more->count && effects->count < EFFECTS_MAX; i++) {
        effects->items[effects->count++] = more->items[i];
    }
}

void figures_add(Figures *figures, Importance importance, const char *format, ...)
{
    if (figures->count < FIGURES_MAX) {
        StatusFigure *const figure = &figures->items[figures->count++];
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(figure->text, sizeof figure->text, format, arguments);
        va_end(arguments);
        figure->importance = importance;
    }
}

void figures_add_lives(Figures *figures, int lives, int most)
{
    char marks[sizeof figures->items[0].text] = "";
    for (int i = 0; i < lives || i < most; i++) {
        const size_t used = strlen(marks);
        text_format(marks + used, sizeof marks - used, "%s", i < lives ? "♥" : "·");
    }
    figures_add(figures, IMPORTANCE_HIGH, "Lives %s", marks);
    figures->items[figures->count - 1].can_lose_word = true;
}

void figures_add_time(Figures *figures, int ticks_left)
{
    const int seconds = (ticks_left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    figures_add(figures, IMPORTANCE_HIGH, "%d:%02d", seconds / 60, seconds % 60);
}

void caption_offer(Caption *caption, Action action, const char *label)
{
    for (int i = 0; i < OFFERS_MAX; i++) {
        if (caption->offers[i].action == ACTION_NONE) {
            caption->offers[i] = (Offer){action, label};
            return;
        }
    }
}

bool phase_is_over(Phase phase)
{
    return phase != PHASE_READY && phase != PHASE_PLAYING;
}

/* Such a seed is this mark, a byte for the board, and two bytes of chance. */
#define BOARD_MARK UINT64_C(0xB0A2D5EED1)

uint64_t seed_at_board(uint64_t seed, int board)
{
    return BOARD_MARK << 24 | (uint64_t)(uint8_t)board << 16 | (uint16_t)seed;
}

int seed_board(uint64_t seed)
{
    return seed >> 24 == BOARD_MARK ? (uint8_t)(seed >> 16) : 0;
}

bool action_is_direction(Action action)
{
    return action >= ACTION_UP && action <= ACTION_RIGHT;
}

Vector action_direction(Action action)
{
    return (Vector){(action == ACTION_RIGHT) - (action == ACTION_LEFT),
                    (action == ACTION_DOWN) - (action == ACTION_UP)};
}

const Pack *game_map(const Game *game)
{
    return game->levels != NULL ? game->levels->packs : NULL;
}

const Pack *game_find_pack(const Game *game, const char *name)
{
    for (int i = 0; game->levels != NULL && i < game->levels->pack_count; i++) {
        if (text_matches(game->levels->packs[i].name, name)) {
            return &game->levels->packs[i];
        }
    }
    return NULL;
}

bool game_check_level(const Game *game, const char *level, Error *error)
{
    LevelFacts facts;
    return game->levels->examine(level, &facts, error);
}

bool game_read_level(const Game *game, Buffer *text, Error *error)
{
    const char *const contents = buffer_text(text);
    /* A level may quote a code in a comment. */
    if (lines_open_with(contents, LEVEL_FORMAT) || !game->levels->is_code(contents)) {
        return game_check_level(game, contents, error);
    }
    Buffer level = {0};
    if (!game->levels->decode(contents, &level, error)) {
        return false;
    }
    buffer_release(text);
    *text = level;
    return true;
}

LevelFacts game_level_facts(const Game *game, const char *level)
{
    LevelFacts facts;
    Error error;
    error_insist(game->levels->examine(level, &facts, &error), &error);
    return facts;
}

const Mode *game_mode(const Game *game, const Setup *setup)
{
    const Mode *const mode = &game->modes[setup->mode];
    return setup->is_together ? &mode->together->mode : mode;
}

size_t game_state_size(const Game *game, const Setup *setup)
{
    return setup->is_together ? game->modes[setup->mode].together->state_size : game->state_size;
}

int game_mode_count(const Game *game)
{
    int count = 0;
    while (count < MODES_MAX && game->modes[count].name != NULL) {
        count++;
    }
    return count;
}

int game_mode_together(const Game *game)
{
    for (int mode = 0; mode < game_mode_count(game); mode++) {
        if (game->modes[mode].together != NULL) {
            return mode;
        }
    }
    return -1;
}

ModeTitle mode_title(const Mode *mode)
{
    ModeTitle title;
    text_format(title.text, sizeof title.text, "%c%s", toupper((unsigned char)mode->name[0]),
                mode->name + 1);
    return title;
}

int game_find_mode(const Game *game, const char *name)
{
    for (int mode = 0; mode < game_mode_count(game); mode++) {
        if (text_matches(game->modes[mode].name, name)) {
            return mode;
        }
    }
    return -1;
}
