/* Text is cut into pieces: a word, or a single digit or space. Each piece is rasterised once into
 * the atlas of words, and a line is drawn piece by piece. */

#include "platform/canvas.h"

#include <math.h>
#include <string.h>
#ifdef HAVE_FRIBIDI
#include <fribidi.h>
#endif

enum {
    MAX_PIECE = 48,      /* bytes */
    MAX_REORDERED = 512, /* bytes; a longer line is shown in the order in which it is written */
};

static const char *const ellipsis = "\xe2\x80\xa6";
static const float capital_height = 0.72f; /* of the font size */
static const float line_spacing = 1.4f;
/* Pixels. A space that is rounded down could all but close the gap between two words. */
static const float space_allowance = 0.5f;
static const float rounding_slack = 0.01f; /* so that text fits a box of its own measured width */

/* ---- Pieces ---- */

/* In code, punctuation stands alone, or the font would join "->" into an arrow. */
static bool is_in_word(char byte, enum font font) {
    if ((unsigned char)byte >= 0x80 || SDL_isalpha(byte)) {
        return true;
    }
    return font != FONT_MONO && SDL_ispunct(byte);
}

static bool is_inside_character(char byte) {
    return ((unsigned char)byte & 0xc0) == 0x80;
}

static const char *end_of_piece(const char *start, const char *end, enum font font) {
    const char *next = start + 1;
    while (next < end && is_in_word(*start, font) && is_in_word(*next, font) &&
           next - start < MAX_PIECE) {
        next++;
    }
    while (next < end && next > start + 1 && is_inside_character(*next)) {
        next--;
    }
    return next;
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

static const struct mask *mask_of(struct canvas *canvas, const char *start, const char *end,
                                  struct text_style style) {
    int quarter_pixels = nearest_pixel(clamp(style.size * canvas->pixels_per_unit, 1, 1000) * 4);
    const int form[] = {(int)style.font, quarter_pixels};
    Uint64 key = atlas_key(atlas_key(0, form, sizeof form), start, (size_t)(end - start));
    const struct mask *known = atlas_find(&canvas->words, key);
    if (known) {
        return known;
    }
    char piece[MAX_PIECE + 1] = " ";
    bool is_blank = (unsigned char)*start <= ' ';
    if (!is_blank) {
        SDL_memcpy(piece, start, (size_t)(end - start));
    }
    TTF_Font *face = fonts_at_size(&canvas->fonts, style.font, quarter_pixels);
    const SDL_Color white = {255, 255, 255, 255};
    SDL_Surface *picture = is_blank ? NULL : TTF_RenderUTF8_Blended(face, piece, white);
    struct mask *mask = atlas_add(&canvas->words, key, picture);
    mask->advance = measure_advance(face, piece);
    mask->ascent = TTF_FontAscent(face);
    return mask;
}

/* ---- Spans: the text from `start` up to `end` ---- */

struct shown_text {
    char bytes[4 * MAX_REORDERED + 1];
};

/* Hebrew and Arabic run from right to left, and Arabic letters join. This puts the span as it is
 * seen, from the left, in `shown`, and points `start` and `end` at that. */
static void put_in_shown_order(const char **start, const char **end, struct shown_text *shown) {
#ifdef HAVE_FRIBIDI
    const char *ascii_end = *start;
    while (ascii_end < *end && (unsigned char)*ascii_end < 0x80) {
        ascii_end++;
    }
    if (ascii_end == *end || *end - *start > MAX_REORDERED) {
        return;
    }
    FriBidiChar written[MAX_REORDERED];
    FriBidiChar seen[MAX_REORDERED];
    FriBidiParType direction = FRIBIDI_PAR_ON; /* that of the first letter */
    int count =
        fribidi_charset_to_unicode(FRIBIDI_CHAR_SET_UTF8, *start, (int)(*end - *start), written);
    if (fribidi_log2vis(written, count, &direction, seen, NULL, NULL, NULL)) {
        count = fribidi_remove_bidi_marks(seen, count, NULL, NULL, NULL);
        *start = shown->bytes;
        *end =
            *start + fribidi_unicode_to_charset(FRIBIDI_CHAR_SET_UTF8, seen, count, shown->bytes);
    }
#else
    (void)start;
    (void)end;
    (void)shown;
#endif
}

static float span_width(struct canvas *canvas, const char *start, const char *end,
                        struct text_style style) {
    struct shown_text shown;
    put_in_shown_order(&start, &end, &shown);
    float pixels = 0;
    while (start < end) {
        const char *next = end_of_piece(start, end, style.font);
        pixels += mask_of(canvas, start, next, style)->advance;
        start = next;
    }
    return pixels / canvas->pixels_per_unit;
}

static void draw_span(struct canvas *canvas, const char *start, const char *end, struct point left,
                      struct text_style style) {
    struct shown_text shown;
    put_in_shown_order(&start, &end, &shown);
    left.y += style.size * capital_height / 2;
    struct point pen = canvas_point_to_pixels(canvas, left);
    pen.x = roundf(pen.x); /* so that the gaps between words hold still as the line moves */
    float stretch = canvas_view(canvas)->scale / canvas->pixels_per_unit;
    while (start < end) {
        const char *next = end_of_piece(start, end, style.font);
        const struct mask *mask = mask_of(canvas, start, next, style);
        SDL_Rect to = {nearest_pixel(pen.x), nearest_pixel(pen.y - (float)mask->ascent * stretch),
                       nearest_pixel((float)mask->place.w * stretch),
                       nearest_pixel((float)mask->place.h * stretch)};
        canvas_copy(canvas, canvas->words.texture, mask->place, to, style.color);
        pen.x += mask->advance * stretch;
        start = next;
    }
}

/* The end of the longest beginning of the span that is no wider than `width`. */
static const char *end_of_fit(struct canvas *canvas, const char *start, const char *end,
                              float width, struct text_style style) {
    width += rounding_slack;
    while (start < end) {
        const char *next = end_of_piece(start, end, style.font);
        float piece_width = span_width(canvas, start, next, style);
        if (piece_width > width) {
            do {
                next--;
            } while (next > start && (is_inside_character(*next) ||
                                      span_width(canvas, start, next, style) > width));
            return next;
        }
        width -= piece_width;
        start = next;
    }
    return end;
}

/* ---- Lines ---- */

static float share_on_the_left(enum text_align align) {
    if (align == ALIGN_LEFT) {
        return 0;
    }
    return align == ALIGN_CENTER ? 0.5f : 1;
}

static const char *end_of(const char *text) {
    return text + strlen(text);
}

float text_width(struct canvas *canvas, const char *text, struct text_style style) {
    return span_width(canvas, text, end_of(text), style);
}

float text_line_height(struct text_style style) {
    return roundf(style.size * line_spacing);
}

float draw_text(struct canvas *canvas, const char *text, struct point at, struct text_style style) {
    float width = text_width(canvas, text, style);
    at.x -= width * share_on_the_left(style.align);
    draw_span(canvas, text, end_of(text), at, style);
    return width;
}

static float draw_span_in(struct canvas *canvas, const char *start, const char *end,
                          struct rect box, struct text_style style, bool is_cut_short) {
    float ellipsis_width = 0;
    if (is_cut_short || end_of_fit(canvas, start, end, box.width, style) != end) {
        ellipsis_width = text_width(canvas, ellipsis, style);
        if (ellipsis_width > box.width) {
            return 0;
        }
        end = end_of_fit(canvas, start, end, box.width - ellipsis_width, style);
    }
    float width = span_width(canvas, start, end, style) + ellipsis_width;
    struct point left = {box.x + (box.width - width) * share_on_the_left(style.align),
                         rect_center(box).y};
    draw_span(canvas, start, end, left, style);
    if (ellipsis_width > 0) {
        left.x += width - ellipsis_width;
        draw_span(canvas, ellipsis, end_of(ellipsis), left, style);
    }
    return width;
}

float draw_text_in(struct canvas *canvas, const char *text, struct rect box,
                   struct text_style style) {
    return draw_span_in(canvas, text, end_of(text), box, style, false);
}

/* ---- Paragraphs ---- */

/* A line ends at '\n', or at the last space that fits. Failing that it ends after a '(', as suits
 * a line of code, or else inside a word. */
static const char *end_of_line(struct canvas *canvas, const char *start, float width,
                               struct text_style style) {
    const char *newline = SDL_strchr(start, '\n');
    const char *end = newline ? newline : end_of(start);
    const char *fit = end_of_fit(canvas, start, end, width, style);
    if (fit == end) {
        return end;
    }
    for (const char *space = fit; space > start; space--) {
        if (*space == ' ') {
            return space;
        }
    }
    for (const char *after = fit; after > start; after--) {
        if (after[-1] == '(') {
            return after;
        }
    }
    return fit > start ? fit : end_of_piece(start, end, style.font);
}

static const char *start_of_next_line(const char *end) {
    while (*end == ' ') {
        end++;
    }
    return *end == '\n' ? end + 1 : end;
}

float paragraph_height(struct canvas *canvas, const char *text, float width,
                       struct text_style style) {
    float height = 0;
    while (*text) {
        text = start_of_next_line(end_of_line(canvas, text, width, style));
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
        const char *end = end_of_line(canvas, text, box.width, style);
        const char *next = start_of_next_line(end);
        struct rect line = {box.x, box.y + used, box.width, line_height};
        used += line_height;
        is_last = box.height > 0 && used + line_height > box.height + rounding_slack;
        draw_span_in(canvas, text, end, line, style, is_last && *next);
        text = next;
    }
    return used;
}
