/* The inside of a canvas, shared by the files that draw on it. Private to the platform layer. */
#ifndef PLATFORM_CANVAS_H
#define PLATFORM_CANVAS_H

#include "platform/atlas.h"
#include "platform/draw.h"

#include <SDL_ttf.h>

enum {
    MAX_VIEWS = 34
}; /* the window's own, the backdrop's, and 32 pushes */

/* What the pushes so far add up to. A point lands on the pixel `origin + point * scale`. */
struct view {
    struct point origin;
    float scale;
    float opacity;
    SDL_Rect clip;
    SDL_BlendMode blend;
};

struct backdrop {
    SDL_Texture *texture;
    int width, height;
    unsigned version;
    struct rect area;
    bool is_being_drawn;
};

/* packaging/embed_fonts.py writes these. */
extern const struct font_file {
    const unsigned char *bytes;
    int size;
    long index; /* of the face within the file */
} FONT_FILES[FONT_COUNT];

struct fonts {
    TTF_Font *faces[FONT_COUNT];
    int sizes[FONT_COUNT]; /* what each face is set to, in quarters of a pixel */
};

struct canvas {
    SDL_Window *window;
    SDL_Renderer *renderer;
    int pixel_width, pixel_height;
    struct point least_size; /* in units */
    float pixels_per_unit;
    size_t textures_made;

    struct view views[MAX_VIEWS];
    int depth;

    /* Two atlases, so that an animated shape that fills one never costs the text its place. */
    struct atlas words, shapes;
    struct fonts fonts;
    struct sprite *sprites;
    struct backdrop backdrop;
    SDL_Texture *wash; /* a small square of one colour */
};

struct canvas *canvas_create(SDL_Window *window, SDL_Renderer *renderer, const char *font_path);
void canvas_destroy(struct canvas *canvas);
/* How many of a window's points make a unit. */
float canvas_scale_to_fit(int width, int height);
/* Follows the size of the window, and undoes any pushes. */
void canvas_begin_frame(struct canvas *canvas);
/* Everything is rasterised again when it is next drawn. */
void canvas_drop_textures(struct canvas *canvas);

const struct view *canvas_view(const struct canvas *canvas);
int nearest_pixel(float pixels);
struct point canvas_point_to_pixels(const struct canvas *canvas, struct point point);
/* Edges are rounded, not sizes, so rectangles that touch in units touch in pixels. */
SDL_Rect canvas_rect_to_pixels(const struct canvas *canvas, struct rect rect);
/* False if drawing there in that colour would change nothing. */
bool canvas_shows(const struct canvas *canvas, SDL_Rect pixels, struct color color);

/* These apply the view's opacity and blending. */
void canvas_use_color(struct canvas *canvas, struct color color);
void canvas_tint(struct canvas *canvas, SDL_Texture *texture, struct color color);
void canvas_fill(struct canvas *canvas, SDL_Rect pixels, struct color color);
void canvas_copy(struct canvas *canvas, SDL_Texture *texture, SDL_Rect from, SDL_Rect to,
                 struct color color);

/* In fonts.c. A `path` that is not NULL is used for all three. */
bool fonts_open(struct fonts *fonts, const char *path);
void fonts_close(struct fonts *fonts);
TTF_Font *fonts_at_size(struct fonts *fonts, enum font font, int quarter_pixels);

/* In sprite.c. */
void sprites_drop_textures(struct sprite *first);
void sprites_destroy(struct sprite *first);

#endif
