/* The sampler. A running float has a track: a copy of the few numbers needed to compute it. Tracks
 * lie in blocks of plain arrays, so a frame never visits a node and the compiler can work on
 * several floats at once. Only a shelf's top block is ever partly full. */
#include "internal.h"

#define BLOCK_TRACKS 64
#define UNUSUAL_SHELF (SAMPLER_SHELVES - 1)
#define LONGEST_TRACK 1e9 /* ticks, about 23 minutes: a track counts them in 32 bits */

typedef enum track_mode {
    TRACK_ABSOLUTE,
    TRACK_CLAMPED,
    TRACK_RELATIVE
} track_mode;

typedef struct track_block {
    pool_slot slot;
    struct track_block *below;
    unsigned shelf, count;
    uint32_t began[BLOCK_TRACKS]; /* the tick, modulo 2^32 */
    float length[BLOCK_TRACKS];   /* in ticks of the world's clock */
    float base[BLOCK_TRACKS];
    float delta[BLOCK_TRACKS];
    float *value[BLOCK_TRACKS];
    float written[BLOCK_TRACKS]; /* relative tracks only */
    channel *channel[BLOCK_TRACKS];
} track_block;

static track_mode mode_of_shelf(unsigned shelf) {
    return (track_mode)(shelf / ACT_EASING_COUNT);
}

static unsigned shelf_for(const node *owner, bool shared) {
    const tween_type *type = type_of_tween(owner);
    bool plain = !shared && !type->shape && !owner->yoyo && !has_own_curve(owner);
    bool fits = owner->duration >= owner->rate && owner->duration < owner->rate * LONGEST_TRACK;
    if (!plain || !fits) {
        return UNUSUAL_SHELF;
    }
    unsigned mode = type->clamped ? TRACK_CLAMPED : TRACK_ABSOLUTE;
    if (type->relative) {
        mode = TRACK_RELATIVE;
    }
    return mode * ACT_EASING_COUNT + owner->easing;
}

static track_block *block_with_room(sampler *floats, unsigned shelf) {
    track_block *top = floats->shelves[shelf];
    if (top && top->count < BLOCK_TRACKS) {
        return top;
    }
    track_block *added = act__pool_take(&floats->blocks, sizeof *added);
    if (!added) {
        return NULL;
    }
    added->below = top;
    added->shelf = shelf;
    for (unsigned i = 0; i < BLOCK_TRACKS; i++) {
        added->length[i] = 1; /* empty tracks are computed too, and must not divide by zero */
    }
    floats->shelves[shelf] = added;
    return added;
}

static void fill_track(track_block *block, unsigned i, const channel *tracked) {
    const node *owner = tracked->reference.owner;
    const place *where = tracked->reference.place;
    block->began[i] = (uint32_t)(owner->since - nearest_tick(owner->elapsed / owner->rate));
    block->length[i] = (float)(owner->duration / owner->rate);
    block->value[i] = where->address;
    if (mode_of_shelf(block->shelf) == TRACK_RELATIVE) {
        block->base[i] = where->base;
        block->delta[i] = tracked->delta;
        block->written[i] = where->written;
    } else {
        block->base[i] = tracked->from;
        block->delta[i] = tracked->to - tracked->from;
    }
}

bool act__track(sampler *floats, channel *tracked, bool shared) {
    track_block *block = block_with_room(floats, shelf_for(tracked->reference.owner, shared));
    if (!block) {
        return false;
    }
    unsigned i = block->count++;
    block->channel[i] = tracked;
    tracked->reference.track = block->slot.index * BLOCK_TRACKS + i;
    if (block->shelf != UNUSUAL_SHELF) {
        fill_track(block, i, tracked);
    }
    return true;
}

void act__untrack(sampler *floats, channel *tracked) {
    uint32_t track = tracked->reference.track;
    track_block *block = pool_block(&floats->blocks, track / BLOCK_TRACKS);
    unsigned i = track % BLOCK_TRACKS;
    if (mode_of_shelf(block->shelf) == TRACK_RELATIVE) {
        tracked->reference.place->base = block->base[i];
        tracked->reference.place->written = block->written[i];
    }

    /* The shelf's last track fills the gap. */
    track_block *top = floats->shelves[block->shelf];
    unsigned last = --top->count;
    block->began[i] = top->began[last];
    block->length[i] = top->length[last];
    block->base[i] = top->base[last];
    block->delta[i] = top->delta[last];
    block->written[i] = top->written[last];
    block->value[i] = top->value[last];
    block->channel[i] = top->channel[last];
    block->channel[i]->reference.track = track;
    tracked->reference.track = 0;

    if (top->count == 0) {
        floats->shelves[top->shelf] = top->below;
        act__pool_give_back(&floats->blocks, top);
    }
}

static void write_absolute(const track_block *block, float *eased, bool clamped) {
    for (unsigned i = 0; i < BLOCK_TRACKS; i++) {
        eased[i] = block->base[i] + block->delta[i] * eased[i];
    }
    if (clamped) {
        for (unsigned i = 0; i < BLOCK_TRACKS; i++) {
            eased[i] = clamp_to_unit(eased[i]);
        }
    }
    for (unsigned i = 0; i < block->count; i++) {
        *block->value[i] = eased[i];
    }
}

static void write_relative(track_block *block, const float *eased) {
    for (unsigned i = 0; i < block->count; i++) {
        float base = moved_base(block->base[i], block->written[i], *block->value[i]);
        float value = base + block->delta[i] * eased[i];
        block->base[i] = base;
        block->written[i] = value;
        *block->value[i] = value;
    }
}

static void sample_block(track_block *block, uint32_t now) {
    float progress[BLOCK_TRACKS];
    float eased[BLOCK_TRACKS];
    for (unsigned i = 0; i < BLOCK_TRACKS; i++) {
        int32_t ticks = (int32_t)((now - block->began[i]) & INT32_MAX);
        float fraction = (float)ticks / block->length[i];
        progress[i] = fraction < 1 ? fraction : 1;
    }
    act_easing easing = (act_easing)(block->shelf % ACT_EASING_COUNT);
    act__ease_fours(easing, progress, eased, BLOCK_TRACKS / 4);

    track_mode mode = mode_of_shelf(block->shelf);
    if (mode == TRACK_RELATIVE) {
        write_relative(block, eased);
    } else {
        write_absolute(block, eased, mode == TRACK_CLAMPED);
    }
}

void act__sample(act_world *world) {
    sampler *floats = &world->sampler;
    floats->sampled_at = world->main.events.now;
    for (unsigned shelf = 0; shelf < UNUSUAL_SHELF; shelf++) {
        for (track_block *block = floats->shelves[shelf]; block; block = block->below) {
            prefetch(block->below, offsetof(track_block, written));
            sample_block(block, (uint32_t)floats->sampled_at);
        }
    }
    for (track_block *block = floats->shelves[UNUSUAL_SHELF]; block; block = block->below) {
        for (unsigned i = 0; i < block->count; i++) {
            act__write_float(world, block->channel[i]);
        }
    }
}
