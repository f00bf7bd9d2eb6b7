/* Three passes: when each card plays, how wide that makes the chip spaces, and then the boxes. */
#include "game/tray/tray.h"

#include <math.h>

#define TOUCHING 0.01f /* boxes that share less than this do not overlap */

static int larger(int a, int b) {
    return a > b ? a : b;
}

/* ---- When ---- */

/* When the last of the cards from `first` up to, but not including, `end` is over. */
static int last_end(const struct timed_card *cards, int first, int end, int at_least) {
    for (int index = first; index < end; index++) {
        at_least = larger(at_least, cards[index].start + cards[index].beats);
    }
    return at_least;
}

/* How long a card is shown when the preview ended before it did. */
static int least_beats(const struct card *card, int round_beats, int routine_beats) {
    switch (card->kind) {
    case CARD_REPEAT:
        return (card->times - 1) * round_beats;
    case CARD_AWAIT:
    case CARD_UNTIL:
        return 1;
    case CARD_ROUTINE:
        return routine_beats;
    default:
        return CARDS[card->kind].beats;
    }
}

/* Returns how many beats the lane takes. The routine is shown where it is first played. */
static int time_lane(struct timed_card *timed, const struct plan *plan, int lane,
                     const struct preview *preview, int routine_beats) {
    const struct lane *cards = &plan->lanes[lane];
    const struct playing *opener = preview_first_playing(preview, (struct slot){lane, 0});
    bool is_played = lane != ROUTINE_LANE || opener;
    int beat = lane == ROUTINE_LANE && opener ? opener->start : 0;
    for (int index = 0; index < cards->count; index++) {
        const struct card *card = &cards->cards[index];
        int first = card_has_round(card->kind) ? lane_round_start(cards, index) : index;
        int begins = first < index ? timed[first].start : beat;
        int start = last_end(timed, first, index, beat);

        const struct playing *earliest = preview_first_playing(preview, (struct slot){lane, index});
        const struct playing *playing = earliest && earliest->start == begins ? earliest : NULL;
        int end = playing ? begins + playing->beats : start;

        /* The run may end before the card does, or before it comes to the card at all. */
        bool is_unfinished = playing && playing->end == PLAYING_UNFINISHED;
        bool is_to_come = !playing && (!is_played || begins >= preview->outcome.beats);
        if (is_unfinished || is_to_come) {
            end = larger(end, start + least_beats(card, start - begins, routine_beats));
        }
        timed[index] = (struct timed_card){start, larger(end - start, 0), .is_reached = earliest};
        if (card->blocking) {
            beat = start + timed[index].beats;
        }
    }
    timed[cards->count] = (struct timed_card){.start = beat, .beats = 1};
    return last_end(timed, 0, cards->count, beat) - timed[0].start;
}

/* ---- Spaces for chips ---- */

/* How many of the cards from `first` up to `end` take no time, and do so on that beat. */
static int count_chips(const struct timed_card *timed, int first, int end, int beat) {
    int chips = 0;
    for (int index = first; index < end; index++) {
        chips += timed[index].start == beat && timed[index].beats == 0;
    }
    return chips;
}

/* The columns for chips, in front of that beat and all earlier ones. */
static int chips_up_to(const struct schedule *schedule, int beat) {
    int chips = 0;
    for (int i = 0; i < schedule->chip_count; i++) {
        chips += schedule->chip_beats[i] <= beat;
    }
    return chips;
}

static void make_chip_spaces(struct schedule *schedule, int lane, int count) {
    const struct timed_card *timed = schedule->cards[lane];
    for (int index = 0; index < count; index++) {
        int beat = timed[index].start;
        if (count_chips(timed, 0, index + 1, beat) >
            chips_up_to(schedule, beat) - chips_up_to(schedule, beat - 1)) {
            schedule->chip_beats[schedule->chip_count++] = beat;
        }
    }
}

float schedule_column(const struct schedule *schedule, int beat) {
    return (float)beat + CHIP_COLUMNS * (float)chips_up_to(schedule, beat);
}

/* Where the beat before ends, and this one's chip space begins. */
static float beat_edge(const struct schedule *schedule, int beat) {
    return schedule_column(schedule, beat - 1) + 1;
}

float schedule_position(const struct schedule *schedule, float beats) {
    int beat = (int)floorf(beats);
    float from = beat_edge(schedule, beat);
    return from + (beats - (float)beat) * (beat_edge(schedule, beat + 1) - from);
}

float schedule_beats_at(const struct schedule *schedule, float position) {
    int beat = 0;
    while (beat_edge(schedule, beat + 1) <= position) {
        beat++;
    }
    float from = beat_edge(schedule, beat);
    return (float)beat + fmaxf(position - from, 0) / (beat_edge(schedule, beat + 1) - from);
}

/* ---- Boxes ---- */

/* A card that is followed by a chip on its own beat reaches back into the chip space, so that a
 * lane always reads from left to right. And a blocking card goes on through another lane's chip
 * space to meet the next, since a gap would look like a pause. */
static void set_across(struct schedule *schedule, int lane, const struct lane *cards) {
    struct timed_card *timed = schedule->cards[lane];
    for (int index = cards->count; index >= 0; index--) {
        struct timed_card *card = &timed[index];
        int end = card->start + card->beats;
        float chips_before = (float)count_chips(timed, 0, index, card->start);
        float left = count_chips(timed, index, cards->count, card->start) > 0
                         ? beat_edge(schedule, card->start) + CHIP_COLUMNS * chips_before
                         : schedule_column(schedule, card->start);
        float right = left + CHIP_COLUMNS;
        if (card->beats > 0) {
            bool meets_next = index < cards->count && cards->cards[index].blocking &&
                              timed[index + 1].start == end;
            right = meets_next ? timed[index + 1].box.x : beat_edge(schedule, end);
        }
        card->box = (struct rect){left, 0, right - left, 1};
        schedule->width = fmaxf(schedule->width, right);
    }
}

/* Shares a lane's height among the cards from `first` on, as far as they overlap. Each takes the
 * highest tier that is free. Returns the index after the last of them. */
static int stack(struct schedule *schedule, int lane, int first, int last) {
    struct timed_card *timed = schedule->cards[lane];
    float ends[LANE_MAX_CARDS + 1] = {0}; /* of each tier, so far */
    float reach = 0;
    int tiers = 1;
    int index = first;
    do {
        struct rect *box = &timed[index++].box;
        int tier = 0;
        while (ends[tier] > box->x) {
            tier++;
        }
        box->y = (float)tier;
        ends[tier] = box->x + box->width - TOUCHING;
        reach = fmaxf(reach, ends[tier]);
        tiers = larger(tiers, tier + 1);
    } while (index <= last && timed[index].box.x < reach);

    for (struct timed_card *card = timed + first; card < timed + index; card++) {
        card->box.height = 1 / (float)tiers;
        card->box.y *= card->box.height;
    }
    schedule->tiers[lane] = larger(schedule->tiers[lane], tiers);
    return index;
}

void schedule_build(struct schedule *schedule, const struct plan *plan,
                    const struct preview *preview) {
    *schedule = (struct schedule){0};
    int routine_beats = time_lane(schedule->cards[ROUTINE_LANE], plan, ROUTINE_LANE, preview, 0);
    for (int lane = 0; lane < MAX_LANES; lane++) {
        time_lane(schedule->cards[lane], plan, lane, preview, routine_beats);
    }
    for (int lane = 0; lane < PLAN_LANES; lane++) {
        make_chip_spaces(schedule, lane, plan->lanes[lane].count);
    }
    for (int lane = 0; lane < PLAN_LANES; lane++) {
        set_across(schedule, lane, &plan->lanes[lane]);
        for (int index = 0; index <= plan->lanes[lane].count;) {
            index = stack(schedule, lane, index, plan->lanes[lane].count);
        }
    }
}
