#include "support/images.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "base/memory.h"

enum {
    CHUNK_MAX = 4096
};

static void require(bool holds, const char *command)
{
    if (!holds) {
        fprintf(stderr, "a graphics command is not well formed: %.80s\n", command);
        abort();
    }
}

/* What follows "KEY=" among the keys of `command`, or "". */
static const char *value_of(const char *command, char key)
{
    for (const char *pair = command;; pair++) {
        if (pair[0] == key && pair[1] == '=') {
            return pair + 2;
        }
        pair += strcspn(pair, ",;");
        if (*pair != ',') {
            return "";
        }
    }
}

static int number_of(const char *command, char key)
{
    return (int)strtol(value_of(command, key), NULL, 10);
}

static void add_base64(Buffer *bytes, const char *text)
{
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    unsigned bits = 0;
    for (size_t i = 0; text[i] != '\0' && text[i] != '='; i++) {
        bits = bits << 6 | (unsigned)(strchr(DIGITS, text[i]) - DIGITS);
        if (i % 4 != 0) {
            const char byte = (char)(bits >> (6 - 2 * (i % 4)));
            buffer_append(bytes, &byte, 1);
        }
    }
}

/* With a `number` of 0, it removes them all. */
static void remove_image(ShownImages *images, long number)
{
    for (size_t i = images->count; i-- > 0;) {
        if (number == 0 || images->all[i].number == number) {
            free(images->all[i].pixels);
            images->all[i] = images->all[--images->count];
        }
    }
}

static void show_arrival(ShownImages *images, const char *command)
{
    ShownImage image = images->arriving;
    const uLongf size = (uLongf)image.width * (uLongf)image.height * sizeof(Pixel);
    uLongf length = size;
    image.pixels = memory_zeroed(size, 1);
    require(uncompress((Bytef *)image.pixels, &length, (const Bytef *)images->packed.bytes,
                       images->packed.length) == Z_OK &&
                length == size,
            command);
    remove_image(images, image.number);
    images->all = memory_resize(images->all, images->count + 1, sizeof image);
    images->all[images->count++] = image;
    images->received++;
}

void images_obey(ShownImages *images, const char *command, Position cursor)
{
    const char action = *value_of(command, 'a');
    if (action == 'q') {
        return;
    }
    require(number_of(command, 'q') == 2, command);
    if (action == 'd') {
        remove_image(images, number_of(command, 'i'));
        return;
    }
    if (action == 'T') {
        require(number_of(command, 'z') < 0 && number_of(command, 'C') == 1, command);
        images->arriving = (ShownImage){
            .number = number_of(command, 'i'),
            .cells = {cursor.column, cursor.row, number_of(command, 'c'), number_of(command, 'r')},
            .width = number_of(command, 's'),
            .height = number_of(command, 'v'),
        };
        buffer_clear(&images->packed);
    }
    const char *const payload = command + strcspn(command, ";");
    require(*payload == ';' && strlen(payload + 1) <= CHUNK_MAX, command);
    add_base64(&images->packed, payload + 1);
    if (number_of(command, 'm') == 0) {
        show_arrival(images, command);
    }
}

Pixel images_pixel(const ShownImages *images, double x, double y)
{
    for (size_t i = 0; i < images->count; i++) {
        const ShownImage *const image = &images->all[i];
        const Area cells = image->cells;
        if (area_contains(cells, (int)x, (int)y)) {
            const int across = (int)((x - cells.column) * image->width / cells.width);
            const int down = (int)((y - cells.row) * image->height / cells.height);
            return image->pixels[down * image->width + across];
        }
    }
    return (Pixel){0};
}

void images_release(ShownImages *images)
{
    remove_image(images, 0);
    free(images->all);
    buffer_release(&images->packed);
}
