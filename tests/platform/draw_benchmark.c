/* Times a scene as busy as a full level with its tray, in a real window and with no frame limit.
 * Usage: draw-benchmark [PICTURE.png]. SDL_RENDER_DRIVER picks the renderer. */
#include "platform/draw.h"
#include "platform/window.h"

#include <math.h>
#include <stdio.h>

enum {
    FRAMES = 200
};

static struct problem problem;

static const struct color ground = COLOR_HEX(0x10141f);
static const struct color slate = COLOR_HEX(0x313d5c);
static const struct color sky = COLOR_HEX(0x4cc9f0);
static const struct color white = COLOR_HEX(0xffffff);

static void draw_board(struct canvas *canvas, struct sprite *sprite, float phase) {
    for (int row = 0; row < 6; row++) {
        for (int column = 0; column < 14; column++) {
            struct rect tile = {300 + (float)column * 64, 60 + (float)row * 64, 60, 60};
            draw_rect(canvas, tile, 8, slate);
            if (row % 2 == 1) {
                draw_sprite(canvas, sprite, tile, white);
            } else if (column % 4 == 0) {
                draw_glow(canvas, rect_center(tile), 56, color_faded(sky, 0.5f));
                draw_sprite_posed(canvas, sprite, tile, white, (struct point){0.9f, 0.8f}, phase);
            }
        }
    }
    draw_ring(canvas, (struct point){700, 250}, 60 + fmodf(phase, 60), 3, white);
    draw_line(canvas, (struct point){30, 700}, (struct point){220, 590 + phase / 4}, 2, white);
}

static void draw_tray(struct canvas *canvas) {
    struct rect tray = {290, 460, 960, 240};
    struct text_style label = {FONT_REGULAR, 13, white, ALIGN_CENTER};
    draw_shadow(canvas, tray, 16, 16, color_faded(sky, 0.3f));
    draw_rect(canvas, tray, 16, ground);
    for (int row = 0; row < 4; row++) {
        for (int column = 0; column < 12; column++) {
            struct rect card = {302 + (float)column * 78, 470 + (float)row * 56, 72, 52};
            draw_rect(canvas, card, 10, slate);
            (column % 3 ? draw_outline : draw_dashed_outline)(canvas, card, 10, 2, sky);
            draw_text_in(canvas, column % 2 ? "Move" : "Fade for three", rect_inset(card, 6),
                         label);
        }
    }
}

static void draw_scene(struct canvas *canvas, struct sprite *sprite, int frame) {
    char counter[48];
    snprintf(counter, sizeof counter, "act_wait(w, %d) -> x;", frame);
    draw_clear(canvas, ground);
    draw_rect(canvas, (struct rect){0, 0, 248, 720}, 0, slate);
    draw_text(canvas, "Lanebots", (struct point){24, 50},
              (struct text_style){FONT_BOLD, 30, white, ALIGN_LEFT});
    draw_text(canvas, counter, (struct point){24, 90},
              (struct text_style){FONT_MONO, 14, sky, ALIGN_LEFT});
    draw_paragraph(canvas, "Level 11: unblock a Fade, and it lasts through the moves behind it.",
                   (struct rect){24, 120, 200, 0},
                   (struct text_style){FONT_REGULAR, 16, white, ALIGN_LEFT});
    draw_board(canvas, sprite, (float)frame);
    draw_tray(canvas);
}

int main(int argc, char **argv) {
    double started = stopwatch_seconds();
    struct window *window =
        window_open(&(struct window_options){.width = 1280, .height = 720}, &problem);
    struct sprite *sprite =
        window ? sprite_load(window_canvas(window), FIXTURES "/face.svg", &problem) : NULL;
    if (!sprite) {
        fprintf(stderr, "%s\n", problem.text);
        return 1;
    }
    for (int frame = 0; frame <= FRAMES; frame++) {
        draw_scene(window_canvas(window), sprite, frame);
        window_end_frame(window);
        if (frame == 0) {
            printf("first frame after %.0f ms\n", (stopwatch_seconds() - started) * 1000);
            started = stopwatch_seconds();
        }
    }
    printf("%.2f ms a frame\n", (stopwatch_seconds() - started) * 1000 / FRAMES);
    if (argc > 1) {
        draw_scene(window_canvas(window), sprite, FRAMES);
        window_save_screenshot(window, argv[1], &problem);
    }
    window_close(window);
    return 0;
}
