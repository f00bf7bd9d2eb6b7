/* The inside of a canvas, shared by the files that draw on it. Private to the platform layer. */
#ifndef PLATFORM_CANVAS_H
#define PLATFORM_CANVAS_H

#include "platform/draw.h"

#include <SDL_ttf.h>

enum {
    MAX_PUSHES = 64,
    ATLAS_SLOTS = 8192,
};

/* What the pushes so far add up to. A point lands on the pixel `origin + point * scale`. */
struct view {
    struct point origin;
    float scale;
    float opacity;
    SDL_Rect clip;
};

/* A white picture of a word, a corner or a stroke, which is tinted as it is drawn. */
struct mask {
    Uint64 key; /* a hash of all that decides how it looks; 0 in an empty slot */
    SDL_Rect place;
    float advance; /* for text: how far it moves the pen */
    int ascent;    /* for text: from its top to the baseline */
};

/* One texture that holds many masks. When it is full it starts again, so its memory is fixed. */
struct atlas {
    SDL_Texture *texture;
    int side;
    SDL_Rect shelf; /* the row being filled; w is how much of it is used */
    int count;
    struct mask slots[ATLAS_SLOTS];
};

struct backdrop {
    SDL_Texture *texture;
    int width, height;
    unsigned version;
    struct rect area;
};

/* packaging/embed_fonts.py writes these. */
extern const struct font_file {
    const unsigned char *bytes;
    int size;
    long index; /* of the face within the file */
} FONT_FILES[FONT_COUNT];

struct canvas {
    SDL_Renderer *renderer;
    SDL_Point points, pixels; /* the window's size; the two differ on HiDPI */
    struct rect bounds;       /* the same in units */
    float pixels_per_unit, units_per_point;
    size_t textures_made;

    struct view view;
    struct view outer_views[MAX_PUSHES];
    unsigned depth;

    /* Two atlases, so that an animated shape that fills one never costs the text its place. */
    struct atlas words, shapes;
    TTF_Font *faces[FONT_COUNT];
    int face_sizes[FONT_COUNT]; /* what each is set to, in quarters of a pixel */
    struct sprite *sprites;
    struct backdrop backdrop;
    SDL_Texture *wash; /* a small square of one colour */
};

/* Follows the size of the window, and undoes any pushes. */
void canvas_begin_frame(struct canvas *canvas, SDL_Window *window);
/* Everything is rasterised again when it is next drawn. */
void canvas_drop_textures(struct canvas *canvas);

int nearest_pixel(float pixels);
struct point canvas_point_to_pixels(const struct canvas *canvas, struct point point);
/* Edges are rounded, not sizes, so rectangles that touch in units touch in pixels. */
SDL_Rect canvas_rect_to_pixels(const struct canvas *canvas, struct rect rect);
/* False if drawing there in that colour would change nothing. */
bool canvas_shows(const struct canvas *canvas, SDL_Rect pixels, struct color color);

/* These apply the view's opacity. */
void canvas_use_color(struct canvas *canvas, struct color color);
void canvas_tint(struct canvas *canvas, SDL_Texture *texture, struct color color);
void canvas_fill(struct canvas *canvas, SDL_Rect pixels, struct color color);
void canvas_copy(struct canvas *canvas, SDL_Texture *texture, SDL_Rect from, SDL_Rect to,
                 struct color color);

/* In atlas.c. A mask is good until the next is added. */
void atlas_clear(struct atlas *atlas);
/* Start from 0 and mix in each part. */
Uint64 atlas_key(Uint64 key, const void *part, size_t size);
/* The mask with that key, or else an empty slot. */
struct mask *atlas_find(struct atlas *atlas, Uint64 key);
/* Frees `picture`. If that is NULL or too large, the mask is blank. */
struct mask *atlas_add(struct atlas *atlas, Uint64 key, SDL_Surface *picture);
/* Where the mask of a shape is. If it is new, `coverage` is asked how much of each pixel is filled,
 * by its centre. The `size` bytes of `shape` must decide all that, and the width and height too. */
SDL_Rect atlas_shape(struct atlas *atlas, const void *shape, size_t size, int width, int height,
                     float (*coverage)(const void *shape, float x, float y));

/* In text.c. A `path` that is not NULL is used for all three. Close them even after a failure. */
bool fonts_open(struct canvas *canvas, const char *path, struct problem *problem);
void fonts_close(struct canvas *canvas);

/* In sprite.c. */
void sprites_drop_textures(struct canvas *canvas);
void sprites_destroy(struct canvas *canvas);

#endif
