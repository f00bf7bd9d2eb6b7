/* Draws a beam's ray and emitters, and the pips that let the player plan around its rhythm. */
#include "game/scenery/scenery.h"

/* In tiles. A reach is measured from the middle of a tile. */
#define EMITTER_REACH 0.6f
#define EMITTER_SIZE 0.5f
#define LENS_REACH 0.46f
#define LENS_LIGHT_SIZE 0.7f

#define PIP_PITCH 0.2f
#define PIP_SIZE 0.15f
#define PIP_HALO_SIZE 0.23f
#define PIPS_BORDER 0.04f
#define PIPS_RADIUS 0.14f
#define BEACON_GAP 0.24f
#define PIPS_ON_THE_WALL 0.99f
static const struct point PIPS_BY_THE_BEAM = {-0.3f, -0.42f};

enum {
    PIPS_PER_ROW = 8
};

/* For how many more tiles the same kind of beam goes on from this one, in steps of dx and dy. */
static int reach_of(const struct shift *shift, struct place place, int dx, int dy) {
    struct place onward = {place.x + dx, place.y + dy};
    struct tile tile = shift_tile(shift, place);
    struct tile next = shift_tile(shift, onward);
    bool is_same =
        next.kind == tile.kind && next.group == tile.group && next.upright == tile.upright;
    return is_same ? 1 + reach_of(shift, onward, dx, dy) : 0;
}

static void draw_emitter(const struct grid *grid, struct point at, struct place outwards,
                         float brightness) {
    struct point beyond = point_moved(at, (float)outwards.x, (float)outwards.y);
    int degrees = outwards.x != 0 ? 90 * outwards.x : 90 + 90 * outwards.y; /* 0 is up */
    grid_sprite_posed(grid, SPRITE_EMITTER, point_between(at, beyond, EMITTER_REACH), EMITTER_SIZE,
                      COLOR_WHITE, (struct point){1, 1}, (float)degrees);
    grid_light(grid, point_between(at, beyond, LENS_REACH), LENS_LIGHT_SIZE,
               color_faded(COLOR_DANGER, brightness));
}

void beam_draw_ray(const struct view *view, const struct shift *shift, struct place place,
                   float lit, bool is_about_to_light) {
    const struct grid *grid = &view->grid;
    struct tile tile = shift_tile(shift, place);
    struct point at = point_of(place);
    float sputter = grid->ui->reduced_motion ? 1 : 0.45f + 0.55f * view->flicker;
    float warning = is_about_to_light ? sputter * (1 - lit) : 0;
    float brightness = lit * (0.8f + 0.2f * view->hum);

    grid_sprite(grid, tile.upright ? SPRITE_DASHES_UPRIGHT : SPRITE_DASHES_LEVEL, at, 1,
                color_faded(COLOR_DANGER, 0.45f * (1 - lit) + 0.55f * warning));
    grid_sprite(grid, tile.upright ? SPRITE_BEAM_UPRIGHT : SPRITE_BEAM_LEVEL, at, 1,
                color_faded(COLOR_WHITE, brightness + 0.16f * warning));
    for (int way = -1; way <= 1; way += 2) {
        struct place outwards = {tile.upright ? 0 : way, tile.upright ? way : 0};
        if (reach_of(shift, place, outwards.x, outwards.y) == 0) {
            draw_emitter(grid, at, outwards, brightness + warning);
        }
    }
}

/* Beams of one rhythm that stand side by side share a plate of pips, at their top left tile. */
void beam_draw_rhythm(const struct view *view, const struct shift *shift, struct place place,
                      float flash) {
    const struct grid *grid = &view->grid;
    struct tile tile = shift_tile(shift, place);
    if (tile.kind != TILE_BLINKING_BEAM || reach_of(shift, place, -1, 0) > 0 ||
        reach_of(shift, place, 0, -1) > 0) {
        return;
    }
    const struct rhythm *rhythm = &shift->rhythms[tile.group];
    int rows = (rhythm->length + PIPS_PER_ROW - 1) / PIPS_PER_ROW;
    int columns = (rhythm->length + rows - 1) / rows;
    float to_middle = (float)reach_of(shift, place, 1, 0) / 2;
    struct point middle =
        tile.upright ? point_moved(point_of(place), to_middle, -PIPS_ON_THE_WALL)
                     : point_moved(point_of(place), PIPS_BY_THE_BEAM.x, PIPS_BY_THE_BEAM.y);
    struct rect pips = rect_around(middle, PIP_PITCH * (float)columns, PIP_PITCH * (float)rows);
    draw_rect(grid->ui->canvas, grid_rect(grid, rect_inset(pips, -PIPS_BORDER)),
              PIPS_RADIUS * grid->tile, COLOR_BLACK);

    struct point beacon = {pips.x + pips.width + BEACON_GAP, middle.y};
    grid_beacon(grid, tile.event, beacon, flash);

    for (int beat = 0; beat < rhythm->length; beat++) {
        int row = beat / columns;
        struct point pip = {pips.x + PIP_PITCH * ((float)(beat % columns) + 0.5f),
                            pips.y + PIP_PITCH * ((float)row + 0.5f)};
        if (view->beat % rhythm->length == beat) {
            grid_sprite(grid, SPRITE_DOT, pip, PIP_HALO_SIZE, COLOR_WHITE);
        }
        grid_sprite(grid, SPRITE_DOT, pip, PIP_SIZE, rhythm->lit[beat] ? COLOR_DANGER : COLOR_EDGE);
    }
}
