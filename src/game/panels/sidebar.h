/* The sidebar: a menu for each state, a note that explains whatever just happened, and the row of
 * states with the present one lit. */
#ifndef PANELS_SIDEBAR_H
#define PANELS_SIDEBAR_H

#include "game/states/states.h"
#include "ui/menu.h"

/* The buttons of each state's menu, in order. */
enum {
    IDLE_RUN,
    IDLE_LEVELS,
    IDLE_LEARN,
    IDLE_SETTINGS,
    IDLE_QUIT
};
enum {
    ACTIVE_STOP,
    ACTIVE_PAUSE,
    ACTIVE_FAST,
    ACTIVE_ONE_BEAT,
    ACTIVE_SKIP
};
enum {
    SOLVED_NEXT,
    SOLVED_EDIT,
    SOLVED_LEVELS
};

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
    struct note note;
    float note_flash;
    act swap;           /* the latest that sidebar_show_state built */
    float state_marker; /* slides between the values of enum state */
};

void sidebar_init(struct sidebar *sidebar, struct ui *ui);
void sidebar_lay_out(struct sidebar *sidebar, struct rect area);

/* Slides one state's menu in and every other out. Since it names where all of them should end up,
 * it also finishes whatever an interrupted state left half done. */
act sidebar_show_state(struct sidebar *sidebar, enum state state);

void sidebar_note(struct sidebar *sidebar, enum icon icon, struct color color, const char *title,
                  const char *text);

/* Where the logo comes to rest. */
struct rect sidebar_logo_rect(struct rect area);

void sidebar_draw(const struct sidebar *sidebar, struct rect area);

#endif
