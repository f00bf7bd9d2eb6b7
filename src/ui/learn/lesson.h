/* How a lesson describes itself to the Learn screen. */
#ifndef UI_LEARN_LESSON_H
#define UI_LEARN_LESSON_H

#include "ui/learn/sketch.h"

enum {
    LESSON_MAX_KNOBS = 5,
    STEP_COUNT = 3,
};

/* Each lesson defines its own. */
struct scene;

/* One of a row of actions that the reader can reorder, and make block or not. */
struct step {
    const char *name;
    int kind; /* the lesson's own */
    bool blocks;
};

enum knob_kind {
    KNOB_BUTTON,
    KNOB_TOGGLE,
    KNOB_SLIDER,
    KNOB_STEPS
};

/* Something that the reader can press or change. Write it as a label and one of the macros below.
 * All but a button stand for a field of the lesson's `struct scene`, which keeps its value from one
 * replay to the next. */
struct knob {
    const char *label;
    enum knob_kind kind;
    const char *field;
    size_t offset;
    double initial, lowest, highest, notch;
    const char *unit;
    const struct step *initial_steps;

    bool is_live;                       /* see LIVE */
    void (*press)(struct scene *scene); /* called at each press or change */
};

/* Buttons come first. The first is on Space, and the second on X. */
#define BUTTON(function) .kind = KNOB_BUTTON, .press = function
#define TOGGLE(name) .kind = KNOB_TOGGLE, KNOB_FIELD(name, bool)
#define STEPS(name, first) \
    .kind = KNOB_STEPS, KNOB_FIELD(name, struct step *), .initial_steps = first
#define SECONDS(name, first, from, to) SLIDER(name, first, from, to, 0.1), .unit = " s"
#define SLIDER(name, first, from, to, by)                                                \
    .kind = KNOB_SLIDER, KNOB_FIELD(name, double), .initial = (first), .lowest = (from), \
    .highest = (to), .notch = (by)

/* A change must show at once, so it replays the lesson. Add this to a knob for which it need not:
 * one that is read at the moment it matters, or whose `function` puts the change into effect. */
#define LIVE(function) .is_live = true, .press = function

/* It does not compile if the field is of another type. */
/* clang-format off */
#define KNOB_FIELD(name, type) \
    .field = #name, /* NOLINTNEXTLINE(bugprone-macro-parentheses): a type cannot have them */ \
    .offset = _Generic(((struct scene *)0)->name, type: offsetof(struct scene, name))
/* clang-format on */

/* A lesson is given an empty list, and a scene that is all zeros but for its knobs. When the list
 * has emptied, or the reader asks for a replay, the list is cancelled and the lesson starts afresh.
 *
 * The screen opens at the heading in the lesson's file that has ==== for its dashes. If two have,
 * they stand side by side.
 *
 * In your own game, the list is act_root(world), the scene is your own data, and an actor is any
 * struct with floats in it. */
struct lesson {
    /* Begin with LESSON(start, draw), which fills these in. */
    const char *file;
    size_t scene_size;
    void (*start)(act list, struct scene *scene);
    void (*draw)(struct sketch *sketch, const struct scene *scene);

    const char *title;
    const char *summary;
    const char *try_this;
    struct knob knobs[LESSON_MAX_KNOBS];

    /* The rest is optional. */
    void (*update)(struct scene *scene, double dt); /* called every frame, as by a game's loop */
    const char
        *running_line; /* part of a line to light: one that runs always, but builds nothing */
    bool shows_cost;   /* put the time of the update and of the drawing on the sketch */
};
#define LESSON(start, draw) __FILE__, sizeof(struct scene), start, draw

#endif
