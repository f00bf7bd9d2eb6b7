/* Turns cards and patrols into actions. A card's blocking is the action's blocking and a robot's
   lane is a lane of a list, so the library alone decides when each card runs. */
#include "game/rules/run_parts.h"

#define FADED_ALPHA 0.3f

/* Whose cards are being built: a robot's own, or the routine's for one of its Routine cards. */
struct source {
    struct run *run;
    int robot;
    int lane;
    int call;
};

/* Relative tweens add up, which is all that it takes for two Moves to make a diagonal. */
static act step_by(act_world *world, act_point *point, struct place step) {
    act move = act_move_by(world, &point->x, &point->y, (float)step.x, (float)step.y, BEAT_SECONDS);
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

static void zap(act self, void *user) {
    (void)self;
    const struct run_card *card = user;
    card->run->zaps[card->robot] = true;
}

static void send_signal(act self, void *user) {
    (void)self;
    const struct run_card *card = user;
    struct run *run = card->run;
    enum event_color color = run_card_face(card)->event;
    const struct card *next =
        plan_card(&run->plan, (struct slot){card->slot.lane, card->slot.index + 1});
    if (next && next->kind == CARD_AWAIT && next->event == color) {
        run->verdict.heard_itself[card->robot] = true;
    }
    run_emit(run, color);
    run_tell_of_signal(run, color, card->robot, run->board.robots[card->robot]);
}

/* An Until may yet stop a card on the very beat that it starts, so the judge tells of those that
   take a set time, once it is sure of them. */
static void note_start(act self, void *user) {
    (void)self;
    if (card_beats(run_card_face(user)->kind) == 0) {
        run_tell_of_card(user, RUN_CARD_STARTED, false);
    }
}

static void note_end(act self, void *user) {
    (void)self;
    run_tell_of_card(user, RUN_CARD_ENDED, false);
}

/* An Until's colour has come, so its race is about to cancel the round. */
static void note_cut(act self, void *user) {
    (void)self;
    struct run_card *until = user;
    for (struct run_card *card = &until->run->cards[until->first_inside]; card < until; card++) {
        bool takes_time = card_beats(run_card_face(card)->kind) > 0;
        if (run_card_is_running(card) && (!takes_time || run_card_age(card) > 0)) {
            run_tell_of_card(card, RUN_CARD_ENDED, true);
        }
        card->alpha = 1;
    }
}

static act until_signalled(struct run_card *card, act round) {
    struct run *run = card->run;
    /* A round lasts at least a beat, or one of instant cards would go round for ever in no time. */
    act_push_front(round, act_name(act_wait(round.world, BEAT_SECONDS), "at least a beat"),
                   card->robot);
    act heard = act_wait_event(round.world, &run->signals[run_card_face(card)->event]);
    return act_race(act_on(heard, ACT_COMPLETED, note_cut, card), act_repeat(round, ACT_FOREVER));
}

/* `inside` is the list of cards that a Repeat, an Until or a Routine plays. */
static act action_for_card(struct run_card *card, act inside) {
    struct run *run = card->run;
    act_world *world = run->world;
    const struct card *face = run_card_face(card);
    switch (face->kind) {
    case CARD_WAIT:
        return act_wait(world, BEAT_SECONDS);
    case CARD_FADE:
        return fade_for_three_beats(world, &card->alpha);
    case CARD_ZAP:
        return act_call(world, zap, card);
    case CARD_REPEAT:
        return act_repeat(inside, face->times);
    case CARD_EMIT:
        return act_call(world, send_signal, card);
    case CARD_AWAIT:
        return act_wait_event(world, &run->signals[face->event]);
    case CARD_UNTIL:
        return until_signalled(card, inside);
    case CARD_ROUTINE:
        return inside;
    default:
        return step_by(world, &run->robots[card->robot], card_step(face->kind));
    }
}

static void push_cards(struct source source, act list, int first, int end);

/* The list of cards that a card plays; null for one that plays no others. */
static act build_inside(struct source source, int index) {
    const struct plan *plan = &source.run->plan;
    const struct lane *lane = &plan->lanes[source.lane];
    act_world *world = source.run->world;
    act list = {0};
    if (card_has_round(lane->cards[index].kind)) {
        list = act_name(act_list(world, true), "one round");
        push_cards(source, list, lane_round_start(lane, index), index);
    } else if (lane->cards[index].kind == CARD_ROUTINE) {
        list = act_list(world, true);
        struct source routine = {source.run, source.robot, ROUTINE_LANE, index};
        push_cards(routine, list, 0, plan->lanes[ROUTINE_LANE].count);
    }
    return list;
}

static act build_card(struct source source, int index) {
    struct run *run = source.run;
    int first_inside = run->card_count;
    act inside = build_inside(source, index);

    struct run_card *card = &run->cards[run->card_count++];
    *card = (struct run_card){
        .run = run,
        .slot = {source.lane, index},
        .robot = source.robot,
        .call = source.call,
        .first_inside = first_inside,
        .alpha = 1,
    };
    const struct card *face = run_card_face(card);
    card->action = act_name(action_for_card(card, inside), card_name(face->kind));
    act_on(card->action, ACT_STARTED, note_start, card);
    act_on(card->action, ACT_COMPLETED, note_end, card);
    return face->blocking ? act_block(card->action) : card->action;
}

/* Pushes the cards from `first` up to, but not including, `end`. A Repeat or an Until takes in the
   cards before it, so this looks at the last card to see where the rest stop. */
static void push_cards(struct source source, act list, int first, int end) {
    if (first == end) {
        return;
    }
    const struct lane *lane = &source.run->plan.lanes[source.lane];
    int last = end - 1;
    bool has_round = card_has_round(lane->cards[last].kind);
    push_cards(source, list, first, has_round ? lane_round_start(lane, last) : last);
    act_push(list, build_card(source, last), source.robot);
}

act run_build_cards(struct run *run) {
    act cards = act_list(run->world, true);
    for (int lane = 0; lane < run->shift->robot_count; lane++) {
        push_cards((struct source){run, lane, lane, -1}, cards, 0, run->plan.lanes[lane].count);
    }
    return act_name(cards, "the cards, a lane for each robot");
}

static act patrol_for_ever(struct run *run, int drone) {
    act steps[DRONE_MAX_BEATS];
    int length = run->shift->patrols[drone].length;
    for (int beat = 0; beat < length; beat++) {
        struct place from = shift_drone_place(run->shift, drone, beat);
        struct place to = shift_drone_place(run->shift, drone, beat + 1);
        struct place step = {to.x - from.x, to.y - from.y};
        steps[beat] = step_by(run->world, &run->drones[drone], step);
    }
    act lap = act_name(act_serial_n(run->world, steps, (size_t)length), "one lap");
    return act_name(act_repeat(lap, ACT_FOREVER), "patrol");
}

act run_build_drones(struct run *run) {
    act drones = act_list(run->world, false);
    for (int drone = 0; drone < run->shift->drone_count; drone++) {
        act_push(drones, patrol_for_ever(run, drone), drone);
    }
    return act_name(drones, "the drones");
}
