/* The result panel's storyboard, its words and its look. */
#include "game/panels/result.h"

#include "game/rules/level.h"
#include "ui/hints.h"

#include <stdio.h>

#define SMALLEST_STAR 56.0f
#define LARGEST_STAR 76.0f
#define RISE 48.0f

/* What each level has just shown, and the same in C. The first is for a player's own level. */
static const struct {
    const char *idea;
    const char *code;
} TAKEAWAYS[LEVEL_COUNT + 1] = {
    {"Every card was an action, and every robot's row a lane of one list.",
     "act_push(list, card, lane) lays a card on a lane."},
    {"Every card was an action on a lane. So is this panel, and so was each spark.",
     "act_push(list, card, lane) lays a card on a lane."},
    {"Each Move blocked, so the next was held until it ended. That is all a sequence is.",
     "act_serial(a, b, c) is a lane where every action blocks."},
    {"A Zap is an instant action: it does its work and takes no time at all.",
     "act_instant takes no time, and act_destroy_object removed the crate."},
    {"A Wait does nothing but block, and that is enough to time everything behind it.",
     "act_wait(world, seconds) stands in for every timer."},
    {"The Fade did not block, so the Moves behind it ran at the same time.",
     "act_unblock(fade) lets the actions behind it start."},
    {"Actions that do not block can overlap, each on a clock of its own.",
     "act_parallel(a, b, c) is a lane where nothing blocks."},
    {"A Repeat is an action that holds other actions, and plays them again.",
     "act_repeat(body, times) works on any action."},
    {"Lanes never block each other. They share nothing but the clock.",
     "A lane is any int. Give each character one of its own."},
    {"One lane waited while another worked. Timing is how lanes cooperate.",
     "act_wait_for(world, other) waits for an action on another lane."},
    {"Two Moves ran at once, and relative moves add up.",
     "Two act_move_by on the same floats make one diagonal."},
    {"The drone is an action too: an endless Repeat, on a lane of its own.",
     "act_repeat(lap, ACT_FOREVER) is a patrol."},
    {"Lanes, blocking and one clock: with those you can stage anything.",
     "act_update(world, dt), once a frame, ran all of it."},
};

int stars_for(int beats, int par) {
    if (beats == 0) {
        return 0;
    }
    if (beats <= par) {
        return MAX_STARS;
    }
    return beats <= par + 2 ? 2 : 1;
}

const char *result_code(int level_number) {
    return TAKEAWAYS[level_number].code;
}

static act pop_star(struct ui *ui, float *size) {
    return act_parallel(sound_cue(ui->world, ui->sound, SOUND_STAR),
                        act_ease(act_tween_to(ui->world, size, 1, 0.7), ACT_EASE_OUT_ELASTIC));
}

/* Whether the run's last beat had nothing in it but a Fade that was wearing off. */
static bool waited_for_a_fade(const struct plan *plan, int beats) {
    for (int index = 0; index < MAX_LANES; index++) {
        struct lane lane = plan->lanes[index];
        for (struct card *card = lane.cards; card < lane.cards + lane.count; card++) {
            if (card->kind == CARD_FADE && !card->blocking) {
                card->kind = CARD_ZAP; /* which takes no time */
            }
        }
        if (lane_beats(&lane) >= beats) {
            return false;
        }
    }
    return true;
}

static const char *remark_on(const struct plan *plan, int beats, int par) {
    if (beats <= par) {
        return "Full marks.";
    }
    return waited_for_a_fade(plan, beats) ? "A Fade outlasted the Moves."
                                          : "There is a quicker way.";
}

act result_slide_in(struct result *result, int level_number, const struct plan *plan, int beats,
                    int par) {
    act_world *world = result->ui->world;
    result->level_number = level_number;
    result->beats = beats;
    result->par = par;
    result->remark = remark_on(plan, beats, par);

    act pops[MAX_STARS];
    int earned = stars_for(beats, par);
    for (int star = 0; star < MAX_STARS; star++) {
        result->stars[star] = 0;
        pops[star] =
            star < earned ? pop_star(result->ui, &result->stars[star]) : act_wait(world, 0);
    }
    act storyboard = act_serial(
        act_ease(act_tween_to(world, &result->shown, 1, SECONDS_SLIDE), ACT_EASE_OUT_CUBIC),
        act_name(act_stagger_n(world, pops, MAX_STARS, 0.16), "the stars pop in"));
    return act_name(storyboard, "the result slides in");
}

act result_slide_out(struct result *result) {
    act slide = act_tween_to(result->ui->world, &result->shown, 0, SECONDS_FADE);
    return act_name(act_ease(slide, ACT_EASE_OUT_QUAD), "the result slides out");
}

static void draw_stars(const struct result *result, struct rect area, float width) {
    struct canvas *canvas = result->ui->canvas;
    struct sprite *sprite = result->art->sprites[SPRITE_STAR];
    for (int star = 0; star < MAX_STARS; star++) {
        float side = (float)(star - 1);
        float size = result->stars[star];
        struct point at = rect_center(area);
        at = (struct point){at.x + side * (width + 2), at.y + (star == 1 ? -8.0f : 4.0f)};
        struct rect box = rect_around(at, width, width);
        float scale = result->ui->reduced_motion ? 1 : size;
        draw_sprite(canvas, sprite, box, COLOR_WELL);
        draw_glow(canvas, at, width, color_faded(COLOR_GOLD, 0.25f * clamp(size, 0, 1)));
        draw_sprite_posed(canvas, sprite, box, color_faded(COLOR_GOLD, clamp(size, 0, 1)),
                          (struct point){scale, scale}, 0);
    }
}

static void draw_words(const struct result *result, struct rect area) {
    struct canvas *canvas = result->ui->canvas;
    char score[96];
    snprintf(score, sizeof score, "%d beat%s, par %d. %s", result->beats,
             result->beats == 1 ? "" : "s", result->par, result->remark);

    struct point pen = {area.x, rect_center(area).y - 20};
    pen.x += draw_text(canvas, "Solved!", pen, text_bold(TEXT_TITLE, COLOR_TEXT)) + 2 * GAP;
    draw_text(canvas, score, (struct point){pen.x, pen.y + 3}, text_bold(TEXT_BODY, COLOR_GOLD));
    draw_paragraph(canvas, TAKEAWAYS[result->level_number].idea,
                   (struct rect){area.x, pen.y + 26, area.width, 0},
                   text_regular(TEXT_BODY, COLOR_MUTED));
}

static void draw_prompt(const struct ui *ui, struct rect area) {
    const char *key = input_last_device(ui->input) == DEVICE_GAMEPAD ? "Start" : "Space";
    struct point pen = {area.x + area.width, rect_center(area).y - 17};
    pen.x -=
        draw_text(ui->canvas, "to go on", pen, text_right(text_regular(TEXT_BODY, COLOR_SOFT)));
    pen.x -= keycap_width(ui, key) + GAP;
    keycap_draw(ui, key, pen, COLOR_TEXT);
}

void result_draw(const struct result *result, struct rect area) {
    if (result->shown <= 0) {
        return;
    }
    const struct ui *ui = result->ui;
    draw_push(ui->canvas, 0, ui_motion(ui, RISE * (1 - result->shown)),
              clamp(1.6f * result->shown - 0.6f, 0, 1));
    draw_rect(ui->canvas, area, RADIUS_PANEL, COLOR_RAISED);
    draw_outline(ui->canvas, area, RADIUS_PANEL, 1.5f, color_faded(COLOR_GOLD, 0.55f));
    struct rect inside = rect_inset(area, MARGIN);
    float star_width = clamp(0.4f * area.height, SMALLEST_STAR, LARGEST_STAR);
    draw_stars(result, rect_cut_left(&inside, MAX_STARS * star_width + 4 * GAP), star_width);
    rect_cut_left(&inside, MARGIN);
    draw_words(result, inside);
    draw_prompt(ui, inside);
    draw_pop(ui->canvas);
}
