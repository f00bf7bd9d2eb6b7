/* The result panel's storyboard, its words and its look. */
#include "game/panels/panels.h"

#define LARGE_STAR 60.0f
#define SMALL_STAR 32.0f
#define TITLE_HEIGHT 36.0f
#define LINE_HEIGHT 24.0f
#define WORDS_HEIGHT 112.0f
#define NARROW_WORDS_HEIGHT 164.0f
#define MEASURE_WIDTH 272.0f
#define RISE 48.0f
#define ANY_LEVELS_IDEA "Every card was an action, and every robot's row a lane of one list."

/* Whether the last beat of a shift had nothing in it but a Fade that was wearing off. */
static bool waited_for_a_fade(const struct preview *preview, const struct plan *plan) {
    bool has_fade = false;
    for (int i = 0; i < preview->playing_count; i++) {
        const struct playing *playing = &preview->playings[i];
        const struct card *card = plan_card(plan, playing->slot);
        bool is_in_last_beat =
            playing->beats > 0 && playing->start + playing->beats == preview->outcome.beats;
        if (is_in_last_beat && card->kind == CARD_FADE && !card->blocking) {
            has_fade = true;
        } else if (is_in_last_beat && card->kind != CARD_REPEAT && card->kind != CARD_ROUTINE) {
            return false;
        }
    }
    return has_fade;
}

static void take_score(struct result *result, const struct stage *stage, const struct save *save) {
    const struct plan *plan = &stage->run->plan;
    const struct level *level = &stage->level;
    int number = stage->number;
    result->beats =
        (struct measure){stage_beats(stage), level->par, save->records[number].best_beats};
    result->cards =
        (struct measure){plan_card_count(plan), level->card_par, save->records[number].best_cards};
    if (result->beats.value > level->par) {
        result->remark = waited_for_a_fade(&stage->preview, plan) ? "A Fade outlasted the Moves."
                                                                  : "There is a quicker way.";
    } else if (result->cards.value > level->card_par) {
        result->remark = "Fast enough. Now try it with fewer cards.";
    } else {
        result->remark = "Full marks.";
    }
    result->idea = phrase_of("%s", level->takeaway[0] != '\0' ? level->takeaway : ANY_LEVELS_IDEA);
}

act result_slide_in(struct result *result, const struct stage *stage, const struct save *save) {
    take_score(result, stage, save);
    act_world *world = result->ui->world;
    act pops[MAX_STARS];
    int earned = stars_for(result->beats.value, result->beats.par);
    for (int star = 0; star < earned; star++) {
        act swell =
            act_ease(act_tween_to(world, &result->stars[star], 1, 0.7), ACT_EASE_OUT_ELASTIC);
        pops[star] = act_parallel(sound_cue(world, result->ui->sound, SOUND_STAR), swell);
    }
    act pause = act_wait(world, 0.25); /* the last result has gone by then */
    act dim = act_tween_vector_to(world, result->stars, (float[MAX_STARS]){0}, MAX_STARS, 0);
    act rise = act_ease(act_tween_to(world, &result->shown, 1, SECONDS_SLIDE), ACT_EASE_OUT_CUBIC);
    act storyboard = act_serial(pause, dim, rise, act_stagger_n(world, pops, (size_t)earned, 0.16));
    return act_name(storyboard, "the result slides in, and the stars pop");
}

/* They take their room off the left of `area`. */
static void draw_stars(const struct result *result, struct rect *area, float size) {
    static const struct point PLACES[MAX_STARS] = {{-1.04f, 0.07f}, {0, -0.14f}, {1.04f, 0.07f}};
    struct grid grid = {result->ui, rect_center(rect_cut_left(area, 3.6f * size)), size};
    for (int star = 0; star < MAX_STARS; star++) {
        struct color gold = color_faded(COLOR_GOLD, clamp(result->stars[star], 0, 1));
        float scale = result->ui->reduced_motion ? 1 : result->stars[star];
        grid_sprite(&grid, SPRITE_STAR, PLACES[star], 1, COLOR_WELL);
        grid_light(&grid, PLACES[star], 2, color_faded(gold, 0.2f));
        grid_sprite_posed(&grid, SPRITE_STAR, PLACES[star], 1, gold, (struct point){scale, scale},
                          0);
    }
}

/* "10 beats   par 10, your best yet" */
static void draw_measure(struct canvas *canvas, struct measure measure, const char *unit,
                         struct rect row) {
    struct phrase amount = phrase_count(measure.value, unit);
    struct phrase detail = phrase_of("par %d", measure.par);
    if (measure.value < measure.earlier_best) {
        detail = phrase_of("%s, your best yet", detail.text);
    } else if (measure.earlier_best > 0) {
        detail = phrase_of("%s, your best %d", detail.text, measure.earlier_best);
    }
    struct color ink = measure.value <= measure.par ? COLOR_GOLD : COLOR_TEXT;
    rect_cut_left(&row, draw_text_in(canvas, amount.text, row, text_bold(TEXT_BODY, ink)) + GAP);
    draw_text_in(canvas, detail.text, row, text_regular(TEXT_SMALL, COLOR_SOFT));
}

static void draw_prompt(const struct ui *ui, struct rect row) {
    struct phrase name = key_name(ui, KEY_SPACE, PAD_START);
    const char *key = ui_is_touched(ui) ? "Tap" : name.text;
    struct point pen = {row.x + row.width, rect_center(row).y};
    pen.x -=
        draw_text(ui->canvas, "to go on", pen, text_right(text_regular(TEXT_BODY, COLOR_SOFT)));
    pen.x -= keycap_width(ui, key) + GAP;
    keycap_draw(ui, key, pen, COLOR_TEXT);
}

/* In a narrow panel the stars shrink into the title's row, and the rest has a line each. */
static void draw_words(const struct result *result, struct rect inside) {
    const struct ui *ui = result->ui;
    bool is_narrow = ui_is_narrow(ui);
    struct rect title = {inside.x, inside.y, inside.width, TITLE_HEIGHT};
    draw_prompt(ui, title);
    draw_stars(result, is_narrow ? &title : &inside, is_narrow ? SMALL_STAR : LARGE_STAR);
    title.x = fmaxf(title.x, inside.x);
    title.x +=
        draw_text_in(ui->canvas, "Solved!", title, text_bold(TEXT_TITLE, COLOR_TEXT)) + 2 * GAP;

    rect_cut_top(&inside, TITLE_HEIGHT);
    struct rect beats = rect_cut_top(&inside, LINE_HEIGHT);
    struct rect cards =
        is_narrow ? rect_cut_top(&inside, LINE_HEIGHT) : rect_moved(beats, MEASURE_WIDTH, 0);
    struct rect remark = is_narrow ? rect_cut_top(&inside, LINE_HEIGHT) : title;
    draw_measure(ui->canvas, result->beats, "beat", beats);
    draw_measure(ui->canvas, result->cards, "card", cards);
    draw_text_in(ui->canvas, result->remark, remark,
                 text_bold(is_narrow ? TEXT_SMALL : TEXT_BODY, COLOR_GOLD));
    struct text_style style = text_regular(TEXT_BODY, COLOR_MUTED);
    draw_paragraph(ui->canvas, result->idea.text, inside,
                   ui_fit_text(ui, result->idea.text, inside, style));
}

void result_draw(const struct result *result, struct rect area) {
    if (result->shown <= 0) {
        return;
    }
    const struct ui *ui = result->ui;
    draw_push(ui->canvas, 0, ui_motion(ui, RISE * (1 - result->shown)),
              clamp(1.6f * result->shown - 0.6f, 0, 1));
    XRAY(ui, area, "the result", result);
    draw_rect(ui->canvas, area, RADIUS_PANEL, COLOR_RAISED);
    draw_outline(ui->canvas, area, RADIUS_PANEL, 1.5f, color_faded(COLOR_GOLD, 0.55f));
    struct rect inside = rect_inset(area, ui_is_narrow(ui) ? 1.5f * GAP : 2 * GAP);
    float height = fminf(inside.height, ui_is_narrow(ui) ? NARROW_WORDS_HEIGHT : WORDS_HEIGHT);
    draw_words(result, rect_around(rect_center(inside), inside.width, height));
    draw_pop(ui->canvas);
}
