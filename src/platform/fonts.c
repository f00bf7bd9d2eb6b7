/* Opens the three fonts, which the build has found and put into the program. */
#include "platform/canvas.h"

static TTF_Font *open_face(enum font font, const char *path) {
    const struct font_file *file = &FONT_FILES[font];
    TTF_Font *face =
        path ? TTF_OpenFont(path, 16)
             : TTF_OpenFontIndexRW(SDL_RWFromConstMem(file->bytes, file->size), 1, 16, file->index);
    if (face) {
        /* This keeps the widths of words in proportion at every window size. */
        TTF_SetFontHinting(face, TTF_HINTING_LIGHT_SUBPIXEL);
        TTF_SetFontStyle(face, path && font == FONT_BOLD ? TTF_STYLE_BOLD : TTF_STYLE_NORMAL);
    } else if (path) {
        SDL_SetError("%s: cannot be read as a font; give --font a .ttf or .otf file", path);
    }
    return face;
}

bool fonts_open(struct fonts *fonts, const char *path) {
    if (TTF_Init() != 0) {
        return false;
    }
    for (int font = 0; font < FONT_COUNT; font++) {
        fonts->faces[font] = open_face((enum font)font, path);
        if (!fonts->faces[font]) {
            fonts_close(fonts);
            return false;
        }
    }
    return true;
}

void fonts_close(struct fonts *fonts) {
    for (int font = 0; font < FONT_COUNT; font++) {
        TTF_CloseFont(fonts->faces[font]);
    }
    TTF_Quit();
}

TTF_Font *fonts_at_size(struct fonts *fonts, enum font font, int quarter_pixels) {
    /* Sizes are whole points. At 18 dots to the inch, a point is a quarter of a pixel. */
    const unsigned dots_per_inch = 18;
    if (fonts->sizes[font] != quarter_pixels) {
        fonts->sizes[font] = quarter_pixels;
        TTF_SetFontSizeDPI(fonts->faces[font], quarter_pixels, dots_per_inch, dots_per_inch);
    }
    return fonts->faces[font];
}
