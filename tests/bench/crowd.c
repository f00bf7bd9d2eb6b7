/* A crowd of sprites that wait, move and fade, die, and are replaced. */
#include "rows.h"
#include "textbook.h"

#include "actionlist_inspector.h"

#include <math.h>
#include <stdlib.h>

#define WARM_UP_FRAMES 300
#define MANY_SPRITES 20000 /* with more than this, a trial has fewer frames */
#define DISTANCE 100

typedef struct sprite {
    float x, y, alpha;
    struct crowd *crowd;
} sprite;

/* Driven by the library if it has a world, and by the textbook list if not. */
typedef struct crowd {
    act_world *world;
    act_inspector *inspector; /* or NULL */
    book_list *book;
    sprite *sprites;
    sprite **dead;
    size_t count, dead_count, deaths;
    dice random;
} crowd;

static void destroy_sprite(void *object) {
    sprite *dying = object;
    require(dying->x == DISTANCE && dying->y == DISTANCE && dying->alpha == 0, "a sprite landed");
    dying->crowd->dead[dying->crowd->dead_count++] = dying;
    dying->crowd->deaths++;
}

static void spawn_in_library(act_world *world, sprite *born, double wait, double travel) {
    act move = act_move_by(world, &born->x, &born->y, DISTANCE, DISTANCE, travel);
    act life = act_serial(
        act_wait(world, wait),
        act_parallel(act_ease(move, ACT_EASE_OUT_QUAD), act_fade(world, &born->alpha, 0, travel)),
        act_destroy_object(world, born, sizeof *born, destroy_sprite));
    act_push(act_root(world), life, 0);
}

static void spawn_in_textbook(book_list *root, sprite *born, float wait, float travel) {
    book_list *both = book_new_list();
    book_push(both, book_move_by(&born->x, &born->y, DISTANCE, DISTANCE, travel), false);
    book_push(both, book_fade(&born->alpha, 0, travel), false);
    book_list *life = book_new_list();
    book_push(life, book_wait(wait), true);
    book_push(life, &both->action, true);
    book_push(life, book_call(destroy_sprite, born), true);
    book_push(root, &life->action, false);
}

static void replace_the_dead(crowd *self) {
    while (self->dead_count > 0) {
        sprite *born = self->dead[--self->dead_count];
        *born = (sprite){.alpha = 1, .crowd = self};
        double seconds = roll_between(&self->random, 1, 2);
        double wait = seconds * roll_between(&self->random, 0.1, 0.5);
        if (self->world) {
            spawn_in_library(self->world, born, wait, seconds - wait);
        } else {
            spawn_in_textbook(self->book, born, (float)wait, (float)(seconds - wait));
        }
    }
}

static void update_crowd(crowd *self) {
    if (self->world) {
        act_update(self->world, act_inspector_time(self->inspector, FRAME));
    } else {
        book_update_list(&self->book->action, (float)FRAME);
    }
}

static void play(crowd *self, int frames) {
    for (int frame = 0; frame < frames; frame++) {
        replace_the_dead(self);
        update_crowd(self);
    }
}

static double time_crowd(void *side) {
    crowd *self = side;
    int frames = self->count > MANY_SPRITES ? 6 : 90;
    double start = cpu_nanoseconds();
    play(self, frames);
    return (cpu_nanoseconds() - start) / frames / (double)self->count;
}

static void gather(crowd *self, size_t count) {
    self->count = count;
    self->sprites = allocate(count, sizeof(sprite));
    self->dead = allocate(count, sizeof(sprite *));
    for (size_t i = 0; i < count; i++) {
        self->dead[self->dead_count++] = &self->sprites[i];
    }
    play(self, WARM_UP_FRAMES);
}

static void disperse(crowd *self) {
    while (self->book && self->book->first) {
        update_crowd(self);
    }
    act_inspector_destroy(self->inspector);
    act_world_destroy(self->world);
    free(self->book);
    free(self->sprites);
    free(self->dead);
}

figures measure_crowd(const row *asked, size_t count) {
    (void)asked;
    crowd ours = {.world = new_world(NULL)};
    crowd textbook = {.book = book_new_list()};
    gather(&ours, count);
    gather(&textbook, count);
    figures times = take_turns((trial){time_crowd, &ours}, (trial){time_crowd, &textbook});
    /* The textbook loses the rest of a frame at each step, so its sprites live a little longer. */
    require(fabs((double)ours.deaths / (double)textbook.deaths - 1) < 0.04, "as many sprites died");
    disperse(&ours);
    disperse(&textbook);
    return times;
}

static figures measure_inspected(size_t count, bool is_recording) {
    crowd inspected = {.world = new_world(NULL)};
    crowd plain = {.world = new_world(NULL)};
    inspected.inspector = act_inspector_create(inspected.world, NULL);
    act_inspector_record(inspected.inspector, is_recording);
    gather(&inspected, count);
    gather(&plain, count);
    figures times = take_turns((trial){time_crowd, &inspected}, (trial){time_crowd, &plain});
    size_t trace = act_inspector_write_trace(inspected.inspector, NULL, 0);
    require((trace > 1000) == is_recording, "it recorded, if it was meant to");
    disperse(&inspected);
    disperse(&plain);
    return (figures){times.ours * (double)count / 1000, times.theirs * (double)count / 1000};
}

figures measure_closed_inspector(const row *asked, size_t count) {
    (void)asked;
    return measure_inspected(count, false);
}

figures measure_recording(const row *asked, size_t count) {
    (void)asked;
    return measure_inspected(count, true);
}
