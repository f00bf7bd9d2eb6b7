/* How a run begins, and where its robots and drones are to be drawn. run_actions.c
   turns the cards into actions, and run_judge.c rules on them. */
#include "example/run.h"

#include <math.h>

#include "game/rules/run_parts.h"

#define PROTECTED_ALPHA 0.7f /* the most solid that a robot looks while a Fade covers it */

static act_point point_at(struct place place) {
    return (act_point){(float)place.x, (float)place.y};
}

void run_open(struct run *run, act_world *world, const struct level *level, int shift,
              run_listener listener, void *user) {
    *run = (struct run){
        .level = level,
        .shift = &level->shifts[shift],
        .world = world,
        .listener = listener,
        .user = user,
        .verdict = {.shift = shift, .culprit.index = -1, .missed_beat = -1},
    };
    board_reset(&run->board, run->shift);
    for (int color = 0; color < EVENT_COLOR_END; color++) {
        run->signal_beats[color] = -1;
    }
    for (int lane = 0; lane < run->shift->robot_count; lane++) {
        run->robots[lane] = point_at(run->shift->homes[lane]);
    }
    for (int drone = 0; drone < run->shift->drone_count; drone++) {
        run->drones[drone] = point_at(shift_drone_place(run->shift, drone, 0));
    }
}

void run_close(struct run *run) {
    if (run->world) {
        act_cancel(run->action);
        /* Or the next run could hear what this one signalled as it ended. */
        act_forget(run->world, run->signals, sizeof run->signals);
    }
}

act run_play(struct run *run, const struct plan *plan) {
    run->plan = *plan;
    act race = act_race(run_build_judge(run), run_build_cards(run), run_build_drones(run));
    run->action = act_name(act_on(race, ACT_COMPLETED, run_end, run), "the run");
    return run->action;
}

double run_unwatched(struct run *run, const struct level *level, int shift, const struct plan *plan,
                     run_listener listener, void *user) {
    act_world *world = act_world_create(NULL);
    if (!world) {
        run->outcome = (struct outcome){.kind = OUTCOME_NONE};
        return 0;
    }
    run_open(run, world, level, shift, listener, user);
    act_push(act_root(world), run_play(run, plan), 0);
    act_update(world, (RUN_MAX_BEATS + 1) * BEAT_SECONDS);
    act_world_destroy(world);
    return run_seconds(&run->outcome);
}

struct pose run_robot_pose(const struct run *run, int lane) {
    struct pose pose = {run->robots[lane].x, run->robots[lane].y, 1};
    if (board_is_faded(&run->board, lane, run->beat)) {
        /* The cap keeps a robot from flashing solid where one Fade ends and the next begins. */
        pose.alpha = fminf(pose.alpha, PROTECTED_ALPHA);
        for (const struct run_card *card = run->cards; card < run->cards + run->card_count;
             card++) {
            if (card->robot == lane) {
                pose.alpha = fminf(pose.alpha, card->alpha);
            }
        }
    }
    return pose;
}

struct pose run_drone_pose(const struct run *run, int drone) {
    return (struct pose){run->drones[drone].x, run->drones[drone].y, 1};
}

act run_card_action(const struct run *run, int robot, struct slot slot) {
    act found = {0};
    for (const struct run_card *card = run->cards; card < run->cards + run->card_count; card++) {
        if (card->robot == robot && card->slot.lane == slot.lane &&
            card->slot.index == slot.index && (act_is_null(found) || run_card_is_running(card))) {
            found = card->action;
        }
    }
    return found;
}
