/* The canvas: turns units into pixels, and keeps the stack of offsets, opacities and clips. */
#include "platform/canvas.h"

enum {
    WASH_SIDE = 64 /* pixels */
};

static void renew_texture(struct canvas *canvas, SDL_Texture **texture, Uint32 format, int access,
                          int width, int height) {
    SDL_DestroyTexture(*texture);
    *texture = SDL_CreateTexture(canvas->renderer, format, access, width, height);
    SDL_SetTextureScaleMode(*texture, SDL_ScaleModeLinear);
    canvas->textures_made++;
}

static void renew_atlas(struct canvas *canvas, struct atlas *atlas) {
    atlas->side = 1024; /* pixels: larger windows have larger masks */
    if (canvas->pixels_per_unit > 1) {
        atlas->side = canvas->pixels_per_unit > 2 ? 4096 : 2048;
    }
    renew_texture(canvas, &atlas->texture, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC,
                  atlas->side, atlas->side);
    atlas_clear(atlas);
}

void canvas_drop_textures(struct canvas *canvas) {
    renew_atlas(canvas, &canvas->words);
    renew_atlas(canvas, &canvas->shapes);
    renew_texture(canvas, &canvas->wash, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                  WASH_SIDE, WASH_SIDE);
    sprites_drop_textures(canvas);
    canvas->backdrop.width = 0; /* so that it is made again */
}

static struct view plain_view(const struct canvas *canvas, int width, int height) {
    return (struct view){
        .scale = canvas->pixels_per_unit, .opacity = 1, .clip = {0, 0, width, height}};
}

/* The units that a window of so many points has at least. */
static struct point least_size(int width, int height) {
    if (height > width) {
        return (struct point){clamp((float)width, NARROW_MIN_WIDTH, 432),
                              clamp((float)height, NARROW_MIN_HEIGHT, 768)};
    }
    if (width < CANVAS_MIN_WIDTH * 3 / 4 || height < CANVAS_MIN_HEIGHT * 3 / 4) {
        return (struct point){fmaxf((float)width, SHORT_MIN_WIDTH),
                              fmaxf((float)height, SHORT_MIN_HEIGHT)};
    }
    return (struct point){CANVAS_MIN_WIDTH, CANVAS_MIN_HEIGHT};
}

void canvas_begin_frame(struct canvas *canvas, SDL_Window *window) {
    SDL_GetWindowSize(window, &canvas->points.x, &canvas->points.y);
    SDL_GetRendererOutputSize(canvas->renderer, &canvas->pixels.x, &canvas->pixels.y);
    struct point least = least_size(canvas->points.x, canvas->points.y);
    float width = (float)SDL_max(canvas->pixels.x, 1);
    float height = (float)SDL_max(canvas->pixels.y, 1);
    float scale = fminf(width / least.x, height / least.y);
    canvas->bounds.width = fmaxf(width / scale, least.x);
    canvas->bounds.height = fmaxf(height / scale, least.y);
    canvas->units_per_point =
        1 / fminf((float)canvas->points.x / least.x, (float)canvas->points.y / least.y);
    if (scale != canvas->pixels_per_unit) {
        canvas->pixels_per_unit = scale;
        canvas_drop_textures(canvas);
    }
    canvas->depth = 0;
    canvas->view = plain_view(canvas, canvas->pixels.x, canvas->pixels.y);
    SDL_RenderSetClipRect(canvas->renderer, NULL);
}

struct rect canvas_bounds(const struct canvas *canvas) {
    return canvas->bounds;
}

size_t canvas_textures_made(const struct canvas *canvas) {
    return canvas->textures_made;
}

void canvas_flush(struct canvas *canvas) {
    SDL_RenderFlush(canvas->renderer);
}

/* ---- From units to pixels ---- */

int nearest_pixel(float pixels) {
    const float far_away = 1e6f;
    return (int)floorf(clamp(pixels, -far_away, far_away) + 0.5f);
}

struct point canvas_point_to_pixels(const struct canvas *canvas, struct point point) {
    const struct view *view = &canvas->view;
    return (struct point){view->origin.x + point.x * view->scale,
                          view->origin.y + point.y * view->scale};
}

SDL_Rect canvas_rect_to_pixels(const struct canvas *canvas, struct rect rect) {
    struct point start = canvas_point_to_pixels(canvas, (struct point){rect.x, rect.y});
    struct point end =
        canvas_point_to_pixels(canvas, (struct point){rect.x + rect.width, rect.y + rect.height});
    int left = nearest_pixel(start.x);
    int top = nearest_pixel(start.y);
    return (SDL_Rect){left, top, nearest_pixel(end.x) - left, nearest_pixel(end.y) - top};
}

/* ---- Putting colour down ---- */

static Uint8 to_byte(float part) {
    return (Uint8)nearest_pixel(clamp(part, 0, 1) * 255);
}

static Uint8 alpha_of(const struct canvas *canvas, struct color color) {
    return to_byte(color.alpha * canvas->view.opacity);
}

bool canvas_shows(const struct canvas *canvas, SDL_Rect pixels, struct color color) {
    return alpha_of(canvas, color) > 0 && SDL_HasIntersection(&pixels, &canvas->view.clip);
}

void canvas_use_color(struct canvas *canvas, struct color color) {
    Uint8 alpha = alpha_of(canvas, color);
    /* Without a GPU, a fill that need not blend is many times faster. */
    SDL_BlendMode blend = alpha == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND;
    SDL_SetRenderDrawBlendMode(canvas->renderer, blend);
    SDL_SetRenderDrawColor(canvas->renderer, to_byte(color.red), to_byte(color.green),
                           to_byte(color.blue), alpha);
}

void canvas_tint(struct canvas *canvas, SDL_Texture *texture, struct color color) {
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    SDL_SetTextureColorMod(texture, to_byte(color.red), to_byte(color.green), to_byte(color.blue));
    SDL_SetTextureAlphaMod(texture, alpha_of(canvas, color));
}

void canvas_fill(struct canvas *canvas, SDL_Rect pixels, struct color color) {
    if (canvas_shows(canvas, pixels, color)) {
        canvas_use_color(canvas, color);
        SDL_RenderFillRect(canvas->renderer, &pixels);
    }
}

void canvas_copy(struct canvas *canvas, SDL_Texture *texture, SDL_Rect from, SDL_Rect to,
                 struct color color) {
    if (!SDL_RectEmpty(&from) && canvas_shows(canvas, to, color)) {
        canvas_tint(canvas, texture, color);
        SDL_RenderCopy(canvas->renderer, texture, &from, &to);
    }
}

void draw_clear(struct canvas *canvas, struct color color) {
    canvas_use_color(canvas, color);
    SDL_RenderClear(canvas->renderer);
}

/* SDL's software renderer blends a fill a byte at a time. It is three times as fast with a picture
 * that has no alpha channel and is neither stretched nor tinted, so the colour is laid as tiles. */
void draw_wash(struct canvas *canvas, struct rect rect, struct color color) {
    SDL_Rect area = canvas_rect_to_pixels(canvas, rect);
    Uint8 alpha = alpha_of(canvas, color);
    if (alpha == 0 || alpha == 255) {
        canvas_fill(canvas, area, color);
        return;
    }
    Uint32 pixels[WASH_SIDE * WASH_SIDE];
    int rgb = to_byte(color.red) << 16 | to_byte(color.green) << 8 | to_byte(color.blue);
    SDL_memset4(pixels, (Uint32)rgb, SDL_arraysize(pixels));
    SDL_UpdateTexture(canvas->wash, NULL, pixels, WASH_SIDE * sizeof *pixels);
    canvas_tint(canvas, canvas->wash, (struct color){1, 1, 1, color.alpha});

    /* SDL 3 blends such a picture four pixels at a time, and can miss those that are left over. */
    int left_over = area.w % 4;
    area.w -= left_over;
    canvas_fill(canvas, (SDL_Rect){area.x + area.w, area.y, left_over, area.h}, color);
    for (int y = 0; y < area.h; y += WASH_SIDE) {
        for (int x = 0; x < area.w; x += WASH_SIDE) {
            SDL_Rect from = {0, 0, SDL_min(WASH_SIDE, area.w - x), SDL_min(WASH_SIDE, area.h - y)};
            SDL_Rect to = {area.x + x, area.y + y, from.w, from.h};
            SDL_RenderCopy(canvas->renderer, canvas->wash, &from, &to);
        }
    }
}

/* ---- The stack of views ---- */

static struct view *push_view(struct canvas *canvas) {
    canvas->outer_views[canvas->depth++ % MAX_PUSHES] = canvas->view;
    return &canvas->view;
}

void draw_push(struct canvas *canvas, float dx, float dy, float opacity) {
    struct view *view = push_view(canvas);
    /* By whole pixels, so that the parts of a sliding panel do not shift against each other. */
    view->origin.x += roundf(dx * view->scale);
    view->origin.y += roundf(dy * view->scale);
    view->opacity *= clamp(opacity, 0, 1);
}

void draw_push_scale(struct canvas *canvas, struct point pivot, float scale) {
    struct point fixed = canvas_point_to_pixels(canvas, pivot);
    struct view *view = push_view(canvas);
    if (scale != 1) {
        view->scale *= fmaxf(scale, 0);
        view->origin.x = fixed.x - pivot.x * view->scale;
        view->origin.y = fixed.y - pivot.y * view->scale;
    }
}

void draw_push_clip(struct canvas *canvas, struct rect rect) {
    SDL_Rect pixels = canvas_rect_to_pixels(canvas, rect);
    struct view *view = push_view(canvas);
    SDL_Rect outer = view->clip;
    if (!SDL_IntersectRect(&outer, &pixels, &view->clip)) {
        view->clip = (SDL_Rect){0};
    }
    SDL_RenderSetClipRect(canvas->renderer, &view->clip);
}

void draw_pop(struct canvas *canvas) {
    canvas->view = canvas->outer_views[--canvas->depth % MAX_PUSHES];
    SDL_RenderSetClipRect(canvas->renderer, &canvas->view.clip);
}

struct rect canvas_visible_part(const struct canvas *canvas, struct rect rect) {
    const struct view *view = &canvas->view;
    SDL_Rect pixels = canvas_rect_to_pixels(canvas, rect);
    SDL_Rect seen;
    if (view->opacity <= 0 || !SDL_IntersectRect(&pixels, &view->clip, &seen)) {
        return (struct rect){0};
    }
    float units = 1 / canvas->pixels_per_unit;
    return (struct rect){(float)seen.x * units, (float)seen.y * units, (float)seen.w * units,
                         (float)seen.h * units};
}

/* ---- The backdrop ---- */

bool draw_begin_backdrop(struct canvas *canvas, struct rect area, unsigned version) {
    struct backdrop *backdrop = &canvas->backdrop;
    int width = SDL_max(1, nearest_pixel(area.width * canvas->pixels_per_unit));
    int height = SDL_max(1, nearest_pixel(area.height * canvas->pixels_per_unit));
    bool is_resized = width != backdrop->width || height != backdrop->height;
    bool is_stale = is_resized || version != backdrop->version;
    if (is_resized) {
        renew_texture(canvas, &backdrop->texture, SDL_PIXELFORMAT_ARGB8888,
                      SDL_TEXTUREACCESS_TARGET, width, height);
    }
    *backdrop = (struct backdrop){backdrop->texture, width, height, version, area};
    if (is_stale && backdrop->texture) {
        struct view *view = push_view(canvas);
        *view = plain_view(canvas, width, height);
        view->origin = (struct point){-roundf(area.x * view->scale), -roundf(area.y * view->scale)};
        SDL_SetRenderTarget(canvas->renderer, backdrop->texture);
        draw_clear(canvas, (struct color){.alpha = 1});
    }
    /* If the renderer cannot keep it, it is drawn afresh every frame. */
    return is_stale || !backdrop->texture;
}

void draw_end_backdrop(struct canvas *canvas) {
    struct backdrop *backdrop = &canvas->backdrop;
    if (SDL_GetRenderTarget(canvas->renderer)) {
        SDL_SetRenderTarget(canvas->renderer, NULL);
        draw_pop(canvas);
    }
    const struct color white = {1, 1, 1, 1};
    SDL_Rect to = canvas_rect_to_pixels(canvas, backdrop->area);
    if (!backdrop->texture || !canvas_shows(canvas, to, white)) {
        return;
    }
    if (canvas->view.scale == canvas->pixels_per_unit) {
        to.w = backdrop->width;
        to.h = backdrop->height;
    }
    canvas_tint(canvas, backdrop->texture, white);
    if (alpha_of(canvas, white) == 255) {
        SDL_SetTextureBlendMode(backdrop->texture, SDL_BLENDMODE_NONE);
    }
    SDL_RenderCopy(canvas->renderer, backdrop->texture, NULL, &to);
}
