/* The judge: an action that plays each beat on the board, and the verdict when the run ends. */
#include "game/rules/run_parts.h"

#include <math.h>
#include <string.h>

#define PI 3.14159265358979
#define RECOIL_SECONDS 0.3
#define RECOIL_SHARE 0.6f       /* of the way back to the tile that the robot came from */
#define RECOIL_MOST_REACH 0.25f /* a robot that got further than this recoils no further */

static void tell_change(const struct run *run, struct place place, bool was, bool is,
                        enum run_event_kind if_true, enum run_event_kind if_false) {
    if (was != is) {
        run_tell(run, (struct run_event){.kind = is ? if_true : if_false, .place = place});
    }
}

void run_tell_changes(const struct run *run, const struct board *old, int old_beat) {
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
    run_tell_changes(run, &old, old_beat);
    run_tell(run, (struct run_event){.kind = RUN_BEAT});
}

act run_build_judge(struct run *run) {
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
    float back = -RECOIL_SHARE * fminf(crash->reach, RECOIL_MOST_REACH);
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
    run_tell_changes(run, &old, run->beat);
}

void run_end(act self, void *user) {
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
