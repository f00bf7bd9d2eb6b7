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

void dialog_init(struct modal *dialog, struct ui *ui, const char *title, const char *no,
                 const char *yes, const char *text);

/* Its result is the choice of the button that was pressed. */
act dialog_ask(struct modal *dialog);

#endif
