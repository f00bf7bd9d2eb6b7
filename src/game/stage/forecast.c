/* Rehearses a plan, and answers questions about the result. */
#include "game/stage/forecast.h"

void forecast_make(struct forecast *forecast, const struct level *level, const struct plan *plan) {
    forecast->plan = *plan;
    forecast->cards = plan_card_count(plan);
    forecast->beats = 0;
    for (int shift = 0; shift < level->shift_count; shift++) {
        preview_make(&forecast->shifts[shift], level, shift, plan);
        forecast->beats += forecast->shifts[shift].outcome.beats;
    }
}

struct point preview_step(const struct preview *preview, int robot, int beat) {
    const struct outcome *outcome = &preview->outcome;
    if (outcome->kind == OUTCOME_CRASHED && outcome->crash.lane == robot &&
        beat == outcome->beats - 1) {
        return (struct point){(float)outcome->crash.step.x, (float)outcome->crash.step.y};
    }
    struct place from = preview->paths[robot][beat];
    struct place to = preview->paths[robot][beat + 1];
    return (struct point){(float)(to.x - from.x), (float)(to.y - from.y)};
}

enum event_color forecast_awaited(const struct forecast *forecast, int shift, int robot, int beat) {
    const struct preview *preview = &forecast->shifts[shift];
    enum event_color color = EVENT_NONE;
    for (int i = 0; i < preview->playing_count; i++) {
        const struct playing *playing = &preview->playings[i];
        const struct card *card = plan_card(&forecast->plan, playing->slot);
        bool is_over =
            playing->end != PLAYING_UNFINISHED && playing->start + playing->beats <= beat;
        if (playing->robot == robot && playing->start <= beat && !is_over &&
            card_has_color(card->kind)) {
            color = card->event;
        }
    }
    return color;
}
