#include "ui/screens/menu/menu_screen.h"

#include "base/memory.h"
#include "support/suite.h"
#include "support/ui_driver.h"

static const Position SIZES[] = {{160, 50}, {80, 24}, {40, 14}, {40, 40}, {50, 60}};

/* The rows of the screen in which something can be chosen, as bits. */
static uint64_t rows_of_items(const Frame *frame)
{
    uint64_t rows = 0;
    for (int i = 0; i < frame->hotspot_count; i++) {
        const Area area = frame->hotspots[i].area;
        rows |= (uint64_t)(frame->hotspots[i].item != NO_ITEM) << (area.row + area.height - 1);
    }
    return rows;
}

START_TEST(up_and_down_stop_at_every_line_in_turn)
{
    UiDriver driver;
    const int way = _i % 2 == 0 ? 1 : -1;
    const int rows = SIZES[_i / 2].row;
    driver_start(&driver, SIZES[_i / 2].column, rows);
    driver_open(&driver, menu_screen_create(&driver.services));
    const int start = ui_draw(driver.ui)->cursor.row;
    const uint64_t stops = rows_of_items(ui_frame(driver.ui));
    for (int step = 1; step <= rows; step++) {
        const int row = (start + rows + way * step) % rows;
        if ((stops >> row & 1) != 0) {
            driver_type(&driver, way > 0 ? "j" : "k");
            ck_assert_int_eq(ui_draw(driver.ui)->cursor.row, row);
        }
    }
    driver_finish(&driver);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, up_and_down_stop_at_every_line_in_turn, 0, 2 * COUNT_OF(SIZES));
}
