/* The inside of the Learn screen, shared by the files that run it, lay it out and draw it. */
#ifndef UI_LEARN_SCREEN_H
#define UI_LEARN_SCREEN_H

#include "ui/code/code_view.h"
#include "ui/learn/learn.h"
#include "ui/learn/lesson.h"
#include "ui/modal.h"
#include "ui/sources/sources.h"

/* ---- lesson_run.c ---- */

/* A lesson being played: its scene, its list and the values of its knobs. It has no pixels. */
struct lesson_run {
    const struct lesson *lesson;
    struct scene *scene; /* free it once the actions have ended, or their world has */
    act loop; /* stands for a game's loop: it calls the lesson's `update`, and is a list */
    act list; /* the lesson's own */
};

/* Ends whatever was running, and gives `lesson` a scene with its knobs as they are at first. If
 * there is no memory, it returns false and changes nothing. */
bool lesson_run_open(struct lesson_run *run, const struct lesson *lesson);

/* Starts the lesson afresh, with its knobs as they are now. The caller pushes `list` on `loop`. */
void lesson_run_start(struct lesson_run *run, act_world *world);

/* A knob's field in the scene: a bool, a double or a step. */
void *knob_field(const struct lesson_run *run, const struct knob *knob);

/* ---- knobs.c ---- */

/* A lesson's knobs, as a menu of tiles to press and drag. For keys and gamepads it takes the focus,
 * and the arrows then choose and change a tile. */
struct knobs {
    const struct lesson_run *run;
    struct menu tiles;
    bool has_focus;
    bool is_held; /* the focused tile, by the mouse or a finger */
};

void knobs_open(struct ui *ui, struct knobs *knobs, const struct lesson_run *run);
/* Places the tiles from the top of `area` down, and returns the height that they take. */
float knobs_lay_out(struct knobs *knobs, struct rect area);
/* Call once a frame. Returns the knob that was pressed, or whose field it has changed; or NULL. */
const struct knob *knobs_update(struct ui *ui, struct knobs *knobs);
void knobs_draw(const struct ui *ui, const struct knobs *knobs);

/* "0.8 s", "true"; empty for all but a slider or a toggle. */
struct phrase knob_value(const struct lesson_run *run, const struct knob *knob);

/* ---- lesson_code.c ---- */

/* A lesson's source, open at the section that the lesson is about. The lines whose actions are
 * running light up, and the knobs' values stand beside the lines that read them. The text does not
 * leave the section under the reader's eyes: a running line elsewhere is pinned over its foot. */
struct lesson_code {
    const struct source *source;
    const struct lesson_run *run;
    char idea[512], try_this[512]; /* paragraphs of its comments, each as one line */
    struct phrase values[LESSON_MAX_KNOBS];
    struct code_view panes[2]; /* one for each section */
    int pane_count;
    struct rect rule; /* between two */

    bool has_run[CODE_MAX_LINES + 2]; /* by line, since the last update */
    int each_frame;    /* the line that runs always, though it builds nothing; or 0 */
    int pinned;        /* the newest running line that is out of view, or the last that was */
    double pinned_age; /* in seconds; INFINITY once there is none */
    int knob_line;     /* it reads the knob last changed, and comes before those... */
    float knob_flash;  /* ...until this is back at 0 */
};

/* "6. Lanes and blocking" */
const char *lesson_title(const struct lesson *lesson);

void lesson_code_open(struct ui *ui, struct lesson_code *code, const struct lesson_run *run);
/* An observer, so that what takes no time lights its line too. */
void lesson_code_hear(act action, act_signal signal, void *code);
/* Has a line that reads the knob on screen for a moment. */
void lesson_code_show_knob(struct ui *ui, struct lesson_code *code, const struct knob *knob);
/* Places and lights it. Call it once a frame, after the lesson has moved on. */
void lesson_code_update(struct ui *ui, struct lesson_code *code, struct rect area);
void lesson_code_draw(const struct ui *ui, const struct lesson_code *code);

/* ---- The screen as a whole ---- */

/* Each is also the place of its button in the menu. */
enum learn_choice {
    LEARN_LEAVE,
    LEARN_PREVIOUS,
    LEARN_CONTENTS,
    LEARN_NEXT,
    LEARN_REPLAY,
    LEARN_SPEED,
    LEARN_TURN_PAGE,
    LEARN_CHOICES
};

/* A rectangle with no width is not shown. */
struct learn_layout {
    struct rect title, sketch, try_this, lanes, idea, source;
};

struct learn {
    struct ui *ui;
    const struct lesson *const *lessons;
    int number;      /* of the lesson, from 1 */
    int speed;       /* an index into the speeds */
    bool shows_idea; /* where there is no room for both: the idea and the lanes, not the code */
    struct lesson_run run;
    act screen;

    act opening; /* a timeline of these two: */
    float shown, panels_shown;
    float sketch_shown;

    struct learn_layout layout;
    struct menu menu;
    struct modal contents; /* a button for each lesson, whose choice is its number */
    struct knobs knobs;
    struct lesson_code code;
    int lanes_used; /* lanes below this number keep their rows when they are empty */
};

/* In learn_view.c, lanes.c and sketch.c. A scene is shrunk if it would not fit its area. */
void learn_lay_out_contents(void *contents);
void learn_draw_contents(const void *contents);
void learn_draw_lanes(struct learn *learn, struct rect area);
void learn_draw_scene(const struct ui *ui, struct rect area, const struct lesson_run *run);

#endif
