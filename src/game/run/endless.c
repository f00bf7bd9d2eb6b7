/* A run cannot end if everyone waits for what nothing will emit, or if all is as it was before. */
#include "example/run.h"

/* Whether only Awaits are running, nobody is being moved, and no tile can answer by itself. */
static bool is_stuck(const struct run *run) {
    bool is_awaited[EVENT_COLOR_END] = {false};
    for (const struct run_card *card = run->cards; card < run->cards + run->card_count; card++) {
        if (card_is_running(card)) {
            if (CARDS[card->face.kind].beats > 0 || card->face.kind == CARD_UNTIL) {
                return false;
            }
            is_awaited[card->face.event] = true;
        }
    }
    for (int lane = 0; lane < run->shift->robot_count; lane++) {
        if (!place_equals(run->robots[lane]->thing.step, (struct place){0, 0})) {
            return false;
        }
    }
    for (enum event_color color = EVENT_YELLOW; color < EVENT_COLOR_END; color++) {
        if (is_awaited[color] && shift_can_emit(run->shift, color)) {
            return false;
        }
    }
    return true;
}

static void mix(uint64_t *hash, int number) {
    *hash = (*hash ^ (uint32_t)number) * 0x9E3779B97F4A7C15U;
    *hash ^= *hash >> 32;
}

/* A hash of all that decides what happens next. */
static uint64_t fingerprint(const struct run *run) {
    const struct shift *shift = run->shift;
    uint64_t hash = 1;
    for (struct thing *thing = act_first_object(run->things); thing;
         thing = act_next_object(thing)) {
        mix(&hash, thing->place.x);
        mix(&hash, thing->place.y);
        mix(&hash, (int)thing->hazard);
    }
    for (int drone = 0; drone < shift->drone_count; drone++) {
        mix(&hash, run->beat % shift->patrols[drone].length);
    }
    for (const struct rhythm *rhythm = shift->rhythms; rhythm < shift->rhythms + RHYTHM_COUNT;
         rhythm++) {
        mix(&hash, rhythm->length > 0 ? run->beat % rhythm->length : 0);
    }
    int zappers = 0;
    for (const struct run_card *card = run->cards; card < run->cards + run->card_count; card++) {
        if (card_is_running(card)) {
            mix(&hash, (int)(card - run->cards));
            mix(&hash, card->face.kind == CARD_REPEAT ? act_inspect(card->action).round : 0);
            mix(&hash, card->face.kind == CARD_FADE ? run->beat - card->started_on : 0);
        } else if (card->face.kind == CARD_ZAP && card->started_on == run->beat) {
            zappers |= 1 << card->robot->lane;
        }
    }
    mix(&hash, zappers);
    return hash;
}

/* How many beats ago everything was just as it is now; 0 if it never was. */
static int find_lap(const struct run *run, struct history *history) {
    history->fingerprints[run->beat] = fingerprint(run);
    for (int beat = 0; beat < run->beat; beat++) {
        if (history->fingerprints[beat] == history->fingerprints[run->beat]) {
            return run->beat - beat;
        }
    }
    return 0;
}

static bool listens(const struct run_card *card) {
    return card->face.kind == CARD_AWAIT || card->face.kind == CARD_UNTIL;
}

/* When a card's colour last came without its robot hearing it; or -1. */
static int missed_beat(const struct run *run, const struct run_card *waiter) {
    int beat = run->emitted_on[waiter->face.event];
    for (const struct run_card *card = run->cards; card < run->cards + run->card_count; card++) {
        if (card->robot == waiter->robot && listens(card) &&
            card->face.event == waiter->face.event && card->ended_on == beat) {
            return -1;
        }
    }
    return beat;
}

/* An Await is what holds up the Until around it. The one that missed its colour most lately is the
 * likeliest cause of all, since the others are probably waiting for its robot. */
static int guilt_of(const struct run *run, const struct run_card *card) {
    if (card->face.kind != CARD_AWAIT) {
        return 1;
    }
    return run->emitted_on[card->face.event] < 0 ? 2 : 4 + missed_beat(run, card);
}

/* A card that has listened for a whole lap will listen for ever. */
static void blame(struct run *run, int lap) {
    struct outcome *outcome = &run->outcome;
    const struct run_card *culprit = NULL;
    for (const struct run_card *card = run->cards; card < run->cards + run->card_count; card++) {
        if (!listens(card) || !card_is_running(card) || run->beat - card->started_on < lap) {
            continue;
        }
        if (outcome->waiting[card->robot->lane] == EVENT_NONE) {
            outcome->waiting[card->robot->lane] = card->face.event;
        }
        if (!culprit || guilt_of(run, card) > guilt_of(run, culprit)) {
            culprit = card;
            outcome->culprit = card->slot;
        }
    }
    describe_endless(run, culprit, culprit ? missed_beat(run, culprit) : -1);
}

bool run_would_never_end(struct run *run, struct history *history) {
    if (run->beat == RUN_MAX_BEATS) {
        run->outcome.kind = OUTCOME_ENDLESS;
        describe_endless(run, NULL, -1);
        return true;
    }
    int lap = find_lap(run, history);
    if (lap == 0 && !is_stuck(run)) {
        return false;
    }
    run->outcome.kind = lap > 0 ? OUTCOME_ENDLESS : OUTCOME_STUCK;
    blame(run, lap);
    return true;
}
