/* The inspector for a game that draws with SDL_Renderer 2.0.18 or later. Link with SDL2_ttf.
 *
 *     #define ACT_RECORD_SOURCE                 // before actionlist.h, in every file; or use -D
 *     #include "actionlist_inspector_sdl.h"
 *     act_inspector *inspector = act_inspector_sdl_create(world, renderer, NULL);
 *     if (act_inspector_sdl_event(inspector, &event)) continue;   // for each event
 *     act_update(world, act_inspector_time(inspector, dt));
 *     act_inspector_sdl_draw(inspector);                          // before SDL_RenderPresent
 *
 * Tab opens it. Call act_inspector_destroy before the renderer is destroyed, or not at all. */
#ifndef ACTIONLIST_INSPECTOR_SDL_H
#define ACTIONLIST_INSPECTOR_SDL_H

#include "actionlist_inspector.h"

#include <SDL.h>
#include <SDL_ttf.h>

#ifndef ACT_INSPECTOR_SDL_KEY
#define ACT_INSPECTOR_SDL_KEY SDLK_TAB
#endif

/* ---- The host. Names that end in _ are not for direct use. ---- */

typedef struct act_sdl_glyph_ {
    Uint32 letter;
    SDL_Texture *texture;
    int width, height, advance;
} act_sdl_glyph_;

typedef struct act_sdl_ {
    SDL_Renderer *renderer;
    float scale; /* pixels to a unit of the window */
    TTF_Font *fonts[3];
    act_sdl_glyph_ glyphs[3][256];
} act_sdl_;

static inline void act_sdl_fill_(act_sdl_ *sdl, float x, float y, float width, float height,
                                 uint32_t color, float cover) {
    SDL_FRect rect = {x, y, width, height};
    SDL_SetRenderDrawColor(sdl->renderer, (Uint8)(color >> 24), (Uint8)(color >> 16),
                           (Uint8)(color >> 8), (Uint8)((float)(color & 0xff) * cover));
    SDL_RenderFillRectF(sdl->renderer, &rect);
}

/* Each row of the corners has a faint pixel at either end, to smooth them. */
static inline void act_sdl_rect_(void *user, act_rect rect, float radius, uint32_t color) {
    act_sdl_ *sdl = (act_sdl_ *)user;
    float x = SDL_roundf(rect.x);
    float y = SDL_roundf(rect.y);
    float width = SDL_roundf(rect.width);
    float height = SDL_roundf(rect.height);
    radius = SDL_floorf(radius);
    act_sdl_fill_(sdl, x, y + radius, width, height - 2 * radius, color, 1);
    for (int i = 0; i < 2 * (int)radius; i++) {
        float down = (float)(i >> 1);
        float inset = radius - SDL_sqrtf((down + 0.5f) * (2 * radius - down - 0.5f));
        float whole = SDL_ceilf(inset);
        float row = i % 2 == 0 ? y + down : y + height - 1 - down;
        act_sdl_fill_(sdl, x + whole, row, width - 2 * whole, 1, color, 1);
        act_sdl_fill_(sdl, x + whole - 1, row, 1, 1, color, whole - inset);
        act_sdl_fill_(sdl, x + width - whole, row, 1, 1, color, whole - inset);
    }
}

static inline void act_sdl_line_(void *user, act_point from, act_point to, uint32_t color) {
    int steps = 1 + (int)SDL_max(SDL_fabsf(to.x - from.x), SDL_fabsf(to.y - from.y));
    for (int i = 0; i <= steps; i++) {
        float share = (float)i / (float)steps;
        act_sdl_fill_((act_sdl_ *)user, SDL_roundf(from.x + (to.x - from.x) * share) - 1,
                      SDL_roundf(from.y + (to.y - from.y) * share) - 1, 2, 2, color, 1);
    }
}

/* The picture of the UTF-8 letter at `*text`, which moves on. */
static inline const act_sdl_glyph_ *act_sdl_glyph_of_(act_sdl_ *sdl, const char **text,
                                                      act_font font) {
    Uint32 letter = (Uint8) * (*text)++;
    letter &= letter >= 0xf0 ? 0x07u : letter >= 0xe0 ? 0x0fu : letter >= 0xc0 ? 0x1fu : 0x7fu;
    while ((**text & 0xc0) == 0x80) {
        letter = letter << 6 | (*(*text)++ & 0x3f);
    }
    act_sdl_glyph_ *glyph = &sdl->glyphs[font][letter % 256];
    if (glyph->letter != letter) {
        SDL_Color white = {255, 255, 255, 255};
        SDL_Surface *picture = TTF_RenderGlyph32_Blended(sdl->fonts[font], letter, white);
        SDL_DestroyTexture(glyph->texture);
        glyph->letter = letter;
        glyph->texture = SDL_CreateTextureFromSurface(sdl->renderer, picture);
        SDL_QueryTexture(glyph->texture, NULL, NULL, &glyph->width, &glyph->height);
        TTF_GlyphMetrics32(sdl->fonts[font], letter, NULL, NULL, NULL, NULL, &glyph->advance);
        SDL_FreeSurface(picture);
    }
    return glyph;
}

static inline void act_sdl_text_(void *user, const char *text, act_point at, act_font font,
                                 uint32_t color) {
    act_sdl_ *sdl = (act_sdl_ *)user;
    float x = SDL_roundf(at.x);
    while (*text) {
        const act_sdl_glyph_ *glyph = act_sdl_glyph_of_(sdl, &text, font);
        float height = (float)glyph->height / sdl->scale;
        SDL_FRect place = {x, SDL_floorf(at.y - height / 2), (float)glyph->width / sdl->scale,
                           height};
        SDL_SetTextureColorMod(glyph->texture, (Uint8)(color >> 24), (Uint8)(color >> 16),
                               (Uint8)(color >> 8));
        SDL_SetTextureAlphaMod(glyph->texture, (Uint8)color);
        SDL_RenderCopyF(sdl->renderer, glyph->texture, NULL, &place);
        x += (float)glyph->advance / sdl->scale;
    }
}

static inline float act_sdl_measure_(void *user, const char *text, act_font font) {
    int width = 0;
    while (*text) {
        width += act_sdl_glyph_of_((act_sdl_ *)user, &text, font)->advance;
    }
    return (float)width / ((act_sdl_ *)user)->scale;
}

static inline void act_sdl_clip_(void *user, const act_rect *rect) {
    SDL_Rect clip = {0, 0, 0, 0};
    if (rect) {
        SDL_Rect whole = {(int)rect->x, (int)rect->y, (int)rect->width, (int)rect->height};
        clip = whole;
    }
    SDL_RenderSetClipRect(((act_sdl_ *)user)->renderer, rect ? &clip : NULL);
}

static inline void act_sdl_copy_(void *user, const char *text) {
    (void)user;
    SDL_SetClipboardText(text);
}

static inline void act_sdl_warn_(void *user, const char *text) {
    (void)user;
    SDL_Log("%s", text);
}

static inline void act_sdl_release_(void *user) {
    act_sdl_ *sdl = (act_sdl_ *)user;
    for (int font = 0; font < 3; font++) {
        for (int i = 0; i < 256; i++) {
            SDL_DestroyTexture(sdl->glyphs[font][i].texture);
        }
        TTF_CloseFont(sdl->fonts[font]);
    }
    TTF_Quit();
    SDL_free(sdl);
}

/* ---- For your game ---- */

/* `font` is the path of a fixed-width font, or NULL for the system's. With none it logs why, and
 * returns NULL. Source files are looked for from the working folder. */
static inline act_inspector *act_inspector_sdl_create(act_world *world, SDL_Renderer *renderer,
                                                      const char *font) {
    static const char *const system_fonts[][3] = {
        {"/usr/share/fonts/opentype/inter/Inter-Medium.otf",
         "/usr/share/fonts/opentype/inter/Inter-Bold.otf",
         "/usr/share/fonts/truetype/jetbrains-mono/JetBrainsMono-Regular.ttf"},
        {"/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf", NULL,
         "/usr/share/fonts/truetype/dejavu/DejaVuSansMono.ttf"},
        {NULL, NULL, "/usr/share/fonts/dejavu-sans-mono-fonts/DejaVuSansMono.ttf"},
        {NULL, NULL, "/usr/share/fonts/TTF/DejaVuSansMono.ttf"},
        {"C:/Windows/Fonts/segoeui.ttf", "C:/Windows/Fonts/segoeuib.ttf",
         "C:/Windows/Fonts/consola.ttf"},
        {"/System/Library/Fonts/Helvetica.ttc", NULL, "/System/Library/Fonts/Menlo.ttc"}};
    act_sdl_ *sdl = TTF_Init() == 0 ? (act_sdl_ *)SDL_calloc(1, sizeof *sdl) : NULL;
    if (!sdl) {
        return NULL;
    }
    int pixels = 1;
    int units = 1;
    SDL_GetRendererOutputSize(renderer, &pixels, NULL);
    SDL_GetWindowSize(SDL_RenderGetWindow(renderer), &units, NULL);
    sdl->renderer = renderer;
    sdl->scale = SDL_RenderGetWindow(renderer) ? (float)pixels / (float)units : 1;
    for (size_t i = 0; i < 3 * SDL_arraysize(system_fonts); i++) {
        const char *const *family = system_fonts[i / 3];
        const char *path = font ? font : family[i % 3] ? family[i % 3] : family[family[0] ? 0 : 2];
        if (!sdl->fonts[i % 3]) {
            sdl->fonts[i % 3] = TTF_OpenFont(path, (int)(13 * sdl->scale));
        }
    }
    act_inspector_host host = {sdl,
                               act_sdl_rect_,
                               act_sdl_line_,
                               act_sdl_text_,
                               act_sdl_measure_,
                               act_sdl_clip_,
                               act_inspector_load_file,
                               act_inspector_save_file,
                               act_sdl_copy_,
                               act_sdl_warn_,
                               act_sdl_release_,
                               "Arrows: walk    F6: slow    F7: pause    F8: step    Tab: close",
                               NULL};
    bool has_fonts = sdl->fonts[0] && sdl->fonts[1] && sdl->fonts[2];
    act_inspector *inspector = has_fonts ? act_inspector_create(world, &host) : NULL;
    if (!inspector) {
        SDL_Log("act_inspector_sdl_create: %s", has_fonts
                                                    ? "no world, or out of memory"
                                                    : "no font; give it the path of a .ttf file");
        act_sdl_release_(sdl);
    }
    return inspector;
}

/* Returns true if the inspector took the event, and your game should leave it alone. */
static inline bool act_inspector_sdl_event(act_inspector *inspector, const SDL_Event *event) {
    static const SDL_Keycode keys[] = {
        /* in the order of act_inspector_key */
        SDLK_UP,   SDLK_DOWN, SDLK_LEFT,    SDLK_RIGHT,   SDLK_PAGEUP,          SDLK_PAGEDOWN,
        SDLK_HOME, SDLK_END,  SDLK_RETURN,  SDLK_ESCAPE,  SDLK_BACKSPACE,       SDLK_F6,
        SDLK_F7,   SDLK_F8,   SDLK_UNKNOWN, SDLK_UNKNOWN, ACT_INSPECTOR_SDL_KEY};
    if (event->type == SDL_KEYDOWN && !(event->key.keysym.mod & (KMOD_ALT | KMOD_GUI))) {
        for (int key = 0; key <= ACT_PRESS_TOGGLE; key++) {
            if (event->key.keysym.sym == keys[key] && keys[key] != SDLK_UNKNOWN) {
                return act_inspector_press(inspector, (act_inspector_key)key);
            }
        }
        return act_inspector_type(inspector, "");
    }
    if (event->type == SDL_TEXTINPUT || event->type == SDL_MOUSEWHEEL) {
        return event->type == SDL_TEXTINPUT
                   ? act_inspector_type(inspector, event->text.text)
                   : act_inspector_scroll(inspector, event->wheel.preciseY);
    }
    bool is_move = event->type == SDL_MOUSEMOTION;
    bool is_click = event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP;
    if (!inspector || (!is_move && (!is_click || event->button.button != SDL_BUTTON_LEFT))) {
        return false;
    }
    /* The panel is drawn in the window's own units, whatever logical size the game has set. */
    SDL_Renderer *renderer = ((act_sdl_ *)act_inspector_user(inspector))->renderer;
    int x = is_move ? event->motion.x : event->button.x;
    int y = is_move ? event->motion.y : event->button.y;
    int logical_width = 0;
    SDL_RenderGetLogicalSize(renderer, &logical_width, NULL);
    if (logical_width > 0) {
        SDL_RenderLogicalToWindow(renderer, (float)x, (float)y, &x, &y);
    }
    act_point at = {(float)x, (float)y};
    act_pointer down =
        event->button.which == SDL_TOUCH_MOUSEID ? ACT_POINTER_TOUCH : ACT_POINTER_DOWN;
    return act_inspector_point(inspector,
                               is_move                            ? ACT_POINTER_MOVE
                               : event->type == SDL_MOUSEBUTTONUP ? ACT_POINTER_UP
                                                                  : down,
                               at);
}

/* It leaves the renderer's settings as it found them. Marks are in the window's units too. */
static inline void act_inspector_sdl_draw(act_inspector *inspector) {
    if (!act_inspector_is_open(inspector)) {
        return;
    }
    const act_sdl_ *sdl = (const act_sdl_ *)act_inspector_user(inspector);
    SDL_Renderer *renderer = sdl->renderer;
    SDL_Color color;
    SDL_BlendMode blend;
    SDL_FPoint scale;
    SDL_Rect viewport;
    SDL_Rect clip;
    SDL_Rect window;
    bool is_clipped = SDL_RenderIsClipEnabled(renderer);
    SDL_GetRenderDrawColor(renderer, &color.r, &color.g, &color.b, &color.a);
    SDL_GetRenderDrawBlendMode(renderer, &blend);
    SDL_RenderGetScale(renderer, &scale.x, &scale.y);
    SDL_RenderSetScale(renderer, 1, 1);
    SDL_RenderGetViewport(renderer, &viewport);
    SDL_RenderGetClipRect(renderer, &clip);

    SDL_RenderSetViewport(renderer, NULL);
    SDL_RenderSetClipRect(renderer, NULL);
    SDL_RenderSetScale(renderer, sdl->scale, sdl->scale);
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
    SDL_RenderGetViewport(renderer, &window);
    act_inspector_draw(inspector, act_inspector_dock(inspector, (float)window.w, (float)window.h));

    SDL_RenderSetScale(renderer, 1, 1);
    SDL_RenderSetViewport(renderer, &viewport);
    SDL_RenderSetClipRect(renderer, is_clipped ? &clip : NULL);
    SDL_RenderSetScale(renderer, scale.x, scale.y);
    SDL_SetRenderDrawBlendMode(renderer, blend);
    SDL_SetRenderDrawColor(renderer, color.r, color.g, color.b, color.a);
}

#endif
