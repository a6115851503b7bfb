/* What a terminal says of itself, mostly in answer to a query. */
#ifndef SWERVE_TERM_INPUT_ANSWERS_H
#define SWERVE_TERM_INPUT_ANSWERS_H

#include <stdbool.h>

#include "term/input/token.h"

enum {
    ANSWER_NAME_SIZE = 16 /* a longer name is cut */
};

typedef enum {
    ANSWER_NONE,
    ANSWER_STATUS,      /* to CSI 5 n */
    ANSWER_IDENTITY,    /* to CSI c */
    ANSWER_CURSOR,      /* to CSI 6 n: `column`. F3 with a modifier looks the same */
    ANSWER_BACKGROUND,  /* to OSC 11: `is_light` */
    ANSWER_NAME,        /* to CSI > q: `name` */
    ANSWER_MODEL,       /* to CSI > c: `model` and `version` */
    ANSWER_CELL_SIZE,   /* to CSI 16 t: `width` and `height` */
    ANSWER_SCREEN_SIZE, /* to CSI 14 t: the same */
    ANSWER_IMAGES,      /* to a query in kitty's graphics protocol: `is_ok` */
    ANSWER_KEYBOARD,    /* to CSI ? u: the `flags` of kitty's keyboard protocol */
    ANSWER_SCHEME,      /* unasked: the desktop has changed between dark and light */
} AnswerKind;

typedef struct {
    AnswerKind kind;
    int column; /* from 0 */
    bool is_light;
    bool is_ok;
    char name[ANSWER_NAME_SIZE]; /* without the version that follows it */
    int flags;
    int model;
    int version;
    int width; /* in pixels */
    int height;
} Answer;

/* The answer that `token` is, or one of kind ANSWER_NONE. */
Answer answer_read(const Token *token);

#endif
