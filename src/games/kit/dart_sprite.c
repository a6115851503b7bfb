#include "games/kit/dart_sprite.h"

#include "core/scalar.h"
#include "gfx/sprite.h"

/* Each faces east, south-east and south, round the cell of the glyph. */
/* clang-format off */
static const Sprite DARTS[] = {
    {2,
     {"##        ",
      " #####    ",
      "  ########",
      "  ########",
      " #####    ",
      "##        "}},
    {2,
     {"       #  ",
      "     ###  ",
      "    ####  ",
      "  ######  ",
      "########  ",
      "          "}},
    {2,
     {" #      # ",
      " ######## ",
      "  ######  ",
      "   ####   ",
      "    ##    ",
      "          "}},
};
static const Sprite TINY_DARTS[] = {
    {2,
     {"###   ",
      " #####",
      " #####",
      "###   "}},
    {2,
     {"     #",
      "  ####",
      "  ####",
      "######"}},
    {2,
     {"##  ##",
      " #### ",
      " #### ",
      "  ##  "}},
};
/* clang-format on */

void dart_sprite_paint(Canvas *canvas, Vector at, Octant octant, bool is_tiny, const Role *role)
{
    const Vector direction = steer_direction(octant);
    const Vector way = {real_round(direction.x), real_round(direction.y)};
    const Sprite *const darts = is_tiny ? TINY_DARTS : DARTS;
    const Sprite *const dart = &darts[way.y == 0 ? 0 : way.x == 0 ? 2 : 1];
    sprite_paint(canvas, dart, canvas_snap(canvas, at), way, brush_solid(role));
}
