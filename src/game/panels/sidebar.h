/* The sidebar: a menu for each state, a note that explains whatever just happened, and the chart of
 * the states. */
#ifndef PANELS_SIDEBAR_H
#define PANELS_SIDEBAR_H

#include "game/choice.h"
#include "game/layout.h"
#include "game/panels/state_chart.h"

enum {
    NOTE_TEXT_SIZE = 256
};

struct note {
    enum icon icon;
    struct color color;
    char title[NOTE_TEXT_SIZE];
    char text[NOTE_TEXT_SIZE];
};

struct sidebar {
    struct ui *ui;
    struct menu menus[STATE_COUNT]; /* the intro's is empty */
    act openings[STATE_COUNT];
    act swap; /* from one menu to another */
    enum state state;
    struct note note;
    int notes_shown;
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

#endif
