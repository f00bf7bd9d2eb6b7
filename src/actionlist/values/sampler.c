/* The sampler writes every running tween's values, once an update. It is the library's hot loop.
 *
 * Most tweens go through the evaluator, once their easing is done. But a straight line comes down
 * to `base + delta * eased`, and a spring or a shake to little more. So each such value has a
 * TRACK: a copy of those few numbers, in plain arrays, where a frame visits no node and the
 * compiler works on several at a time. Tracks that are computed alike form a BATCH, a stack of
 * blocks of which only the top is ever partly full. */
#include "values/spring.h"
#include "values/tween.h"

#define EASE_BEZIER ACT_EASING_COUNT
#define CURVE_COUNT 64   /* each easing and the bezier, with and without yoyo */
#define PREFETCH_AHEAD 8 /* tracks */

/* Beyond these limits, the 32-bit numbers of a track would overflow or be too coarse. */
#define MAX_TRACK_TICKS 1e9 /* about 23 minutes */
#define MAX_TRACK_REAL 1e30
#define MAX_TRACK_WHOLE 1000
#define MAX_BEZIER_HEIGHT 1e3F

/* What becomes of a track's number. */
typedef enum destination {
    TO_EXACT_EVALUATOR, /* it has none, and only names a tween */
    TO_EVALUATOR,       /* it is the eased progress of a whole tween */
    TO_FLOAT,           /* these nine are for a value that has no other writer */
    TO_BYTE,
    TO_UNIT_FLOAT, /* from here to TO_DOUBLE, a second writer sends it to the evaluator */
    TO_SPRUNG_FLOAT,
    TO_INT,
    TO_LARGE_INT, /* these three have fine lines */
    TO_INT64,
    TO_DOUBLE,
    TO_MOVED_FLOAT, /* it must wait to read a value, so the plain writes fetch the object first */
    TO_BASE,        /* and these three go into the sum of a float */
    TO_OFFSET,
    TO_SHAKEN_OFFSET
} destination;
_Static_assert(TO_SHAKEN_OFFSET + 1 == SAMPLER_DESTINATIONS, "each needs its batches");

enum column {
    COLUMN_LENGTH, /* in ticks of the world's clock */
    COLUMN_BASE,
    COLUMN_DELTA,
    COLUMN_OFFSET, /* what a relative tween last added */
    COLUMN_X1,
    COLUMN_Y1,
    COLUMN_X2,
    COLUMN_Y2,
    COLUMN_JOLTS = COLUMN_BASE,
    COLUMN_SEED = COLUMN_X1,   /* its bits */
    COLUMN_FROM = COLUMN_BASE, /* a spring has no easing, and so has all the columns to itself */
    COLUMN_TO,
    COLUMN_DECAY,
    COLUMN_SWINGS,
    COLUMN_KICK,
    COLUMN_LEFT
};

/* Where floats would be too coarse, a track has one of these in place of its base and delta. */
typedef struct fine_line {
    scalar from, to;
    double length, head_start; /* in ticks; the second is what `began` lost in rounding */
} fine_line;

typedef struct batch {
    uint8_t destination;
    uint8_t easing; /* an act_easing, or EASE_BEZIER */
    bool yoyo;
} batch;

typedef struct track_block {
    pool_slot slot;
    struct track_block *below; /* in its batch */
    batch batch;
    unsigned count;
    channel *channel[BLOCK_TRACKS];
    void *value[BLOCK_TRACKS];    /* or its sum, if it is shared; or the whole tween */
    uint32_t began[BLOCK_TRACKS]; /* the tick, modulo 2^32 */
    _Alignas(double) float columns[][BLOCK_TRACKS]; /* as its batch needs; then any fine lines */
} track_block;

/* The batches of one destination. */
typedef struct batches {
    pool_slot slot;
    uint64_t in_use; /* a bit each */
    track_block *tops[CURVE_COUNT];
} batches;

/* ---- Choosing a batch ---- */

static destination destination_of(const channel *writer) {
    static const uint8_t by_type[] = {[VALUE_FLOAT] = TO_UNIT_FLOAT,
                                      [VALUE_DOUBLE] = TO_DOUBLE,
                                      [VALUE_BYTE] = TO_BYTE,
                                      [VALUE_INT] = TO_LARGE_INT,
                                      [VALUE_INT64] = TO_INT64};
    const tween_type *type = type_of_channel(writer);
    const sum *parts = writer->reference.entry->sum;
    double limit = is_whole(type->value) ? MAX_TRACK_WHOLE : MAX_TRACK_REAL;
    bool is_small = fabs(as_real(type->value, writer->from)) < limit &&
                    fabs(as_real(type->value, writer->to)) < limit;
    if (type->manner == MANNER_SHAKE) {
        return own_curve_of(writer->reference.owner) ? TO_EVALUATOR : TO_SHAKEN_OFFSET;
    }
    if (type->is_spring && !parts) {
        const spring_motion *motion = settings_of(tween_of(writer));
        return is_small && fabs(motion->kick) < limit ? TO_SPRUNG_FLOAT : TO_EVALUATOR;
    }
    if (!type->straight || (type->value == VALUE_FLOAT && !is_small)) {
        return TO_EVALUATOR;
    }
    if (type->value == VALUE_FLOAT && type->manner == MANNER_RELATIVE) {
        return parts->writers > 1 ? TO_OFFSET : TO_MOVED_FLOAT;
    }
    if (type->value == VALUE_FLOAT && !type->clamped) {
        return parts ? TO_BASE : TO_FLOAT;
    }
    if (type->value == VALUE_INT && is_small && !parts) {
        return TO_INT;
    }
    return parts ? TO_EVALUATOR : (destination)by_type[type->value];
}

static bool is_modest_bezier(const curve *own) {
    return own->at == act__bezier_at && fabsf(own->bezier.y1) < MAX_BEZIER_HEIGHT &&
           fabsf(own->bezier.y2) < MAX_BEZIER_HEIGHT;
}

static bool fits_time_columns(const node *timed) {
    const curve *own = own_curve_of(timed);
    return (!own || is_modest_bezier(own)) && timed->duration >= timed->rate &&
           timed->duration < timed->rate * MAX_TRACK_TICKS;
}

/* An easing is only as fine as a float, but a linear count must be right to its last digit. */
static batch evaluated(const node *timed, batch alike) {
    bool is_exact = alike.easing == ACT_EASE_LINEAR && type_of_tween(timed)->value != VALUE_FLOAT;
    return (batch){is_exact ? TO_EXACT_EVALUATOR : TO_EVALUATOR, alike.easing, alike.yoyo};
}

static bool has_offset_column(batch alike) {
    return alike.destination == TO_MOVED_FLOAT || alike.destination >= TO_OFFSET;
}

static unsigned columns_of(batch alike) {
    static const uint8_t last_columns[SAMPLER_DESTINATIONS] = {
        [TO_FLOAT] = COLUMN_DELTA,        [TO_UNIT_FLOAT] = COLUMN_DELTA,
        [TO_MOVED_FLOAT] = COLUMN_OFFSET, [TO_INT] = COLUMN_DELTA,
        [TO_BYTE] = COLUMN_DELTA,         [TO_BASE] = COLUMN_DELTA,
        [TO_OFFSET] = COLUMN_OFFSET,      [TO_SHAKEN_OFFSET] = COLUMN_SEED,
        [TO_SPRUNG_FLOAT] = COLUMN_LEFT};
    return 1U + (alike.easing == EASE_BEZIER ? COLUMN_Y2 : last_columns[alike.destination]);
}

static bool has_fine_lines(batch alike) {
    return alike.destination >= TO_LARGE_INT && alike.destination <= TO_DOUBLE;
}

static fine_line *fine_lines_of(track_block *block) {
    return (void *)(block->columns + columns_of(block->batch));
}

static size_t block_size(batch alike) {
    return sizeof(track_block) + columns_of(alike) * sizeof(float[BLOCK_TRACKS]) +
           (has_fine_lines(alike) ? sizeof(fine_line[BLOCK_TRACKS]) : 0);
}

static unsigned curve_number(batch alike) {
    return 2U * alike.easing + alike.yoyo;
}

/* ---- Adding a track ---- */

static track_block *block_with_room(act_world *world, batch alike) {
    batches **all = &world->sampler.batches[alike.destination];
    if (!*all) {
        *all = act__pool_take(&world->track_blocks, sizeof(batches));
    }
    if (!*all) {
        return NULL;
    }
    track_block **top = &(*all)->tops[curve_number(alike)];
    if (*top && (*top)->count < BLOCK_TRACKS) {
        return *top;
    }
    track_block *added = act__pool_take(&world->track_blocks, block_size(alike));
    if (!added) {
        return NULL;
    }
    added->below = *top;
    added->batch = alike;
    for (unsigned i = 0; i < BLOCK_TRACKS; i++) {
        added->columns[COLUMN_LENGTH][i] = 1; /* unused tracks must not divide by zero */
    }
    *top = added;
    (*all)->in_use |= (uint64_t)1 << curve_number(alike);
    return added;
}

static void aim_track(track_block *block, unsigned i, void *address) {
    sum *parts = block->channel[i]->reference.entry->sum;
    if (block->batch.destination <= TO_EVALUATOR) {
        block->value[i] = tween_of(block->channel[i]);
    } else if (block->batch.destination >= TO_BASE) {
        block->value[i] = parts;
        parts->address = address;
    } else {
        block->value[i] = address;
    }
}

static void fill_time_columns(track_block *block, unsigned i, const node *timed) {
    block->began[i] = (uint32_t)(timed->since - nearest_tick(timed->elapsed / timed->rate));
    block->columns[COLUMN_LENGTH][i] = (float)(timed->duration / timed->rate);
    if (block->batch.easing == EASE_BEZIER) {
        const curve *own = own_curve_of(timed);
        block->columns[COLUMN_X1][i] = own->bezier.x1;
        block->columns[COLUMN_Y1][i] = own->bezier.y1;
        block->columns[COLUMN_X2][i] = own->bezier.x2;
        block->columns[COLUMN_Y2][i] = own->bezier.y2;
    }
}

static void fill_value_columns(track_block *block, unsigned i, const channel *writer) {
    const tween_type *type = type_of_channel(writer);
    float(*columns)[BLOCK_TRACKS] = block->columns;
    if (type->manner == MANNER_ABSOLUTE) {
        scalar ends[MAX_CHANNELS] = {writer->to};
        if (type->shape) {
            type->shape(tween_of(writer), 1, ends); /* a turn, which has one channel */
        }
        double from = as_real(type->value, writer->from);
        columns[COLUMN_BASE][i] = (float)from;
        columns[COLUMN_DELTA][i] = (float)(as_real(type->value, ends[0]) - from);
        return;
    }
    columns[COLUMN_BASE][i] = (float)writer->reference.entry->sum->ground.base.real;
    columns[COLUMN_DELTA][i] = (float)writer->to.real;
    columns[COLUMN_OFFSET][i] = (float)writer->offset.real;
    if (type->manner == MANNER_SHAKE) {
        columns[COLUMN_JOLTS][i] = (float)jolts_of(writer->reference.owner);
        memcpy(&columns[COLUMN_SEED][i], settings_of(tween_of(writer)), sizeof(uint32_t));
    }
}

static void fill_spring_columns(track_block *block, unsigned i, const spring_motion *motion) {
    block->columns[COLUMN_FROM][i] = (float)motion->from;
    block->columns[COLUMN_TO][i] = (float)motion->to;
    block->columns[COLUMN_DECAY][i] = (float)motion->decay;
    block->columns[COLUMN_SWINGS][i] = (float)motion->swings;
    block->columns[COLUMN_KICK][i] = (float)motion->kick;
    block->columns[COLUMN_LEFT][i] = (float)motion->left;
}

static fine_line fine_line_for(const channel *writer) {
    const node *timed = writer->reference.owner;
    double played = timed->elapsed / timed->rate;
    return (fine_line){writer->from, writer->to, timed->duration / timed->rate,
                       played - (double)nearest_tick(played)};
}

static bool add_track(act_world *world, channel *writer, batch alike) {
    track_block *block = block_with_room(world, alike);
    if (!block) {
        return false;
    }
    unsigned i = block->count++;
    block->channel[i] = writer;
    writer->reference.track = block->slot.index * BLOCK_TRACKS + i;
    aim_track(block, i, address_of(&writer->reference));
    if (alike.destination >= TO_EVALUATOR) {
        fill_time_columns(block, i, writer->reference.owner);
    }
    if (has_fine_lines(alike)) {
        fine_lines_of(block)[i] = fine_line_for(writer);
    } else if (alike.destination == TO_SPRUNG_FLOAT) {
        fill_spring_columns(block, i, settings_of(tween_of(writer)));
    } else if (alike.destination > TO_EVALUATOR) {
        fill_value_columns(block, i, writer);
    }
    return true;
}

bool act__track(act_world *world, tween *action) {
    const node *timed = &action->node;
    bool fits = fits_time_columns(timed);
    batch alike = {TO_EXACT_EVALUATOR, ACT_EASE_LINEAR, false};
    if (fits) {
        alike.easing = own_curve_of(timed) ? EASE_BEZIER : timed->easing;
        alike.yoyo = timed->yoyo;
    }
    for (unsigned i = 0; i < timed->channel_count; i++) {
        channel *writer = &action->channels[i];
        if (!is_writing(writer)) {
            continue;
        }
        alike.destination = (uint8_t)(fits ? destination_of(writer) : TO_EXACT_EVALUATOR);
        if (alike.destination <= TO_EVALUATOR) {
            act__untrack(world, action); /* this one track will serve all its channels */
            return add_track(world, writer, fits ? evaluated(timed, alike) : alike);
        }
        if (!add_track(world, writer, alike)) {
            return false;
        }
    }
    return true;
}

/* ---- Removing one ---- */

static track_block *block_of(const act_world *world, const channel *tracked) {
    return pool_block(&world->track_blocks, tracked->reference.track / BLOCK_TRACKS);
}

scalar act__offset_of(const act_world *world, const channel *rider) {
    uint32_t track = rider->reference.track;
    const track_block *block = track != 0 ? block_of(world, rider) : NULL;
    return block && has_offset_column(block->batch)
               ? real_scalar(block->columns[COLUMN_OFFSET][track % BLOCK_TRACKS])
               : rider->offset;
}

static void remove_track(act_world *world, channel *tracked) {
    uint32_t track = tracked->reference.track;
    track_block *block = block_of(world, tracked);
    unsigned i = track % BLOCK_TRACKS;
    if (has_offset_column(block->batch)) {
        tracked->offset.real = block->columns[COLUMN_OFFSET][i];
    }
    if (block->batch.destination == TO_MOVED_FLOAT) {
        sum *parts = tracked->reference.entry->sum;
        parts->offsets = tracked->offset;
        parts->ground.base.real = block->columns[COLUMN_BASE][i];
    }

    /* The batch's last track fills the gap. */
    batches *all = world->sampler.batches[block->batch.destination];
    unsigned number = curve_number(block->batch);
    track_block *top = all->tops[number];
    unsigned last = --top->count;
    for (unsigned column = columns_of(block->batch); column-- > 0;) {
        memmove(&block->columns[column][i], &top->columns[column][last], sizeof(float));
    }
    if (has_fine_lines(block->batch)) {
        fine_lines_of(block)[i] = fine_lines_of(top)[last];
    }
    block->began[i] = top->began[last];
    block->value[i] = top->value[last];
    block->channel[i] = top->channel[last];
    block->channel[i]->reference.track = track;
    tracked->reference.track = 0;

    if (top->count == 0) {
        all->tops[number] = top->below;
        all->in_use &= ~((uint64_t)(top->below == NULL) << number);
        act__pool_give_back(&world->track_blocks, top);
    }
}

void act__untrack(act_world *world, tween *action) {
    for (unsigned i = 0; i < action->node.channel_count; i++) {
        if (action->channels[i].reference.track != 0) {
            remove_track(world, &action->channels[i]);
        }
    }
}

/* A track for the evaluator serves the whole tween, so it passes to a channel that still writes. */
void act__untrack_channel(act_world *world, channel *leaving) {
    if (leaving->reference.track == 0) {
        return;
    }
    track_block *block = block_of(world, leaving);
    tween *action = tween_of(leaving);
    for (unsigned i = 0; i < action->node.channel_count; i++) {
        channel *heir = &action->channels[i];
        if (block->batch.destination <= TO_EVALUATOR && heir != leaving && is_writing(heir)) {
            block->channel[leaving->reference.track % BLOCK_TRACKS] = heir;
            heir->reference.track = leaving->reference.track;
            leaving->reference.track = 0;
            return;
        }
    }
    remove_track(world, leaving);
}

bool act__share_track(act_world *world, channel *alone) {
    batch shared = block_of(world, alone)->batch;
    if (shared.destination == TO_FLOAT || shared.destination == TO_MOVED_FLOAT) {
        shared.destination = shared.destination == TO_FLOAT ? TO_BASE : TO_OFFSET;
    } else if (shared.destination >= TO_UNIT_FLOAT && shared.destination <= TO_DOUBLE) {
        shared = evaluated(alone->reference.owner, shared); /* these tweens have one channel */
    } else {
        return true;
    }
    if (!block_with_room(world, shared)) {
        return false;
    }
    remove_track(world, alone);
    return add_track(world, alone, shared);
}

void act__move_track(act_world *world, const channel *tracked, void *address) {
    aim_track(block_of(world, tracked), tracked->reference.track % BLOCK_TRACKS, address);
}

/* ---- A frame. Unused tracks are computed too, since a loop of fixed length is quicker. ---- */

static int32_t ticks_played(const track_block *block, unsigned i, uint32_t now) {
    return (int32_t)((now - block->began[i]) & INT32_MAX);
}

static void find_eased_progress(const track_block *block, uint32_t now, float *restrict eased) {
    const float(*columns)[BLOCK_TRACKS] = block->columns;
    float progress[BLOCK_TRACKS];
    for (unsigned i = 0; i < BLOCK_TRACKS; i++) {
        float fraction = (float)ticks_played(block, i, now) / columns[COLUMN_LENGTH][i];
        progress[i] = fraction < 1 ? fraction : 1;
    }
    for (unsigned i = 0; i < BLOCK_TRACKS && block->batch.yoyo; i++) {
        progress[i] = 1 - fabsf(2 * progress[i] - 1);
    }
    if (block->batch.easing == EASE_BEZIER) {
        bezier_columns curves = {columns[COLUMN_X1], columns[COLUMN_Y1], columns[COLUMN_X2],
                                 columns[COLUMN_Y2]};
        act__bezier_block(curves, progress, eased);
    } else {
        act__ease_block((act_easing)block->batch.easing, progress, eased);
    }
}

static void find_fine_progress(track_block *block, uint32_t now, double *restrict fine) {
    if (block->batch.easing != ACT_EASE_LINEAR) {
        float eased[BLOCK_TRACKS];
        find_eased_progress(block, now, eased);
        for (unsigned i = 0; i < BLOCK_TRACKS; i++) {
            fine[i] = eased[i];
        }
        return;
    }
    const fine_line *lines = fine_lines_of(block);
    for (unsigned i = 0; i < block->count; i++) {
        double fraction = (ticks_played(block, i, now) + lines[i].head_start) / lines[i].length;
        double progress = fraction < 1 ? fraction : 1;
        fine[i] = block->batch.yoyo ? 1 - fabs(2 * progress - 1) : progress;
    }
}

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

/* As change_offsets, with the sum in the columns. */
static void move_floats(track_block *block, const float *eased) {
    for (unsigned i = 0; i < block->count; i++) {
        float *value = block->value[i];
        float base = block->columns[COLUMN_BASE][i];
        float offset = block->columns[COLUMN_OFFSET][i];
        if (*value != base + offset) {
            base = *value - offset; /* the program has written it */
            block->columns[COLUMN_BASE][i] = base;
        }
        offset = block->columns[COLUMN_DELTA][i] * eased[i];
        block->columns[COLUMN_OFFSET][i] = offset;
        *value = base + offset;
    }
}

static void write_wholes(const track_block *block, const float *values) {
    value_type type = block->batch.destination == TO_INT ? VALUE_INT : VALUE_BYTE;
    for (unsigned i = 0; i < block->count; i++) {
        store_scalar(type, block->value[i], whole_scalar(nearest_whole(values[i])));
    }
}

FLATTEN static void write_springs(const track_block *block, float *restrict values) {
    const float(*columns)[BLOCK_TRACKS] = block->columns;
    for (unsigned i = 0; i < BLOCK_TRACKS; i++) {
        spring_motion motion = {columns[COLUMN_DECAY][i], columns[COLUMN_SWINGS][i],
                                columns[COLUMN_FROM][i],  columns[COLUMN_TO][i],
                                columns[COLUMN_KICK][i],  columns[COLUMN_LEFT][i]};
        values[i] = (float)spring_at(&motion, values[i]);
    }
    write_floats(block, values);
}

static void store_fine_lines(track_block *block, value_type type, const double *eased) {
    const fine_line *lines = fine_lines_of(block);
    for (unsigned i = 0, count = block->count; i < count; i++) {
        scalar value = blend_scalars(type, lines[i].from, lines[i].to, eased[i]);
        store_scalar(type, block->value[i], value);
    }
}

/* Each type gets a loop that is fitted to it. */
FLATTEN static void write_fine_lines(track_block *block, uint32_t now) {
    double fine[BLOCK_TRACKS];
    find_fine_progress(block, now, fine);
    if (block->batch.destination == TO_LARGE_INT) {
        store_fine_lines(block, VALUE_INT, fine);
    } else if (block->batch.destination == TO_INT64) {
        store_fine_lines(block, VALUE_INT64, fine);
    } else {
        store_fine_lines(block, VALUE_DOUBLE, fine);
    }
}

FLATTEN static void write_shared(track_block *block, float *eased) {
    for (unsigned i = 0; i < block->count && block->batch.destination == TO_SHAKEN_OFFSET; i++) {
        uint32_t seed;
        memcpy(&seed, &block->columns[COLUMN_SEED][i], sizeof seed);
        eased[i] = (float)act__shake_at(seed, block->columns[COLUMN_JOLTS][i], eased[i]);
    }
    for (unsigned i = 0; i < block->count; i++) {
        prefetch(block->below ? block->below->value[i] : NULL, sizeof(sum));
        sum *parts = block->value[i];
        float moved = block->columns[COLUMN_DELTA][i] * eased[i];
        if (block->batch.destination == TO_BASE) {
            scalar part = real_scalar(block->columns[COLUMN_BASE][i] + moved);
            change_base(parts, VALUE_FLOAT, parts->address, part);
        } else {
            double offsets = parts->offsets.real - block->columns[COLUMN_OFFSET][i] + moved;
            change_offsets(parts, VALUE_FLOAT, parts->address, real_scalar(offsets));
            block->columns[COLUMN_OFFSET][i] = moved;
        }
    }
}

/* These are all over memory, so we ask for a tween a block ahead, and then for its entry. */
static void evaluate_tweens(const act_world *world, const track_block *block, const float *eased) {
    for (unsigned i = 0; i < block->count; i++) {
        prefetch(block->below ? block->below->value[i] : NULL, sizeof(tween) + sizeof(channel));
        if (i + PREFETCH_AHEAD < block->count) {
            prefetch(block->channel[i + PREFETCH_AHEAD]->reference.entry, 1);
        }
        if (eased) {
            act__write_tween(world, block->value[i], eased[i]);
        } else {
            write_tween_now(world, block->value[i]);
        }
    }
}

/* Turns eased progress into values, in place. */
static void write_lines(const track_block *block, float *restrict values) {
    destination where = block->batch.destination;
    for (unsigned i = 0; i < BLOCK_TRACKS; i++) {
        values[i] = block->columns[COLUMN_BASE][i] + block->columns[COLUMN_DELTA][i] * values[i];
    }
    for (unsigned i = 0; i < BLOCK_TRACKS && where == TO_UNIT_FLOAT; i++) {
        values[i] = clamp_to_unit(values[i]);
    }
    if (where == TO_INT || where == TO_BYTE) {
        write_wholes(block, values);
    } else {
        write_floats(block, values);
    }
}

static void write_block(const act_world *world, track_block *block) {
    if (block->batch.destination == TO_EXACT_EVALUATOR) {
        evaluate_tweens(world, block, NULL);
        return;
    }
    uint32_t now = (uint32_t)world->sampler.sampled_at;
    if (has_fine_lines(block->batch)) {
        write_fine_lines(block, now);
        return;
    }
    float eased[BLOCK_TRACKS];
    find_eased_progress(block, now, eased);
    if (block->batch.destination == TO_EVALUATOR) {
        evaluate_tweens(world, block, eased);
    } else if (block->batch.destination == TO_MOVED_FLOAT) {
        move_floats(block, eased);
    } else if (block->batch.destination == TO_SPRUNG_FLOAT) {
        write_springs(block, eased);
    } else if (block->batch.destination >= TO_BASE) {
        write_shared(block, eased);
    } else {
        write_lines(block, eased);
    }
}

static void write_batch(const act_world *world, track_block *top) {
    size_t size = block_size(top->batch) - offsetof(track_block, value);
    for (track_block *block = top; block; block = block->below) {
        prefetch(block->below, offsetof(track_block, channel));
        prefetch(block->below ? block->below->value : NULL, size);
        write_block(world, block);
    }
}

void act__write_values(act_world *world) {
    world->sampler.sampled_at = world->main.schedule.now;
    for (unsigned where = 0; where < SAMPLER_DESTINATIONS; where++) {
        const batches *all = world->sampler.batches[where];
        for (uint64_t curves = all ? all->in_use : 0; curves != 0; curves &= curves - 1) {
            write_batch(world, all->tops[lowest_bit(curves)]);
        }
    }
}
