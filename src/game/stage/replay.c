/* Works the run from outside. Forwards is act_update. Backwards is act_snapshot_restore, and then
 * forwards again: one snapshot is enough, since the same actions always give the same result. A
 * longer game would take one every few seconds. */
#include "game/stage/stage.h"

#include "platform/system.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define REWIND_SECONDS 0.5
#define CUT_SECONDS 0.45
#define DRAG_SECONDS 0.08
#define STEP_SECONDS 0.25
#define LANE_WARNING 1 /* of the effects */

/* ---- The playhead. On a whole beat it rests a millisecond early, before the next cards start. So
 * the very start is -1. At the end it is a beat late, when all has come to rest. ---- */

float stage_length(const struct stage *stage) {
    return (float)(stage->preview.seconds / BEAT_SECONDS);
}

static int milliseconds_now(const struct stage *stage) {
    return act_is_started(stage->run->action) || stage->run->outcome.kind != OUTCOME_NONE
               ? stage->run->milliseconds
               : -1;
}

static int milliseconds_at(const struct stage *stage, float beats) {
    if (beats > 0 && beats >= stage_length(stage)) {
        return (int)lroundf((stage_length(stage) + 1) * BEAT_MILLISECONDS);
    }
    int milliseconds = (int)lroundf(beats * BEAT_MILLISECONDS);
    return milliseconds % BEAT_MILLISECONDS == 0 ? milliseconds - 1 : milliseconds;
}

static float beats_at(const struct stage *stage, int milliseconds) {
    bool is_early = (milliseconds + 1) % BEAT_MILLISECONDS == 0;
    return fminf((float)(milliseconds + is_early) / BEAT_MILLISECONDS, stage_length(stage));
}

float stage_playhead(const struct stage *stage) {
    return beats_at(stage, milliseconds_now(stage));
}

static void jump_ahead(struct stage *stage, int milliseconds) {
    if (milliseconds > milliseconds_now(stage)) {
        stage->sparks.is_muted = true;
        run_advance_to(stage->run, milliseconds);
        stage->sparks.is_muted = act_is_skipping(stage->playing);
    }
}

/* Of a long way forwards, only the last beat is seen and heard. All at once would be a mess. */
static void seek(struct stage *stage, int milliseconds) {
    if (milliseconds < milliseconds_now(stage)) {
        act_snapshot_restore(stage->replay.start);
        jump_ahead(stage, milliseconds);
    } else if (milliseconds > milliseconds_now(stage)) {
        jump_ahead(stage, milliseconds - BEAT_MILLISECONDS);
        run_advance_to(stage->run, milliseconds);
    }
}

static void sweep_on(act self, void *state, float t) {
    struct stage *stage = act_bound_object(self);
    const struct replay *replay = &stage->replay;
    (void)state;
    seek(stage, replay->from + (int)lroundf(t * (float)(replay->to - replay->from)));
}

static const act_interval_type SWEEP = {"the playhead sweeps", .on_update = sweep_on};

static void sweep_to(struct stage *stage, float beats, double seconds, act_easing easing) {
    struct replay *replay = &stage->replay;
    act_cancel(replay->sweep);
    replay->from = milliseconds_now(stage);
    replay->to = milliseconds_at(stage, fmaxf(beats, 0));
    replay->sweep = act_ease(act_interval(stage->ui->world, &SWEEP, NULL, seconds), easing);
    act_push(stage->effects, act_bind(replay->sweep, stage), 0);
}

act stage_playhead_mover(const struct stage *stage) {
    return act_is_finished(stage->replay.sweep) ? stage->playing : stage->replay.sweep;
}

void replay_wind_down(struct stage *stage) {
    sweep_to(stage, INFINITY, BEAT_SECONDS, ACT_EASE_LINEAR);
}

void stage_rewind(struct stage *stage) {
    if (!stage_has_failed(stage) || !stage->replay.is_held) {
        stage->replay.is_held = false;
        sweep_to(stage, 0, REWIND_SECONDS, ACT_EASE_IN_OUT_CUBIC);
    }
}

/* ---- Taking the playhead from the active state, and giving it back ---- */

/* The beat that was being played is dropped, so that play goes on from wherever the run then is. */
static void hold(struct stage *stage) {
    act beat = {0};
    act_find(stage->ui->world, &stage->run->milliseconds, sizeof(int), &beat, 1);
    stage->replay.is_held = true;
    act_pause(stage->playing);
    act_cancel(beat);
}

static void resume(struct stage *stage) {
    if (act_is_paused(stage->playing)) {
        act_cancel(stage->replay.sweep);
        seek(stage, stage->run->milliseconds);
        act_resume(stage->playing);
    }
}

bool stage_is_at_normal_pace(const struct stage *stage) {
    return !stage->replay.is_held && act_inspect(stage->playing).speed <= 1;
}

void stage_play_on(struct stage *stage) {
    if (!act_is_finished(stage->playing)) {
        stage->replay.is_held = false;
        resume(stage);
    }
}

void stage_play_one_beat(struct stage *stage) {
    float now = stage_playhead(stage);
    float next = floorf(now) + 1;
    if (act_is_finished(stage->playing)) {
        return;
    }
    hold(stage);
    if (next < stage_length(stage)) {
        sweep_to(stage, next, (next - now) * BEAT_SECONDS, ACT_EASE_LINEAR);
    } else {
        resume(stage); /* the state plays the last beat itself, and so hears of the end */
    }
}

void stage_skip(struct stage *stage) {
    if (!act_is_finished(stage->playing)) {
        stage_play_on(stage);
        stage->sparks.is_muted = true;
        act_skip(stage->playing);
        stage->sparks.is_muted = false;
        reactions_show_end(stage->playing, stage);
    }
}

/* Where the playhead is or, if it is being swept, where it will be. */
static float playhead_goal(const struct stage *stage) {
    const struct replay *replay = &stage->replay;
    return act_is_finished(replay->sweep) ? stage_playhead(stage) : beats_at(stage, replay->to);
}

static void scrub(struct stage *stage, float beats, double seconds) {
    float from = playhead_goal(stage);
    hold(stage);
    sweep_to(stage, beats, seconds, ACT_EASE_OUT_QUAD);
    if (ceilf(from) != ceilf(playhead_goal(stage))) {
        sound_play(stage->ui->sound, SOUND_TICK);
    }
}

void stage_scrub_to(struct stage *stage, float beats) {
    scrub(stage, beats, DRAG_SECONDS);
}

void stage_scrub_by_one(struct stage *stage, int way) {
    /* A failed run winds itself back, but the first step back is from where it went wrong. */
    bool is_from_failure = way < 0 && stage_has_failed(stage) && !stage->replay.is_held;
    float from = is_from_failure ? stage_length(stage) : playhead_goal(stage);
    scrub(stage, way < 0 ? ceilf(from) - 1 : floorf(from) + 1, STEP_SECONDS);
}

/* ---- Cuts: another run takes the stage ---- */

/* All that the player has done is saved by now, and there is no game without a run. */
static void need(bool has_memory) {
    if (!has_memory) {
        system_report_failure("out of memory");
        exit(EXIT_FAILURE);
    }
}

/* The run on show stays, paused as it was last drawn, for the next to fade in from. */
static void keep_as_old_run(struct stage *stage) {
    struct replay *replay = &stage->replay;
    for (struct thing *thing = act_first_object(stage->run->things); thing;
         thing = act_next_object(thing)) {
        thing->at = things_position(stage, thing);
    }
    if (replay->old_run) {
        act_cancel(replay->old_run->room);
    }
    replay->old_run = stage->run;
    act_pause(act_name(replay->old_run->room, "the room before the last cut"));
    act_push(stage->effects, act_name(ui_flash(stage->ui, &replay->cut, 1, CUT_SECONDS), "cut"), 0);
    replay->cut = 1;
}

static bool looks_the_same(const struct outcome *a, const struct outcome *b) {
    return a->beats == b->beats && place_equals(a->crash.at, b->crash.at) &&
           strcmp(a->headline, b->headline) == 0;
}

static void renew_warning(act self, void *user) {
    struct stage *stage = user;
    float *shown = &stage->marks.warning_shown;
    ACT_SCRIPT(self) {
        if (!looks_the_same(&stage->marks.warning, &stage->preview.outcome)) {
            ACT_AWAIT(self, act_fade(self.world, shown, 0, *shown * SECONDS_SLIDE / 2));
        }
        stage->marks.warning = stage->preview.outcome;
        ACT_AWAIT(self, act_fade(self.world, shown, 1, SECONDS_SLIDE / 2));
    }
}

static void load(struct stage *stage, const struct plan *plan) {
    preview_make(&stage->preview, &stage->level, stage->shift, plan);
    act renewal = act_script(stage->ui->world, renew_warning, stage);
    act_cancel_lane(stage->effects, LANE_WARNING);
    act_push(stage->effects, act_name(renewal, "the warning changes"), LANE_WARNING);

    stage->run = run_create(stage->replay.world, &stage->level, stage->shift, plan);
    need(stage->run != NULL);
    stage->run->sparks = &stage->sparks;
    reactions_listen(stage);
    need(act_snapshot_take(stage->replay.start));
}

static void cut(struct stage *stage, int shift, struct plan plan, float playhead) {
    if (shift == stage->shift && milliseconds_now(stage) < 0 && stage->replay.cut <= 0) {
        act_cancel(stage->run->room); /* the next run will look just the same */
    } else {
        keep_as_old_run(stage);
    }
    if (shift != stage->shift) {
        sparks_sound(&stage->sparks, SOUND_SHIFT);
        act_emit(stage->ui->world, &stage->shift_changed, shift);
    }
    stage->shift = shift;
    load(stage, &plan);
    jump_ahead(stage, milliseconds_at(stage, playhead));
}

void stage_set_plan(struct stage *stage, const struct plan *plan) {
    if (!plan_equals(plan, &stage->run->plan)) {
        stage_clear_failure(stage);
        cut(stage, stage->shift, *plan, stage_playhead(stage));
    }
}

void stage_show_shift(struct stage *stage, int shift) {
    if (shift != stage->shift) {
        cut(stage, shift, stage->run->plan, stage_playhead(stage));
    }
}

void stage_set_out(struct stage *stage, int shift) {
    act_cancel(stage->replay.sweep);
    if (shift != stage->shift || milliseconds_now(stage) >= 0) {
        cut(stage, shift, stage->run->plan, 0);
    }
    if (stage->replay.is_held) { /* the last shift was played beat by beat */
        act_pause(stage->playing);
    }
}

static void close_world(act self, void *user) {
    struct stage *stage = user;
    (void)self;
    act_snapshot_destroy(stage->replay.start);
    act_world_destroy(stage->replay.world);
    stage->run = NULL;
}

/* The run's world lives as long as the stage's effects. */
void replay_open(struct stage *stage, const struct plan *plan) {
    struct replay *replay = &stage->replay;
    replay->world = act_world_create(NULL);
    need(replay->world != NULL);
    replay->start = act_snapshot_create(replay->world);
    need(replay->start != NULL);
    act_on(stage->effects, ACT_FINISHED, close_world, stage);
    xray_world(stage->ui, replay->world, "the run's own world");
    load(stage, plan);
}
