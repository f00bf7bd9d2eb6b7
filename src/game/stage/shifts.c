/* Shows a level's shifts: a tab for each, and where on the board they differ. */
#include "game/stage/parts.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define TAB_WIDTH 96.0f
#define TAB_HEIGHT 40.0f
#define SLIM_TAB_WIDTH 48.0f /* for a narrow board */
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
    struct point size = {is_slim ? SLIM_TAB_WIDTH : TAB_WIDTH, TAB_HEIGHT};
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
    float pitch = fminf(TAB_WIDTH + TAB_SPACING, area->width / (float)stage->level.shift_count);
    float left = fminf(room.x, area->x + area->width - pitch * (float)stage->level.shift_count);
    return (struct tabs){{left, room.y - TAB_HEIGHT - GAP, pitch - TAB_SPACING, TAB_HEIGHT},
                         {pitch, 0}};
}

struct rect shifts_tab(struct tabs tabs, float shift) {
    return rect_moved(tabs.first, shift * tabs.pitch.x, shift * tabs.pitch.y);
}

/* A tab keeps its secret until a run has played its shift. */
static void draw_tab_face(const struct stage *stage, struct rect tab, int shift) {
    const enum outcome_kind *kind = &stage->revealed[shift];
    bool has_failed = *kind != OUTCOME_NONE && *kind != OUTCOME_SOLVED;
    float tick = ui_glow(stage->ui, kind, *kind == OUTCOME_SOLVED);
    float cross = ui_glow(stage->ui, (const char *)kind + 1, has_failed);
    bool is_slim = tab.width <= SLIM_TAB_WIDTH;
    struct point sign = rect_center(is_slim ? rect_cut_bottom(&tab, tab.height / 2)
                                            : rect_cut_right(&tab, tab.width / 3));
    struct point name_at =
        point_moved(rect_center(tab), is_slim ? 0 : GAP / 2, is_slim ? GAP / 2 : 0);
    ui_draw_icon(stage->ui, ICON_CHECK, sign, TAB_ICON_SIZE, color_faded(COLOR_GOOD, tick));
    ui_draw_icon(stage->ui, ICON_CROSS, sign, TAB_ICON_SIZE, color_faded(COLOR_DANGER, cross));

    char name[24];
    snprintf(name, sizeof name, "Shift %d", shift + 1);
    draw_text(stage->ui->canvas, name, name_at,
              text_centered(text_bold(is_slim ? TEXT_TINY : TEXT_SMALL,
                                      shift == stage->shift ? COLOR_TEXT : COLOR_MUTED)));
}

void shifts_draw_tabs(const struct stage *stage) {
    struct canvas *canvas = stage->ui->canvas;
    if (stage->level.shift_count < 2) {
        return;
    }
    for (int shift = 0; shift < stage->level.shift_count; shift++) {
        draw_rect(canvas, shifts_tab(stage->tabs, (float)shift), RADIUS_CONTROL, COLOR_PANEL);
    }
    float place = ui_glide(stage->ui, &stage->shift, (float)stage->shift);
    struct rect chosen = shifts_tab(stage->tabs, place);
    draw_rect(canvas, chosen, RADIUS_CONTROL, COLOR_RAISED);
    draw_outline(canvas, chosen, RADIUS_CONTROL, 2, COLOR_SHIFT);
    for (int shift = 0; shift < stage->level.shift_count; shift++) {
        draw_tab_face(stage, shifts_tab(stage->tabs, (float)shift), shift);
    }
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
void shifts_draw_differences(const struct view *view, const struct stage *stage) {
    const struct shift *shift = stage->run->shift;
    if (view->editing <= 0 || count_differences(&stage->level) > FEW_DIFFERENCES) {
        return;
    }
    struct color color = color_faded(COLOR_SHIFT, BRACKETS_OPACITY * view->editing);
    for (struct place place = {0, 0}; place.y < shift->height; place.y++) {
        for (place.x = 0; place.x < shift->width; place.x++) {
            if (differs(&stage->level, place) && shift_tile(shift, place).kind != TILE_WALL) {
                grid_sprite(&view->grid, SPRITE_BRACKETS, point_of(place), 1, color);
            }
        }
    }
}
