#include "support/sprint_table.h"

#include <string.h>

char *sprint_table_read(Pty *pty)
{
    pty_wait_for(pty, "Next level");
    Buffer table = {0};
    const char *row = strstr(pty_screen(pty), "Total");
    for (int i = 0; i < 2; i++) {
        row = strstr(strchr(row, '\n'), "│");
        row += strcspn(row, "123456789");
        buffer_append(&table, row, (size_t)(strstr(row, "│") - row));
    }
    return table.bytes;
}
