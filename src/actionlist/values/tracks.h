/* What the sampler works from. Most tweens go through the evaluator, once their easing is done. But
 * a straight line comes down to `base + delta * eased`, and a spring or a shake to little more. So
 * each such value has a TRACK: a copy of those few numbers, in plain arrays, where a frame visits
 * no node and the compiler works on several at a time. Tracks that are computed alike form a BATCH,
 * a stack of blocks of which only the top is ever partly full. */
#ifndef ACT_TRACKS_H
#define ACT_TRACKS_H

#include "values/spring.h"
#include "values/tween.h"

#define EASE_BEZIER ACT_EASING_COUNT

/* What becomes of a track's number. The batches are chained, and so written, in this order. */
typedef enum destination {
    TO_EXACT_EVALUATOR, /* it has none, and only names a tween */
    TO_EVALUATOR,       /* it is the eased progress of a whole tween */
    TO_FLOAT,           /* these nine are for a value that has no other writer */
    TO_BYTE,
    TO_UNIT_FLOAT,
    TO_SMALL_INT,
    TO_SPRUNG_FLOAT,
    TO_INT, /* these three have fine lines */
    TO_INT64,
    TO_DOUBLE,
    TO_MOVED_FLOAT, /* it must wait to read a value, so the plain writes fetch the object first */
    TO_BASE,        /* and these three go into the sum of a float */
    TO_OFFSET,
    TO_SHAKEN_OFFSET
} destination;

typedef struct batch {
    uint8_t destination;
    uint8_t easing; /* an act_easing, or EASE_BEZIER */
    bool yoyo;
} batch;

typedef struct track_block {
    pool_slot slot;
    struct track_block *below;    /* in its batch */
    struct track_block *next_top; /* if it is the top: that of the next batch */
    batch batch;
    unsigned count;
    channel *channel[BLOCK_TRACKS];
    void *value[BLOCK_TRACKS];    /* or its sum, if it is shared; or the whole tween */
    uint32_t began[BLOCK_TRACKS]; /* the tick, modulo 2^32 */
    float length[BLOCK_TRACKS];   /* in ticks of the world's clock */
    union {
        float base[BLOCK_TRACKS];
        float offset[BLOCK_TRACKS]; /* of a rider, whose channel's is meanwhile out of date */
    };
    float delta[BLOCK_TRACKS];
    _Alignas(double) char details[]; /* for each track, if its batch has any; then any beziers */
} track_block;

/* A line for which floats would be too coarse. */
typedef struct fine_line {
    scalar from, to;
    double length, head_start; /* in ticks; the second is what `began` lost in rounding */
} fine_line;

/* The details of a spring or a shake are its settings; of a moved float, the base that it rides on.
 */
static inline size_t details_size(batch alike) {
    static const uint8_t sizes[] = {
        [TO_SPRUNG_FLOAT] = sizeof(spring_motion),
        [TO_INT] = sizeof(fine_line),
        [TO_INT64] = sizeof(fine_line),
        [TO_DOUBLE] = sizeof(fine_line),
        [TO_MOVED_FLOAT] = sizeof(float),
        [TO_SHAKEN_OFFSET] = sizeof(shaking),
    };
    return sizes[alike.destination];
}

static inline void *details_of(track_block *block, size_t i) {
    return block->details + i * details_size(block->batch);
}

static inline bezier *beziers_of(track_block *block) {
    return details_of(block, BLOCK_TRACKS);
}

static inline size_t block_size(batch alike) {
    size_t curve_size = alike.easing == EASE_BEZIER ? sizeof(bezier) : 0;
    return sizeof(track_block) + BLOCK_TRACKS * (details_size(alike) + curve_size);
}

#endif
