/* Reads the ruler, the wheel and the playhead's keys. */
#include "game/table.h"
#include "ui/presses.h"

#include <math.h>

#define SNAP_BEATS 0.12f /* this near to a whole beat, a dragged playhead rests on it */
#define COLUMNS_PER_NOTCH 2.0f
#define COLUMNS_PER_PAGE 4.0f

static void scroll(struct tray *tray) {
    struct input *input = tray->ui->input;
    for (int way = -1; way <= 1; way += 2) {
        if (ui_take_click(tray->ui, &tray->scroll, tray_pager_rect(tray, way), tray->opacity)) {
            sound_play(tray->ui->sound, SOUND_FOCUS);
            tray_scroll_to(tray, tray->scroll_goal + COLUMNS_PER_PAGE * (float)way);
        }
    }
    if (rect_contains(tray->area, input_mouse(input).position)) {
        tray_scroll_to(tray, tray->scroll_goal - COLUMNS_PER_NOTCH * input_take_wheel(input));
    }
}

static float beats_under(const struct tray *tray, struct point point) {
    float beats = schedule_beats_at(&tray->schedule, tray_position_at(tray, point).x);
    return fabsf(beats - roundf(beats)) < SNAP_BEATS ? roundf(beats) : beats;
}

static void drag_playhead(struct table *table) {
    struct tray *tray = &table->tray;
    struct mouse mouse = input_mouse(table->ui->input);
    struct rect ruler = tray->ruler;
    struct rect reach = {ruler.x - GAP, ruler.y, ruler.width + GAP, ruler.height};
    bool is_grabbed = ui_take_click(table->ui, &tray->ruler, reach, tray->opacity);
    bool is_held = ui_is_held(table->ui, &tray->ruler);
    tray->is_ruler_hovered = is_held || rect_contains(reach, mouse.position);
    if (is_grabbed || (is_held && mouse.moved)) {
        stage_scrub_to(table->stage, beats_under(tray, mouse.position));
    }
}

/* As a run winds back by itself, the view stays with the cards. */
static void keep_playhead_in_view(struct tray *tray) {
    float playhead = stage_playhead(tray->stage);
    if (playhead != tray->followed && (!tray->is_editable || tray->stage->replay.is_held)) {
        float position = schedule_position(&tray->schedule, playhead);
        tray_reveal(tray, position, position + 0.5f);
    }
    tray->followed = playhead;
}

static void rearrange(act self, void *user) {
    struct tray *tray = user;
    (void)self;
    tray_arrange(tray);
    tray_select(tray, tray->cursor);
}

static void scrub(void *user) {
    struct table *table = user;
    struct tray *tray = &table->tray;
    struct input *input = table->ui->input;
    scroll(tray);
    drag_playhead(table);
    if (input_take_with(input, ',', MODIFIER_SHIFT)) {
        stage_scrub_to(table->stage, 0);
    } else if (input_take_with(input, '.', MODIFIER_SHIFT)) {
        stage_scrub_to(table->stage, stage_length(table->stage));
    } else if (input_take_either(input, ',', PAD_LOOK_LEFT)) {
        stage_scrub_by_one(table->stage, -1);
    } else if (input_take_either(input, '.', PAD_LOOK_RIGHT)) {
        stage_scrub_by_one(table->stage, 1);
    }
    keep_playhead_in_view(tray);
}

act scrubbing(struct table *table) {
    act_world *world = table->ui->world;
    act new_shift = act_serial(act_wait_event(world, &table->stage->shift_changed),
                               act_call(world, rearrange, &table->tray));
    return act_parallel(ui_poll(table->ui, "scrub", scrub, table),
                        act_name(act_repeat(new_shift, ACT_FOREVER), "follow the shift"));
}
