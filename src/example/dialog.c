/* The dialog's script, and its look. */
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
    modal_init(&dialog->modal, ui, question.title);
    dialog->text = question.text;
    menu_add(menu, (struct button){.label = question.no, .choice = DIALOG_NO, .primary = true});
    menu_add(menu, (struct button){.label = question.yes, .choice = DIALOG_YES});
}

void dialog_lay_out(struct dialog *dialog, struct rect panel) {
    dialog->text_area = modal_lay_out(&dialog->modal, panel);
    menu_spread(&dialog->modal.menu, rect_cut_bottom(&dialog->text_area, BUTTON_HEIGHT));
}

void dialog_draw(const struct dialog *dialog) {
    const struct modal *modal = &dialog->modal;
    if (modal_begin_draw(modal)) {
        draw_paragraph(modal->ui->canvas, dialog->text, dialog->text_area,
                       text_regular(modal->is_aside ? TEXT_SMALL : TEXT_BODY, COLOR_MUTED));
        menu_draw(modal->ui, &modal->menu);
        modal_end_draw(modal);
    }
}
