/* A robot's body language. The cards decide where it is; these floats only give it character. Each
 * function that returns an action is one gesture, and gestures may overlap freely. */
#ifndef SCENERY_BODY_H
#define SCENERY_BODY_H

#include "game/scenery/grid.h"

enum mood {
    MOOD_CALM,
    MOOD_HAPPY,
    MOOD_HURT
};

struct body {
    int lane;
    enum mood mood;
    float bob;         /* 0 to 1 and back */
    float hop;         /* tiles off the floor */
    float lean;        /* degrees */
    float squash;      /* above 0 it is wide and low, below 0 tall and thin */
    float eyelids;     /* 1 is shut */
    struct point gaze; /* -1 to 1 each way */
};

act body_live(act_world *world, struct body *body); /* endless: it bobs and blinks */
act body_look(act_world *world, struct body *body, struct point towards);
act body_stride(act_world *world, struct body *body, struct point step);
act body_jolt(act_world *world, struct body *body, float squash);
act body_jump(act_world *world, struct body *body, float height);
act body_look_around(act_world *world, struct body *body);
act body_settle(act_world *world, struct body *body); /* after a jump that was cut short */

/* What it casts on the floor, and then the robot itself. */
void body_draw_shadow(const struct grid *grid, const struct body *body, struct point at);
void body_draw(const struct grid *grid, const struct body *body, struct point at);
void body_draw_bubble(const struct grid *grid, enum event_color awaited, struct point at,
                      float shown);

#endif
