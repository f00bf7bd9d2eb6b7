/* Each batch is a stack of blocks, of which only the top one is ever partly full. */
#include "values/sampler.h"

#include "base/pool.h"
#include "values/formulas.h"

_Static_assert(FORMULA_SPRING + 1 == SAMPLER_FORMULAS, "every formula needs its batches");

static unsigned curve_number(batch alike) {
    return 2U * alike.easing + alike.yoyo;
}

static track_block **top_of(sampler *tracks, batch alike) {
    return &tracks->batches[alike.formula][curve_number(alike)];
}

static track_block *block_of(const sampler *tracks, const channel *tracked) {
    return pool_block(tracks->blocks, tracked->reference.track / BLOCK_TRACKS);
}

static size_t block_size(batch alike) {
    return sizeof(track_block) + act__columns_of(alike) * sizeof(float[BLOCK_TRACKS]);
}

static track_block *block_with_room(sampler *tracks, batch alike) {
    track_block **top = top_of(tracks, alike);
    if (*top && (*top)->count < BLOCK_TRACKS) {
        return *top;
    }
    track_block *added = act__pool_take(tracks->blocks, block_size(alike));
    if (!added) {
        return NULL;
    }
    added->below = *top;
    added->batch = alike;
    for (unsigned column = 0; column < act__columns_of(alike); column++) {
        for (unsigned i = 0; i < BLOCK_TRACKS; i++) {
            added->columns[column][i] = 1; /* unused tracks must not divide by zero */
        }
    }
    *top = added;
    tracks->in_use[alike.formula] |= (uint64_t)1 << curve_number(alike);
    return added;
}

static void remove_top_block(sampler *tracks, track_block *top) {
    *top_of(tracks, top->batch) = top->below;
    if (!top->below) {
        tracks->in_use[top->batch.formula] &= ~((uint64_t)1 << curve_number(top->batch));
    }
    act__pool_give_back(tracks->blocks, top);
}

bool act__track(sampler *tracks, channel *tracked, bool shared) {
    batch alike = shared ? (batch){.formula = FORMULA_NONE} : act__batch_for(tracked);
    track_block *block = block_with_room(tracks, alike);
    if (!block) {
        return false;
    }
    unsigned i = block->count++;
    block->channel[i] = tracked;
    tracked->reference.track = block->slot.index * BLOCK_TRACKS + i;
    act__fill_track(block, i);
    return true;
}

void act__untrack(sampler *tracks, channel *tracked) {
    uint32_t track = tracked->reference.track;
    track_block *block = block_of(tracks, tracked);
    unsigned i = track % BLOCK_TRACKS;
    act__empty_track(block, i);

    /* The batch's last track fills the gap. */
    track_block *top = *top_of(tracks, block->batch);
    unsigned last = --top->count;
    for (unsigned column = act__columns_of(block->batch); column-- > 0;) {
        block->columns[column][i] = top->columns[column][last];
    }
    block->began[i] = top->began[last];
    block->value[i] = top->value[last];
    block->channel[i] = top->channel[last];
    block->channel[i]->reference.track = track;
    tracked->reference.track = 0;

    if (top->count == 0) {
        remove_top_block(tracks, top);
    }
}

void act__move_track(sampler *tracks, const channel *tracked, void *address) {
    block_of(tracks, tracked)->value[tracked->reference.track % BLOCK_TRACKS] = address;
}

static void write_batch(track_block *top, uint32_t now) {
    size_t size = block_size(top->batch) - offsetof(track_block, value);
    for (track_block *block = top; block; block = block->below) {
        prefetch(block->below, offsetof(track_block, channel));
        prefetch(block->below ? block->below->value : NULL, size);
        act__write_block(block, now);
    }
}

void act__sample(act_world *world, void (*write_one)(act_world *world, channel *writer)) {
    sampler *tracks = &world->sampler;
    tracks->sampled_at = world->main.schedule.now;
    for (unsigned formula = FORMULA_NONE + 1; formula < SAMPLER_FORMULAS; formula++) {
        for (uint64_t curves = tracks->in_use[formula]; curves != 0; curves &= curves - 1) {
            write_batch(tracks->batches[formula][lowest_bit(curves)], (uint32_t)tracks->sampled_at);
        }
    }
    for (track_block *block = tracks->batches[FORMULA_NONE][0]; block; block = block->below) {
        for (unsigned i = 0; i < block->count; i++) {
            write_one(world, block->channel[i]);
        }
    }
}
