/* Draws a card. */
#include "game/tray/card_face.h"

#include <math.h>
#include <stdio.h>

#define CARD_RADIUS 8.0f
#define CARD_ICON_SIZE 22.0f
#define NARROWEST_LABELLED 44.0f
#define SLIMMEST_ROOMY 41.0f

enum icon card_icon(enum card_kind kind) {
    static const enum icon ICONS[CARD_KIND_COUNT] = {
        [CARD_LEFT] = ICON_LEFT,   [CARD_UP] = ICON_UP,         [CARD_DOWN] = ICON_DOWN,
        [CARD_RIGHT] = ICON_RIGHT, [CARD_WAIT] = ICON_WAIT,     [CARD_FADE] = ICON_FADE,
        [CARD_ZAP] = ICON_ZAP,     [CARD_REPEAT] = ICON_REPEAT,
    };
    return ICONS[kind];
}

void card_draw_symbol(const struct ui *ui, struct rect face, enum icon icon, const char *label,
                      const char *corner, struct color color) {
    struct point middle = rect_center(face);
    struct text_style small = text_regular(TEXT_TINY, COLOR_SOFT);
    if (face.width < NARROWEST_LABELLED) {
        ui_draw_icon(ui, icon, (struct point){middle.x, middle.y - 6}, CARD_ICON_SIZE - 6, color);
        draw_text(ui->canvas, corner, (struct point){middle.x, middle.y + 12},
                  text_centered(small));
        return;
    }
    bool is_slim = face.height < SLIMMEST_ROOMY;
    ui_draw_icon(ui, icon, (struct point){middle.x + 2, middle.y - 5.5f},
                 is_slim ? CARD_ICON_SIZE - 6 : CARD_ICON_SIZE, color);
    draw_text(ui->canvas, label, (struct point){middle.x, face.y + face.height - 8.5f},
              text_centered(small));
    draw_text(ui->canvas, corner, (struct point){face.x + 3, face.y + 8}, small);
}

/* A Repeat shows its count and, below, how long it lasts in all or which round is playing. */
static void draw_repeat(const struct ui *ui, const struct card_sprite *sprite, int round_beats,
                        struct rect face, struct color color) {
    char count[16];
    char label[32];
    int times = sprite->card.times;
    snprintf(count, sizeof count, "×%d", times);
    if (sprite->running.on) {
        snprintf(label, sizeof label, "%d of %d", sprite->rounds_played + 1, times);
    } else {
        snprintf(label, sizeof label, "%d beats", times * round_beats);
    }
    struct point middle = rect_center(face);
    if (face.width < NARROWEST_LABELLED) {
        card_draw_symbol(ui, face, ICON_REPEAT, label, count, color);
        return;
    }
    ui_draw_icon(ui, ICON_REPEAT, (struct point){middle.x - 11, middle.y - 6}, CARD_ICON_SIZE - 6,
                 color);
    draw_text(ui->canvas, count, (struct point){middle.x - 1, middle.y - 6},
              text_bold(TEXT_SMALL, color));
    draw_text(ui->canvas, label, (struct point){middle.x + 1.5f, face.y + face.height - 8.5f},
              text_centered(text_regular(TEXT_TINY, COLOR_SOFT)));
}

/* In the corner of a card that is on a lane is the beat on which it starts. */
static void draw_words(const struct tray *tray, const struct card_sprite *sprite, struct rect face,
                       struct color color) {
    const struct card *card = &sprite->card;
    char beat[16] = "";
    struct slot slot;
    if (sprite->life == LIFE_IN_PLAY && sprite != tray->carried &&
        plan_find(&tray->editor.plan, card->id, &slot)) {
        const struct lane *lane = &tray->editor.plan.lanes[slot.lane];
        if (card->kind == CARD_REPEAT) {
            draw_repeat(tray->ui, sprite, lane_round_beats(lane, slot.index), face, color);
            return;
        }
        snprintf(beat, sizeof beat, "%d", lane_start_beat(lane, slot.index) + 1);
    }
    card_draw_symbol(tray->ui, face, card_icon(card->kind), card_label(card->kind), beat, color);
}

static struct rect blocking_bar(const struct card *card, struct rect face) {
    float room_for_words = card->kind == CARD_REPEAT ? 10 : 0;
    return (struct rect){face.x + face.width - 5, face.y + 6, 3, face.height - 12 - room_for_words};
}

/* How much it looks like a card that is running, from 0 to 1. */
static float liveliness(const struct card_sprite *sprite) {
    return clamp(sprite->running.amount + sprite->flash, 0, 1);
}

static void draw_progress(const struct ui *ui, const struct card_sprite *sprite, struct rect face,
                          struct color color) {
    struct rect done = face;
    done.width *= sprite->flash > 0 ? 1 : clamp(sprite->progress, 0, 1);
    draw_push(ui->canvas, 0, 0, liveliness(sprite));
    draw_push_clip(ui->canvas, done);
    draw_rect(ui->canvas, face, CARD_RADIUS, color_faded(color, 0.38f));
    draw_pop(ui->canvas);
    draw_outline(ui->canvas, face, CARD_RADIUS, 2, color);
    draw_pop(ui->canvas);
}

static void draw_remove_button(const struct ui *ui, struct rect face, float shown) {
    struct point center = rect_center(tray_remove_rect(face));
    draw_circle(ui->canvas, center, 8, color_faded(COLOR_DANGER, shown));
    ui_draw_icon(ui, ICON_CROSS, center, 11, color_faded(COLOR_GROUND, shown));
}

void card_draw(const struct tray *tray, const struct card_sprite *sprite) {
    const struct ui *ui = tray->ui;
    bool is_carried = sprite == tray->carried;
    bool stays_put = ui->reduced_motion && !is_carried && sprite->life == LIFE_IN_PLAY;
    struct rect face = tray_card_rect(tray, stays_put ? position_of(sprite->slot) : sprite->at);
    struct color color = COLOR_LANES[sprite->slot.lane];
    float open = sprite->open.amount;
    float lift = 2 * fmaxf(sprite->hover.amount, liveliness(sprite));
    float spent = sprite->finished.amount * (1 - liveliness(sprite));
    float opacity = is_carried && tray->gap.lane < 0 ? 0.6f : 1 - 0.62f * spent;

    draw_push(ui->canvas, 0, ui_motion(ui, -lift), sprite->alpha * opacity);
    draw_push_scale(ui->canvas, rect_center(face), 1 + ui_motion(ui, sprite->swell));
    if (is_carried) {
        draw_shadow(ui->canvas, rect_moved(face, 0, 6), CARD_RADIUS, 10, COLOR_BLACK);
    }
    struct color fill = color_mix(COLOR_RAISED, color, 0.1f + 0.08f * sprite->hover.amount);
    draw_rect(ui->canvas, face, CARD_RADIUS, color_mix(fill, COLOR_WELL, 0.7f * open));
    draw_progress(ui, sprite, face, color);
    draw_dashed_outline(ui->canvas, face, CARD_RADIUS, 1.5f, color_faded(color, open));
    draw_rect(ui->canvas, blocking_bar(&sprite->card, face), 1.5f, color_faded(color, 1 - open));

    struct rect inside = face;
    inside.width -= 3;
    draw_words(tray, sprite, inside, color_mix(color, COLOR_WHITE, liveliness(sprite)));
    draw_remove_button(ui, face, sprite->hover.amount);
    draw_pop(ui->canvas);
    draw_pop(ui->canvas);
}
