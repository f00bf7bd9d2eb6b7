/* Opens a level on the stage, and keeps its endless animations going. */
#include "game/stage/stage.h"

#include "ui/presses.h"

#include <math.h>
#include <string.h>

#define SLIDE_DISTANCE 64.0f

static act ambience(struct stage *stage) {
    act_world *world = stage->ui->world;
    act hum = act_yoyo(act_ease(act_tween_to(world, &stage->hum, 1, 0.7), ACT_EASE_IN_OUT_SINE));
    act flicker =
        act_yoyo(act_ease_steps(act_tween_to(world, &stage->flicker, 1, 0.125), 2, ACT_JUMP_NONE));
    /* A repeated _to tween would move only once, so each turn ends by going back to 0. */
    act turn = act_serial(act_tween_to(world, &stage->spin, 360, 0.5),
                          act_tween_to(world, &stage->spin, 0, 0));
    act all = act_parallel(act_name(act_repeat(hum, ACT_FOREVER), "beams hum"),
                           act_name(act_repeat(flicker, ACT_FOREVER), "warnings flicker"),
                           act_name(act_repeat(turn, ACT_FOREVER), "rotors spin"));
    return act_name(all, "ambience");
}

static void follow_playhead(void *stage) {
    stage_catch_up(stage);
}

static void close_replay(act self, void *user) {
    struct stage *stage = user;
    (void)self;
    if (stage->ui->inner_world == stage->replay.world) {
        stage->ui->inner_world = NULL;
    }
    replay_close(&stage->replay);
}

/* The run's world lives as long as the stage's effects, and the inspector shows it among them. */
static void open_replay(struct stage *stage) {
    replay_open(&stage->replay, &stage->run);
    replay_load(&stage->replay, &stage->level, 0, &stage->forecast.plan, stage_react, stage);
    act_on(stage->effects, ACT_FINISHED, close_replay, stage);
    stage->ui->inner_world = stage->replay.world;
    stage->ui->inner_host = ui_poll(stage->ui, "the run's own world", follow_playhead, stage);
    act_push(stage->effects, stage->ui->inner_host, 0);
}

void stage_open(struct stage *stage, const struct level *level, int number, unsigned serial,
                const struct plan *plan) {
    struct ui *ui = stage->ui;
    const struct art *art = stage->art;
    act_cancel(stage->effects);
    act_forget(ui->world, stage, sizeof *stage);

    memset(stage, 0, sizeof *stage); /* it is too large to be built on the stack and copied */
    stage->ui = ui;
    stage->art = art;
    stage->level = *level;
    stage->number = number;
    stage->serial = serial;
    stage->slide = SLIDE_DISTANCE;
    stage->stop_at = INFINITY;
    stage->marked_beat = -1;
    stage->effects = act_name(act_list(ui->world, false), "the board");
    stage->sparks.effects = stage->effects;
    ui_animate(ui, stage->effects);

    forecast_make(&stage->forecast, &stage->level, plan);
    stage->foreseen = stage_preview(stage)->outcome;
    open_replay(stage);
    stage_match_run(stage);
    act_push(stage->effects, ambience(stage), 0);
    for (int lane = 0; lane < level->robot_count; lane++) {
        stage->bodies[lane].lane = lane;
        act_push(stage->effects, body_live(ui->world, &stage->bodies[lane]), 0);
    }
}

/* The jumps go on the effects list, so that whoever waits for the room need not wait for them. */
static void greet(act self, void *user) {
    struct stage *stage = user;
    act jumps[MAX_LANES];
    for (int lane = 0; lane < stage->level.robot_count; lane++) {
        jumps[lane] = body_jump(self.world, &stage->bodies[lane], 0.3f);
    }
    act greeting = act_stagger_n(self.world, jumps, (size_t)stage->level.robot_count, 0.1);
    act_push(stage->effects, act_name(greeting, "the robots say hello"), 0);
}

act stage_enter(struct stage *stage) {
    act_world *world = stage->ui->world;
    act enter = act_parallel(
        act_fade(world, &stage->shown, 1, SECONDS_FADE),
        act_ease(act_tween_to(world, &stage->slide, 0, SECONDS_SLIDE), ACT_EASE_OUT_CUBIC),
        act_serial(act_wait(world, SECONDS_FADE), act_call(world, greet, stage)));
    return act_name(enter, "the room slides in");
}

static void stop_effects(act self, void *user) {
    struct stage *stage = user;
    (void)self;
    act_cancel(stage->effects);
}

act stage_leave(struct stage *stage) {
    act_world *world = stage->ui->world;
    act slide = act_tween_to(world, &stage->slide, -SLIDE_DISTANCE, SECONDS_QUICK);
    act leave = act_parallel(act_fade(world, &stage->shown, 0, SECONDS_QUICK),
                             act_ease(slide, ACT_EASE_IN_QUAD));
    return act_name(act_serial(leave, act_call(world, stop_effects, stage)), "the room slides out");
}

static act eye_the_pad(struct stage *stage, int lane) {
    act_world *world = stage->ui->world;
    struct body *robot = &stage->bodies[lane];
    struct point home = point_of(stage->run.shift->homes[lane]);
    struct point pad = point_of(stage->run.shift->pads[lane]);
    struct point way = {clamp(pad.x - home.x, -1, 1), clamp(pad.y - home.y, -1, 1)};
    return act_serial(body_look(world, robot, way), act_wait(world, 1.1),
                      body_look(world, robot, (struct point){0, 0}));
}

act stage_daydream(struct stage *stage) {
    act_world *world = stage->ui->world;
    act glances[MAX_LANES];
    for (int lane = 0; lane < stage->level.robot_count; lane++) {
        glances[lane] = eye_the_pad(stage, lane);
    }
    act round = act_serial(act_wait(world, 1.5),
                           act_stagger_n(world, glances, (size_t)stage->level.robot_count, 0.7),
                           act_wait(world, 3));
    return act_name(act_repeat(round, ACT_FOREVER), "the robots eye their pads");
}

void stage_set_editing(struct stage *stage, bool on) {
    glow_set(stage->ui, &stage->editing, on);
    stage_match_run(stage);
}

void stage_mark(struct stage *stage, int lane, int beat) {
    stage->marked_lane = lane;
    stage->marked_beat = beat;
    stage_match_run(stage);
}
