/* The judge: a script that plays each beat on the board, and the verdict when the run ends. */
#include "game/rules/run_parts.h"

#include <math.h>

#define PI 3.14159265358979

/* The time from the start of a beat to its crash. This undoes a step's easing. */
static double seconds_to_impact(const struct crash *crash) {
    return acos(1 - 2.0 * crash->reach) / PI * BEAT_SECONDS;
}

double run_seconds(const struct outcome *outcome) {
    if (outcome->kind == OUTCOME_CRASHED) {
        return (outcome->beats - 1) * BEAT_SECONDS + seconds_to_impact(&outcome->crash);
    }
    return outcome->beats * BEAT_SECONDS;
}

/* The board emits each colour once, however many tiles signal it. */
static void signal_from_the_board(struct run *run) {
    bool is_signalled[EVENT_COLOR_END] = {false};
    for (struct place place = {0, 0}; place.y < run->shift->height; place.y++) {
        for (place.x = 0; place.x < run->shift->width; place.x++) {
            enum event_color color = board_signal_at(&run->board, place);
            if (color != EVENT_NONE) {
                is_signalled[color] = true;
                run_tell_of_signal(run, color, -1, place);
            }
        }
    }
    for (enum event_color color = EVENT_YELLOW; color < EVENT_COLOR_END; color++) {
        if (is_signalled[color]) {
            run_emit(run, color);
        }
    }
}

/* What a robot's running cards ask of it. Those that have only now begun are told of here. */
static struct intent read_intent(struct run *run, int robot) {
    struct intent intent = {.zap = run->zaps[robot]};
    bool has_fade = false;
    for (const struct run_card *card = run->cards; card < run->cards + run->card_count; card++) {
        enum card_kind kind = run_card_face(card)->kind;
        if (card->robot != robot || card_beats(kind) == 0 || !run_card_is_running(card)) {
            continue;
        }
        has_fade = has_fade || kind == CARD_FADE;
        if (run_card_age(card) == 0) {
            intent.step = place_add(intent.step, card_step(kind));
            intent.fade = intent.fade || kind == CARD_FADE;
            run_tell_of_card(card, RUN_CARD_STARTED, false);
        }
    }
    if (!has_fade && board_is_faded(&run->board, robot, run->board.beat)) {
        run->board.fade_ends[robot] = run->board.beat; /* an Until has cut it short */
    }
    run->zaps[robot] = false;
    return intent;
}

/* Of the cards that a robot is playing itself: the last Move, or else the last of all. */
static struct slot find_culprit(const struct run *run, int robot) {
    struct slot culprit = {robot, -1};
    bool found_move = false;
    for (int index = 0; index < run->card_count; index++) {
        const struct run_card *card = &run->cards[index];
        bool is_move = card_is_move(run_card_face(card)->kind);
        bool plays_others = card->first_inside < index;
        if (card->robot == robot && !plays_others && run_card_is_running(card) &&
            (is_move || !found_move)) {
            culprit = card->slot;
            found_move = is_move;
        }
    }
    return culprit;
}

/* Returns false if the beat ends in a crash. */
static bool play_beat(struct run *run) {
    struct intent intents[MAX_LANES];
    for (int robot = 0; robot < run->shift->robot_count; robot++) {
        intents[robot] = read_intent(run, robot);
    }
    struct board old = run->board;
    run->beat = run->board.beat;

    struct outcome *verdict = &run->verdict;
    bool is_safe = board_play_beat(&run->board, intents, &verdict->crash);
    if (!is_safe) {
        verdict->kind = OUTCOME_CRASHED;
        verdict->robot = verdict->crash.lane;
        verdict->culprit = find_culprit(run, verdict->robot);
    }
    run_tell_changes(run, &old);
    run_tell(run, (struct run_event){.kind = RUN_BEAT});
    return is_safe;
}

/* Events are delivered in order, so when this one comes back, all before it have been heard. */
static act let_signals_be_heard(struct run *run) {
    const void *roll_call = &run->signals[EVENT_NONE];
    run->has_new_signals = false;
    act_emit(run->world, roll_call, 0);
    return act_name(act_wait_event(run->world, roll_call), "let the signals be heard");
}

static void judge(act self, void *user) {
    struct run *run = user;
    ACT_SCRIPT(self) {
        for (;;) {
            signal_from_the_board(run);
            do { /* a signal may release a card that sends another */
                ACT_AWAIT(self, let_signals_be_heard(run));
            } while (run->has_new_signals);

            if (run_would_never_end(run)) {
                return;
            }
            if (!play_beat(run)) {
                /* The cards play on until the robot gets there. Then the judge wins the race. */
                ACT_AWAIT(self, act_wait(self.world, seconds_to_impact(&run->verdict.crash)));
                return;
            }
            ACT_AWAIT(self, act_wait(self.world, BEAT_SECONDS));
        }
    }
}

act run_build_judge(struct run *run) {
    return act_name(act_script(run->world, judge, run), "the judge");
}

/* A Zap at the very end has no beat to be judged in, but it still zaps. */
static void end_between_beats(struct run *run) {
    struct board old = run->board;
    for (int robot = 0; robot < run->shift->robot_count; robot++) {
        if (run->zaps[robot]) {
            board_zap(&run->board, robot);
        }
        run->board.fade_ends[robot] = 0;
    }
    run_tell_changes(run, &old);
}

static void check_pads(const struct board *board, struct outcome *outcome) {
    outcome->kind = OUTCOME_SOLVED;
    for (int robot = 0; robot < board->shift->robot_count; robot++) {
        if (!board_is_on_pad(board, robot)) {
            outcome->kind = OUTCOME_FELL_SHORT;
            outcome->off_pad[robot] = true;
        }
    }
}

void run_end(act self, void *user) {
    (void)self;
    struct run *run = user;
    run->outcome = run->verdict;
    run->outcome.beats = run->board.beat;
    if (run->outcome.kind == OUTCOME_NONE) {
        check_pads(&run->board, &run->outcome);
    }
    if (run->outcome.kind != OUTCOME_CRASHED) {
        end_between_beats(run);
    }
    outcome_describe(&run->outcome, run->level, &run->plan);
    run_tell(run, (struct run_event){.kind = RUN_ENDED});
}
