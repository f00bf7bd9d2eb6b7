/* Simulated annealing over small edits. Now and then it cuts the ends off some lanes instead, and
   has the explorer finish them better. */
#include "wander.h"

#include <math.h>
#include <string.h>

#include "game/run/outcome.h"

enum {
    EDITS_PER_WALK = 3000,
    EFFORT_OF_AN_EDIT = 3, /* as against one of the explorer's tokens */
    EFFORT_TO_FINISH = 12000
};

static int pick(uint64_t *seed, int count) {
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (int)((*seed >> 33) % (uint64_t)count);
}

static struct card any_card(const struct allowance *allowance, int lane, uint64_t *seed) {
    enum card_kind kind = CARD_WAIT;
    for (int tries = 0; tries < 100; tries++) {
        enum card_kind picked =
            (enum card_kind)pick(seed, lane == ROUTINE_LANE ? CARD_ROUTINE : CARD_KIND_COUNT);
        if (allowance->offered[picked]) {
            kind = picked;
            break;
        }
    }
    return card_new(kind);
}

static void vary(struct card *card, const struct allowance *allowance, uint64_t *seed) {
    card->blocking = !card_can_unblock(card->kind) || card->kind == CARD_ZAP || pick(seed, 3) > 0;
    if (card->kind == CARD_REPEAT) {
        card->times = REPEAT_MIN_TIMES + pick(seed, REPEAT_MAX_TIMES - REPEAT_MIN_TIMES + 1);
    } else if (card_has_color(card->kind)) {
        card->event = (enum event_color)(EVENT_YELLOW + pick(seed, allowance->color_count));
        card->span = card->kind == CARD_UNTIL ? 1 + pick(seed, UNTIL_MAX_SPAN) : 0;
    }
}

static int any_lane(const struct allowance *allowance, uint64_t *seed) {
    int lane = pick(seed, allowance->lane_count + allowance->offered[CARD_ROUTINE]);
    return lane == allowance->lane_count ? ROUTINE_LANE : lane;
}

static void insert(struct lane *lane, int index, struct card card) {
    if (lane->count < LANE_MAX_CARDS) {
        memmove(&lane->cards[index + 1], &lane->cards[index],
                (size_t)(lane->count - index) * sizeof card);
        lane->cards[index] = card;
        lane->count++;
    }
}

static struct card take(struct lane *lane, int index) {
    struct card card = lane->cards[index];
    lane->count--;
    memmove(&lane->cards[index], &lane->cards[index + 1],
            (size_t)(lane->count - index) * sizeof card);
    return card;
}

void wander_edit(struct plan *plan, const struct allowance *allowance, uint64_t *seed) {
    enum {
        ADD,
        REPLACE,
        REMOVE,
        VARY,
        MOVE,
        COPY,
        EDIT_COUNT
    };
    int number = any_lane(allowance, seed);
    struct lane *lane = &plan->lanes[number];
    int edit = lane->count > 0 ? pick(seed, EDIT_COUNT) : ADD;
    int index = pick(seed, lane->count + (edit == ADD));
    struct card card = any_card(allowance, number, seed);
    if (edit == REPLACE || edit == REMOVE) {
        take(lane, index);
    } else if (edit != ADD) {
        card = edit == COPY ? lane->cards[index] : take(lane, index);
    }
    if (edit == MOVE || edit == COPY) {
        insert(lane, pick(seed, lane->count + 1), card);
    } else if (edit != REMOVE) {
        vary(&card, allowance, seed);
        insert(lane, index, card);
    }
}

/* Writes out the last round of a Repeat, which can then differ from the others. */
static void unroll(struct lane *lane, int index) {
    int start = lane_round_start(lane, index);
    for (int i = start; i < index; i++) {
        insert(lane, index + 1 + i - start, lane->cards[i]);
    }
    if (--lane->cards[index].times < REPEAT_MIN_TIMES) {
        take(lane, index);
    }
}

static bool matches(const struct lane *lane, int index, const struct lane *part) {
    bool is_same = index + part->count <= lane->count;
    for (int i = 0; is_same && i < part->count; i++) {
        const struct card *a = &lane->cards[index + i];
        const struct card *b = &part->cards[i];
        is_same = a->kind == b->kind && a->blocking == b->blocking && a->times == b->times &&
                  a->event == b->event;
    }
    return is_same;
}

/* Spells out the routine wherever it is played, and makes a new one of some other cards. */
static void change_routine(struct plan *plan, const struct lane *source, uint64_t *seed) {
    struct lane *routine = &plan->lanes[ROUTINE_LANE];
    for (struct lane *lane = plan->lanes; lane < routine; lane++) {
        for (int index = lane->count - 1; index >= 0; index--) {
            if (lane->cards[index].kind == CARD_ROUTINE) {
                take(lane, index);
                for (int i = 0; i < routine->count; i++) {
                    insert(lane, index + i, routine->cards[i]);
                }
            }
        }
    }
    int first = pick(seed, source->count + 1);
    routine->count = pick(seed, source->count - first + 1);
    memmove(routine->cards, &source->cards[first], (size_t)routine->count * sizeof *routine->cards);
    for (struct lane *lane = plan->lanes; lane < routine && routine->count > 0; lane++) {
        for (int index = 0; index < lane->count; index++) {
            if (matches(lane, index, routine)) {
                for (int i = 0; i < routine->count; i++) {
                    take(lane, index);
                }
                insert(lane, index, card_new(CARD_ROUTINE));
            }
        }
    }
}

/* A change too big for a few edits to make. */
static void reshape(struct plan *plan, const struct allowance *allowance, uint64_t *seed) {
    struct lane *lane = &plan->lanes[pick(seed, allowance->lane_count)];
    for (int index = lane->count - 1; index >= 0; index--) {
        if (lane->cards[index].kind == CARD_REPEAT && pick(seed, 2) == 0) {
            unroll(lane, index);
        }
    }
    if (allowance->offered[CARD_ROUTINE] && pick(seed, 2) == 0) {
        change_routine(plan, lane, seed);
    }
}

struct walk {
    struct explorer *explorer;
    struct bests *bests;
    enum measure measure;
    uint64_t seed;
    long effort;
    struct known camp; /* a solution as good as the best, or nearly, from which each walk starts */
};

static void note_solution(struct walk *walk, const struct plan *plan, struct score score) {
    const struct known *by = walk->bests->by;
    if (score_is_better(score, by[MEASURE_BEATS].score, MEASURE_BEATS) ||
        score_is_better(score, by[MEASURE_CARDS].score, MEASURE_CARDS)) {
        bests_offer(walk->bests, plan);
    }
    struct score best = by[walk->measure].score;
    if (walk->measure == MEASURE_BEATS ? score.beats <= best.beats + 1
                                       : score.cards <= best.cards + 1) {
        walk->camp = (struct known){score, *plan};
    }
}

/* Less is better. A plan that fails is judged by how far its robots still had to go. */
static double badness(struct walk *walk, const struct plan *plan) {
    const struct level *level = walk->bests->level;
    struct program program;
    program_from_plan(&program, plan);
    struct score score = {0, plan_card_count(plan)};
    double penalty = fmax(0, score.cards - level->allowance.budget);
    for (int shift = 0; shift < level->shift_count; shift++) {
        const struct room *room = explorer_room(walk->explorer, shift);
        struct simulation simulation;
        simulation_start(&simulation, room);
        simulation_play(&simulation, room, &program, RUN_MAX_BEATS);
        score.beats += simulation_least_beats(&simulation, room);
        for (int robot = 0; simulation.status != STATUS_SOLVED && robot < room->robot_count;
             robot++) {
            penalty += (1.0 + room->spots[simulation.position.tiles[robot]].moves_to_pad[robot]) /
                       level->shift_count;
        }
    }
    if (penalty == 0) {
        note_solution(walk, plan, score);
    }
    if (walk->measure == MEASURE_BEATS) {
        return 1.5 * penalty + (double)score.beats / level->shift_count + 0.25 * score.cards;
    }
    return 1.5 * penalty + score.cards + 0.01 * score.beats;
}

static void walk_by_edits(struct walk *walk) {
    struct plan plan = walk->camp.plan;
    double present = badness(walk, &plan);
    double warmth = 0.15 * (1 + pick(&walk->seed, 5));
    for (int i = 0; i < EDITS_PER_WALK; i++) {
        struct plan next = plan;
        bool reshapes = pick(&walk->seed, 12) == 0;
        if (reshapes) {
            reshape(&next, &walk->bests->level->allowance, &walk->seed);
        }
        for (int edits = !reshapes + pick(&walk->seed, 3); edits > 0; edits--) {
            wander_edit(&next, &walk->bests->level->allowance, &walk->seed);
        }
        double next_badness = badness(walk, &next);
        if (pick(&walk->seed, 1 << 20) < (1 << 20) * exp((present - next_badness) / warmth)) {
            plan = next;
            present = next_badness;
        }
    }
    walk->effort -= (long)EDITS_PER_WALK * EFFORT_OF_AN_EDIT;
}

static void finish_anew(struct walk *walk) {
    const struct allowance *allowance = &walk->bests->level->allowance;
    struct program program;
    program_from_plan(&program, &walk->camp.plan);
    for (int cuts = 1 + pick(&walk->seed, allowance->lane_count + 1); cuts > 0; cuts--) {
        struct track *track = &program.tracks[any_lane(allowance, &walk->seed)];
        track->count = track->count > 0 ? pick(&walk->seed, track->count) : 0;
    }
    struct score limits = walk->camp.score;
    if (walk->measure == MEASURE_CARDS) {
        limits = (struct score){ANY_BEATS, limits.cards - 1};
    } else {
        limits =
            (struct score){limits.beats - 1,
                           limits.cards + pick(&walk->seed, allowance->budget - limits.cards + 1)};
    }
    long effort = EFFORT_TO_FINISH;
    if (explore(walk->explorer, &program, limits, &effort) == FOUND_PLAN) {
        struct plan plan;
        program_to_plan(&program, &plan);
        badness(walk, &plan);
    }
    walk->effort -= EFFORT_TO_FINISH - effort;
}

void wander(struct explorer *explorer, struct bests *bests, enum measure measure, long effort,
            uint64_t seed) {
    struct walk walk = {explorer, bests, measure, seed, effort, bests->by[measure]};
    while (walk.effort > 0) {
        walk_by_edits(&walk);
        for (int i = 0; i < 3 && plan_card_count(&walk.camp.plan) > 0; i++) {
            finish_anew(&walk);
        }
        if (pick(&walk.seed, 16) == 0) {
            walk.camp =
                bests
                    ->by[pick(&walk.seed, 4) == 0 ? pick(&walk.seed, MEASURE_COUNT) : (int)measure];
        }
    }
}
