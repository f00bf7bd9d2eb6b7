/* Adds up a lane's cards, beat by beat. */
#include "game/forecast.h"

#include "game/rules/level.h"

/* Copies a round's steps for each further time that it plays. Returns the beat after the last. */
static int repeat_round(struct forecast *forecast, int start, int length, int times) {
    int end = start + length * times;
    for (int beat = start + length; beat < end; beat++) {
        forecast->steps[beat] = forecast->steps[beat - length];
    }
    return end;
}

void forecast_lane(struct forecast *forecast, const struct lane *lane) {
    *forecast = (struct forecast){.beats = lane_beats(lane)};
    int beat = 0;
    int round_start = 0;
    for (int index = 0; index < lane->count; index++) {
        const struct card *card = &lane->cards[index];
        if (card->kind == CARD_REPEAT) {
            int length = lane_round_beats(lane, index);
            beat = repeat_round(forecast, round_start, length, card->times);
            forecast->marks[index] = beat - 1;
            round_start = beat;
        } else {
            forecast->marks[index] = beat;
            forecast->steps[beat] = place_add(forecast->steps[beat], card_step(card->kind));
            beat += card->blocking ? card_beats(card->kind) : 0;
        }
    }
}
