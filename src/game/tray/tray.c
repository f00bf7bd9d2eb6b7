/* Keeps a sprite for each card, and flies it in, along and out. */
#include "game/tray/tray.h"

#include "game/tray/tray_layout.h"

#include <math.h>

#define SPRING_FREQUENCY 4.5
#define SPRING_DAMPING 0.75
#define DEALING_SECONDS (0.6 * SECONDS_STAGGER)
#define LEAD_SHARE 0.3f /* of the view, that is shown beyond what has scrolled into it */

void tray_init(struct tray *tray, struct ui *ui, const struct art *art) {
    tray->ui = ui;
    tray->art = art;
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

/* A spring keeps the speed of the one it takes over, so a box can change its mind in mid-air. */
static act spring_box_to(act_world *world, struct rect *box, struct rect to) {
    return act_parallel(act_spring_to(world, &box->x, to.x, SPRING_FREQUENCY, SPRING_DAMPING),
                        act_spring_to(world, &box->y, to.y, SPRING_FREQUENCY, SPRING_DAMPING),
                        act_spring_to(world, &box->width, to.width, SPRING_FREQUENCY, 1),
                        act_spring_to(world, &box->height, to.height, SPRING_FREQUENCY, 1));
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
    stage_mark(tray->stage, slot.lane, card ? marked_beat(tray, card) : -1);
}

static void free_sprite(void *object) {
    struct card_sprite *sprite = object;
    sprite->life = LIFE_UNUSED;
}

static void discard(struct tray *tray, struct card_sprite *sprite) {
    act_world *world = tray->ui->world;
    act_forget(world, sprite, sizeof *sprite); /* it may still be on its way in */
    sprite->life = LIFE_LEAVING;
    act fade = act_fade(world, &sprite->alpha, 0, SECONDS_QUICK);
    act shrink = act_tween_to(world, &sprite->swell, -0.5f, SECONDS_QUICK);
    act destroy = act_destroy_object(world, sprite, sizeof *sprite, free_sprite);
    act leave = act_serial(act_parallel(fade, shrink), destroy);
    ui_animate(tray->ui, act_name(leave, "a card goes"));
}

static void lay_out_schedule(struct tray *tray) {
    stage_set_plan(tray->stage, &tray->editor.plan);
    tray->shift = tray->stage->shift;
    schedule_build(&tray->schedule, &tray->editor.plan, &tray->editor.allowance,
                   stage_preview(tray->stage));
}

void tray_open(struct tray *tray, struct stage *stage, const struct plan *plan) {
    const struct allowance *allowance = &stage->level.allowance;
    for (int i = 0; i < MAX_CARD_SPRITES; i++) {
        if (tray->sprites[i].life == LIFE_IN_PLAY) {
            discard(tray, &tray->sprites[i]);
        }
    }
    tray->stage = stage;
    tray->event = card_new(CARD_EMIT).event;
    editor_open(&tray->editor, plan, allowance);
    palette_open(&tray->palette, allowance);
    lay_out_schedule(tray);
    tray_select(tray, (struct slot){0, LANE_MAX_CARDS});
    tray_scroll_to(tray, 0);
}

struct card_sprite *tray_new_sprite(struct tray *tray, struct card card) {
    /* There are twice as many sprites as can be in play, so at worst we cut short a departure. */
    struct card_sprite *sprite = tray->sprites;
    for (int i = 0; i < MAX_CARD_SPRITES && sprite->life != LIFE_UNUSED; i++) {
        if (tray->sprites[i].life != LIFE_IN_PLAY) {
            sprite = &tray->sprites[i];
        }
    }
    act_forget(tray->ui->world, sprite, sizeof *sprite);
    struct point source = rect_center(palette_rect(&tray->palette, (int)card.kind));
    *sprite = (struct card_sprite){.life = LIFE_IN_PLAY,
                                   .box = rect_around(tray_position_at(tray, source), 1, 1),
                                   .card = card};
    return sprite;
}

static struct card_sprite *find_sprite(struct tray *tray, int id) {
    for (int i = 0; i < MAX_CARD_SPRITES; i++) {
        if (tray->sprites[i].life == LIFE_IN_PLAY && tray->sprites[i].card.id == id) {
            return &tray->sprites[i];
        }
    }
    return NULL;
}

struct card_sprite *tray_sprite_at(struct tray *tray, struct slot slot) {
    const struct card *card = plan_card(&tray->editor.plan, slot);
    return card ? find_sprite(tray, card->id) : NULL;
}

static act fly_home(act_world *world, struct card_sprite *sprite) {
    act flight = act_parallel(spring_box_to(world, &sprite->box, sprite->home),
                              act_fade(world, &sprite->alpha, 1, SECONDS_QUICK / 2),
                              act_tween_to(world, &sprite->swell, 0, SECONDS_QUICK));
    return act_name(flight, "a card flies home");
}

/* The flight is built only when the card's turn comes, since by then its home may be another. */
static void take_off(act self, void *user) {
    act_push(act_parent(self), fly_home(self.world, user), 0);
}

static void deal(struct tray *tray, struct card_sprite *sprite, double delay) {
    act_world *world = tray->ui->world;
    act turn = act_serial(act_wait(world, delay), act_call(world, take_off, sprite));
    ui_animate(tray->ui, act_name(turn, "deal a card"));
}

static void update_sprite(struct tray *tray, struct card_sprite *sprite, struct card card,
                          struct rect home) {
    struct card old = sprite->card;
    sprite->card = card;
    if (!is_same_box(sprite->home, home)) {
        sprite->home = home;
        ui_animate(tray->ui, fly_home(tray->ui->world, sprite));
    } else if (old.blocking != card.blocking || old.event != card.event) {
        ui_animate(tray->ui, ui_flash(tray->ui, &sprite->swell, 0.1f, SECONDS_FADE));
    }
}

static void arrange_lane(struct tray *tray, int lane) {
    const struct lane *cards = &tray->editor.plan.lanes[lane];
    const struct timed_card *timed = tray->schedule.cards[lane];
    int dealt = 0;
    for (int index = 0; index < cards->count; index++) {
        struct card_sprite *sprite = find_sprite(tray, cards->cards[index].id);
        if (!sprite) {
            sprite = tray_new_sprite(tray, cards->cards[index]);
            sprite->home = timed[index].box;
            deal(tray, sprite, DEALING_SECONDS * dealt++);
        } else if (sprite != tray->carried) {
            update_sprite(tray, sprite, cards->cards[index], timed[index].box);
        }
        sprite->slot = (struct slot){lane, index};
    }
}

void tray_arrange(struct tray *tray) {
    for (int i = 0; i < MAX_CARD_SPRITES; i++) {
        struct card_sprite *sprite = &tray->sprites[i];
        struct slot slot;
        if (sprite->life == LIFE_IN_PLAY && sprite != tray->carried &&
            !plan_find(&tray->editor.plan, sprite->card.id, &slot)) {
            discard(tray, sprite);
        }
    }
    lay_out_schedule(tray);
    for (int row = 0; row < schedule_row_count(&tray->editor.allowance); row++) {
        arrange_lane(tray, schedule_lane(&tray->editor.allowance, row));
    }
    tray->cursor = within_lane(tray, tray->cursor);
}

void tray_follow_run(struct tray *tray) {
    if (tray->shift != tray->stage->shift) {
        tray_arrange(tray);
        tray_select(tray, tray->cursor);
    }
    /* As a run winds back by itself, the view stays with the cards. */
    bool is_watched = !tray->stage->is_editing || stage_is_stepping(tray->stage);
    if (is_watched && tray->followed != stage_playhead(tray->stage)) {
        float position = schedule_position(&tray->schedule, stage_playhead(tray->stage));
        tray_reveal(tray, position, position + 0.5f);
    }
    tray->followed = stage_playhead(tray->stage);
}
