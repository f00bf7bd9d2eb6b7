/* The screens that come up over the board: levels, settings and the ending. Like a dialog, each is
 * a blocking action to push in front of the state, with game_interrupt. */
#ifndef SCREENS_SCREENS_H
#define SCREENS_SCREENS_H

#include "game/rules/plan.h"
#include "game/stage/robot.h"
#include "game/stage/sparks.h"
#include "ui/menu.h"

struct game;

/* What they have in common: a panel of buttons that fades in, and that Esc closes. */
struct screen {
    struct game *game;
    struct rect panel;
    struct rect inside; /* the space below the title */
    struct menu menu;
    float shown;
    const struct hint *hints;
    /* Reads input, once a frame. Completing `self` closes the screen. */
    void (*update)(struct game *game, act self);
};

act screen_open(struct screen *screen, const char *name);

/* Centres the panel, and returns `inside`. */
struct rect screen_lay_out(struct screen *screen, float width, float height);

/* Draws the panel and its title, if the screen is to be seen. Then call ui_end_overlay. */
bool screen_begin_draw(const struct screen *screen, const char *title);

void level_screen_init(struct game *game);
act level_screen_open(struct game *game);
void level_screen_lay_out(struct game *game);
void level_screen_draw(const struct game *game);
int stars_earned(const struct game *game); /* in all the levels */

struct settings_screen {
    struct screen screen;
    float volume; /* the slider's knob, from 0 to 1 */
    struct glow full_screen;
    struct glow reduced_motion;
};

void settings_init(struct game *game);
act settings_open(struct game *game);
void settings_lay_out(struct game *game);
void settings_draw(const struct game *game);

struct ending {
    struct screen screen;
    struct robot robots[MAX_LANES];
    struct point places[MAX_LANES];
    struct sparks sparks;
    int fireworks; /* how many have gone off */
};

void ending_init(struct game *game);
act ending_open(struct game *game);
void ending_lay_out(struct game *game);
void ending_draw(const struct game *game);

#endif
