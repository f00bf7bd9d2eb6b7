/* What is drawn over the room for the player: where the cards lead, and what went wrong. */
#include "game/stage/stage.h"

#include <math.h>

#define CAPTION_HEIGHT 40.0f
#define CAPTION_BLUR 10.0f
#define LABEL_HEIGHT 20.0f
#define BEAM_LABEL_ROOM 160.0f
#define MARK_THICKNESS 2.5f
#define PIN_RADIUS 11.0f
#define PIN_ICON_SIZE 14.0f

/* In tiles. */
#define TRAIL_DOT_PITCH 0.25f
#define TRAIL_DOT_SIZE 0.085f
#define TRAIL_BADGE_SIZE 0.36f
#define CLEARANCE 1.3f /* between the trouble and its caption: room for a robot, or a bubble */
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
static void draw_trail(const struct view *view, const struct stage *stage, int lane) {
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

/* Where a robot went wrong: what it hit, the pad that it did not reach, or where it was left. */
static bool find_trouble(const struct stage *stage, int lane, struct point *at) {
    const struct outcome *failure = &stage->marks.warning;
    if (failure->kind == OUTCOME_CRASHED) {
        *at = point_of(failure->crash.at);
        return lane == failure->crash.lane;
    }
    const struct place *pads = stage->level.shifts[failure->shift].pads;
    *at = point_of(failure->off_pad[lane] ? pads[lane] : failure->places[lane]);
    return failure->off_pad[lane] || failure->waiting[lane] != EVENT_NONE;
}

/* Each robot's trail and, once a run has failed, a frame round its trouble. */
void marks_draw_on_floor(const struct view *view, const struct stage *stage) {
    struct canvas *canvas = stage->ui->canvas;
    float shown = stage_failure_shown(stage) * stage->marks.warning_shown;
    struct color color = color_faded(outcome_color(&stage->marks.warning), shown);
    float radius = MARK_RADIUS * view->grid.tile;
    for (int lane = 0; lane < stage->level.robot_count; lane++) {
        struct point at;
        draw_trail(view, stage, lane);
        if (find_trouble(stage, lane, &at)) {
            struct rect tile = grid_rect(&view->grid, rect_around(at, MARK_SIZE, MARK_SIZE));
            draw_rect(canvas, tile, radius, color_faded(color, 0.08f + 0.12f * view->hum));
            draw_outline(canvas, tile, radius, MARK_THICKNESS, color);
        }
    }
}

void marks_draw_pin(const struct ui *ui, enum icon icon, struct point at, struct color color,
                    float shown) {
    draw_circle(ui->canvas, at, PIN_RADIUS, color_faded(COLOR_GROUND, shown));
    draw_ring(ui->canvas, at, PIN_RADIUS, MARK_THICKNESS, color_faded(color, shown));
    ui_draw_icon(ui, icon, at, PIN_ICON_SIZE, color_faded(color, shown));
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
        marks_draw_pin(stage->ui, ICON_CROSS, at, COLOR_DANGER, shown);
    }
    for (int lane = 0; lane < stage->level.robot_count; lane++) {
        if (outcome->waiting[lane] != EVENT_NONE) {
            body_draw_bubble(grid, outcome->waiting[lane], point_of(outcome->places[lane]),
                             0.7f * shown);
        }
    }
}

/* On the room's near edge: at its right end, or at its left, where it backs away from the other. */
static void draw_label(const struct stage *stage, const char *text, bool is_left, struct color ink,
                       float opacity) {
    struct canvas *canvas = stage->ui->canvas;
    struct rect room = grid_rect(&stage->view.grid, stage->extent);
    struct text_style style = text_centered(text_bold(TEXT_SMALL, ink));
    float width = text_width(canvas, text, style) + 3 * GAP;
    float spare = room.width - width;
    float indent = is_left ? fminf(2 * GAP, spare - BEAM_LABEL_ROOM) : spare - 2 * GAP;
    float bottom = fminf(room.y + room.height + GAP, stage->area.y + stage->area.height + GAP / 2);
    struct rect box = {fmaxf(room.x + indent, 0), bottom - LABEL_HEIGHT, width, LABEL_HEIGHT};

    draw_push(canvas, 0, 0, opacity);
    draw_rect(canvas, box, LABEL_HEIGHT / 2, COLOR_WELL);
    draw_outline(canvas, box, LABEL_HEIGHT / 2, 1, is_left ? color_faded(ink, 0.6f) : COLOR_EDGE);
    draw_text(canvas, text, rect_center(box), style);
    draw_pop(canvas);
}

/* A failed run's headline goes above its first trouble or, with no room short of the tabs, below.
 */
static void draw_caption(const struct grid *grid, const struct stage *stage, float shown) {
    const struct outcome *failure = &stage->marks.warning;
    struct canvas *canvas = grid->ui->canvas;
    struct rect area = stage->area;
    struct point trouble;
    int lane = 0;
    while (!find_trouble(stage, lane, &trouble) && lane + 1 < stage->level.robot_count) {
        lane++;
    }
    struct rect line = {0, 0, area.width - 4 * GAP, CAPTION_HEIGHT / 2 + GAP};
    struct text_style style =
        ui_fit_text(grid->ui, failure->headline, line, text_bold(TEXT_BODY, COLOR_GROUND));
    float width = text_width(canvas, failure->headline, style) + 4 * GAP;
    float clearance = CLEARANCE * grid->tile + CAPTION_HEIGHT / 2;
    struct point center = grid_point(grid, trouble);
    center.x = clamp(center.x, area.x + width / 2, area.x + area.width - width / 2);
    float top = stage->tabs_are_beside ? area.y : grid_rect(grid, stage->extent).y;
    center.y += center.y - clearance - CAPTION_HEIGHT / 2 > top ? -clearance : clearance;
    struct rect box = rect_around(center, width, CAPTION_HEIGHT);

    draw_push(canvas, 0, ui_motion(grid->ui, 2 * GAP * (1 - shown)), clamp(shown, 0, 1));
    draw_shadow(canvas, rect_moved(box, 0, GAP / 2), RADIUS_CONTROL, CAPTION_BLUR,
                color_faded(COLOR_BLACK, 0.6f));
    draw_rect(canvas, box, RADIUS_CONTROL, outcome_color(failure));
    draw_text(canvas, failure->headline, center, text_centered(style));
    draw_pop(canvas);
}

void marks_draw_words(const struct view *view, const struct stage *stage) {
    /* Beams go on and off as the selection moves, which would be a riddle without a word of why. */
    for (int group = 0; group < RHYTHM_COUNT; group++) {
        if (stage->run->shift->rhythms[group].length > 0) {
            struct phrase label = phrase_of("Beams on beat %d", view->beat + 1);
            draw_label(stage, label.text, false, COLOR_TEXT, view->editing);
            break;
        }
    }
    /* Cards that fall short are only unfinished, and get no warning. */
    const struct outcome *outcome = &stage->marks.warning;
    if (outcome->kind == OUTCOME_CRASHED || outcome->kind == OUTCOME_STUCK ||
        outcome->kind == OUTCOME_ENDLESS) {
        struct phrase label = phrase_of("Preview: %s", outcome->headline);
        draw_label(stage, label.text, true, outcome_color(outcome),
                   view->editing * stage->marks.warning_shown);
    }
    float shown = stage->marks.caption * stage_failure_shown(stage);
    if (shown > 0) {
        draw_caption(&view->grid, stage, shown);
    }
}
