/* A sketch is the small picture that a lesson draws. x runs to the right and y down. */
#ifndef UI_LEARN_SKETCH_H
#define UI_LEARN_SKETCH_H

#include "actionlist.h"

struct sketch;

enum {
    SKETCH_WIDTH = 500,
    SKETCH_HEIGHT = 280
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

/* Something to draw, centred on x, y: a few floats for actions to change. */
struct actor {
    float x, y, scale, alpha;
    struct ink ink;
};

static inline struct actor actor_at(float x, float y, struct ink ink) {
    return (struct actor){x, y, .scale = 1, .alpha = 1, .ink = ink};
}

void sketch_robot(struct sketch *sketch, const struct actor *actor);
void sketch_dot(struct sketch *sketch, const struct actor *actor);
void sketch_box(struct sketch *sketch, const struct actor *actor, float width, float height);
void sketch_button(struct sketch *sketch, const struct actor *actor, const char *label);
void sketch_title(struct sketch *sketch, const struct actor *actor, const char *text);
void sketch_dialog(struct sketch *sketch, const struct actor *actor, const char *title,
                   const char *text);

void sketch_rail(struct sketch *sketch, float from_x, float to_x, float y);
/* A curve has 256 points at most. */
void sketch_curve(struct sketch *sketch, const act_point *points, size_t count, struct ink ink);
void sketch_crowd(struct sketch *sketch, const act_point *points, size_t count, struct ink ink);

/* Small text, centred on x. */
void sketch_caption(struct sketch *sketch, float x, float y, const char *text);

/* A line of text that starts at x, formatted as by printf. */
#if defined(__GNUC__) && !defined(_WIN32)
__attribute__((format(printf, 4, 5)))
#endif
void sketch_print(struct sketch *sketch, float x, float y, const char *format, ...);

#endif
