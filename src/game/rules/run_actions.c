/* Turns cards and patrols into actions. A card's blocking is the action's blocking and a robot's
   lane is a lane of a list, so the library alone decides when each card runs. */
#include "game/rules/run_parts.h"

#define FADED_ALPHA 0.3f

/* A Zap has nothing to play. Like every card, it does its work by starting. */
static const act_instant_type ZAP = {.name = "zap"};

void run_tell(const struct run *run, struct run_event event) {
    if (run->listener) {
        run->listener(&event, run->user);
    }
}

/* Relative tweens add up, which is all that it takes for two Moves to make a diagonal. */
static act step_by(act_world *world, struct mover *mover, struct place step) {
    act move = act_move_by(world, &mover->x, &mover->y, (float)step.x, (float)step.y, BEAT_SECONDS);
    return act_ease(move, ACT_EASE_IN_OUT_SINE);
}

/* Like everything in a run, each part lasts exactly one beat. At an odd speed a duration is rounded
   to the clock's tick, and parts of other lengths could end a tick out of step with the judge. */
static act fade_for_three_beats(act_world *world, float *alpha) {
    act down = act_ease(act_fade(world, alpha, FADED_ALPHA, BEAT_SECONDS), ACT_EASE_OUT_EXPO);
    act hold = act_wait(world, BEAT_SECONDS);
    act up = act_ease(act_fade(world, alpha, 1, BEAT_SECONDS), ACT_EASE_IN_EXPO);
    return act_serial(down, hold, up);
}

static void note_intent(act self, void *user) {
    (void)self;
    struct run_card *played = user;
    struct run *run = played->run;
    int lane = played->slot.lane;
    enum card_kind kind = plan_card(&run->plan, played->slot)->kind;

    struct intent *intent = &run->intents[lane];
    intent->step = place_add(intent->step, card_step(kind));
    intent->fade = intent->fade || kind == CARD_FADE;
    intent->zap = intent->zap || kind == CARD_ZAP;
    played->end_beat = run->board.beat + card_beats(kind);

    run_tell(run, (struct run_event){RUN_CARD_STARTED, played->slot, run->board.robots[lane]});
}

/* Gives an action all that every card has: a name, its blocking and a listener for its start. */
static act make_card(struct run *run, struct slot slot, act action) {
    const struct card *card = plan_card(&run->plan, slot);
    struct run_card *played = &run->cards[slot.lane][slot.index];
    *played = (struct run_card){.run = run, .slot = slot, .action = action, .alpha = 1};
    act_name(action, card_name(card->kind));
    act_on(action, ACT_STARTED, note_intent, played);
    return card->blocking ? act_block(action) : action;
}

static act action_for_card(struct run *run, struct slot slot) {
    act_world *world = run->effects.world;
    enum card_kind kind = plan_card(&run->plan, slot)->kind;
    switch (kind) {
    case CARD_WAIT:
        return act_wait(world, BEAT_SECONDS);
    case CARD_FADE:
        return fade_for_three_beats(world, &run->cards[slot.lane][slot.index].alpha);
    case CARD_ZAP:
        return act_instant(world, &ZAP, NULL);
    default:
        return step_by(world, &run->robots[slot.lane], card_step(kind));
    }
}

/* Pushes the cards from the previous Repeat up to, but not including, the one in `end`. */
static void push_round(struct run *run, act list, struct slot end) {
    int start = lane_round_start(&run->plan.lanes[end.lane], end.index);
    for (struct slot slot = {end.lane, start}; slot.index < end.index; slot.index++) {
        act_push(list, make_card(run, slot, action_for_card(run, slot)), slot.lane);
    }
}

static void push_lane(struct run *run, act cards, int lane_number) {
    const struct lane *lane = &run->plan.lanes[lane_number];
    for (int index = 0; index < lane->count; index++) {
        if (lane->cards[index].kind == CARD_REPEAT) {
            struct slot slot = {lane_number, index};
            act round = act_name(act_list(cards.world, true), "one round");
            push_round(run, round, slot);
            act repeat = act_repeat(round, lane->cards[index].times);
            act_push(cards, make_card(run, slot, repeat), lane_number);
        }
    }
    push_round(run, cards, (struct slot){lane_number, lane->count});
}

act run_build_cards(struct run *run) {
    act cards = act_list(run->effects.world, true);
    for (int lane = 0; lane < run->level->robot_count; lane++) {
        push_lane(run, cards, lane);
    }
    return act_name(cards, "the cards, a lane for each robot");
}

static act patrol_for_ever(struct run *run, int drone) {
    act steps[DRONE_MAX_BEATS];
    int length = run->level->patrols[drone].length;
    for (int beat = 0; beat < length; beat++) {
        struct place from = level_drone_place(run->level, drone, beat);
        struct place to = level_drone_place(run->level, drone, beat + 1);
        struct place step = {to.x - from.x, to.y - from.y};
        steps[beat] = step_by(run->effects.world, &run->drones[drone], step);
    }
    act lap = act_name(act_serial_n(run->effects.world, steps, (size_t)length), "one lap");
    return act_name(act_repeat(lap, ACT_FOREVER), "patrol");
}

act run_build_drones(struct run *run) {
    act drones = act_list(run->effects.world, false);
    for (int drone = 0; drone < run->level->drone_count; drone++) {
        act_push(drones, patrol_for_ever(run, drone), drone);
    }
    return act_name(drones, "the drones");
}
