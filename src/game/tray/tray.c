/* Keeps a sprite for each card, and flies it in, along and out. */
#include "game/tray/tray.h"

#include <math.h>

#define SPRING_FREQUENCY 4.5
#define SPRING_DAMPING 0.75
#define DEALING_DRAG \
    0.08                /* cards that are dealt together each fly this much slower than the last */
#define LEAD_SHARE 0.3f /* of the view, that is shown beyond what has scrolled into it */

void tray_init(struct tray *tray, struct ui *ui) {
    tray->ui = ui;
    tray->gap.lane = -1;
    tray->is_editable = true;
    palette_init(&tray->palette);
}

struct card tray_new_card(const struct tray *tray, enum card_kind kind) {
    struct card card = card_new(kind);
    card.event = card_has_color(kind) ? tray->event : card.event;
    return card;
}

static bool is_same_box(struct rect a, struct rect b) {
    return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

void tray_scroll_to(struct tray *tray, float column) {
    tray->scroll_goal = clamp(column, 0, tray_hidden_columns(tray, tray->schedule.width));
}

void tray_reveal(struct tray *tray, float from, float to) {
    float view = tray->schedule.width - tray_hidden_columns(tray, tray->schedule.width);
    float goal = tray->scroll_goal;
    if (from < goal) {
        goal = from - LEAD_SHARE * view;
    } else if (to > goal + view) {
        goal = fminf(from, to - (1 - LEAD_SHARE) * view);
    }
    tray_scroll_to(tray, goal);
}

/* The beat that the board previews for the selected card: its first, unless it lasts as long as
 * other things take, when its last says more. */
static int marked_beat(const struct tray *tray, const struct card *card) {
    const struct timed_card *timed = &tray->schedule.cards[tray->cursor.lane][tray->cursor.index];
    return timed->start + (card_beats(card->kind) == 0 && timed->beats > 0 ? timed->beats - 1 : 0);
}

/* The slot itself, or the end of its lane if that has grown too short for it. */
static struct slot within_lane(const struct tray *tray, struct slot slot) {
    int last = tray->editor.plan.lanes[slot.lane].count - 1;
    return (struct slot){slot.lane, slot.index < last ? slot.index : last};
}

void tray_select(struct tray *tray, struct slot slot) {
    tray->cursor = within_lane(tray, slot);
    tray->cursor_was_clicked = false;
    struct rect box = tray_box(tray, tray->cursor);
    tray_reveal(tray, box.x, box.x + box.width + 1);

    const struct card *card = plan_card(&tray->editor.plan, tray->cursor);
    if (card && card_has_color(card->kind)) {
        tray->event = card->event;
    }
    palette_suit(&tray->palette, &tray->editor, card);
    tray->stage->marks.lane = slot.lane;
    tray->stage->marks.beat = card ? marked_beat(tray, card) : -1;
}

static void lay_out_schedule(struct tray *tray) {
    stage_set_plan(tray->stage, &tray->editor.plan);
    schedule_build(&tray->schedule, &tray->editor.plan, &tray->editor.allowance,
                   &tray->stage->preview);
}

/* Those whose cards have left the plan fade out. */
static void dismiss_sprites(struct tray *tray) {
    for (int id = 0; id < CARD_ID_LIMIT; id++) {
        struct card_sprite *sprite = &tray->sprites[id];
        if (sprite->is_laid && !plan_find(&tray->editor.plan, id, &sprite->slot)) {
            act fade = act_fade(tray->ui->world, &sprite->alpha, 0, SECONDS_QUICK);
            ui_animate(tray->ui, act_name(fade, "a card goes"));
            sprite->is_laid = false;
        }
    }
}

void tray_open(struct tray *tray, struct stage *stage, const struct plan *plan) {
    const struct allowance *allowance = &stage->level.allowance;
    tray->stage = stage;
    tray->event = card_new(CARD_EMIT).event;
    editor_open(&tray->editor, plan, allowance);
    dismiss_sprites(tray);
    palette_open(&tray->palette, allowance);
    lay_out_schedule(tray);
    tray_select(tray, (struct slot){0, LANE_MAX_CARDS});
    tray_scroll_to(tray, 0);
}

struct card_sprite *tray_sprite_of(struct tray *tray, struct card card) {
    struct card_sprite *sprite = &tray->sprites[card.id];
    if (!sprite->is_laid && sprite->alpha <= 0) {
        struct point button = rect_center(palette_rect(&tray->palette, (int)card.kind));
        act_forget(tray->ui->world, sprite, sizeof *sprite);
        *sprite = (struct card_sprite){.box = rect_around(tray_position_at(tray, button), 1, 1)};
    }
    sprite->card = card;
    return sprite;
}

struct card_sprite *tray_sprite_at(struct tray *tray, struct slot slot) {
    const struct card *card = plan_card(&tray->editor.plan, slot);
    return card && tray->sprites[card->id].is_laid ? &tray->sprites[card->id] : NULL;
}

/* A spring keeps the speed of the one it takes over, so a card can change its mind in mid-air. */
static act fly_home(act_world *world, struct card_sprite *sprite, double frequency) {
    struct rect *box = &sprite->box;
    act flight =
        act_parallel(act_spring_to(world, &box->x, sprite->home.x, frequency, SPRING_DAMPING),
                     act_spring_to(world, &box->y, sprite->home.y, frequency, SPRING_DAMPING),
                     act_spring_to(world, &box->width, sprite->home.width, frequency, 1),
                     act_spring_to(world, &box->height, sprite->home.height, frequency, 1),
                     act_fade(world, &sprite->alpha, 1, SECONDS_QUICK / 2));
    return act_name(flight, "a card flies home");
}

static void arrange_lane(struct tray *tray, int lane) {
    int dealt = 0;
    for (struct slot slot = {lane, 0}; plan_card(&tray->editor.plan, slot); slot.index++) {
        struct card_sprite *sprite = tray_sprite_of(tray, *plan_card(&tray->editor.plan, slot));
        struct rect home = tray_box(tray, slot);
        if (sprite != tray->carried && (!sprite->is_laid || !is_same_box(sprite->home, home))) {
            double drag = sprite->is_laid ? 0 : DEALING_DRAG * dealt++;
            sprite->home = home;
            ui_animate(tray->ui, fly_home(tray->ui->world, sprite, SPRING_FREQUENCY / (1 + drag)));
        }
        sprite->is_laid = true;
        sprite->slot = slot;
    }
}

void tray_arrange(struct tray *tray) {
    dismiss_sprites(tray);
    lay_out_schedule(tray);
    for (int lane = 0; lane < PLAN_LANES; lane++) {
        arrange_lane(tray, lane);
    }
    tray->cursor = within_lane(tray, tray->cursor);
}
