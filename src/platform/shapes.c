/* Rectangles, circles and shadows. Curved parts are cut from a mask of a rounded
 * square, and straight parts are plain fills, so a rectangle of any size needs no new mask. */
#include "platform/canvas.h"

/* Larger circles are stretched from a mask of this many pixels. */
enum {
    MAX_MASK_SIDE = 512
};

/* In pixels. A thickness of 0 fills it. Its edge lies `blur` inside the mask. */
struct rounded_square {
    float side, radius, thickness, blur;
};

static float rounded_square_coverage(const void *shape, float x, float y) {
    const struct rounded_square *square = shape;
    float half = square->side / 2;
    float straight = half - square->blur - square->radius;
    float across = fmaxf(fabsf(x - half) - straight, 0);
    float down = fmaxf(fabsf(y - half) - straight, 0);
    float depth = square->radius - sqrtf(across * across + down * down);

    if (square->blur > 0) {
        float t = clamp(0.5f + depth / (2 * square->blur), 0, 1);
        return t * t * (3 - 2 * t);
    }
    float hole = square->thickness > 0 ? clamp(0.5f + depth - square->thickness, 0, 1) : 0;
    return clamp(0.5f + depth, 0, 1) - hole;
}

static SDL_Rect mask_of(struct canvas *canvas, struct rounded_square square) {
    int side = (int)square.side;
    return atlas_shape(&canvas->shapes, &square, sizeof square, side, side,
                       rounded_square_coverage);
}

static int length_in_pixels(const struct canvas *canvas, float units) {
    return SDL_max(0, nearest_pixel(units * canvas->view.scale));
}

/* ---- Rectangles ---- */

/* A rectangle in pixels, and the side of the squares that hold its corners. */
struct box {
    SDL_Rect rect;
    int corner;
};

static struct box box_of(const struct canvas *canvas, struct rect rect, float radius) {
    SDL_Rect pixels = canvas_rect_to_pixels(canvas, rect);
    /* A hairline stays one pixel wide, however it falls. */
    if (rect.width > 0 && rect.height > 0 && canvas->view.scale > 0) {
        pixels.w = SDL_max(pixels.w, 1);
        pixels.h = SDL_max(pixels.h, 1);
    }
    int most = SDL_min(SDL_min(pixels.w, pixels.h), MAX_MASK_SIDE) / 2;
    int corner = length_in_pixels(canvas, radius);
    return (struct box){pixels, SDL_min(corner, most)};
}

static void draw_corners(struct canvas *canvas, struct box box, SDL_Rect mask, struct color color) {
    int side = box.corner;
    for (int row = 0; row < 2; row++) {
        for (int column = 0; column < 2; column++) {
            SDL_Rect from = {mask.x + column * (mask.w - side), mask.y + row * (mask.h - side),
                             side, side};
            SDL_Rect to = {box.rect.x + column * (box.rect.w - side),
                           box.rect.y + row * (box.rect.h - side), side, side};
            canvas_copy(canvas, canvas->shapes.texture, from, to, color);
        }
    }
}

static void draw_round_corners(struct canvas *canvas, struct box box, int thickness,
                               struct color color) {
    if (box.corner > 0) {
        float radius = (float)box.corner;
        struct rounded_square circle = {2 * radius, radius, (float)thickness, 0};
        draw_corners(canvas, box, mask_of(canvas, circle), color);
    }
}

/* The four straight edges between the corners: top, bottom, left and right. */
static void find_edges(struct box box, int thickness, SDL_Rect edges[4]) {
    SDL_Rect rect = box.rect;
    int width = rect.w - 2 * box.corner;
    int height = rect.h - 2 * box.corner;
    edges[0] = (SDL_Rect){rect.x + box.corner, rect.y, width, thickness};
    edges[1] = (SDL_Rect){rect.x + box.corner, rect.y + rect.h - thickness, width, thickness};
    edges[2] = (SDL_Rect){rect.x, rect.y + box.corner, thickness, height};
    edges[3] = (SDL_Rect){rect.x + rect.w - thickness, rect.y + box.corner, thickness, height};
}

void draw_rect(struct canvas *canvas, struct rect rect, float radius, struct color color) {
    struct box box = box_of(canvas, rect, radius);
    if (!canvas_shows(canvas, box.rect, color)) {
        return;
    }
    SDL_Rect edges[4];
    find_edges(box, box.corner, edges);
    draw_round_corners(canvas, box, 0, color);
    canvas_fill(canvas, edges[0], color);
    canvas_fill(canvas, edges[1], color);
    canvas_fill(canvas, (SDL_Rect){box.rect.x, edges[2].y, box.rect.w, edges[2].h}, color);
}

/* Spreads whole dashes along an edge, with a gap at each end. */
static void fill_dashed(struct canvas *canvas, SDL_Rect edge, bool is_level, struct color color) {
    const float dash_period = 10; /* units */
    const float gap_share = 0.45f;
    float length = (float)(is_level ? edge.w : edge.h);
    float wanted = fmaxf(dash_period * canvas->view.scale, 2);
    int count = SDL_max(1, nearest_pixel(length / wanted - gap_share));
    float period = length / ((float)count + gap_share);
    for (int i = 0; i < count; i++) {
        int start = nearest_pixel(((float)i + gap_share) * period);
        int size = nearest_pixel((1 - gap_share) * period);
        SDL_Rect dash = is_level ? (SDL_Rect){edge.x + start, edge.y, size, edge.h}
                                 : (SDL_Rect){edge.x, edge.y + start, edge.w, size};
        canvas_fill(canvas, dash, color);
    }
}

static void outline(struct canvas *canvas, struct rect rect, float radius, float thickness,
                    struct color color, bool is_dashed) {
    struct box box = box_of(canvas, rect, fmaxf(radius, thickness));
    if (thickness <= 0 || !canvas_shows(canvas, box.rect, color)) {
        return;
    }
    int width = length_in_pixels(canvas, thickness);
    width = SDL_max(1, SDL_min(width, box.corner));
    SDL_Rect edges[4];
    find_edges(box, width, edges);
    draw_round_corners(canvas, box, width, color);
    for (int i = 0; i < 4; i++) {
        if (is_dashed) {
            fill_dashed(canvas, edges[i], i < 2, color);
        } else {
            canvas_fill(canvas, edges[i], color);
        }
    }
}

void draw_outline(struct canvas *canvas, struct rect rect, float radius, float thickness,
                  struct color color) {
    outline(canvas, rect, radius, thickness, color, false);
}

void draw_dashed_outline(struct canvas *canvas, struct rect rect, float radius, float thickness,
                         struct color color) {
    outline(canvas, rect, radius, thickness, color, true);
}

void draw_shadow(struct canvas *canvas, struct rect rect, float radius, float blur,
                 struct color color) {
    struct box box = box_of(canvas, rect_inset(rect, -blur), fmaxf(radius, blur) + blur);
    if (box.corner == 0 || !canvas_shows(canvas, box.rect, color)) {
        return;
    }
    int soft = length_in_pixels(canvas, blur);
    soft = SDL_max(1, SDL_min(soft, box.corner / 2));
    /* Three pixels lie between the mask's corners. The middle one is stretched along each edge. */
    struct rounded_square square = {(float)(2 * box.corner + 3), (float)(box.corner - soft), 0,
                                    (float)soft};
    SDL_Rect mask = mask_of(canvas, square);
    SDL_Rect from[4];
    SDL_Rect to[4];
    find_edges((struct box){mask, box.corner + 1}, box.corner, from);
    find_edges(box, box.corner, to);

    draw_corners(canvas, box, mask, color);
    for (int i = 0; i < 4; i++) {
        canvas_copy(canvas, canvas->shapes.texture, from[i], to[i], color);
    }
    canvas_fill(canvas, (SDL_Rect){to[0].x, to[2].y, to[0].w, to[2].h}, color);
}

/* ---- Circles ---- */

static SDL_Rect square_around(const struct canvas *canvas, struct point center, float radius) {
    struct point middle = canvas_point_to_pixels(canvas, center);
    int side = length_in_pixels(canvas, 2 * radius);
    float half = (float)side / 2;
    return (SDL_Rect){nearest_pixel(middle.x - half), nearest_pixel(middle.y - half), side, side};
}

void draw_ring(struct canvas *canvas, struct point center, float radius, float thickness,
               struct color color) {
    SDL_Rect to = square_around(canvas, center, radius);
    if (thickness <= 0 || !canvas_shows(canvas, to, color)) {
        return;
    }
    float side = (float)SDL_min(to.w, MAX_MASK_SIDE);
    struct rounded_square circle = {.side = side, .radius = side / 2};
    if (thickness < radius) {
        circle.thickness = ceilf(4 * circle.radius * thickness / radius) / 4;
    }
    canvas_copy(canvas, canvas->shapes.texture, mask_of(canvas, circle), to, color);
}

void draw_circle(struct canvas *canvas, struct point center, float radius, struct color color) {
    draw_ring(canvas, center, radius, radius, color);
}

void draw_glow(struct canvas *canvas, struct point center, float radius, struct color color) {
    const struct rounded_square light = {.side = 128, .radius = 32, .blur = 32};
    SDL_Rect to = square_around(canvas, center, radius);
    if (canvas_shows(canvas, to, color)) {
        SDL_Rect mask = mask_of(canvas, light);
        canvas_tint(canvas, canvas->shapes.texture, color);
        SDL_SetTextureBlendMode(canvas->shapes.texture, SDL_BLENDMODE_ADD);
        SDL_RenderCopy(canvas->renderer, canvas->shapes.texture, &mask, &to);
    }
}

/* ---- Dots ---- */

void draw_dots(struct canvas *canvas, const struct point *centers, size_t count, float size,
               struct color color) {
    enum {
        BATCH = 512
    };
    const struct view *view = &canvas->view;
    if (!canvas_shows(canvas, view->clip, color)) {
        return;
    }
    float side = fmaxf(1, roundf(size * view->scale));
    float left = view->origin.x - side / 2;
    float top = view->origin.y - side / 2;
    canvas_use_color(canvas, color);
    for (size_t first = 0; first < count; first += BATCH) {
        SDL_FRect dots[BATCH];
        size_t length = SDL_min(count - first, BATCH);
        for (size_t i = 0; i < length; i++) {
            struct point center = centers[first + i];
            dots[i] = (SDL_FRect){left + center.x * view->scale, top + center.y * view->scale, side,
                                  side};
        }
        SDL_RenderFillRectsF(canvas->renderer, dots, (int)length);
    }
}
