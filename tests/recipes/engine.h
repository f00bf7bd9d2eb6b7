/* The code of the recipes, and a game engine just large enough for it. */
#ifndef RECIPES_ENGINE_H
#define RECIPES_ENGINE_H

#include "actionlist.h"

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "recipes.inc"

#define assert_near(value, expected) assert_true(fabsf((value) - (expected)) < 0.001f)

static struct engine {
    float volume;
    int clicks;
    char screen[8][200];
} engine;

static void fail_on_mistake(const char *message, void *user) {
    (void)user;
    fail_msg("%s", message);
}

static act_world *start_engine(void) {
    engine = (struct engine){0};
    return act_world_create(&(act_config){.on_error = fail_on_mistake});
}

static int count_objects(act owner) {
    int count = 0;
    for (void *object = act_first_object(owner); object; object = act_next_object(object)) {
        count++;
    }
    return count;
}

static void forget_history(struct history *history) {
    for (int i = 0; i < HISTORY_FRAMES; i++) {
        act_snapshot_destroy(history->ring[i]);
    }
}

/* ---- Sound and text ---- */

float music_volume(void) {
    return engine.volume;
}

void set_music_volume(float volume) {
    engine.volume = volume;
}

void play_click(void) {
    engine.clicks++;
}

void draw_text(int x, int y, const char *text) {
    (void)x;
    if (y / 16 < 8) {
        snprintf(engine.screen[y / 16], sizeof engine.screen[0], "%s", text);
    }
}

/* ---- A board of one column, from the bottom up. Colour 0 matches nothing. ---- */

bool mark_matches(struct board *board) {
    bool any = false;
    for (struct piece **at = board->cells; at + 2 < board->cells + CELL_COUNT; at++) {
        int colour = at[0]->colour;
        if (colour != 0 && colour == at[1]->colour && colour == at[2]->colour) {
            any = at[0]->matched = at[1]->matched = at[2]->matched = true;
        }
    }
    return any;
}

void refill(struct board *board) {
    for (int to = 0, from = 0; to < CELL_COUNT; to++, from++) {
        while (from < CELL_COUNT && !board->cells[from]) {
            from++;
        }
        board->cells[to] = from < CELL_COUNT
                               ? board->cells[from]
                               : act_object_create(board->pieces, sizeof(struct piece));
        board->cells[to]->scale = 1;
        board->cells[to]->height = (float)(from - to);
    }
}

/* The twos match, and then the ones. */
static void deal(act owner, struct board *board) {
    static const int colours[] = {1, 2, 2, 2, 1, 1, 3};
    *board = (struct board){.pieces = act_list(owner.world, false)};
    act_push(owner, board->pieces, LANE_EFFECTS);
    refill(board);
    for (int i = 0; i < 7; i++) {
        board->cells[i]->colour = colours[i];
    }
}

#endif
