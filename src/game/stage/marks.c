/* What is drawn over the room for the player: where the cards lead, and what went wrong. */
#include "game/stage/parts.h"

#include <math.h>
#include <stdio.h>

#define CAPTION_HEIGHT 40.0f
#define LABEL_HEIGHT 20.0f
#define BEAM_LABEL_ROOM 160.0f
#define CAPTION_BLUR 10.0f
#define MARK_THICKNESS 2.5f
#define CROSS_RADIUS 11.0f
#define CROSS_SIZE 14.0f

/* In tiles. */
#define TRAIL_DOT_PITCH 0.25f
#define TRAIL_DOT_SIZE 0.085f
#define TRAIL_BADGE_SIZE 0.36f
#define CLEARANCE 0.8f /* between the trouble and its caption */
#define TALL_CLEARANCE 1.35f
#define MARK_SIZE 1.06f
#define MARK_RADIUS 0.2f

/* The last dot grows as the line does, so that none appears all at once. */
static void draw_dotted(const struct grid *grid, struct point from, struct point to, float share,
                        struct color color) {
    float length = hypotf(to.x - from.x, to.y - from.y);
    float dots = share * length / TRAIL_DOT_PITCH;
    for (int dot = 0; (float)dot < dots; dot++) {
        float size = fminf(dots - (float)dot, 1);
        struct point at = point_between(from, to, ((float)dot + size) * TRAIL_DOT_PITCH / length);
        grid_sprite_posed(grid, SPRITE_DOT, at, TRAIL_DOT_SIZE, color, (struct point){size, size},
                          0);
    }
}

static bool crashes_in(const struct outcome *outcome, int lane, int beat) {
    return outcome->kind == OUTCOME_CRASHED && outcome->crash.lane == lane &&
           beat == outcome->beats - 1;
}

/* Where a robot meets what it hits: between the two, or on the spot if it is hit standing still. */
static struct point impact_of(const struct crash *crash) {
    struct point from = point_of(crash->from);
    struct point got_to =
        point_between(from, point_of(place_add(crash->from, crash->step)), crash->reach);
    return point_between(got_to, point_of(crash->at), 0.4f);
}

struct point marks_trail_corner(const struct stage *stage, int lane, int beat) {
    const struct outcome *outcome = &stage->preview.outcome;
    int last = beat < outcome->beats ? beat : outcome->beats;
    struct point corner = crashes_in(outcome, lane, last - 1)
                              ? impact_of(&outcome->crash)
                              : point_of(stage->preview.paths[lane][last]);
    const struct place *id = &stage->preview.paths[lane][beat];
    return (struct point){ui_glide(stage->ui, &id->x, corner.x),
                          ui_glide(stage->ui, &id->y, corner.y)};
}

/* Where the selected card leaves its robot. A sensor's shape matters more than the badge. */
static void draw_badge(const struct grid *grid, const struct stage *stage, struct color color) {
    const struct preview *preview = &stage->preview;
    int lane = stage->marks.lane;
    int beat = stage->marks.beat;
    if (beat >= 0 && beat < preview->outcome.beats && !crashes_in(&preview->outcome, lane, beat) &&
        shift_tile(stage->run->shift, preview->paths[lane][beat + 1]).kind != TILE_SENSOR) {
        grid_sprite(grid, SPRITE_BADGE + lane, marks_trail_corner(stage, lane, beat + 1),
                    TRAIL_BADGE_SIZE, color);
    }
}

/* After an edit, each corner glides to its new place while the trail grows or shrinks. */
void marks_draw_trail(const struct view *view, const struct stage *stage, int lane) {
    const int *beats = &stage->preview.outcome.beats;
    float length = ui_glide(stage->ui, beats, (float)*beats);
    if (view->editing <= 0) {
        return;
    }
    bool is_marked = lane == stage->marks.lane;
    struct color color = color_faded(COLOR_LANES[lane], view->editing * (is_marked ? 0.8f : 0.45f));
    struct point from = marks_trail_corner(stage, lane, 0);
    for (int beat = 0; (float)beat < length && beat < RUN_MAX_BEATS; beat++) {
        struct point to = marks_trail_corner(stage, lane, beat + 1);
        draw_dotted(&view->grid, from, to, fminf(length - (float)beat, 1), color);
        from = to;
    }
    if (is_marked) {
        draw_badge(&view->grid, stage, color);
    }
}

/* A cross where the preview crashes, or a bubble wherever a robot is left waiting. They make way
 * for the robots themselves when the playhead is at the end. */
void marks_draw_trouble_ahead(const struct view *view, const struct stage *stage) {
    const struct outcome *outcome = &stage->marks.warning;
    const struct grid *grid = &view->grid;
    float ahead = ui_glow(stage->ui, outcome, stage->run->outcome.kind == OUTCOME_NONE);
    float shown = view->editing * stage->marks.warning_shown * ahead;
    if (outcome->kind == OUTCOME_CRASHED) {
        struct point at = grid_point(grid, impact_of(&outcome->crash));
        draw_push(grid->ui->canvas, 0, 0, shown);
        draw_circle(grid->ui->canvas, at, CROSS_RADIUS, COLOR_GROUND);
        draw_ring(grid->ui->canvas, at, CROSS_RADIUS, MARK_THICKNESS, COLOR_DANGER);
        ui_draw_icon(grid->ui, ICON_CROSS, at, CROSS_SIZE, COLOR_DANGER);
        draw_pop(grid->ui->canvas);
    }
    for (int lane = 0; lane < stage->level.robot_count; lane++) {
        if (outcome->waiting[lane] != EVENT_NONE) {
            body_draw_bubble(grid, outcome->waiting[lane], point_of(outcome->places[lane]),
                             0.7f * shown);
        }
    }
}

static void draw_label(struct canvas *canvas, const char *label, struct rect box,
                       struct text_style style, struct color edge, float opacity) {
    draw_push(canvas, 0, 0, opacity);
    draw_rect(canvas, box, LABEL_HEIGHT / 2, COLOR_WELL);
    draw_outline(canvas, box, LABEL_HEIGHT / 2, 1, edge);
    draw_text(canvas, label, rect_center(box), style);
    draw_pop(canvas);
}

/* Says what those marks mean, on the room's near edge. Cards that fall short are only unfinished.
 */
void marks_draw_warning(const struct view *view, const struct stage *stage, struct rect room) {
    const struct outcome *outcome = &stage->marks.warning;
    if (outcome->kind != OUTCOME_CRASHED && outcome->kind != OUTCOME_STUCK &&
        outcome->kind != OUTCOME_ENDLESS) {
        return;
    }
    struct canvas *canvas = stage->ui->canvas;
    struct text_style style = text_centered(text_bold(TEXT_SMALL, outcome_color(outcome)));
    char label[sizeof outcome->headline + 16];
    snprintf(label, sizeof label, "Preview: %s", outcome->headline);
    float width = text_width(canvas, label, style) + 3 * GAP;
    /* In a small room it moves left, to leave the other end to the label of the beams. */
    float indent = fminf(2 * GAP, room.width - BEAM_LABEL_ROOM - width);
    struct rect box = {fmaxf(room.x + indent, 0), room.y + room.height - LABEL_HEIGHT, width,
                       LABEL_HEIGHT};
    draw_label(canvas, label, box, style, color_faded(style.color, 0.6f),
               view->editing * stage->marks.warning_shown);
}

static bool has_blinking_beams(const struct shift *shift) {
    for (int group = 0; group < RHYTHM_COUNT; group++) {
        if (shift->rhythms[group].length > 0) {
            return true;
        }
    }
    return false;
}

/* Beams go on and off as the selection moves, which would be a riddle without a word of why. */
void marks_draw_previewed_beat(const struct view *view, const struct stage *stage,
                               struct rect room) {
    if (!has_blinking_beams(stage->run->shift)) {
        return;
    }
    struct canvas *canvas = stage->ui->canvas;
    struct text_style style = text_centered(text_bold(TEXT_SMALL, COLOR_TEXT));
    char label[48];
    snprintf(label, sizeof label, "Beams on beat %d", view->beat + 1);
    struct rect box = rect_cut_bottom(&room, LABEL_HEIGHT);
    box = rect_cut_right(&box, text_width(canvas, label, style) + 3 * GAP);
    draw_label(canvas, label, rect_moved(box, -2 * GAP, 0), style, COLOR_EDGE, view->editing);
}

/* Where a robot went wrong: what it hit, the pad that it did not reach, or where it was left. */
static bool find_trouble(const struct stage *stage, int lane, struct place *place) {
    const struct outcome *failure = &stage->marks.warning;
    if (failure->kind == OUTCOME_CRASHED) {
        *place = failure->crash.at;
        return lane == failure->crash.lane;
    }
    *place = failure->off_pad[lane] ? stage->level.shifts[failure->shift].pads[lane]
                                    : failure->places[lane];
    return failure->off_pad[lane] || failure->waiting[lane] != EVENT_NONE;
}

void marks_draw_failure(const struct view *view, const struct stage *stage) {
    struct canvas *canvas = stage->ui->canvas;
    struct color color = outcome_color(&stage->marks.warning);
    float radius = MARK_RADIUS * view->grid.tile;
    draw_push(canvas, 0, 0, stage_failure_shown(stage) * stage->marks.warning_shown);
    for (int lane = 0; lane < stage->level.robot_count; lane++) {
        struct place place;
        if (find_trouble(stage, lane, &place)) {
            struct rect tile =
                grid_rect(&view->grid, rect_around(point_of(place), MARK_SIZE, MARK_SIZE));
            draw_rect(canvas, tile, radius, color_faded(color, 0.08f + 0.12f * view->hum));
            draw_outline(canvas, tile, radius, MARK_THICKNESS, color);
        }
    }
    draw_pop(canvas);
}

static struct place trouble_spot(const struct stage *stage) {
    struct place place = {0, 0};
    int lane = 0;
    while (lane < stage->level.robot_count && !find_trouble(stage, lane, &place)) {
        lane++;
    }
    return place;
}

/* Two robots in a heap, or one with a bubble over its head. */
static bool is_trouble_tall(const struct outcome *failure) {
    return failure->kind == OUTCOME_CRASHED ? failure->crash.hazard == HAZARD_ROBOT
                                            : failure->kind != OUTCOME_FELL_SHORT;
}

static bool crashed_from_above(const struct outcome *failure) {
    return failure->kind == OUTCOME_CRASHED && failure->crash.from.y < failure->crash.at.y;
}

/* The headline goes above the trouble, unless it would hide the robot or there is no room. */
void marks_draw_caption(const struct grid *grid, const struct stage *stage, struct rect area) {
    const struct outcome *failure = &stage->marks.warning;
    if (stage->marks.caption <= 0) {
        return;
    }
    struct canvas *canvas = grid->ui->canvas;
    struct text_style style = text_centered(text_bold(TEXT_BODY, COLOR_GROUND));
    struct point spot = grid_point(grid, point_of(trouble_spot(stage)));
    if (text_width(canvas, failure->headline, style) + 4 * GAP > area.width) {
        style.size = TEXT_SMALL;
    }
    float clearance =
        (is_trouble_tall(failure) ? TALL_CLEARANCE : CLEARANCE) * grid->tile + CAPTION_HEIGHT / 2;
    bool fits_above = spot.y - clearance - CAPTION_HEIGHT / 2 > area.y;
    bool fits_below = spot.y + clearance + CAPTION_HEIGHT / 2 < area.y + area.height;
    bool goes_below = !fits_above || (fits_below && crashed_from_above(failure));
    float width = text_width(canvas, failure->headline, style) + 4 * GAP;
    struct point center = {clamp(spot.x, area.x + width / 2, area.x + area.width - width / 2),
                           spot.y + (goes_below ? clearance : -clearance)};
    struct rect box = rect_around(center, width, CAPTION_HEIGHT);

    draw_push(canvas, 0, ui_motion(grid->ui, 2 * GAP * (1 - stage->marks.caption)),
              clamp(stage->marks.caption, 0, 1));
    draw_shadow(canvas, rect_moved(box, 0, GAP / 2), RADIUS_CONTROL, CAPTION_BLUR,
                color_faded(COLOR_BLACK, 0.6f));
    draw_rect(canvas, box, RADIUS_CONTROL, outcome_color(failure));
    draw_text(canvas, failure->headline, center, style);
    draw_pop(canvas);
}
