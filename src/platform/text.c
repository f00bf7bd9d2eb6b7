/* Text is cut into pieces: a word, or a single digit or space. Each piece is rasterised once into
 * the atlas of words, and a line is drawn piece by piece. */
#include "platform/canvas.h"
#include "platform/lines.h"

#include <string.h>
#ifdef HAVE_FRIBIDI
#include <fribidi.h>
#endif

enum {
    QUARTERS_DPI = 18,   /* sizes are whole points, and at this a point is a quarter of a pixel */
    MAX_PIECE = 48,      /* bytes */
    MAX_REORDERED = 512, /* bytes; a longer line is shown in the order in which it is written */
    SHOWN_SIZE = 4 * MAX_REORDERED + 1,
};

static const char *const ellipsis = "\xe2\x80\xa6";
static const float capital_height = 0.72f; /* of the font size */
static const float line_spacing = 1.4f;
static const float share_on_the_left[] = {[ALIGN_CENTER] = 0.5f, [ALIGN_RIGHT] = 1};
/* Pixels. A space that is rounded down could all but close the gap between two words. */
static const float space_allowance = 0.5f;
static const float rounding_slack = 0.01f; /* so that text fits a box of its own measured width */

/* ---- The three fonts, which the build has found and put into the program ---- */

bool fonts_open(struct canvas *canvas, const char *path, struct problem *problem) {
    TTF_Init(); /* if it fails, so does opening a font */
    for (int font = 0; font < FONT_COUNT; font++) {
        const struct font_file *file = &FONT_FILES[font];
        SDL_RWops *source =
            path ? SDL_RWFromFile(path, "rb") : SDL_RWFromConstMem(file->bytes, file->size);
        TTF_Font *face = TTF_OpenFontIndexRW(source, true, 16, path ? 0 : file->index);
        if (!face) {
            return problem_set(problem,
                               "%s: cannot be read as a font; give --font a .ttf or .otf file",
                               path ? path : "the game's own font");
        }
        /* This keeps the widths of words in proportion at every window size. */
        TTF_SetFontHinting(face, TTF_HINTING_LIGHT_SUBPIXEL);
        TTF_SetFontStyle(face, path && font == FONT_BOLD ? TTF_STYLE_BOLD : TTF_STYLE_NORMAL);
        canvas->faces[font] = face;
    }
    return true;
}

void fonts_close(struct canvas *canvas) {
    for (int font = 0; font < FONT_COUNT; font++) {
        TTF_CloseFont(canvas->faces[font]);
    }
    TTF_Quit();
}

/* ---- Pieces ---- */

/* In code, punctuation stands alone, or the font would join "->" into an arrow. */
static bool is_in_word(char byte, enum font font) {
    if ((unsigned char)byte >= 0x80 || SDL_isalpha(byte)) {
        return true;
    }
    return font != FONT_MONO && SDL_ispunct(byte);
}

static struct span take_piece(struct span *text, enum font font) {
    const char *bytes = text->start;
    size_t length = 1;
    while (length < text->length && length < MAX_PIECE && is_in_word(bytes[0], font) &&
           is_in_word(bytes[length], font)) {
        length++;
    }
    while (length < text->length && length > 1 && utf8_is_continuation(bytes[length])) {
        length--;
    }
    return span_take(text, length);
}

static float whole_width(TTF_Font *face, const char *text) {
    int width = 0;
    TTF_SizeUTF8(face, text, &width, NULL);
    return (float)width;
}

/* SDL_ttf measures in whole pixels, so we measure several copies and divide. An H stands between
 * them because fonts hardly kern it. */
static float measure_advance(TTF_Font *face, const char *piece) {
    if (TTF_FontFaceIsFixedWidth(face)) {
        const char *sample = "HHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHH";
        return whole_width(face, sample) * (float)SDL_utf8strlen(piece) / (float)strlen(sample);
    }
    char copies[4 * (MAX_PIECE + 1) + 2];
    SDL_snprintf(copies, sizeof copies, "H%sH%sH%sH%sH", piece, piece, piece, piece);
    float advance = fmaxf(0, whole_width(face, copies) - whole_width(face, "HHHHH")) / 4;
    /* Words are drawn on whole pixels. If they also take up whole pixels, the gaps are even. */
    return roundf(*piece == ' ' ? advance + space_allowance : advance);
}

static const struct mask *mask_of(struct canvas *canvas, struct span piece,
                                  struct text_style style) {
    int quarter_pixels = nearest_pixel(clamp(style.size * canvas->pixels_per_unit, 1, 1000) * 4);
    const int form[] = {(int)style.font, quarter_pixels};
    Uint64 key = atlas_key(atlas_key(0, form, sizeof form), piece.start, piece.length);
    const struct mask *known = atlas_find(&canvas->words, key);
    if (known->key == key) {
        return known;
    }
    char text[MAX_PIECE + 1];
    bool is_blank = (unsigned char)*piece.start <= ' ';
    span_copy(is_blank ? span_of(" ") : piece, text, sizeof text);
    TTF_Font *face = canvas->faces[style.font];
    if (canvas->face_sizes[style.font] != quarter_pixels) {
        canvas->face_sizes[style.font] = quarter_pixels;
        TTF_SetFontSizeDPI(face, quarter_pixels, QUARTERS_DPI, QUARTERS_DPI);
    }
    const SDL_Color white = {255, 255, 255, 255};
    SDL_Surface *picture = is_blank ? NULL : TTF_RenderUTF8_Blended(face, text, white);
    struct mask *mask = atlas_add(&canvas->words, key, picture);
    mask->advance = measure_advance(face, text);
    mask->ascent = TTF_FontAscent(face);
    return mask;
}

/* ---- Lines ---- */

/* Hebrew and Arabic run from right to left, and Arabic letters join. This gives the text as it is
 * seen, from the left. If that is different, it is kept in `room`. */
static struct span in_shown_order(struct span text, char room[SHOWN_SIZE]) {
#ifdef HAVE_FRIBIDI
    size_t ascii = 0;
    while (ascii < text.length && (unsigned char)text.start[ascii] < 0x80) {
        ascii++;
    }
    if (ascii == text.length || text.length > MAX_REORDERED) {
        return text;
    }
    const FriBidiCharSet utf8 = FRIBIDI_CHAR_SET_UTF8;
    FriBidiChar written[MAX_REORDERED];
    FriBidiChar seen[MAX_REORDERED];
    FriBidiParType direction = FRIBIDI_PAR_ON; /* that of the first letter */
    int count = fribidi_charset_to_unicode(utf8, text.start, (int)text.length, written);
    if (fribidi_log2vis(written, count, &direction, seen, NULL, NULL, NULL)) {
        count = fribidi_remove_bidi_marks(seen, count, NULL, NULL, NULL);
        return (struct span){room, (size_t)fribidi_unicode_to_charset(utf8, seen, count, room)};
    }
#endif
    (void)room;
    return text;
}

static float span_width(struct canvas *canvas, struct span text, struct text_style style) {
    char room[SHOWN_SIZE];
    float pixels = 0;
    for (text = in_shown_order(text, room); text.length > 0;) {
        pixels += mask_of(canvas, take_piece(&text, style.font), style)->advance;
    }
    return pixels / canvas->pixels_per_unit;
}

static void draw_span(struct canvas *canvas, struct span text, struct point left,
                      struct text_style style) {
    char room[SHOWN_SIZE];
    left.y += style.size * capital_height / 2;
    struct point pen = canvas_point_to_pixels(canvas, left);
    pen.x = roundf(pen.x); /* so that the gaps between words hold still as the line moves */
    float stretch = canvas->view.scale / canvas->pixels_per_unit;
    for (text = in_shown_order(text, room); text.length > 0;) {
        const struct mask *mask = mask_of(canvas, take_piece(&text, style.font), style);
        SDL_Rect to = {nearest_pixel(pen.x), nearest_pixel(pen.y - (float)mask->ascent * stretch),
                       nearest_pixel((float)mask->place.w * stretch),
                       nearest_pixel((float)mask->place.h * stretch)};
        canvas_copy(canvas, canvas->words.texture, mask->place, to, style.color);
        pen.x += mask->advance * stretch;
    }
}

/* How many bytes of the text fit in `width`. */
static size_t length_of_fit(struct canvas *canvas, struct span text, float width,
                            struct text_style style) {
    width += rounding_slack;
    for (struct span rest = text; rest.length > 0;) {
        struct span piece = take_piece(&rest, style.font);
        float piece_width = span_width(canvas, piece, style);
        if (piece_width > width) {
            do {
                piece.length--;
            } while (piece.length > 0 && (utf8_is_continuation(piece.start[piece.length]) ||
                                          span_width(canvas, piece, style) > width));
            return (size_t)(piece.start - text.start) + piece.length;
        }
        width -= piece_width;
    }
    return text.length;
}

float text_width(struct canvas *canvas, const char *text, struct text_style style) {
    return span_width(canvas, span_of(text), style);
}

float text_line_height(struct text_style style) {
    return roundf(style.size * line_spacing);
}

float draw_text(struct canvas *canvas, const char *text, struct point at, struct text_style style) {
    float width = text_width(canvas, text, style);
    at.x -= width * share_on_the_left[style.align];
    draw_span(canvas, span_of(text), at, style);
    return width;
}

static float draw_span_in(struct canvas *canvas, struct span text, struct rect box,
                          struct text_style style, bool is_cut_short) {
    float ellipsis_width = 0;
    if (is_cut_short || length_of_fit(canvas, text, box.width, style) < text.length) {
        ellipsis_width = text_width(canvas, ellipsis, style);
        if (ellipsis_width > box.width) {
            return 0;
        }
        text.length = length_of_fit(canvas, text, box.width - ellipsis_width, style);
    }
    float width = span_width(canvas, text, style) + ellipsis_width;
    struct point left = {box.x + (box.width - width) * share_on_the_left[style.align],
                         rect_center(box).y};
    draw_span(canvas, text, left, style);
    if (ellipsis_width > 0) {
        left.x += width - ellipsis_width;
        draw_span(canvas, span_of(ellipsis), left, style);
    }
    return width;
}

float draw_text_in(struct canvas *canvas, const char *text, struct rect box,
                   struct text_style style) {
    return draw_span_in(canvas, span_of(text), box, style, false);
}

/* ---- Paragraphs ---- */

/* A line ends at '\n', or at the last space that fits. Failing that it ends after a '(', as suits
 * a line of code, or else inside a word. */
static size_t length_of_line(struct canvas *canvas, const char *text, float width,
                             struct text_style style) {
    struct span whole = {text, strcspn(text, "\n")};
    size_t fit = length_of_fit(canvas, whole, width, style);
    if (fit == whole.length) {
        return fit;
    }
    for (size_t length = fit; length > 0; length--) {
        if (text[length] == ' ') {
            return length;
        }
    }
    for (size_t length = fit; length > 0; length--) {
        if (text[length - 1] == '(') {
            return length;
        }
    }
    return fit > 0 ? fit : take_piece(&whole, style.font).length;
}

static const char *start_of_next_line(const char *end) {
    end += strspn(end, " ");
    return *end == '\n' ? end + 1 : end;
}

float paragraph_height(struct canvas *canvas, const char *text, float width,
                       struct text_style style) {
    float height = 0;
    while (*text) {
        text = start_of_next_line(text + length_of_line(canvas, text, width, style));
        height += text_line_height(style);
    }
    return height;
}

float draw_paragraph(struct canvas *canvas, const char *text, struct rect box,
                     struct text_style style) {
    float line_height = text_line_height(style);
    float used = 0;
    bool is_last = false;
    while (*text && !is_last) {
        struct span line = {text, length_of_line(canvas, text, box.width, style)};
        struct rect place = {box.x, box.y + used, box.width, line_height};
        text = start_of_next_line(text + line.length);
        used += line_height;
        is_last = box.height > 0 && used + line_height > box.height + rounding_slack;
        draw_span_in(canvas, line, place, style, is_last && *text);
    }
    return used;
}
