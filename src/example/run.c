/* A run from start to end. It is a race, and the first of these to finish decides the outcome:
 *
 *     the beats    go on until it is plain that the run would never end
 *     the lanes    complete when the last card has been played
 *     each robot   lives until it crashes
 */
#include "example/run.h"

/* ---- Setting out ---- */

extern const struct thing_kind ROBOT, DRONE, CRATE, DOOR, PLATE, BEAM, PAD, SENSOR;

/* What each tile of the map becomes. */
static const struct thing_kind *const KINDS[TILE_KIND_COUNT] = {
    [TILE_PAD] = &PAD,       [TILE_CRATE] = &CRATE,
    [TILE_BEAM] = &BEAM,     [TILE_BLINKING_BEAM] = &BEAM, /* with a rhythm */
    [TILE_PLATE] = &PLATE,   [TILE_DOOR] = &DOOR,
    [TILE_SENSOR] = &SENSOR,
};

static bool add_thing(struct run *run, const struct thing_kind *kind, struct tile tile,
                      struct place place) {
    struct thing *thing = act_object_create(run->things, kind->size);
    if (!thing) {
        return false;
    }
    *thing = (struct thing){kind, run, tile, place, .at = point_of(place)};
    if (kind->live) {
        act_push(run->things, act_name(act_script(run->world, kind->live, thing), kind->name), 0);
    }
    if (kind == &ROBOT) {
        robot_prepare((struct robot *)thing);
    }
    return true;
}

static bool add_things(struct run *run) {
    const struct shift *shift = run->shift;
    bool is_well = true;
    for (int lane = 0; lane < shift->robot_count; lane++) {
        is_well &= add_thing(run, &ROBOT, (struct tile){.group = lane}, shift->homes[lane]);
    }
    for (int drone = 0; drone < shift->drone_count; drone++) {
        struct place start = shift_drone_place(shift, drone, 0);
        is_well &= add_thing(run, &DRONE, (struct tile){.group = drone}, start);
    }
    for (struct place place = {0, 0}; place.y < shift->height; place.y++) {
        for (place.x = 0; place.x < shift->width; place.x++) {
            struct tile tile = shift_tile(shift, place);
            if (KINDS[tile.kind]) {
                is_well &= add_thing(run, KINDS[tile.kind], tile, place);
            }
        }
    }
    return is_well;
}

/* ---- The beats ---- */

static void end_beat(struct run *run) {
    for (struct thing *thing = act_first_object(run->things); thing;
         thing = act_next_object(thing)) {
        thing->has_arrived = thing->step.x != 0 || thing->step.y != 0;
        thing->place = place_add(thing->place, thing->step);
        thing->step = (struct place){0, 0};
    }
    run->beat++;
}

/* Nothing here starts a card: the lanes do that, each as the blocking card before it ends. */
static void count_beats(act self, void *user) {
    struct run *run = user;
    ACT_LOCALS(self, my, int emission_count; struct history history;);
    ACT_SCRIPT(self) {
        for (;;) {
            run_emit_from_tiles(run);
            do { /* a colour may release a card that emits another */
                my->emission_count = run->emission_count;
                ACT_AWAIT(self, run_let_events_be_heard(run));
            } while (my->emission_count != run->emission_count);

            act_emit(self.world, &run->beat_begins, 0);
            ACT_AWAIT(self, run_let_events_be_heard(run));
            if (run_would_never_end(run, &my->history)) {
                return;
            }

            act_emit(self.world, &run->steps_are_known, 0);
            ACT_AWAIT(self, act_wait(self.world, BEAT_SECONDS));
            end_beat(run);
        }
    }
}

/* ---- The race ---- */

static void check_pads(struct run *run) {
    run->outcome.kind = OUTCOME_SOLVED;
    for (int lane = 0; lane < run->shift->robot_count; lane++) {
        if (!place_equals(run->robots[lane]->thing.place, run->shift->pads[lane])) {
            run->outcome.kind = OUTCOME_FELL_SHORT;
            run->outcome.off_pad[lane] = true;
        }
    }
    describe_pads(run);
}

static void conclude(act self, void *user) {
    struct run *run = user;
    (void)self;
    if (run->outcome.kind == OUTCOME_NONE) { /* the lanes won */
        check_pads(run);
    }
    for (int lane = 0; lane < run->shift->robot_count; lane++) {
        run->outcome.places[lane] = run->robots[lane]->thing.place;
    }
    run->outcome.beats = run->outcome.kind == OUTCOME_CRASHED ? run->beat + 1 : run->beat;
}

struct run *run_create(act_world *world, const struct level *level, int shift,
                       const struct plan *plan) {
    act room = act_name(act_list(world, false), "the room");
    size_t cards_size = (size_t)plan_action_count(plan) * sizeof(struct run_card);
    struct run *run = act_object_create(room, sizeof *run + cards_size);
    if (!run) {
        act_cancel(room);
        return NULL;
    }
    *run = (struct run){
        .world = world,
        .level = level,
        .shift = &level->shifts[shift],
        .plan = *plan,
        .room = room,
        .outcome = {.shift = shift, .culprit.index = -1},
        .emitted_on = {-1, -1, -1, -1},
    };

    run->things = act_name(act_list(world, false), "the things");
    run->beats = act_name(act_script(world, count_beats, run), "the beats");
    run->lanes = act_name(act_list(world, true), "the cards, a lane for each robot");
    run->action = act_name(act_race(run->beats, run->lanes), "the run");
    act_on(run->action, ACT_COMPLETED, conclude, run);

    act_push(act_root(world), room, 0);
    act_push(room, run->things, 0);
    bool is_set_out = add_things(run);
    act_update(world, 0); /* the things come to life, but the race is not yet there to start */
    act_push_front(room, run->action, 0);
    if (!is_set_out) {
        act_cancel(room);
    }
    return is_set_out ? run : NULL;
}

/* ---- Playing it: an action in the game's world lets time pass in the run's ---- */

/* The library keeps whole milliseconds exactly, so any frame rate gives the same run. */
void run_advance_to(struct run *run, int milliseconds) {
    if (milliseconds >= run->milliseconds) {
        act_update(run->world, (milliseconds - run->milliseconds) / 1000.0);
        run->milliseconds = milliseconds;
    }
}

struct stretch {
    struct run *run;
    int from, to;
};

static void keep_time(act self, void *state, float t) {
    const struct stretch *stretch = state;
    (void)self;
    run_advance_to(stretch->run, stretch->from + (int)(t * (float)(stretch->to - stretch->from)));
}

static const act_interval_type BEAT = {"a beat", sizeof(struct stretch), .on_update = keep_time};

/* It stops at a crash, so that the game hears of that at its very instant. */
static act rest_of_beat(act_world *game_world, struct run *run) {
    int end = run->beat * BEAT_MILLISECONDS + run_beat_length(run);
    struct stretch rest = {run, run->milliseconds, end};
    act beat = act_interval(game_world, &BEAT, &rest, (rest.to - rest.from) / 1000.0);
    return act_bind(beat, &run->milliseconds); /* so that scrubbing can find it, and drop it */
}

static void play(act self, void *user) {
    struct run *run = user;
    ACT_SCRIPT(self) {
        run_advance_to(run, run->milliseconds); /* the first cards start */
        while (run->outcome.kind == OUTCOME_NONE) {
            ACT_AWAIT(self, rest_of_beat(self.world, run));
        }
        act_set_result(self, (int)run->outcome.kind);
    }
}

act run_play(act_world *game_world, struct run *run) {
    return act_name(act_script(game_world, play, run), "play the run");
}
