/* Sprites: SVG files, rasterised at the size at which they are shown. */
#ifndef PLATFORM_SPRITE_H
#define PLATFORM_SPRITE_H

#include "platform/geometry.h"

struct canvas;
struct sprite;

/* The canvas owns the sprite. NULL if the file is missing or no SVG; platform_error says which. */
struct sprite *sprite_load(struct canvas *canvas, const char *path);

/* Fits the sprite into `box`, keeping its shape. Its colours are multiplied by `tint`, so white
 * art takes the tint's colour, and a white tint changes nothing. A NULL sprite draws nothing.
 *
 * Each new size of box makes a texture, so animate `scale` rather than the box. */
void draw_sprite(struct canvas *canvas, struct sprite *sprite, struct rect box, struct color tint);
/* The same, then stretched by `scale` and turned clockwise, both about the centre of the box. */
void draw_sprite_posed(struct canvas *canvas, struct sprite *sprite, struct rect box,
                       struct color tint, struct point scale, float degrees);

#endif
