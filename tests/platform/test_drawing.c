/* Shapes, text and sprites, checked by the pixels that they leave. */
#include "support.h"

#include <stdio.h>

static struct problem problem;

static const struct color black = COLOR_HEX(0x000000);
static const struct color white = COLOR_HEX(0xffffff);
static const struct text_style body = {FONT_REGULAR, 20, COLOR_HEX(0xffffff), ALIGN_LEFT};

static void assert_between(long value, long lowest, long highest) {
    if (value < lowest || value > highest) {
        fail_msg("%ld is not from %ld to %ld", value, lowest, highest);
    }
}

static struct window *open_sized(int width, int height) {
    struct window *window =
        open_headless((struct window_options){.width = width, .height = height}, NULL);
    next_frame(window);
    draw_clear(window_canvas(window), black);
    return window;
}

/* What is not black: its bounds, and how many of its pixels are fully and partly white. */
struct ink {
    SDL_Rect bounds;
    int solid, soft;
};

static struct ink find_ink(struct window *window) {
    SDL_Surface *picture = read_picture(window);
    struct ink ink = {0};
    for (int y = 0; y < picture->h; y++) {
        for (int x = 0; x < picture->w; x++) {
            uint32_t red = pixel_of(picture, x, y) >> 16;
            if (red > 0) {
                SDL_UnionRect(&ink.bounds, &(SDL_Rect){x, y, 1, 1}, &ink.bounds);
                ink.solid += red >= 250;
                ink.soft += red < 250;
            }
        }
    }
    SDL_FreeSurface(picture);
    return ink;
}

static void assert_bounds(SDL_Rect found, SDL_Rect wanted) {
    assert_int_equal(found.x, wanted.x);
    assert_int_equal(found.y, wanted.y);
    assert_int_equal(found.w, wanted.w);
    assert_int_equal(found.h, wanted.h);
}

static void the_longer_side_gets_more_units(void **state) {
    (void)state;
    const int cases[][4] = {{960, 540, 1280, 720},   {3840, 2160, 1280, 720},
                            {2560, 1080, 1706, 720}, {1024, 768, 1280, 960},
                            {864, 1536, 432, 768},   {390, 844, 390, 844},
                            {844, 390, 844, 390},    {320, 180, 640, 360}};
    for (size_t i = 0; i < SDL_arraysize(cases); i++) {
        struct window *window = open_sized(cases[i][0], cases[i][1]);
        struct rect bounds = canvas_bounds(window_canvas(window));
        assert_int_equal((int)bounds.width, cases[i][2]);
        assert_int_equal((int)bounds.height, cases[i][3]);
        window_close(window);
    }
}

static void a_rounded_rectangle_has_smooth_corners_and_no_seams(void **state) {
    (void)state;
    struct window *window = open_sized(1920, 1080);
    draw_rect(window_canvas(window), (struct rect){100, 100, 200, 100}, 20, white);
    struct ink ink = find_ink(window);
    assert_bounds(ink.bounds, (SDL_Rect){150, 150, 300, 150});
    int area = 300 * 150 - (int)((4 - 3.1416) * 30 * 30);
    assert_between(ink.solid + ink.soft / 2, area - 40, area + 40);
    assert_between(ink.soft, 100, 300);
    window_close(window);
}

static void a_wash_blends_as_a_rectangle_does_and_keeps_to_its_edges(void **state) {
    (void)state;
    struct window *window = open_sized(1280, 720);
    struct color color = {1, 0.5f, 0.25f, 0.72f};
    draw_wash(window_canvas(window), (struct rect){10, 20, 301, 203}, color);
    struct ink ink = find_ink(window);
    assert_bounds(ink.bounds, (SDL_Rect){10, 20, 301, 203});
    assert_int_equal(ink.soft, 301 * 203);

    draw_rect(window_canvas(window), (struct rect){400, 20, 10, 10}, 0, color);
    SDL_Surface *picture = read_picture(window);
    for (int shift = 0; shift <= 16; shift += 8) {
        long wanted = pixel_of(picture, 405, 25) >> shift & 0xff;
        assert_between(pixel_of(picture, 310, 222) >> shift & 0xff, wanted - 2, wanted + 2);
    }
    SDL_FreeSurface(picture);
    window_close(window);
}

static void rings_lines_and_outlines_cover_what_they_should(void **state) {
    (void)state;
    struct window *window = open_sized(1280, 720);
    struct canvas *canvas = window_canvas(window);
    draw_ring(canvas, (struct point){100, 100}, 50, 10, white);
    draw_outline(canvas, (struct rect){200, 50, 100, 100}, 0, 4, white);
    draw_line(canvas, (struct point){0, 200}, (struct point){500, 700}, 4, white);
    SDL_Surface *picture = read_picture(window);
    const SDL_Point lit[] = {{55, 100}, {201, 100}, {250, 148}};
    const SDL_Point dark[] = {{100, 100}, {52, 52}, {205, 100}, {250, 440}};
    for (size_t i = 0; i < SDL_arraysize(lit); i++) {
        assert_true(pixel_of(picture, lit[i].x, lit[i].y) > 0xf00000);
    }
    for (size_t i = 0; i < SDL_arraysize(dark); i++) {
        assert_int_equal(pixel_of(picture, dark[i].x, dark[i].y), 0);
    }
    for (int x = 0; x < 500; x++) {
        assert_true(pixel_of(picture, x, 200 + x) > 0xf00000);
    }
    SDL_FreeSurface(picture);
    window_close(window);
}

static void pushes_nest_and_pop(void **state) {
    (void)state;
    struct window *window = open_sized(1280, 720);
    struct canvas *canvas = window_canvas(window);
    draw_push(canvas, 100, 0, 0.5f);
    draw_push_clip(canvas, (struct rect){0, 0, 50, 500});
    draw_push(canvas, 0, 200, 0.5f);
    draw_push_scale(canvas, (struct point){0, 0}, 2);
    draw_rect(canvas, (struct rect){0, 0, 80, 40}, 0, white);
    for (int i = 0; i < 4; i++) {
        draw_pop(canvas);
    }
    assert_bounds(find_ink(window).bounds, (SDL_Rect){100, 200, 50, 80});
    assert_between(pixel_at(window, 110, 210) & 0xff, 62, 65);
    draw_rect(canvas, (struct rect){0, 0, 10, 10}, 0, white);
    assert_int_equal(pixel_at(window, 5, 5), 0xffffff);
    window_close(window);
}

static void a_clip_with_nothing_in_it_hides_everything(void **state) {
    (void)state;
    struct window *window = open_sized(1280, 720);
    struct canvas *canvas = window_canvas(window);
    draw_push_clip(canvas, (struct rect){-100, -100, 50, 50});
    draw_rect(canvas, canvas_bounds(canvas), 0, white);
    draw_dots(canvas, &(struct point){10, 10}, 1, 4, white);
    draw_pop(canvas);
    assert_int_equal(find_ink(window).bounds.w, 0);
    window_close(window);
}

static void text_stays_inside_its_box(void **state) {
    (void)state;
    const char *texts[] = {
        "A sentence that is much too long for the box that it was given",
        "Unbrokenunbrokenunbrokenunbrokenunbrokenunbrokenunbrokenunbroken",
        "aéèéèéèéèéèéèéèéèéèéèéèéèéèéèéèéèéèéè %s%n \x80\xff",
    };
    for (size_t i = 0; i < SDL_arraysize(texts); i++) {
        struct window *window = open_sized(1280, 720);
        struct canvas *canvas = window_canvas(window);
        float width = draw_text_in(canvas, texts[i], (struct rect){100, 70, 150, 30}, body);
        float height = draw_paragraph(canvas, texts[i], (struct rect){100, 100, 150, 60}, body);
        SDL_Rect ink = find_ink(window).bounds;
        assert_between((int)width, 120, 150);
        assert_int_equal((int)height, 2 * (int)text_line_height(body));
        assert_true(ink.x >= 99 && ink.x + ink.w <= 252 && ink.y >= 70 && ink.y + ink.h <= 160);
        window_close(window);
    }
}

static void text_is_measured_as_it_is_drawn(void **state) {
    (void)state;
    struct window *window = open_sized(960, 540);
    struct canvas *canvas = window_canvas(window);
    const char *text = "Hold 12 lanes open";
    float width = text_width(canvas, text, body);
    assert_true(draw_text_in(canvas, text, (struct rect){0, 0, width, 40}, body) == width);
    assert_between(find_ink(window).bounds.w, (int)(width * 0.75f) - 4, (int)(width * 0.75f) + 1);
    assert_true(paragraph_height(canvas, text, width, body) == text_line_height(body));
    assert_true(paragraph_height(canvas, text, width - 5, body) == 2 * text_line_height(body));
    assert_true(paragraph_height(canvas, "a\n\nb", width, body) == 3 * text_line_height(body));
    window_close(window);
}

static void what_shows_of_a_rectangle_follows_the_pushes(void **state) {
    (void)state;
    struct window *window = open_sized(2560, 1440);
    struct canvas *canvas = window_canvas(window);
    draw_push_clip(canvas, (struct rect){0, 0, 130, 720});
    draw_push(canvas, 100, 10, 0.5f);
    struct rect part = canvas_visible_part(canvas, (struct rect){10, 10, 50, 50});
    assert_true(part.x == 110 && part.y == 20 && part.width == 20 && part.height == 50);
    draw_push(canvas, 0, 0, 0);
    assert_true(canvas_visible_part(canvas, (struct rect){10, 10, 50, 50}).width == 0);
    window_close(window);
}

static SDL_Rect ink_of(struct window *window, const char *text, struct text_style style) {
    draw_clear(window_canvas(window), black);
    draw_text(window_canvas(window), text, (struct point){20, 60}, style);
    return find_ink(window).bounds;
}

static void a_long_call_breaks_after_a_bracket(void **state) {
    (void)state;
    struct window *window = open_sized(1280, 720);
    struct canvas *canvas = window_canvas(window);
    struct rect box = {0, 0, text_width(canvas, "serial(wait_event(wo", body), 0};
    draw_paragraph(canvas, "serial(wait_event(world", box, body);
    int widest = find_ink(window).bounds.w;
    assert_between(widest - ink_of(window, "serial(wait_event(", body).w, 0, 2);
    window_close(window);
}

static void the_gaps_between_words_are_even(void **state) {
    (void)state;
    struct window *window = open_sized(320, 180);
    const char *lines[] = {"take", "take take", "take take take", "take take take take"};
    for (int size = 26; size <= 36; size += 2) { /* 13 to 18 pixels */
        struct text_style style = {FONT_REGULAR, (float)size, white, ALIGN_LEFT};
        int step = ink_of(window, lines[1], style).w - ink_of(window, lines[0], style).w;
        for (size_t i = 2; i < SDL_arraysize(lines); i++) {
            int before = ink_of(window, lines[i - 1], style).w;
            assert_int_equal(ink_of(window, lines[i], style).w - before, step);
        }
    }
    window_close(window);
}

#ifdef HAVE_FRIBIDI
/* Whatever the font makes of the letters, a word that comes first must stand on the right. */
static void hebrew_and_arabic_words_run_from_right_to_left(void **state) {
    (void)state;
    const char *lines[] = {"אבג   1 ד", "سلم   1 د"};
    struct window *window = open_sized(1280, 720);
    struct canvas *canvas = window_canvas(window);
    for (size_t i = 0; i < SDL_arraysize(lines); i++) {
        const char *last_word = SDL_strrchr(lines[i], ' ') + 1;
        float gap = 20 + text_width(canvas, last_word, body) + text_width(canvas, " 1 ", body);
        draw_clear(canvas, black);
        draw_push_clip(canvas, (struct rect){gap, 0, text_width(canvas, "  ", body) - 2, 720});
        draw_text(canvas, lines[i], (struct point){20, 60}, body);
        draw_pop(canvas);
        assert_int_equal(find_ink(window).bounds.w, 0);
        assert_true(ink_of(window, lines[i], body).w > 40);
    }
    window_close(window);
}
#endif

static void draw_a_bit_of_everything(struct window *window, struct sprite *sprite, int frame) {
    struct canvas *canvas = window_canvas(window);
    float phase = (float)frame;
    char number[32];
    snprintf(number, sizeof number, "Score %d", frame * 37);
    draw_clear(canvas, black);
    struct rect scenery = {600, 400, 100, 100};
    if (draw_begin_backdrop(canvas, scenery, 1)) {
        draw_circle(canvas, rect_center(scenery), 40, white);
    }
    draw_end_backdrop(canvas);
    draw_text(canvas, number, (struct point){20, 30}, body);
    draw_ring(canvas, (struct point){300, 300}, 20 + phase, 3, white);
    draw_shadow(canvas, (struct rect){700, 100, 50 + phase, 50}, 8, 12, white);
    draw_sprite_posed(canvas, sprite, (struct rect){20, 100, 64, 64}, white,
                      (struct point){1 + phase / 100, 1}, phase);
}

static struct sprite *load_face(struct window *window) {
    struct sprite *sprite = sprite_load(window_canvas(window), FIXTURES "/face.svg", &problem);
    assert_non_null(sprite);
    return sprite;
}

static void assert_same_picture(SDL_Surface *first, SDL_Surface *second) {
    assert_int_equal(first->w, second->w);
    assert_int_equal(first->h, second->h);
    assert_int_equal(SDL_memcmp(first->pixels, second->pixels, (size_t)(first->h * first->pitch)),
                     0);
    SDL_FreeSurface(first);
    SDL_FreeSurface(second);
}

/* The growing ring fills its atlas several times over. */
static void animation_makes_no_textures_and_spoils_nothing(void **state) {
    (void)state;
    struct window *window = open_sized(1280, 720);
    struct sprite *sprite = load_face(window);
    draw_a_bit_of_everything(window, sprite, 0);
    SDL_Surface *before = read_picture(window);
    size_t made = canvas_textures_made(window_canvas(window));
    for (int frame = 1; frame < 150; frame++) {
        next_frame(window);
        draw_a_bit_of_everything(window, sprite, frame);
    }
    assert_int_equal(canvas_textures_made(window_canvas(window)), made);
    draw_a_bit_of_everything(window, sprite, 0);
    assert_same_picture(before, read_picture(window));
    window_close(window);
}

static void a_resized_window_is_as_sharp_as_a_new_one(void **state) {
    (void)state;
    struct window *window = open_sized(2560, 1440);
    draw_a_bit_of_everything(window, load_face(window), 0);
    SDL_Surface *fresh = read_picture(window);
    window_close(window);

    window = open_headless((struct window_options){.width = 960, .height = 540},
                           "0.02 resize 2560x1440");
    struct sprite *sprite = load_face(window);
    for (int frame = 0; frame < 3; frame++) {
        next_frame(window);
        draw_a_bit_of_everything(window, sprite, 0);
    }
    assert_same_picture(fresh, read_picture(window));
    window_close(window);
}

static void textures_are_made_again_after_a_renderer_reset(void **state) {
    (void)state;
    struct window *window = open_sized(1280, 720);
    struct sprite *sprite = load_face(window);
    draw_a_bit_of_everything(window, sprite, 0);
    SDL_Surface *before = read_picture(window);
    size_t made = canvas_textures_made(window_canvas(window));
    SDL_PushEvent(&(SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
    next_frame(window);
    draw_a_bit_of_everything(window, sprite, 0);
    assert_int_equal(canvas_textures_made(window_canvas(window)), 2 * made);
    assert_same_picture(before, read_picture(window));
    window_close(window);
}

static void a_sprite_keeps_its_shape_and_takes_a_tint(void **state) {
    (void)state;
    struct window *window = open_sized(1280, 720);
    draw_sprite(window_canvas(window), load_face(window), (struct rect){0, 0, 256, 128},
                (struct color){1, 0, 0, 1});
    assert_bounds(find_ink(window).bounds, (SDL_Rect){76, 12, 104, 104});
    assert_between(pixel_at(window, 128, 90), 0xfc0000, 0xff0000);
    assert_int_equal(pixel_at(window, 128, 90) & 0xffff, 0);
    window_close(window);
}

static void a_bad_sprite_names_its_file(void **state) {
    (void)state;
    struct window *window = open_sized(1280, 720);
    assert_null(sprite_load(window_canvas(window), "no-such.svg", &problem));
    assert_string_equal(problem.text, "no-such.svg: missing or unreadable");
    assert_null(sprite_load(window_canvas(window), FIXTURES "/version-1.input", &problem));
    assert_non_null(SDL_strstr(problem.text, "version-1.input: not an SVG picture"));
    window_close(window);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_longer_side_gets_more_units),
        cmocka_unit_test(a_rounded_rectangle_has_smooth_corners_and_no_seams),
        cmocka_unit_test(a_wash_blends_as_a_rectangle_does_and_keeps_to_its_edges),
        cmocka_unit_test(rings_lines_and_outlines_cover_what_they_should),
        cmocka_unit_test(pushes_nest_and_pop),
        cmocka_unit_test(a_clip_with_nothing_in_it_hides_everything),
        cmocka_unit_test(text_stays_inside_its_box),
        cmocka_unit_test(text_is_measured_as_it_is_drawn),
        cmocka_unit_test(what_shows_of_a_rectangle_follows_the_pushes),
        cmocka_unit_test(a_long_call_breaks_after_a_bracket),
        cmocka_unit_test(the_gaps_between_words_are_even),
#ifdef HAVE_FRIBIDI
        cmocka_unit_test(hebrew_and_arabic_words_run_from_right_to_left),
#endif
        cmocka_unit_test(animation_makes_no_textures_and_spoils_nothing),
        cmocka_unit_test(a_resized_window_is_as_sharp_as_a_new_one),
        cmocka_unit_test(textures_are_made_again_after_a_renderer_reset),
        cmocka_unit_test(a_sprite_keeps_its_shape_and_takes_a_tint),
        cmocka_unit_test(a_bad_sprite_names_its_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
