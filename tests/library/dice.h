/* Random numbers that are the same on every platform, for tests that are repeatable by seed. */
#ifndef TESTS_DICE_H
#define TESTS_DICE_H

#include <stdint.h>

typedef struct dice {
    uint64_t state;
} dice;

static inline dice seeded_dice(uint64_t seed) {
    return (dice){seed * 0x9E3779B97F4A7C15U};
}

/* A linear congruential generator. Only its high bits are any good. */
static inline uint64_t random_bits(dice *source, int count) {
    source->state = source->state * 6364136223846793005U + 1442695040888963407U;
    return source->state >> (64 - count);
}

/* A number from 0 to limit - 1. */
static inline int random_below(dice *source, int limit) {
    return (int)(random_bits(source, 31) % (uint64_t)limit);
}

#endif
