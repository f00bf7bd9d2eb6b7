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

act dialog_ask(struct modal *dialog) {
    return act_name(act_script(dialog->ui->world, ask, dialog), dialog->title);
}

void dialog_init(struct modal *dialog, struct ui *ui, const char *title, const char *no,
                 const char *yes, const char *text) {
    modal_init(dialog, ui, title, (struct point){544, 224});
    dialog->text = text;
    menu_add(&dialog->menu, (struct button){.label = no, .choice = DIALOG_NO, .primary = true});
    menu_add(&dialog->menu, (struct button){.label = yes, .choice = DIALOG_YES});
}
