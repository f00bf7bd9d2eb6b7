/* Moves the playhead, and keeps the run under it. Playing is a tween of that one float, so a dialog
 * can hold it, act_set_speed can hurry it and act_skip can end it, and the rules never know. */
#include "game/stage/stage.h"

#include <math.h>
#include <string.h>

#define REWIND_SECONDS 0.5
#define GLIDE_SECONDS 0.4
#define DRAG_SECONDS 0.08
#define STEP_SECONDS 0.25
#define SECONDS_TO_ENJOY_A_SHIFT 0.8
#define SECONDS_TO_SEE_A_SHIFT 0.8
#define SHIFT_FADE_SECONDS 0.5
#define BEAT_MILLISECONDS ((int)(1000 * BEAT_SECONDS))
#define HELD (-1.0f) /* for `stop_at`, once the player has taken the playhead */

/* ---- The run follows the playhead ---- */

static int milliseconds_at_playhead(const struct stage *stage) {
    /* A run of no length is at its end and its start at once. It is the end once it has played. */
    if (stage->playhead <= 0 && (stage_length(stage) > 0 || stage->outcome.kind == OUTCOME_NONE)) {
        return REPLAY_AT_REST;
    }
    if (stage->playhead >= stage_length(stage)) {
        return (int)ceil(1000 * stage_preview(stage)->seconds) + 1;
    }
    return (int)(BEAT_MILLISECONDS * (double)stage->playhead);
}

void stage_catch_up(struct stage *stage) {
    int milliseconds = milliseconds_at_playhead(stage);
    if (milliseconds == stage->replay.milliseconds) {
        return;
    }
    /* Of a skip, only the last beat is seen and heard. All of it at once would be a mess. */
    if (milliseconds - BEAT_MILLISECONDS > stage->replay.milliseconds) {
        replay_jump_to(&stage->replay, milliseconds - BEAT_MILLISECONDS);
    }
    replay_play_to(&stage->replay, milliseconds);
    stage_match_run(stage);
}

/* ---- Cuts: the run jumps, and what is seen glides after it ---- */

static void glide(struct stage *stage, struct pose *offset, struct pose was, struct pose is) {
    act_world *world = stage->ui->world;
    if (was.x == is.x && was.y == is.y && was.alpha == is.alpha) {
        return;
    }
    act_forget(world, offset, sizeof *offset);
    *offset = (struct pose){offset->x + was.x - is.x, offset->y + was.y - is.y,
                            offset->alpha + was.alpha - is.alpha};
    act move = act_move_to(world, &offset->x, &offset->y, 0, 0, GLIDE_SECONDS);
    act both = act_parallel(act_ease(move, ACT_EASE_OUT_CUBIC),
                            act_tween_to(world, &offset->alpha, 0, GLIDE_SECONDS));
    act_push(stage->effects, act_name(both, "glide"), 0);
}

static bool looks_the_same(const struct outcome *a, const struct outcome *b) {
    return a->beats == b->beats && place_equals(a->crash.at, b->crash.at) &&
           strcmp(a->headline, b->headline) == 0;
}

static void foresee(struct stage *stage) {
    const struct outcome *outcome = &stage_preview(stage)->outcome;
    if (!looks_the_same(outcome, &stage->foreseen)) {
        /* Whichever is on show fades out from where it has got to. */
        stage->old_foreseen = *stage_warning(stage);
        stage->foreseen_change = 0.5f + stage_warning_shown(stage) / 2;
        act change =
            ui_flash(stage->ui, &stage->foreseen_change, stage->foreseen_change, SECONDS_SLIDE);
        act_push(stage->effects, change, 0);
    }
    stage->foreseen = *outcome;
}

static void cut(struct stage *stage) {
    struct pose robots[MAX_LANES];
    struct pose drones[LEVEL_MAX_DRONES];
    int robot_count = stage->level.robot_count;
    int drone_count = stage->run.shift->drone_count;
    for (int lane = 0; lane < robot_count; lane++) {
        robots[lane] = stage_robot_pose(stage, lane);
    }
    for (int drone = 0; drone < drone_count; drone++) {
        drones[drone] = stage_drone_pose(stage, drone);
    }

    stage->playhead = fminf(stage->playhead, stage_length(stage));
    replay_load(&stage->replay, &stage->level, stage->shift, &stage->forecast.plan, stage_react,
                stage);
    replay_jump_to(&stage->replay, milliseconds_at_playhead(stage));
    stage_match_run(stage);
    foresee(stage);

    for (int lane = 0; lane < robot_count; lane++) {
        glide(stage, &stage->robot_offsets[lane], robots[lane], stage_robot_pose(stage, lane));
    }
    for (int drone = 0; drone < drone_count && drone < stage->run.shift->drone_count; drone++) {
        glide(stage, &stage->drone_offsets[drone], drones[drone], stage_drone_pose(stage, drone));
    }
}

void stage_set_plan(struct stage *stage, const struct plan *plan) {
    if (!plan_equals(plan, &stage->forecast.plan)) {
        forecast_make(&stage->forecast, &stage->level, plan);
        cut(stage);
    }
}

void stage_show_shift(struct stage *stage, int shift) {
    if (shift == stage->shift) {
        return;
    }
    stage->old_shift = stage->shift;
    stage->shift = shift;
    act_emit(stage->ui->world, &stage->shift_changed, shift);
    stage_clear_failure(stage);
    cut(stage);

    act_world *world = stage->ui->world;
    act change = act_parallel(ui_flash(stage->ui, &stage->shift_change, 1, SHIFT_FADE_SECONDS),
                              act_spring_to(world, &stage->shift_tab, (float)shift, 5, 0.8),
                              sound_cue(world, stage->ui->sound, SOUND_SHIFT));
    act_push(stage->effects, act_name(change, "the shift changes"), 0);
}

/* ---- Playing ---- */

static void begin_shift(struct stage *stage, int shift) {
    act_cancel(stage->sweep);
    stage->playhead = 0;
    stage->stop_at = stage_is_stepping(stage) ? 0 : INFINITY;
    stage->outcome.kind = OUTCOME_NONE;
    if (shift == stage->shift) {
        cut(stage);
    } else {
        stage_show_shift(stage, shift);
    }
}

/* Plays as far as it may, unless it is told something new first. */
static act play_a_stretch(struct stage *stage) {
    act_world *world = stage->ui->world;
    act news = act_name(act_wait_event(world, &stage->stop_at), "until told otherwise");
    float goal = fminf(stage->stop_at, stage_length(stage));
    if (goal <= stage->playhead) {
        return news;
    }
    double seconds = ((double)goal - stage->playhead) * BEAT_SECONDS;
    act move = act_tween_to(world, &stage->playhead, goal, seconds);
    return act_race(act_name(move, "the playhead moves"), news);
}

static bool is_played_out(const struct stage *stage) {
    return fminf(stage->playhead, stage->stop_at) >= stage_length(stage);
}

static void take_outcome(struct stage *stage) {
    stage->outcome = stage_preview(stage)->outcome;
    stage_catch_up(stage);
    if (stage->outcome.kind == OUTCOME_SOLVED) {
        stage->outcome.beats = stage_beats(stage);
    }
}

static void play_shifts(act self, void *user) {
    struct stage *stage = user;
    ACT_SCRIPT(self) {
        stage->stop_at = INFINITY;
        begin_shift(stage, 0);
        for (;;) {
            if (stage->level.shift_count > 1) {
                ACT_AWAIT(self, act_wait(self.world, SECONDS_TO_SEE_A_SHIFT));
            }
            while (!is_played_out(stage)) {
                ACT_AWAIT(self, play_a_stretch(stage));
            }
            take_outcome(stage);
            if (stage->outcome.kind != OUTCOME_SOLVED ||
                stage->shift == stage->level.shift_count - 1) {
                break;
            }
            act_push(stage->effects, stage_cheer(stage), 0);
            ACT_AWAIT(self, act_wait(self.world, SECONDS_TO_ENJOY_A_SHIFT));
            begin_shift(stage, stage->shift + 1);
        }
        stage->stop_at = INFINITY;
    }
}

act stage_play(struct stage *stage) {
    stage->playing = act_name(act_script(stage->ui->world, play_shifts, stage), "play the shifts");
    return stage->playing;
}

static void stop_at(struct stage *stage, float beats) {
    act_cancel(stage->sweep);
    stage->stop_at = beats;
    act_emit(stage->ui->world, &stage->stop_at, 0);
}

void stage_play_one_beat(struct stage *stage) {
    if (!act_is_finished(stage->playing)) {
        stop_at(stage, floorf(stage->playhead) + 1);
    }
}

void stage_play_on(struct stage *stage) {
    if (!act_is_finished(stage->playing)) {
        stop_at(stage, INFINITY);
    }
}

void stage_skip(struct stage *stage) {
    stage_play_on(stage);
    act_skip(stage->playing);
}

bool stage_is_stepping(const struct stage *stage) {
    return !isinf(stage->stop_at);
}

/* ---- Scrubbing ---- */

static void sweep_to(struct stage *stage, float beats, double seconds, act_easing easing) {
    stage->sweep_goal = clamp(beats, 0, stage_length(stage));
    act move = act_tween_to(stage->ui->world, &stage->playhead, stage->sweep_goal, seconds);
    stage->sweep = act_name(act_ease(move, easing), "the playhead sweeps");
    act_push(stage->effects, stage->sweep, 0);
}

/* Where the playhead is or, if it is being swept, where it will be. */
static float playhead_goal(const struct stage *stage) {
    return act_is_finished(stage->sweep) ? stage->playhead : stage->sweep_goal;
}

static void scrub(struct stage *stage, float beats, double seconds) {
    float from = playhead_goal(stage);
    stop_at(stage, HELD);
    sweep_to(stage, beats, seconds, ACT_EASE_OUT_QUAD);
    if (ceilf(from) != ceilf(stage->sweep_goal)) {
        sound_play(stage->ui->sound, SOUND_TICK);
    }
}

void stage_scrub_to(struct stage *stage, float beats) {
    scrub(stage, beats, DRAG_SECONDS);
}

void stage_scrub_by_one(struct stage *stage, int way) {
    /* A failed run winds itself back, but the first step back is from where it went wrong. */
    bool is_from_failure = way < 0 && stage->verdict.on && !stage_is_stepping(stage);
    float from = is_from_failure ? stage_length(stage) : playhead_goal(stage);
    scrub(stage, way < 0 ? ceilf(from) - 1 : floorf(from) + 1, STEP_SECONDS);
}

void stage_rewind(struct stage *stage) {
    bool has_failed = stage->outcome.kind != OUTCOME_NONE && stage->outcome.kind != OUTCOME_SOLVED;
    stage->outcome.kind = OUTCOME_NONE;
    if (!has_failed || !stage_is_stepping(stage)) {
        stop_at(stage, INFINITY);
        sweep_to(stage, 0, REWIND_SECONDS, ACT_EASE_IN_OUT_CUBIC);
    }
}
