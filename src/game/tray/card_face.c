/* Draws a card. A tall one has a word under its icon, a flat one beside it, and a chip has none. */
#include "game/tray/tray.h"

#include <math.h>
#include <stdio.h>

#define LOWEST_WITH_TWO_LINES 34.0f
#define LOWEST_ROOMY 42.0f
#define LOWEST_WITH_WORDS 13.0f

#define LOWEST_WITH_CORNERS 24.0f /* that are fully round */

#define ICON_LARGE 22.0f
#define ICON_MEDIUM 16.0f
#define ICON_SMALL 12.0f
#define ICON_RISE 6.0f
#define LABEL_RISE 8.5f /* from the bottom of the face */
#define PADDING 4.0f
#define CORNER_DROP 8.0f

#define BAR_WIDTH 3.0f
#define BAR_INSET 2.0f
#define BAR_SHARE 0.7f /* of the face's height */
#define DASH_THICKNESS 1.5f
#define RUNNING_THICKNESS 2.0f
#define LIFT 2.0f
#define FINISHED_OPACITY 0.38f

static const struct color COLOR_ROUTINE = COLOR_HEX(0x6fe3d4);

enum icon card_icon(enum card_kind kind) {
    static const enum icon ICONS[CARD_KIND_COUNT] = {
        [CARD_LEFT] = ICON_LEFT,   [CARD_UP] = ICON_UP,         [CARD_DOWN] = ICON_DOWN,
        [CARD_RIGHT] = ICON_RIGHT, [CARD_WAIT] = ICON_WAIT,     [CARD_FADE] = ICON_FADE,
        [CARD_ZAP] = ICON_ZAP,     [CARD_REPEAT] = ICON_REPEAT, [CARD_EMIT] = ICON_EMIT,
        [CARD_AWAIT] = ICON_AWAIT, [CARD_UNTIL] = ICON_UNTIL,   [CARD_ROUTINE] = ICON_ROUTINE,
    };
    return ICONS[kind];
}

struct color lane_tint(int lane) {
    return lane == ROUTINE_LANE ? COLOR_ROUTINE : COLOR_LANES[lane];
}

static float icon_size(struct rect face) {
    if (face.height >= LOWEST_ROOMY && face.width >= LOWEST_ROOMY) {
        return ICON_LARGE;
    }
    return face.height >= ICON_MEDIUM + BAR_INSET ? ICON_MEDIUM : ICON_SMALL;
}

static void draw_label(const struct ui *ui, struct rect face, const char *label) {
    struct point at =
        point_moved(rect_center(face), 0, fminf(face.height / 2 - LABEL_RISE, 2 * GAP));
    draw_text(ui->canvas, label, at, text_centered(text_regular(TEXT_TINY, COLOR_SOFT)));
}

void card_draw_symbol(const struct ui *ui, struct rect face, enum icon icon, const char *label,
                      struct color color) {
    if (text_width(ui->canvas, label, text_regular(TEXT_TINY, color)) <= face.width + BAR_INSET) {
        draw_label(ui, face, label);
        face = rect_moved(face, 0, -ICON_RISE);
    }
    ui_draw_icon(ui, icon, rect_center(face), icon_size(face), color);
}

void card_draw_corner(const struct ui *ui, struct rect face, const char *text) {
    struct text_style style = text_regular(TEXT_TINY, COLOR_MUTED);
    if (text_width(ui->canvas, text, style) <= (face.width - icon_size(face)) / 2) {
        draw_text(ui->canvas, text, (struct point){face.x + PADDING, face.y + CORNER_DROP}, style);
    }
}

static bool has_setting(const struct card *card) {
    return card_has_color(card->kind) || card->kind == CARD_REPEAT;
}

/* What the player can set on a card: its colour, or a Repeat's count. */
static void draw_setting(const struct ui *ui, const struct card *card, struct point at, float size,
                         struct color color) {
    if (card->kind == CARD_REPEAT) {
        char count[16];
        snprintf(count, sizeof count, "×%d", card->times);
        draw_text(ui->canvas, count, at, text_centered(text_bold(TEXT_SMALL, color)));
    } else {
        ui_draw_icon(ui, event_icon(card->event), at, size, event_tint(card->event));
    }
}

/* The icon and, if there is room for both, the setting; if not, the setting matters more. */
static void draw_icons(const struct ui *ui, const struct card *card, struct rect room, float size,
                       struct color color) {
    struct point middle = rect_center(room);
    float apart = (size + BAR_INSET) / 2;
    if (!has_setting(card)) {
        ui_draw_icon(ui, card_icon(card->kind), middle, size, color);
    } else if (room.width >= 4 * apart) {
        ui_draw_icon(ui, card_icon(card->kind), point_moved(middle, -apart, 0), size, color);
        draw_setting(ui, card, point_moved(middle, apart, 0), size, color);
    } else if (room.height >= 2 * size) {
        ui_draw_icon(ui, card_icon(card->kind), point_moved(middle, 0, -apart), size, color);
        draw_setting(ui, card, point_moved(middle, 0, apart), size, color);
    } else {
        draw_setting(ui, card, middle, size, color);
    }
}

struct label {
    char text[32];
};

static struct label label_of(const struct card_look *look) {
    const struct card *card = &look->card;
    struct label label;
    if (card->kind == CARD_REPEAT && look->round > 0) {
        snprintf(label.text, sizeof label.text, "%d of %d", look->round, card->times);
    } else if (card->kind == CARD_UNTIL && card->span > 1) {
        snprintf(label.text, sizeof label.text, "Until (%d)", card->span);
    } else {
        snprintf(label.text, sizeof label.text, "%s", card_label(card->kind));
    }
    return label;
}

static float icons_width(const struct card *card) {
    return (has_setting(card) ? 2.0f : 1.0f) * (ICON_MEDIUM + BAR_INSET);
}

float card_words_width(const struct ui *ui, const struct card_look *look, struct rect face) {
    float words = text_width(ui->canvas, label_of(look).text, text_regular(TEXT_TINY, COLOR_SOFT));
    float icons = icons_width(&look->card);
    return BAR_WIDTH + (face.height >= LOWEST_WITH_TWO_LINES ? fmaxf(words + 2 * BAR_INSET, icons)
                                                             : icons + words + 3 * PADDING);
}

/* A name that does not fit is left out, not clipped. */
static void draw_words(const struct ui *ui, const struct card_look *look, struct rect head,
                       struct color color) {
    const struct card *card = &look->card;
    float size = fminf(icon_size(head), has_setting(card) ? ICON_MEDIUM : ICON_LARGE);
    bool fits = head.width + 1 >= card_words_width(ui, look, head);
    head.width -= BAR_WIDTH;
    if (fits && head.height >= LOWEST_WITH_TWO_LINES) {
        draw_label(ui, head, label_of(look).text);
        head = rect_moved(head, 0, -ICON_RISE);
    } else if (fits && head.height >= LOWEST_WITH_WORDS) {
        struct rect beside = head;
        head = rect_cut_left(&beside, icons_width(card) + 2 * PADDING);
        draw_text(ui->canvas, label_of(look).text, (struct point){beside.x, rect_center(beside).y},
                  text_regular(TEXT_TINY, COLOR_SOFT));
    }
    if (head.width >= size) {
        draw_icons(ui, card, head, size, color);
    }
}

static float radius_of(struct rect face) {
    return face.height < LOWEST_WITH_CORNERS ? CARD_RADIUS / 2 : CARD_RADIUS;
}

/* A gate that an event opens has that event's colour. */
static void draw_bar(const struct ui *ui, const struct card_look *look, struct rect face,
                     struct color color) {
    enum card_kind kind = look->card.kind;
    struct point middle = {face.x + face.width - BAR_INSET - BAR_WIDTH / 2, rect_center(face).y};
    if (kind == CARD_AWAIT || kind == CARD_UNTIL) {
        color = event_tint(look->card.event);
    }
    draw_rect(ui->canvas, rect_around(middle, BAR_WIDTH, BAR_SHARE * face.height), BAR_WIDTH / 2,
              color_faded(color, 1 - look->open));
}

void card_draw_body(const struct ui *ui, const struct card_look *look, struct rect face,
                    struct color color) {
    float open = look->open;
    float spent = look->finished * (1 - look->running);
    float hollow = look->unreached;
    struct color fill = color_mix(COLOR_RAISED, color, 0.1f + 0.08f * look->hover);
    struct rect done = {face.x, face.y,
                        face.width * clamp(look->progress, 0, 1) * ceilf(look->running),
                        face.height};
    /* The fills are mixed rather than faded, which is several times cheaper without a GPU. */
    fill = color_mix(fill, COLOR_WELL, fmaxf(fmaxf(0.7f * open, 0.9f * hollow), 0.55f * spent));
    draw_rect(ui->canvas, face, radius_of(face), fill);
    draw_push_clip(ui->canvas, done);
    draw_rect(ui->canvas, face, radius_of(face), color_mix(fill, color, 0.38f * look->running));
    draw_pop(ui->canvas);
    draw_push(ui->canvas, 0, 0, 1 - (1 - FINISHED_OPACITY) * spent);
    draw_outline(ui->canvas, face, radius_of(face), 1,
                 color_faded(COLOR_FAINT, hollow * (1 - open)));
    draw_outline(ui->canvas, face, radius_of(face), RUNNING_THICKNESS,
                 color_faded(color, look->running));
    draw_dashed_outline(ui->canvas, face, radius_of(face), DASH_THICKNESS,
                        color_faded(color, open));
    draw_bar(ui, look, face, color);
    draw_pop(ui->canvas);
}

void card_draw(const struct ui *ui, const struct card_look *look, struct rect face,
               struct rect head, struct color color) {
    float spent = look->finished * (1 - look->running);
    struct color ink = look->card.kind == CARD_ROUTINE ? COLOR_ROUTINE : color;

    draw_push(ui->canvas, 0, ui_motion(ui, -LIFT * look->hover), 1);
    card_draw_body(ui, look, face, color);
    draw_push(ui->canvas, 0, 0, 1 - (1 - FINISHED_OPACITY) * spent);
    draw_words(ui, look, head, color_mix(ink, COLOR_WHITE, look->running));
    draw_pop(ui->canvas);
    draw_pop(ui->canvas);
}
