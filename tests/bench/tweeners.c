/* The library's side of tweeners.h, and the hand-written loop's. */
#include "tweeners.h"

#include <stdlib.h>

static void start_library_tween(void *tweens, size_t job) {
    library_tweens *self = tweens;
    act_world *world = self->world;
    float target = target_of(job);
    act tween;
    if (self->style == STYLE_MOVE_BY) {
        float *x = &self->values[2 * job];
        tween = act_move_by(world, x, x + 1, target, target, TWEEN_SECONDS);
    } else {
        tween = act_tween_to(world, &self->values[job], target, TWEEN_SECONDS);
    }
    act_ease(tween,
             self->style == STYLE_MIXED ? (act_easing)(job % ACT_EASING_COUNT) : ACT_EASE_OUT_QUAD);
    act_push(act_root(world), tween, 0);
    self->handles[job] = tween;
}

static void stop_library_tween(void *tweens, size_t job) {
    act_cancel(((library_tweens *)tweens)->handles[job]);
}

static void settle_library_tweens(void *tweens) {
    act_update(((library_tweens *)tweens)->world, 0);
}

const churner library_churner = {start_library_tween, stop_library_tween, settle_library_tweens};

library_tweens new_library_tweens(size_t count, tween_style style, const act_config *config) {
    return (library_tweens){act_world_create(config), style, allocate(2 * count, sizeof(float)),
                            allocate(count, sizeof(act))};
}

void free_library_tweens(library_tweens *self) {
    act_world_destroy(self->world);
    free(self->values);
    free(self->handles);
}

typedef struct loop_item {
    float *value;
    float from, delta, elapsed, seconds;
} loop_item;

static void start_loop_item(void *tweens, size_t job) {
    loop_tweens *self = tweens;
    self->item_of_job[job] = self->count;
    self->items[self->count++] =
        (loop_item){&self->values[job], 0, target_of(job), 0, TWEEN_SECONDS};
}

static void stop_loop_item(void *tweens, size_t job) {
    loop_tweens *self = tweens;
    loop_item last = self->items[--self->count];
    self->items[self->item_of_job[job]] = last;
    self->item_of_job[last.value - self->values] = self->item_of_job[job];
}

static void settle_loop(void *tweens) {
    (void)tweens;
}

const churner loop_churner = {start_loop_item, stop_loop_item, settle_loop};

loop_tweens new_loop_tweens(size_t count) {
    return (loop_tweens){allocate(count, sizeof(loop_item)), allocate(count, sizeof(size_t)), 0,
                         allocate(count, sizeof(float))};
}

void step_loop_tweens(loop_tweens *self, float dt) {
    for (size_t i = 0; i < self->count; i++) {
        loop_item *item = &self->items[i];
        item->elapsed += dt;
        float t = item->elapsed / item->seconds;
        t = t < 1 ? t : 1;
        *item->value = item->from + item->delta * t * (2 - t);
    }
}

void free_loop_tweens(loop_tweens *self) {
    free(self->items);
    free(self->item_of_job);
    free(self->values);
}
