/* One tile of a beam. It is lit for good, or blinks to a rhythm and emits as it goes dark. */
#include "example/run.h"

#define SWITCH_SECONDS 0.2

struct beam {
    struct thing thing;
    float brightness;
};

static bool is_lit_on(const struct beam *beam, int beat) {
    return shift_beam_is_lit(beam->thing.run->shift, beam->thing.place, beat);
}

static void live(act self, void *user) {
    struct beam *beam = user;
    bool is_lit = is_lit_on(beam, beam->thing.run->beat); /* worked out afresh at each resume */
    ACT_SCRIPT(self) {
        beam->brightness = is_lit;
        beam->thing.hazard = is_lit ? HAZARD_BEAM : HAZARD_NONE;

        while (beam->thing.tile.kind == TILE_BLINKING_BEAM) {
            do {
                ACT_AWAIT(self, thing_wait_for_beat(&beam->thing));
            } while (is_lit == (beam->thing.hazard == HAZARD_BEAM));

            beam->thing.hazard = is_lit ? HAZARD_BEAM : HAZARD_NONE;
            ACT_AWAIT(self, act_fade(self.world, &beam->brightness, is_lit, SWITCH_SECONDS));
        }
    }
}

static bool goes_dark(const struct thing *beam) {
    return shift_tile_emits(beam->run->shift, beam->place, beam->run->beat);
}

/* While cards are being laid, it looks as it will on the selected card's beat. */
static float brightness_in_view(const struct beam *beam, const struct view *view) {
    if (beam->thing.tile.kind != TILE_BLINKING_BEAM) {
        return beam->brightness;
    }
    const void *id = &beam->thing.run->shift->rhythms[beam->thing.tile.group];
    float then = ui_glide(view->grid.ui, id, is_lit_on(beam, view->beat));
    return beam->brightness + view->planning * (then - beam->brightness);
}

static void draw_ray(const struct thing *thing, const struct view *view) {
    const struct beam *beam = (const struct beam *)thing;
    const struct run *run = beam->thing.run;
    bool is_about_to_light = run_is_under_way(run) && is_lit_on(beam, run->beat + 1);
    beam_draw_ray(view, run->shift, beam->thing.place, brightness_in_view(beam, view),
                  is_about_to_light);
}

static void draw_rhythm(const struct thing *beam, const struct view *view) {
    beam_draw_rhythm(view, beam->run->shift, beam->place, beam->flash);
}

const struct thing_kind BEAM = {
    .name = "a beam",
    .size = sizeof(struct beam),
    .live = live,
    .emits = goes_dark,
    .draw = {[LAYER_STANDING] = draw_ray, [LAYER_LABELS] = draw_rhythm},
};
