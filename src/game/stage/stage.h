/* The stage: a level as the player sees it. It shows a run (example/run.h) and works it from
 * outside, with a playhead, a preview, gestures and marks, none of which can change the outcome. */
#ifndef STAGE_STAGE_H
#define STAGE_STAGE_H

#include "example/run.h"
#include "game/run/preview.h"

static const struct color COLOR_SHIFT = COLOR_HEX(0x8fb4ff);

/* For replay.c, which moves the run back and forth and cuts from one run to another. */
struct replay {
    act_world *world;
    act_snapshot *start; /* of the run at rest */
    bool is_held;        /* the player has taken the playhead */
    act sweep;           /* moves the playhead for them... */
    int from, to;        /* ...between these milliseconds */
    struct run *old_run; /* paused; or NULL */
    float cut;           /* falls from 1 to 0 as the picture goes from that run to this */
};

/* What marks.c draws over the room, and the tray on its cards. */
struct marks {
    int lane, beat;         /* those of the selected card; the beat may be -1 */
    struct outcome warning; /* the preview's; it changes while it is faded out */
    float warning_shown;
    float caption; /* for a while after a run has failed */
};

struct stage {
    struct ui *ui;
    struct level level;
    int number;      /* 0 for a level from the player's own file */
    unsigned serial; /* differs for every level opened, so that the room is drawn afresh */
    act effects;     /* every animation of the stage, so that one cancel ends them all */
    float shown, slide;
    bool is_editing;
    int hints_asked; /* each shows the next hint and, after the last, the subtitle again */

    struct rect area;     /* it keeps this as it leaves, whatever the next level needs */
    struct rect extent;   /* of the room, in tiles: all the floor, and a rim of wall round it */
    bool tabs_are_beside; /* the room, rather than above it */

    int shift;              /* the one on show */
    char shift_changed;     /* an event */
    struct run *run;        /* of the player's cards, on that shift */
    struct preview preview; /* of the same */
    act playing;            /* the active state's action that plays the shifts */

    /* What Space has shown of these cards on each shift. */
    enum outcome_kind revealed[LEVEL_MAX_SHIFTS];
    int revealed_beats;

    struct replay replay;
    struct marks marks;
    struct body bodies[MAX_LANES];
    struct sparks sparks;
    struct view view; /* only its grid and its endless floats are kept here */
};

/* Sets a level out, unseen until stage_enter. Whatever the stage held before is cancelled. */
void stage_open(struct stage *stage, const struct level *level, int number, unsigned serial,
                const struct plan *plan);

act stage_enter(struct stage *stage);
act stage_leave(struct stage *stage);

/* Shows or hides the aids to editing. While they show and the playhead is at the start, beams are
 * as they will be on the marked beat. */
void stage_set_editing(struct stage *stage, bool on);

/* Ticks or crosses the shift whose run has just ended, and says why if it failed. */
void stage_reveal_outcome(struct stage *stage);
void stage_clear_failure(struct stage *stage); /* and all else that was revealed */
bool stage_has_failed(const struct stage *stage);
float stage_failure_shown(const struct stage *stage);

/* The beat under the playhead or, while that is at the start, the marked one, which may be -1. */
int stage_beat_in_view(const struct stage *stage);

/* In a run, the beats so far. Otherwise those that the cards take, if they are known to solve the
 * level; or else -1. */
int stage_beats(const struct stage *stage);

/* The action that a card has become. One of the routine has several: this is a running one. */
act stage_card_action(const struct stage *stage, struct slot slot);

struct color outcome_color(const struct outcome *outcome);

/* ---- replay.c: time ---- */

float stage_playhead(const struct stage *stage); /* in beats */
float stage_length(const struct stage *stage);
act stage_playhead_mover(const struct stage *stage);

/* Cuts to other cards, or another shift, with the playhead where it is; or to a shift's start. */
void stage_set_plan(struct stage *stage, const struct plan *plan);
void stage_show_shift(struct stage *stage, int shift);
void stage_set_out(struct stage *stage, int shift);

/* Each takes the playhead from whatever was moving it, and pauses `playing`. */
void stage_scrub_to(struct stage *stage, float beats);
void stage_scrub_by_one(struct stage *stage, int way);
void stage_play_one_beat(struct stage *stage);

/* Each gives the playhead back to `playing`. */
void stage_play_on(struct stage *stage);
void stage_skip(struct stage *stage);

/* Neither held nor fast-forwarded. */
bool stage_is_at_normal_pace(const struct stage *stage);

/* Winds the playhead back to the start, unless the player is using it to look into a failure. */
void stage_rewind(struct stage *stage);

/* ---- reactions.c ---- */

act stage_daydream(struct stage *stage);  /* endless: now and then the robots eye their pads */
void stage_cheer(struct stage *stage);    /* at the end of a shift that is not the last */
act stage_celebrate(struct stage *stage); /* sets off sparks, and returns the dance */

/* ---- stage_draw.c ---- */

void stage_lay_out(struct stage *stage, struct rect area);
void stage_draw(const struct stage *stage);

/* The lane whose robot is under that point of the canvas, or the shift whose tab is; or -1. */
int stage_lane_at(const struct stage *stage, struct point point);
int stage_shift_at(const struct stage *stage, struct point point);

/* ---- Only for each other. Each is in the file that its name begins with. ---- */

/* Gives the stage a world for its runs, and sets out the first. */
void replay_open(struct stage *stage, const struct plan *plan);

/* Lets the things finish what they were doing when the run ended. */
void replay_wind_down(struct stage *stage);

/* Has the robots' bodies answer a new run's cards, and its end. */
void reactions_listen(struct stage *stage);
void reactions_show_end(act self, void *user);

/* At a cut, the things glide or fade in from those of the old run. */
struct point things_position(const struct stage *stage, const struct thing *thing);
float things_robot_alpha(const struct robot *robot);
void things_draw(const struct view *view, const struct stage *stage, enum layer layer);

struct rect room_extent(const struct level *level);
void room_draw(const struct grid *grid, const struct shift *shift, struct rect extent);

/* Whether a tile is the same in both, and so is whoever starts on it. */
bool shifts_share_tile(const struct shift *one, const struct shift *other, struct place place);
void shifts_draw_differences(const struct view *view, const struct stage *stage);

struct point marks_trail_corner(const struct stage *stage, int lane, int beat);
void marks_draw_on_floor(const struct view *view, const struct stage *stage);
void marks_draw_trouble_ahead(const struct view *view, const struct stage *stage);
void marks_draw_words(const struct view *view, const struct stage *stage);
void marks_draw_pin(const struct ui *ui, enum icon icon, struct point at, struct color color,
                    float shown);

#endif
