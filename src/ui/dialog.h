/* A modal dialog is a blocking action pushed in front of the game's state.
 *
 * That is the whole mechanism. While the dialog is there the state is held, so it reads no input
 * and its animations stand still; when the dialog completes, they carry on. Nothing anywhere asks
 * "is a dialog open?". */
#ifndef UI_DIALOG_H
#define UI_DIALOG_H

#include "ui/menu.h"

struct question {
    const char *title;
    const char *text;
    struct button answers[3]; /* the first has the focus; leave out those not needed */
    int escape;               /* the answer that Esc gives */
    void (*on_answer)(int answer, void *user);
    void *user;
};

/* What is drawn. It outlives the action, so that it can fade out after the game has resumed. */
struct dialog {
    struct ui *ui;
    struct question question;
    struct menu menu;
    float shown;
};

/* Returns the action. Push it with act_push_front on the lane that it should hold. */
act dialog_ask(struct ui *ui, struct dialog *dialog, const struct question *question);

void dialog_draw(const struct dialog *dialog);

#endif
