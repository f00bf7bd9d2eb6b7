/* How a press reaches an action.
 *
 * In each step, the actions that poll the input are offered the press in list order, and one may
 * take it: a menu does, and emits the choice as an event. A press that none takes becomes an event
 * too. Scripts wait for those events. A held action is not polled and hears nothing, so whatever
 * blocks a lane has the input to itself. */
#ifndef UI_PRESSES_H
#define UI_PRESSES_H

#include "ui/ui.h"

/* Every control takes its clicks and taps through this, so that one rule holds for them all:
 *
 *     A control takes a press only when it can be seen, and not from the gesture that brought it.
 *
 * `rect` and `opacity` are where and how strongly it is drawn now. `control` is any address that
 * tells it from the others: the second half of a double click is only for whoever took the first.
 * Keys are not aimed, so they may be typed ahead of the picture; but see menu_linger. */
bool ui_take_click(struct ui *ui, const void *control, struct rect rect, float opacity);

/* Whether the button is still down from a click that `control` took, as in a drag. */
bool ui_is_held(const struct ui *ui, const void *control);

/* An endless action that calls `poll` in every step, for what follows the mouse or the like. */
act ui_poll(struct ui *ui, const char *name, void (*poll)(void *user), void *user);
/* So that the inspector shows the line that asked for it. */
#define ui_poll(...) act_built_at(ui_poll(__VA_ARGS__), __FILE__, __LINE__)

/* The endless action that emits the presses which nobody took. Push it last in list order. */
act ui_emit_presses(struct ui *ui);

/* Completes on such a press, with the key as its result. */
act ui_wait_key(struct ui *ui, int key, int other_key);

#endif
