/* The actors of a scene: how they are born, move in memory and die. */
#include "scene.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "../hash.h"

static actor *allocate(scene *s) {
    actor *fresh = s->staging->on_heap ? malloc(sizeof *fresh)
                                       : act_object_create(act_root(s->world), sizeof *fresh);
    if (!fresh) {
        abort();
    }
    return fresh;
}

static void bring_on(scene *s, int place) {
    int number = s->actor_count++;
    s->actors[number] = allocate(s);
    *s->actors[number] = (actor){.scene = s, .number = number, .rotation = {0, 0, 0, 1}};
    s->on_stage[place] = number;
}

void bring_on_actors(scene *s) {
    for (int place = 0; place < ON_STAGE; place++) {
        bring_on(s, place);
    }
}

actor *choose_actor(scene *s) {
    return s->actors[s->on_stage[roll(s, ON_STAGE)]];
}

static void free_actor(void *object) {
    actor *dead = object;
    dead->scene->actors[dead->number] = NULL;
    free(dead);
}

static void kill_now(scene *s, int number) {
    if (s->staging->on_heap) {
        act_forget(s->world, s->actors[number], sizeof(actor));
        free_actor(s->actors[number]); /* a callback may have moved it */
    } else {
        act_object_destroy(s->world, s->actors[number]);
    }
}

static void kill_after_a_tween(scene *s, actor *dying) {
    act last_move = random_tween(s, dying);
    act end =
        act_destroy_object(s->world, dying, sizeof *dying, s->staging->on_heap ? free_actor : NULL);
    act_push(s->lists[0], act_serial(last_move, end), 0);
}

/* Another takes its place at once. */
void kill_actor(scene *s) {
    if (s->actor_count == MAX_ACTORS) {
        return;
    }
    int place = roll(s, ON_STAGE);
    int number = s->on_stage[place];
    bring_on(s, place);
    if (roll(s, 2)) {
        tell(s, "actor %d is destroyed", number);
        kill_now(s, number);
    } else {
        tell(s, "actor %d will be destroyed after this:", number);
        kill_after_a_tween(s, s->actors[number]);
    }
}

/* It may be one that is being forgotten at this very moment. */
void perhaps_move_an_actor(scene *s) {
    int number = random_below(&s->moving, s->actor_count);
    actor *old = s->actors[number];
    if (s->staging->moves && old) {
        tell(s, "(actor %d moves)", number);
        s->actors[number] = allocate(s);
        *s->actors[number] = *old;
        uintptr_t from = (uintptr_t)old;
        free(old);
        act_relocate(s->world, from, s->actors[number], sizeof(actor));
    }
}

void show_actor(const scene *s, const actor *one) {
    const float *values = one->values;
    const float *rotation = one->rotation;
    tell(s, "actor %d: %.9g %.9g %.9g %.9g, rotation %.9g %.9g %.9g %.9g,", one->number, values[0],
         values[1], values[2], values[3], rotation[0], rotation[1], rotation[2], rotation[3]);
    tell(s, "    whole %d, score %" PRId64 ", precise %.17g, tint %d %d %d %d", one->whole,
         one->score, one->precise, one->tint[0], one->tint[1], one->tint[2], one->tint[3]);
}

/* While several tweens ride on a double, its last bits follow the frames. */
uint64_t hash_actors(const scene *s, bool at_rest) {
    uint64_t hash = 0;
    for (int place = 0; place < ON_STAGE; place++) {
        const actor *one = s->actors[s->on_stage[place]];
        show_actor(s, one);
        hash = hash_bytes(hash, one->values, sizeof one->values);
        hash = hash_bytes(hash, one->rotation, sizeof one->rotation);
        hash = hash_bytes(hash, &one->whole, sizeof one->whole);
        hash = hash_bytes(hash, &one->score, sizeof one->score);
        hash = hash_bytes(hash, one->tint, sizeof one->tint);
        hash = hash_double(hash, at_rest ? one->precise : round(one->precise * 997));
    }
    return hash;
}

void free_actors(scene *s) {
    for (int i = 0; s->staging->on_heap && i < s->actor_count; i++) {
        free(s->actors[i]);
    }
}
