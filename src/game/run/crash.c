/* Checks a step against the tiles that it touches, and against every other step. */
#include "example/run.h"

#include <math.h>
#include <stdlib.h>

#define PI 3.14159265358979

/* How much of a step is done when a robot touches something. These decide which of two crashes in
 * one beat comes first, and make a robot stop against a thing rather than inside it. */
#define REACH_TOO_FAST 0.02f
#define REACH_OWN_TILE 0.05f
#define REACH_HEAD_ON 0.2f
#define REACH_SOLID 0.25f
#define REACH_CORNER_BEAM 0.45f
#define REACH_SAME_TILE 0.5f
#define REACH_BEAM 0.7f

/* `thing` is NULL for a wall. */
static void hit(struct crash *first, enum hazard hazard, const struct thing *thing, struct place at,
                float reach) {
    if (first->hazard == HAZARD_NONE || reach < first->reach) {
        first->hazard = hazard;
        first->name = thing ? thing->kind->name : "a wall";
        first->other = thing ? thing->tile.group : 0;
        first->at = at;
        first->reach = reach;
    }
}

static void touch(struct crash *first, const struct run *run, struct place offset,
                  float solid_reach, float beam_reach) {
    struct place place = place_add(first->from, offset);
    enum tile_kind kind = shift_tile(run->shift, place).kind;
    const struct thing *thing = kind == TILE_FLOOR ? NULL : run_thing_at(run, place);
    enum hazard hazard = thing ? thing->hazard : HAZARD_NONE;
    if (kind == TILE_WALL) {
        hit(first, HAZARD_SOLID, NULL, place, solid_reach);
    } else if (hazard == HAZARD_BEAM && !run->robots[first->lane]->is_faded) {
        hit(first, hazard, thing, place, beam_reach);
    } else if (hazard != HAZARD_BEAM && hazard != HAZARD_NONE) {
        hit(first, hazard, thing, place, solid_reach);
    }
}

static void touch_tiles(struct crash *first, const struct run *run) {
    struct place step = first->step;
    if (abs(step.x) > 1 || abs(step.y) > 1) {
        hit(first, HAZARD_TOO_FAST, NULL, first->from, REACH_TOO_FAST);
        return;
    }
    touch(first, run, (struct place){0, 0}, REACH_OWN_TILE, REACH_OWN_TILE);
    if (step.x != 0 && step.y != 0) {
        touch(first, run, (struct place){step.x, 0}, REACH_SOLID, REACH_CORNER_BEAM);
        touch(first, run, (struct place){0, step.y}, REACH_SOLID, REACH_CORNER_BEAM);
    }
    touch(first, run, step, REACH_SOLID, REACH_BEAM);
}

/* Two steps share their middle exactly when the sums of their ends are equal. */
static void meet(struct crash *first, const struct thing *other) {
    struct place to = place_add(first->from, first->step);
    struct place other_to = place_add(other->place, other->step);
    if (place_equals(place_add(first->from, to), place_add(other->place, other_to))) {
        hit(first, other->hazard, other, to, REACH_HEAD_ON);
    } else if (place_equals(to, other_to)) {
        hit(first, other->hazard, other, to, REACH_SAME_TILE);
    }
}

struct crash crash_ahead(const struct robot *robot) {
    const struct run *run = robot->thing.run;
    struct crash first = {
        .lane = robot->lane, .from = robot->thing.place, .step = robot->thing.step};
    touch_tiles(&first, run);

    /* Between two robots, the one that stands still is never to blame. */
    bool is_moving = first.step.x != 0 || first.step.y != 0;
    for (struct thing *other = act_first_object(run->things); other;
         other = act_next_object(other)) {
        if (other->kind->moves && other != &robot->thing && other->hazard != HAZARD_NONE &&
            (is_moving || other->hazard != HAZARD_ROBOT)) {
            meet(&first, other);
        }
    }
    return first;
}

/* This undoes a step's easing. */
int crash_milliseconds(const struct crash *crash) {
    return (int)lround(acos(1 - 2.0 * crash->reach) / PI * BEAT_MILLISECONDS);
}

int run_beat_length(const struct run *run) {
    int length = BEAT_MILLISECONDS;
    for (int lane = 0; lane < run->shift->robot_count; lane++) {
        const struct crash *crash = &run->robots[lane]->crash;
        if (crash->hazard != HAZARD_NONE && crash_milliseconds(crash) < length) {
            length = crash_milliseconds(crash);
        }
    }
    return length;
}

/* Of the cards that a robot is playing itself: the last Move, or else the last of all. */
static struct slot find_culprit(const struct robot *robot) {
    const struct run *run = robot->thing.run;
    struct slot culprit = {robot->lane, -1};
    bool found_move = false;
    for (const struct run_card *card = run->cards; card < run->cards + run->card_count; card++) {
        bool is_move = card_is_move(card->face.kind);
        bool plays_others = !act_is_null(act_first_child(card->inside));
        if (card->robot == robot && card_is_running(card) && !plays_others &&
            (is_move || !found_move)) {
            culprit = card->slot;
            found_move = is_move;
        }
    }
    return culprit;
}

void crash_end_run(const struct robot *robot) {
    struct run *run = robot->thing.run;
    run->outcome.kind = OUTCOME_CRASHED;
    run->outcome.crash = robot->crash;
    run->outcome.culprit = find_culprit(robot);
    describe_crash(run);
}
