/* Everything that an inspector holds, and what the files of its panel share.
 *
 * Drawing changes nothing in the game. It leaves SPOTS: rectangles that say what a press does. So
 * input can be answered the moment it comes, between one picture and the next. */
#ifndef ACT_INSPECTOR_STATE_H
#define ACT_INSPECTOR_STATE_H

#include "colors.h"
#include "words.h"

enum {
    MOST_WORLDS = 4,
    MOST_MARKS = 1024,
    MOST_FINDINGS = 48,
    MOST_FOLDS = 64,
    MOST_SPOTS = 64,
};

#define GAP 8.0f
#define LINE_HEIGHT 18.0f
#define BUTTON_HEIGHT 32.0f
#define ROOMY_HEIGHT 560.0f /* a lower panel leaves some things out */

typedef enum view {
    VIEW_NOW,
    VIEW_PAST,
    VIEW_TUNING
} view;

/* It shows an action, or a track, or an action under its track's name. */
typedef struct row {
    act action;
    track *track;
    float interest; /* until a row is chosen, the one with the most is selected */
    short depth;
    bool has_children, is_folded;
} row;

typedef struct mark {
    act_rect rect;
    char name[32];
    const void *object;
    size_t size;
    act action;
} mark;

/* The thing that is X-rayed. Its rows stay when their actions end, as most are over in a blink. */
typedef struct subject {
    mark mark; /* of no width if there is none */
    row findings[MOST_FINDINGS];
    int count;
} subject;

typedef struct pane {
    act_rect rect;
    float row_height, top; /* `top` is in rows */
    int count;
} pane;

typedef void (*press_fn)(act_inspector *self, int value);
typedef void (*drag_fn)(act_inspector *self, int value, act_point share_of_rect);
typedef struct spot {
    act_rect rect;
    press_fn press;
    drag_fn drag;
    int value;
    float level; /* a slider's share, which the arrows nudge */
    pane *pane;
    enum {
        SPOT_BUTTON,
        SPOT_SLIDER,
        SPOT_POINTER_ONLY,
        SPOT_FILTER
    } kind;
} spot;

struct act_inspector {
    act_inspector_host host;
    struct {
        act_world *world;
        char name[48];
    } worlds[MOST_WORLDS];
    double clock; /* real seconds */
    bool is_open, is_recording, may_tune, is_paused, owes_step, is_docked, is_moved;
    double usual_speed; /* the root's, from before slow motion */

    sources sources;
    tunings tunings;
    recording past;
    char tunings_path[4096];
    double tunings_seen_at;

    /* What is looked at. */
    view view;
    char filter[32];
    row *rows;
    int row_room, selected_number;
    row selected;
    pane list, source;
    site source_site;
    int rests; /* pictures until a long list is gathered again */
    struct {
        act action;
        bool is_folded;
    } folds[MOST_FOLDS];
    int next_fold;
    bool opens_all, is_following, is_narrowed; /* the last, to the X-ray's subject */
    double reading_until;                      /* the selection stays where it has just gone */
    int zoom;
    bar picked;
    act_rect bars_area;
    track edited; /* a copy; the editor is up while it `is_tunable` */
    char edited_line[1024];
    int handle; /* of the bezier, that is being dragged */
    double copied_until;

    mark marks[MOST_MARKS];
    int mark_count;
    bool are_marks_old;
    subject subject, kept; /* `kept` is the last on which the pointer came to rest */

    /* Input. */
    act_rect panel;
    spot spots[MOST_SPOTS], focus, held;
    int spot_count;
    act_point pointer, pressed_at;
    double pointer_moved_at;
    bool has_keys, shows_focus, is_touch, has_press, is_dragging;
};

static inline bool rect_has(act_rect rect, act_point at) {
    return at.x >= rect.x && at.x < rect.x + rect.width && at.y >= rect.y &&
           at.y < rect.y + rect.height;
}

static inline bool has_subject(const act_inspector *self) {
    return self->subject.mark.rect.width > 0;
}

static inline bool is_editing(const act_inspector *self) {
    return self->view == VIEW_TUNING && self->edited.is_tunable;
}

static inline bool is_same_spot(const spot *a, const spot *b) {
    return a->press == b->press && a->drag == b->drag && a->value == b->value && a->pane == b->pane;
}

static inline float within(float value, float least, float most) {
    return value > most ? (most > least ? most : least) : value > least ? value : least;
}

/* xray.c */
void act__examine_subject(act_inspector *self);
void act__choose_mark(act_inspector *self, const mark *mark_or_null);
void act__choose_next_mark(act_inspector *self, int direction); /* 0 chooses none */
/* Returns true if that is another thing than before. */
bool act__point_at_marks(act_inspector *self, act_point at);

/* rows.c */
void act__gather_rows(act_inspector *self);
void act__select_row(act_inspector *self, int number);
void act__fold_row(act_inspector *self, bool is_folded);
account act__account_of_row(act_inspector *self, const row *told);

/* widgets.c. Each `cut` slices a strip off an area; a negative size cuts from the other side. */
act_rect act__cut_across(act_rect *area, float height);
act_rect act__cut_down(act_rect *area, float width);
act_rect act__inset(act_rect rect, float x, float y);
void act__fill(act_inspector *self, act_rect rect, float radius, uint32_t color);
void act__frame(act_inspector *self, act_rect rect, uint32_t color);
/* It is cut short to fit, and its width is cut off `area`. */
void act__label(act_inspector *self, act_rect *area, const char *text, act_font font, uint32_t ink);
float act__paragraph(act_inspector *self, act_rect area, const char *text, uint32_t ink);
void act__add_spot(act_inspector *self, spot added);
void act__button(act_inspector *self, act_rect rect, const char *text, bool is_on, press_fn press,
                 int value);
/* Begins a pane's clip, and returns its first row's place. */
act_rect act__begin_pane(act_inspector *self, pane *begun, act_rect rect, press_fn press);
void act__end_pane(act_inspector *self, pane *ended);
void act__copy(act_inspector *self, size_t (*write)(const act_inspector *, char *, size_t));

/* source_pane.c */
void act__draw_source(act_inspector *self, site at, act_rect area);
/* Returns the height that the first line of `text` took. */
float act__draw_code(act_inspector *self, const char *text, bool *in_comment, act_rect area);

/* browser.c, past.c and editor.c */
void act__draw_browser(act_inspector *self, act_rect area);
void act__draw_axis(act_inspector *self, act_rect area);
void act__draw_bars(act_inspector *self, const track *owner, act_rect area);
void act__pick_bar(act_inspector *self);
void act__draw_plot(act_inspector *self, const struct plot *plot, act_rect area);
void act__edit_selected(act_inspector *self, int unused);
void act__draw_editor(act_inspector *self, act_rect area);

/* panel.c */
void act__command(act_inspector *self, int key);

static inline uint32_t lane_ink(int lane) {
    const uint32_t inks[] = {INK_ACCENT, INK_ORANGE, INK_VIOLET, INK_GOOD};
    return inks[(unsigned)lane % 4];
}

#endif
