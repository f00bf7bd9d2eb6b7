/* What the two halves of a random program share: program.c drives it, and inventions.c builds its
 * actions. Both are compiled once for the library and once, with ON_MODEL, for the model. */
#ifndef MODEL_PLAYER_H
#define MODEL_PLAYER_H

#ifdef ON_MODEL
#include "rename.h"

#include "actionlist.h"

#define run_on_library run_on_model
#define roll model_roll
#define note model_note
#define react model_react
#define pick_action model_pick_action
#define pick_object model_pick_object
#define pick_speed model_pick_speed
#define invent model_invent
#define play_scene model_play_scene
#define hear model_hear
bool model_has_rested(const struct act_world *world);
#endif

#include "../dice.h"
#include "actionlist.h"
#include "program.h"

enum {
    OBJECTS = 4,
    EVENTS = 2, /* the first objects are events too */
    MAX_ACTIONS = 120
};

typedef struct player player;

typedef struct object {
    player *player;
    float x, y;
    int ten_thousandths;
    double precise;
} object;

struct player {
    act_world *world;
    dice random;
    trace *trace;
    act actions[MAX_ACTIONS];
    int aimed[MAX_ACTIONS]; /* for an absolute tween of an x, its object, counting from 1 */
    int action_count;
    object *objects; /* OBJECTS of them, somewhere in `homes` */
    object homes[2 * OBJECTS];
    dice *disturbance; /* NULL, or what decides when to disturb the program between frames */
    int daring;        /* 1 to 3: how ready its callbacks are to give commands */
    int fuel;          /* how many more commands callbacks may give */
    int depth;         /* of callbacks */
};

/* A number from 0 to sides - 1. C leaves the order of a call's arguments open, so roll at most once
 * in each; then a seed means the same program under every compiler. */
int roll(player *p, int sides);

void note(player *p, const char *what, act action, double value);

/* Notes a callback, and perhaps gives a few commands from inside it. */
void react(player *p, const char *what, act self, double value);
void hear(act self, void *user); /* a listener that reacts; user is an object */

act pick_action(player *p, act self);
object *pick_object(player *p);
double pick_speed(player *p);

/* program.c */
void play_scene(player *p, int frames, dice *frame_random);

/* disturb.c, which is for the library alone. Perhaps moves the objects, or plays ahead and rolls
 * back. The program must not notice. */
void disturb(player *p);

/* Builds a random tree, at most `depth` lists deep. */
act invent(player *p, int depth);

#endif
