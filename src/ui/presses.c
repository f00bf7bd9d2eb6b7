/* Turns presses into events, and waits for them. */
#include "ui/presses.h"

#define LEAST_SEEN_OPACITY 0.5f

struct poller {
    void (*poll)(void *user);
    void *user;
};

bool ui_take_click(struct ui *ui, const void *control, struct rect rect, float opacity) {
    unsigned gesture = input_mouse(ui->input).gesture;
    bool is_seen = opacity >= LEAST_SEEN_OPACITY;
    bool began_elsewhere = gesture == ui->gesture && control != ui->gesture_owner;
    if (!is_seen || began_elsewhere || !input_take_click(ui->input, rect)) {
        return false;
    }
    ui->gesture = gesture;
    ui->gesture_owner = control;
    return true;
}

bool ui_is_held(const struct ui *ui, const void *control) {
    struct mouse mouse = input_mouse(ui->input);
    return mouse.is_down && mouse.gesture == ui->gesture && control == ui->gesture_owner;
}

static void update_poller(act self, void *state, double dt) {
    const struct poller *poller = state;
    (void)self;
    (void)dt;
    poller->poll(poller->user);
}

static const act_custom_type POLLER = {
    .name = "poll",
    .size = sizeof(struct poller),
    .update = update_poller,
};

act(ui_poll)(struct ui *ui, const char *name, void (*poll)(void *user), void *user) {
    act poller = act_custom(ui->world, &POLLER, &(struct poller){poll, user});
    return act_name(act_bind(poller, user), name);
}

static void emit_press(void *user) {
    struct ui *ui = user;
    int key = input_peek(ui->input).key;
    if (key == MOUSE_LEFT ? ui_take_click(ui, ui, ui->area, 1) : input_take(ui->input, key)) {
        act_emit(ui->world, &ui->key_events[key], key);
    }
}

act ui_emit_presses(struct ui *ui) {
    return ui_poll(ui, "emit the presses that nobody took", emit_press, ui);
}

act ui_wait_key(struct ui *ui, int key, int other_key) {
    return act_race(act_wait_event(ui->world, &ui->key_events[key]),
                    act_wait_event(ui->world, &ui->key_events[other_key]));
}
