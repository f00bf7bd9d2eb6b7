/* All that a lesson sees of the Learn screen: what it can draw, and how it describes itself. */
#ifndef UI_LEARN_LESSON_H
#define UI_LEARN_LESSON_H

#include "actionlist.h"
#include "platform/geometry.h"
#include "platform/problem.h"

/* ---- Drawing ---- */

/* A sketch is the small picture that a lesson draws. x runs to the right and y down. */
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
/* A robot on a labelled rail, right across the sketch. */
void sketch_track(struct sketch *sketch, const struct actor *robot, const char *label);
void sketch_curve(struct sketch *sketch, const struct point *points, size_t count, struct ink ink);
void sketch_crowd(struct sketch *sketch, const struct point *points, size_t count, struct ink ink);

/* Small text, centred on x. */
void sketch_caption(struct sketch *sketch, float x, float y, const char *text);

/* A line of text that starts at x, formatted as by printf. */
PROBLEM_FORMAT(4)
void sketch_print(struct sketch *sketch, float x, float y, const char *format, ...);

/* ---- Describing a lesson ---- */

/* Each lesson defines its own. */
struct scene;

/* One of a row of actions that the reader can reorder, and make block or not. */
struct step {
    const char *name;
    int kind; /* its place in the row at first */
    bool blocks;
};

enum knob_kind {
    KNOB_BUTTON,
    KNOB_TOGGLE,
    KNOB_SLIDER,
    KNOB_STEP
};

/* Something that the reader can press or change. Write it as a label and one of the macros below.
 * All but a button stand for a field of the lesson's `struct scene`, which keeps its value from one
 * replay to the next. */
struct knob {
    const char *label;
    enum knob_kind kind;
    bool is_live; /* see LIVE */
    const char *field;
    size_t offset, size;
    double initial, lowest, highest, notch;
    const char *unit;
    void (*press)(struct scene *scene); /* called at each press or change */
};

#define LESSON_MAX_KNOBS 5

/* Buttons, or steps, come first. The first button is on Space, and the second on X. */
#define BUTTON(function) .kind = KNOB_BUTTON, LIVE(function)
#define STEP(name, blocks) .kind = KNOB_STEP, KNOB_FIELD(name, struct step), .initial = (blocks)
#define TOGGLE(name) .kind = KNOB_TOGGLE, KNOB_FIELD(name, bool)
#define SECONDS(name, first, from, to) SLIDER(name, first, from, to, 0.1), .unit = " s"
#define SLIDER(name, first, from, to, by)                                                \
    .kind = KNOB_SLIDER, KNOB_FIELD(name, double), .initial = (first), .lowest = (from), \
    .highest = (to), .notch = (by)

/* A change must show at once, so it replays the lesson. Add this to a knob for which it need not:
 * one that is read at the moment it matters, or whose `function` puts the change into effect. */
#define LIVE(function) .is_live = true, .press = function

/* It does not compile if the field is of another type. */
/* clang-format off */
#define KNOB_FIELD(name, type) .field = #name, .size = sizeof(type), \
    /* NOLINTNEXTLINE(bugprone-macro-parentheses): a type cannot have them */ \
    .offset = _Generic(((struct scene *)0)->name, type: offsetof(struct scene, name))
/* clang-format on */

/* A lesson is given an empty list, and a scene that is all zeros but for its knobs. When the list
 * has emptied, or the reader asks for a replay, the list is cancelled and the lesson starts afresh.
 *
 * The screen's words are the comments in the lesson's file: its first line is the title, the next
 * paragraph is the idea, and one comment begins with "Try:". The code opens at the heading that has
 * ==== for its dashes. If two have, they stand side by side. A line there that builds no action is
 * lit if its comment is "each frame".
 *
 * In your own game, the list is act_root(world), the scene is your own data, and an actor is any
 * struct with floats in it. */
struct lesson {
    /* Begin with LESSON(start, draw, knobs), which fills these in. */
    const char *file;
    size_t scene_size;
    void (*start)(act list, struct scene *scene);
    void (*draw)(struct sketch *sketch, const struct scene *scene); /* even once it has ended */
    const struct knob *knobs;                                       /* LESSON_MAX_KNOBS at most */
    int knob_count;

    /* The rest is optional. */
    void (*update)(struct scene *scene, double dt); /* called every frame, as by a game's loop */
    bool shows_cost; /* put the time of the update and of the drawing on the sketch */
};
#define LESSON(start, draw, knobs)                      \
    __FILE__, sizeof(struct scene), start, draw, knobs, \
        .knob_count = sizeof(knobs) / sizeof *(knobs)

#endif
