#include "games/arrow/arrow.h"

#include "games/arrow/bot.h"
#include "games/arrow/generator/generator.h"
#include "games/arrow/input/interpret.h"
#include "games/arrow/level/campaign.h"
#include "games/arrow/level/share.h"
#include "games/arrow/view/caption.h"
#include "games/arrow/view/legend.h"
#include "games/arrow/view/planning_view.h"
#include "games/arrow/view/view.h"

static bool create(void *state, const Setup *setup, Error *error)
{
    return arrow_create(state, setup, error);
}

static void prepare(void *controls, const void *state, const void *previous)
{
    controls_prepare(controls, state, previous);
}

static void interpret(void *controls, const void *state, const Input *input, Commands *commands)
{
    arrow_interpret(controls, state, input, commands);
}

static void step(void *state, const Command *commands, size_t count, Effects *effects)
{
    arrow_step(state, commands, count, effects);
}

static Status status(const void *state)
{
    return arrow_status(state);
}

static Hash hash(const void *state)
{
    return arrow_hash(state);
}

static void play(Bot *bot, const void *state, Commands *commands)
{
    arrow_bot(bot, state, commands);
}

static void draw(const Scene *scene, Canvas *canvas)
{
    const ArrowState *state = scene->state;
    if (scene->controls && state->flight.phase == PHASE_READY) {
        planning_draw(scene->controls, &state->level, canvas);
    } else {
        view_scene(scene, canvas);
    }
}

static void legend(const void *state, Buffer *text)
{
    legend_write(&((const ArrowState *)state)->level, text);
}

static void tidy(const char *text, Buffer *tidied)
{
    Level level;
    Error error;
    if (level_parse(&level, text, &error)) {
        level_write(&level, tidied);
    }
}

static const Levels LEVELS = {
    .count = CAMPAIGN_LEVELS,
    .chapter_size = CAMPAIGN_CHAPTER_SIZE,
    .chapters = CAMPAIGN_CHAPTER_NAMES,
    .text = campaign_text,
    .generate = generator_write,
    .tidy = tidy,
    .is_code = share_is_code,
    .encode = share_encode,
    .decode = share_decode,
};

const Game ARROW_GAME = {
    .name = "arrow",
    .title = "Arrow",
    .tagline = "Draw a line and watch the arrow fly it.",
    .help = "Drag from the arrow to the goal, and let go.\n"
            "Or click, or move the pen and press Space, to pin\n"
            "points. Enter launches, Backspace unpins, and Tab\n"
            "picks a pin to nudge. Shift moves four steps.\n"
            "Press on the last line to redraw it from there.\n"
            "A ! marks where your line would hit a wall.\n",
    .modes = {"campaign"},
    .levels = &LEVELS,
    .rules = ARROW_RULES,
    .state_size = sizeof(ArrowState),
    .controls_size = sizeof(Controls),
    .bot_size = sizeof(ArrowBot),
    .create = create,
    .prepare = prepare,
    .interpret = interpret,
    .step = step,
    .status = status,
    .hash = hash,
    .bot = play,
    .legend = legend,
    .draw = draw,
    .caption = arrow_caption,
    .picture = view_picture,
};
