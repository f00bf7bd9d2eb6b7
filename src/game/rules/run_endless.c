/* Notices a run that would never end, so that it can stop and say why. */
#include "game/rules/run_parts.h"

static bool is_listening(const struct run_card *card) {
    enum card_kind kind = run_card_face(card)->kind;
    return (kind == CARD_AWAIT || kind == CARD_UNTIL) && run_card_is_running(card);
}

/* Whether only Awaits are running, and the room cannot answer any of them by itself. */
static bool is_stuck(const struct run *run) {
    bool is_awaited[EVENT_COLOR_END] = {false};
    for (const struct run_card *card = run->cards; card < run->cards + run->card_count; card++) {
        const struct card *face = run_card_face(card);
        if (!run_card_is_running(card)) {
            continue;
        }
        if (card_beats(face->kind) > 0 || face->kind == CARD_UNTIL) {
            return false;
        }
        is_awaited[face->event] = true;
    }
    for (enum event_color color = EVENT_YELLOW; color < EVENT_COLOR_END; color++) {
        if (is_awaited[color] && shift_can_emit(run->shift, color)) {
            return false;
        }
    }
    return true;
}

/* One step of the FNV-1a hash for each byte of a number. */
static void mix(uint64_t *hash, uint64_t number) {
    for (int byte = 0; byte < 8; byte++) {
        *hash = (*hash ^ ((number >> (8 * byte)) & 0xFF)) * 0x100000001B3U;
    }
}

static void mix_room(uint64_t *hash, const struct run *run) {
    const struct shift *shift = run->shift;
    const struct board *board = &run->board;
    for (int robot = 0; robot < shift->robot_count; robot++) {
        mix(hash, (uint64_t)board->robots[robot].x);
        mix(hash, (uint64_t)board->robots[robot].y);
        mix(hash, run->zaps[robot]);
    }
    for (int y = 0; y < shift->height; y++) {
        mix(hash, board->crates[y]);
    }
    for (int drone = 0; drone < shift->drone_count; drone++) {
        mix(hash, (uint64_t)(board->beat % shift->patrols[drone].length));
    }
    for (int rhythm = 0; rhythm < RHYTHM_COUNT; rhythm++) {
        int length = shift->rhythms[rhythm].length;
        mix(hash, length > 0 ? (uint64_t)(board->beat % length) : 0);
    }
}

/* A hash of all that decides what happens next. */
static uint64_t fingerprint(const struct run *run) {
    uint64_t hash = 0xCBF29CE484222325U;
    mix_room(&hash, run);
    for (int index = 0; index < run->card_count; index++) {
        const struct run_card *card = &run->cards[index];
        if (run_card_is_running(card)) {
            mix(&hash, (uint64_t)index);
            mix(&hash, (uint64_t)act_inspect(card->action).round);
            mix(&hash, run_card_face(card)->kind == CARD_FADE ? (uint64_t)run_card_age(card) : 0);
        }
    }
    return hash;
}

/* How many beats ago everything was just as it is now; 0 if it never was. */
static int find_lap(struct run *run) {
    int now = run->board.beat;
    run->fingerprints[now] = fingerprint(run);
    for (int beat = 0; beat < now; beat++) {
        if (run->fingerprints[beat] == run->fingerprints[now]) {
            return now - beat;
        }
    }
    return 0;
}

/* An Await is what holds up the Until around it. One that missed its colour is the likeliest cause
   of all, since the others are probably waiting for its robot. */
static int guilt_of(const struct run_card *card) {
    const struct card *face = run_card_face(card);
    if (face->kind != CARD_AWAIT) {
        return 1;
    }
    return card->run->signal_beats[face->event] >= 0 ? 3 : 2;
}

/* A card that has listened for a whole lap will listen for ever. */
static void blame(struct run *run, int lap) {
    struct outcome *verdict = &run->verdict;
    int worst = 0;
    for (const struct run_card *card = run->cards; card < run->cards + run->card_count; card++) {
        if (!is_listening(card) || run_card_age(card) < lap) {
            continue;
        }
        verdict->waiting[card->robot] = true;
        if (guilt_of(card) > worst) {
            worst = guilt_of(card);
            verdict->culprit = card->slot;
            verdict->robot = card->robot;
            verdict->missed_beat = run->signal_beats[run_card_face(card)->event];
        }
    }
}

bool run_would_never_end(struct run *run) {
    if (run->board.beat == RUN_MAX_BEATS) {
        run->verdict.kind = OUTCOME_ENDLESS;
        return true;
    }
    int lap = find_lap(run);
    if (lap == 0 && !is_stuck(run)) {
        return false;
    }
    run->verdict.kind = lap > 0 ? OUTCOME_ENDLESS : OUTCOME_STUCK;
    blame(run, lap);
    return true;
}
