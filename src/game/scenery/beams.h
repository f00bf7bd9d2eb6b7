/* How a tile of a beam looks. That depends on its neighbours, since a beam spans several. */
#ifndef SCENERY_BEAMS_H
#define SCENERY_BEAMS_H

#include "game/scenery/view.h"

/* In the beat before it lights, a dark beam sputters. */
void beam_draw_ray(const struct view *view, const struct shift *shift, struct place place,
                   float lit, bool is_about_to_light);

/* A pip for each beat of its rhythm, and its beacon. Only a blinking beam's first tile has them. */
void beam_draw_rhythm(const struct view *view, const struct shift *shift, struct place place,
                      float flash);

#endif
