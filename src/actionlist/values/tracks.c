/* Giving a running tween its tracks, each in the quickest batch that can serve it, and taking them
 * away again. */
#include "values/tracks.h"

/* Beyond these limits, the 32-bit numbers of a track would overflow or be too coarse. */
#define MAX_TRACK_TICKS 1e9 /* about 23 minutes */
#define MAX_TRACK_REAL 1e30
#define MAX_SMALL_INT 1000
#define MAX_BEZIER_HEIGHT 1e3F

/* ---- Choosing a batch ---- */

static bool is_modest_bezier(const curve *own) {
    return own->at == act__bezier_at && fabsf(own->bezier.y1) < MAX_BEZIER_HEIGHT &&
           fabsf(own->bezier.y2) < MAX_BEZIER_HEIGHT;
}

static bool fits_a_track(const node *timed) {
    const curve *own = own_curve_of(timed);
    return (!own || is_modest_bezier(own)) && timed->duration >= timed->rate &&
           timed->duration < timed->rate * MAX_TRACK_TICKS;
}

static destination destination_of(const channel *writer, unsigned easing) {
    static const destination lone_lines[] = {[VALUE_DOUBLE] = TO_DOUBLE,
                                             [VALUE_BYTE] = TO_BYTE,
                                             [VALUE_INT] = TO_INT,
                                             [VALUE_INT64] = TO_INT64};
    const tween_type *type = type_of_channel(writer);
    const sum *parts = writer->reference.entry->sum;
    double limit = type->value == VALUE_FLOAT ? MAX_TRACK_REAL : MAX_SMALL_INT;
    bool is_small = fabs(as_real(type->value, writer->from)) < limit &&
                    fabs(as_real(type->value, writer->to)) < limit;
    if (type->value != VALUE_FLOAT && type->straight && !parts) {
        return type->value == VALUE_INT && is_small ? TO_SMALL_INT : lone_lines[type->value];
    }
    if (type->value != VALUE_FLOAT || !is_small) {
        /* An easing is only as fine as a float, but a linear count must be exact. */
        return easing == ACT_EASE_LINEAR ? TO_EXACT_EVALUATOR : TO_EVALUATOR;
    }
    if (type->manner == MANNER_SHAKE) {
        return TO_SHAKEN_OFFSET;
    }
    if (type->manner == MANNER_RELATIVE) {
        return parts->writers > 1 ? TO_OFFSET : TO_MOVED_FLOAT;
    }
    if (type->is_spring) {
        const spring_motion *motion = settings_of(tween_of(writer));
        return !parts && fabs(motion->kick) < limit ? TO_SPRUNG_FLOAT : TO_EVALUATOR;
    }
    if (type->straight && !type->clamped) {
        return parts ? TO_BASE : TO_FLOAT;
    }
    return type->straight && !parts ? TO_UNIT_FLOAT : TO_EVALUATOR;
}

static unsigned rank_of(batch alike) {
    return (unsigned)alike.destination << 8 | 2U * alike.easing | alike.yoyo;
}

/* The link that leads to a batch's top block, or would if it had one. */
static track_block **link_to_top(act_world *world, batch alike) {
    track_block **link = &world->sampler.first_top;
    while (*link && rank_of((*link)->batch) < rank_of(alike)) {
        link = &(*link)->next_top;
    }
    return link;
}

/* ---- Adding a track ---- */

static track_block *block_with_room(act_world *world, batch alike) {
    track_block **link = link_to_top(world, alike);
    track_block *top = *link && rank_of((*link)->batch) == rank_of(alike) ? *link : NULL;
    if (top && top->count < BLOCK_TRACKS) {
        return top;
    }
    track_block *added = act__pool_take(&world->track_blocks, block_size(alike));
    if (!added) {
        return NULL;
    }
    added->below = top;
    added->next_top = top ? top->next_top : *link;
    added->batch = alike;
    for (unsigned i = 0; i < BLOCK_TRACKS; i++) {
        added->length[i] = 1; /* unused tracks must not divide by zero */
    }
    *link = added;
    return added;
}

static track_block *block_of(const act_world *world, const channel *tracked) {
    return pool_block(&world->track_blocks, tracked->reference.track / BLOCK_TRACKS);
}

void act__aim_track(const act_world *world, const channel *tracked, void *address) {
    track_block *block = block_of(world, tracked);
    void **value = &block->value[tracked->reference.track % BLOCK_TRACKS];
    if (block->batch.destination <= TO_EVALUATOR) {
        *value = tween_of(tracked);
    } else if (block->batch.destination >= TO_BASE) {
        *value = tracked->reference.entry->sum;
        tracked->reference.entry->sum->address = address;
    } else {
        *value = address;
    }
}

static void fill_time(track_block *block, unsigned i, const node *timed) {
    block->began[i] = (uint32_t)(timed->since - nearest_tick(timed->elapsed / timed->rate));
    block->length[i] = (float)(timed->duration / timed->rate);
    if (block->batch.easing == EASE_BEZIER) {
        beziers_of(block)[i] = timed->extras->curve.bezier;
    }
}

static void fill_value(track_block *block, unsigned i, const channel *writer) {
    const node *timed = writer->reference.owner;
    const tween_type *type = type_of_tween(timed);
    destination where = block->batch.destination;
    void *details = details_of(block, i);
    if (where >= TO_INT && where <= TO_DOUBLE) {
        double played = timed->elapsed / timed->rate;
        *(fine_line *)details = (fine_line){writer->from, writer->to, timed->duration / timed->rate,
                                            played - (double)nearest_tick(played)};
    } else if (type->manner == MANNER_ABSOLUTE) {
        scalar ends[MAX_CHANNELS] = {writer->to};
        if (type->shape && type->straight) {
            type->shape(tween_of(writer), 1, ends); /* a turn, which has one channel */
        }
        double from = as_real(type->value, writer->from);
        block->base[i] = (float)from;
        block->delta[i] = (float)(as_real(type->value, ends[0]) - from);
    } else {
        block->offset[i] = (float)writer->offset.real;
        block->delta[i] = (float)writer->to.real;
    }
    if (where == TO_SPRUNG_FLOAT || where == TO_SHAKEN_OFFSET) {
        memcpy(details, settings_of(tween_of(writer)), details_size(block->batch));
    } else if (where == TO_MOVED_FLOAT) {
        *(float *)details = (float)writer->reference.entry->sum->ground.base.real;
    }
}

static bool add_track(act_world *world, channel *writer, batch alike) {
    track_block *block = block_with_room(world, alike);
    if (!block) {
        return false;
    }
    unsigned i = block->count++;
    block->channel[i] = writer;
    writer->reference.track = block->slot.index * BLOCK_TRACKS + i;
    act__aim_track(world, writer, address_of(&writer->reference));
    if (alike.destination != TO_EXACT_EVALUATOR) {
        fill_time(block, i, writer->reference.owner);
    }
    if (alike.destination > TO_EVALUATOR) {
        fill_value(block, i, writer);
    }
    return true;
}

bool act__track(act_world *world, tween *action) {
    const node *timed = &action->node;
    bool fits = fits_a_track(timed);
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
        alike.destination =
            (uint8_t)(fits ? destination_of(writer, alike.easing) : TO_EXACT_EVALUATOR);
        if (alike.destination <= TO_EVALUATOR) {
            act__untrack(world, action); /* this one track will serve all its channels */
            return add_track(world, writer, alike);
        }
        if (!add_track(world, writer, alike)) {
            return false;
        }
    }
    return true;
}

/* ---- Removing one ---- */

scalar act__offset_of(const act_world *world, const channel *rider) {
    uint32_t track = rider->reference.track;
    const track_block *block = track != 0 ? block_of(world, rider) : NULL;
    bool has_it = block && block->batch.destination > TO_EVALUATOR;
    return has_it ? real_scalar(block->offset[track % BLOCK_TRACKS]) : rider->offset;
}

static void copy_track(track_block *to, unsigned i, track_block *from, unsigned k) {
    to->channel[i] = from->channel[k];
    to->value[i] = from->value[k];
    to->began[i] = from->began[k];
    to->length[i] = from->length[k];
    to->base[i] = from->base[k];
    to->delta[i] = from->delta[k];
    if (details_size(to->batch) > 0) {
        memmove(details_of(to, i), details_of(from, k), details_size(to->batch));
    }
    if (to->batch.easing == EASE_BEZIER) {
        beziers_of(to)[i] = beziers_of(from)[k];
    }
}

static void remove_track(act_world *world, channel *tracked) {
    track_block *block = block_of(world, tracked);
    unsigned i = tracked->reference.track % BLOCK_TRACKS;
    if (type_of_channel(tracked)->manner != MANNER_ABSOLUTE) {
        tracked->offset = act__offset_of(world, tracked);
    }
    if (block->batch.destination == TO_MOVED_FLOAT) {
        sum *parts = tracked->reference.entry->sum;
        parts->offsets = tracked->offset;
        parts->ground.base.real = *(float *)details_of(block, i);
    }

    /* The batch's last track fills the gap. */
    track_block **link = link_to_top(world, block->batch);
    track_block *top = *link;
    /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): a batch with a track has a top */
    copy_track(block, i, top, --top->count);
    block->channel[i]->reference.track = tracked->reference.track;
    tracked->reference.track = 0;
    if (top->count == 0) {
        *link = top->next_top;
        if (top->below) {
            top->below->next_top = top->next_top;
            *link = top->below;
        }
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
