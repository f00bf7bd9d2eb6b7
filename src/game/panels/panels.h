/* The panels that stand round the board. */
#ifndef PANELS_PANELS_H
#define PANELS_PANELS_H

#include "game/choice.h"
#include "game/rules/save.h"
#include "game/stage/stage.h"

/* ---- layout.c ---- */

/* How the game's area is shared out. It is made after each update, so a resize needs no care. */
struct layout {
    struct rect sidebar; /* on the left; or a bar atop a narrow area, or under a short one */
    struct rect logo;    /* this and the chart have no size if there is no room for them */
    struct rect chart;
    struct rect menu;

    struct rect header;
    struct rect board;
    struct rect note;
    bool is_cramped; /* the note has no room of its own, so only a warning shows, over the header */
    struct rect tray;
    struct rect aside; /* for a dialog that must leave the board in view */
    struct rect hint_bar;
};

/* The width that the tray will get. The height that it wants depends on that. */
float layout_tray_width(const struct ui *ui);

struct layout layout_for(const struct ui *ui, float tray_height);

/* ---- sidebar.c ---- */

/* The sidebar: a menu for each state, a note that explains whatever just happened, and the chart of
 * the states. */

struct note {
    enum icon icon;
    struct color color;
    char title[256];
    char text[256];
    float newness; /* jumps to 1 with new words, which fade in as it dies down */
};

struct sidebar {
    struct ui *ui;
    struct menu menus[STATE_COUNT]; /* the intro's is empty */
    act openings[STATE_COUNT];
    act swap; /* from one menu to another */
    enum state state;
    struct note note;
};

void sidebar_init(struct sidebar *sidebar, struct ui *ui);
void sidebar_lay_out(struct sidebar *sidebar, const struct layout *layout, float opacity);

/* Slides every other menu out and this state's in, each from wherever it is. */
void sidebar_show_state(struct sidebar *sidebar, enum state state);

void sidebar_note(struct sidebar *sidebar, enum icon icon, struct color color, const char *title,
                  const char *text);

/* In tips.c: the note that greets the player on a level, on how to work the control that it brings
 * in. Level 0 is one from the player's own file. */
void tip_show(struct sidebar *sidebar, int level_number);

void sidebar_draw(const struct sidebar *sidebar, const struct layout *layout);

/* ---- header.c ---- */

/* The strip above the board: the level's name and stars, its subtitle or the hint that was asked
 * for, and how the player's cards measure up. */
void header_draw(const struct stage *stage, const struct save *save, struct rect area);

/* A row of small stars, of which so many are lit. */
void stars_draw(const struct ui *ui, struct point middle, float size, int earned);

/* ---- result.c ---- */

/* The result panel, which slides over the tray when a level is solved. */

/* One way of measuring a solution. Less is better. */
struct measure {
    int value;
    int par;
    int earlier_best; /* 0 if there is none */
};

struct result {
    struct ui *ui;
    struct measure beats;
    struct measure cards;
    const char *remark;
    struct phrase idea;

    float shown;
    float stars[MAX_STARS]; /* each one's size, as it pops in */
};

/* With the score of the plan that has just solved the level. Call it before that is saved. */
act result_slide_in(struct result *result, const struct stage *stage, const struct save *save);

void result_draw(const struct result *result, struct rect area);

/* ---- hint_bar.c ---- */

/* The bar along the bottom: the keys that work now, and two buttons that work over any screen. */
struct hint_bar {
    struct ui *ui;
    struct menu menu;
    struct rect area;
};

void hint_bar_init(struct hint_bar *bar, struct ui *ui);
void hint_bar_lay_out(struct hint_bar *bar, struct rect area, float opacity);

/* The keys are named from the start. The bar under them, and its buttons, come with `opacity`. */
void hint_bar_draw(const struct hint_bar *bar, float opacity);

/* ---- logo.c ---- */

/* The logo. It opens the game in the middle of the screen, over a line-up of the four robots, and
 * then takes its place at the top of the sidebar. */
struct logo {
    struct ui *ui;
    float alpha;
    float docked; /* from 0 in the middle to 1 in the sidebar */
    struct body robots[MAX_LANES];
    float arrivals[MAX_LANES]; /* each robot's way along its lane, from 0 to 1 */
};

act logo_fade_in(struct logo *logo);
act logo_dock(struct logo *logo);

void logo_draw(const struct logo *logo, struct rect dock);

#endif
