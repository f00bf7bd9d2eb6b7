/* Everything that an inspector holds, and what the files of its panel share.
 *
 * The panel is immediate-mode. One PASS lays it out from the top, and either draws it or answers
 * one input. So a control is written once, and input is still answered the moment it comes:
 *
 *     if (act__button(self, rect, "Reset", false)) { ... } */
#ifndef ACT_INSPECTOR_STATE_H
#define ACT_INSPECTOR_STATE_H

#include "recording.h"

#include <math.h>

enum {
    MOST_WORLDS = 4,
    MOST_THINGS = 1024,
    MOST_PARTS = 8,
    MOST_FOUND = 1024,
    MOST_UNRECORDED = 256,
    MOST_FOLDS = 64,
    MOST_STOPS = 64,
};

#define GAP 8.0f
#define LINE_HEIGHT 18.0f
#define BUTTON_HEIGHT 32.0f
#define ROOMY_HEIGHT 560.0f /* a lower panel leaves some things out */
#define NOWHERE ((act_point){-1e9f, -1e9f})

typedef enum view {
    VIEW_NOW,
    VIEW_PAST,
    VIEW_TUNING,
    VIEW_EDITOR /* of a row of the last */
} view;

typedef enum pass {
    PASS_IDLE, /* it only lays out, as does the rest of a pass whose key has been taken */
    PASS_DRAW,
    PASS_KEY,
    PASS_DRAG,
    PASS_CLICK,
    PASS_WHEEL
} pass;

/* An action of the tree; or the latest bar of one call, and its action if that is alive. */
typedef struct row {
    act action;
    const bar *bar;
    float interest; /* until a row is chosen, the one with the most is selected */
    short depth;
    bool has_children, is_folded;
    bool has_failed, has_gone_well; /* in any of its runs */
} row;

/* What the X-ray can look at: the marks that were given one rectangle. */
typedef struct thing {
    act_rect rect;
    char name[32];
    struct part {
        const void *object;
        size_t size;
        act action;
    } parts[MOST_PARTS];
    int part_count; /* 0 for no thing */
} thing;

typedef struct pane {
    act_rect rect;
    float row_height, top; /* `top` is in rows */
    int count;
} pane;

struct act_inspector {
    act_inspector_host host;
    struct {
        act_world *world;
        char name[48];
    } worlds[MOST_WORLDS];
    double clock;       /* real seconds */
    double usual_speed; /* the root's, from before slow motion */
    recording past;
    tunings tunings;
    double tunings_seen_at;
    char tunings_path[4096], tunings_buffer[ACT_TUNINGS_MAX_BYTES + 1];
    bool is_open, is_recording, is_paused, owes_step, is_docked, is_moved;

    /* What is looked at. */
    char filter[32];
    row *rows, selected;
    bar chosen;                      /* a copy of the selected row's, which the editor tunes */
    const bar *picked;               /* by a click, in place of its row's latest */
    bar unrecorded[MOST_UNRECORDED]; /* for rows whose action has yet to start */
    act found[MOST_FOUND];
    row folds[MOST_FOLDS]; /* the latest that were folded or unfolded */
    site source_site;
    pane list, source;
    view view;
    int row_room, selected_number, fold_count, zoom;
    int rests;                                 /* pictures until a long list is gathered again */
    int handle;                                /* of the bezier, that is being dragged */
    bool opens_all, is_following, is_narrowed; /* the last, to the X-ray's subject */
    double reading_until;                      /* the selection stays where it has just gone */
    const char *copied;
    double copied_until;

    /* The X-ray. */
    thing things[MOST_THINGS], subject, kept; /* on the last, the pointer came to rest */
    int thing_count;
    bool are_things_old;

    /* Input. The keys go to the control that lies under the point `focus`, or else to `home`. */
    pass pass;
    act_inspector_key key;
    float scrolled; /* how far the wheel or a drag has just moved things down */
    act_point pointer, pressed_at, focus;
    double pointer_moved_at;
    act_rect panel, home, filter_box, stops[MOST_STOPS]; /* where the arrows can go */
    int stop_count;
    bool has_keys, shows_focus, is_touch, has_press, is_dragging;
};

static inline bool rect_has(act_rect rect, act_point at) {
    return at.x >= rect.x && at.x < rect.x + rect.width && at.y >= rect.y &&
           at.y < rect.y + rect.height;
}

static inline act_point middle_of(act_rect rect) {
    return (act_point){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

static inline float within(float value, float least, float most) {
    return fmaxf(least, fminf(value, most));
}

static inline uint32_t lane_ink(int lane) {
    const uint32_t inks[] = {INK_ACCENT, INK_ORANGE, INK_VIOLET, INK_GOOD};
    return inks[(unsigned)lane % 4];
}

/* inspector.c: asks each world for no more news than is needed, and retimes what is built. */
bool act__listen(act_inspector *self);

/* xray.c */
size_t act__search_subject(act_inspector *self, act *found, size_t capacity); /* and flags bars */
float act__interest_of(act action);
void act__choose_thing(act_inspector *self, const thing *chosen_or_null);
void act__choose_next_thing(act_inspector *self, int direction);
bool act__point_at_things(act_inspector *self); /* true if it is another than before */

/* rows.c */
void act__gather_rows(act_inspector *self);
void act__show_view(act_inspector *self, view shown); /* from its top */
void act__choose_row(act_inspector *self, int number);
void act__fold_row(act_inspector *self, bool is_folded);
identity act__identity_of_row(const act_inspector *self, const row *told);
reason act__explain_row(act_inspector *self, const row *told);
bool act__share_a_row(const act_inspector *self, const bar *a, const bar *b);

/* widgets.c. Each `cut` slices a strip off an area; a negative size cuts from the other side. */
act_rect act__cut_across(act_rect *area, float height);
act_rect act__cut_down(act_rect *area, float width);
act_rect act__inset(act_rect rect, float x, float y);
float act__measure(const act_inspector *self, const char *text, act_font font);
void act__fill(act_inspector *self, act_rect rect, float radius, uint32_t ink);
void act__line(act_inspector *self, act_point from, act_point to, uint32_t ink);
void act__clip(act_inspector *self, const act_rect *rect_or_null);
void act__frame(act_inspector *self, act_rect rect, uint32_t ink);
void act__chip(act_inspector *self, act_rect rect, const char *text, uint32_t face, uint32_t ink);
/* These two shorten the text to fit, and cut what it took off `area`. */
void act__label(act_inspector *self, act_rect *area, const char *text, act_font font, uint32_t ink);
void act__paragraph(act_inspector *self, act_rect *area, const char *text, uint32_t ink);

void act__add_stop(act_inspector *self, act_rect rect);
bool act__takes(act_inspector *self, act_rect rect, act_inspector_key key);
bool act__is_clicked(const act_inspector *self, act_rect rect);
bool act__is_dragged(const act_inspector *self, act_rect rect);
bool act__button(act_inspector *self, act_rect rect, const char *text, bool is_on);
/* These cut a button, as wide as its text needs, off the right of a strip. */
bool act__tool(act_inspector *self, act_rect *strip, const char *text, bool is_on);
bool act__copy_tool(act_inspector *self, act_rect *strip, const char *text);
void act__copy(act_inspector *self, size_t (*write)(const act_inspector *, char *, size_t));
/* Scrolls a pane, begins its clip, and returns the place of its first row. */
act_rect act__begin_pane(act_inspector *self, pane *begun, act_rect rect);
int act__rows_asked(act_inspector *self, const pane *asked, bool is_at_top); /* by a key */

/* The parts of the panel: panel.c, browser.c, past.c, editor.c and source_pane.c */
void act__run_pass(act_inspector *self, pass kind);
void act__command(act_inspector *self, act_inspector_key key);
void act__browser(act_inspector *self, act_rect area);
void act__time_axis(act_inspector *self, act_rect area);
void act__bars(act_inspector *self, const bar *latest, act_rect area, bool is_clicked);
void act__plot(act_inspector *self, const bar *drawn, act_rect area);
void act__editor(act_inspector *self, act_rect area);
void act__source_pane(act_inspector *self, site at, act_rect area);
/* Draws the first line of `text`, and returns the part of `area` that it took. */
act_rect act__code_line(act_inspector *self, const char *text, bool *in_comment, act_rect area);

#endif
