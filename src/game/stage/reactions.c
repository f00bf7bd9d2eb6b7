/* How the stage answers each event of a run. Every answer is pushed and forgotten: when the run is
 * fast-forwarded or skipped, the newer tweens simply take over from the older. */
#include "game/scenery/events.h"
#include "game/stage/stage.h"

#include <math.h>

#define CAPTION_SECONDS 2.6
#define SHAKE_DISTANCE 9.0f
#define RECOIL_SECONDS 0.3
#define RECOIL_SHARE 0.6f       /* of the way back to the tile that the robot came from */
#define RECOIL_MOST_REACH 0.25f /* a robot that got further than this recoils no further */

/* In tiles. */
#define FADE_WAVE 1.7f
#define ZAP_WAVE 2.8f
#define SIGNAL_WAVE 3.6f
#define CRASH_WAVE 2.4f
#define CHEER_WAVE 3.2f
#define SMALL_JUMP 0.25f
#define HIGH_JUMP 0.45f

static const struct color COLOR_WOOD = COLOR_HEX(0xd9a35e);

static void play(struct stage *stage, act effect) {
    act_push(stage->effects, effect, 0);
}

static void play_sound(struct stage *stage, enum sound_effect effect) {
    play(stage, sound_cue(stage->ui->world, stage->ui->sound, effect));
}

static act shake(struct stage *stage, float distance) {
    act_world *world = stage->ui->world;
    act both_ways = act_parallel(act_shake(world, &stage->shake.x, distance, 0.35, 1),
                                 act_shake(world, &stage->shake.y, distance, 0.35, 2));
    return act_name(both_ways, "the room shakes");
}

static void start_card(struct stage *stage, const struct run_event *event) {
    act_world *world = stage->ui->world;
    struct body *robot = &stage->bodies[event->robot];
    struct color color = COLOR_LANES[event->robot];
    struct point at = point_of(event->place);
    enum card_kind kind = plan_card(&stage->run.plan, event->slot)->kind;
    if (card_is_move(kind)) {
        sparks_burst(&stage->sparks, BURST_DUST, point_moved(at, 0, SHADOW_DROP),
                     color_faded(color, 0.5f));
        play(stage, body_stride(world, robot, point_of(card_step(kind))));
        play_sound(stage, SOUND_STEP);
    } else if (kind == CARD_WAIT || kind == CARD_AWAIT) {
        play(stage, body_look(world, robot, (struct point){0, -1}));
    } else if (kind == CARD_FADE) {
        sparks_wave(&stage->sparks, at, FADE_WAVE, color);
        play_sound(stage, SOUND_FADE);
    } else if (kind == CARD_ZAP) {
        sparks_lightning(&stage->sparks, at);
        sparks_wave(&stage->sparks, at, ZAP_WAVE, COLOR_GOLD);
        play(stage, body_jolt(world, robot, 0.2f));
        play_sound(stage, SOUND_ZAP);
    } else if (kind == CARD_ROUTINE) {
        play_sound(stage, SOUND_ROUTINE);
    }
}

static void send_signal(struct stage *stage, const struct run_event *event) {
    struct point at = point_of(event->place);
    struct color tint = event_tint(event->event);
    stage->signal_sources[event->event] = at;
    sparks_wave(&stage->sparks, at, SIGNAL_WAVE, tint);
    sparks_sign(&stage->sparks, event_sprite(event->event), at, tint);
    play_sound(stage, event_sound(event->event));
    if (event->robot >= 0) {
        play(stage, body_jolt(stage->ui->world, &stage->bodies[event->robot], -0.15f));
    } else {
        play(stage, ui_flash(stage->ui, &stage->props[event->place.y][event->place.x].flash, 1,
                             BEAT_SECONDS));
    }
}

/* An Await or an Until that ends by itself has heard its signal. */
static void end_card(struct stage *stage, const struct run_event *event) {
    enum card_kind kind = plan_card(&stage->run.plan, event->slot)->kind;
    if ((kind == CARD_AWAIT || kind == CARD_UNTIL) && !event->is_cut_short) {
        sparks_pulse(&stage->sparks, event_sprite(event->event),
                     stage->signal_sources[event->event], point_of(event->place),
                     event_tint(event->event));
        play(stage, body_jolt(stage->ui->world, &stage->bodies[event->robot], 0.15f));
        play_sound(stage, SOUND_HEARD);
    }
}

static void zap_crate(struct stage *stage, struct point at) {
    play(stage, shake(stage, SHAKE_DISTANCE / 3));
    sparks_burst(&stage->sparks, BURST_SPLINTERS, at, COLOR_WOOD);
}

void stage_clear_failure(struct stage *stage) {
    glow_set(stage->ui, &stage->verdict, false);
    act_cancel(stage->caption_action);
    if (stage->caption != 0) {
        ui_ease_to(stage->ui, &stage->caption, 0, SECONDS_QUICK);
    }
}

static void show_verdict(struct stage *stage) {
    act_world *world = stage->ui->world;
    stage->failure = stage->run.outcome;
    glow_set(stage->ui, &stage->verdict, true);
    act_cancel(stage->caption_action);
    act pop_up = act_tween_to(world, &stage->caption, 1, SECONDS_SLIDE);
    act stay = act_wait(world, CAPTION_SECONDS);
    act leave = act_tween_to(world, &stage->caption, 0, SECONDS_FADE);
    stage->caption_action = act_serial(act_ease(pop_up, ACT_EASE_OUT_BACK), stay, leave);
    play(stage, act_name(stage->caption_action, "say why"));
}

static void ease_offset(struct stage *stage, int lane, struct point to, const char *name) {
    struct pose *offset = &stage->robot_offsets[lane];
    act move = act_move_to(stage->ui->world, &offset->x, &offset->y, to.x, to.y, RECOIL_SECONDS);
    play(stage, act_name(act_ease(move, ACT_EASE_OUT_CUBIC), name));
}

static void crash(struct stage *stage, const struct crash *crash) {
    struct pose pose = run_robot_pose(&stage->run, crash->lane);
    struct point from = {pose.x, pose.y};
    struct point impact = {(from.x + (float)crash->at.x) / 2, (from.y + (float)crash->at.y) / 2};
    float back = -RECOIL_SHARE * fminf(crash->reach, RECOIL_MOST_REACH);
    struct point recoil = {back * (float)crash->step.x, back * (float)crash->step.y};
    ease_offset(stage, crash->lane, recoil, "recoil");
    stage->bodies[crash->lane].mood = MOOD_HURT;
    if (crash->cause == CRASH_ROBOT) {
        stage->bodies[crash->other].mood = MOOD_HURT;
    }
    play(stage, body_jolt(stage->ui->world, &stage->bodies[crash->lane], -0.28f));
    play(stage, shake(stage, SHAKE_DISTANCE));
    play_sound(stage, SOUND_CRASH);
    sparks_wave(&stage->sparks, impact, CRASH_WAVE, COLOR_DANGER);
    sparks_burst(&stage->sparks, BURST_CRASH, impact, COLOR_DANGER);
}

/* Whoever is short of their pad, or left waiting, looks about for what went wrong. */
static void look_lost(struct stage *stage, const struct outcome *outcome) {
    for (int lane = 0; lane < stage->level.robot_count; lane++) {
        if (outcome->off_pad[lane] || outcome->waiting[lane]) {
            play(stage, body_look_around(stage->ui->world, &stage->bodies[lane]));
        }
    }
    play_sound(stage, outcome->kind == OUTCOME_FELL_SHORT ? SOUND_FELL_SHORT : SOUND_STUCK);
}

static void end_run(struct stage *stage) {
    const struct outcome *outcome = &stage->run.outcome;
    if (outcome->kind == OUTCOME_CRASHED) {
        crash(stage, &outcome->crash);
        show_verdict(stage);
    } else if (outcome->kind != OUTCOME_SOLVED) {
        look_lost(stage, outcome);
        show_verdict(stage);
    }
}

void stage_react(const struct run_event *event, void *user) {
    struct stage *stage = user;
    switch (event->kind) {
    case RUN_CARD_STARTED:
        start_card(stage, event);
        break;
    case RUN_CARD_ENDED:
        end_card(stage, event);
        break;
    case RUN_SIGNALLED:
        send_signal(stage, event);
        break;
    case RUN_CRATE_ZAPPED:
        zap_crate(stage, point_of(event->place));
        break;
    case RUN_DOOR_OPENED:
        play_sound(stage, SOUND_DOOR);
        break;
    case RUN_ENDED:
        end_run(stage);
        break;
    default:
        break;
    }
}

/* What lasts is read from the run rather than set by its events, so it is right however the
 * playhead came to be where it is. */

static void match_prop(struct stage *stage, struct place place, int beat) {
    const struct run *run = &stage->run;
    struct prop *prop = &stage->props[place.y][place.x];
    bool is_on = board_has_crate(&run->board, place) || board_door_is_open(&run->board, place) ||
                 shift_beam_is_lit(run->shift, place, beat);
    if (prop->is_on != is_on) {
        prop->is_on = is_on;
        act change = act_fade(stage->ui->world, &prop->amount, is_on ? 1 : 0, SECONDS_FADE);
        play(stage,
             act_name(act_ease(change, ACT_EASE_OUT_CUBIC), "a crate, door or beam changes"));
    }
}

static void match_robot(struct stage *stage, int lane) {
    struct body *robot = &stage->bodies[lane];
    bool has_ended = stage->run.outcome.kind != OUTCOME_NONE;
    if (!has_ended && robot->mood != MOOD_CALM) {
        robot->mood = MOOD_CALM;
        play(stage, body_look(stage->ui->world, robot, (struct point){0, 0}));
        ease_offset(stage, lane, (struct point){0, 0}, "recover");
    }

    int beat = has_ended ? stage->run.outcome.beats : stage->run.beat;
    enum event_color awaited = forecast_awaited(&stage->forecast, stage->shift, lane, beat);
    bool is_listening = awaited != EVENT_NONE && stage->replay.milliseconds != REPLAY_AT_REST;
    robot->awaited = is_listening ? awaited : robot->awaited;
    glow_set(stage->ui, &robot->listening, is_listening);
}

static void match_gauge(struct stage *stage, struct gauge *gauge, int value) {
    if (gauge->value != value) {
        gauge->value = value;
        ui_ease_to(stage->ui, &gauge->amount, (float)value, SECONDS_SLIDE);
    }
}

void stage_match_run(struct stage *stage) {
    match_gauge(stage, &stage->card_gauge, stage->forecast.cards);
    match_gauge(stage, &stage->beat_gauge, stage_beats(stage));
    int beat = stage_beat_in_view(stage);
    for (struct place place = {0, 0}; place.y < stage->run.shift->height; place.y++) {
        for (place.x = 0; place.x < stage->run.shift->width; place.x++) {
            match_prop(stage, place, beat < 0 ? 0 : beat);
        }
    }
    for (int lane = 0; lane < stage->level.robot_count; lane++) {
        match_robot(stage, lane);
    }
}

act stage_cheer(struct stage *stage) {
    act_world *world = stage->ui->world;
    act jumps[MAX_LANES];
    for (int lane = 0; lane < stage->level.robot_count; lane++) {
        stage->bodies[lane].mood = MOOD_HAPPY;
        sparks_wave(&stage->sparks, point_of(stage->run.shift->pads[lane]), CHEER_WAVE,
                    COLOR_LANES[lane]);
        jumps[lane] = body_jump(world, &stage->bodies[lane], SMALL_JUMP);
    }
    act cheer = act_parallel(sound_cue(world, stage->ui->sound, SOUND_STAR),
                             act_parallel_n(world, jumps, (size_t)stage->level.robot_count));
    return act_name(cheer, "one shift is done");
}

static void burst_on_pads(act self, void *user) {
    struct stage *stage = user;
    (void)self;
    for (int lane = 0; lane < stage->level.robot_count; lane++) {
        struct point pad = point_of(stage->run.shift->pads[lane]);
        struct color color = COLOR_LANES[lane];
        stage->bodies[lane].mood = MOOD_HAPPY;
        sparks_wave(&stage->sparks, pad, CHEER_WAVE, color);
        sparks_burst(&stage->sparks, BURST_CHEER, pad, color);
        sparks_burst(&stage->sparks, BURST_STARS, pad, COLOR_GOLD);
    }
}

act stage_celebrate(struct stage *stage) {
    act_world *world = stage->ui->world;
    act dances[MAX_LANES];
    for (int lane = 0; lane < stage->level.robot_count; lane++) {
        struct body *robot = &stage->bodies[lane];
        dances[lane] = act_parallel(body_look(world, robot, (struct point){0, 0}),
                                    act_repeat(body_jump(world, robot, HIGH_JUMP), 3));
    }
    act party = act_parallel(act_name(act_call(world, burst_on_pads, stage), "a burst of sparks"),
                             sound_cue(world, stage->ui->sound, SOUND_SOLVED),
                             act_stagger_n(world, dances, (size_t)stage->level.robot_count, 0.1));
    return act_name(party, "celebrate");
}
