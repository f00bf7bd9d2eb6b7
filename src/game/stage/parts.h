/* What the files of the stage share. The rest of the game needs only stage.h. */
#ifndef STAGE_PARTS_H
#define STAGE_PARTS_H

#include "game/stage/stage.h"

/* replay.c: gives the stage a world for its runs, and sets out the first. */
void replay_open(struct stage *stage, const struct plan *plan);

/* Lets the things finish what they were doing when the run ended. */
void replay_wind_down(struct stage *stage);

/* reactions.c: has the robots' bodies answer a new run's cards, and its end. */
void reactions_listen(struct stage *stage);
void reactions_show_end(struct stage *stage);

/* things.c: draws the run's things. At a cut, they glide or fade in from those of the old run. */
struct point things_position(const struct stage *stage, const struct thing *thing);
float things_robot_alpha(const struct robot *robot);
void things_draw(const struct view *view, const struct stage *stage, enum layer layer);

/* room.c: what never moves. The extent is in tiles: all the floor, and a rim of wall round it. */
struct rect room_extent(const struct shift *shift);
void room_draw(const struct grid *grid, const struct shift *shift, struct rect extent);

/* marks.c: what is drawn for the player rather than built into the room. */
struct point marks_trail_corner(const struct stage *stage, int lane, int beat);
void marks_draw_trail(const struct view *view, const struct stage *stage, int lane);
void marks_draw_trouble_ahead(const struct view *view, const struct stage *stage);
void marks_draw_warning(const struct view *view, const struct stage *stage, struct rect room);
void marks_draw_previewed_beat(const struct view *view, const struct stage *stage,
                               struct rect room);
void marks_draw_failure(const struct view *view, const struct stage *stage);
void marks_draw_caption(const struct grid *grid, const struct stage *stage, struct rect area);

/* shifts.c: the tabs that choose a shift, and the tiles in which the shifts differ. The tabs take
 * a strip off `*area`, and the room has the rest. */
struct tabs shifts_cut_tabs(const struct stage *stage, struct rect extent, struct rect *area);
struct rect shifts_tab(struct tabs tabs, float shift);
void shifts_draw_tabs(const struct stage *stage);
bool shifts_share_tile(const struct shift *one, const struct shift *other, struct place place);
void shifts_draw_differences(const struct view *view, const struct stage *stage);

#endif
