/* All that a lesson needs besides the library: a way to describe itself, and a stage to draw on. */
#ifndef UI_LEARN_LESSON_H
#define UI_LEARN_LESSON_H

#include "actionlist.h"

struct stage;

/* A button under the stage. */
struct control {
    const char *label;
    void (*press)(act list, void *scene);
};

/* A lesson is given an empty list and a scene of zeros. When the list has emptied, or the player
 * asks for a replay, the list is cancelled and the lesson starts afresh.
 *
 * In your own game, the list is act_root(world), the scene is your own data, and an actor is any
 * struct with floats in it. */
struct lesson {
    const char *title;
    const char *summary;
    size_t scene_size;
    void (*start)(act list, void *scene);
    void (*draw)(struct stage *stage, const void *scene);
    struct control controls[2]; /* optional; the first is on Space */
    bool shows_cost;            /* put the time of the update and of the drawing on the stage */
};

/* ---- The stage. x runs to the right and y down. ---- */

enum {
    STAGE_WIDTH = 500,
    STAGE_HEIGHT = 280
};

struct ink {
    float rgb[3];
};

static const struct ink INK_SKY = {{0.27f, 0.78f, 0.96f}};
static const struct ink INK_AMBER = {{1.00f, 0.70f, 0.28f}};
static const struct ink INK_LILAC = {{0.75f, 0.55f, 1.00f}};
static const struct ink INK_GREEN = {{0.50f, 0.88f, 0.48f}};
static const struct ink INK_WHITE = {{0.93f, 0.95f, 0.99f}};
static const struct ink INK_GREY = {{0.60f, 0.64f, 0.77f}};
static const struct ink INK_SLATE = {{0.16f, 0.20f, 0.32f}};

/* Something on the stage, centred on x, y: a few floats for actions to change. */
struct actor {
    float x, y, scale, alpha;
    struct ink ink;
};

static inline struct actor actor_at(float x, float y, struct ink ink) {
    return (struct actor){x, y, .scale = 1, .alpha = 1, .ink = ink};
}

void stage_robot(struct stage *stage, struct actor actor);
void stage_dot(struct stage *stage, struct actor actor);
void stage_box(struct stage *stage, struct actor actor, float width, float height);
void stage_button(struct stage *stage, struct actor actor, const char *label);
void stage_title(struct stage *stage, struct actor actor, const char *text);
void stage_caption(struct stage *stage, struct actor actor, const char *text);

/* A line of text that starts at x, formatted as by printf. */
#if defined(__GNUC__) && !defined(_WIN32)
__attribute__((format(printf, 4, 5)))
#endif
void stage_print(struct stage *stage, float x, float y, const char *format, ...);

void stage_curve(struct stage *stage, const act_point *points, size_t count, struct ink ink);
void stage_crowd(struct stage *stage, const act_point *points, size_t count, struct ink ink);

#endif
