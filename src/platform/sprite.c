/* A sprite keeps its SVG text, and a texture for each of the last few sizes it was drawn at. */
#include "platform/canvas.h"

#include <SDL_image.h>
#include <stdlib.h>

enum {
    SIZES_KEPT = 8,
    MAX_SIDE = 4096, /* pixels */
};

struct raster {
    SDL_Texture *texture;
    int wanted_width, wanted_height; /* the box */
    int width, height;               /* the picture, which has the sprite's shape */
};

struct sprite {
    struct sprite *next;
    char *svg;
    struct raster rasters[SIZES_KEPT];
    int oldest;
};

struct sprite *sprite_load(struct canvas *canvas, const char *path, struct problem *problem) {
    struct sprite *sprite = calloc(1, sizeof *sprite);
    char *svg = sprite ? SDL_LoadFile(path, NULL) : NULL;
    if (!svg || !SDL_strstr(svg, "</svg>")) {
        problem_set(problem, "%s: %s", path, svg ? "not an SVG picture" : "missing or unreadable");
        SDL_free(svg);
        free(sprite);
        return NULL;
    }
    *sprite = (struct sprite){.next = canvas->sprites, .svg = svg};
    canvas->sprites = sprite;
    return sprite;
}

void sprites_drop_textures(struct canvas *canvas) {
    for (struct sprite *sprite = canvas->sprites; sprite; sprite = sprite->next) {
        for (int i = 0; i < SIZES_KEPT; i++) {
            SDL_DestroyTexture(sprite->rasters[i].texture);
            sprite->rasters[i] = (struct raster){0};
        }
    }
}

void sprites_destroy(struct canvas *canvas) {
    while (canvas->sprites) {
        struct sprite *sprite = canvas->sprites;
        canvas->sprites = sprite->next;
        SDL_free(sprite->svg);
        free(sprite);
    }
}

static const struct raster *raster_for(struct canvas *canvas, struct sprite *sprite, int width,
                                       int height) {
    for (int i = 0; i < SIZES_KEPT; i++) {
        const struct raster *kept = &sprite->rasters[i];
        if (kept->wanted_width == width && kept->wanted_height == height) {
            return kept;
        }
    }
    struct raster *raster = &sprite->rasters[sprite->oldest];
    sprite->oldest = (sprite->oldest + 1) % SIZES_KEPT;
    SDL_DestroyTexture(raster->texture);
    *raster = (struct raster){.wanted_width = width, .wanted_height = height};

    SDL_RWops *source = SDL_RWFromConstMem(sprite->svg, (int)SDL_strlen(sprite->svg));
    SDL_Surface *picture = IMG_LoadSizedSVG_RW(source, width, height);
    if (source) {
        SDL_RWclose(source);
    }
    if (picture) {
        raster->texture = SDL_CreateTextureFromSurface(canvas->renderer, picture);
        raster->width = picture->w;
        raster->height = picture->h;
        SDL_SetTextureScaleMode(raster->texture, SDL_ScaleModeLinear);
        SDL_FreeSurface(picture);
        canvas->textures_made++;
    }
    return raster;
}

/* Rounds up, so that sprites laid side by side never leave a gap. */
static int side_in_pixels(const struct canvas *canvas, float units) {
    return (int)clamp(ceilf(units * canvas->pixels_per_unit - 0.01f), 1, MAX_SIDE);
}

void draw_sprite_posed(struct canvas *canvas, struct sprite *sprite, struct rect box,
                       struct color tint, struct point scale, float degrees) {
    float reach = (box.width + box.height) * fmaxf(scale.x, scale.y);
    SDL_Rect bounds = canvas_rect_to_pixels(canvas, rect_around(rect_center(box), reach, reach));
    if (!sprite || box.width <= 0 || box.height <= 0 || !canvas_shows(canvas, bounds, tint)) {
        return;
    }
    const struct raster *raster = raster_for(canvas, sprite, side_in_pixels(canvas, box.width),
                                             side_in_pixels(canvas, box.height));
    float stretch = canvas->view.scale / canvas->pixels_per_unit;
    float width = (float)raster->width * stretch * scale.x;
    float height = (float)raster->height * stretch * scale.y;
    if (!raster->texture || width < 1 || height < 1) {
        return;
    }
    struct point center = canvas_point_to_pixels(canvas, rect_center(box));
    SDL_FRect to = {center.x - width / 2, center.y - height / 2, width, height};
    if (degrees == 0 && width == (float)raster->width && height == (float)raster->height) {
        to.x = (float)nearest_pixel(to.x); /* pixel on pixel, for a sharp picture */
        to.y = (float)nearest_pixel(to.y);
    }
    canvas_tint(canvas, raster->texture, tint);
    SDL_RenderCopyExF(canvas->renderer, raster->texture, NULL, &to, degrees, NULL, SDL_FLIP_NONE);
}

void draw_sprite(struct canvas *canvas, struct sprite *sprite, struct rect box, struct color tint) {
    draw_sprite_posed(canvas, sprite, box, tint, (struct point){1, 1}, 0);
}
