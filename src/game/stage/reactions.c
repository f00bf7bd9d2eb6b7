/* How the robots' bodies answer a run, through listeners on its cards. Every answer is pushed and
 * forgotten: when the run is fast-forwarded, the newer tweens simply take over from the older. */
#include "game/stage/stage.h"

#define SHAKE_DISTANCE 9.0f

/* In tiles. */
#define FADE_WAVE 1.7f
#define ZAP_WAVE 2.8f
#define CRASH_WAVE 2.4f
#define CHEER_WAVE 3.2f
#define SMALL_JUMP 0.25f
#define HIGH_JUMP 0.45f

static void play(struct stage *stage, act gesture) {
    if (stage->sparks.is_muted) {
        act_cancel(gesture);
    } else {
        act_push(stage->effects, gesture, 0);
    }
}

static void answer_start(act self, void *user) {
    struct stage *stage = user;
    const struct run_card *card = act_bound_object(self);
    enum card_kind kind = card->face.kind;
    if (stage->sparks.is_muted || (CARDS[kind].beats > 0 && !card_is_running(card))) {
        return;
    }
    act_world *world = stage->ui->world;
    struct sparks *sparks = &stage->sparks;
    struct body *body = &stage->bodies[card->robot->lane];
    struct color color = COLOR_LANES[card->robot->lane];
    struct point at = point_of(card->robot->thing.place);
    if (card_is_move(kind)) {
        sparks_burst(sparks, BURST_DUST, point_moved(at, 0, SHADOW_DROP), color_faded(color, 0.5f));
        sparks_sound(sparks, SOUND_STEP);
        play(stage, body_stride(world, body, point_of(CARDS[kind].step)));
    } else if (kind == CARD_WAIT || kind == CARD_AWAIT) {
        play(stage, body_look(world, body, (struct point){0, -1}));
    } else if (kind == CARD_FADE) {
        sparks_wave(sparks, at, FADE_WAVE, color);
        sparks_sound(sparks, SOUND_FADE);
    } else if (kind == CARD_ZAP) {
        sparks_lightning(sparks, at);
        sparks_wave(sparks, at, ZAP_WAVE, COLOR_GOLD);
        sparks_sound(sparks, SOUND_ZAP);
        play(stage, body_jolt(world, body, 0.2f));
    } else if (kind == CARD_EMIT) {
        play(stage, body_jolt(world, body, -0.15f));
    } else if (kind == CARD_ROUTINE) {
        sparks_sound(sparks, SOUND_ROUTINE);
    }
}

/* An Until may stop a card at the instant that it starts, so one that takes a set time is answered
 * only when it is sure to be played. */
static void answer_when_sure(act self, void *user) {
    struct stage *stage = user;
    act sure = act_wait_event(self.world, &stage->run->steps_are_known);
    act_bind(sure, act_bound_object(self));
    act_push(stage->run->room, act_on(sure, ACT_COMPLETED, answer_start, stage), 0);
}

/* An Await or an Until that completes has heard its colour. */
static void answer_hearing(act self, void *user) {
    struct stage *stage = user;
    const struct run_card *card = act_bound_object(self);
    sparks_deliver(&stage->sparks, card->face.event, point_of(card->robot->thing.place));
    play(stage, body_jolt(stage->ui->world, &stage->bodies[card->robot->lane], 0.15f));
}

static void show_crash(struct stage *stage, const struct crash *crash) {
    struct point from = stage->run->robots[crash->lane]->thing.at;
    struct point impact = {(from.x + (float)crash->at.x) / 2, (from.y + (float)crash->at.y) / 2};
    play(stage, body_jolt(stage->ui->world, &stage->bodies[crash->lane], -0.28f));
    sparks_shake(&stage->sparks, SHAKE_DISTANCE);
    sparks_sound(&stage->sparks, SOUND_CRASH);
    sparks_wave(&stage->sparks, impact, CRASH_WAVE, COLOR_DANGER);
    sparks_burst(&stage->sparks, BURST_CRASH, impact, COLOR_DANGER);
}

/* Whoever is short of their pad, or left waiting, looks about for what went wrong. */
static void look_lost(struct stage *stage, const struct outcome *outcome) {
    for (int lane = 0; lane < stage->level.robot_count; lane++) {
        if (outcome->off_pad[lane] || outcome->waiting[lane] != EVENT_NONE) {
            play(stage, body_look_around(stage->ui->world, &stage->bodies[lane]));
        }
    }
    sparks_sound(&stage->sparks,
                 outcome->kind == OUTCOME_FELL_SHORT ? SOUND_FELL_SHORT : SOUND_STUCK);
}

void reactions_show_end(act self, void *user) {
    struct stage *stage = user;
    const struct outcome *outcome = &stage->run->outcome;
    (void)self;
    if (outcome->kind == OUTCOME_CRASHED) {
        show_crash(stage, &outcome->crash);
    } else if (outcome->kind != OUTCOME_SOLVED) {
        look_lost(stage, outcome);
    }
}

void reactions_listen(struct stage *stage) {
    struct run *run = stage->run;
    for (struct run_card *card = run->cards; card < run->cards + run->card_count; card++) {
        bool is_timed = CARDS[card->face.kind].beats > 0;
        act_bind(card->action, card);
        act_on(card->action, ACT_STARTED, is_timed ? answer_when_sure : answer_start, stage);
        if (card->face.kind == CARD_AWAIT || card->face.kind == CARD_UNTIL) {
            act_on(card->action, ACT_COMPLETED, answer_hearing, stage);
        }
    }
    act_on(run->action, ACT_COMPLETED, reactions_show_end, stage);
}

/* ---- Between runs ---- */

act stage_daydream(struct stage *stage) {
    act_world *world = stage->ui->world;
    act glances[MAX_LANES];
    for (int lane = 0; lane < stage->level.robot_count; lane++) {
        struct body *body = &stage->bodies[lane];
        struct point home = point_of(stage->run->shift->homes[lane]);
        struct point pad = point_of(stage->run->shift->pads[lane]);
        struct point way = {clamp(pad.x - home.x, -1, 1), clamp(pad.y - home.y, -1, 1)};
        glances[lane] = act_serial(body_look(world, body, way), act_wait(world, 1.1),
                                   body_look(world, body, (struct point){0, 0}));
    }
    act all = act_stagger_n(world, glances, (size_t)stage->level.robot_count, 0.7);
    act round = act_serial(act_wait(world, 1.5), all, act_wait(world, 3));
    return act_name(act_repeat(round, ACT_FOREVER), "the robots eye their pads");
}

void stage_cheer(struct stage *stage) {
    for (int lane = 0; lane < stage->level.robot_count; lane++) {
        sparks_wave(&stage->sparks, point_of(stage->run->shift->pads[lane]), CHEER_WAVE,
                    COLOR_LANES[lane]);
        play(stage, body_jump(stage->ui->world, &stage->bodies[lane], SMALL_JUMP));
    }
    sparks_sound(&stage->sparks, SOUND_STAR);
}

act stage_celebrate(struct stage *stage) {
    act_world *world = stage->ui->world;
    act dances[MAX_LANES];
    for (int lane = 0; lane < stage->level.robot_count; lane++) {
        struct body *body = &stage->bodies[lane];
        struct point pad = point_of(stage->run->shift->pads[lane]);
        sparks_wave(&stage->sparks, pad, CHEER_WAVE, COLOR_LANES[lane]);
        sparks_burst(&stage->sparks, BURST_CHEER, pad, COLOR_LANES[lane]);
        sparks_burst(&stage->sparks, BURST_STARS, pad, COLOR_GOLD);
        dances[lane] = act_parallel(body_look(world, body, (struct point){0, 0}),
                                    act_repeat(body_jump(world, body, HIGH_JUMP), 3));
    }
    sparks_sound(&stage->sparks, SOUND_SOLVED);
    return act_name(act_stagger_n(world, dances, (size_t)stage->level.robot_count, 0.1), "dance");
}
