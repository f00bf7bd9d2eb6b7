/* The formula of a damped spring. It has no branches, so the sampler can work on several at once.
 */
#ifndef ACT_SPRING_H
#define ACT_SPRING_H

#include "base/node.h"

#define FULL_TURN 6.283185307179586

/* The unit of time is the spring's whole duration, so that time is progress. */
typedef struct spring_motion {
    double decay;  /* how fast the swings die down; under 20 */
    double swings; /* how many it makes */
    double kick;   /* the height of its sine wave, which gives it its first velocity */
    double left;   /* the way that a true spring would still have to go at the end */
} spring_motion;

/* The sine of 0 to two thousand million turns: mirrored into -0.25 to 0.25, and then by its Taylor
 * series. + - * / and sqrt give the same bits everywhere, as libm's sin, exp and pow do not. */
static inline double sine_of_turns(double turns) {
    double shifted = turns + 0.25;
    double fraction = shifted - (double)(int32_t)shifted;
    double x = (0.25 - fabs(fraction - 0.5)) * FULL_TURN;
    double square = x * x;
    double series = square * (1.0 / 6227020800.0) - 1.0 / 39916800;
    series = square * series + 1.0 / 362880;
    series = square * series - 1.0 / 5040;
    series = square * series + 1.0 / 120;
    series = square * series - 1.0 / 6;
    return x + x * square * series;
}

/* e to the power -decay: a Taylor series for its 16th root, squared four times. */
static inline double decayed(double decay) {
    double x = -decay / 16;
    double series = 1.0 / 120 + x * (1.0 / 720);
    series = 1.0 / 24 + x * series;
    series = 1.0 / 6 + x * series;
    series = 0.5 + x * series;
    double root = 1 + x + x * x * series;
    root *= root;
    root *= root;
    root *= root;
    return root * root;
}

/* How much of its whole `way` it has still to go. A true spring never quite arrives, so ours makes
 * up what would be left as it goes. */
static inline double spring_to_go(const spring_motion *motion, double way, double t) {
    double half = sine_of_turns(motion->swings * t / 2);
    double cosine = 1 - 2 * half * half;
    double sine = sine_of_turns(motion->swings * t);
    return decayed(motion->decay * t) * (way * cosine + motion->kick * sine) - motion->left * t * t;
}

#endif
