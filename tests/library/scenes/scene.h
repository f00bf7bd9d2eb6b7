/* A SCENE is a few actors and a list of DEEDS, each done at its own time: start a motion, give a
 * command, play a timeline, kill an actor. Listeners do further deeds. A seed chooses them all. */
#ifndef SCENES_SCENE_H
#define SCENES_SCENE_H

#include "../dice.h"
#include "actionlist.h"

enum {
    DEEDS = 24,
    SECONDS = 3,
    ON_STAGE = 2, /* few, so that motions meet */
    MAX_ACTORS = 16,
    MAX_REACTIONS = 20,
    TIMELINES = 2,
    WIDGETS = 2,
    FLOATS = 4
};

typedef struct scene scene;

typedef struct actor {
    scene *scene;
    int number;
    float values[FLOATS];
    float rotation[4];
    int whole;
    int64_t score;
    double precise;
    uint8_t tint[4];
} actor;

/* How a scene is played. None of this may change what happens in it. */
typedef struct staging {
    const char *name;
    int frames_a_second;
    bool on_heap;    /* actors come from malloc, and are not the world's */
    bool moves;      /* callbacks move them about the heap */
    bool rolls_back; /* every frame tries another future first */
} staging;

/* It is plain data, so that a copy goes with a snapshot. */
struct scene {
    uint64_t seed; /* hashed, so that near seeds have nothing in common */
    const staging *staging;
    bool aloud; /* print what happens */
    act_world *world;
    act lists[2];       /* the second is inside the first */
    act actions[DEEDS]; /* what each deed started */
    act timelines[TIMELINES];
    actor *actors[MAX_ACTORS]; /* in order of birth; NULL once freed */
    int actor_count;
    int on_stage[ON_STAGE]; /* the numbers of those that deeds may choose */
    struct widget {
        float target;
        bool shown;
        double seconds;
    } widgets[WIDGETS]; /* of an immediate-mode interface */
    dice random;        /* the present deed's */
    dice moving;
    int reactions;  /* so far */
    uint64_t trace; /* a hash of every signal and call, with its time */
};

static inline int roll(scene *s, int sides) {
    return random_below(&s->random, sides);
}

/* test_scenes.c */
void tell(const scene *s, const char *format, ...);
void trace(scene *s, const char *what, int number);

/* actors.c */
void bring_on_actors(scene *s);
actor *choose_actor(scene *s);
void show_actor(const scene *s, const actor *one);
void kill_actor(scene *s);
void perhaps_move_an_actor(scene *s);
uint64_t hash_actors(const scene *s, bool at_rest);
void free_actors(scene *s);

/* deeds.c */
act deed_in_its_time(scene *s, int number);
void do_deed(scene *s, int number, uint64_t seed);
uint64_t draw_widgets(scene *s);  /* returns a hash */
void react(act self, void *user); /* user is an actor */

/* shortcuts.c */
bool shortcuts_agree(uint64_t seed);

/* motions.c */
act random_tween(scene *s, actor *moved);
act random_motion(scene *s, int depth, bool for_timeline);

#endif
