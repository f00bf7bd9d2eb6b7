/* Draws a card at any size. One that blocks has a solid bar at its end, like a gate, and one that
 * does not has a dashed edge. A tall one has its name under its icon, and a flat one beside it. */
#include "game/tray/tray.h"

#include <math.h>

#define LOWEST_WITH_TWO_LINES 34.0f
#define LOWEST_ROOMY 42.0f

#define ICON_LARGE 22.0f
#define ICON_MEDIUM 16.0f
#define ICON_PITCH 18.0f
#define ICON_RISE 6.0f
#define LABEL_RISE 8.5f /* from the bottom of the face */
#define PADDING 4.0f

#define BAR_WIDTH 3.0f
#define BAR_INSET 2.0f
#define BAR_SHARE 0.7f /* of the face's height */
#define DASH_THICKNESS 1.5f
#define RUNNING_THICKNESS 2.0f
#define SPENT_FADE 0.62f

const enum icon CARD_ICONS[CARD_KIND_COUNT] = {
    [CARD_LEFT] = ICON_LEFT,   [CARD_UP] = ICON_UP,         [CARD_DOWN] = ICON_DOWN,
    [CARD_RIGHT] = ICON_RIGHT, [CARD_WAIT] = ICON_WAIT,     [CARD_FADE] = ICON_FADE,
    [CARD_ZAP] = ICON_ZAP,     [CARD_REPEAT] = ICON_REPEAT, [CARD_EMIT] = ICON_EMIT,
    [CARD_AWAIT] = ICON_AWAIT, [CARD_UNTIL] = ICON_UNTIL,   [CARD_ROUTINE] = ICON_ROUTINE,
};

void card_draw_body(const struct ui *ui, const struct card_look *look, struct rect face) {
    struct canvas *canvas = ui->canvas;
    float radius = face.height < 3 * CARD_RADIUS ? CARD_RADIUS / 2 : CARD_RADIUS;
    float spent = look->finished * (1 - look->running);

    /* The fills are mixed rather than faded, which is several times cheaper without a GPU. */
    float emptiness = fmaxf(fmaxf(0.7f * look->open, 0.9f * look->unreached), 0.55f * spent);
    struct color fill = color_mix(COLOR_RAISED, look->color, 0.1f + 0.08f * look->hover);
    fill = color_mix(fill, COLOR_WELL, emptiness);
    draw_rect(canvas, face, radius, fill);
    if (look->running > 0) {
        struct rect done = {face.x, face.y, face.width * clamp(look->progress, 0, 1), face.height};
        draw_push_clip(canvas, done);
        draw_rect(canvas, face, radius, color_mix(fill, look->color, 0.38f * look->running));
        draw_pop(canvas);
    }

    /* A gate that an event opens has that event's colour. */
    bool awaits = look->card.kind == CARD_AWAIT || look->card.kind == CARD_UNTIL;
    struct color gate = awaits ? SIGNS[look->card.event].tint : look->color;
    struct point bar = {face.x + face.width - BAR_INSET - BAR_WIDTH / 2, rect_center(face).y};
    float shut = 1 - look->open;
    draw_push(canvas, 0, 0, 1 - SPENT_FADE * spent);
    draw_outline(canvas, face, radius, 1, color_faded(COLOR_FAINT, look->unreached * shut));
    draw_outline(canvas, face, radius, RUNNING_THICKNESS, color_faded(look->color, look->running));
    draw_dashed_outline(canvas, face, radius, DASH_THICKNESS, color_faded(look->color, look->open));
    draw_rect(canvas, rect_around(bar, BAR_WIDTH, BAR_SHARE * face.height), BAR_WIDTH / 2,
              color_faded(gate, shut));
    draw_pop(canvas);
}

/* What the player can set on a card: its colour, or a Repeat's count. */
static bool has_setting(const struct card *card) {
    return card_has_color(card->kind) || card->kind == CARD_REPEAT;
}

/* The setting goes beside the icon, or else under it. With room for one, the setting wins. */
static void draw_icons(const struct ui *ui, const struct card *card, struct rect room,
                       struct color ink) {
    struct point middle = rect_center(room);
    if (!has_setting(card)) {
        bool is_roomy = fminf(room.width + BAR_WIDTH, room.height) >= LOWEST_ROOMY;
        float size = fminf(is_roomy ? ICON_LARGE : ICON_MEDIUM, room.height);
        ui_draw_icon(ui, CARD_ICONS[card->kind], middle, size, ink);
        return;
    }
    bool is_wide = room.width >= 2 * ICON_PITCH;
    if (is_wide || room.height >= 2 * ICON_MEDIUM) {
        struct point apart = {is_wide ? ICON_PITCH / 2 : 0, is_wide ? 0 : ICON_PITCH / 2};
        ui_draw_icon(ui, CARD_ICONS[card->kind], point_moved(middle, -apart.x, -apart.y),
                     ICON_MEDIUM, ink);
        middle = point_moved(middle, apart.x, apart.y);
    }
    if (card->kind == CARD_REPEAT) {
        draw_text(ui->canvas, phrase_of("×%d", card->times).text, middle,
                  text_centered(text_bold(TEXT_SMALL, ink)));
    } else {
        ui_draw_icon(ui, SIGNS[card->event].icon, middle, ICON_MEDIUM, SIGNS[card->event].tint);
    }
}

static struct phrase label_of(const struct card *card, int round) {
    if (card->kind == CARD_REPEAT && round > 0) {
        return phrase_of("%d of %d", round, card->times);
    }
    return card->span > 1 ? phrase_of("Until (%d)", card->span)
                          : phrase_of("%s", CARDS[card->kind].label);
}

/* A name that does not fit is left out, not clipped. */
float card_draw_words(const struct ui *ui, const struct card_look *look, struct rect room,
                      float column_width) {
    const struct card *card = &look->card;
    struct phrase label = label_of(card, look->round);
    struct text_style style = text_regular(TEXT_TINY, COLOR_SOFT);
    struct color ink = card->kind == CARD_ROUTINE ? COLOR_LANES[ROUTINE_LANE] : look->color;
    bool is_tall = room.height >= LOWEST_WITH_TWO_LINES;
    float words = text_width(ui->canvas, label.text, style) + PADDING;
    float icons = has_setting(card) ? 2 * ICON_PITCH : ICON_PITCH;
    float wanted = is_tall ? fmaxf(words, icons) : icons + 2 * PADDING + words;
    float width = fminf(room.width - BAR_WIDTH, fmaxf(wanted, column_width - BAR_WIDTH));
    bool fits = width + 1 >= wanted;

    room.width = width;
    draw_push(ui->canvas, 0, 0, 1 - SPENT_FADE * look->finished * (1 - look->running));
    if (fits && is_tall) {
        float drop = fminf(room.height / 2 - LABEL_RISE, 2 * GAP);
        draw_text(ui->canvas, label.text, point_moved(rect_center(room), 0, drop),
                  text_centered(style));
        room.y -= ICON_RISE;
    } else if (fits) {
        room.width = icons + 2 * PADDING;
        draw_text(ui->canvas, label.text, point_moved(rect_center(room), room.width / 2, 0), style);
    }
    if (width >= ICON_MEDIUM) {
        draw_icons(ui, card, room, color_mix(ink, COLOR_WHITE, look->running));
    }
    draw_pop(ui->canvas);
    return width;
}
