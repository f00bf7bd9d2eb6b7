/* Puts the end of a run into words: what happened, which card did it, and the rule behind it. */
#include "game/rules/outcome.h"

#include <stdio.h>

struct wording {
    const char *what; /* follows "Robot A" */
    const char *rule;
};

static bool hit_a_corner(const struct crash *crash) {
    return !place_equals(crash->at, crash->from) &&
           !place_equals(crash->at, place_add(crash->from, crash->step));
}

static struct wording word_beam(const struct crash *crash, const struct shift *shift) {
    bool was_inside = place_equals(crash->at, crash->from);
    if (crash->fade_ran_out) {
        return (struct wording){was_inside ? "turned solid inside a beam" : "hit a beam",
                                "Its Fade had run out: one lasts three beats."};
    }
    if (shift_tile(shift, crash->at).kind != TILE_BLINKING_BEAM) {
        return (struct wording){"hit a beam", "Only a faded robot can pass."};
    }
    return (struct wording){was_inside ? "was caught as the beam lit" : "hit a blinking beam",
                            "It must be dark both to step in and to step out."};
}

static struct wording word_crash(const struct outcome *outcome, const struct level *level) {
    const struct crash *crash = &outcome->crash;
    switch (crash->hazard) {
    case HAZARD_TOO_FAST:
        return (struct wording){"tripped over its own Moves",
                                "Unblocked Moves add up, and two the same way is too fast."};
    case HAZARD_SOLID:
        return (struct wording){"bumped into", ""};
    case HAZARD_CRATE:
        return (struct wording){"bumped into a crate", level->allowance.offered[CARD_ZAP]
                                                           ? "A Zap from beside it clears it."
                                                           : ""};
    case HAZARD_DOOR:
        if (place_equals(crash->at, crash->from)) {
            return (struct wording){"was caught in a closing door",
                                    "Hold the plate until it has stepped out too."};
        }
        return (struct wording){"bumped into a shut door",
                                "It opens while a robot starts the beat on its plate."};
    case HAZARD_BEAM:
        return word_beam(crash, &level->shifts[outcome->shift]);
    case HAZARD_ROBOT:
        return (struct wording){"ran into robot", "Lanes run at the same time."};
    default:
        return (struct wording){"was caught by a drone",
                                crash->faded ? "A Fade is no help against drones." : ""};
    }
}

/* The commonest mistake: a Fade left blocking is over before the card behind it can start. */
static bool follows_a_blocking_fade(const struct plan *plan, struct slot slot) {
    const struct card *before = plan_card(plan, (struct slot){slot.lane, slot.index - 1});
    return before && before->kind == CARD_FADE && before->blocking;
}

/* An Await that is answered at once lets its robot leave too soon, which shows only later. */
static bool blame_echo(const struct outcome *outcome, char *rule, size_t size) {
    for (int robot = 0; robot < MAX_LANES; robot++) {
        if (outcome->heard_itself[robot]) {
            snprintf(rule, size, "Robot %c did not wait: its Await heard its own Emit.",
                     robot_letter(robot));
            return true;
        }
    }
    return false;
}

/* A card goes by "4th" rather than "4", which would be taken for the beat that it starts on. */
static const char *ordinal_ending(int number) {
    static const char *const ENDINGS[] = {"th", "st", "nd", "rd"};
    bool is_teen = number / 10 == 1;
    return !is_teen && number % 10 <= 3 ? ENDINGS[number % 10] : "th";
}

/* "Shift 2, beat 3, 4th card (Wait). " and then the rule. */
static void write_detail(struct outcome *outcome, const struct level *level,
                         const struct plan *plan, int beat, const char *rule) {
    char when[32] = "Beat";
    if (level->shift_count > 1) {
        snprintf(when, sizeof when, "Shift %d, beat", outcome->shift + 1);
    }
    char culprit[64] = "after its last card";
    const struct card *card = plan_card(plan, outcome->culprit);
    if (card) {
        int number = outcome->culprit.index + 1;
        snprintf(culprit, sizeof culprit, "%d%s card%s (%s)", number, ordinal_ending(number),
                 outcome->culprit.lane == ROUTINE_LANE ? " of the routine" : "",
                 card_name(card->kind));
    }
    snprintf(outcome->detail, sizeof outcome->detail, "%s %d, %s.%s%s", when, beat, culprit,
             rule[0] ? " " : "", rule);
}

static void describe_crash(struct outcome *outcome, const struct level *level,
                           const struct plan *plan) {
    const struct crash *crash = &outcome->crash;
    struct wording wording = word_crash(outcome, level);
    if (hit_a_corner(crash)) {
        wording.rule = "A diagonal touches both corners.";
    }
    if (crash->hazard == HAZARD_BEAM && follows_a_blocking_fade(plan, outcome->culprit)) {
        wording.rule = "Its Fade had run out: it blocks, so it held this card back. Unblock it.";
    }
    char echo[64];
    bool is_mistimed = crash->hazard == HAZARD_DOOR || crash->hazard == HAZARD_ROBOT ||
                       crash->hazard == HAZARD_DRONE;
    if (is_mistimed && blame_echo(outcome, echo, sizeof echo)) {
        wording.rule = echo;
    }
    char whom[48] = "";
    if (crash->hazard == HAZARD_ROBOT) {
        snprintf(whom, sizeof whom, " %c", robot_letter(crash->other));
    } else if (crash->hazard == HAZARD_SOLID) {
        snprintf(whom, sizeof whom, " %.40s", crash->name);
    }
    snprintf(outcome->headline, sizeof outcome->headline, "Robot %c %s%s",
             robot_letter(crash->lane), wording.what, whom);
    write_detail(outcome, level, plan, outcome->beats, wording.rule);
}

static void describe_endless_wait(struct outcome *outcome, const struct level *level,
                                  const struct plan *plan) {
    const struct card *card = plan_card(plan, outcome->culprit);
    if (!card) {
        snprintf(outcome->headline, sizeof outcome->headline, "The run is too long");
        snprintf(outcome->detail, sizeof outcome->detail, "A shift is stopped after %d beats.",
                 RUN_MAX_BEATS);
        return;
    }
    const char *color = event_name(card->event);
    snprintf(outcome->headline, sizeof outcome->headline, "Robot %c would %s for ever",
             robot_letter(outcome->robot), card->kind == CARD_UNTIL ? "loop" : "wait");
    char rule[96];
    if (!outcome->has_come) {
        snprintf(rule, sizeof rule, "It needs %s, which never comes.", color);
    } else if (outcome->missed_beat < 0) {
        snprintf(rule, sizeof rule, "It needs another %s, but no %s comes after beat %d.", color,
                 color, outcome->waiting_since + 1);
    } else {
        snprintf(rule, sizeof rule,
                 "It needs %s, which came on beat %d, before this card was listening.", color,
                 outcome->missed_beat + 1);
    }
    write_detail(outcome, level, plan, outcome->waiting_since + 1, rule);
}

static void describe_shortfall(struct outcome *outcome, const struct level *level,
                               const struct plan *plan) {
    char robots[MAX_LANES] = {0};
    int count = 0;
    for (int lane = 0; lane < MAX_LANES; lane++) {
        if (outcome->off_pad[lane]) {
            robots[count++] = robot_letter(lane);
        }
    }
    char *headline = outcome->headline;
    size_t size = sizeof outcome->headline;
    if (count == 1) {
        snprintf(headline, size, "Robot %c is not on its pad", robots[0]);
    } else if (count == 2) {
        snprintf(headline, size, "Robots %c and %c are not on their pads", robots[0], robots[1]);
    } else if (count == 3) {
        snprintf(headline, size, "Robots %c, %c and %c are not on their pads", robots[0], robots[1],
                 robots[2]);
    } else {
        snprintf(headline, size, "None of the robots is on its pad");
    }

    if (plan_card_count(plan) == 0) {
        snprintf(outcome->detail, sizeof outcome->detail, "There are no cards to run. Add some.");
    } else if (level->shift_count > 1) {
        snprintf(outcome->detail, sizeof outcome->detail,
                 "On shift %d, the cards ran out after %d beat%s.", outcome->shift + 1,
                 outcome->beats, outcome->beats == 1 ? "" : "s");
    } else {
        snprintf(outcome->detail, sizeof outcome->detail, "The cards ran out after %d beat%s.",
                 outcome->beats, outcome->beats == 1 ? "" : "s");
    }
}

void outcome_describe(struct outcome *outcome, const struct level *level, const struct plan *plan) {
    if (outcome->kind == OUTCOME_CRASHED) {
        describe_crash(outcome, level, plan);
    } else if (outcome->kind == OUTCOME_FELL_SHORT) {
        describe_shortfall(outcome, level, plan);
    } else if (outcome->kind == OUTCOME_STUCK || outcome->kind == OUTCOME_ENDLESS) {
        describe_endless_wait(outcome, level, plan);
    } else if (outcome->kind == OUTCOME_SOLVED) {
        snprintf(outcome->headline, sizeof outcome->headline, "Solved");
        snprintf(outcome->detail, sizeof outcome->detail, "%d beat%s; par is %d.", outcome->beats,
                 outcome->beats == 1 ? "" : "s", level->par);
    }
}
