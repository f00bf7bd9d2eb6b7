/* Puts the end of a run into words: what happened, which card did it, and the rule behind it. */
#include "example/run.h"

#include <stdio.h>

struct wording {
    enum hazard hazard;
    bool applies;
    const char *what; /* follows "Robot A" */
    const char *rule;
};

/* The first that applies. */
static struct wording word_crash(const struct run *run, const struct crash *crash) {
    const struct robot *robot = run->robots[crash->lane];
    bool was_inside = place_equals(crash->at, crash->from);
    bool ran_out = robot->was_faded && !robot->is_faded;
    bool blinks = shift_tile(run->shift, crash->at).kind == TILE_BLINKING_BEAM;
    bool has_zap = run->level->allowance.offered[CARD_ZAP];
    const char *fade_rule = "Its Fade had run out: one lasts three beats.";
    const char *blink_rule = "It must be dark both to step in and to step out.";
    const struct wording wordings[] = {
        {HAZARD_TOO_FAST, true, "tripped over its own Moves",
         "Unblocked Moves add up, and two the same way is too fast."},
        {HAZARD_SOLID, true, "bumped into", ""},
        {HAZARD_CRATE, has_zap, "bumped into a crate", "A Zap from beside it clears it."},
        {HAZARD_CRATE, true, "bumped into a crate", ""},
        {HAZARD_DOOR, was_inside, "was caught in a closing door",
         "Hold the plate until it has stepped out too."},
        {HAZARD_DOOR, true, "bumped into a shut door",
         "It opens while a robot starts the beat on its plate."},
        {HAZARD_BEAM, ran_out && was_inside, "turned solid inside a beam", fade_rule},
        {HAZARD_BEAM, ran_out, "hit a beam", fade_rule},
        {HAZARD_BEAM, blinks && was_inside, "was caught as the beam lit", blink_rule},
        {HAZARD_BEAM, blinks, "hit a blinking beam", blink_rule},
        {HAZARD_BEAM, true, "hit a beam", "Only a faded robot can pass."},
        {HAZARD_ROBOT, true, "ran into robot", "Lanes run at the same time."},
        {HAZARD_DRONE, robot->is_faded, "was caught by a drone",
         "A Fade is no help against drones."},
        {HAZARD_DRONE, true, "was caught by a drone", ""},
    };
    const struct wording *wording = wordings;
    while (wording->hazard != crash->hazard || !wording->applies) {
        wording++;
    }
    return *wording;
}

static const struct card *card_beside(const struct run *run, struct slot slot, int places) {
    return plan_card(&run->plan, (struct slot){slot.lane, slot.index + places});
}

/* An Await that is answered at once lets its robot leave too soon, which shows only later. */
static const struct robot *robot_that_heard_itself(const struct run *run) {
    for (const struct run_card *card = run->cards; card < run->cards + run->card_count; card++) {
        const struct card *next = card_beside(run, card->slot, 1);
        if (card->face.kind == CARD_EMIT && card->started_on >= 0 && next &&
            next->kind == CARD_AWAIT && next->event == card->face.event) {
            return card->robot;
        }
    }
    return NULL;
}

static void give_rule_of_crash(struct buffer *detail, const struct run *run, const char *rule) {
    const struct crash *crash = &run->outcome.crash;
    const struct card *before = card_beside(run, run->outcome.culprit, -1);
    const struct robot *hasty = robot_that_heard_itself(run);
    bool is_mistimed = crash->hazard == HAZARD_DOOR || crash->hazard == HAZARD_ROBOT ||
                       crash->hazard == HAZARD_DRONE;
    if (is_mistimed && hasty) {
        buffer_add(detail, " Robot %c did not wait: its Await heard its own Emit.",
                   robot_letter(hasty->lane));
    } else if (crash->hazard == HAZARD_BEAM && before && before->kind == CARD_FADE &&
               before->blocking) {
        /* The commonest mistake: a blocking Fade is over before the card behind it can start. */
        buffer_add(detail,
                   " Its Fade had run out: it blocks, so it held this card back. Unblock it.");
    } else if (!place_equals(crash->at, crash->from) &&
               !place_equals(crash->at, place_add(crash->from, crash->step))) {
        buffer_add(detail, " A diagonal touches both corners.");
    } else if (rule[0] != '\0') {
        buffer_add(detail, " %s", rule);
    }
}

/* A card goes by "4th" rather than "4", which would be taken for the beat that it starts on. */
static const char *ordinal_ending(int number) {
    static const char *const ENDINGS[] = {"th", "st", "nd", "rd"};
    bool is_teen = number / 10 == 1;
    return !is_teen && number % 10 <= 3 ? ENDINGS[number % 10] : "th";
}

/* Begins the detail with "Shift 2, beat 3, 4th card (Wait).", for a beat counted from 0. */
static struct buffer name_culprit(struct run *run, int beat) {
    struct buffer detail = {run->outcome.detail, sizeof run->outcome.detail, 0};
    struct slot culprit = run->outcome.culprit;
    const struct card *card = plan_card(&run->plan, culprit);
    if (run->level->shift_count > 1) {
        buffer_add(&detail, "Shift %d, beat %d, ", run->outcome.shift + 1, beat + 1);
    } else {
        buffer_add(&detail, "Beat %d, ", beat + 1);
    }
    if (card) {
        buffer_add(&detail, "%d%s card%s (%s).", culprit.index + 1,
                   ordinal_ending(culprit.index + 1),
                   culprit.lane == ROUTINE_LANE ? " of the routine" : "", CARDS[card->kind].name);
    } else {
        buffer_add(&detail, "after its last card.");
    }
    return detail;
}

void describe_crash(struct run *run) {
    const struct crash *crash = &run->outcome.crash;
    struct wording wording = word_crash(run, crash);
    struct buffer headline = {run->outcome.headline, sizeof run->outcome.headline, 0};
    buffer_add(&headline, "Robot %c %s", robot_letter(crash->lane), wording.what);
    if (crash->hazard == HAZARD_ROBOT) {
        buffer_add(&headline, " %c", robot_letter(crash->other));
    } else if (crash->hazard == HAZARD_SOLID) {
        buffer_add(&headline, " %s", crash->name);
    }
    struct buffer detail = name_culprit(run, run->beat);
    give_rule_of_crash(&detail, run, wording.rule);
}

void describe_endless(struct run *run, const struct run_card *waiter, int missed_beat) {
    struct outcome *outcome = &run->outcome;
    if (!waiter) {
        snprintf(outcome->headline, sizeof outcome->headline, "The run is too long");
        snprintf(outcome->detail, sizeof outcome->detail, "A shift is stopped after %d beats.",
                 RUN_MAX_BEATS);
        return;
    }
    snprintf(outcome->headline, sizeof outcome->headline, "Robot %c would %s for ever",
             robot_letter(waiter->robot->lane), waiter->face.kind == CARD_UNTIL ? "loop" : "wait");
    struct buffer detail = name_culprit(run, waiter->started_on);
    const char *color = EVENT_NAMES[waiter->face.event];
    if (run->emitted_on[waiter->face.event] < 0) {
        buffer_add(&detail, " It needs %s, which never comes.", color);
    } else if (missed_beat < 0) {
        buffer_add(&detail, " It needs another %s, but no %s comes after beat %d.", color, color,
                   waiter->started_on + 1);
    } else {
        buffer_add(&detail, " It needs %s, which came on beat %d, before this card was listening.",
                   color, missed_beat + 1);
    }
}

void describe_pads(struct run *run) {
    struct outcome *outcome = &run->outcome;
    char robots[MAX_LANES] = {0};
    int count = 0;
    for (int lane = 0; lane < MAX_LANES; lane++) {
        if (outcome->off_pad[lane]) {
            robots[count++] = robot_letter(lane);
        }
    }
    struct buffer headline = {outcome->headline, sizeof outcome->headline, 0};
    if (count == 0) {
        buffer_add(&headline, "Solved");
        return;
    }
    if (count == 1) {
        buffer_add(&headline, "Robot %c is not on its pad", robots[0]);
    } else if (count == 2) {
        buffer_add(&headline, "Robots %c and %c are not on their pads", robots[0], robots[1]);
    } else if (count == 3) {
        buffer_add(&headline, "Robots %c, %c and %c are not on their pads", robots[0], robots[1],
                   robots[2]);
    } else {
        buffer_add(&headline, "None of the robots is on its pad");
    }

    struct buffer detail = {outcome->detail, sizeof outcome->detail, 0};
    const char *beats = run->beat == 1 ? "beat" : "beats";
    if (plan_card_count(&run->plan) == 0) {
        buffer_add(&detail, "There are no cards to run. Add some.");
    } else if (run->level->shift_count > 1) {
        buffer_add(&detail, "On shift %d, the cards ran out after %d %s.", outcome->shift + 1,
                   run->beat, beats);
    } else {
        buffer_add(&detail, "The cards ran out after %d %s.", run->beat, beats);
    }
}
