/* The dialog's script. */
#include "example/dialog.h"

static void ask(act self, void *user) {
    struct modal *modal = user;
    ACT_SCRIPT(self) {
        modal->menu.focus = 0;
        modal_open(modal, self);
        ACT_AWAIT(self, modal_choice(modal));
        act_set_result(self, act_awaited(self));
        modal_close(modal);
    }
}

act dialog_ask(struct dialog *dialog) {
    return act_name(act_script(dialog->modal.ui->world, ask, &dialog->modal), dialog->modal.title);
}

void dialog_init(struct dialog *dialog, struct ui *ui, struct question question) {
    struct menu *menu = &dialog->modal.menu;
    modal_init(&dialog->modal, ui, question.title, (struct point){544, 224});
    dialog->modal.text = question.text;
    menu_add(menu, (struct button){.label = question.no, .choice = DIALOG_NO, .primary = true});
    menu_add(menu, (struct button){.label = question.yes, .choice = DIALOG_YES});
}
