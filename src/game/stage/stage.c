/* Opens a level on the stage, keeps its endless animations going, and says how things stand. */
#include "game/stage/stage.h"

#include <math.h>
#include <string.h>

#define SLIDE_DISTANCE 64.0f
#define CAPTION_SECONDS 3.0

static act ambience(act_world *world, struct view *view) {
    act hum = act_yoyo(act_ease(act_tween_to(world, &view->hum, 1, 0.7), ACT_EASE_IN_OUT_SINE));
    act flicker =
        act_yoyo(act_ease_steps(act_tween_to(world, &view->flicker, 1, 0.125), 2, ACT_JUMP_NONE));
    /* A repeated _to tween would move only once, so each turn ends by going back to 0. */
    act turn = act_serial(act_tween_to(world, &view->spin, 360, 0.5),
                          act_tween_to(world, &view->spin, 0, 0));
    act all = act_parallel(act_name(act_repeat(hum, ACT_FOREVER), "beams hum"),
                           act_name(act_repeat(flicker, ACT_FOREVER), "warnings flicker"),
                           act_name(act_repeat(turn, ACT_FOREVER), "rotors spin"));
    return act_name(all, "ambience");
}

void stage_open(struct stage *stage, const struct level *level, int number, unsigned serial,
                const struct plan *plan) {
    struct ui *ui = stage->ui;
    act_cancel(stage->effects);
    act_forget(ui->world, stage, sizeof *stage);

    memset(stage, 0, sizeof *stage); /* it is too large to be built on the stack and copied */
    stage->ui = ui;
    stage->level = *level;
    stage->extent = room_extent(level);
    stage->number = number;
    stage->serial = serial;
    stage->slide = SLIDE_DISTANCE;
    stage->marks.beat = -1;
    stage->effects = act_name(act_list(ui->world, false), "the board");
    ui_animate(ui, stage->effects);

    sparks_init(&stage->sparks, ui, stage->effects);
    replay_open(stage, plan);
    act_push(stage->effects, ambience(ui->world, &stage->view), 0);
    for (int lane = 0; lane < level->robot_count; lane++) {
        stage->bodies[lane].lane = lane;
        act_push(stage->effects, body_live(ui->world, &stage->bodies[lane]), 0);
    }
}

/* The jumps go on the effects list, so that whoever waits for the room need not wait for them. */
static void greet(act self, void *user) {
    struct stage *stage = user;
    for (int lane = 0; lane < stage->level.robot_count; lane++) {
        act jump = body_jump(self.world, &stage->bodies[lane], 0.3f);
        act greeting = act_serial(act_wait(self.world, 0.1 * lane), jump);
        act_push(stage->effects, act_name(greeting, "a robot says hello"), 0);
    }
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

void stage_set_editing(struct stage *stage, bool on) {
    stage->is_editing = on;
    if (!on) {
        stage->replay.is_held = false;
    }
    for (int lane = 0; lane < stage->level.robot_count; lane++) {
        act look_ahead = body_look(stage->ui->world, &stage->bodies[lane], (struct point){0, 0});
        act_push(stage->effects, look_ahead, 0);
    }
}

/* ---- What a run has revealed ---- */

/* As one tween, it takes over from the whole of the last. */
static act say_why(act_world *world, float *caption) {
    static const act_key KEYS[] = {{0, 0, ACT_EASE_LINEAR},
                                   {SECONDS_SLIDE, 1, ACT_EASE_OUT_BACK},
                                   {CAPTION_SECONDS, 1, ACT_EASE_LINEAR},
                                   {CAPTION_SECONDS + SECONDS_FADE, 0, ACT_EASE_LINEAR}};
    return act_name(act_keyframes(world, caption, KEYS, 4), "say why");
}

void stage_reveal_outcome(struct stage *stage) {
    const struct outcome *outcome = &stage->run->outcome;
    stage->revealed[stage->shift] = outcome->kind;
    stage->revealed_beats += outcome->beats;
    replay_wind_down(stage);
    if (stage_has_failed(stage)) {
        stage->replay.is_held = false;
        stage->marks.warning = *outcome;
        act_push(stage->effects, say_why(stage->ui->world, &stage->marks.caption), 0);
    }
}

void stage_clear_failure(struct stage *stage) {
    memset(stage->revealed, 0, sizeof stage->revealed);
    stage->revealed_beats = 0;
}

bool stage_has_failed(const struct stage *stage) {
    enum outcome_kind kind = stage->revealed[stage->shift];
    return kind != OUTCOME_NONE && kind != OUTCOME_SOLVED;
}

float stage_failure_shown(const struct stage *stage) {
    return ui_glow(stage->ui, &stage->marks.caption, stage_has_failed(stage));
}

int stage_beats(const struct stage *stage) {
    const struct outcome *previewed = &stage->preview.outcome;
    if (stage->revealed[stage->level.shift_count - 1] == OUTCOME_SOLVED) {
        return stage->revealed_beats;
    }
    if (stage->is_editing || stage_has_failed(stage)) {
        bool is_solved = stage->level.shift_count == 1 && previewed->kind == OUTCOME_SOLVED;
        return is_solved ? previewed->beats : -1;
    }
    bool is_counted = stage->revealed[stage->shift] != OUTCOME_NONE;
    return stage->revealed_beats + (is_counted ? 0 : (int)ceilf(stage_playhead(stage)));
}

/* ---- For the tray ---- */

int stage_beat_in_view(const struct stage *stage) {
    const struct run *run = stage->run;
    if (stage->is_editing && stage_playhead(stage) <= 0) {
        return stage->marks.beat;
    }
    return run->outcome.beats > 0 ? run->outcome.beats - 1 : run->beat;
}

act stage_card_action(const struct stage *stage, struct slot slot) {
    const struct run *run = stage->run;
    act found = {0};
    for (const struct run_card *card = run->cards; card < run->cards + run->card_count; card++) {
        if (card->slot.lane == slot.lane && card->slot.index == slot.index &&
            (act_is_null(found) || card_is_running(card))) {
            found = card->action;
        }
    }
    return found;
}

struct color outcome_color(const struct outcome *outcome) {
    return outcome->kind == OUTCOME_CRASHED ? COLOR_DANGER : COLOR_GOLD;
}
