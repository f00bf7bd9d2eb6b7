/* What is drawn over the room for the player: where the cards lead, and what went wrong. */
#include "game/stage/scenery.h"

#include <math.h>
#include <stdio.h>

#define CAPTION_HEIGHT 40.0f
#define LABEL_HEIGHT 20.0f
#define LABEL_OVERHANG 8.0f
#define BEAM_LABEL_ROOM 160.0f
#define CAPTION_BLUR 10.0f
#define MARK_THICKNESS 2.5f
#define CROSS_RADIUS 11.0f
#define CROSS_SIZE 14.0f

/* In tiles. */
#define TRAIL_DOT_SIZE 0.085f
#define TRAIL_BADGE_SIZE 0.36f
#define CLEARANCE 0.8f /* between the trouble and its caption */
#define TALL_CLEARANCE 1.35f
#define MARK_SIZE 1.06f
#define MARK_RADIUS 0.2f

enum {
    DOTS_PER_STEP = 4
};

static struct point between(struct point from, struct point to, float share) {
    return point_moved(from, (to.x - from.x) * share, (to.y - from.y) * share);
}

static void draw_dotted(const struct grid *grid, struct point from, struct point to,
                        struct color color) {
    int dots = (int)roundf(DOTS_PER_STEP * hypotf(to.x - from.x, to.y - from.y));
    for (int dot = 1; dot <= dots; dot++) {
        grid_sprite(grid, SPRITE_DOT, between(from, to, (float)dot / (float)dots), TRAIL_DOT_SIZE,
                    color);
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
        between(from, point_of(place_add(crash->from, crash->step)), crash->reach);
    return between(got_to, point_of(crash->at), 0.4f);
}

void marks_draw_trail(const struct grid *grid, const struct stage *stage, int lane) {
    const struct preview *preview = stage_preview(stage);
    const struct outcome *outcome = &preview->outcome;
    bool is_marked = lane == stage->marked_lane;
    float shown = stage->editing.amount * (1 - stage->shift_change);
    struct color color = color_faded(COLOR_LANES[lane], shown * (is_marked ? 0.8f : 0.45f));
    for (int beat = 0; beat < outcome->beats && stage->editing.amount > 0; beat++) {
        struct point from = point_of(preview->paths[lane][beat]);
        struct point to = crashes_in(outcome, lane, beat)
                              ? impact_of(&outcome->crash)
                              : point_of(preview->paths[lane][beat + 1]);
        draw_dotted(grid, from, to, color);
        /* A sensor's shape matters more than the badge that would cover it. */
        bool is_on_sensor =
            shift_tile(stage->run.shift, preview->paths[lane][beat + 1]).kind == TILE_SENSOR;
        if (is_marked && beat == stage->marked_beat && !crashes_in(outcome, lane, beat) &&
            !is_on_sensor) {
            grid_sprite(grid, SPRITE_BADGE + lane, to, TRAIL_BADGE_SIZE, color);
        }
    }
}

/* A cross where the preview crashed, or a bubble wherever a robot was left waiting. Once a run
 * has failed, the verdict says it instead. */
void marks_draw_trouble_ahead(const struct grid *grid, const struct stage *stage) {
    const struct preview *preview = stage_preview(stage);
    const struct outcome *outcome = stage_warning(stage);
    float shown = stage->editing.amount * stage_warning_shown(stage);
    if (outcome->kind == OUTCOME_CRASHED) {
        struct point at = grid_point(grid, impact_of(&outcome->crash));
        draw_push(grid->ui->canvas, 0, 0, shown * (1 - stage->verdict.amount));
        draw_circle(grid->ui->canvas, at, CROSS_RADIUS, COLOR_GROUND);
        draw_ring(grid->ui->canvas, at, CROSS_RADIUS, MARK_THICKNESS, COLOR_DANGER);
        ui_draw_icon(grid->ui, ICON_CROSS, at, CROSS_SIZE, COLOR_DANGER);
        draw_pop(grid->ui->canvas);
    }
    for (int lane = 0; lane < stage->level.robot_count; lane++) {
        if (outcome->waiting[lane] && preview->outcome.waiting[lane]) {
            int beats = preview->outcome.beats;
            body_draw_bubble(grid, forecast_awaited(&stage->forecast, stage->shift, lane, beats),
                             point_of(preview->paths[lane][beats]), 0.7f * shown);
        }
    }
}

/* Says what those marks mean, on the room's near edge. Cards that fall short are just unfinished.
 */
void marks_draw_warning(const struct grid *grid, const struct stage *stage, struct rect room) {
    const struct outcome *outcome = stage_warning(stage);
    if (outcome->kind != OUTCOME_CRASHED && outcome->kind != OUTCOME_STUCK &&
        outcome->kind != OUTCOME_ENDLESS) {
        return;
    }
    struct canvas *canvas = grid->ui->canvas;
    struct text_style style = text_centered(text_bold(TEXT_SMALL, outcome_color(outcome)));
    char label[sizeof outcome->headline + 16];
    snprintf(label, sizeof label, "Preview: %s", outcome->headline);
    float width = text_width(canvas, label, style) + 3 * GAP;
    /* In a small room it moves left, to leave the other end to the label of the beams. */
    float indent = fminf(2 * GAP, room.width - BEAM_LABEL_ROOM - width);
    struct rect box = {fmaxf(room.x + indent, 0),
                       room.y + room.height - LABEL_HEIGHT + LABEL_OVERHANG, width, LABEL_HEIGHT};

    draw_push(canvas, 0, 0,
              stage->editing.amount * stage_warning_shown(stage) * (1 - stage->verdict.amount));
    draw_rect(canvas, box, LABEL_HEIGHT / 2, COLOR_WELL);
    draw_outline(canvas, box, LABEL_HEIGHT / 2, 1, color_faded(style.color, 0.6f));
    draw_text(canvas, label, rect_center(box), style);
    draw_pop(canvas);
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
void marks_draw_previewed_beat(const struct grid *grid, const struct stage *stage,
                               struct rect room) {
    if (!has_blinking_beams(stage->run.shift)) {
        return;
    }
    struct canvas *canvas = grid->ui->canvas;
    struct text_style style = text_centered(text_bold(TEXT_SMALL, COLOR_TEXT));
    char label[48];
    int beat = stage_beat_in_view(stage);
    snprintf(label, sizeof label, "Beams on beat %d", beat < 0 ? 1 : beat + 1);
    struct rect box = rect_cut_bottom(&room, LABEL_HEIGHT);
    box = rect_cut_right(&box, text_width(canvas, label, style) + 3 * GAP);
    box = rect_moved(box, -2 * GAP, LABEL_OVERHANG);

    draw_push(canvas, 0, 0, stage->editing.amount);
    draw_rect(canvas, box, LABEL_HEIGHT / 2, COLOR_WELL);
    draw_outline(canvas, box, LABEL_HEIGHT / 2, 1, COLOR_EDGE);
    draw_text(canvas, label, rect_center(box), style);
    draw_pop(canvas);
}

static void mark_tile(const struct grid *grid, const struct stage *stage, struct place place,
                      struct color color) {
    struct rect tile = grid_rect(grid, rect_around(point_of(place), MARK_SIZE, MARK_SIZE));
    float radius = MARK_RADIUS * grid->tile;
    draw_rect(grid->ui->canvas, tile, radius, color_faded(color, 0.08f + 0.12f * stage->hum));
    draw_outline(grid->ui->canvas, tile, radius, MARK_THICKNESS, color);
}

/* Where a robot went wrong: the pad that it did not reach, or the tile on which it was left. */
static bool find_trouble(const struct stage *stage, int lane, struct place *place) {
    const struct outcome *failure = &stage->failure;
    const struct preview *preview = stage_preview(stage);
    if (failure->kind == OUTCOME_CRASHED) {
        *place = failure->crash.at;
        return lane == failure->crash.lane;
    }
    *place = failure->off_pad[lane] ? stage->run.shift->pads[lane]
                                    : preview->paths[lane][preview->outcome.beats];
    return failure->off_pad[lane] || failure->waiting[lane];
}

void marks_draw_verdict(const struct grid *grid, const struct stage *stage) {
    draw_push(grid->ui->canvas, 0, 0, stage->verdict.amount);
    for (int lane = 0; lane < stage->level.robot_count; lane++) {
        struct place place;
        if (find_trouble(stage, lane, &place)) {
            mark_tile(grid, stage, place, outcome_color(&stage->failure));
        }
    }
    draw_pop(grid->ui->canvas);
}

void marks_draw_cross(const struct grid *grid, const struct stage *stage) {
    if (stage->failure.kind == OUTCOME_CRASHED) {
        struct point corner =
            grid_point(grid, point_moved(point_of(stage->failure.crash.at), 0.5f, -0.5f));
        draw_push(grid->ui->canvas, 0, 0, stage->verdict.amount);
        draw_circle(grid->ui->canvas, corner, CROSS_RADIUS, COLOR_DANGER);
        ui_draw_icon(grid->ui, ICON_CROSS, corner, CROSS_SIZE, COLOR_GROUND);
        draw_pop(grid->ui->canvas);
    }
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
    return failure->kind == OUTCOME_CRASHED ? failure->crash.cause == CRASH_ROBOT
                                            : failure->kind != OUTCOME_FELL_SHORT;
}

static bool crashed_from_above(const struct stage *stage) {
    const struct crash *crash = &stage->failure.crash;
    return stage->failure.kind == OUTCOME_CRASHED && crash->from.y < crash->at.y;
}

/* The headline goes above the trouble, unless it would hide the robot or there is no room. */
void marks_draw_caption(const struct grid *grid, const struct stage *stage, struct rect area) {
    if (stage->caption <= 0) {
        return;
    }
    struct canvas *canvas = grid->ui->canvas;
    struct text_style style = text_centered(text_bold(TEXT_BODY, COLOR_GROUND));
    struct point spot = grid_point(grid, point_of(trouble_spot(stage)));
    if (text_width(canvas, stage->failure.headline, style) + 4 * GAP > area.width) {
        style.size = TEXT_SMALL;
    }
    float clearance = (is_trouble_tall(&stage->failure) ? TALL_CLEARANCE : CLEARANCE) * grid->tile +
                      CAPTION_HEIGHT / 2;
    bool fits_above = spot.y - clearance - CAPTION_HEIGHT / 2 > area.y;
    bool fits_below = spot.y + clearance + CAPTION_HEIGHT / 2 < area.y + area.height;
    bool goes_below = !fits_above || (fits_below && crashed_from_above(stage));
    float width = text_width(canvas, stage->failure.headline, style) + 4 * GAP;
    struct point center = {clamp(spot.x, area.x + width / 2, area.x + area.width - width / 2),
                           spot.y + (goes_below ? clearance : -clearance)};
    struct rect box = rect_around(center, width, CAPTION_HEIGHT);

    draw_push(canvas, 0, ui_motion(grid->ui, 2 * GAP * (1 - stage->caption)),
              clamp(stage->caption, 0, 1));
    draw_shadow(canvas, rect_moved(box, 0, GAP / 2), RADIUS_CONTROL, CAPTION_BLUR,
                color_faded(COLOR_BLACK, 0.6f));
    draw_rect(canvas, box, RADIUS_CONTROL, outcome_color(&stage->failure));
    draw_text(canvas, stage->failure.headline, center, style);
    draw_pop(canvas);
}
