/* Shows a level's shifts: a tab for each, and where on the board they differ. */
#include "game/stage/scenery.h"

#include "ui/xray.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define TAB_WIDTH 96.0f
#define TAB_HEIGHT 36.0f
#define SLIM_TAB_SIZE 48.0f /* a square one, for a narrow board */
#define NARROWEST_ROOMY_BOARD 600.0f
#define TAB_SPACING 4.0f
#define TAB_ICON_SIZE 14.0f
#define BRACKETS_OPACITY 0.4f

enum {
    FEW_DIFFERENCES = 12
};

static const struct color COLOR_SHIFT = COLOR_HEX(0x8fb4ff);

static float tile_within(struct rect area, struct rect extent) {
    return fminf(area.width / extent.width, area.height / extent.height);
}

/* The tabs stand beside the room or lie above it, whichever leaves it larger. */
struct tabs shifts_cut_tabs(const struct stage *stage, struct rect extent, struct rect *area) {
    if (stage->level.shift_count < 2) {
        return (struct tabs){0};
    }
    bool is_slim = area->width < NARROWEST_ROOMY_BOARD;
    struct point size = {is_slim ? SLIM_TAB_SIZE : TAB_WIDTH, is_slim ? SLIM_TAB_SIZE : TAB_HEIGHT};
    struct rect beside = *area;
    struct rect below = *area;
    rect_cut_left(&beside, size.x + GAP);
    rect_cut_top(&below, TAB_HEIGHT + GAP);
    bool is_column = tile_within(beside, extent) >= tile_within(below, extent);
    *area = is_column ? beside : below;

    float tile = tile_within(*area, extent);
    struct rect room = rect_around(rect_center(*area), tile * extent.width, tile * extent.height);
    if (is_column) {
        return (struct tabs){{room.x - size.x - GAP, room.y, size.x, size.y},
                             {0, size.y + TAB_SPACING}};
    }
    return (struct tabs){{room.x, room.y - TAB_HEIGHT - GAP, TAB_WIDTH, TAB_HEIGHT},
                         {TAB_WIDTH + TAB_SPACING, 0}};
}

struct rect shifts_tab(struct tabs tabs, float shift) {
    return rect_moved(tabs.first, shift * tabs.pitch.x, shift * tabs.pitch.y);
}

/* While editing, a tab says how its preview went. In a run, it waits to see. */
static void draw_tab_face(const struct stage *stage, struct rect tab, int shift) {
    const struct outcome *outcome = &stage->forecast.shifts[shift].outcome;
    bool is_played =
        shift < stage->shift || (shift == stage->shift && stage->run.outcome.kind != OUTCOME_NONE);
    float known = !stage->editing.on && is_played ? 1 : stage->editing.amount;
    bool is_slim = tab.width < TAB_WIDTH;
    struct point sign = rect_center(is_slim ? rect_cut_bottom(&tab, tab.height / 2)
                                            : rect_cut_right(&tab, TAB_HEIGHT));
    struct point name_at =
        point_moved(rect_center(tab), is_slim ? 0 : GAP / 2, is_slim ? GAP / 2 : 0);
    if (outcome->kind == OUTCOME_SOLVED) {
        ui_draw_icon(stage->ui, ICON_CHECK, sign, TAB_ICON_SIZE, color_faded(COLOR_GOOD, known));
    } else if (outcome->kind != OUTCOME_FELL_SHORT || !stage->editing.on) {
        ui_draw_icon(stage->ui, ICON_CROSS, sign, TAB_ICON_SIZE,
                     color_faded(outcome_color(outcome), known));
    }

    char name[24];
    snprintf(name, sizeof name, "Shift %d", shift + 1);
    draw_text(stage->ui->canvas, name, name_at,
              text_centered(text_bold(is_slim ? TEXT_TINY : TEXT_SMALL,
                                      shift == stage->shift ? COLOR_TEXT : COLOR_MUTED)));
}

void shifts_draw_tabs(const struct stage *stage, struct tabs tabs) {
    struct canvas *canvas = stage->ui->canvas;
    if (stage->level.shift_count < 2) {
        return;
    }
    for (int shift = 0; shift < stage->level.shift_count; shift++) {
        draw_rect(canvas, shifts_tab(tabs, (float)shift), RADIUS_CONTROL, COLOR_PANEL);
    }
    struct rect chosen =
        shifts_tab(tabs, stage->ui->reduced_motion ? (float)stage->shift : stage->shift_tab);
    draw_rect(canvas, chosen, RADIUS_CONTROL, COLOR_RAISED);
    draw_outline(canvas, chosen, RADIUS_CONTROL, 2, COLOR_SHIFT);
    for (int shift = 0; shift < stage->level.shift_count; shift++) {
        draw_tab_face(stage, shifts_tab(tabs, (float)shift), shift);
    }
    XRAY(stage->ui, chosen, "the shift's tab", &stage->shift_tab);
}

static bool is_same_rhythm(const struct rhythm *a, const struct rhythm *b) {
    return a->length == b->length &&
           memcmp(a->lit, b->lit, (size_t)a->length * sizeof *a->lit) == 0;
}

/* Who starts on a tile: a bit for each robot, and one more for any drone. */
static unsigned starters(const struct shift *shift, struct place place) {
    unsigned bits = 0;
    for (int lane = 0; lane < shift->robot_count; lane++) {
        bits |= place_equals(shift->homes[lane], place) ? 1U << lane : 0;
    }
    for (int drone = 0; drone < shift->drone_count; drone++) {
        bits |= place_equals(shift_drone_place(shift, drone, 0), place) ? 1U << MAX_LANES : 0;
    }
    return bits;
}

bool shifts_share_tile(const struct shift *one, const struct shift *other, struct place place) {
    struct tile a = shift_tile(one, place);
    struct tile b = shift_tile(other, place);
    if (a.kind != b.kind || a.event != b.event || starters(one, place) != starters(other, place)) {
        return false;
    }
    return a.kind == TILE_BLINKING_BEAM
               ? is_same_rhythm(&one->rhythms[a.group], &other->rhythms[b.group])
               : a.group == b.group;
}

static bool differs(const struct level *level, struct place place) {
    for (int shift = 1; shift < level->shift_count; shift++) {
        if (!shifts_share_tile(&level->shifts[0], &level->shifts[shift], place)) {
            return true;
        }
    }
    return false;
}

static int count_differences(const struct level *level) {
    int count = 0;
    for (struct place place = {0, 0}; place.y < level->shifts[0].height; place.y++) {
        for (place.x = 0; place.x < level->shifts[0].width; place.x++) {
            count += differs(level, place);
        }
    }
    return count;
}

/* Tiles that differ get faint brackets while editing, if they are few enough to be missed. */
void shifts_draw_differences(const struct grid *grid, const struct stage *stage) {
    if (stage->editing.amount <= 0 || count_differences(&stage->level) > FEW_DIFFERENCES) {
        return;
    }
    struct color color = color_faded(COLOR_SHIFT, BRACKETS_OPACITY * stage->editing.amount);
    for (struct place place = {0, 0}; place.y < grid->shift->height; place.y++) {
        for (place.x = 0; place.x < grid->shift->width; place.x++) {
            if (differs(&stage->level, place) && shift_tile(grid->shift, place).kind != TILE_WALL) {
                grid_sprite(grid, SPRITE_BRACKETS, point_of(place), 1, color);
            }
        }
    }
}
