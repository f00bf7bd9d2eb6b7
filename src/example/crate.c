/* A crate stands in the way until it is zapped. */
#include "example/run.h"

#define VANISH_SECONDS 0.2
#define SHAKE_DISTANCE 3.0f
#define SHADOW_WIDTH 1.5f

static const struct color COLOR_WOOD = COLOR_HEX(0xd9a35e);

struct crate {
    struct thing thing;
    float alpha;
};

static void live(act self, void *user) {
    struct crate *crate = user;
    struct sparks *sparks = crate->thing.run->sparks;
    ACT_SCRIPT(self) {
        crate->alpha = 1;
        crate->thing.hazard = HAZARD_CRATE;

        ACT_AWAIT(self, act_wait_event(self.world, &crate->thing.zapped));
        crate->thing.hazard = HAZARD_NONE;
        sparks_burst(sparks, BURST_SPLINTERS, crate->thing.at, COLOR_WOOD);
        sparks_shake(sparks, SHAKE_DISTANCE);

        ACT_AWAIT(self, act_fade(self.world, &crate->alpha, 0, VANISH_SECONDS));
        ACT_AWAIT(self, act_destroy_object(self.world, crate, sizeof *crate, NULL));
    }
}

static void draw_shade(const struct thing *thing, const struct view *view) {
    const struct crate *crate = (const struct crate *)thing;
    struct point foot = point_moved(crate->thing.at, 0, SHADOW_DROP);
    grid_shadow(&view->grid, foot, SHADOW_WIDTH, 0.9f * crate->alpha);
}

/* It swells as it fades. */
static void draw_box(const struct thing *thing, const struct view *view) {
    const struct crate *crate = (const struct crate *)thing;
    float swell = 1 + 0.3f * (1 - crate->alpha);
    grid_sprite_posed(&view->grid, SPRITE_CRATE, point_moved(crate->thing.at, 0, -BLOCK_RISE), 1,
                      color_faded(COLOR_WHITE, crate->alpha), (struct point){swell, swell}, 0);
}

const struct thing_kind CRATE = {
    .name = "a crate",
    .size = sizeof(struct crate),
    .live = live,
    .draw = {[LAYER_FLOOR] = draw_shade, [LAYER_STANDING] = draw_box},
};
