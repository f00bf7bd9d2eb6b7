/* What any thing can ask of the run that it is in, and do in it. run.h describes each. */
#include "example/run.h"

#include <math.h>

#define BEACON_REACH 0.33f

struct thing *run_thing_at(const struct run *run, struct place place) {
    for (struct thing *thing = act_first_object(run->things); thing;
         thing = act_next_object(thing)) {
        if (!thing->kind->moves && place_equals(thing->place, place)) {
            return thing;
        }
    }
    return NULL;
}

struct robot *run_robot_at(const struct run *run, struct place place) {
    for (int lane = 0; lane < run->shift->robot_count; lane++) {
        if (place_equals(run->robots[lane]->thing.place, place)) {
            return run->robots[lane];
        }
    }
    return NULL;
}

bool run_is_under_way(const struct run *run) {
    return act_is_started(run->action) && run->outcome.kind == OUTCOME_NONE;
}

act thing_wait_for_beat(const struct thing *thing) {
    return act_wait_event(thing->run->world, &thing->run->beat_begins);
}

/* The tween is a child of the beats, so that it stops where the run does. */
void thing_step(struct thing *thing, struct place step) {
    struct run *run = thing->run;
    struct point way = point_of(step);
    act slide = act_move_by(run->world, &thing->at.x, &thing->at.y, way.x, way.y, BEAT_SECONDS);
    act_push(run->beats, act_ease(slide, ACT_EASE_IN_OUT_SINE), 1);
    thing->step = place_add(thing->step, step);
}

void run_emit(struct run *run, enum event_color color, int lane) {
    act_emit(run->world, &run->colors[color], lane);
    run->emitted_on[color] = run->beat;
    run->emission_count++;
}

static void light_up(struct thing *thing) {
    struct run *run = thing->run;
    act die_down = act_fade(run->world, &thing->flash, 0, 0.9 * BEAT_SECONDS);
    thing->flash = 1;
    act_push(run->room, act_name(act_ease(die_down, ACT_EASE_OUT_QUAD), "flash"), 0);
    sparks_announce(run->sparks, thing->tile.event, thing->at);
}

void run_emit_from_tiles(struct run *run) {
    bool is_due[EVENT_COLOR_END] = {false};
    for (struct thing *thing = act_first_object(run->things); thing;
         thing = act_next_object(thing)) {
        if (thing->tile.event != EVENT_NONE && thing->kind->emits && thing->kind->emits(thing)) {
            is_due[thing->tile.event] = true;
            light_up(thing);
        }
    }
    for (enum event_color color = EVENT_YELLOW; color < EVENT_COLOR_END; color++) {
        if (is_due[color]) {
            run_emit(run, color, -1);
        }
    }
}

/* Events are delivered in order, so when this one comes back, all before it have been heard. */
act run_let_events_be_heard(struct run *run) {
    const void *roll_call = &run->colors[EVENT_NONE];
    act_emit(run->world, roll_call, 0);
    return act_wait_event(run->world, roll_call);
}

bool thing_is_reached(const struct thing *thing) {
    const struct robot *robot = run_robot_at(thing->run, thing->place);
    return robot && robot->thing.has_arrived;
}

float thing_cover(const struct thing *thing, const struct robot *robot) {
    float distance = hypotf(robot->thing.at.x - thing->at.x, robot->thing.at.y - thing->at.y);
    return clamp(1.3f - 2.2f * distance, 0, 1);
}

void thing_draw_beacon(const struct thing *thing, const struct view *view) {
    struct point corner = point_moved(thing->at, BEACON_REACH, BEACON_REACH);
    grid_beacon(&view->grid, thing->tile.event, corner, thing->flash);
}

bool card_is_running(const struct run_card *card) {
    return act_is_started(card->action) && !act_is_finished(card->action);
}
