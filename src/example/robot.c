/* A robot: the actions that its cards become, and its life from its home to its pad or its crash.
 * Its leaning and blinking cannot change a run, and are in game/scenery/body.c. */
#include "example/run.h"

#include <math.h>

#define RECOIL_SECONDS 0.3

/* ---- What a card becomes. "My cards as C" is printed from these very lines. ---- */

/* Relative tweens add up, so two Moves at once make a diagonal. */
static act move(act_world *world, struct point *at, int dx, int dy) {
    act slide = act_move_by(world, &at->x, &at->y, (float)dx, (float)dy, BEAT_SECONDS);
    return act_ease(slide, ACT_EASE_IN_OUT_SINE);
}

static act fade(act_world *world, float *alpha) {
    act out = act_ease(act_fade(world, alpha, 0.3f, BEAT_SECONDS), ACT_EASE_OUT_EXPO);
    act in = act_ease(act_fade(world, alpha, 1, BEAT_SECONDS), ACT_EASE_IN_EXPO);
    return act_serial(out, act_wait(world, BEAT_SECONDS), in);
}

/* A round lasts at least a beat, or one of instant cards would go round for ever in no time. */
static act until(act_world *world, const void *event, act cards) {
    act round = act_parallel(act_wait(world, BEAT_SECONDS), cards);
    return act_race(act_wait_event(world, event), act_repeat(round, ACT_FOREVER));
}

/* The robot only says so. What comes of being zapped is up to each thing. */
static void zap(act self, void *user) {
    const struct robot *robot = user;
    for (enum card_kind side = CARD_LEFT; side <= CARD_RIGHT; side++) {
        struct place beside = place_add(robot->thing.place, CARDS[side].step);
        struct thing *thing = run_thing_at(robot->thing.run, beside);
        if (thing) {
            act_emit(self.world, &thing->zapped, 0);
        }
    }
}

static void emit(act self, void *user) {
    const struct run_card *card = user;
    const struct thing *sender = &card->robot->thing;
    (void)self;
    run_emit(sender->run, card->face.event, card->robot->lane);
    sparks_announce(sender->run->sparks, card->face.event, point_of(sender->place));
}

static act action_for(struct run_card *card) {
    struct robot *robot = card->robot;
    act_world *world = robot->thing.run->world;
    const void *event = &robot->thing.run->colors[card->face.event];
    struct place step = CARDS[card->face.kind].step;
    switch (card->face.kind) {
    case CARD_WAIT:
        return act_wait(world, BEAT_SECONDS);
    case CARD_FADE:
        return fade(world, &card->alpha);
    case CARD_ZAP:
        return act_call(world, zap, robot);
    case CARD_REPEAT:
        return act_repeat(card->inside, card->face.times);
    case CARD_EMIT:
        return act_call(world, emit, card);
    case CARD_AWAIT:
        return act_wait_event(world, event);
    case CARD_UNTIL:
        return until(world, event, card->inside);
    case CARD_ROUTINE:
        return card->inside;
    default:
        return move(world, &robot->thing.at, step.x, step.y);
    }
}

/* ---- Laying them on its lane. The card's blocking is the action's. ---- */

static void note_start(act self, void *user) {
    struct run_card *card = user;
    (void)self;
    card->started_on = card->robot->thing.run->beat;
}

static void note_end(act self, void *user) {
    struct run_card *card = user;
    (void)self;
    card->ended_on = card->robot->thing.run->beat;
}

static void lay_card(struct robot *robot, act list, struct slot slot, act inside) {
    struct run *run = robot->thing.run;
    struct run_card *card = &run->cards[run->card_count++];
    *card = (struct run_card){*plan_card(&run->plan, slot),
                              slot,
                              robot,
                              .inside = inside,
                              .started_on = -1,
                              .ended_on = -1,
                              .alpha = 1};

    card->action = act_name(action_for(card), CARDS[card->face.kind].name);
    act_on(card->action, ACT_STARTED, note_start, card);
    act_on(card->action, ACT_COMPLETED, note_end, card);
    if (card->face.blocking) {
        act_block(card->action);
    }
    act_push(list, card->action, robot->lane);
}

/* Lays the cards of one of the plan's lanes from `first` up to, but not including, `end`. A Repeat
 * or an Until takes in the cards before it, so it is the last card that says where the rest go. */
static void lay_cards(struct robot *robot, act list, int lane, int first, int end) {
    if (first == end) {
        return;
    }
    const struct plan *plan = &robot->thing.run->plan;
    struct slot last = {lane, end - 1};
    enum card_kind kind = plan_card(plan, last)->kind;
    int round =
        card_has_round(kind) ? lane_round_start(&plan->lanes[lane], last.index) : last.index;
    lay_cards(robot, list, lane, first, round);

    act inside = {0};
    if (card_has_round(kind)) {
        inside = act_name(act_list(list.world, true), "one round");
        lay_cards(robot, inside, lane, round, last.index);
    } else if (kind == CARD_ROUTINE) {
        inside = act_list(list.world, true);
        lay_cards(robot, inside, ROUTINE_LANE, 0, plan->lanes[ROUTINE_LANE].count);
    }
    lay_card(robot, list, last, inside);
}

/* ---- Its life ---- */

/* The tweens move what is drawn. For the rules, it asks the library which cards are running. */
static void obey_cards(struct robot *robot) {
    struct run *run = robot->thing.run;
    robot->was_faded = robot->is_faded;
    robot->is_faded = false;
    for (struct run_card *card = run->cards; card < run->cards + run->card_count; card++) {
        if (card->robot == robot && card_is_running(card)) {
            robot->thing.step = place_add(robot->thing.step, CARDS[card->face.kind].step);
            robot->is_faded = robot->is_faded || card->face.kind == CARD_FADE;
        }
    }
}

static act recoil(act_world *world, struct robot *robot) {
    struct point *at = &robot->thing.at;
    float back = -0.6f * fminf(robot->crash.reach, 0.25f);
    act bounce = act_move_by(world, &at->x, &at->y, back * (float)robot->crash.step.x,
                             back * (float)robot->crash.step.y, RECOIL_SECONDS);
    return act_name(act_ease(bounce, ACT_EASE_OUT_CUBIC), "recoil");
}

static void live(act self, void *user) {
    struct robot *robot = user;
    struct run *run = robot->thing.run;
    ACT_SCRIPT(self) {
        while (robot->crash.hazard == HAZARD_NONE) {
            ACT_AWAIT(self, thing_wait_for_beat(&robot->thing));
            obey_cards(robot);
            ACT_AWAIT(self, act_wait_event(self.world, &run->steps_are_known));
            robot->crash = crash_ahead(robot);
        }

        /* It goes on until it gets there. Another robot may yet crash sooner, and win the race. */
        ACT_AWAIT(self, act_wait(self.world, crash_milliseconds(&robot->crash) / 1000.0));
        crash_end_run(robot);
        act_push(run->room, recoil(self.world, robot), 0);
    }
}

void robot_prepare(struct robot *robot) {
    static const char *const NAMES[MAX_LANES] = {"robot A", "robot B", "robot C", "robot D"};
    struct run *run = robot->thing.run;
    robot->lane = robot->thing.tile.group;
    robot->thing.hazard = HAZARD_ROBOT;
    run->robots[robot->lane] = robot;
    lay_cards(robot, run->lanes, robot->lane, 0, run->plan.lanes[robot->lane].count);
    act_push(run->action, act_name(act_script(run->world, live, robot), NAMES[robot->lane]), 0);
}

const struct thing_kind ROBOT = {.name = "a robot", .size = sizeof(struct robot), .moves = true};
