/* The model's tweens, in double precision. */
#include "model.h"

#include <math.h>

float eased_progress(const node *action) {
    double progress = action->duration > 0 ? fmin(action->elapsed / action->duration, 1) : 0;
    if (action->yoyo) {
        progress = 1 - fabs(1 - 2 * progress);
    }
    return act_easing_at(action->easing, (float)progress);
}

static void take_over(const node *tween, const void *value) {
    act_world *world = tween->self.world;
    for (int i = 0; i < world->node_count; i++) {
        node *older = world->nodes[i];
        for (int j = 0; j < 2; j++) {
            if (older->channels[j].value == value && !tween->relative) {
                older->channels[j].owned = false;
            }
        }
    }
}

/* An absolute tween's `offset` is all that relative ones have added since it started. */
static void tell_absolute_tween(const node *rider, const void *value, double added) {
    act_world *world = rider->self.world;
    for (int i = 0; i < world->node_count; i++) {
        for (int j = 0; j < 2; j++) {
            channel *under = &world->nodes[i]->channels[j];
            if (under->value == value && under->owned && !world->nodes[i]->relative) {
                under->offset += added;
            }
        }
    }
}

static double read_value(const channel *one) {
    if (one->type == INT) {
        return *(int *)one->value;
    }
    return one->type == FLOAT ? *(float *)one->value : *(double *)one->value;
}

static void write_value(const channel *one, double value) {
    if (one->type == INT) {
        *(int *)one->value = (int)lround(value);
    } else if (one->type == FLOAT) {
        *(float *)one->value = (float)value;
    } else {
        *(double *)one->value = value;
    }
}

void claim_floats(node *tween) {
    for (int i = 0; i < 2; i++) {
        channel *one = &tween->channels[i];
        if (one->value && !(tween->relative && one->amount == 0)) {
            take_over(tween, one->value);
            one->owned = true;
            one->from = read_value(one);
            one->offset = 0;
        }
    }
    write_floats(tween, eased_progress(tween));
}

void write_floats(node *tween, double eased) {
    for (int i = 0; i < 2; i++) {
        channel *one = &tween->channels[i];
        if (!one->value || !one->owned) {
            continue;
        }
        if (tween->relative) {
            double offset = one->type == INT ? round(one->amount * eased) : one->amount * eased;
            write_value(one, read_value(one) + offset - one->offset);
            tell_absolute_tween(tween, one->value, offset - one->offset);
            one->offset = offset;
        } else {
            double value = one->from + (one->amount - one->from) * eased;
            write_value(one, (tween->fade ? fmin(fmax(value, 0), 1) : value) + one->offset);
        }
    }
}

void release_floats(node *tween) {
    tween->channels[0].owned = false;
    tween->channels[1].owned = false;
}
