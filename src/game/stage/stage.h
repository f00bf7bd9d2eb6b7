/* The stage: a level as the player sees it. The rules run in `run`; the stage listens to them and
 * answers with gestures, sparks and sounds, none of which can change the outcome. */
#ifndef STAGE_STAGE_H
#define STAGE_STAGE_H

#include "game/forecast.h"
#include "game/rules/run.h"
#include "game/stage/robot.h"
#include "game/stage/sparks.h"

/* The crate, door or beam on one tile. */
struct prop {
    bool has_crate;
    float amount; /* how solid the crate, how open the door, how bright the beam */
};

struct stage {
    struct ui *ui;
    const struct art *art;
    struct level level;
    int number;      /* 0 for a level from the player's own file */
    unsigned serial; /* differs for every level opened, so that the room is drawn afresh */
    act effects;     /* every animation of the stage, so that one cancel ends them all */
    struct run run;
    bool pauses_each_beat;

    struct robot robots[MAX_LANES];
    struct prop props[LEVEL_MAX_HEIGHT][LEVEL_MAX_WIDTH];
    struct sparks sparks;

    float shown;
    float slide;
    struct point shake;
    float hum;     /* swells from 0 to 1 and back, for ever */
    float flicker; /* jumps between 0 and 1 */
    float spin;    /* degrees */

    /* While editing: where the cards lead, and the beat of the selected card (or -1). */
    struct glow preview;
    int card_count;
    struct forecast forecasts[MAX_LANES];
    int marked_lane;
    int marked_beat;

    /* After a run that failed: marks on the board, and for a while the reason too. */
    struct glow verdict;
    struct outcome failure;
    float caption;
    act caption_action;
};

/* Sets a level out, unseen until stage_enter. Whatever the stage held before is cancelled. */
void stage_open(struct stage *stage, const struct level *level, int number, unsigned serial);

act stage_enter(struct stage *stage);
act stage_leave(struct stage *stage);
act stage_daydream(struct stage *stage); /* endless: now and then the robots eye their pads */

/* Stops the run, and sends everything gliding home. */
void stage_rewind(struct stage *stage);
void stage_clear_verdict(struct stage *stage);

/* Works out where a plan's cards lead, and on which beat the selected one plays. */
void stage_forecast(struct stage *stage, const struct plan *plan, struct slot selected);

/* Shows or hides the aids to editing. While they show, beams are as they will be on the marked
 * beat, so call it again when that changes. */
void stage_preview(struct stage *stage, bool on);

/* In reactions.c. */
void stage_react(const struct run_event *event, void *user);
act stage_celebrate(struct stage *stage);

/* In stage_draw.c. */
void stage_draw(const struct stage *stage, struct rect area);
/* The lane whose robot is at home under that point of the canvas, or -1. */
int stage_lane_at(const struct stage *stage, struct rect area, struct point point);

#endif
