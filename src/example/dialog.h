/* A dialog is an action with a result. The script that asks reads straight on:
 *
 *     ACT_AWAIT(self, state_interrupt(game, dialog_ask(&overlays->quit)));
 *     if (act_awaited(self) == DIALOG_YES) { ...
 */
#ifndef EXAMPLE_DIALOG_H
#define EXAMPLE_DIALOG_H

#include "ui/modal.h"

enum {
    DIALOG_NO = MODAL_BACK,
    DIALOG_YES
};

struct question {
    const char *title, *text, *no, *yes;
};

struct dialog {
    struct modal modal;
};

void dialog_init(struct dialog *dialog, struct ui *ui, struct question question);
act dialog_ask(struct dialog *dialog);

#endif
