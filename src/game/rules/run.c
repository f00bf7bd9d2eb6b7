/* The judge, and how a run begins, ends and rewinds. run_actions.c builds the cards. */
#include "game/rules/run.h"

#include <math.h>
#include <string.h>

#include "game/rules/run_actions.h"

#define PI 3.14159265358979
#define RECOIL_SECONDS 0.3
#define RECOIL_SHARE 0.6F    /* of the way back to the tile that the robot came from */
#define PROTECTED_ALPHA 0.7F /* the most solid that a robot looks while a Fade covers it */

static void tell_change(const struct run *run, struct place place, bool was, bool is,
                        enum run_event_kind if_true, enum run_event_kind if_false) {
    if (was != is) {
        run_tell(run, (struct run_event){.kind = is ? if_true : if_false, .place = place});
    }
}

/* Tells the listener of each crate, door and beam that is no longer as it was. */
static void tell_changes(const struct run *run, const struct board *old, int old_beat) {
    const struct level *level = run->level;
    for (int y = 0; y < level->height; y++) {
        for (int x = 0; x < level->width; x++) {
            struct place place = {x, y};
            tell_change(run, place, board_has_crate(old, place),
                        board_has_crate(&run->board, place), RUN_CRATE_RESTORED, RUN_CRATE_ZAPPED);
            tell_change(run, place, board_door_is_open(old, place),
                        board_door_is_open(&run->board, place), RUN_DOOR_OPENED, RUN_DOOR_SHUT);
            tell_change(run, place, level_beam_is_lit(level, place, old_beat),
                        level_beam_is_lit(level, place, run->beat), RUN_BEAM_LIT, RUN_BEAM_DARK);
        }
    }
}

/* The judge sees a crash coming as the beat starts. A wait, added to the race, lets the cards play
   on until the robot gets there: then the wait wins, and all the rest is cancelled. */
static act wait_for_impact(const struct run *run) {
    double share_of_beat = acos(1 - 2.0 * run->crash.reach) / PI; /* undoes a step's easing */
    act wait = act_wait(run->effects.world, share_of_beat * BEAT_SECONDS);
    return act_name(wait, "until the impact");
}

static void judge_beat(act self, void *user) {
    (void)self;
    struct run *run = user;
    struct board old = run->board;
    int old_beat = run->beat;

    run->beat = run->board.beat;
    run->has_crashed = !board_play_beat(&run->board, run->intents, &run->crash);
    memset(run->intents, 0, sizeof run->intents);
    if (run->has_crashed) {
        act_push(run->action, wait_for_impact(run), 0);
    }
    tell_changes(run, &old, old_beat);
    run_tell(run, (struct run_event){.kind = RUN_BEAT});
}

static act judge_every_beat(struct run *run) {
    act_world *world = run->effects.world;
    act beat = act_serial(act_name(act_call(world, judge_beat, run), "judge"),
                          act_name(act_wait(world, BEAT_SECONDS), "wait a beat"));
    return act_name(act_repeat(act_name(beat, "one beat"), ACT_FOREVER), "judge every beat");
}

/* Of the cards that were running on a lane in this beat: the last Move, or else the last of all. */
static struct slot find_culprit(const struct run *run, int lane) {
    struct slot culprit = {lane, -1};
    bool found_move = false;
    for (int index = 0; index < run->plan.lanes[lane].count; index++) {
        bool is_move = card_is_move(run->plan.lanes[lane].cards[index].kind);
        if (run->cards[lane][index].end_beat > run->beat && (is_move || !found_move)) {
            culprit.index = index;
            found_move = is_move;
        }
    }
    return culprit;
}

static act recoil(struct run *run) {
    const struct crash *crash = &run->crash;
    struct mover *robot = &run->robots[crash->lane];
    float back = -RECOIL_SHARE * fminf(crash->reach, 0.25F);
    act bounce =
        act_move_to(run->effects.world, &robot->offset_x, &robot->offset_y,
                    back * (float)crash->step.x, back * (float)crash->step.y, RECOIL_SECONDS);
    return act_name(act_ease(bounce, ACT_EASE_OUT_CUBIC), "recoil");
}

static void end_in_crash(struct run *run) {
    run->outcome.kind = OUTCOME_CRASHED;
    run->outcome.crash = run->crash;
    run->outcome.culprit = find_culprit(run, run->crash.lane);
    act_push(run->effects, recoil(run), 0);
}

static void end_with_lanes_empty(struct run *run) {
    struct board old = run->board;
    run->outcome.kind = OUTCOME_SOLVED;
    for (int lane = 0; lane < run->level->robot_count; lane++) {
        /* A Zap at the very end has no beat to be judged in, but it still zaps. */
        if (run->intents[lane].zap) {
            board_zap(&run->board, lane);
        }
        run->board.fade_ends[lane] = 0;
        if (!board_is_on_pad(&run->board, lane)) {
            run->outcome.kind = OUTCOME_FELL_SHORT;
            run->outcome.off_pad[lane] = true;
        }
    }
    tell_changes(run, &old, run->beat);
}

static void end_run(act self, void *user) {
    (void)self;
    struct run *run = user;
    run->outcome.beats = run->board.beat;
    if (run->has_crashed) {
        end_in_crash(run);
    } else {
        end_with_lanes_empty(run);
    }
    outcome_describe(&run->outcome, run->level, &run->plan);
    run_tell(run, (struct run_event){.kind = RUN_ENDED});
}

act run_play(struct run *run, const struct plan *plan) {
    struct plan copy = *plan; /* it may be the run's own */
    if (run->action.world) {
        run_rewind(run, 0);
    }
    run->plan = copy;
    run->outcome = (struct outcome){.kind = OUTCOME_NONE};

    act race = act_race(run_build_cards(run), run_build_drones(run), judge_every_beat(run));
    act_on(race, ACT_COMPLETED, end_run, run);
    act_bind(race, run->robots); /* see run_close */
    run->action = act_name(race, "the run");
    return run->action;
}

void run_close(struct run *run) {
    /* Forgetting the movers cancels their glides, the run that is bound to them, and any sequence
       that was waiting for that run. */
    if (run->effects.world) {
        act_forget(run->effects.world, run->robots, sizeof run->robots);
        act_forget(run->effects.world, run->drones, sizeof run->drones);
    }
}

static struct mover mover_at(struct place place) {
    return (struct mover){.x = (float)place.x, .y = (float)place.y};
}

static void set_out(struct run *run) {
    const struct level *level = run->level;
    board_reset(&run->board, level);
    run->beat = 0;
    run->action = (act){0};
    run->has_crashed = false;
    memset(run->cards, 0, sizeof run->cards);
    memset(run->intents, 0, sizeof run->intents);
    for (int lane = 0; lane < level->robot_count; lane++) {
        run->robots[lane] = mover_at(level->homes[lane]);
    }
    for (int drone = 0; drone < level->drone_count; drone++) {
        run->drones[drone] = mover_at(level_drone_place(level, drone, 0));
    }
}

void run_open(struct run *run, const struct level *level, act effects, run_listener listener,
              void *user) {
    *run = (struct run){.level = level, .effects = effects, .listener = listener, .user = user};
    set_out(run);
}

/* The mover is home already. Its offset makes it look as it did, and then shrinks to nothing. */
static act glide_home(act_world *world, struct mover *mover, struct pose from, double seconds) {
    mover->offset_x = from.x - mover->x;
    mover->offset_y = from.y - mover->y;
    mover->offset_alpha = from.alpha - 1;
    act glide =
        act_parallel(act_ease(act_move_to(world, &mover->offset_x, &mover->offset_y, 0, 0, seconds),
                              ACT_EASE_IN_OUT_CUBIC),
                     act_tween_to(world, &mover->offset_alpha, 0, seconds));
    return act_name(glide, "glide home");
}

void run_rewind(struct run *run, double seconds) {
    run_close(run);
    const struct run old = *run;
    set_out(run);

    act_world *world = run->effects.world;
    for (int lane = 0; seconds > 0 && lane < run->level->robot_count; lane++) {
        struct pose from = run_robot_pose(&old, lane);
        act_push(run->effects, glide_home(world, &run->robots[lane], from, seconds), 0);
    }
    for (int drone = 0; seconds > 0 && drone < run->level->drone_count; drone++) {
        struct pose from = run_drone_pose(&old, drone);
        act_push(run->effects, glide_home(world, &run->drones[drone], from, seconds), 0);
    }
    tell_changes(run, &old.board, old.beat);
}

static struct pose pose_of(const struct mover *mover) {
    return (struct pose){mover->x + mover->offset_x, mover->y + mover->offset_y,
                         1 + mover->offset_alpha};
}

struct pose run_robot_pose(const struct run *run, int lane) {
    struct pose pose = pose_of(&run->robots[lane]);
    if (board_is_faded(&run->board, lane, run->beat)) {
        /* The cap keeps a robot from flashing solid where one Fade ends and the next begins. */
        pose.alpha = fminf(pose.alpha, PROTECTED_ALPHA);
        for (int index = 0; index < run->plan.lanes[lane].count; index++) {
            pose.alpha = fminf(pose.alpha, run->cards[lane][index].alpha);
        }
    }
    return pose;
}

struct pose run_drone_pose(const struct run *run, int drone) {
    return pose_of(&run->drones[drone]);
}

act run_card_action(const struct run *run, struct slot slot) {
    return plan_card(&run->plan, slot) ? run->cards[slot.lane][slot.index].action : (act){0};
}
