/* The sampler writes every running tween's values from its tracks, once an update. It is the
 * library's hot loop. Unused tracks are computed too, since a loop of fixed length is quicker. */
#include "values/tracks.h"

#define PREFETCH_AHEAD 8 /* tracks */

static int32_t ticks_played(const track_block *block, unsigned i, uint32_t now) {
    return (int32_t)((now - block->began[i]) & INT32_MAX);
}

static void find_eased_progress(track_block *block, uint32_t now, float *restrict eased) {
    float progress[BLOCK_TRACKS];
    for (unsigned i = 0; i < BLOCK_TRACKS; i++) {
        float fraction = (float)ticks_played(block, i, now) / block->length[i];
        progress[i] = fraction < 1 ? fraction : 1;
    }
    for (unsigned i = 0; i < BLOCK_TRACKS && block->batch.yoyo; i++) {
        progress[i] = 1 - fabsf(2 * progress[i] - 1);
    }
    if (block->batch.easing == EASE_BEZIER) {
        act__bezier_block(beziers_of(block), progress, eased);
    } else {
        act__ease_block((act_easing)block->batch.easing, progress, eased);
    }
}

/* ---- Values that have one writer ---- */

/* Four at a time, since counting round the loop costs as much as a write. */
static void write_floats(const track_block *block, const float *values) {
    size_t i = 0;
    for (; i + 4 <= block->count; i += 4) {
        *(float *)block->value[i] = values[i];
        *(float *)block->value[i + 1] = values[i + 1];
        *(float *)block->value[i + 2] = values[i + 2];
        *(float *)block->value[i + 3] = values[i + 3];
    }
    for (; i < block->count; i++) {
        *(float *)block->value[i] = values[i];
    }
}

/* Turns eased progress into values, in place. */
static void write_lines(const track_block *block, float *restrict values) {
    destination where = block->batch.destination;
    for (unsigned i = 0; i < BLOCK_TRACKS; i++) {
        values[i] = block->base[i] + block->delta[i] * values[i];
    }
    for (unsigned i = 0; i < BLOCK_TRACKS && where == TO_UNIT_FLOAT; i++) {
        values[i] = clamp_to_unit(values[i]);
    }
    if (where == TO_FLOAT || where == TO_UNIT_FLOAT) {
        write_floats(block, values);
        return;
    }
    value_type type = where == TO_BYTE ? VALUE_BYTE : VALUE_INT;
    for (unsigned i = 0; i < block->count; i++) {
        store_scalar(type, block->value[i], whole_scalar(nearest_whole(values[i])));
    }
}

static void write_springs(track_block *block, float *restrict values) {
    const spring_motion *motions = details_of(block, 0);
    for (unsigned i = 0; i < BLOCK_TRACKS; i++) {
        double way = block->delta[i];
        values[i] = block->base[i] + (float)(way - spring_to_go(&motions[i], way, values[i]));
    }
    write_floats(block, values);
}

/* An easing is only as fine as a float, but a linear count is timed in doubles. */
static void write_fine_lines(track_block *block, value_type type, uint32_t now,
                             const float *eased) {
    const fine_line *lines = details_of(block, 0);
    unsigned count = block->count;
    for (unsigned i = 0; i < count && block->batch.easing != ACT_EASE_LINEAR; i++) {
        scalar value = blend_scalars(type, lines[i].from, lines[i].to, eased[i]);
        store_scalar(type, block->value[i], value);
    }
    for (unsigned i = 0; i < count && block->batch.easing == ACT_EASE_LINEAR; i++) {
        double fraction = (ticks_played(block, i, now) + lines[i].head_start) / lines[i].length;
        double progress = fraction < 1 ? fraction : 1;
        progress = block->batch.yoyo ? 1 - fabs(2 * progress - 1) : progress;
        scalar value = blend_scalars(type, lines[i].from, lines[i].to, progress);
        store_scalar(type, block->value[i], value);
    }
}

/* As change_offsets, with the sum in the track. */
static void move_floats(track_block *block, const float *eased) {
    float *bases = details_of(block, 0);
    for (size_t i = 0; i < block->count; i++) {
        float *value = block->value[i];
        float base = bases[i];
        if (*value != base + block->offset[i]) {
            base = *value - block->offset[i]; /* the program has written it */
            bases[i] = base;
        }
        block->offset[i] = block->delta[i] * eased[i];
        *value = base + block->offset[i];
    }
}

/* ---- All the others ---- */

static void write_bases(const track_block *block, const float *eased) {
    for (size_t i = 0; i < block->count; i++) {
        prefetch(block->below ? block->below->value[i] : NULL, sizeof(sum));
        sum *parts = block->value[i];
        scalar part = real_scalar(block->base[i] + block->delta[i] * eased[i]);
        change_base(parts, VALUE_FLOAT, parts->address, part);
    }
}

static void write_offsets(track_block *block, float *eased) {
    const shaking *shakes = details_of(block, 0);
    for (size_t i = 0; i < block->count && block->batch.destination == TO_SHAKEN_OFFSET; i++) {
        eased[i] = (float)act__shake_at(&shakes[i], eased[i]);
    }
    for (size_t i = 0; i < block->count; i++) {
        prefetch(block->below ? block->below->value[i] : NULL, sizeof(sum));
        sum *parts = block->value[i];
        double others = parts->offsets.real - block->offset[i];
        block->offset[i] = block->delta[i] * eased[i];
        change_offsets(parts, VALUE_FLOAT, parts->address, real_scalar(others + block->offset[i]));
    }
}

/* These are all over memory, so we ask for a tween a block ahead, and then for its entry. */
static void evaluate_tweens(const act_world *world, const track_block *block, const float *eased) {
    for (unsigned i = 0; i < block->count; i++) {
        prefetch(block->below ? block->below->value[i] : NULL, sizeof(tween) + sizeof(channel));
        if (i + PREFETCH_AHEAD < block->count) {
            prefetch(block->channel[i + PREFETCH_AHEAD]->reference.entry, 1);
        }
        if (block->batch.destination == TO_EVALUATOR) {
            act__write_tween(world, block->value[i], eased[i]);
        } else {
            write_tween_now(world, block->value[i]);
        }
    }
}

/* ---- A frame ---- */

/* Flattened, so that each type gets a loop that is fitted to it. */
FLATTEN static void write_block(const act_world *world, track_block *block, uint32_t now) {
    destination where = block->batch.destination;
    float eased[BLOCK_TRACKS];
    find_eased_progress(block, now, eased);
    if (where <= TO_EVALUATOR) {
        evaluate_tweens(world, block, eased);
    } else if (where <= TO_SMALL_INT) {
        write_lines(block, eased);
    } else if (where == TO_SPRUNG_FLOAT) {
        write_springs(block, eased);
    } else if (where == TO_INT) {
        write_fine_lines(block, VALUE_INT, now, eased);
    } else if (where == TO_INT64) {
        write_fine_lines(block, VALUE_INT64, now, eased);
    } else if (where == TO_DOUBLE) {
        write_fine_lines(block, VALUE_DOUBLE, now, eased);
    } else if (where == TO_MOVED_FLOAT) {
        move_floats(block, eased);
    } else if (where == TO_BASE) {
        write_bases(block, eased);
    } else {
        write_offsets(block, eased);
    }
}

void act__write_values(act_world *world) {
    world->sampler.sampled_at = world->main.schedule.now;
    for (track_block *top = world->sampler.first_top; top; top = top->next_top) {
        size_t size = block_size(top->batch) - offsetof(track_block, value);
        for (track_block *block = top; block; block = block->below) {
            prefetch(block->below, offsetof(track_block, channel));
            prefetch(block->below ? block->below->value : NULL, size);
            write_block(world, block, (uint32_t)world->sampler.sampled_at);
        }
    }
}
