/* Draws the header. */
#include "game/panels/panels.h"

#include <math.h>
#include <stdio.h>

#define GAUGE_WIDTH 100.0f
#define NARROW_GAUGE_WIDTH 80.0f
#define TITLE_HEIGHT 42.0f
#define BADGE_SIZE 38.0f
#define STAR_SIZE 11.0f

struct reading {
    const void *id;
    const char *unit;
    int value; /* -1 if there is none to show */
    int par, full;
    const char *aside;
};

static void draw_gauge(const struct ui *ui, struct reading reading, struct rect area) {
    struct canvas *canvas = ui->canvas;
    float size = ui_is_narrow(ui) ? TEXT_TINY : TEXT_SMALL;
    char text[48] = "–";
    if (reading.value >= 0) {
        snprintf(text, sizeof text, "%d", reading.value);
    }
    struct point pen = {area.x, rect_center(area).y - size};
    pen.x += draw_text(canvas, text, pen, text_bold(size + 3, COLOR_TEXT)) + GAP / 2;
    snprintf(text, sizeof text, "%s%s", reading.unit, reading.value == 1 ? "" : "s");
    draw_text(canvas, text, point_moved(pen, 0, 1), text_regular(size, COLOR_TEXT));

    float amount = ui_glide(ui, reading.id, (float)reading.value);
    struct rect bar = rect_around(rect_center(area), area.width, 4);
    draw_rect(canvas, bar, 2, COLOR_RAISED);
    bar.width *= clamp(amount / (float)reading.full, 0, 1);
    draw_rect(canvas, bar, 2,
              color_mix(COLOR_ACCENT, COLOR_GOLD, clamp(amount - (float)reading.par, 0, 1)));

    snprintf(text, sizeof text, "par %d%s", reading.par, reading.aside);
    draw_text(canvas, text, (struct point){area.x, rect_center(area).y + size},
              text_regular(size, COLOR_MUTED));
}

/* This and the badge take their room off `row`. */
static void draw_gauges(const struct stage *stage, struct rect *row) {
    const struct level *level = &stage->level;
    float width = ui_is_narrow(stage->ui) ? NARROW_GAUGE_WIDTH : GAUGE_WIDTH;
    char limit[24];
    snprintf(limit, sizeof limit, ", max %d", level->allowance.budget);
    struct reading beats = {&level->par, "beat",     stage_beats(stage),
                            level->par,  level->par, level->shift_count > 1 ? " in all" : ""};
    struct reading cards = {
        &level->card_par,        "card", plan_card_count(&stage->run->plan), level->card_par,
        level->allowance.budget, limit};
    draw_gauge(stage->ui, beats, rect_cut_right(row, 0.85f * width));
    rect_cut_right(row, GAP);
    draw_gauge(stage->ui, cards, rect_cut_right(row, width));
    rect_cut_right(row, GAP);
}

/* The level's number and, once it has been solved, its stars. */
static void draw_badge(const struct stage *stage, int stars, struct rect *row) {
    struct canvas *canvas = stage->ui->canvas;
    struct point middle = rect_center(rect_cut_left(row, BADGE_SIZE));
    struct rect badge = rect_around(middle, BADGE_SIZE, BADGE_SIZE);
    char number[16];
    snprintf(number, sizeof number, "%d", stage->number);
    rect_cut_left(row, GAP);
    draw_rect(canvas, badge, GAP, color_mix(COLOR_RAISED, COLOR_GOLD, stars > 0 ? 0.2f : 0));
    draw_text(canvas, number, point_moved(middle, 0, stars > 0 ? -6 : 0),
              text_centered(text_bold(TEXT_BODY, stars > 0 ? COLOR_GOLD : COLOR_ACCENT)));
    for (int star = 0; stars > 0 && star < MAX_STARS; star++) {
        ui_draw_icon(stage->ui, ICON_STAR,
                     point_moved(middle, STAR_SIZE * (float)(star - 1), GAP + 1), STAR_SIZE,
                     star < stars ? COLOR_GOLD : COLOR_WELL);
    }
}

/* As large as fits, and half way down the box. */
static void draw_words(const struct ui *ui, const char *text, struct rect box,
                       struct text_style style) {
    style = ui_fit_text(ui, text, box, style);
    box.y += fmaxf(box.height - paragraph_height(ui->canvas, text, box.width, style), 0) / 2;
    draw_paragraph(ui->canvas, text, box, style);
}

static void draw_sentence(const struct stage *stage, int best, struct rect box) {
    const struct level *level = &stage->level;
    /* Smoothed, the count passes from one hint to the next, and the words dip in between. */
    float asked = act_smooth(stage->ui->effects, (uintptr_t)&stage->hints_asked,
                             (float)stage->hints_asked, SECONDS_SLIDE);
    int hint = (int)roundf(asked) % (level->hint_count + 1);
    char text[LEVEL_MAX_SENTENCE + 48];
    if (hint > 0) {
        snprintf(text, sizeof text, "Hint %d of %d: %s", hint, level->hint_count,
                 level->hints[hint - 1]);
    } else if (best > 0) {
        snprintf(text, sizeof text, "Solved in %d beat%s. %s", best, best == 1 ? "" : "s",
                 level->subtitle);
    } else {
        snprintf(text, sizeof text, "%s", level->subtitle);
    }
    struct color ink =
        color_faded(hint > 0 ? COLOR_GOLD : COLOR_MUTED, 1 - 2 * fabsf(asked - roundf(asked)));
    draw_words(stage->ui, text, box,
               text_regular(ui_is_narrow(stage->ui) ? TEXT_SMALL : TEXT_BODY, ink));
}

void header_draw(const struct stage *stage, const struct save *save, struct rect area) {
    int best = save_best_beats(save, stage->number);
    struct rect row = rect_cut_top(&area, TITLE_HEIGHT);
    draw_push(stage->ui->canvas, 0, 0, stage->shown);
    draw_gauges(stage, &row);
    if (stage->number > 0) {
        draw_badge(stage, stars_for(best, stage->level.par), &row);
    }
    draw_words(stage->ui, stage->level.title, row, text_bold(TEXT_TITLE, COLOR_TEXT));
    draw_sentence(stage, best, area);
    draw_pop(stage->ui->canvas);
}
