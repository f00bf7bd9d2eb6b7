/* The stage: a level as the player sees it. The rules run in `run`; the stage listens to them and
 * answers with gestures, sparks and sounds, none of which can change the outcome.
 *
 * The run has a world of its own (replay.h). All that the game's world does to it is to move one
 * float, `playhead`, and the run follows: forwards to play, and backwards to scrub. */
#ifndef STAGE_STAGE_H
#define STAGE_STAGE_H

#include "game/scenery/body.h"
#include "game/scenery/sparks.h"
#include "game/stage/forecast.h"
#include "game/stage/replay.h"

/* The crate, door or beam on one tile. */
struct prop {
    bool is_on;   /* the crate is there, the door open, the beam lit */
    float amount; /* follows that, from 0 to 1 */
    float flash;  /* as the tile signals */
};

/* A number in the header, and the bar under it. */
struct gauge {
    int value;
    float amount; /* follows that */
};

struct stage {
    struct ui *ui;
    const struct art *art;
    struct level level;
    int number;      /* 0 for a level from the player's own file */
    unsigned serial; /* differs for every level opened, so that the room is drawn afresh */
    act effects;     /* every animation of the stage, so that one cancel ends them all */

    struct forecast forecast;
    int shift;          /* the one on show */
    char shift_changed; /* an event */
    struct run run;
    struct replay replay;

    float playhead;         /* in beats */
    float stop_at;          /* where playing stops for now; INFINITY to play on */
    act playing;            /* what stage_play returned */
    struct outcome outcome; /* what that came to, with the beats of all shifts */
    act sweep;              /* moves the playhead at any other time... */
    float sweep_goal;       /* ...to here */

    struct body bodies[MAX_LANES];
    struct prop props[LEVEL_MAX_HEIGHT][LEVEL_MAX_WIDTH];
    struct sparks sparks;
    struct point signal_sources[EVENT_COLOR_END]; /* where each colour last came from */

    /* Added to the run's poses, for a recoil, or to glide where the run itself jumps. */
    struct pose robot_offsets[MAX_LANES];
    struct pose drone_offsets[LEVEL_MAX_DRONES];

    float shown;
    float slide;
    struct point shake;
    float hum;       /* swells from 0 to 1 and back, for ever */
    float flicker;   /* jumps between 0 and 1 */
    float spin;      /* degrees */
    float shift_tab; /* follows `shift` */
    int old_shift;
    float shift_change; /* falls from 1 to 0 as the old shift's room fades into this one's */
    struct gauge card_gauge;
    struct gauge beat_gauge;

    /* While editing: the trails show, with the selected card's lane and beat (or -1) marked. */
    struct glow editing;
    int marked_lane;
    int marked_beat;

    /* How the preview ends, and how it ended before that last changed. */
    struct outcome foreseen;
    struct outcome old_foreseen;
    float foreseen_change; /* falls from 1 to 0: the old fades out, and then the new fades in */

    /* After a run that failed: marks on the board, and for a while the reason too. */
    struct glow verdict;
    struct outcome failure;
    float caption;
    act caption_action;
};

/* Sets a level out, unseen until stage_enter. Whatever the stage held before is cancelled. */
void stage_open(struct stage *stage, const struct level *level, int number, unsigned serial,
                const struct plan *plan);

act stage_enter(struct stage *stage);
act stage_leave(struct stage *stage);
act stage_daydream(struct stage *stage); /* endless: now and then the robots eye their pads */

/* Shows or hides the aids to editing. While they show and the playhead is at the start, beams are
 * as they will be on the marked beat. */
void stage_set_editing(struct stage *stage, bool on);
void stage_mark(struct stage *stage, int lane, int beat);

/* ---- playhead.c: time ---- */

/* Plays each shift in turn, and completes at the first that fails or after the last, with
 * `outcome` set. To fast-forward it, use act_set_speed on `playing`. */
act stage_play(struct stage *stage);
void stage_play_one_beat(struct stage *stage);
void stage_play_on(struct stage *stage);
void stage_skip(struct stage *stage);
bool stage_is_stepping(const struct stage *stage);

/* Each takes the playhead from whatever was moving it. A play then waits to be told to go on. */
void stage_scrub_to(struct stage *stage, float beats);
void stage_scrub_by_one(struct stage *stage, int way);

/* Winds the playhead back to the start, unless the player is using it to look into a failure. */
void stage_rewind(struct stage *stage);

/* Other cards, or another shift, with the playhead where it is. */
void stage_set_plan(struct stage *stage, const struct plan *plan);
void stage_show_shift(struct stage *stage, int shift);

/* Brings the run to the playhead. The stage does so in every frame. */
void stage_catch_up(struct stage *stage);

/* ---- reactions.c ---- */

void stage_react(const struct run_event *event, void *user);
void stage_match_run(
    struct stage *stage); /* props, faces and gauges, to the run as it now stands */
void stage_clear_failure(struct stage *stage);
act stage_cheer(struct stage *stage); /* at the end of a shift that is not the last */
act stage_celebrate(struct stage *stage);

/* ---- stage_queries.c ---- */

const struct preview *stage_preview(const struct stage *stage); /* of the shift on show */
float stage_playhead(const struct stage *stage);                /* in beats */
act stage_playhead_mover(const struct stage *stage);
bool stage_has_failed(const struct stage *stage);
float stage_failure_shown(const struct stage *stage);
float stage_length(const struct stage *stage); /* of that, in beats */
struct pose stage_robot_pose(const struct stage *stage, int lane);
struct pose stage_drone_pose(const struct stage *stage, int drone);

/* The outcome whose marks are on show while editing, and how far they have faded in. */
const struct outcome *stage_warning(const struct stage *stage);
float stage_warning_shown(const struct stage *stage);

/* The beat under the playhead or, while that is at the start, the marked one, which may be -1. */
int stage_beat_in_view(const struct stage *stage);

/* In a run, the beats so far; before it, how many the cards will take. */
int stage_beats(const struct stage *stage);

/* The action that a card has become. One of the routine has several: this is a running one. */
act stage_card_action(const struct stage *stage, struct slot slot);

struct color outcome_color(const struct outcome *outcome);

/* ---- stage_draw.c ---- */

void stage_draw(const struct stage *stage, struct rect area);

/* The lane whose robot is under that point of the canvas, or the shift whose tab is; or -1. */
int stage_lane_at(const struct stage *stage, struct rect area, struct point point);
int stage_shift_at(const struct stage *stage, struct rect area, struct point point);

#endif
