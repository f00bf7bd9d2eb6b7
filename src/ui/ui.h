/* What every widget needs, and the few small animations that all of them share.
 *
 * A widget is a struct, a function that draws it, and actions that change it. No widget counts time
 * or knows whether it is animating. */
#ifndef UI_UI_H
#define UI_UI_H

#include "platform/draw.h"
#include "platform/input.h"
#include "platform/problem.h"
#include "platform/sound.h"
#include "ui/icons.h"
#include "ui/theme.h"

struct ui {
    act_world *world;
    struct canvas *canvas;
    struct input *input;
    struct sound *sound; /* may be NULL */
    act effects;         /* a list that is never held, for animations that nothing waits for */
    struct rect area;    /* the part of the canvas that the game lays itself out in */
    bool reduced_motion;
    const struct hint *hints;               /* the keys that work now */
    struct sprite *pictures[PICTURE_LIMIT]; /* the icons, and then the game's own sprites */
    char key_events[KEY_COUNT];             /* only their addresses are used: see presses.h */
    unsigned gesture;                       /* the last of the mouse's that a control took... */
    const void *gesture_owner;              /* ...and that control */
    struct inspector *inspector;
};

/* Starts an animation on the effects list. */
void ui_animate(struct ui *ui, act animation);

/* Eases a float to `to`, taking it over from whichever tween had it. */
void ui_ease_to(struct ui *ui, float *value, float to, double seconds);

/* An action that throws a float to `from` at once and lets it ease back to 0. */
act ui_flash(struct ui *ui, float *value, float from, double seconds);

/* For a look that only follows the truth, there is no float to keep and no tween to start. Call
 * these as you draw or lay out, and act_smooth does the rest. `id` is any address; it is not read.
 *
 * A glow runs from 0 to 1 as something turns on. A glide follows a place or a size. */
float ui_glow(const struct ui *ui, const void *id, bool on);
float ui_glide(const struct ui *ui, const void *id, float target);
struct rect ui_glide_rect(const struct ui *ui, const struct rect *id, struct rect to,
                          double seconds);

/* Slow motion is nothing but the speed of the root list. */
bool ui_is_slow(const struct ui *ui);

/* Narrow is any area too small for the desktop's layout. Short is one of those that has no height
 * to stack things in either, such as a phone held sideways. */
bool ui_is_narrow(const struct ui *ui);
bool ui_is_short(const struct ui *ui);

/* Whether the player last used a finger, and so has no use for the names of keys. */
bool ui_is_touched(const struct ui *ui);
bool ui_is_pointed_at(const struct ui *ui, struct rect rect);

/* Pass every slide and shake through this as it is drawn. With reduced motion it gives 0, so the
 * actions, and with them the game's timing, stay exactly the same. */
float ui_motion(const struct ui *ui, float distance);

/* A line to draw, made as by printf and cut to fit. A count reads "1 beat" or "2 beats". */
struct phrase {
    char text[256];
};
PROBLEM_FORMAT(1) struct phrase phrase_of(const char *format, ...);
struct phrase phrase_count(int count, const char *unit);

void ui_draw_icon(const struct ui *ui, enum icon icon, struct point center, float size,
                  struct color color);
/* A paragraph, in a smaller size than the style's if it would not fit `box` otherwise. */
struct text_style ui_fit_text(const struct ui *ui, const char *text, struct rect box,
                              struct text_style style);
void ui_draw_panel(const struct ui *ui, struct rect rect);

/* An opening is a timeline of something coming in: a menu, a panel, a screen. There is no second
 * animation for going out. It closes by retracing its opening from wherever the playhead is, so it
 * can change its mind half-way and nothing jumps.
 *
 *     panel->opening = act_timeline(act_fade(world, &panel->shown, 1, 0.3));   // once
 *     ui_animate(ui, opening_forwards(panel->opening));
 *     ui_animate(ui, opening_backwards(panel->opening));
 *
 * The floats must be at their closed values when it first plays, and be left to it from then on.
 * These are plays of it, to start or await. Each takes over from the last as it starts. */
act opening_forwards(act opening);
act opening_backwards(act opening); /* faster, since nobody wants to wait for a thing to leave */

/* ---- hints.c ---- */

/* The row of keys that work right now.
 *
 * Whichever action reads input sets `ui->hints` in its update. A held action is not updated, so
 * when a dialog blocks the game the row changes by itself. */

/* Hints come in static arrays that end with {0}. */
struct hint {
    const char *key;    /* NULL if only a gamepad does this */
    const char *button; /* on a gamepad; NULL if only the keyboard does this */
    const char *label;
};

/* Draws as many of `ui->hints` as fit in `row`, for the device last used. */
void hints_draw(const struct ui *ui, struct rect row);

/* "Space" or "Start", by the device last used; empty for a finger, or a key with no name here. */
struct phrase key_name(const struct ui *ui, int key, int pad_button);

/* A key's name in a small box, whose left edge and middle are at `at`. Returns its width. */
float keycap_draw(const struct ui *ui, const char *name, struct point at, struct color ink);
float keycap_width(const struct ui *ui, const char *name);

/* ---- inspector.c ---- */

/* X-ray: drawing code says what each rectangle shows, and the inspector does the rest. When the
 * player points there, it asks the library which actions point into that object.
 *
 *     XRAY(ui, rect, "robot A", robot);
 *
 * What is marked later lies on top, so mark a panel before its parts. To show several objects as
 * one thing, mark the same rectangle again straight away. */

#define XRAY(ui, rect, name, object) xray_object(ui, rect, name, object, sizeof *(object))
void xray_object(const struct ui *ui, struct rect rect, const char *name, const void *object,
                 size_t size);

/* For an action that belongs to the thing but points into nothing, such as a Wait card's. */
void xray_action(const struct ui *ui, struct rect rect, const char *name, act action);

/* Shows a second world, until that is destroyed. Its actions cannot be tuned. */
void xray_world(const struct ui *ui, act_world *world, const char *name);

#endif
