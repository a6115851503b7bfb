#include "ui/widgets/pack_picture.h"

void pack_picture_draw(const Pack *pack, int level, Frame *frame, Area area)
{
    canvas_begin(frame->canvas, &frame->grid, viewport_fit(area));
    pack->game->levels->preview(pack_level(pack, level), pack_scenery_of(pack, level),
                                frame->canvas);
    canvas_finish(frame->canvas);
}
