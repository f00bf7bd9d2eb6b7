/* Draws a card. */
#include "game/tray/card_face.h"

#include <math.h>
#include <stdio.h>

#define CARD_RADIUS 8.0f
#define CARD_ICON_SIZE 22.0f
#define NARROWEST_LABELLED 44.0f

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
    struct text_style small = text_regular(TEXT_TINY, COLOR_MUTED);
    if (face.width < NARROWEST_LABELLED) {
        ui_draw_icon(ui, icon, (struct point){middle.x, middle.y - 6}, CARD_ICON_SIZE - 6, color);
        draw_text(ui->canvas, corner, (struct point){middle.x, middle.y + 12},
                  text_centered(small));
        return;
    }
    ui_draw_icon(ui, icon, (struct point){middle.x + 1, middle.y - 5}, CARD_ICON_SIZE, color);
    draw_text(ui->canvas, label, (struct point){middle.x, middle.y + 14}, text_centered(small));
    draw_text(ui->canvas, corner, (struct point){face.x + 4, face.y + 9}, small);
}

/* In the corner is the beat on which the card starts. A Repeat has its count there instead, and
 * says how long it lasts in all. */
static void draw_words(const struct tray *tray, const struct card_sprite *sprite, struct rect face,
                       struct color color) {
    const struct card *card = &sprite->card;
    char corner[16] = "";
    char label[24];
    snprintf(label, sizeof label, "%s", card_label(card->kind));

    struct slot slot;
    if (sprite->life == SPRITE_IN_PLAY && plan_find(&tray->editor.plan, card->id, &slot)) {
        const struct lane *lane = &tray->editor.plan.lanes[slot.lane];
        if (card->kind != CARD_REPEAT) {
            snprintf(corner, sizeof corner, "%d", lane_start_beat(lane, slot.index) + 1);
        } else if (sprite->running.on) {
            snprintf(label, sizeof label, "%d of %d", sprite->rounds_played + 1, card->times);
        } else {
            int beats = card->times * lane_round_beats(lane, slot.index);
            snprintf(corner, sizeof corner, "×%d", card->times);
            snprintf(label, sizeof label, "%d beats", beats);
        }
    }
    card_draw_symbol(tray->ui, face, card_icon(card->kind), label, corner, color);
}

static void draw_progress(const struct ui *ui, const struct card_sprite *sprite, struct rect face,
                          struct color color) {
    struct rect done = face;
    done.width *= clamp(sprite->progress, 0, 1);
    draw_push(ui->canvas, 0, 0, sprite->running.amount);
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
    bool stays_put = ui->reduced_motion && !is_carried && sprite->life == SPRITE_IN_PLAY;
    struct rect face = tray_card_rect(tray, stays_put ? position_of(sprite->slot) : sprite->at);
    struct color color = COLOR_LANES[sprite->slot.lane];
    float open = sprite->open.amount;
    float lift = 2 * fmaxf(sprite->hover.amount, sprite->running.amount);
    float opacity = is_carried && tray->gap.lane < 0 ? 0.6f : 1 - 0.62f * sprite->finished.amount;

    draw_push(ui->canvas, 0, ui_motion(ui, -lift), sprite->alpha * opacity);
    draw_push_scale(ui->canvas, rect_center(face), 1 + ui_motion(ui, sprite->swell));
    if (is_carried) {
        draw_shadow(ui->canvas, rect_moved(face, 0, 6), CARD_RADIUS, 10, COLOR_BLACK);
    }
    struct color fill = color_mix(COLOR_RAISED, color, 0.1f + 0.08f * sprite->hover.amount);
    draw_rect(ui->canvas, face, CARD_RADIUS, color_mix(fill, COLOR_WELL, 0.7f * open));
    draw_progress(ui, sprite, face, color);
    draw_dashed_outline(ui->canvas, face, CARD_RADIUS, 1.5f, color_faded(color, open));
    draw_rect(ui->canvas, (struct rect){face.x + face.width - 5, face.y + 6, 3, face.height - 12},
              1.5f, color_faded(color, 1 - open));

    struct rect inside = face;
    inside.width -= 3;
    draw_words(tray, sprite, inside, color_mix(color, COLOR_WHITE, sprite->running.amount));
    draw_remove_button(ui, face, sprite->hover.amount);
    draw_pop(ui->canvas);
    draw_pop(ui->canvas);
}
