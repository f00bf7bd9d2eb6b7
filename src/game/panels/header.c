/* Draws the header. */
#include "game/panels/panels.h"

#include <math.h>

#define GAUGE_WIDTH 100.0f
#define NARROW_GAUGE_WIDTH 80.0f
#define BAR_HEIGHT 4.0f
#define TITLE_HEIGHT 42.0f
#define BADGE_SIZE 38.0f
#define STAR_SIZE 11.0f

/* A count, or a dash for -1, over a bar that turns gold beyond par. `par` is also the bar's id. */
static void draw_gauge(const struct ui *ui, struct rect area, const char *unit, int value,
                       const int *par, int full, const char *aside) {
    struct canvas *canvas = ui->canvas;
    float size = ui_is_narrow(ui) ? TEXT_TINY : TEXT_SMALL;
    struct point above = {area.x, rect_center(area).y - size};
    struct point below = {area.x, rect_center(area).y + size};
    struct phrase count = value < 0 ? phrase_of("–") : phrase_of("%d", value);
    above.x += draw_text(canvas, count.text, above, text_bold(size + 3, COLOR_TEXT)) + GAP / 2;
    draw_text(canvas, phrase_of("%s%s", unit, value == 1 ? "" : "s").text, point_moved(above, 0, 1),
              text_regular(size, COLOR_TEXT));
    draw_text(canvas, phrase_of("par %d%s", *par, aside).text, below,
              text_regular(size, COLOR_MUTED));

    float amount = ui_glide(ui, par, (float)value);
    struct color ink = color_mix(COLOR_ACCENT, COLOR_GOLD, clamp(amount - (float)*par, 0, 1));
    struct rect bar = rect_around(rect_center(area), area.width, BAR_HEIGHT);
    draw_rect(canvas, bar, BAR_HEIGHT / 2, COLOR_RAISED);
    bar.width *= clamp(amount / (float)full, 0, 1);
    draw_rect(canvas, bar, BAR_HEIGHT / 2, ink);
}

/* This and the badge take their room off `row`. */
static void draw_gauges(const struct stage *stage, struct rect *row) {
    const struct level *level = &stage->level;
    float width = ui_is_narrow(stage->ui) ? NARROW_GAUGE_WIDTH : GAUGE_WIDTH;
    int budget = level->allowance.budget;
    draw_gauge(stage->ui, rect_cut_right(row, 0.85f * width), "beat", stage_beats(stage),
               &level->par, level->par, level->shift_count > 1 ? " in all" : "");
    rect_cut_right(row, GAP);
    draw_gauge(stage->ui, rect_cut_right(row, width), "card", plan_card_count(&stage->run->plan),
               &level->card_par, budget, phrase_of(", max %d", budget).text);
    rect_cut_right(row, GAP);
}

void stars_draw(const struct ui *ui, struct point middle, float size, int earned) {
    for (int star = 0; star < MAX_STARS; star++) {
        struct point at = point_moved(middle, size * (float)(star - 1), 0);
        ui_draw_icon(ui, ICON_STAR, at, size, star < earned ? COLOR_GOLD : COLOR_WELL);
    }
}

/* The level's number and, once it has been solved, its stars. */
static void draw_badge(const struct stage *stage, int stars, struct rect *row) {
    struct canvas *canvas = stage->ui->canvas;
    struct point middle = rect_center(rect_cut_left(row, BADGE_SIZE));
    struct rect badge = rect_around(middle, BADGE_SIZE, BADGE_SIZE);
    rect_cut_left(row, GAP);
    draw_rect(canvas, badge, GAP, color_mix(COLOR_RAISED, COLOR_GOLD, stars > 0 ? 0.2f : 0));
    if (stars > 0) {
        stars_draw(stage->ui, point_moved(middle, 0, GAP + 1), STAR_SIZE, stars);
        rect_cut_bottom(&badge, STAR_SIZE + 1);
    }
    draw_text_in(canvas, phrase_of("%d", stage->number).text, badge,
                 text_centered(text_bold(TEXT_BODY, stars > 0 ? COLOR_GOLD : COLOR_ACCENT)));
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
    struct phrase words = phrase_of("%s", level->subtitle);
    if (hint > 0) {
        words = phrase_of("Hint %d of %d: %s", hint, level->hint_count, level->hints[hint - 1]);
    } else if (best > 0) {
        words = phrase_of("Solved in %s. %s", phrase_count(best, "beat").text, level->subtitle);
    }
    struct color ink =
        color_faded(hint > 0 ? COLOR_GOLD : COLOR_MUTED, 1 - 2 * fabsf(asked - roundf(asked)));
    draw_words(stage->ui, words.text, box,
               text_regular(ui_is_narrow(stage->ui) ? TEXT_SMALL : TEXT_BODY, ink));
}

void header_draw(const struct stage *stage, const struct save *save, struct rect area) {
    int best = save->records[stage->number].best_beats;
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
