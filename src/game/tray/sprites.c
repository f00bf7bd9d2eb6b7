/* Where each card is, and how it looks. Both follow from the plan and the preview by act_smooth
 * and act_presence, so nothing here starts an animation or watches a card. */
#include "game/tray/tray.h"

#include <math.h>

#define FLIGHT_SECONDS 0.15
#define DEALING_SECONDS 0.45 /* more, for the farthest card, as the tray appears */
#define BAND_THICKNESS 2.0f
#define DEGREES_PER_RADIAN 57.29578f
#define ECHO_SIZE 12.0f
#define ECHO_DOT_RADIUS 1.5f
#define CARRIED_SWELL 0.12f
#define LIFT 2.0f

/* In no time, so that its next glide sets out from there. */
static void put_at(const struct tray *tray, struct card_sprite *sprite, struct point point) {
    struct rect box = rect_around(tray_position_at(tray, point), 1, BUTTON_HEIGHT + GAP);
    sprite->box = ui_glide_rect(tray->ui, &sprite->box, box, 0);
}

/* A new card comes from its button, but not while the tray is hidden. So a level's cards are dealt
 * as it appears. */
void sprites_move(struct tray *tray) {
    const struct ui *ui = tray->ui;
    for (int id = 0; id < CARD_ID_LIMIT; id++) {
        struct card_sprite *sprite = &tray->sprites[id];
        bool is_dealt = sprite->is_laid && (sprite->alpha > 0 || tray->opacity > 0);
        bool is_shown = is_dealt || sprite == tray->carried;
        if (is_shown || sprite->alpha > 0) {
            sprite->alpha = act_presence(ui->effects, (uintptr_t)sprite, is_shown, SECONDS_QUICK);
        }
        if (sprite == tray->carried) {
            put_at(tray, sprite, input_mouse(ui->input).position);
        } else if (is_dealt) {
            if (sprite->alpha <= 0) {
                put_at(tray, sprite, rect_center(tray->palette.buttons[sprite->card.kind].rect));
            }
            struct rect home = tray_box(tray, sprite->slot);
            float lag = (1 - tray->opacity) * home.x / tray->schedule.width;
            sprite->box =
                ui_glide_rect(ui, &sprite->box, home, FLIGHT_SECONDS + DEALING_SECONDS * lag);
        }
    }
}

/* The last that has begun, of a card that may be played many times. NULL if none has. */
static const struct playing *latest_playing(const struct preview *preview, struct slot slot,
                                            float now) {
    const struct playing *latest = NULL;
    for (int i = 0; i < preview->playing_count && (float)preview->playings[i].start < now; i++) {
        const struct playing *playing = &preview->playings[i];
        if (playing->slot.lane == slot.lane && playing->slot.index == slot.index) {
            latest = playing;
        }
    }
    return latest;
}

struct card_look sprite_look(const struct tray *tray, const struct card_sprite *sprite) {
    const struct ui *ui = tray->ui;
    bool has_new_lane = sprite == tray->carried && tray->gap.lane >= 0;
    int lane = has_new_lane ? tray->gap.lane : sprite->slot.lane;
    struct card_look look = {.card = sprite->card, .color = COLOR_LANES[lane]};
    look.open = ui_glow(ui, &sprite->glows.open, !sprite->card.blocking);
    if (!sprite->is_laid || sprite == tray->carried) {
        return look;
    }

    const struct timed_card *timed = &tray->schedule.cards[sprite->slot.lane][sprite->slot.index];
    float now = stage_playhead(tray->stage);
    const struct playing *playing = latest_playing(&tray->stage->preview, sprite->slot, now);
    float played = playing ? now - (float)playing->start : 0;
    bool is_over = playing && played >= (float)playing->beats && playing->end != PLAYING_UNFINISHED;
    look.unreached = ui_glow(ui, &sprite->glows.unreached, !timed->is_reached);
    look.finished = ui_glow(ui, &sprite->glows.finished, is_over);
    if (is_over) {
        /* A card that takes no time is never seen running, so it flashes instead. */
        look.running = playing->beats == 0 ? clamp(2 - 2 * played, 0, 1) : 0;
        look.progress = 1;
    } else if (playing && now < stage_length(tray->stage)) {
        look.running = 1;
        look.progress = (card_has_round(sprite->card.kind) ? now - (float)timed->start : played) /
                        fmaxf((float)timed->beats, 1);
        look.round = act_inspect(stage_card_action(tray->stage, sprite->slot)).round + 1;
    }
    return look;
}

/* A band joins a Repeat or an Until to the round that it plays again. */
static void draw_round(const struct tray *tray, const struct card_sprite *sprite) {
    const struct lane *cards = &tray->editor.plan.lanes[sprite->slot.lane];
    struct slot first = {sprite->slot.lane, lane_round_start(cards, sprite->slot.index)};
    struct rect band = tray_lane_rect(tray, first.lane);
    struct color color =
        sprite->card.kind == CARD_UNTIL ? SIGNS[sprite->card.event].tint : COLOR_LANES[first.lane];
    band.x = tray_x(tray, tray_box(tray, first).x);
    band.width = tray_x(tray, sprite->box.x + sprite->box.width) - band.x;
    draw_outline(tray->ui->canvas, band, RADIUS_CONTROL, BAND_THICKNESS,
                 color_faded(color, 0.35f * (1 + tray->editable) * sprite->alpha));
}

/* Each later beat of a card has a dot or, if the card plays others, the robot's step. */
static void draw_echoes(const struct tray *tray, const struct card_sprite *sprite, struct rect room,
                        struct color color) {
    const struct ui *ui = tray->ui;
    const struct preview *preview = &tray->stage->preview;
    const struct timed_card *timed = &tray->schedule.cards[sprite->slot.lane][sprite->slot.index];
    const struct playing *playing = preview_first_playing(preview, sprite->slot);
    bool plays_others = playing && CARDS[sprite->card.kind].beats == 0;
    for (int beat = timed->start + 1; beat < timed->start + timed->beats; beat++) {
        float column = schedule_column(&tray->schedule, beat) + sprite->box.x - timed->box.x;
        struct point at = {tray_x(tray, column + 0.5f), rect_center(room).y};
        if (!rect_contains(room, point_moved(at, -ECHO_SIZE / 2, 0))) {
            continue;
        }
        struct point step = {0, 0};
        if (plays_others && beat < preview->outcome.beats) {
            step = point_of(preview->steps[playing->robot][beat]);
        }
        if (step.x == 0 && step.y == 0) {
            draw_circle(ui->canvas, at, ECHO_DOT_RADIUS, color);
        } else {
            draw_sprite_posed(ui->canvas, ui->pictures[ICON_RIGHT],
                              rect_around(at, ECHO_SIZE, ECHO_SIZE), color, (struct point){1, 1},
                              atan2f(step.y, step.x) * DEGREES_PER_RADIAN);
        }
    }
}

void sprite_draw(const struct tray *tray, const struct card_sprite *sprite) {
    const struct ui *ui = tray->ui;
    bool is_carried = sprite == tray->carried;
    bool is_on_lane = sprite->is_laid && !is_carried;
    struct rect face = tray_card_rect(tray, sprite->box);
    struct rect lanes = {tray->cards.x, face.y, tray->cards.width, face.height};
    struct rect seen = is_carried ? face : rect_overlap(face, lanes);
    struct card_look look = sprite_look(tray, sprite);
    look.hover = ui_glow(ui, &sprite->glows.hover,
                         tray->palette.faded <= 0 && !tray->carried && ui_is_pointed_at(ui, seen));
    float swell =
        CARRIED_SWELL * ui_glow(ui, &sprite->glows.swell, is_carried) - (1 - sprite->alpha) / 2;

    if (is_on_lane && card_has_round(sprite->card.kind)) {
        draw_round(tray, sprite);
    }
    draw_push(ui->canvas, 0, ui_motion(ui, -LIFT * look.hover), sprite->alpha);
    draw_push_scale(ui->canvas, rect_center(face), 1 + ui_motion(ui, swell));
    card_draw_body(ui, &look, face);
    rect_cut_left(&seen, card_draw_words(ui, &look, seen, tray->column_width - CARD_SPACING));
    if (is_on_lane) {
        const char *name = CARDS[sprite->card.kind].name;
        draw_echoes(tray, sprite, seen, color_faded(look.color, 0.6f - 0.35f * look.finished));
        XRAY(ui, face, name, sprite);
        xray_action(ui, face, name, stage_card_action(tray->stage, sprite->slot));
    }
    draw_pop(ui->canvas);
    draw_pop(ui->canvas);
}
