/* The dialog's action, and its look. */
#include "ui/dialog.h"

#include "ui/hints.h"

#define DIALOG_WIDTH 544.0f
#define DIALOG_HEIGHT 232.0f
#define DIALOG_PADDING 32.0f

static struct rect dialog_panel(const struct dialog *dialog) {
    struct point center = rect_center(canvas_bounds(dialog->ui->canvas));
    return rect_around(center, DIALOG_WIDTH, DIALOG_HEIGHT);
}

static void lay_out(struct dialog *dialog) {
    struct rect inside = rect_inset(dialog_panel(dialog), DIALOG_PADDING);
    menu_spread(&dialog->menu, rect_cut_bottom(&inside, BUTTON_HEIGHT));
}

static void dialog_startup(act self, void *state) {
    struct dialog *dialog = *(struct dialog **)state;
    (void)self;
    lay_out(dialog);
    ui_ease_to(dialog->ui, &dialog->shown, 1, SECONDS_FADE);
}

static void dialog_update(act self, void *state, double dt) {
    struct dialog *dialog = *(struct dialog **)state;
    struct ui *ui = dialog->ui;
    (void)dt;
    ui->hints = HINTS_FOR_A_MENU;
    lay_out(dialog);

    int answer = menu_update_modal(ui, &dialog->menu);
    if (input_take_either(ui->input, KEY_ESCAPE, PAD_B)) {
        answer = dialog->question.escape;
        sound_play(ui->sound, SOUND_BACK);
    }
    if (answer != MENU_NOTHING) {
        act_complete(self);
        dialog->question.on_answer(answer, dialog->question.user);
    }
}

static void dialog_shutdown(act self, void *state, bool completed) {
    struct dialog *dialog = *(struct dialog **)state;
    (void)self;
    if (completed) {
        ui_ease_to(dialog->ui, &dialog->shown, 0, SECONDS_FADE);
    }
}

static const act_custom_type DIALOG = {
    .name = "dialog",
    .size = sizeof(struct dialog *),
    .startup = dialog_startup,
    .update = dialog_update,
    .shutdown = dialog_shutdown,
};

act dialog_ask(struct ui *ui, struct dialog *dialog, const struct question *question) {
    /* The last question's buttons may still be dimming. */
    act_forget(ui->world, &dialog->menu, sizeof dialog->menu);
    dialog->ui = ui;
    dialog->question = *question;
    dialog->menu = (struct menu){0};
    for (size_t i = 0; i < sizeof question->answers / sizeof *question->answers; i++) {
        if (question->answers[i].label) {
            menu_add(&dialog->menu, question->answers[i]);
        }
    }
    return act_block(act_name(act_custom(ui->world, &DIALOG, &dialog), question->title));
}

void dialog_draw(const struct dialog *dialog) {
    if (dialog->shown <= 0) {
        return;
    }
    const struct ui *ui = dialog->ui;
    struct rect inside = rect_inset(dialog_panel(dialog), DIALOG_PADDING);
    ui_begin_overlay(ui, dialog_panel(dialog), dialog->shown);
    draw_text_in(ui->canvas, dialog->question.title, rect_cut_top(&inside, 4 * GAP),
                 text_bold(TEXT_TITLE, COLOR_TEXT));
    rect_cut_top(&inside, 1.5f * GAP);
    draw_paragraph(ui->canvas, dialog->question.text, inside, text_regular(TEXT_BODY, COLOR_MUTED));
    menu_draw(ui, &dialog->menu);
    ui_end_overlay(ui);
}
