/* Where a level's shifts differ. */
#include "game/stage/stage.h"

#include <string.h>

#define BRACKETS_OPACITY 0.4f

enum {
    FEW_DIFFERENCES = 12
};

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
    if (a.kind == TILE_BLINKING_BEAM) {
        return memcmp(&one->rhythms[a.group], &other->rhythms[b.group], sizeof(struct rhythm)) == 0;
    }
    return a.group == b.group;
}

static bool differs(const struct level *level, struct place place) {
    for (int shift = 1; shift < level->shift_count; shift++) {
        if (!shifts_share_tile(&level->shifts[0], &level->shifts[shift], place)) {
            return true;
        }
    }
    return false;
}

/* Tiles that differ get faint brackets while editing, if they are few enough to be missed. */
void shifts_draw_differences(const struct view *view, const struct stage *stage) {
    const struct shift *shift = stage->run->shift;
    struct place places[LEVEL_MAX_WIDTH * LEVEL_MAX_HEIGHT];
    int count = 0;
    for (struct place place = {0, 0}; view->editing > 0 && place.y < shift->height; place.y++) {
        for (place.x = 0; place.x < shift->width; place.x++) {
            if (differs(&stage->level, place)) {
                places[count++] = place;
            }
        }
    }
    struct color color = color_faded(COLOR_SHIFT, BRACKETS_OPACITY * view->editing);
    for (int i = 0; i < count && count <= FEW_DIFFERENCES; i++) {
        if (shift_tile(shift, places[i]).kind != TILE_WALL) {
            grid_sprite(&view->grid, SPRITE_BRACKETS, point_of(places[i]), 1, color);
        }
    }
}
