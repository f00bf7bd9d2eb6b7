/* Draws each card where its sprite is, with the bands that join a round. */
#include "game/tray/tray.h"

#include <math.h>

#define BAND_THICKNESS 2.0f
#define DEGREES_PER_RADIAN 57.29578f
#define ECHO_SIZE 12.0f
#define ECHO_DOT_RADIUS 1.5f
#define CARRIED_SWELL 0.12f
#define CARRIED_BLUR 10.0f
#define AT_HOME 0.05f /* rows */

struct rect sprite_rect(const struct tray *tray, const struct card_sprite *sprite) {
    bool stays_put = tray->ui->reduced_motion && sprite != tray->carried && sprite->is_laid;
    return tray_card_rect(tray, stays_put ? sprite->home : sprite->box);
}

/* The last that has begun, of a card that may be played many times. NULL if none has. */
static const struct playing *latest_playing(const struct preview *preview, struct slot slot,
                                            float now) {
    const struct playing *latest = NULL;
    for (int i = 0; i < preview->playing_count && (float)preview->playings[i].start < now; i++) {
        const struct playing *playing = &preview->playings[i];
        latest =
            playing->slot.lane == slot.lane && playing->slot.index == slot.index ? playing : latest;
    }
    return latest;
}

/* The preview says when each card plays, so nothing need watch the cards, whichever way time goes.
 */
static void show_play(const struct tray *tray, const struct card_sprite *sprite,
                      struct card_look *look) {
    const struct timed_card *timed = &tray->schedule.cards[sprite->slot.lane][sprite->slot.index];
    float now = stage_playhead(tray->stage);
    const struct playing *playing = latest_playing(&tray->stage->preview, sprite->slot, now);
    float played = playing ? now - (float)playing->start : 0;
    bool is_over = playing && played >= (float)playing->beats && playing->end != PLAYING_UNFINISHED;
    look->unreached = ui_glow(tray->ui, &sprite->glows.unreached, !timed->is_reached);
    look->finished = ui_glow(tray->ui, &sprite->glows.finished, is_over);
    if (is_over) {
        /* A card that takes no time is never seen running, so it flashes instead. */
        look->running = playing->beats == 0 ? clamp(2 - 2 * played, 0, 1) : 0;
        look->progress = 1;
    } else if (playing && now < stage_length(tray->stage)) {
        look->running = 1;
        look->progress = (card_has_round(sprite->card.kind) ? now - (float)timed->start : played) /
                         fmaxf((float)timed->beats, 1);
        look->round = act_inspect(stage_card_action(tray->stage, sprite->slot)).round + 1;
    }
}

struct card_look sprite_look(const struct tray *tray, const struct card_sprite *sprite) {
    struct card_look look = {
        .card = sprite->card,
        .hover = ui_glow(tray->ui, &sprite->glows.hover, sprite == tray->hovered),
        .open = ui_glow(tray->ui, &sprite->glows.open, !sprite->card.blocking)};
    if (sprite->is_laid && sprite != tray->carried) {
        show_play(tray, sprite, &look);
    }
    return look;
}

/* The start of what is in view of it: its first column, or as much as its words need. */
static struct rect head_of(const struct tray *tray, const struct card_sprite *sprite,
                           struct rect face) {
    struct rect seen = sprite == tray->carried
                           ? face
                           : rect_overlap(face, (struct rect){tray->cards.x, face.y,
                                                              tray->cards.width, face.height});
    float wanted =
        fmaxf(tray->column_width - CARD_SPACING,
              card_words_width(tray->ui, &(struct card_look){.card = sprite->card}, face));
    return rect_cut_left(&seen, fminf(seen.width, wanted));
}

static bool is_away(const struct card_sprite *sprite) {
    return fabsf(sprite->box.y - sprite->home.y) > AT_HOME;
}

/* A band joins each Repeat or Until to the round that it plays again. */
static void draw_round(const struct tray *tray, const struct card_sprite *sprite) {
    const struct lane *cards = &tray->editor.plan.lanes[sprite->slot.lane];
    struct slot first = {sprite->slot.lane, lane_round_start(cards, sprite->slot.index)};
    struct rect last = sprite_rect(tray, sprite);
    struct rect band = tray_row_rect(tray, floorf(sprite->home.y));
    struct color color =
        sprite->card.kind == CARD_UNTIL ? event_tint(sprite->card.event) : lane_tint(first.lane);
    band.x = tray_x(tray, tray_box(tray, first).x);
    band.width = last.x + last.width + CARD_SPACING / 2 - band.x;
    float strength = sprite->alpha * (0.5f + 0.5f * tray->editable);
    draw_outline(tray->ui->canvas, band, RADIUS_CONTROL, BAND_THICKNESS,
                 color_faded(color, 0.7f * strength));
}

/* Along a card that plays others, each beat shows faintly which way the robot steps in it. */
static void draw_echoes(const struct tray *tray, const struct card_sprite *sprite, struct rect face,
                        float finished) {
    const struct ui *ui = tray->ui;
    const struct preview *preview = &tray->stage->preview;
    const struct timed_card *timed = &tray->schedule.cards[sprite->slot.lane][sprite->slot.index];
    const struct playing *playing = preview_first_playing(preview, sprite->slot);
    enum card_kind kind = sprite->card.kind;
    bool plays_others = playing && (card_has_round(kind) || kind == CARD_ROUTINE);
    struct color color = color_faded(lane_tint(sprite->slot.lane), 0.6f - 0.35f * finished);
    struct rect head = head_of(tray, sprite, face);
    for (int beat = timed->start + 1; beat < timed->start + timed->beats; beat++) {
        float along = schedule_column(&tray->schedule, beat) + 0.5f - sprite->home.x;
        struct point at = {face.x + along * tray->column_width, rect_center(face).y};
        if (!rect_contains(face, at) || at.x > tray->area.x + tray->area.width) {
            return;
        }
        if (at.x - ECHO_SIZE / 2 < head.x + head.width) {
            continue;
        }
        struct point step = {0, 0};
        if (plays_others && beat < preview->outcome.beats) {
            step = preview_step(preview, playing->robot, beat);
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

static void draw_card(const struct tray *tray, const struct card_sprite *sprite) {
    const struct ui *ui = tray->ui;
    struct rect face = sprite_rect(tray, sprite);
    struct card_look look = sprite_look(tray, sprite);
    const char *name = card_name(sprite->card.kind);
    draw_push(ui->canvas, 0, 0, sprite->alpha);
    float swell = CARRIED_SWELL * ui_glow(ui, &sprite->glows.swell, sprite == tray->carried) -
                  (1 - sprite->alpha) / 2;
    draw_push_scale(ui->canvas, rect_center(face), 1 + ui_motion(ui, swell));
    card_draw(ui, &look, face, head_of(tray, sprite, face), lane_tint(sprite->slot.lane));
    if (sprite->is_laid && sprite != tray->carried) {
        draw_echoes(tray, sprite, face, look.finished);
        XRAY(ui, face, name, sprite);
        xray_action(ui, face, name, stage_card_action(tray->stage, sprite->slot));
    }
    draw_pop(ui->canvas);
    draw_pop(ui->canvas);
}

/* Those that are away from their row are drawn last, so that they fly over the rest. */
void sprites_draw(const struct tray *tray) {
    const struct card_sprite *end = tray->sprites + CARD_ID_LIMIT;
    for (const struct card_sprite *sprite = tray->sprites; sprite < end; sprite++) {
        if (sprite->is_laid && sprite != tray->carried && card_has_round(sprite->card.kind)) {
            draw_round(tray, sprite);
        }
    }
    for (int away = 0; away <= 1; away++) {
        for (const struct card_sprite *sprite = tray->sprites; sprite < end; sprite++) {
            if (sprite->alpha > 0 && sprite != tray->carried && is_away(sprite) == away) {
                draw_card(tray, sprite);
            }
        }
    }
}

void tray_draw_carried(const struct tray *tray) {
    if (tray->carried) {
        struct canvas *canvas = tray->ui->canvas;
        struct rect shadow = rect_moved(sprite_rect(tray, tray->carried), 0, GAP);
        draw_push(canvas, 0, 0, tray->gap.lane < 0 ? 0.6f : 1);
        draw_shadow(canvas, shadow, CARD_RADIUS, CARRIED_BLUR, COLOR_BLACK);
        draw_card(tray, tray->carried);
        draw_pop(canvas);
        signs_draw_wedge(tray);
    }
}
