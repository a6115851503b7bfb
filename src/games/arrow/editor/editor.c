#include "games/arrow/editor/editor.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "core/scalar.h"

/* The most ticks to simulate before reading input again. Crowded levels get fewer. */
enum {
    SLICE_TICKS = 15 * TICKS_PER_SECOND,
    SLICE_MEETINGS = 60000, /* of an arrow with an element */
};
#define PAR_ALLOWANCE 1.05
#define COPY_OFFSET 8.0

const char EDITOR_BLANK_LEVEL[] =
    LEVEL_FORMAT " 1\nname " EDITOR_BLANK_NAME "\nstart 17 46 0\ngoal 143 46 7\n";

static void fly_slice(const Editor *editor, Flight *flight, int last_tick)
{
    const Level *const level = &editor->history.settled;
    const int slice = SLICE_MEETINGS / (flight->arrow_count * level->element_count);
    last_tick = int_min(last_tick, flight->ticks + int_min(slice, SLICE_TICKS));
    while (flight->ticks < last_tick && !phase_is_over(flight->phase)) {
        flight_step(flight, level, &editor->plan, NULL);
    }
}

static bool is_shown_late(const Editor *editor)
{
    return editor_has_flight(editor) && editor->shown.ticks < editor->shown_ticks &&
           !phase_is_over(editor->shown.phase);
}

void editor_show_time(Editor *editor, int ticks)
{
    if (ticks < editor->shown_ticks || editor->shown_ticks == 0) {
        flight_begin(&editor->shown, &editor->history.settled, ARROW_RULES);
    }
    editor->shown_ticks = int_max(ticks, 0);
    if (is_shown_late(editor)) {
        fly_slice(editor, &editor->shown, editor->shown_ticks);
    }
}

bool editor_is_behind(const Editor *editor)
{
    return editor->health == HEALTH_CHECKING || is_shown_late(editor);
}

bool editor_has_flight(const Editor *editor)
{
    return editor->health != HEALTH_INVALID && editor->health != HEALTH_UNSOLVED;
}

static void conclude(Editor *editor, Health health)
{
    const bool is_solved = health == HEALTH_SOLVED;
    if (editor->stars > 0 && !is_solved) {
        editor->news = "That breaks the stored solution";
    } else if (is_solved && editor->result.stars < editor->stars) {
        editor->news = "That costs the stored solution a star";
    }
    editor->health = health;
    editor->stars = is_solved ? editor->result.stars : 0;
    editor->gap = gap_find_narrowest(&editor->level, is_solved ? &editor->flight : NULL);
}

static void check(Editor *editor)
{
    Flight *const flight = &editor->flight;
    if (editor->health != HEALTH_CHECKING) {
        return;
    }
    fly_slice(editor, flight, INT_MAX);
    if (phase_is_over(flight->phase)) {
        editor->result = flight_status(flight, &editor->history.settled);
        conclude(editor, flight->phase == PHASE_WON ? HEALTH_SOLVED : HEALTH_BROKEN);
    }
}

void editor_catch_up(Editor *editor)
{
    check(editor);
    editor_show_time(editor, editor->shown_ticks);
}

static void review(Editor *editor)
{
    if (!level_validate(&editor->level, &editor->problem)) {
        conclude(editor, HEALTH_INVALID);
    } else if (!level_has_solution(&editor->level)) {
        conclude(editor, HEALTH_UNSOLVED);
    } else {
        plan_from_solution(&editor->plan, &editor->level);
        flight_begin(&editor->flight, &editor->level, ARROW_RULES);
        editor->health = HEALTH_CHECKING;
        check(editor);
    }
    const int shown_ticks = editor->shown_ticks;
    editor->shown_ticks = 0;
    editor_show_time(editor, shown_ticks);
    if (editor->selection >= editor->level.element_count) {
        editor->selection = EDITOR_NOTHING;
    }
}

Editor *editor_open(const char *text, Error *error)
{
    Editor *const editor = memory_zeroed(1, sizeof *editor);
    if (!level_read(&editor->level, text, error)) {
        free(editor);
        return NULL;
    }
    editor->source = memory_copy_text(text);
    editor->original = editor->level;
    memcpy(&editor->history.settled, &editor->level, sizeof editor->level);
    editor->cursor = box_centre(PLANE_BOX);
    editor->snaps = true;
    editor->selection = editor->grip = EDITOR_NOTHING;
    review(editor);
    return editor;
}

void editor_close(Editor *editor)
{
    if (editor != NULL) {
        history_release(&editor->history);
        free(editor->source);
        free(editor);
    }
}

void editor_write(const Editor *editor, Buffer *text)
{
    rewrite_level(editor->source, &editor->original, &editor->level, text);
}

const Element *editor_selected(const Editor *editor)
{
    return editor->selection != EDITOR_NOTHING ? &editor->level.elements[editor->selection] : NULL;
}

/* Goals and solutions name their arrow by its letter, so each of several needs one of its own. */
static void letter_starts(Level *level)
{
    Letters taken = 1; /* the bit for no letter */
    for (int i = 0; i < level->element_count; i++) {
        Element *const start = &level->elements[i];
        if (start->kind == ELEMENT_START) {
            int letter = element_letter(start);
            while ((taken >> letter & 1) != 0) {
                letter = letter % ELEMENT_LETTERS + 1;
            }
            taken |= 1U << letter;
            element_set(start, element_field_count(ELEMENT_START) - 1, letter);
        }
    }
}

void editor_commit(Editor *editor)
{
    editor->is_holding = false;
    if (level_count(&editor->level, ELEMENT_START) > 1) {
        letter_starts(&editor->level);
    }
    if (history_commit(&editor->history, &editor->level)) {
        review(editor);
    }
}

void editor_cancel(Editor *editor)
{
    memcpy(&editor->level, &editor->history.settled, sizeof editor->level);
    editor->is_holding = false;
    editor->tool = TOOL_SELECT;
    review(editor);
}

static void undo_or_redo(Editor *editor, bool undoes)
{
    editor_commit(editor);
    const int count = editor->level.element_count;
    if (!history_step(&editor->history, &editor->level, undoes)) {
        editor->news = undoes ? "Nothing to undo" : "Nothing to redo";
    }
    if (editor->level.element_count != count) {
        editor->selection = EDITOR_NOTHING;
    }
    editor_cancel(editor);
}

void editor_undo(Editor *editor)
{
    undo_or_redo(editor, true);
}

void editor_redo(Editor *editor)
{
    undo_or_redo(editor, false);
}

/* Solutions go by the order of the starts, so they cannot outlive a change in those. */
static void forget_solutions(Level *level)
{
    for (int arrow = 0; arrow < LEVEL_ARROWS_MAX; arrow++) {
        level->solutions[arrow].count = 0;
    }
}

bool editor_add(Editor *editor, Element element)
{
    Level *const level = &editor->level;
    element.line = 0;
    if (level_add(level, &element) == NULL) {
        editor->news = "The level has no room for another of those";
        return false;
    }
    editor->selection = level->element_count - 1;
    if (element.kind == ELEMENT_START) {
        forget_solutions(level);
    }
    return true;
}

void editor_copy(Editor *editor)
{
    editor_commit(editor);
    if (editor_selected(editor) == NULL) {
        return;
    }
    /* The copy goes toward the middle, where there is room for it to be seen. */
    Element copy = *editor_selected(editor);
    const Vector inward = vector_subtract(box_centre(PLANE_BOX), element_position(&copy));
    element_move(&copy, (Vector){inward.x < 0 ? -COPY_OFFSET : COPY_OFFSET,
                                 inward.y < 0 ? -COPY_OFFSET : COPY_OFFSET});
    if (editor_add(editor, copy)) {
        editor->cursor = element_position(&copy);
        editor_commit(editor);
    }
}

void editor_delete(Editor *editor)
{
    Level *const level = &editor->level;
    if (editor_selected(editor) == NULL) {
        return;
    }
    if (editor_selected(editor)->kind == ELEMENT_START) {
        forget_solutions(level);
    }
    level->element_count--;
    for (int i = editor->selection; i < level->element_count; i++) {
        level->elements[i] = level->elements[i + 1];
    }
    editor->selection = EDITOR_NOTHING;
    editor->tool = TOOL_SELECT;
    editor_commit(editor);
}

static bool is_better(Status a, Status b)
{
    return a.stars != b.stars ? a.stars > b.stars : a.length < b.length;
}

void editor_take_launch(Editor *editor, const Commands *launch)
{
    editor_commit(editor);
    check(editor);
    if (editor->health == HEALTH_CHECKING) {
        editor->news = "The stored solution is still being checked, so it stays";
        return;
    }
    plan_from_commands(&editor->plan, &editor->level, launch);
    const Status result = flight_run(&editor->flight, &editor->level, &editor->plan);
    const char *news = NULL;
    if (editor->health == HEALTH_SOLVED && !is_better(result, editor->result)) {
        news = "The stored solution is at least as good, so it stays";
    } else if (!plan_to_solution(&editor->plan, &editor->level)) {
        news = "That path is too long to store as the solution";
    } else if (result.stars == 1) {
        news = "Stored as the solution, but it misses a gem";
    }
    history_commit(&editor->history, &editor->level);
    review(editor);
    editor->news = news;
}

double editor_proposed_par(const Editor *editor)
{
    const double length = editor->result.length / 10.0;
    const bool has_every_gem = editor->health == HEALTH_SOLVED && editor->result.stars > 1;
    if (!has_every_gem || length > LEVEL_LENGTH_MAX) {
        return 0;
    }
    return real_min(real_ceil(length * PAR_ALLOWANCE), LEVEL_LENGTH_MAX);
}
