#include "games/arrow/arrow.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "games/arrow/codes/share.h"
#include "games/arrow/editor/editor.h"
#include "games/arrow/flight/best_flight.h"
#include "games/arrow/flight/rules.h"
#include "games/arrow/generator/generator.h"
#include "games/arrow/input/controls.h"
#include "games/arrow/levels/built_in.h"
#include "games/arrow/players/players.h"
#include "games/arrow/solver/solver.h"
#include "games/arrow/view/view.h"
#include "games/bot.h"
#include "games/kit/race.h"

typedef struct {
    bool has_tried;
} ArrowBot;

/* On its first tick, launches the level's stored solution if that works, or else the solver's. If
 * neither does, it never gives a command and the round stays ready. Skill makes no difference. */
static void arrow_bot(Bot *bot, const void *state, Commands *commands)
{
    const ArrowState *const round = state;
    ArrowBot *const memory = bot->memory;
    if (memory->has_tried || round->flight.phase != PHASE_READY) {
        return;
    }
    memory->has_tried = true;

    Plan *const plan = memory_zeroed(1, sizeof *plan);
    if (solver_answer(&round->level, plan).phase == PHASE_WON) {
        plan_launch(plan, &round->level, commands);
    }
    free(plan);
}

static void legend(const void *state, Buffer *text)
{
    legend_write(arrow_level(state), text);
}

static bool examine(const char *text, LevelFacts *facts, Error *error)
{
    Level level;
    if (!level_parse(&level, text, error)) {
        return false;
    }
    text_format(facts->name, sizeof facts->name, "%s", level.name);
    facts->identity = level_identity(&level);
    facts->medal = medal_length(facts->identity);
    facts->par = flight_tenths(level.par);
    facts->gems = level_count(&level, ELEMENT_GEM);
    facts->idea = level_idea(facts->identity);
    return true;
}

static Hash hash_as_written(const char *text)
{
    Level level;
    level_parse_valid(&level, text);
    return level_hash_as_written(&level);
}

static void author(const char *text, Commands *launch)
{
    Level level;
    level_parse_valid(&level, text);
    medal_launch(&level, launch);
}

static void imitate(const char *text, int grade, uint64_t seed, Commands *launch)
{
    Level level;
    level_parse_valid(&level, text);
    graded_player_draw(&level, grade, seed, launch);
}

static void preview(const char *text, int chapter, Canvas *canvas)
{
    Level level;
    level_parse_valid(&level, text);
    view_preview(canvas, &level, chapter);
}

static void tidy(const char *text, Buffer *tidied)
{
    Level level;
    level_parse_valid(&level, text);
    level_write(&level, tidied);
}

enum {
    PACK_CAMPAIGN,
    PACK_MASTER,
    PACK_CLASSIC,
    PACK_COUNT,
};

static const Pack PACKS[PACK_COUNT] = {
    [PACK_CAMPAIGN] = {.game = &ARROW_GAME,
                       .name = "campaign",
                       .title = "Campaign",
                       .count = CAMPAIGN_LEVELS,
                       .levels = CAMPAIGN_TEXTS,
                       .identities = CAMPAIGN_IDENTITIES,
                       .chapter_count = CAMPAIGN_CHAPTER_COUNT,
                       .chapters = CAMPAIGN_CHAPTERS,
                       .first_edition = &PACKS[PACK_CLASSIC]},
    [PACK_MASTER] = {.game = &ARROW_GAME,
                     .name = "master",
                     .title = "Master",
                     .count = MASTER_LEVELS,
                     .levels = MASTER_TEXTS,
                     .identities = MASTER_IDENTITIES,
                     .chapter_count = MASTER_CHAPTER_COUNT,
                     .chapters = MASTER_CHAPTERS,
                     .sceneries_before = CAMPAIGN_CHAPTER_COUNT},
    [PACK_CLASSIC] = {.game = &ARROW_GAME,
                      .name = "classic",
                      .title = "Classic",
                      .count = CAMPAIGN_LEVELS,
                      .levels = CLASSIC_TEXTS,
                      .identities = CLASSIC_IDENTITIES,
                      .chapter_count = CAMPAIGN_CHAPTER_COUNT,
                      .chapters = CAMPAIGN_CHAPTERS,
                      .is_all_open = true},
};

static const Levels LEVELS = {
    .editor = &ARROW_EDITOR,
    .packs = PACKS,
    .pack_count = COUNT_OF(PACKS),
    .examine = examine,
    .hash_as_written = hash_as_written,
    .author = author,
    .preview = preview,
    .generate = generator_generate,
    .could_be_generated = generator_could_have_made,
    .generator_version = GENERATOR_VERSION,
    .week = {1, 5, 12, 16, 21, 25, 30},
    .run_medals = {1, 4, 8, 30},
    .imitate = imitate,
    .tidy = tidy,
    .solution_medal = best_flight_length,
    .adopt_flight = best_flight_adopt,
    .is_code = share_is_code,
    .encode = share_encode,
    .decode = share_decode,
    .pack_flight = share_pack_flight,
    .unpack_flight = share_unpack_flight,
};

static bool create_race(void *state, const Setup *setup, Error *error)
{
    return race_create(state, &ARROW_GAME, setup, error);
}

static const Together RACE = RACE_TOGETHER(create_race, sizeof(ArrowState), false);

const Game ARROW_GAME = {
    .name = "arrow",
    .title = "Arrow",
    .tagline = "Draw a line and watch the arrow fly it",
    .help = "Drag from the arrow to the goal, and let go. Or click, or move the pen and press "
            "Space, to pin points. Enter launches, Backspace unpins, and Tab picks a pin to nudge. "
            "Shift moves four steps.\n"
            "Drag back along a line to rub it out. Pull it aside to bend it, or drag along it to "
            "redraw it. By keys, n picks up your last line, and v your best.\n"
            "A ! marks where your line is known to crash. Three stars in no more than the author's "
            "length earn the medal.\n",
    .modes = {{.name = "campaign",
               .tagline = "Six chapters, each with something new",
               .together = &RACE,
               .create = arrow_create,
               .prepare = controls_prepare,
               .brief = controls_brief,
               .interpret = arrow_interpret,
               .hint = controls_hint,
               .recall = controls_recall,
               .step = arrow_step,
               .status = arrow_status,
               .hash = arrow_hash,
               .bot = arrow_bot,
               .legend = legend,
               .show = arrow_show,
               .picture = view_picture}},
    .levels = &LEVELS,
    .rules = ARROW_RULES,
    .traits = {.judging = JUDGED_BY_STARS,
               .is_planned = true,
               .can_hurry = true,
               .shows_ghosts = true},
    .medals = {{14, 45, 95, 144}},
    .state_size = sizeof(ArrowState),
    .controls_size = sizeof(Controls),
    .bot_size = sizeof(ArrowBot),
};
