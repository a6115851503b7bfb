#include "gfx/role.h"

#include <stddef.h>

const Role ROLE_TEXT = {0, 0, HUE_PLAIN, WEIGHT_NORMAL, '#'};
const Role ROLE_MUTED = {247, 241, HUE_PLAIN, WEIGHT_NORMAL, '+'};
const Role ROLE_FAINT = {241, 248, HUE_PLAIN, WEIGHT_FAINT, ':'};
const Role ROLE_PANEL = {235, 254, HUE_PLAIN, WEIGHT_SUBTLE, ' '};
const Role ROLE_ACCENT = {51, 26, HUE_CYAN, WEIGHT_BOLD, '#'};
const Role ROLE_PLAYER = {220, 166, HUE_YELLOW, WEIGHT_BOLD, '@'};
const Role ROLE_GOOD = {84, 28, HUE_GREEN, WEIGHT_BOLD, 'O'};
const Role ROLE_DANGER = {203, 160, HUE_RED, WEIGHT_BOLD, 'X'};
const Role ROLE_PRIZE = {220, 172, HUE_YELLOW, WEIGHT_BOLD, '*'};

/* Blue can hardly be seen on black, nor cyan and yellow on white. */
static Hue legible_hue(Hue hue, Theme theme)
{
    if (theme == THEME_DARK) {
        return hue == HUE_BLUE ? HUE_CYAN : hue;
    }
    if (hue == HUE_YELLOW) {
        return HUE_MAGENTA;
    }
    return hue == HUE_CYAN ? HUE_BLUE : hue;
}

Colour role_colour(const Role *role, const Look *look)
{
    int index = 0;
    if (look->has_palette) {
        index = look->theme == THEME_LIGHT ? role->light : role->dark;
    } else if (look->theme != THEME_MONO) {
        index = (int)legible_hue(role->hue, look->theme);
    }
    return (Colour)(index == 0 ? COLOUR_DEFAULT : index);
}

int role_prominence(const Role *role)
{
    static const int by_weight[] = {
        [WEIGHT_SUBTLE] = 0, [WEIGHT_FAINT] = 1, [WEIGHT_NORMAL] = 2, [WEIGHT_BOLD] = 4};
    return role != NULL ? by_weight[role->weight] : 0;
}
