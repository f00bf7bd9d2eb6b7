/* The inside of the Learn screen, shared by the files that run it, lay it out and draw it. */
#ifndef UI_LEARN_SCREEN_H
#define UI_LEARN_SCREEN_H

#include "ui/code/code_view.h"
#include "ui/learn/learn.h"
#include "ui/learn/lesson_run.h"
#include "ui/modal.h"
#include "ui/sources/sources.h"

/* ---- knob_panel.c and knob_draw.c ---- */

/* A lesson's knobs, as tiles to press and drag. For keys and gamepads the panel takes the focus,
 * and the arrows then choose and change a tile. */

#define TILE_PADDING 10.0f

enum {
    MAX_TILES = LESSON_MAX_KNOBS * STEP_COUNT
};

/* A knob has one tile, or one for each of its steps. */
struct tile {
    const struct knob *knob;
    int step;
    struct button button;
};

struct knob_panel {
    const struct lesson_run *run;
    struct tile tiles[MAX_TILES];
    int count;
    bool has_focus;
    int focus;
    struct tile *held; /* by the mouse or a finger; or NULL */
};

void knob_panel_open(struct ui *ui, struct knob_panel *panel, const struct lesson_run *run);

/* Places the tiles from the top of `area` down, and returns the height that they take. */
float knob_panel_lay_out(struct knob_panel *panel, struct rect area, float tile_height);

/* Call once a frame. Returns the knob that was pressed, or whose field it has changed; or NULL. */
const struct knob *knob_panel_update(struct ui *ui, struct knob_panel *panel, float opacity);

void knob_panel_draw(const struct ui *ui, const struct knob_panel *panel);

/* ---- lanes.c ---- */

/* A lesson's lanes, as rows of cards. A list that has started opens into rows of its own. */

enum {
    LANES_MAX_ROWS = 12
};

/* The actions on one lane. */
struct lane_row {
    act first;
    size_t count;
    int depth; /* how many lists lie between it and the lesson's */
    int lane;  /* of the lesson's list */
};

struct lanes {
    act list;       /* the lesson's */
    act motion;     /* the list on which the cards slide and fade */
    int lanes_used; /* lanes below this number keep their rows when they are empty */
    int shut;       /* how many of the deepest levels there has been no room for */
    int max_rows, row_count;
    struct lane_row rows[LANES_MAX_ROWS];
};

void lanes_draw(const struct ui *ui, struct lanes *lanes, struct rect area);

/* ---- lesson_code.c ---- */

/* A lesson's source, open at the section that the lesson is about. The lines whose actions are
 * running light up, and the knobs' values stand beside the lines that read them. The text does not
 * leave the section under the reader's eyes: a running line from elsewhere is pinned over its foot.
 */

/* A lesson with two sections has its file cut in two, at the second. */
struct code_pane {
    struct code_view view;
    int section, section_end; /* the line of its heading, and that of the next */
};

struct lesson_code {
    const struct source *source;
    const struct lesson_run *run;
    char introduction[512]; /* the first paragraph under the file's title, as one line */
    struct code_pane panes[2];
    int pane_count;
    struct code_watch watches[LESSON_MAX_KNOBS];
    bool is_following; /* it keeps to its sections, until the reader scrolls */
    int pinned;        /* the newest running line that is out of view, or the last that was */
    double pinned_age; /* in seconds; INFINITY once there is none */
    int knob_line;     /* it reads the knob last changed, and comes before those... */
    act knob_showing;  /* ...until this has finished */
};

void lesson_code_open(struct ui *ui, struct lesson_code *code, const struct lesson_run *run);
void lesson_code_lay_out(struct ui *ui, struct lesson_code *code, struct rect area);

/* An observer, so that what takes no time lights its line too. */
void lesson_code_hear(act action, act_signal signal, void *code);
/* Has a line that reads the knob on screen for a moment. */
void lesson_code_show_knob(struct ui *ui, struct lesson_code *code, const struct knob *knob);
/* Takes the keys and the mouse that scroll. */
void lesson_code_take_input(struct ui *ui, struct lesson_code *code);
/* Returns to the sections, if the reader has scrolled away. */
void lesson_code_go_back(struct ui *ui, struct lesson_code *code);
/* Call once a frame. */
void lesson_code_update(struct ui *ui, struct lesson_code *code);

void lesson_code_draw(const struct ui *ui, const struct lesson_code *code);

/* ---- The screen as a whole ---- */

#define LEARN_PADDING 12.0f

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
    struct rect title, summary, sketch, knobs, try_this, lanes, introduction, source, file_name;
    float introduction_size;
};

struct learn {
    struct ui *ui;
    const struct inspector *inspector;
    const struct lesson *const *lessons;
    int lesson_count;

    int number;       /* of the lesson, from 1 */
    char numeral[12]; /* the same, as a button's label */
    int speed;        /* an index into the speeds */
    bool shows_idea;  /* where there is no room for both: the idea and the lanes, not the code */
    struct lesson_run run;
    act screen;
    act player; /* plays the lesson, waits, and starts it again */

    act opening; /* a timeline of these two: */
    float shown, panels_shown;
    float sketch_shown;

    double draw_seconds;
    struct learn_layout layout;
    struct menu menu;
    struct modal contents; /* a button for each lesson, whose choice is its number */
    struct knob_panel knobs;
    struct lesson_code code;
    struct lanes lanes;
};

void learn_lay_out_contents(void *screen);
void learn_draw_contents(const void *screen);
void learn_lay_out(struct learn *learn);

/* Has the lesson draw its scene in the middle of `area`, shrunk if it would not fit. */
void learn_draw_scene(const struct ui *ui, struct rect area, const struct lesson_run *run);

#endif
